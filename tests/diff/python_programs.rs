//! Asks mypy: a fixture's program must fail on the new SDK exactly when `diff` says that Python breaks.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use provgen::{Break, Language};

use crate::fixture::{FIXTURES, Fixture, SIDES, assert_verdicts, scratch, write};

#[test]
#[ignore = "needs mypy and pulumi, which scripts/check-diff installs"]
fn mypy_agrees_with_every_verdict() {
    let root = scratch().join("python");
    _ = fs::remove_dir_all(&root);
    for fixture in FIXTURES.iter() {
        SIDES
            .into_iter()
            .for_each(|side| write_program(&root, fixture, side));
    }
    let mypy = std::env::var("MYPY").expect("MYPY names the program");
    let run = Command::new(mypy)
        .args([
            "--strict",
            "--follow-imports=silent",
            "--cache-dir=../mypy",
            "programs",
        ])
        .current_dir(&root)
        .output()
        .unwrap();
    let report = String::from_utf8(run.stdout).unwrap();
    assert_eq!(
        run.status.code(),
        Some(1),
        "{report}{}",
        String::from_utf8_lossy(&run.stderr)
    );

    let mut errors: HashMap<&str, String> = HashMap::new();
    for line in report.lines().filter(|line| line.contains(": error: ")) {
        let program = line
            .strip_prefix("programs/")
            .and_then(|it| it.split_once(".py:"));
        *errors.entry(program.expect(line).0).or_default() += &format!("{line}\n");
    }
    assert_verdicts(Break::Python, |fixture, side| {
        errors
            .get(format!("{}_{side}", fixture.name).as_str())
            .cloned()
    });
}

/// One run of mypy cannot hold `pulumi_acme` many times, so each SDK goes in a package of its own.
fn write_program(root: &Path, fixture: &Fixture, side: &str) {
    let name = format!("{}_{side}", fixture.name);
    let sdk = root.join(format!("sdk_{name}"));
    let generator = fixture
        .generator()
        .schemas(fixture.schemas(side).join("main.json"));
    generator.generate_sdk(Language::Python, &sdk).unwrap();
    write(&sdk.join("__init__.py"), "");
    let imports = format!("import pulumi\nimport sdk_{name}.pulumi_acme as acme\n");
    write(
        &root.join(format!("programs/{name}.py")),
        &(imports + &fixture.bump.python),
    );
}
