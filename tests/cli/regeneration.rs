//! Running `gen` again, and `--check`.

use std::fs;

use serde_json::{Value, json};

use crate::project::{MANIFEST, Project, Tree, acme, schema};

pub const GEN: &str = "gen schemas out --lang rust,python";
pub const CHECK: &str = "gen schemas out --lang rust,python --check";

/// What the project's schemas give in an empty folder.
pub fn fresh(project: &Project) -> Tree {
    project.run("gen schemas fresh --lang rust,python").exits(0);
    let tree = project.tree("fresh");
    fs::remove_dir_all(project.path("fresh")).unwrap();
    tree
}

#[test]
fn only_files_whose_bytes_change_are_written() {
    let project = Project::with_acme();
    project.run(GEN).exits(0);
    let before = project.tree("out");
    let long_ago = std::time::UNIX_EPOCH;
    let path = |file: &String| project.path("out").join(file);
    for file in before.keys() {
        let file = fs::File::options().write(true).open(path(file)).unwrap();
        file.set_modified(long_ago).unwrap();
    }
    let is_written =
        |file: &&String| path(file).metadata().unwrap().modified().unwrap() != long_ago;
    project.run(GEN).says("0 files written").exits(0);
    assert_eq!(before.keys().find(is_written), None);

    let mut schema = acme();
    schema["resources"]["acme:net:Gateway"]["description"] = json!("Lets traffic in.");
    project.write_json("schemas/acme.json", &schema);
    project.run(GEN).exits(0);
    let after = project.tree("out");
    let changed: Vec<_> = after
        .keys()
        .filter(|it| after[*it] != before[*it])
        .collect();
    assert!(changed.iter().any(|file| file.starts_with("rust/acme/")));
    assert_eq!(after.keys().filter(is_written).collect::<Vec<_>>(), changed);
}

#[test]
fn the_files_of_members_that_are_gone_are_removed_and_no_others() {
    let project = Project::with_acme();
    project.run(GEN).exits(0);
    project.write("out/rust/acme/NOTES.md", "mine");
    project.write("out/python/mine.py", "mine");
    project.write_json("schemas/acme.json", &schema("acme", &["index:Widget"]));
    assert!(project.run(CHECK).exits(1).contains("unwanted out"));
    project.run(GEN).exits(0);
    let mut expected = fresh(&project);
    expected.extend(["rust/acme/NOTES.md", "python/mine.py"].map(|it| (it.into(), "mine".into())));
    assert!(project.tree("out") == expected);
    assert!(!project.path("out/rust/acme/src/store").exists());
    project.run(CHECK).exits(0);
}

#[test]
fn check_lists_what_differs_and_writes_nothing() {
    let project = Project::with_acme();
    assert!(project.run(CHECK).exits(1).starts_with("missing "));
    assert!(!project.path("out").exists());
    project.run(GEN).exits(0);
    assert_eq!(project.run(CHECK).says("up to date").exits(0), "");

    // The same length, so that only its content gives the edit away.
    let cargo = "out/rust/acme/Cargo.toml";
    project.write(cargo, project.read(cargo).replace("1.0.0", "1.0.1"));
    fs::remove_file(project.path("out/rust/acme/src/lib.rs")).unwrap();
    let edited = project.tree("out");
    let listed = project.run(CHECK).says("1 stale, 1 missing").exits(1);
    assert_eq!(
        listed.replace('\\', "/"),
        "stale out/rust/acme/Cargo.toml\nmissing out/rust/acme/src/lib.rs\n"
    );
    assert!(project.tree("out") == edited);
    project.run(GEN).says("2 files written").exits(0);
    project.run(CHECK).exits(0);
}

#[test]
fn check_notices_other_settings_and_needs_no_stamps() {
    let project = Project::with_acme();
    project.run(GEN).exits(0);
    for flags in [
        "--only net",
        "--package-version 2.0.0",
        "--runtime elsewhere",
    ] {
        project.run(&format!("{CHECK} {flags}")).exits(1);
    }
    fs::remove_dir_all(project.path("out/.provgen")).unwrap();
    project.run(CHECK).exits(0);
}

#[test]
fn one_language_or_package_leaves_the_others_alone() {
    let project = Project::with_acme();
    project.write_json("schemas/other.json", &schema("other", &["index:Thing"]));
    project.run(GEN).exits(0);
    let whole = project.tree("out");
    for part in [
        "schemas out --lang python",
        "schemas/acme.json out",
        "schemas out --package acme",
    ] {
        let run = project.run(&format!("gen {part}"));
        assert!(!run.stderr.contains("warning"), "{}", run.stderr);
        run.exits(0);
        project.run(&format!("gen {part} --check")).exits(0);
        assert!(project.tree("out") == whole, "{part}");
    }
}

#[test]
fn an_sdk_whose_schema_left_is_reported_until_it_is_pruned() {
    let project = Project::with_acme();
    project.write_json("schemas/other.json", &schema("other", &["index:Thing"]));
    project.run(GEN).exits(0);
    project.write("out/python/other/mine.txt", "mine");
    fs::remove_file(project.path("schemas/other.json")).unwrap();

    project.run(GEN).says("--prune").exits(0);
    assert!(project.path("out/rust/other/Cargo.toml").exists());
    let listed = project.run(CHECK).exits(1);
    assert!(
        listed
            .lines()
            .all(|it| it.starts_with("unwanted ") && it.contains("other"))
    );
    project.run(&format!("{GEN} --prune")).exits(0);
    let mut expected = fresh(&project);
    expected.insert("python/other/mine.txt".into(), "mine".into());
    assert!(project.tree("out") == expected);
    assert!(!project.path("out/rust/other").exists());
    project.run(CHECK).exits(0);
}

#[test]
fn a_bad_schema_leaves_the_output_untouched() {
    let project = Project::with_acme();
    project.run(GEN).exits(0);
    let before = project.tree("out");
    project.write_json("schemas/acme.json", &schema("acme", &["index:Widget"]));
    project.write_json("schemas/bad.json", &schema("bad", &["index:3d"]));
    project.run(GEN).fails_with("bad:index:3d");
    assert!(project.tree("out") == before);
}

#[test]
fn the_manifest_keeps_its_first_format() {
    let project = Project::with_acme();
    let manifest = format!("out/rust/acme/{MANIFEST}");
    project.write(
        &manifest,
        r#"{"version": 1, "files": ["Cargo.toml", "src/old/gone.rs"]}"#,
    );
    project.write("out/rust/acme/Cargo.toml", "of an earlier release");
    project.write("out/rust/acme/src/old/gone.rs", "of an earlier release");
    project.run(GEN).exits(0);
    assert!(project.tree("out") == fresh(&project));

    let files: Vec<_> = project
        .tree("out/rust/acme")
        .into_keys()
        .filter(|it| it != MANIFEST)
        .collect();
    let written: Value = serde_json::from_str(&project.read(&manifest)).unwrap();
    assert_eq!(written, json!({ "version": 1, "files": files }));

    project.write(&manifest, r#"{"version": 2, "files": {}}"#);
    project.run(GEN).fails_with("upgrade provgen");
}
