//! `--share-types`.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use provgen::Generator;
use serde_json::json;

use crate::farm;

const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

/// The program builds beside the workspace, on its runtime, so that Cargo reuses what it can.
fn manifest(runtime: &Path) -> String {
    format!(
        r#"
        package = {{ name = "shared-types", edition = "2024" }}
        features.forgetful = []
        dependencies.provgen-runtime.path = {runtime:?}
        dependencies.pulumi-farm.path = "rust/farm"
        profile.dev.debug = false
        [workspace]
        "#
    )
}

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
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(".."),
    );
    let output = cargo.output().unwrap();
    let messages = String::from_utf8_lossy(&output.stderr).into_owned();
    (output, messages)
}

#[test]
fn aliases_build_send_and_read_as_their_own_types_would() {
    let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join("shared-types");
    let runtime = Path::new(REPOSITORY).join("tests/runtime");
    pen()
        .share_types(true)
        .runtime(&runtime)
        .generate(&project)
        .unwrap();
    fs::create_dir_all(project.join("src")).unwrap();
    fs::write(project.join("Cargo.toml"), manifest(&runtime)).unwrap();
    fs::copy(
        Path::new(REPOSITORY).join("Cargo.lock"),
        project.join("Cargo.lock"),
    )
    .unwrap();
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
