//! `provgen convert`, and the project that it writes.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use tempfile::TempDir;

use crate::cargo::cargo;
use crate::{printed, repository, write};

const PROGRAM: &str = "\
name: 3d
description: Says a name.
runtime: yaml
config:
  random:seed: '7'
resources:
  pet:
    type: random:Pet
    properties:
      prefix:
        fn::readFile: ./words/prefix.txt
      keepers:
        far:
          fn::readFile: ../far.txt
";

fn convert(root: &Path, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_provgen"));
    let command = command.current_dir(root).arg("convert").args(arguments);
    command
        .arg("--schemas")
        .arg(repository("tests/convert/schemas"))
        .output()
        .unwrap()
}

fn folder_with(program: &str) -> TempDir {
    let root = TempDir::new().unwrap();
    write(&root.path().join("old/Pulumi.yaml"), program);
    root
}

#[track_caller]
fn assert_ends(output: &Output, code: i32, text: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(code) && said.contains(text),
        "{said}"
    );
}

#[test]
fn the_project_has_all_that_it_needs() {
    let root = folder_with(PROGRAM);
    let (old, new) = (root.path().join("old"), root.path().join("new"));
    write(&old.join("words/prefix.txt"), "rex");
    write(&old.join("Pulumi.dev.yaml"), "config: {}\n");
    assert_ends(
        &convert(root.path(), &["old", "new"]),
        0,
        "`../far.txt` is no file or subfolder",
    );

    let read = |path| fs::read_to_string(new.join(path)).unwrap();
    assert_eq!(
        [read("words/prefix.txt"), read("Pulumi.dev.yaml")],
        ["rex", "config: {}\n"]
    );
    insta::assert_snapshot!(read("Pulumi.yaml") + "---\n" + &read("Cargo.toml"));
    fs::copy(repository("Cargo.lock"), new.join("Cargo.lock")).unwrap();
    printed(&mut cargo(&new, "check"));
    printed(&mut cargo(&new, "fmt --check"));
}

#[test]
fn a_fault_writes_nothing() {
    let root = folder_with(&PROGRAM.replace("prefix:", "prefx:"));
    assert_ends(
        &convert(root.path(), &["old", "new"]),
        2,
        "Pulumi.yaml:10:7",
    );
    assert!(!root.path().join("new").exists());
}

#[test]
fn a_member_that_only_leaves_out_is_a_fault() {
    let root = folder_with(PROGRAM);
    assert_ends(
        &convert(root.path(), &["old", "new", "--only", "games"]),
        2,
        "is left out of the SDK",
    );
}

#[test]
fn no_file_of_the_user_is_overwritten() {
    let root = folder_with(PROGRAM);
    assert_ends(
        &convert(root.path(), &["old", "old"]),
        2,
        "would be overwritten",
    );
    assert_eq!(root.path().join("old").read_dir().unwrap().count(), 1);

    for _ in 0..2 {
        assert_ends(
            &convert(root.path(), &["old/Pulumi.yaml", "new"]),
            0,
            "with 1 SDK",
        );
    }
    let main = root.path().join("new/src/main.rs");
    write(&main, "// Mine.");
    assert_ends(
        &convert(root.path(), &["old", "new"]),
        2,
        "would be overwritten",
    );
    assert_eq!(fs::read_to_string(main).unwrap(), "// Mine.");
}
