//! A `{{% ref %}}` in a description becomes the name that its target really has.

use std::fs;

use provgen::{Generator, Language, Source};
use serde_json::json;

/// Each target, and its name in Rust and in Python.
const REFERENCES: &[(&str, [&str; 2])] = &[
    ("#/provider", ["Provider", "Provider"]),
    ("#/resources/acme:index:Box", ["Box", "Box"]),
    ("#/resources/acme:index:box", ["Box2", "Box_"]),
    (
        "#/resources/acme:index:Box/inputProperties/new",
        ["new_", "new"],
    ),
    ("#/resources/acme:index:Box/properties/new", ["new_", "new"]),
    (
        "#/resources/acme:index:Box/properties/into",
        ["into", "into"],
    ),
    (
        "#/resources/acme:index:Box/inputProperties/into",
        ["into_", "into"],
    ),
    ("#/functions/acme:index:Box%2Fclone", ["clone_", "clone"]),
    ("#/functions/acme:index:getBox", ["get_box", "get_box"]),
    (
        "#/functions/acme:index:getBox/inputs/properties/opts",
        ["opts", "opts_"],
    ),
    ("#/types/acme:index:Lid", ["Lid", "LidArgs"]),
    (
        "#/types/acme:index:Lid/properties/maxAge",
        ["max_age", "max_age_"],
    ),
    // What the package does not have keeps the schema's spelling.
    ("#/functions/acme:index:getGone", ["getGone", "getGone"]),
    (
        "#/types/acme:index:Lid/properties/minAge",
        ["minAge", "minAge"],
    ),
];

#[test]
fn references_have_their_targets_names() {
    let text = json!({ "type": "string" });
    let lid = json!({ "$ref": "#/types/acme:index:Lid" });
    let receiver = json!({ "$ref": "#/resources/acme:index:Box" });
    let references = REFERENCES
        .iter()
        .map(|(target, _)| format!("{{{{% ref {target} %}}}}"));
    let schema = json!({
        "name": "acme",
        "description": Vec::from_iter(references).join(" "),
        "resources": {
            "acme:index:Box": {
                "inputProperties": { "new": text, "into": lid },
                "properties": { "new": text, "into": text },
                "methods": { "clone": "acme:index:Box/clone" },
            },
            "acme:index:box": {},
        },
        "functions": {
            "acme:index:Box/clone": { "inputs": { "properties": { "__self__": receiver } } },
            "acme:index:getBox": { "inputs": { "properties": { "opts": text } } },
        },
        "types": {
            "acme:index:Lid": { "type": "object", "properties": { "maxAge": text, "max_age": text } },
        },
    });
    let (out, languages) = (
        tempfile::tempdir().unwrap(),
        [Language::Rust, Language::Python],
    );
    Generator::new()
        .schemas(Source::text("acme.json", schema.to_string()))
        .languages(languages)
        .generate(out.path())
        .unwrap();
    for (column, language) in languages.into_iter().enumerate() {
        let readme =
            fs::read_to_string(out.path().join(format!("{language}/acme/README.md"))).unwrap();
        let line = readme.lines().find(|line| line.starts_with("Provider "));
        let names = Vec::from_iter(REFERENCES.iter().map(|(_, names)| names[column]));
        assert_eq!(line, Some(names.join(" ").as_str()), "{language}");
    }
}
