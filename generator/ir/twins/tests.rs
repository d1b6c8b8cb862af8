use serde_json::{Value, json};

use super::*;
use crate::bind::{Schema, bind};

fn link(name: &str) -> Value {
    json!({ "$ref": format!("#/types/p:index:{name}") })
}

/// Binds object types given as names and properties, and a resource that sends `In` and reads `Out`.
fn package(types: impl IntoIterator<Item = (impl AsRef<str>, Value)>) -> Ir {
    let object = |(name, properties): (_, Value)| {
        let token = match AsRef::<str>::as_ref(&name) {
            name if name.contains(':') => format!("p:{name}"),
            name => format!("p:index:{name}"),
        };
        (token, json!({ "type": "object", "properties": properties }))
    };
    let types: serde_json::Map<_, _> = types.into_iter().map(object).collect();
    let mut schema = json!({ "name": "p" });
    if types.contains_key("p:index:In") {
        schema["resources"] = json!({ "p:index:R": {
            "inputProperties": { "value": link("In") },
            "properties": { "value": link("Out") },
        }});
    }
    schema["types"] = types.into();
    let spec = serde_json::from_value(schema).unwrap();
    let (ir, diagnostics) = bind(vec![Schema {
        file: "p.json".into(),
        spec,
    }]);
    assert_eq!(diagnostics, []);
    ir
}

fn twins(ir: &Ir, sharing: Sharing, kept: impl Fn(Item) -> bool) -> Twins {
    Twins::new(ir, &ir.packages.map(|_| sharing), kept)
}

/// `Alias=Definition` for each type that shares another's definition.
fn aliases(ir: &Ir, kept: impl Fn(&str) -> bool) -> Vec<String> {
    aliases_by(ir, Sharing::Shapes, kept)
}

fn aliases_by(ir: &Ir, sharing: Sharing, kept: impl Fn(&str) -> bool) -> Vec<String> {
    let twins = twins(ir, sharing, |item| kept(&ir.decl(item).name));
    ir.objects
        .ids()
        .filter(|id| twins.canonical(*id) != *id)
        .map(|id| format!("{}={}", ir[id].decl.name, ir[twins.canonical(id)].decl.name))
        .collect()
}

#[test]
fn twins_hold_twins_and_the_shortest_kept_name_defines_them() {
    let ir = package([
        (
            "ALeaf",
            json!({ "n": { "type": "number", "description": "One." } }),
        ),
        (
            "AList",
            json!({ "all": { "type": "array", "items": link("ALeaf") } }),
        ),
        ("BLeaf", json!({ "n": { "type": "number" } })),
        (
            "BList",
            json!({ "all": { "type": "array", "items": link("BLeaf") } }),
        ),
        (
            "Leaf",
            json!({ "n": { "type": "number", "description": "Other." } }),
        ),
    ]);
    assert_eq!(
        aliases(&ir, |_| true),
        ["ALeaf=Leaf", "BLeaf=Leaf", "BList=AList"]
    );
    assert_eq!(
        aliases(&ir, |name| name != "Leaf"),
        ["BLeaf=ALeaf", "BList=AList"]
    );
}

#[test]
fn any_difference_in_behaviour_parts_two_types() {
    let ir = package([
        ("Base", json!({ "a": { "type": "string" } })),
        ("other:Base", json!({ "a": { "type": "string" } })),
        ("Name", json!({ "b": { "type": "string" } })),
        ("Type", json!({ "a": { "type": "number" } })),
        ("Plain", json!({ "a": { "type": "string", "plain": true } })),
        (
            "Secret",
            json!({ "a": { "type": "string", "secret": true } }),
        ),
        ("Const", json!({ "a": { "type": "string", "const": "x" } })),
        (
            "Default",
            json!({ "a": { "type": "string", "default": "x" } }),
        ),
        (
            "DefaultY",
            json!({ "a": { "type": "string", "default": "y" } }),
        ),
        (
            "Env",
            json!({ "a": { "type": "string", "defaultInfo": { "environment": ["A"] } } }),
        ),
        (
            "Old",
            json!({ "a": { "type": "string", "deprecationMessage": "Gone." } }),
        ),
        ("HoldsBase", json!({ "a": link("Base") })),
        ("HoldsSecret", json!({ "a": link("Secret") })),
    ]);
    assert_eq!(aliases(&ir, |_| true), [""; 0]);
}

#[test]
fn cycles_are_twins_only_if_alike_all_the_way_round() {
    let text = json!({ "type": "string" });
    let ir = package([
        ("A1", json!({ "next": link("A2") })),
        ("A2", json!({ "back": link("A1"), "value": text })),
        ("B1", json!({ "next": link("B2") })),
        ("B2", json!({ "back": link("B1"), "value": text })),
        ("C1", json!({ "next": link("C2") })),
        (
            "C2",
            json!({ "back": link("C1"), "value": { "type": "number" } }),
        ),
    ]);
    assert_eq!(aliases(&ir, |_| true), ["B1=A1", "B2=A2"]);
}

