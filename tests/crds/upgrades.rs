//! What `diff` says of an operator's next release.

use provgen::Generator;
use serde_json::{Value, json};

use crate::{barn, object, source};

/// The breaking changes, each as its rule and its place.
fn breaks(generator: Generator, old: Value, new: Value) -> Vec<String> {
    let diff = generator.diff(source(&[old]), source(&[new])).unwrap();
    let text = diff.to_text();
    let section = text.split("\n\n").find(|part| part.starts_with("Breaking"));
    let entries = section.into_iter().flat_map(str::lines);
    let entry = |line: &str| {
        let (place, rest) = line
            .strip_prefix("- kubernetes:farm.example/")?
            .split_once(": ")?;
        Some(format!("{} {place}", rest.rsplit(' ').next()?))
    };
    entries.filter_map(entry).collect()
}

fn crop(values: &[&str]) -> Value {
    json!({ "type": "string", "enum": values })
}

#[test]
fn a_program_hears_only_of_the_breaks_that_touch_it() {
    let old = barn(json!({ "crop": crop(&["hay", "oats"]), "doors": { "type": "integer" } }));
    let new = barn(json!({ "crop": crop(&["hay"]) }));
    insta::assert_debug_snapshot!(breaks(Generator::new(), old.clone(), new.clone()), @r#"
    [
        "[property-removed] v1:BarnSpec.doors",
        "[enum-value-removed] v1:BarnSpecCrop.oats",
        "[property-removed] v1:BarnSpecPatch.doors",
    ]
    "#);

    let folder = tempfile::tempdir().unwrap();
    for (file, text) in [
        (
            "main.rs",
            "use pulumi_crds::farm::v1::{types::*, *};
            fn build(ctx: &Context) {
                Barn::new(ctx, \"b\", BarnArgs::new().spec(BarnSpecArgs::new().doors(2)));
            }",
        ),
        (
            "main.py",
            "import pulumi_crds as crds\ncrds.farm.v1.Barn('b', spec={'doors': 2})\n",
        ),
    ] {
        let path = folder.path().join(file);
        std::fs::write(&path, text).unwrap();
        let found = breaks(Generator::new().used_by(path), old.clone(), new.clone());
        assert_eq!(found, ["[property-removed] v1:BarnSpec.doors"], "{file}");
    }
}

#[test]
fn enums_that_are_no_longer_one_type_break_rust() {
    let with = |second: &[&str]| barn(json!({ "a": crop(&["hay"]), "b": crop(second) }));
    let found = breaks(Generator::new(), with(&["hay"]), with(&["hay", "oats"]));
    assert_eq!(found, ["[shared-type-split] v1:BarnSpecB"]);
}

#[test]
fn a_new_twin_that_takes_over_a_definition_breaks_nothing() {
    let port = json!({ "x-kubernetes-int-or-string": true });
    let door = object(json!({ "port": port, "crop": crop(&["hay"]) }));
    let (old, new) = (
        json!({ "frontDoor": door }),
        json!({ "frontDoor": door, "gate": door }),
    );
    assert_eq!(breaks(Generator::new(), barn(old), barn(new)), [""; 0]);
}
