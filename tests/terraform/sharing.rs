//! `--share-types`, and the warning that suggests it.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use provgen::Generator;
use serde_json::{Map, json};
use tempfile::TempDir;

use crate::farm;

const MANIFEST: &str = r#"
[package]
name = "shared-types"
edition = "2024"

[features]
forgetful = []

[dependencies]
provgen-runtime = { path = "rust/provgen-runtime" }
pulumi-farm = { path = "rust/farm" }

[workspace]
"#;

/// A pen whose `door`, which has the definition, is only read, while its twin is also sent.
fn pen() -> Generator {
    let lock = json!({ "code": { "type": "string", "optional": true, "sensitive": true } });
    let opening = json!({ "nesting_mode": "single", "attributes": {
        "colour": { "type": "string", "required": true },
        "width": { "type": "number", "required": true },
        "lock": { "optional": true, "nested_type": { "nesting_mode": "single", "attributes": lock } },
    }});
    let pen = json!({ "block": { "attributes": {
        "door": { "computed": true, "nested_type": opening },
        "side_gate": { "optional": true, "nested_type": opening },
    }}});
    farm(json!({ "farm_pen": pen }))
}

fn cargo(project: &Path, arguments: &[&str]) -> (Output, String) {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(project).args(arguments);
    cargo.env(
        "CARGO_TARGET_DIR",
        Path::new(env!("CARGO_TARGET_TMPDIR")).join("sdks"),
    );
    let output = cargo.output().unwrap();
    let messages = String::from_utf8_lossy(&output.stderr).into_owned();
    (output, messages)
}

#[test]
fn aliases_build_send_and_read_as_their_own_types_would() {
    let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join("shared-types");
    pen().share_types(true).generate(&project).unwrap();
    fs::create_dir_all(project.join("src")).unwrap();
    fs::write(project.join("Cargo.toml"), MANIFEST).unwrap();
    fs::write(
        project.join("src/main.rs"),
        include_str!("programs/shared_types.rs"),
    )
    .unwrap();

    let (run, messages) = cargo(&project, &["run", "--quiet"]);
    assert!(run.status.success() && messages.is_empty(), "{messages}");
    let (build, messages) = cargo(&project, &["build", "--features", "forgetful"]);
    assert!(
        !build.status.success() && messages.contains("colour"),
        "{messages}"
    );
}

#[test]
fn a_huge_module_gets_advice_until_it_is_followed() {
    let empty = json!({ "nesting_mode": "single" });
    let blocks: Map<_, _> = (0..=20_000)
        .map(|n| (format!("gate{n}"), empty.clone()))
        .collect();
    let huge = farm(json!({ "farm_barn": {}, "farm_pen": { "block": { "block_types": blocks } } }));
    let out = TempDir::new().unwrap();
    let warnings = |generator: Generator| generator.check(out.path()).unwrap().warnings;

    let advice = warnings(huge.clone())[0].to_string();
    for part in ["20001 object types", "--only", "--share-types"] {
        assert!(advice.contains(part), "{advice}");
    }
    assert_eq!(warnings(huge.clone().only("Barn")), []);
    assert_eq!(warnings(huge.share_types(true)), []);
}
