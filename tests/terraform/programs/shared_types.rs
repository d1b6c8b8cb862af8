//! Runs on the SDK of the schema in sharing.rs, generated with shared types.

use provgen_runtime::mock::Mocks;
use provgen_runtime::serde_json::json;
use pulumi_farm::types::{
    PenDoor, PenDoorLock, PenSideGate, PenSideGateArgs, PenSideGateLock, PenSideGateLockArgs,
};
use pulumi_farm::{Pen, PenArgs};

/// Compiles only if each pair is one type.
fn _one_definition(gate: PenSideGate, lock: PenSideGateLock) -> (PenDoor, PenDoorLock) {
    (gate, lock)
}

/// The bare alias means complete arguments, as the struct's name would.
fn gate(width: f64) -> PenSideGateArgs {
    let lock = PenSideGateLockArgs::new().code("1234");
    let gate = PenSideGateArgs::new().lock(lock).width(width);
    #[cfg(not(feature = "forgetful"))]
    let gate = gate.colour("red");
    gate
}

fn main() {
    let reply = |_: &_| Ok(json!({ "door": { "colour": "blue", "width": 3 } }));
    let deployment = Mocks::new()
        .on_resource("farm:index/pen:Pen", reply)
        .run(async |ctx| {
            let pen = Pen::new(&ctx, "pen", PenArgs::new().side_gate(gate(2.0)));
            ctx.export("colour", pen.door().map(|door| door.colour));
            Ok(())
        })
        .unwrap();
    let sent = &deployment.resource("pen").inputs["sideGate"];
    assert!(sent["lock"]["code"].has_secret());
    let expected = json!({ "colour": "red", "width": 2, "lock": { "code": "1234" } });
    assert_eq!(sent.reveal(), expected);
    assert_eq!(deployment.outputs["colour"].as_str(), Some("blue"));
}
