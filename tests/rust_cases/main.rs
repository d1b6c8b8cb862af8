//! Generates the Rust SDK of every case, and runs the cases' `check.rs` files against them.
//! `tests/cases/README.md` describes the cases.

#[path = "../support/cargo.rs"]
mod cargo;
mod case;
mod workspace;

use std::sync::LazyLock;

use case::Case;
use workspace::Workspace;

static WORKSPACE: LazyLock<Workspace> = LazyLock::new(|| {
    let wanted = std::env::var("PROVGEN_CASES").unwrap_or_default();
    let mut cases = Case::all();
    cases.retain(|case| wanted.split(',').any(|part| case.name.contains(part)));
    assert!(!cases.is_empty(), "no case has {wanted:?} in its name");
    Workspace::generate(&cases)
});

#[test]
fn every_case_has_a_check() {
    for case in Case::all() {
        let check = std::fs::read_to_string(case.folder.join("check.rs")).unwrap_or_default();
        assert!(check.contains("#[test]"), "{} has no check", case.name);
    }
}

#[test]
fn every_check_passes() {
    WORKSPACE.cargo("test --package checks --lib");
}

#[test]
fn every_sdk_passes_clippy() {
    WORKSPACE.cargo("clippy --workspace --exclude checks --keep-going");
}
