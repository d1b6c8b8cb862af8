//! Each folder of programs/ is converted, built as a binary of one crate, and run on mocks.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use provgen::{Generator, Program};
use serde_json::Value;

use crate::cargo::cargo;
use crate::{printed, repository, write};

const MANIFEST: &str = r#"
[package]
name = "converted"
edition = "2024"

[dependencies]
base64 = "0.23"
example-showcase = { path = "sdks/rust/showcase" }
provgen-runtime = { path = "sdks/rust/provgen-runtime" }
pulumi-acme = { path = "sdks/rust/acme" }
pulumi-crds = { path = "sdks/rust/crds" }
pulumi-random = { path = "sdks/rust/random" }

[lints.rust]
warnings = "deny"

[profile.dev]
debug = false

[workspace]
"#;

/// The crate, with the SDKs as its workspace's other members.
pub static CRATE: LazyLock<PathBuf> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("convert");
    generator().generate(root.join("sdks")).unwrap();
    write(&root.join("Cargo.toml"), MANIFEST);
    fs::copy(repository("Cargo.lock"), root.join("Cargo.lock")).unwrap();
    for (name, folder) in programs() {
        let binary = root.join("src/bin").join(format!("converted-{name}"));
        write(&binary.join("mocked.rs"), include_str!("mocked.rs"));
        for (file, mut text) in convert(&folder) {
            if file == "main.rs" {
                // The runtime stays in use, even where `run` was all that named it.
                text = text.replace("pulumi::run(", "let _ = pulumi::Value::Null; mocked::run(")
                    + "mod mocked;\n";
            }
            write(&binary.join(file), &text);
        }
    }
    root
});

fn generator() -> Generator {
    crate::generator().schemas(repository("schemas/garden-crds.yaml"))
}

fn programs() -> impl Iterator<Item = (String, PathBuf)> {
    let folders = repository("tests/convert/programs")
        .read_dir()
        .unwrap()
        .map(Result::unwrap);
    folders.map(|it| (it.file_name().into_string().unwrap(), it.path()))
}

fn convert(folder: &Path) -> impl Iterator<Item = (String, String)> + use<> {
    let expected = fs::read_to_string(folder.join("expected.json")).unwrap();
    let expected: Value = expected.parse().unwrap();
    let program = match expected["lenient"] == true {
        true => Program::read_lenient(folder),
        false => Program::read(folder),
    };
    let sources = generator().rust_sources(&program.unwrap()).unwrap();
    let texts = sources.files.values();
    let holes = texts.flat_map(|text| text.matches("pulumi::todo")).count();
    let warnings = expected["warnings"].as_u64().unwrap_or(holes as u64);
    assert_eq!(
        sources.warnings.len() as u64,
        warnings,
        "{:#?}",
        sources.warnings
    );
    sources.files.into_iter()
}

#[test]
fn the_code_is_as_it_was_last_read() {
    for (name, folder) in programs() {
        let files = convert(&folder).map(|(file, text)| format!("// {file}\n{text}"));
        insta::assert_snapshot!(name, Vec::from_iter(files).join("\n"));
    }
}

#[test]
fn each_passes_clippy_and_deploys_what_its_source_says() {
    printed(&mut cargo(&CRATE, "clippy --keep-going --no-deps"));
    printed(&mut cargo(&CRATE, "build"));
    for (name, folder) in programs() {
        let text = fs::read_to_string(folder.join("expected.json")).unwrap();
        let binary =
            Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("../debug/converted-{name}"));
        let found: Value = printed(Command::new(binary).arg(&text)).parse().unwrap();
        let expected: Value = text.parse().unwrap();
        if let Some(cause) = expected["error"].as_str() {
            let error = found["error"].as_str();
            assert!(
                error.is_some_and(|it| it.contains(cause)),
                "{name}: {found}"
            );
            continue;
        }
        assert_eq!(found["error"], Value::Null, "{name}");
        assert_eq!(found["outputs"], expected["outputs"], "{name}");

        let [found, expected] = [&found, &expected].map(|it| it["resources"].as_object().unwrap());
        assert_eq!(
            Vec::from_iter(found.keys()),
            Vec::from_iter(expected.keys()),
            "{name}"
        );
        for (resource, facts) in expected {
            for (fact, value) in facts.as_object().unwrap() {
                assert_eq!(
                    found[resource][fact], *value,
                    "{name}: {fact} of {resource}"
                );
            }
        }
    }
}
