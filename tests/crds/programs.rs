//! `convert` on instances of CRDs. tests/convert runs such a program.

use std::fs;

use provgen::{Error, Generator, Program};
use serde_json::json;

use crate::{barn, source};

/// Converts a project with one resource, and gives the folder of the result.
fn convert(resource: &str) -> Result<tempfile::TempDir, Error> {
    let [old, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let project = format!(
        "name: farm\nruntime: yaml\npackages: {{ kubernetes: kubernetes@4.1.0 }}\nresources:\n  barn: {resource}"
    );
    fs::write(old.path().join("Pulumi.yaml"), project).unwrap();
    let crds = source(&[barn(json!({ "doors": { "type": "integer" } }))]);
    let generator = Generator::new().schemas(crds);
    generator.convert(&Program::read(&old)?, &new)?;
    Ok(new)
}

#[test]
fn the_sdk_asks_for_the_plugin_that_the_project_pins() {
    let folder = convert("{ type: 'kubernetes:farm.example/v1:Barn' }").unwrap();
    let read = |file| fs::read_to_string(folder.path().join(file)).unwrap();
    assert!(read("src/main.rs").contains("Barn::new("));
    assert!(read("sdks/crds/pulumi-plugin.json").contains("4.1.0"));
}

#[test]
fn a_misspelt_property_is_an_error() {
    let resource = "{ type: 'kubernetes:apiextensions.k8s.io:CustomResource', properties: \
        { apiVersion: farm.example/v1, kind: Barn, spec: { dors: 2 } } }";
    let error = convert(resource).unwrap_err().to_string();
    assert!(error.contains("did you mean `doors`?"), "{error}");
}
