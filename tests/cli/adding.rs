//! `add` and `update`, with a stand-in for `pulumi`. `scripts/check-plugin` runs the real tools.

use std::process::Command;

use serde_json::{Value, json};

use crate::project::{PROVGEN, Project, Run, Tree, acme, schema};

/// Serves `registry/NAME` and `registry/NAME@VERSION`, and logs its arguments.
pub const PULUMI: &str = r#"
registry=${0%/bin/*}/registry
echo "$*" >>"$registry/log"
[ "$1" = plugin ] && exec /bin/cat "$registry/online"
for source; do :; done
exec /bin/cat "$registry/${source##*/}""#;

pub struct Machine(pub Project);

impl Machine {
    pub fn new() -> Self {
        let machine = Self(Project::new());
        machine.0.write_program("pulumi", PULUMI);
        machine.0.write("registry/online", "");
        machine.0.write("work/.keep", "");
        machine.release(acme(), "1.0.0");
        machine
    }

    /// It becomes the latest.
    pub fn release(&self, mut schema: Value, version: &str) {
        schema["version"] = version.into();
        let name = schema["name"].as_str().unwrap();
        self.0.write_json(&format!("registry/{name}"), &schema);
        self.0
            .write_json(&format!("registry/{name}@{version}"), &schema);
    }

    /// Makes `maker` at `plugin_version`, with the parameter `acme`, give `acme` at `version`.
    pub fn release_parameterized(&self, version: &str, plugin_version: &str) {
        let mut schema = acme();
        let base = json!({"name": "maker", "version": plugin_version});
        schema["parameterization"] = json!({"baseProvider": base, "parameter": "YWNtZQ=="});
        self.release(schema, version);
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = self.0.command(program);
        command.current_dir(self.0.path("work"));
        command.env_clear().env("PATH", self.0.path("bin"));
        command.envs(self.0.local_github());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(self.command(PROVGEN).args(arguments.split(' ')))
    }

    /// A package's table in provgen.toml.
    pub fn recorded(&self, name: &str) -> Value {
        toml::from_str::<Value>(&self.settings()).unwrap()["packages"][name].take()
    }

    pub fn settings(&self) -> String {
        self.0.read("work/provgen.toml")
    }

    pub fn files(&self) -> Tree {
        self.0.tree("work")
    }

    #[track_caller]
    pub fn refuses(&self, arguments: &str, cause: &str) {
        let before = self.files();
        self.run(arguments).says(cause).exits(2);
        assert!(self.files() == before, "{arguments} changed a file");
    }
}

pub fn referring(name: &str, other: &str, version: &str) -> Value {
    let mut schema = schema(name, &["index:Thing"]);
    let reference = format!("/{other}/v{version}/schema.json#/provider");
    schema["config"]["variables"]["other"] = json!({ "$ref": reference });
    schema
}

