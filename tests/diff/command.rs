//! `provgen diff` as users run it: flags, settings, kinds of input and exit codes.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::REPOSITORY;
use crate::fixture::write;

struct Project(TempDir);

impl Project {
    /// `old/` and `new/`. The type `Rule` of `net.Firewall` loses a property, `db.Cluster` is
    /// removed, `db.Backup` is added, and `db.Table`'s output becomes required.
    fn new() -> Self {
        let schema = |rule: Value, member: &str, required: Value| {
            json!({
                "name": "acme",
                "types": {
                    "acme:net:Policy": {"type": "object", "properties": {
                        "rule": {"$ref": "#/types/acme:net:Rule"},
                    }},
                    "acme:net:Rule": {"type": "object", "properties": rule},
                },
                "resources": {
                    "acme:net:Firewall": {"inputProperties": {
                        "policy": {"$ref": "#/types/acme:net:Policy"},
                    }},
                    "acme:net:Route": {},
                    "acme:db:Table": {"properties": {"rows": {"type": "integer"}}, "required": required},
                    member: {},
                },
            })
        };
        let project = Self(tempfile::tempdir().unwrap());
        let port = json!({"port": {"type": "integer"}});
        project.write("old/acme.json", schema(port, "acme:db:Cluster", json!([])));
        project.write(
            "new/acme.json",
            schema(json!({}), "acme:db:Backup", json!(["rows"])),
        );
        project
    }

    fn write(&self, path: &str, text: impl ToString) {
        write(&self.0.path().join(path), &text.to_string());
    }

    /// The exit code, standard output and standard error.
    fn diff(&self, arguments: &str) -> (i32, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_provgen"));
        let command = command
            .arg("diff")
            .args(arguments.split(' '))
            .current_dir(&self.0);
        let run = command.output().unwrap();
        let [stdout, stderr] = [run.stdout, run.stderr].map(|it| String::from_utf8(it).unwrap());
        (run.status.code().unwrap(), stdout, stderr)
    }

    /// The exit code, and the path of each change.
    fn paths(&self, arguments: &str) -> (i32, String) {
        let (code, stdout, stderr) = self.diff(&format!("{arguments} --format json"));
        let report: Value = serde_json::from_str(&stdout).expect(&stderr);
        let changes = report["changes"].as_array().unwrap().iter();
        let paths = changes.map(|change| change["path"].as_str().unwrap());
        (code, Vec::from_iter(paths).join(" "))
    }
}

const ROWS: &str = "acme:db:Table.outputs.rows";

#[test]
fn files_and_folders_give_the_same_report() {
    let project = Project::new();
    let all = format!("acme:db:Cluster {ROWS} acme:net:Rule.port acme:db:Backup");
    for arguments in [
        "old new",
        "old/acme.json new/acme.json",
        "old new/acme.json",
    ] {
        assert_eq!(project.paths(arguments), (1, all.clone()));
    }
    let (code, stdout, stderr) = project.diff("old old");
    assert_eq!((code, &*stdout, &*stderr), (0, "acme\n\nNo changes.\n", ""));
    assert!(
        project
            .diff("old new --format markdown")
            .1
            .starts_with("## Schema changes")
    );
}

#[test]
fn only_keeps_what_touches_the_chosen_members() {
    let project = Project::new();
    for (pattern, code, paths) in [
        ("net.Firewall", 1, "acme:net:Rule.port"),
        ("net.Route", 0, ""),
        ("db.Cluster", 1, "acme:db:Cluster"),
        ("db.Backup", 0, "acme:db:Backup"),
    ] {
        assert_eq!(
            project.paths(&format!("old new --only {pattern}")),
            (code, paths.into())
        );
    }
    let (_, report, _) = project.diff("old new --only net");
    assert!(report.contains("reaches acme:net:Firewall\n"), "{report}");
}

#[test]
fn settings_choose_the_members_and_the_languages() {
    let project = Project::new();
    project.write("provgen.toml", "[packages.acme]\nonly = ['db.Table']");
    assert_eq!(project.paths("old new"), (1, ROWS.into()));
    assert_eq!(project.paths("old new --lang python"), (0, ROWS.into()));
    project.write(
        "provgen.toml",
        "lang = ['python']\n[packages.acme]\nonly = ['db.Table']",
    );
    assert_eq!(project.paths("old new"), (0, ROWS.into()));
}

#[test]
fn a_dependency_is_not_reported_on_but_types_the_references() {
    let project = Project::new();
    let bolt = |ty: &str| {
        let reference = json!({"$ref": format!("/acme/v1.0.0/schema.json#/types/acme:net:{ty}")});
        json!({"name": "bolt", "resources": {"bolt:index:Nut": {"inputProperties": {"x": reference}}}})
    };
    project.write("before.json", bolt("Rule"));
    project.write("after.json", bolt("Policy"));
    assert_eq!(
        project.paths("before.json before.json --dependency old"),
        (0, "".into())
    );
    let (code, paths) = project.paths("before.json after.json --dependency old");
    assert!(
        code == 1 && paths.contains("bolt:index:Nut.inputs.x"),
        "{paths}"
    );

    project.write("old/bolt.json", bolt("Rule"));
    project.write("new/bolt.json", bolt("Rule"));
    let (_, report, _) = project.diff("old new");
    assert!(
        report.contains("reaches acme:net:Firewall, bolt:index:Nut\n"),
        "{report}"
    );
    assert_eq!(project.paths("old new --package bolt"), (0, "".into()));
    assert_eq!(
        project.paths("old new --only bolt:*"),
        (1, "acme:net:Rule.port".into())
    );
}

