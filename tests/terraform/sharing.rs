//! `--share-types`.

use provgen::Generator;
use serde_json::json;

use crate::farm;
use crate::program::Program;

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
