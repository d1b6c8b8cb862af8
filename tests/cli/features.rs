//! The features of a large SDK in the user's Cargo.toml. tests/rust_split builds such programs.

use serde_json::Value;

use crate::adding::Machine;
use crate::dependents::program_with;
use crate::project::{acme, schema};

const SPLIT: &str = "[packages.acme]\nsplit-crates = true\n";
const GATEWAY: &str = "use pulumi_acme::net::Gateway;";
const BUCKET: &str = "use pulumi_acme::store::Bucket;";

/// The dependency on acme from `folder`, with `features` after `provgen-managed`.
fn entry(folder: &str, features: &str) -> String {
    format!(
        "pulumi-acme = {{ path = \"{folder}sdks/rust/acme\", default-features = false, \
         features = [\"provgen-managed\"{features}] }}\n"
    )
}

fn machine_with_program() -> Machine {
    let machine = Machine::new();
    machine.0.write("work/provgen.toml", SPLIT);
    machine.0.write("work/Cargo.toml", program_with(""));
    machine.run("add acme").exits(0);
    machine
}

#[track_caller]
fn assert_entry(machine: &Machine, features: &str) {
    let manifest = machine.0.read("work/Cargo.toml");
    assert_eq!(manifest, program_with(&entry("", features)));
}

#[test]
fn gen_adds_what_any_target_names_and_a_check_finds_it_missing() {
    let machine = machine_with_program();
    assert_entry(&machine, "");
    machine.0.write("work/examples/demo.rs", BUCKET);
    machine.0.write("work/target/CACHEDIR.TAG", "");
    machine.0.write("work/target/built.rs", GATEWAY);
    let run = machine
        .run("gen --check")
        .says("`provgen gen` updates them");
    assert_eq!(run.exits(1), "stale Cargo.toml\n");
    machine.run("gen schemas sdks").exits(0);
    assert_entry(&machine, "");

    machine.run("gen").says("Updated Cargo.toml").exits(0);
    assert_entry(&machine, ", \"store\"");
    machine.0.write("work/examples/demo.rs", "");
    machine.run("gen --check").exits(0);
    machine.0.write("work/tests/all.rs", GATEWAY);
    machine.run("gen").exits(0);
    assert_entry(&machine, ", \"store\", \"net\"");
}

#[test]
#[cfg(unix)]
fn what_cannot_be_read_beside_the_sources_is_passed_over() {
    let machine = machine_with_program();
    machine.0.write("work/src/main.rs", BUCKET);
    // Even root cannot follow a link to itself.
    std::os::unix::fs::symlink("data", machine.0.path("work/data")).unwrap();
    machine.run("gen").exits(0);
    assert_entry(&machine, ", \"store\"");
}

#[test]
fn with_no_crate_yet_add_prints_a_command_that_asks_for_it() {
    let machine = Machine::new();
    machine.0.write("work/provgen.toml", SPLIT);
    let step = "cargo add --path sdks/rust/acme --no-default-features --features provgen-managed";
    machine.run("add acme").says(step).exits(0);
}

#[test]
fn an_entry_that_does_not_ask_for_it_is_left_alone() {
    let machine = machine_with_program();
    machine.0.write("work/src/main.rs", BUCKET);
    for more in ["", ", default-features = false, features = ['net', 'gone']"] {
        let manifest = program_with(&format!(
            "pulumi-acme = {{ path = 'sdks/rust/acme'{more} }}\n"
        ));
        machine.0.write("work/Cargo.toml", &manifest);
        for command in ["gen --check", "gen", "add acme"] {
            machine.run(command).exits(0);
        }
        assert_eq!(machine.0.read("work/Cargo.toml"), manifest);
    }
}

#[test]
fn a_renamed_entry_keeps_its_layout() {
    let manifest = |more: &str| {
        let text = format!(
            "\u{feff}[target.'cfg(unix)'.dev-dependencies.cloud] # Ours.\npackage = 'pulumi-acme'\n\
             path = 'sdks/rust/acme'\nfeatures = [\n  'net', # By hand.\n  'provgen-managed',\n{more}]\n"
        );
        text.replace('\n', "\r\n")
    };
    let machine = machine_with_program();
    machine.0.write("work/Cargo.toml", manifest(""));
    machine.0.write("work/src/main.rs", "use cloud::store;");
    machine.run("gen").exits(0);
    assert_eq!(
        machine.0.read("work/Cargo.toml"),
        manifest("  \"store\",\n")
    );
}

