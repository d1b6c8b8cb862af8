use std::fs;
use std::path::Path;

use tempfile::tempdir;

use super::{FileState, Mode, Out, Plan, manifest};
use crate::files::Sink;

type Files<'a> = &'a [(&'a str, &'a str)];

const OLD: Files = &[("a.rs", "1"), ("gone/b.rs", "1")];
const NEW: Files = &[("a.rs", "2"), ("c.rs", "2"), ("new/d.rs", "2")];

fn emit(files: Files<'_>) -> impl FnOnce(&dyn Sink) {
    move |sink| files.iter().for_each(|(path, text)| sink.file(path, text))
}

fn run(root: &Path, mode: Mode, inputs: u128, emit: impl FnOnce(&dyn Sink)) -> Plan {
    let out = Out::open(root, mode, || ()).unwrap();
    let plan = out.plan("rust/acme", Some(inputs), emit).unwrap();
    out.commit(&plan).unwrap();
    plan
}

#[test]
fn a_stamped_sdk_is_not_emitted_until_its_inputs_or_files_change() {
    let root = tempdir().unwrap();
    let root = root.path();
    run(root, Mode::Write, 1, emit(OLD));
    let skipped = run(root, Mode::Check, 1, |_| panic!("nothing changed"));
    assert_eq!((skipped.files, skipped.changes), (3, vec![]));
    assert_eq!(run(root, Mode::Check, 2, emit(NEW)).changes.len(), 5);

    fs::write(root.join("rust/acme/a.rs"), "9").unwrap();
    let changes = run(root, Mode::Check, 1, emit(OLD)).changes;
    let changes: Vec<_> = changes.iter().map(|it| (&*it.path, it.state)).collect();
    assert_eq!(changes, [("a.rs", FileState::Stale)]);
}

#[test]
fn a_commit_cut_short_at_any_file_is_noticed_and_repaired() {
    for cut in ["a.rs", "c.rs", "new/d.rs", manifest::NAME] {
        let root = tempdir().unwrap();
        let root = root.path();
        run(root, Mode::Write, 1, emit(OLD));
        let out = Out::open(root, Mode::Write, || ()).unwrap();
        let plan = out.plan("rust/acme", Some(2), emit(NEW)).unwrap();
        fs::remove_file(out.staged("rust/acme").join(cut)).unwrap();
        assert!(out.commit(&plan).is_err(), "{cut}");
        drop(out);

        assert_ne!(run(root, Mode::Check, 1, emit(OLD)).changes, [], "{cut}");
        assert_ne!(run(root, Mode::Check, 2, emit(NEW)).changes, [], "{cut}");
        // Going back shows that the files of the broken run were known to be ours.
        run(root, Mode::Write, 1, emit(OLD));
        let entries = fs::read_dir(root.join("rust/acme")).unwrap();
        let mut names: Vec<_> = entries.map(|it| it.unwrap().file_name()).collect();
        names.sort();
        assert_eq!(names, [manifest::NAME, "a.rs", "gone"], "{cut}");
    }
}

#[test]
fn a_printer_cannot_leave_its_folder_or_repeat_a_path() {
    let paths = ["../x", "/x", "a//x", "a/./x", "C:x", "..\\x", "", "a.rs"];
    for path in paths.into_iter().chain([manifest::NAME]) {
        let root = tempdir().unwrap();
        let out = Out::open(root.path(), Mode::Write, || ()).unwrap();
        let plan = out.plan("rust/acme", None, emit(&[("a.rs", ""), (path, "")]));
        assert!(plan.is_err(), "{path}");
        drop(out);
        assert!(!root.path().join("rust").exists(), "{path}");
    }
}
