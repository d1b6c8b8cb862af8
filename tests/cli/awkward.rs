//! Random valid schemas give Rust that parses and Python that compiles.

use std::collections::BTreeSet;

use provgen::{Generator, Language, Source};
use serde_json::Value;

use crate::project::{Project, Run};
use crate::random_schema::for_each_schema;

/// Compiles each file by its bytes, as an import does, with warnings as errors.
const COMPILE: &str = "import pathlib
files = [f for f in pathlib.Path('out/python').rglob('*') if f.suffix in ('.py', '.pyi')]
assert files
for file in files:
    compile(file.read_bytes(), str(file), 'exec')";

fn check(schema: &Value) -> Result<(), String> {
    let project = Project::new();
    Generator::new()
        .schemas(Source::text("schema", schema.to_string()))
        .languages([Language::Rust, Language::Python])
        .runtime("runtime")
        .generate(project.path("out"))
        .map_err(|error| error.to_string())?;
    let files = project.tree("out");
    for (path, text) in &files {
        if path.ends_with(".rs") {
            syn::parse_file(text).map_err(|cause| format!("{cause} in {path}:\n{text}"))?;
        } else if path.ends_with(".toml") {
            toml::from_str::<toml::Table>(text).map_err(|cause| format!("{path}: {cause}"))?;
        }
    }
    let folded: BTreeSet<_> = files.keys().map(|path| path.to_lowercase()).collect();
    if folded.len() < files.len() || !files.contains_key("rust/acme/src/lib.rs") {
        return Err(format!("paths clash or are missing: {:?}", files.keys()));
    }
    let python = Run::of(
        project
            .command("python3")
            .args(["-S", "-Werror", "-c", COMPILE]),
    );
    (python.code == Some(0)).then_some(()).ok_or(python.stderr)
}

#[test]
fn awkward_schemas_give_rust_that_parses_and_python_that_compiles() {
    for_each_schema(check);
}