#[test]
fn each_crate_gets_what_it_and_its_users_name() {
    let machine = machine_with_program();
    let workspace = "[workspace]\nexclude = ['./sdks']\n\n[workspace.dependencies]\n";
    let shared = format!("{workspace}pulumi-acme = {{ path = 'sdks/rust/acme' }}\n");
    let heir = |more| {
        format!("pulumi-acme = {{ workspace = true, features = ['provgen-managed'{more}] }}\n")
    };
    machine.0.write("work/Cargo.toml", &shared);
    for (folder, dependency, source) in [
        ("work/heir", heir(""), GATEWAY),
        ("library", entry("../work/", ""), "pub use pulumi_acme;"),
        (
            "work/stack",
            "library.path = '../../library'".into(),
            BUCKET,
        ),
    ] {
        machine
            .0
            .write(&format!("{folder}/Cargo.toml"), program_with(&dependency));
        machine.0.write(&format!("{folder}/src/lib.rs"), source);
    }
    machine.run("gen").exits(0);
    assert_eq!(machine.0.read("work/Cargo.toml"), shared);
    assert_eq!(
        machine.0.read("work/heir/Cargo.toml"),
        program_with(&heir(", \"net\""))
    );
    let library = program_with(&entry("../work/", ", \"store\""));
    assert_eq!(machine.0.read("library/Cargo.toml"), library);

    let shared = |features| format!("{workspace}{}", entry("", features));
    machine.0.write("work/Cargo.toml", shared(""));
    machine.run("gen").exits(0);
    assert_eq!(
        machine.0.read("work/Cargo.toml"),
        shared(", \"net\", \"store\"")
    );
}

#[test]
fn a_workspace_does_not_get_the_sdk_as_a_member() {
    let machine = Machine::new();
    let workspace = "[workspace]\nmembers = ['infra']\n";
    machine.0.write("work/provgen.toml", SPLIT);
    machine.0.write("work/Cargo.toml", workspace);
    machine.0.write("work/infra/Cargo.toml", program_with(""));
    machine.0.write("work/infra/Pulumi.yaml", "");
    machine.run("add acme").exits(0);
    machine.run("gen --check").exits(0);
    let excluding = format!("{workspace}exclude = [\"sdks/rust/acme\"]\n");
    assert_eq!(machine.0.read("work/Cargo.toml"), excluding);
}

#[test]
fn features_that_the_sdk_loses_are_taken_out() {
    let machine = machine_with_program();
    machine
        .0
        .write("work/src/main.rs", [GATEWAY, BUCKET].concat());
    machine.run("gen").exits(0);
    machine.release(schema("acme", &["store:Bucket"]), "2.0.0");
    machine.run("update").exits(0);
    assert_entry(&machine, ", \"store\"");

    // Nothing chooses the features of a small SDK, so the program gets them all again.
    machine.0.write(
        "work/provgen.toml",
        machine.settings().replace("split-crates = true", ""),
    );
    machine.release(acme(), "3.0.0");
    machine.run("update").exits(0);
    let plain = "pulumi-acme = { path = \"sdks/rust/acme\", features = [\"store\"] }\n";
    assert_eq!(machine.0.read("work/Cargo.toml"), program_with(plain));
}

#[test]
fn a_damaged_index_is_a_warning_and_changes_nothing() {
    let machine = machine_with_program();
    machine.0.write("work/src/main.rs", BUCKET);
    machine
        .0
        .write_json("work/sdks/rust/acme/provgen-features.json", &Value::Null);
    let warnings = provgen::update_features(machine.0.path("work")).warnings;
    assert!(warnings[0].message.contains("damaged"), "{warnings:?}");
    assert_entry(&machine, "");
}

#[test]
fn a_converted_program_has_its_features_from_the_start() {
    let machine = Machine::new();
    machine.0.write("work/provgen.toml", SPLIT);
    machine.0.write_json("work/acme.json", &acme());
    let resource = "{ type: 'acme:net:Gateway', properties: { size: 1 } }";
    let program = format!("name: old\nruntime: yaml\nresources:\n  gate: {resource}\n");
    machine.0.write("work/old/Pulumi.yaml", program);
    // A second run fails if the first left other text than it generates.
    for _ in 0..2 {
        machine.run("convert old new --schemas acme.json").exits(0);
    }
    let manifest = machine.0.read("work/new/Cargo.toml");
    assert!(
        manifest.contains(&entry("", ", \"net\"").replace("rust/", "")),
        "{manifest}"
    );
}
