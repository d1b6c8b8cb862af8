//! `gen --provider-crate`. tests/provider builds and runs what it writes.

use serde_json::Value;

use crate::project::{Project, schema};

#[test]
fn the_crate_serves_the_schema_with_the_version_that_was_given() {
    let project = Project::with_acme();
    let flags = "--provider-crate --package-version 4.5.6";
    project.run(&format!("gen schemas out {flags}")).exits(0);
    let served = project.read("out/rust/acme-provider/schema.json");
    let served: Value = serde_json::from_str(&served).unwrap();
    assert_eq!([&served["name"], &served["version"]], ["acme", "4.5.6"]);
    project
        .run(&format!("gen schemas out {flags} --check"))
        .exits(0);
}

#[test]
fn its_package_gets_a_whole_rust_sdk() {
    let project = Project::with_acme();
    project.run("gen schemas whole").exits(0);
    project
        .run("gen schemas out --provider-crate --lang python --only net")
        .exits(0);
    assert_eq!(
        project.tree("out/rust/acme"),
        project.tree("whole/rust/acme")
    );
}

#[test]
fn it_is_a_leftover_once_nothing_asks_for_it() {
    let project = Project::with_acme();
    project
        .run("gen schemas out --provider-crate --prune")
        .exits(0);
    assert!(project.path("out/rust/acme-provider/Cargo.toml").exists());
    project.run("gen schemas out --prune").exits(0);
    assert!(!project.path("out/rust/acme-provider").exists());
}

#[test]
fn it_never_lands_on_another_packages_sdk() {
    let project = Project::with_acme();
    project.write_json(
        "schemas/other.json",
        &schema("acme-provider", &["index:Thing"]),
    );
    let run = project.run("gen schemas out --provider-crate");
    run.fails_with("the provider crate of `acme` would land on the SDK of `acme-provider`");
    assert!(!project.path("out").exists());
}

#[test]
fn crds_have_none() {
    const CRD: &str = "
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: example.com
  names: { kind: Thing }
  versions: [{ name: v1, served: true, schema: { openAPIV3Schema: { type: object } } }]
";
    let project = Project::new();
    project.write("thing.yaml", CRD);
    let run = project.run("gen thing.yaml out --provider-crate");
    run.fails_with("`crds` runs on another package's provider, so it has no provider crate");
}
