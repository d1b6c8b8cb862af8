//! `add` and `update` for Kubernetes CRDs, with a stand-in for `kubectl`.

use serde_json::{Value, json};

use crate::adding::Machine;

/// Prints `registry/cluster`, and logs its arguments.
const KUBECTL: &str = r#"
registry=${0%/bin/*}/registry
echo "$*" >>"$registry/log"
exec /bin/cat "$registry/cluster""#;

fn crd(kind: &str, versions: &[&str]) -> Value {
    let schema = json!({ "type": "object", "properties": { "size": { "type": "integer" } } });
    let version =
        |name| json!({ "name": name, "served": true, "schema": { "openAPIV3Schema": schema } });
    let versions = Vec::from_iter(versions.iter().map(version));
    json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "spec": { "group": "farm.example", "names": { "kind": kind }, "versions": versions },
    })
}

fn machine() -> Machine {
    let machine = Machine::new();
    machine
        .0
        .write_json("work/release/barn.json", &crd("Barn", &["v1beta1"]));
    machine
        .0
        .write_json("work/release/silo.yaml", &crd("Silo", &["v1"]));
    machine
}

#[test]
fn each_added_bundle_is_a_package_of_its_own_beside_the_other_schemas() {
    let machine = machine();
    machine
        .0
        .write_json("work/mill.json", &crd("Mill", &["v1"]));
    machine.run("add acme").exits(0);
    let run = machine.run("add crds:release --name farm --version v1.2");
    run.says("cargo add --path sdks/rust/farm").exits(0);
    machine.run("add crds:mill.json --lang python").exits(0);
    assert_eq!(
        machine.recorded("farm"),
        json!({ "source": "crds:./release", "version": "1.2.0" })
    );
    assert_eq!(
        machine.recorded("crds"),
        json!({ "source": "crds:./mill.json", "lang": ["python"] })
    );

    let files = machine.files();
    assert!(files.contains_key("sdks/rust/farm/src/farm/v1/silo.rs"));
    assert!(files.contains_key("sdks/python/crds/pulumi_crds/farm/v1/Mill.py"));
    assert!(!files.contains_key("sdks/rust/farm/src/farm/v1/mill.rs"));
    machine.run("add crds:./release/").exits(0);
    machine.run("update").exits(0);
    assert!(machine.files() == files);
    std::fs::remove_dir_all(machine.0.path("work/release")).unwrap();
    machine.run("gen --check").exits(0);
}

#[test]
fn a_version_that_an_update_drops_stays_an_alias() {
    let machine = machine();
    machine.run("add crds:release --name farm").exits(0);
    machine
        .0
        .write_json("work/release/barn.json", &crd("Barn", &["v1"]));
    let report = machine.run("update farm").exits(0);
    assert!(
        report.contains("kubernetes:farm.example/v1beta1:Barn"),
        "{report}"
    );
    machine.run("update farm").exits(0);
    let barn = machine.0.read("work/sdks/rust/farm/src/farm/v1/barn.rs");
    assert!(
        barn.contains(r#".aliases(&["kubernetes:farm.example/v1beta1:Barn"])"#),
        "{barn}"
    );
    assert!(
        !machine
            .0
            .path("work/sdks/rust/farm/src/farm/v1beta1")
            .exists()
    );
}

#[test]
fn a_release_is_compared_with_the_saved_crds_under_their_name() {
    let machine = machine();
    machine
        .run("add crds:release --name farm --version 1.0.0")
        .exits(0);
    machine.run("diff schemas/farm.json release").exits(0);
    machine.run("diff release schemas/farm.json").exits(0);
    let program = "use pulumi_farm::farm::v1::{Silo, SiloArgs};
        fn build(ctx: &Context) { Silo::new(ctx, \"s\", SiloArgs::new()); }";
    machine.0.write("work/src/main.rs", program);
    let diff = "diff schemas/farm.json release --used-by src";
    std::fs::remove_file(machine.0.path("work/release/barn.json")).unwrap();
    machine.run(diff).exits(0);
    machine
        .0
        .write_json("work/release/silo.yaml", &crd("Silo", &["v2"]));
    machine.run(diff).exits(1);
}

#[test]
fn the_sdks_of_a_clusters_crds_do_not_change_with_what_the_server_adds() {
    let machine = machine();
    machine.refuses("add crds:cluster", "`kubectl` is not on PATH");
    machine.0.write_program("kubectl", KUBECTL);
    machine.refuses("add crds:cluster", "cannot get the cluster's CRDs");
    let serve = |items: Value| {
        let list = json!({ "apiVersion": "v1", "kind": "List", "items": items });
        machine.0.write_json("registry/cluster", &list);
    };
    serve(json!([]));
    machine.refuses("add crds:cluster", "no CRD was found");
    let mut barn = crd("Barn", &["v1"]);
    serve(json!([barn]));
    machine
        .run("add crds:cluster --name live -- --context test")
        .exits(0);
    let files = machine.files();
    barn["metadata"] = json!({ "resourceVersion": "2" });
    barn["status"] = json!({ "storedVersions": ["v1"] });
    serve(json!([barn]));
    machine.run("update").exits(0);
    assert!(machine.files() == files);
    let log = machine.0.read("registry/log");
    assert!(
        log.ends_with(&"get crds --output=json --context test\n".repeat(2)),
        "{log}"
    );
}

#[test]
fn the_kubernetes_package_gets_the_languages_of_the_crds_that_use_it() {
    let machine = machine();
    let types = json!({ "kubernetes:meta/v1:ObjectMeta": { "type": "object" } });
    machine.release(json!({ "name": "kubernetes", "types": types }), "4.0.0");
    machine.run("add kubernetes --lang python").exits(0);
    machine.run("add crds:release --lang rust").exits(0);
    assert_eq!(
        machine.recorded("kubernetes")["lang"],
        json!(["python", "rust"])
    );
    assert!(
        machine
            .0
            .read("work/sdks/rust/crds/Cargo.toml")
            .contains("pulumi-kubernetes")
    );
}

#[test]
fn a_mistake_changes_no_file() {
    let machine = machine();
    machine.0.write_program("kubectl", KUBECTL);
    machine.run("add crds:release --name farm").exits(0);
    machine
        .0
        .write_json("work/twice/a.json", &crd("Barn", &["v1"]));
    machine
        .0
        .write_json("work/twice/b.json", &crd("Barn", &["v2"]));
    for (arguments, cause) in [
        ("crds:", "needs a path"),
        ("crds:absent.yaml", "cannot read it"),
        ("crds:provgen.toml", "no CRD was found"),
        ("crds:.", "subfolders are not read"),
        ("crds:https://example.com/crds.yaml", "takes no URL"),
        ("crds:twice", "two different definitions"),
        ("crds:release --name ../up", "cannot name a package"),
        ("crds:release --name kubernetes", "cannot be the package"),
        (
            "crds:twice/a.json --name farm",
            "already comes from `crds:./release`",
        ),
        ("crds:release extra", "takes no parameters"),
        ("crds:release --bridge-version 1.0.0", "no effect on CRDs"),
        ("crds:cluster -- --token=abc", "a credential"),
        ("acme --name farm", "`--name` has no effect"),
    ] {
        machine.refuses(&format!("add {arguments}"), cause);
    }
}
