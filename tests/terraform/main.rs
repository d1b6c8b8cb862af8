//! Terraform schemas as input, through the library.

mod blocks;
#[path = "../support/cargo.rs"]
mod cargo;
mod conversion;
mod faults;
mod manual;
mod namesakes;
mod pages;
mod parameter;
mod program;
mod sharing;

use provgen::{Generator, Source};
use serde_json::{Value, json};

const ORCHARD: &str = include_str!("schemas/orchard.json");

/// A document with one provider, `example/farm`, that has these resources.
fn farm(resources: Value) -> Generator {
    let provider = json!({ "resource_schemas": resources });
    let document = json!({ "provider_schemas": { "example.test/example/farm": provider } });
    from_text(format!("{document:#}"))
}

fn from_text(text: impl Into<String>) -> Generator {
    let source = Source::text("schema.json", text);
    Generator::new().schemas(source).package_version("1.0.0")
}

fn schema(generator: &Generator) -> Value {
    serde_json::from_str(&generator.pulumi_schema().unwrap().json).unwrap()
}