#[test]
fn an_empty_folder_gets_a_schema_a_record_and_an_sdk() {
    let machine = Machine::new();
    let steps = "Next:\n  cargo init\n  cargo add --path sdks/rust/acme\n  pip install -e sdks/python/acme\n";
    let run = machine.run("add acme@v1 --lang rust,python --only net");
    assert_eq!(run.says(steps).exits(0), "");
    insta::assert_snapshot!(machine.settings(), @r#"
    schemas = "schemas"
    out = "sdks"

    [packages.acme]
    source = "acme"
    version = "1.0.0"
    lang = ["rust", "python"]
    only = ["net"]
    "#);
    assert_eq!(
        machine.files()["schemas/acme.json"],
        machine.0.read("registry/acme")
    );
    machine.run("gen --check").exits(0);
}

#[test]
fn a_new_project_records_its_programs_runtime_unless_that_is_in_the_usual_place() {
    for (path, recorded) in [
        ("sdks/provgen-runtime", json!("sdks/provgen-runtime")),
        ("./sdks/rust/provgen-runtime", Value::Null),
    ] {
        let machine = Machine::new();
        let manifest = format!("[dependencies]\nprovgen-runtime = {{ path = '{path}' }}\n");
        machine.0.write("work/Cargo.toml", &manifest);
        machine.run("add acme").exits(0);
        let settings: Value = toml::from_str(&machine.settings()).unwrap();
        assert_eq!(settings["runtime"], recorded);
    }
}

#[test]
fn an_update_is_reported_and_changes_only_the_version_in_the_settings() {
    let machine = Machine::new();
    let settings = "# Ours.\r\nschemas = 'in' # Fetched.\r\nout = 'out'\r\n\r\n# The cloud.\r\n\
        [packages.acme]\r\nversion = \"0.1.0\"   # Pinned.\r\nsource = 'acme'\r\n# The end.\r\n";
    machine.0.write("work/provgen.toml", settings);
    assert_eq!(machine.run("update").exits(0), "");
    machine.release(schema("acme", &["index:Widget"]), "2.0.0");

    let report = machine.run("update --format markdown").exits(0);
    assert!(
        report.contains("acme 1.0.0 → 2.0.0") && report.contains("Bucket"),
        "{report}"
    );
    assert_eq!(machine.settings(), settings.replace("0.1.0", "2.0.0"));
    assert!(
        machine
            .0
            .read("registry/log")
            .ends_with("plugin install resource acme\npackage get-schema acme\n")
    );
    machine.run("gen --check").exits(0);

    let files = machine.files();
    assert!(
        machine
            .run("update acme")
            .exits(0)
            .ends_with("No changes.\n")
    );
    assert!(machine.files() == files);
}

#[test]
fn settings_of_any_shape_take_a_package() {
    for settings in [
        "# Only a comment.",
        "packages = { acme = { only = ['net'] } } # Inline.",
        "packages = {}",
        "packages.acme.only = ['net']",
    ] {
        let machine = Machine::new();
        machine.0.write("work/provgen.toml", settings);
        machine.run("add acme").exits(0);
        let written = machine.settings();
        let table: toml::Table = written.parse().unwrap();
        assert_eq!(
            table["packages"]["acme"]["source"].as_str(),
            Some("acme"),
            "{written}"
        );
        assert_eq!(
            written.find('#').map(|at| at == 0),
            settings.find('#').map(|at| at == 0)
        );
        machine.run("gen --check").exits(0);
    }
}

#[test]
fn an_update_goes_back_only_when_asked_to() {
    let machine = Machine::new();
    machine.release(acme(), "2.0.0");
    machine.run("add acme").exits(0);
    machine.release(acme(), "1.0.0");
    machine.run("update").says("stays at 2.0.0").exits(0);
    assert!(machine.settings().contains("2.0.0"));
    machine.run("update acme --version 1.0.0").exits(0);
    assert!(machine.settings().contains("1.0.0"));
}

#[test]
fn an_update_that_cannot_look_for_the_latest_fails() {
    let machine = Machine::new();
    machine.run("add acme").exits(0);
    std::fs::remove_file(machine.0.path("registry/online")).unwrap();
    machine.refuses("update", "cannot look for a newer `acme`");

    machine.release(acme(), "2.0.0");
    let mut offline = machine.command(PROVGEN);
    offline.env("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION", "true");
    Run::of(offline.arg("update"))
        .says("Fetched acme 2.0.0")
        .exits(0);
}

#[test]
fn what_comes_must_be_what_was_asked_for() {
    let machine = Machine::new();
    for stand_in in ["acme@1.1.0", "acme@2.0.0", "farm"] {
        machine
            .0
            .write_json(&format!("registry/{stand_in}"), &acme());
    }
    machine.refuses(
        "add acme@1.1.0",
        "`acme` 1.1.0 was asked for, but 1.0.0 came",
    );
    machine.refuses("add farm", "gives the package `acme`, and not `farm`");

    machine.release(referring("top", "acme", "2.0.0"), "1.0.0");
    machine.refuses("add top", "`acme` 2.0.0 was asked for");
    machine.release(referring("top", "acme", "1.1.0"), "1.0.0");
    machine.run("add top").says("Fetched acme 1.0.0").exits(0);
    machine.refuses("update acme --version 1.1.0", "but 1.0.0 came");
}

#[test]
fn a_parameterized_plugin_is_held_to_its_own_version() {
    let machine = Machine::new();
    machine.release_parameterized("1.0.0", "5.0.0");
    machine.refuses("add maker@1.0.0 acme", "but 5.0.0 came");
    machine
        .run("add maker@5.0.0 acme")
        .says("Fetched acme 1.0.0")
        .exits(0);
}

#[test]
fn a_pin_of_the_pulumi_project_is_named() {
    for pin in ["acme@1.0.0", "{source: acme, version: 1.0.0}"] {
        let machine = Machine::new();
        machine
            .0
            .write("Pulumi.yaml", format!("packages:\n  acme: {pin}"));
        machine.0.write_json("registry/acme@1.1.0", &acme());
        machine.refuses(
            "add acme@1.1.0",
            "Pulumi.yaml\n  help: `packages` pins `acme`",
        );
        machine.run("add acme").exits(0);
        machine
            .run("update")
            .says("`packages` pins `acme`")
            .exits(0);
    }
}

#[test]
fn a_plugin_that_is_pinned_to_a_path_is_not_taken_for_a_release() {
    let machine = Machine::new();
    machine.0.write("Pulumi.yaml", "packages: {acme: ./plugin}");
    machine
        .0
        .write_json("registry/acme@1.1.0", &json!({"name": "acme"}));
    machine.refuses("add acme@1.1.0", "but one with no version came");
}

#[test]
fn packages_that_are_referred_to_come_along_and_follow_their_users() {
    let machine = Machine::new();
    for version in ["1.0.0", "1.1.0", "2.0.0"] {
        machine.release(referring("base", "acme", "1.0.0"), version);
    }
    machine.release(referring("top", "base", "1.0.0"), "1.0.0");
    let run = machine
        .run("add top")
        .says("Fetched base 1.0.0\nFetched acme 1.0.0");
    assert!(!run.stderr.contains("warning"), "{run:?}");
    machine.run("gen --check").exits(0);

    assert!(!machine.run("update").stderr.contains("base"));
    machine.release(referring("top", "base", "1.1.0"), "1.1.0");
    machine.run("update").says("Fetched base 1.1.0").exits(0);
    machine.run("add base --version 1.1.0").exits(0);
    machine.run("update").says("Fetched base 2.0.0").exits(0);
}

#[test]
fn a_reference_that_names_a_file_is_not_fetched() {
    let machine = Machine::new();
    machine.release(referring("top", "tool.json", "1.0.0"), "1.0.0");
    _ = machine.run("add top").says("tool.json");
    assert_eq!(machine.0.read("registry/log"), "package get-schema top\n");
}

#[test]
fn a_failure_changes_no_file() {
    let machine = Machine::new();
    machine.release(schema("bad", &["index:3d"]), "1.0.0");
    machine.release(referring("lonely", "gone", "1.0.0"), "1.0.0");
    machine.0.write("registry/junk", "<html>");
    machine
        .0
        .write_json("registry/escape", &json!({"name": "../escape"}));
    for is_empty in [true, false] {
        for (arguments, cause) in [
            (
                "add absent",
                "cannot get the schema of `absent`; `pulumi` ended with",
            ),
            ("add bad", "bad:index:3d"),
            ("add junk", "<schema of junk>"),
            ("add escape", "invalid package name"),
            ("add lonely", "`gone@1.0.0`"),
            ("add acme --only nets", "mean `net`?"),
            ("add acme --version x", "not a version"),
            ("add acme@1.0.0 --version 1.0.0", "given twice"),
            ("add acme --no-config", "takes no `--no-config`"),
            (
                "add terraform:example/farm",
                "neither `tofu` nor `terraform` is on PATH",
            ),
            ("add acme --bridge-version 1.0.0", "no effect on `acme`"),
            ("update acne", "no `source` is recorded for `acne`"),
        ] {
            machine.refuses(arguments, cause);
        }
        if is_empty {
            machine.refuses("update", "`provgen add` records one");
            machine.run("add acme").exits(0);
        }
    }
    machine.refuses("add example/acme", "already comes from `acme`");
    machine.0.write_json("registry/acme", &schema("other", &[]));
    machine.refuses("update", "gives the package `other`");
    machine
        .0
        .write_json("work/schemas/bad.json", &schema("mine", &[]));
    machine.refuses("add bad", "it is not replaced");
    std::fs::remove_file(machine.0.path("bin/pulumi")).unwrap();
    machine.refuses("update", "`pulumi` is not on PATH");
}

#[test]
fn a_damaged_schema_is_replaced() {
    let machine = Machine::new();
    machine.run("add acme").exits(0);
    machine.0.write("work/schemas/acme.json", "{");
    machine.run("update").says("there is no report").exits(0);
    machine.run("gen --check").exits(0);
}

#[test]
fn a_path_is_recorded_from_the_settings_file() {
    let machine = Machine::new();
    machine.0.write("work/infra/provgen.toml", "");
    machine
        .run("add ./plugins/acme --version 3.0.0 --config infra/provgen.toml")
        .exits(0);
    let settings = machine.0.read("work/infra/provgen.toml");
    assert!(
        settings.contains("source = \"../plugins/acme\"\nversion = \"3.0.0\""),
        "{settings}"
    );
    assert!(machine.files()["infra/sdks/rust/acme/Cargo.toml"].contains("3.0.0"));
}

#[test]
fn a_new_package_of_a_python_project_gets_a_python_sdk() {
    let python = ("work/Pulumi.yaml", "runtime: python");
    let with_options = ("Pulumi.yaml", "\u{feff}runtime:\r\n  name: python\r\n");
    for (files, lang) in [
        (&[python][..], json!(["python"])),
        (&[with_options], json!(["python"])),
        (&[("work/Pulumi.yaml", "runtime: rust")], json!(null)),
        (&[("work/Pulumi.yaml", "runtime: go")], json!(null)),
        (&[python, ("work/Cargo.toml", "")], json!(null)),
        (
            &[python, ("work/provgen.toml", "lang = ['rust']")],
            json!(null),
        ),
    ] {
        let machine = Machine::new();
        for (file, text) in files {
            machine.0.write(file, text);
        }
        machine.run("add acme").exits(0);
        assert_eq!(machine.recorded("acme")["lang"], lang, "{files:?}");
    }

    let machine = Machine::new();
    machine.run("add acme").exits(0);
    machine.0.write(python.0, python.1);
    machine.run("add acme").exits(0);
    assert_eq!(machine.recorded("acme")["lang"], json!(null));
}

#[test]
fn a_terraform_address_with_no_prefix_is_pointed_to_it() {
    let machine = Machine::new();
    for source in ["north/mill", "registry.terraform.io/north/mill"] {
        let run = machine.run(&format!("add {source}"));
        run.fails_with(&format!("write `terraform:{source}`"));
    }
    for source in ["mill", "./mill", "https://example.com/mill"] {
        let run = machine.run(&format!("add {source}"));
        run.fails_with("check the name and the version");
    }
}
