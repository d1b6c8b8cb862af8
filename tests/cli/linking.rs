//! What the library offers to a tool that fetches schemas and moves SDKs about.

use std::path::{Path, PathBuf};

use provgen::{Generator, Language, Source};
use serde_json::{Value, json};

use crate::project::{Project, acme};

fn from_json(schema: &Value) -> Generator {
    Generator::new().schemas(Source::text("app.json", schema.to_string()))
}

fn provider_of(package: &str, version: &str) -> Value {
    json!({ "$ref": format!("/{package}/v{version}/schema.json#/provider") })
}

#[test]
fn a_reference_is_found_wherever_a_type_may_stand() {
    let to = |package| provider_of(package, "1.0.0");
    let holding = |package| json!({ "properties": { "p": to(package) } });
    let schema = json!({
        "name": "app",
        "description": to("quoted").to_string(),
        "language": { "go": to("unread") },
        "config": { "variables": { "p": to("a"), "own": to("app") } },
        "types": { "app:index:T": { "properties": {
            "list": { "type": "array", "items": to("b") },
            "map": { "type": "object", "additionalProperties": { "oneOf": [to("c"), to("d")] } },
        } } },
        "provider": { "inputProperties": { "p": to("e") } },
        "resources": { "app:index:R": { "properties": { "p": to("f") }, "stateInputs": holding("g") } },
        "functions": {
            "app:index:f": { "inputs": holding("h"), "outputs": holding("i") },
            "app:index:g": { "outputs": to("j") },
            "app:index:h": { "outputs": { "type": "array", "items": to("k") } },
        },
    });
    let references = from_json(&schema).package_info().unwrap().references;
    let names = String::from_iter(references.into_iter().map(|it| it.name));
    assert_eq!(names, "abcdefghijk");
}

#[test]
fn dependencies_say_which_plugin_serves_a_package() {
    let mut schema = json!({
        "name": "app",
        "namespace": "acme",
        "dependencies": [
            { "name": "unused", "version": "1.0.0" },
            { "name": "bridge", "version": "2.0.0", "downloadURL": "https://example.com",
              "parameterization": { "name": "dns", "version": "3.1.0", "value": "aGk=" } },
        ],
        "config": { "variables": {
            "a": provider_of("dns", "3.0.0"),
            "b": provider_of("base", "1.2.0%2Bx"),
            "c": provider_of("base", "1.0.0"),
        } },
    });
    let package = from_json(&schema).package_info().unwrap();
    assert_eq!(package.namespace.as_deref(), Some("acme"));
    let [base, dns] = package.references.try_into().unwrap();
    assert_eq!(
        [base.plugin, base.plugin_version.unwrap()],
        ["base", "1.2.0+x"]
    );
    assert_eq!((base.download_url, base.parameter), (None, None));
    assert_eq!([dns.name, dns.version], ["dns", "3.1.0"]);
    assert_eq!(
        [dns.plugin, dns.plugin_version.unwrap()],
        ["bridge", "2.0.0"]
    );
    assert_eq!(dns.download_url.unwrap(), "https://example.com");
    assert_eq!(dns.parameter.unwrap(), b"hi");

    schema["dependencies"][1]["parameterization"]["value"] = json!("?");
    let error = from_json(&schema).package_info().unwrap_err();
    assert_eq!(error.diagnostics()[0].path, ["dependencies", "1"]);
}

#[test]
fn linking_changes_only_the_paths_of_crates_outside_the_sdk() {
    let project = Project::new();
    let sdk = project.path("sdk");
    let generator = from_json(&acme()).split_crates(true);
    generator.generate_sdk(Language::Rust, &sdk).unwrap();
    let mut expected = project.tree("sdk");
    let link = |to: &Path| {
        let locate = |name: &str, old: &Path| {
            assert_eq!(
                (name, old.file_name().unwrap()),
                ("provgen-runtime", name.as_ref())
            );
            Some(PathBuf::from(to))
        };
        provgen::link_sdk(&sdk, locate).unwrap();
    };

    link("../shared/provgen-runtime".as_ref());
    for text in expected.values_mut() {
        *text = text.replace("../provgen-runtime\"", "../shared/provgen-runtime\"");
    }
    assert_eq!(project.tree("sdk"), expected);
    assert!(expected["crates/net/Cargo.toml"].contains("\"../../../shared/"));

    let absolute = project.path("far/provgen-runtime");
    link(&absolute);
    let manifest: toml::Table = project.read("sdk/crates/net/Cargo.toml").parse().unwrap();
    let path = manifest["dependencies"]["provgen-runtime"]["path"].as_str();
    assert_eq!(path.map(Path::new), Some(&*absolute));
}