#[test]
fn unions_keep_their_owners_and_members_apart() {
    let either = json!({ "pet": { "oneOf": [link("Cat"), link("Dog")] } });
    let ir = package([
        ("Cat", json!({})),
        ("Dog", json!({})),
        ("Home", either.clone()),
        ("Shop", either),
    ]);
    assert_eq!(aliases(&ir, |_| true), [""; 0]);
}

#[test]
fn a_definition_serves_the_directions_of_all_its_twins() {
    let ir = package([("In", json!({})), ("Out", json!({}))]);
    let twins = twins(&ir, Sharing::Shapes, |_| true);
    for (id, object) in ir.objects.iter() {
        assert_ne!(object.usage.input, object.usage.output);
        assert!(twins.usage(id).input && twins.usage(id).output);
    }
}

#[test]
fn a_definition_demands_only_what_all_its_twins_demand() {
    let text = json!({ "type": "string" });
    let properties = json!({ "a": text, "b": text, "c": text });
    let mut ir = package(["A", "B", "C"].map(|name| (name, properties.clone())));
    for (object, omittable) in ir.objects.values_mut().zip(["", "a", "b"]) {
        for property in &mut object.properties {
            property.required = true;
            property.omittable = property.name == omittable;
        }
    }
    assert_eq!(aliases(&ir, |_| true), ["B=A", "C=A"]);
    for left_out in ["", "A", "B"] {
        let is_kept = |item| ir.decl(item).name != left_out;
        let twins = twins(&ir, Sharing::Shapes, is_kept);
        for id in ir.objects.ids().filter(|id| is_kept(Item::Object(*id))) {
            let demanded = twins.properties(&ir, id).iter();
            let demanded = Vec::from_iter(demanded.map(Property::must_be_given));
            assert_eq!(demanded, [false, false, true], "without {left_out:?}");
        }
    }
}

#[test]
fn copies_agree_in_their_docs_and_their_demands_at_every_depth() {
    let edits: [fn(&mut Object); 4] = [
        |leaf| leaf.decl.description = Some("Other.".to_owned()),
        |leaf| leaf.properties[0].description = Some("Other.".to_owned()),
        |leaf| leaf.properties[0].will_replace_on_changes = true,
        |leaf| leaf.properties[0].omittable = true,
    ];
    let leaf = json!({ "n": { "type": "number", "description": "One." } });
    for edit in edits {
        let mut ir = package([
            ("m:A", json!({ "leaf": link("PenA") })),
            ("m:B", json!({ "leaf": link("PenB") })),
            ("PenA", leaf.clone()),
            ("PenB", leaf.clone()),
        ]);
        let is_leaf = |object: &&mut Object| object.decl.module.is_empty();
        for leaf in ir.objects.values_mut().filter(is_leaf) {
            leaf.properties[0].required = true;
        }
        assert_eq!(aliases_by(&ir, Sharing::Copies, |_| true).len(), 2);
        edit(ir.objects.values_mut().find(is_leaf).unwrap());
        assert_eq!(aliases_by(&ir, Sharing::Copies, |_| true), [""; 0]);
        assert_eq!(aliases_by(&ir, Sharing::Shapes, |_| true).len(), 2);
    }
}

#[test]
fn copies_in_the_root_module_start_with_the_same_word() {
    let names = ["BarnDoor", "GetPenDoor", "PenDoor", "m:Barn", "m:Pen"];
    let ir = package(names.map(|name| (name, json!({}))));
    assert_eq!(
        aliases_by(&ir, Sharing::Copies, |_| true),
        ["GetPenDoor=PenDoor", "Barn=Pen"]
    );
}

#[test]
fn a_shared_property_has_no_prose_that_is_only_one_twins() {
    let text = |description| json!({ "type": "string", "description": description });
    let replacing = json!({ "type": "string", "willReplaceOnChanges": true });
    let ir = package([
        (
            "A",
            json!({ "a": text("Same."), "b": text("One."), "c": replacing }),
        ),
        (
            "B",
            json!({ "a": text("Same."), "b": text("Other."), "c": { "type": "string" } }),
        ),
    ]);
    let twins = twins(&ir, Sharing::Shapes, |_| true);
    let shared = twins.properties(&ir, ir.objects.ids().last().unwrap());
    let descriptions = shared.iter().map(|it| it.description.as_deref().unwrap());
    assert_eq!(Vec::from_iter(descriptions), ["Same.", VARIES, VARIES]);
    assert!(!shared[2].will_replace_on_changes);
}

#[test]
fn long_chains_need_no_stack() {
    const LENGTH: usize = 20_000;
    let chain = |prefix: &'static str| {
        (0..LENGTH).map(move |n| match n {
            0 => (format!("{prefix}0"), json!({})),
            _ => (
                format!("{prefix}{n}"),
                json!({ "next": link(&format!("{prefix}{}", n - 1)) }),
            ),
        })
    };
    let ir = package(chain("A").chain(chain("B")));
    assert_eq!(aliases(&ir, |_| true).len(), LENGTH);
}
