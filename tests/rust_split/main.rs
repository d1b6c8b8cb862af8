//! SDKs that are split into a crate for each module.

#[path = "../support/cargo.rs"]
mod cargo;
mod groups;
mod managed;
mod packs;
mod pools;

use std::fs;
use std::path::{Path, PathBuf};

use provgen::{Generator, Source};

const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");
/// Each project has its SDKs in a folder of its own name. Cargo knows a crate by its path within
/// the workspace, and would take one project's build for another's.
const MANIFEST: &str = r#"
[package]
name = "split"
edition = "2024"

[workspace]

[features]
forgetful = []

[dependencies]
pulumi-acme = { path = "split/rust/acme", default-features = false, features = ["web"] }
pulumi-base = { path = "split/rust/base" }

[profile.dev]
debug = false
"#;

/// Whether cargo succeeded, and what it said.
fn cargo(project: &Path, arguments: &str) -> (bool, String) {
    let output = cargo::cargo(project, arguments).output().unwrap();
    let messages = String::from_utf8(output.stderr).unwrap();
    (output.status.success(), messages)
}

fn write_program(project: &Path, manifest: &str, main: &str) {
    fs::create_dir_all(project.join("src")).unwrap();
    fs::write(project.join("Cargo.toml"), manifest).unwrap();
    fs::write(project.join("src/main.rs"), main).unwrap();
    fs::copy(
        Path::new(REPOSITORY).join("Cargo.lock"),
        project.join("Cargo.lock"),
    )
    .unwrap();
}

fn parts(sdk: PathBuf) -> Vec<String> {
    let entries = fs::read_dir(sdk.join("crates")).into_iter().flatten();
    let mut names = Vec::from_iter(entries.map(|it| it.unwrap().file_name().display().to_string()));
    names.sort();
    names
}

#[test]
fn a_split_sdk_is_used_as_a_whole_one_is() {
    let repository = Path::new(REPOSITORY);
    let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join("split");
    Generator::new()
        .schemas(repository.join("tests/rust_split/schemas"))
        .split_crates(true)
        .runtime(repository.join("runtime"))
        .generate(project.join("split"))
        .unwrap();
    assert_eq!(
        parts(project.join("split/rust/acme")),
        ["_root", "aux_", "dns", "web"]
    );

    write_program(&project, MANIFEST, include_str!("program.rs"));
    let quiet_success = (true, String::new());
    assert_eq!(cargo(&project, "run"), quiet_success);
    for features in ["--no-default-features", "--all-features"] {
        let build = format!("build --package pulumi-acme {features}");
        assert_eq!(cargo(&project, &build), quiet_success);
    }
    let (_, messages) = cargo(&project, "build --features forgetful");
    assert!(
        messages.contains("missing required property `name`"),
        "{messages}"
    );
}

#[test]
fn an_overlay_is_part_of_an_sdk_whether_or_not_it_is_split() {
    let repository = Path::new(REPOSITORY);
    for split in [false, true] {
        let name = format!("overlaid-{split}");
        let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join(&name);
        let generator = Generator::new()
            .schemas(repository.join("tests/rust_split/schemas"))
            .split_crates(split)
            .runtime(repository.join("runtime"));
        generator
            .clone()
            .package("base")
            .generate(project.join(&name))
            .unwrap();
        let overlay = repository.join("tests/rust_split/overlay");
        generator
            .package("acme")
            .overlay(overlay)
            .generate(project.join(&name))
            .unwrap();

        write_program(
            &project,
            &MANIFEST.replace("split", &name),
            include_str!("overlaid.rs"),
        );
        assert_eq!(cargo(&project, "run"), (true, String::new()));
    }
}

#[test]
fn a_program_runs_on_what_it_uses_with_the_features_that_it_asks_for() {
    let repository = Path::new(REPOSITORY);
    let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join("used");
    let manifest = MANIFEST.replace("split", "used");
    let manifest = manifest.replace(r#"["web"]"#, r#"["web", "aux"]"#);
    let program = include_str!("program.rs").replace("Account::new", "// ");
    let program = program
        .replace("Account, AccountArgs, ", "")
        .replace("AccountArgs", "");
    write_program(&project, &manifest, &program);
    Generator::new()
        .schemas(repository.join("tests/rust_split/schemas"))
        .used_by(project.join("src"))
        .runtime(repository.join("runtime"))
        .generate(project.join("used"))
        .unwrap();
    assert!(!project.join("used/rust/acme/src/account.rs").exists());
    assert_eq!(cargo(&project, "run"), (true, String::new()));
}

#[test]
fn size_decides_unless_a_setting_does() {
    let properties = Vec::from_iter((0..1001).map(|n| format!(r#""p{n}": {{"type": "string"}}"#)));
    let properties = properties.join(",");
    let types = (0..20)
        .map(|n| format!(r#""p:m{n}:T": {{"type": "object", "properties": {{{properties}}}}}"#));
    let schema = format!(
        r#"{{"name": "p", "types": {{{}}}}}"#,
        Vec::from_iter(types).join(",")
    );
    let count_parts = |generator: Generator| {
        let out = tempfile::tempdir().unwrap();
        let generator = generator.schemas(Source::text("p.json", &schema));
        generator.generate(out.path()).unwrap();
        parts(out.path().join("rust/p")).len()
    };
    assert_eq!(count_parts(Generator::new()), 21);
    assert_eq!(count_parts(Generator::new().only("p:m1:T")), 0);
    assert_eq!(count_parts(Generator::new().split_crates(false)), 0);
}
