//! Every fault in one run, each with its place.

use serde_json::json;

use crate::project::{Project, acme};

const JSON: &str = r##"{
  "name": "acme",
  "version": "one",
  "meta": { "moduleFormat": "(" },
  "resources": {
    "acme:net/edge:Edge": {
      "isComponent": "yes",
      "inputProperties": {
        "size": { "type": "interger" },
        "tags": ["string"],
        "gate": { "$ref": "#/types/acme:net:Gait" }
      },
      "requiredInputs": [
        "size",
        "tagz"
      ],
      "requried": []
    }
  },
  "types": { "acme:net:Gate": { "type": "object" } }
}"##;

const YAML: &str = "name: other
functions:
  other:index:getThing:
    inputs:
      properties:
        a:
          type: array
        b:
          type: string
          secret: maybe
    multiArgumentInputs:
      - a
      - b
      - a
  another:index:getThing: {}
";

#[test]
fn all_faults_of_all_files_are_reported_with_line_path_and_suggestion() {
    let project = Project::new();
    project.write("schemas/a.json", JSON);
    project.write("schemas/b.yaml", YAML);
    project.write("schemas/c.json", "{");
    let (validated, generated) = (
        project.run("validate schemas"),
        project.run("gen schemas out"),
    );
    assert_eq!((validated.code, generated.code), (Some(2), Some(2)));
    assert_eq!(validated.stderr, generated.stderr);
    assert!(!project.path("out").exists());
    insta::assert_snapshot!(validated.stderr.replace("schemas\\", "schemas/"));
}

#[test]
fn a_schema_cannot_write_to_the_terminal() {
    let project = Project::new();
    let mut schema = acme();
    schema["resources"]["acme:index:\u{1b}[2J\n::error::x"] = json!({});
    project.write_json("acme.json", &schema);
    let run = project.run("validate acme.json");
    assert!(!run.stderr.contains('\u{1b}') && !run.stderr.contains("\n::"));
    run.fails_with(r"\u{1b}[2J\n::error::x");
}

#[test]
fn control_characters_in_the_source_are_shown_escaped() {
    let project = Project::new();
    project.write("acme.json", "{\"name\": \"a\u{9b}2J\u{202e}\u{1b}[2J\"}");
    let run = project.run("validate acme.json");
    assert!(!run.stderr.contains(['\u{1b}', '\u{9b}', '\u{202e}']));
    run.says(r"a\u{9b}2J").fails_with(r"\u{1b}[2J");
}

#[test]
fn a_fault_in_a_very_long_line_shows_only_its_surroundings() {
    let project = Project::new();
    let prose = "é".repeat(1 << 20);
    let before = format!(r#"{{"name":"acme","description":"{prose}","#);
    let after = format!(r#","license":"{prose}"}}"#);
    let column = before.chars().count() + 1;
    for (entry, column) in [
        (r#""version":"one""#, column),
        (r#""version":?"#, column + 10),
    ] {
        project.write("acme.json", format!("{before}{entry}{after}"));
        let run = project.run("validate acme.json");
        assert!(run.stderr.len() < 600, "{} bytes", run.stderr.len());
        run.says(&format!("acme.json:1:{column}"))
            .fails_with(&format!("éé\",{entry},\"license"));
    }
}

#[test]
fn a_place_is_the_same_however_the_file_was_saved() {
    let project = Project::new();
    let report = |text: String| {
        project.write("b.yaml", text);
        project.run("validate b.yaml").says("b.yaml:11:11").stderr
    };
    let text = format!("# Größe\n{YAML}");
    let clean = report(text.clone());
    assert_eq!(
        report(format!("\u{feff}{}", text.replace('\n', "\r\n"))),
        clean
    );
    assert_eq!(report(text.replace('\n', "\r")), clean);
}

#[test]
fn a_missing_name_is_one_fault() {
    let project = Project::new();
    let mut schema = acme();
    schema["name"] = json!(null);
    project.write_json("acme.json", &schema);
    let run = project.run("validate acme.json");
    assert_eq!(run.stderr.matches("error:").count(), 1, "{}", run.stderr);
    run.fails_with("the package has no `name`");
}

#[test]
fn warnings_do_not_fail_a_run() {
    let project = Project::new();
    let mut schema = acme();
    schema["resources"]["acme:index:Widget"]["properties"]["key"] =
        json!({ "$ref": "/vault/v2.0.0/schema.json#/types/vault:index:Key" });
    project.write_json("acme.json", &schema);
    project
        .run("validate acme.json")
        .says("references into package `vault` 2.0.0 are left untyped")
        .says("Valid, with 1 warning")
        .exits(0);
}

#[test]
fn two_tokens_with_one_name_are_both_named_in_a_warning() {
    let project = Project::new();
    let schema = json!({
        "name": "acme",
        "meta": { "moduleFormat": "(.*)(?:/[^/]*)" },
        "resources": { "acme:s/a:Bin": {}, "acme:s/b:BIN": {}, "acme:t/a:Bin": {} },
        "functions": { "acme:s/a:getBin": {}, "acme:s/b:getBin": {} },
        "types": {
            "acme:s/a:Bin": { "type": "object" },
            "acme:s/b:Bin": { "type": "string", "enum": [{ "value": "a" }] },
        },
    });
    project.write_json("acme.json", &schema);
    project
        .run("validate acme.json")
        .says("`acme:s/a:Bin` and `acme:s/b:BIN`")
        .says("`acme:s/a:getBin` and `acme:s/b:getBin`")
        .says("`acme:s/a:Bin` and `acme:s/b:Bin`")
        .says("Valid, with 3 warnings")
        .exits(0);
    project.run("gen acme.json out").says("one name").exits(0);
}

#[test]
fn bad_arguments_exit_with_2() {
    let project = Project::with_acme();
    project
        .run("gen schemas out --lang cobol")
        .fails_with("cobol");
    project.run("gen schemas").fails_with("no output folder");
    project.run("validate").fails_with("no schemas are given");
    project
        .run("gen schemas out --package-version latest")
        .fails_with("is not a version");
    project
        .run("gen schemas out --package acne")
        .fails_with("did you mean `acme`?");
    project
        .run("gen schemas schemas/acme.json")
        .fails_with("not a folder");
}
