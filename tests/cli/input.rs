//! Files as people save them, and folders as people fill them.

use std::fs::File;

use serde_json::json;

use crate::project::{PROVGEN, Project, Run, acme, schema};

const YAML: &str = r##"# Keys are in another order, too.
version: 1.0.0
name: acme
resources:
  acme:index:Widget:
    requiredInputs: [size]
    properties: &properties
      size:
        type: integer
        description: |-
          Größe,
          in litres.
      shape: { $ref: "#/types/acme:index:WidgetShape" }
    inputProperties: *properties
types:
  acme:index:WidgetShape:
    type: object
    properties:
      sides: { type: integer }
"##;

#[test]
fn empty_text_counts_as_absent() {
    let project = Project::with_acme();
    project.run("gen schemas out --lang rust,python").exits(0);
    let mut schema = acme();
    for key in ["description", "homepage", "license", "repository"] {
        schema[key] = json!("");
    }
    project.write_json("schemas/acme.json", &schema);
    project
        .run("gen schemas out --lang rust,python --check")
        .exits(0);
}

#[test]
fn every_way_to_save_a_schema_gives_the_same_bytes() {
    let project = Project::new();
    let widget = schema("acme", &["index:Widget"]);
    let json = format!("{widget:#}");
    let mut newer = widget.clone();
    newer["somethingNew"] = json!({ "nested": [1, 2] });
    newer["resources"]["acme:index:Widget"]["hooks"] = json!(true);
    let mut nulls = widget.clone();
    nulls["keywords"] = json!(null);
    nulls["functions"] = json!(null);
    nulls["resources"]["acme:index:Widget"]["isComponent"] = json!(null);
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = windows(&json)
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let variants: [(&str, Vec<u8>); 9] = [
        ("windows.json", windows(&json).into()),
        ("powershell.json", utf16),
        ("SHOUT.JSON", widget.to_string().into()),
        ("mon schéma (1).json", json.clone().into()),
        ("plain.yaml", YAML.into()),
        ("windows.YML", windows(YAML).into()),
        ("flow.yaml", json.clone().into()),
        ("newer.json", newer.to_string().into()),
        ("nulls.json", nulls.to_string().into()),
    ];
    let generate = |schemas: &str, out: &str, stdin: &str| {
        let mut command = project.command(PROVGEN);
        command.args(["gen", schemas, out, "--lang", "rust,python"]);
        Run::of(command.stdin(File::open(project.path(stdin)).unwrap())).exits(0);
        project.tree(out)
    };
    project.write("clean.json", &json);
    let expected = generate("clean.json", "out", "clean.json");
    for (name, bytes) in variants {
        let (folder, file) = (format!("in {name}"), format!("in {name}/{name}"));
        project.write(&file, bytes);
        let from_folder = generate(&folder, &format!("sortie é {name}"), &file);
        assert!(from_folder == expected, "{name}");
        assert!(
            generate("-", &format!("piped {name}"), &file) == expected,
            "{name}"
        );
    }
}

#[test]
fn yaml_scalars_keep_their_spelling_where_text_is_meant() {
    let project = Project::new();
    let yaml = "name: acme\nversion: 1.10\nresources:\n  acme:index:Light:\n    \
                inputProperties: { on: { type: string, default: no }, 404: { type: string } }\n    \
                requiredInputs: [on, 404]\n";
    project.write("acme.yaml", yaml);
    project.run("gen acme.yaml out").exits(0);
    assert!(
        project
            .read("out/rust/acme/Cargo.toml")
            .contains("\"1.10.0\"")
    );
}

#[test]
fn a_folder_without_a_schema_says_so() {
    let project = Project::new();
    project.write("schemas/README.md", "Schemas go here.");
    project.write("schemas/._acme.json", [0xff, 0]);
    project.write_json("schemas/nested/acme.json", &acme());
    project
        .run("gen schemas out")
        .fails_with("the folder holds no schema");
    project.run("gen schema out").fails_with("cannot read it");
    assert!(!project.path("out").exists());
}

#[test]
fn strays_are_skipped_in_a_folder_and_refused_by_name() {
    let project = Project::with_acme();
    let npm = json!({ "name": "infra", "types": "index.d.ts", "dependencies": { "a": "^1" } });
    project.write_json("schemas/package.json", &npm);
    project.write_json("schemas/list.json", &json!(["acme"]));
    project
        .run("gen schemas out")
        .says("warning: not a provider schema: it is an npm manifest")
        .says("list.json")
        .says("Generated 1 SDK:")
        .exits(0);
    project
        .run("gen schemas/package.json out")
        .fails_with("error: not a provider schema");
}

#[test]
fn packages_that_would_share_a_folder_are_refused() {
    let mut later = acme();
    later["version"] = json!("2.0.0");
    let rivals = [
        (
            later,
            "two versions of the package `acme` are given, this one (2.0.0)",
        ),
        (schema("Acme", &["index:Widget"]), "differ only in case"),
        (
            schema("Provgen-Runtime", &["index:Widget"]),
            "taken by the runtime",
        ),
    ];
    for (rival, message) in rivals {
        let project = Project::with_acme();
        project.write_json("schemas/rival.json", &rival);
        project.run("gen schemas out").fails_with(message);
    }
    Project::with_acme()
        .run("gen schemas out --runtime out/rust/acme")
        .fails_with("would land on the runtime's folder");
}

#[test]
fn terraforms_keys_mark_a_file_only_at_its_root() {
    let project = Project::new();
    let mut schema = acme();
    for key in ["provider_schemas", "format_version"] {
        schema["config"]["variables"][key] = json!({ "type": "string" });
    }
    project.write_json("acme.json", &schema);
    let listed = project.run("list acme.json Widget").exits(0);
    assert_eq!(listed, "acme:index:Widget\n");
}

#[test]
fn what_is_not_json_or_yaml_text_is_refused_at_its_line() {
    let project = Project::new();
    let files: [(&str, &[u8], &str, &str); 5] = [
        (
            "a.json",
            b"{\n\"name\": \"caf\xe9\"}",
            "not UTF-8",
            "a.json:2",
        ),
        (
            "b.json",
            b"{\n\"name\": \"acme\",\n}",
            "trailing comma",
            "b.json:3",
        ),
        ("c.json", b"{\"name\":\n\"ac", "EOF", "c.json:2"),
        (
            "d.yaml",
            b"name: acme\nname: acme\n",
            "invalid YAML",
            "d.yaml:2",
        ),
        ("e.json", b" \n", "the file is empty", "e.json"),
    ];
    for (name, bytes, cause, place) in files {
        project.write(name, bytes);
        project
            .run(&format!("validate {name}"))
            .says(place)
            .fails_with(cause);
    }
}
