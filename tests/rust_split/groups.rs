//! A root module that is split by the first word of its members' names.

use std::fs;
use std::path::Path;

use provgen::{Generator, Source};
use serde_json::{Value, json};

use crate::{REPOSITORY, cargo, parts, write_program};

pub const MANIFEST: &str = r#"
[package]
name = "grouped"
edition = "2024"

[workspace]

[features]
others = []

[dependencies]
pulumi-flat = { path = "rust/flat", default-features = false }

[profile.dev]
debug = false
"#;

#[test]
fn a_program_gets_the_groups_that_it_names_or_else_all() {
    let repository = Path::new(REPOSITORY);
    let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join("grouped");
    Generator::new()
        .schemas(repository.join("tests/rust_split/flat"))
        .split_crates(true)
        .share_types(true)
        .runtime(repository.join("runtime"))
        .generate(&project)
        .unwrap();
    let sdk = project.join("rust/flat");
    assert_eq!(
        parts(sdk.clone()),
        ["_index_d", "_index_i", "_index_s", "_root"]
    );
    let read = |path: &str| fs::read_to_string(sdk.join(path)).unwrap();
    for guide in ["README.md", "src/lib.rs"] {
        assert!(
            read(guide).contains("`default_`, `iam`, `kms`, `s3`, `sqs`"),
            "{guide}"
        );
    }
    assert!(read("crates/_index_s/src/s3_bucket.rs").contains("Its Cargo feature is `s3`."));

    write_program(&project, MANIFEST, include_str!("flat/program.rs"));
    for features in ["others", "pulumi-flat/s3", "others,pulumi-flat/default"] {
        let outcome = cargo(&project, &format!("run --features {features}"));
        assert_eq!(outcome, (true, String::new()), "{features}");
    }
    let (_, messages) = cargo(&project, "build --features others,pulumi-flat/s3");
    for absent in ["DefaultNetworkArgs", "IamRoleArgs", "SqsQueueArgs"] {
        assert!(
            messages.contains(&format!("no `{absent}` in the root")),
            "{messages}"
        );
    }
}

/// `Rule` is only read, and by two groups, so the root's crate defines it. Its args are there for the
/// sake of an alias in another crate.
#[test]
fn a_definition_has_the_compile_errors_that_only_its_alias_needs() {
    let rule = json!({
        "type": "object",
        "properties": {"require": {"type": "string"}},
        "required": ["require"],
    });
    let holding = |name: &str| json!({"rule": {"$ref": format!("#/types/flat:index:{name}")}});
    let schema = json!({
        "name": "flat",
        "types": {"flat:index:Rule": rule, "flat:index:SqsQueueRule": rule},
        "resources": {
            "flat:index:IamRole": {"properties": holding("Rule")},
            "flat:index:SqsQueue": {
                "properties": holding("Rule"),
                "inputProperties": holding("SqsQueueRule"),
            },
        },
    });
    let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join("aliased");
    Generator::new()
        .schemas(Source::text("flat.json", schema.to_string()))
        .split_crates(true)
        .share_types(true)
        .runtime(Path::new(REPOSITORY).join("runtime"))
        .generate(&project)
        .unwrap();
    let main = r#"fn main() {
        let rule = pulumi_flat::types::SqsQueueRuleArgs::new().require("tls");
        let _ = pulumi_flat::SqsQueueArgs::new().rule(rule);
    }"#;
    write_program(&project, &MANIFEST.replace("grouped", "aliased"), main);
    assert_eq!(cargo(&project, "check"), (true, String::new()));
}

/// Functions in the root, each with 5,001 properties in its result, and a module `net`.
fn generate(generator: Generator, functions: &[&str]) -> (Vec<String>, Vec<String>) {
    let properties =
        Value::from_iter((0..5_001).map(|n| (format!("p{n}"), json!({"type": "string"}))));
    let function = json!({"outputs": {"properties": properties}});
    let functions = functions
        .iter()
        .map(|name| (format!("p:index:{name}"), function.clone()));
    let schema = json!({
        "name": "p",
        "functions": Value::from_iter(functions),
        "resources": {"p:net:Link": {}, "p:index:NetPort": {}, "p:index:Tiny": {}},
    });
    let out = tempfile::tempdir().unwrap();
    let generator = generator.schemas(Source::text("p.json", schema.to_string()));
    generator.generate(out.path()).unwrap();
    let sdk = out.path().join("rust/p");
    let manifest: toml::Table = fs::read_to_string(sdk.join("Cargo.toml"))
        .unwrap()
        .parse()
        .unwrap();
    let features = manifest.get("features").and_then(|it| it.as_table());
    (
        parts(sdk),
        features
            .into_iter()
            .flat_map(|it| it.keys().cloned())
            .collect(),
    )
}

#[test]
fn the_size_of_the_whole_root_decides_with_its_results() {
    let large = ["getS3Bucket", "getS3Object", "getSqsQueue", "getSqsRule"];
    let all = [
        "default",
        "net",
        "only-chosen",
        "provgen-managed",
        "s3",
        "sqs",
        "tiny",
    ];
    let (crates, features) = generate(Generator::new(), &large);
    assert_eq!(
        crates,
        ["_index_s3", "_index_sq", "_index_t", "_root", "net"]
    );
    assert_eq!(features, all);

    let few = || Generator::new().only("Tiny").only("net");
    let (crates, features) = generate(few(), &large);
    assert_eq!(crates, ["_index_t", "_root", "net"]);
    assert_eq!(features, all);

    let mut whole = (vec![], vec!["default".to_owned(), "net".to_owned()]);
    assert_eq!(generate(few(), &large[1..]), whole);
    whole.1.push("provgen-managed".to_owned());
    assert_eq!(generate(few().split_crates(false), &large), whole);
}
