//! Kubernetes CRDs as input, through the library. tests/cases runs the SDKs that they give.

mod faults;
mod forms;
mod names;
mod programs;
mod types;
mod upgrades;

use provgen::{Generator, Source};
use serde_json::{Value, json};

/// A CRD whose only version, `v1`, has a `spec` with this schema.
fn crd(group: &str, kind: &str, spec: Value) -> Value {
    let schema = json!({ "type": "object", "properties": { "spec": spec } });
    json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "spec": {
            "group": group,
            "names": { "kind": kind },
            "versions": [{ "name": "v1", "served": true, "schema": { "openAPIV3Schema": schema } }],
        },
    })
}

/// The kind `Barn` of `farm.example`, whose `spec` has these properties.
fn barn(properties: Value) -> Value {
    crd("farm.example", "Barn", object(properties))
}

fn object(properties: Value) -> Value {
    json!({ "type": "object", "properties": properties })
}

fn source(crds: &[Value]) -> Source {
    let documents = crds.iter().map(|crd| format!("---\n{crd:#}\n"));
    Source::text("crds.yaml", String::from_iter(documents))
}

/// The Pulumi schema of these CRDs, which must also bind with no warning.
#[track_caller]
fn schema(crds: &[Value]) -> Value {
    let generator = Generator::new().schemas(source(crds));
    assert_eq!(generator.validate().unwrap(), []);
    printed(&generator)
}

#[track_caller]
fn printed(generator: &Generator) -> Value {
    serde_json::from_str(&generator.pulumi_schema().unwrap().json).unwrap()
}

fn token(name: &str) -> String {
    format!("kubernetes:farm.example/v1:{name}")
}