#[test]
fn terraform_schemas_need_no_version_and_match_their_pulumi_form() {
    let project = Project::new();
    let schema = |flag: &str| {
        let block = json!({"block": {"attributes": {"max_age": {"type": "number", flag: true}}}});
        let provider = json!({"resource_schemas": {"acme_widget": block}});
        json!({"format_version": "1.0", "provider_schemas": {"example.com/corp/acme": provider}})
    };
    project.write("before.json", schema("optional"));
    project.write("after.json", schema("required"));
    let widget = "acme:index/widget:Widget";
    let paths = format!("{widget}.inputs.maxAge {widget}.outputs.maxAge");
    assert_eq!(project.paths("before.json after.json"), (1, paths));

    let orchard = Path::new(REPOSITORY).join("tests/terraform/schemas/orchard.json");
    project.write("orchard.json", std::fs::read_to_string(&orchard).unwrap());
    let generator = provgen::Generator::new()
        .schemas(orchard)
        .package_version("1.0.0");
    project.write("pulumi.json", generator.pulumi_schema().unwrap().json);
    // A Pulumi schema cannot say that args may leave out a required field.
    let omittable = [
        "TreeHarvest:TreeHarvest.crateCount",
        "TreePosition:TreePosition.row",
        "TreeYields:TreeYields.kg",
        "getTreesFilter:getTreesFilter.field",
    ];
    let paths = omittable.map(|path| format!("orchard-beta:index/{path}"));
    let compared = ["orchard.json pulumi.json", "pulumi.json orchard.json"];
    assert_eq!(
        compared.map(|files| project.paths(files)),
        [1, 0].map(|status| (status, paths.join(" ")))
    );
}

#[test]
fn each_provider_of_a_terraform_file_is_compared_without_a_version() {
    let project = Project::new();
    let schema = |lock: &str| {
        let gate = |key: &str| {
            let block = json!({"attributes": {key: {"type": "bool", "optional": true}}});
            json!({"nesting_mode": "single", "block": block})
        };
        let block = json!({"block_types": {"back": gate("latch"), "front": gate(lock)}});
        json!({"provider_schemas": {
            "example.com/corp/barn": {"resource_schemas": {"barn_pen": {"block": block}}},
            "example.com/corp/mill": {"resource_schemas": {format!("mill_{lock}"): {}}},
        }})
    };
    project.write("before.json", schema("latch"));
    project.write("after.json", schema("bolt"));
    let paths = |flags| project.paths(&format!("before.json after.json {flags}"));
    let mill = "mill:index/latch:Latch mill:index/bolt:Bolt";
    assert_eq!(paths("--package mill"), (1, mill.into()));
    let front = "barn:index/PenFront:PenFront";
    let barn = format!("{front}.latch {front}.bolt");
    assert_eq!(paths("--package barn"), (1, barn.clone()));
    assert_eq!(
        paths("--package barn --share-types"),
        (1, format!("{front} {barn}"))
    );
}

#[test]
fn copies_that_part_count_only_for_a_program_that_names_them() {
    let project = Project::new();
    let schema = |description: &str| {
        let gate = |description: &str| {
            let pin = json!({"type": "bool", "optional": true, "description": description});
            let pins =
                serde_json::Map::from_iter((0..100).map(|n| (format!("pin{n}"), pin.clone())));
            json!({"nesting_mode": "single", "block": {"attributes": pins}})
        };
        let mut gates =
            serde_json::Map::from_iter((0..200).map(|n| (format!("gate{n}"), gate("Old."))));
        gates.insert("hatch".into(), gate(description));
        let pen = json!({"barn_pen": {"block": {"block_types": gates}}});
        json!({"provider_schemas": {"example.com/corp/barn": {"resource_schemas": pen}}})
    };
    project.write("before.json", schema("Old."));
    project.write("after.json", schema("New."));
    let program =
        "fn f() { pulumi_barn::PenArgs::new().gate0(pulumi_barn::types::PenHatchArgs::new()); }";
    project.write("src/main.rs", program);
    let is_reported = |flags| {
        let (_, report, _) = project.diff(&format!("before.json after.json {flags}"));
        report.contains("no longer the same type")
    };
    assert!(!is_reported("--lang rust"));
    assert!(is_reported("--used-by src"));
    assert!(!is_reported("--used-by src --share-types=false"));
}

#[test]
fn errors_exit_2_and_print_no_report() {
    let project = Project::new();
    project.write("bad.json", "{\"name\": \"acme\",");
    for (arguments, causes) in [
        ("absent.json bad.json", &["absent.json", "bad.json:1"][..]),
        (
            "old new --only net.Firewal",
            &["did you mean `net.Firewall`?"],
        ),
        ("old new --package acm", &["did you mean `acme`?"]),
        ("- -", &["only one of OLD and NEW"]),
    ] {
        let (code, stdout, stderr) = project.diff(arguments);
        assert_eq!((code, &*stdout), (2, ""), "{arguments}");
        assert!(
            causes.iter().all(|cause| stderr.contains(cause)),
            "{stderr}"
        );
    }
}
