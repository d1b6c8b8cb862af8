//! Types that share a definition.

use provgen::{Generator, Source};
use serde_json::{Map, Value, json};

use crate::program::Program;
use crate::{farm, from_text, schema};

/// A pen whose `door`, which has the definition, is only read, while its twin is also sent.
fn pen() -> Generator {
    let lock = json!({ "code": { "type": "string", "optional": true, "sensitive": true } });
    let opening = json!({ "nesting_mode": "single", "attributes": {
        "colour": { "type": "string", "required": true },
        "width": { "type": "number", "required": true },
        "lock": { "optional": true, "nested_type": { "nesting_mode": "single", "attributes": lock } },
    }});
    let pen = json!({ "block": { "attributes": {
        "door": { "computed": true, "nested_type": opening },
        "side_gate": { "optional": true, "nested_type": opening },
    }}});
    farm(json!({ "farm_pen": pen }))
}

#[test]
fn aliases_build_send_and_read_as_their_own_types_would() {
    let source = include_str!("programs/shared_types.rs");
    let program = Program::new("shared-types", pen().share_types(true), source);
    program.run();
    let (built, messages) = program.cargo("build --features forgetful");
    assert!(!built && messages.contains("colour"), "{messages}");
}

/// A pen with so many copies of one gate that its SDK is large. Its `hatch` has a gate's shape, but
/// a description of its own.
fn large_pen() -> Generator {
    let single = |block: Value| json!({ "nesting_mode": "single", "block": block });
    let lock = |description: &str| {
        let pins = (0..100).map(|n| {
            (
                format!("pin{n}"),
                json!({ "type": "bool", "optional": true }),
            )
        });
        let mut attributes = Map::from_iter(pins);
        let code = json!({ "type": "string", "required": true, "description": description });
        attributes.insert("code".into(), code);
        single(json!({ "block_types": { "lock": single(json!({ "attributes": attributes })) } }))
    };
    let mut blocks = Map::from_iter((0..200).map(|n| (format!("gate{n}"), lock("Opens a gate."))));
    blocks.insert("hatch".into(), lock("Opens the hatch."));
    farm(json!({ "farm_pen": { "block": { "block_types": blocks } } }))
}

#[test]
fn a_large_sdk_defines_exact_copies_once_with_no_flag() {
    let source = include_str!("programs/copies.rs");
    let program = Program::new("copies", large_pen(), source);
    program.run();
    let (built, messages) = program.cargo("build --features forgetful");
    assert!(!built, "{messages}");
    assert!(
        messages.contains("missing required property `code`"),
        "{messages}"
    );
}

#[test]
fn a_small_sdk_or_the_setting_keeps_copies_apart() {
    for generator in [pen(), large_pen().share_types(false)] {
        let out = tempfile::tempdir().unwrap();
        generator.generate(&out).unwrap();
        let files = walkdir::WalkDir::new(out.path().join("rust/farm"));
        let texts = files
            .into_iter()
            .flat_map(|file| std::fs::read_to_string(file.unwrap().path()));
        let text = String::from_iter(texts);
        assert!(text.contains("pub struct Pen") && !text.contains("pub type Pen"));
    }
}

#[test]
fn a_union_of_a_later_package_takes_an_alias() {
    let source = "fn main() {
        let lock = pulumi_farm::types::PenGate77LockArgs::new().code(\"1\");
        let _ = more::VisitArgs::new().key(lock);
    }";
    let program = Program::new("later-union", large_pen(), source);
    let lock = "/farm/v1.0.0/schema.json#/types/farm:index%2FPenGate77Lock:PenGate77Lock";
    let key = json!({ "oneOf": [{ "type": "string" }, { "$ref": lock }] });
    let visit = json!({ "inputProperties": { "key": key } });
    let vet = json!({ "name": "vet", "resources": { "vet:index:Visit": visit } });
    let farm = Source::text("farm.json", schema(&large_pen()).to_string());
    program.add("vet", from_text(vet.to_string()).dependency(farm));
    program.run();
}
