//! Runs on the SDK of the last schema in blocks.rs.

use provgen_runtime::mock::Mocks;
use provgen_runtime::serde_json::json;
use pulumi_farm::types::*;
use pulumi_farm::{Pen, PenArgs, PenDoorArgs as DoorArgs};

fn main() {
    let key = PenDoorLockKeyArgs::new().code("1234");
    let _ = DoorArgs::new().lock(PenDoorLockArgs::new().key(key));

    let key = PenDoorLockKeyV2Args::new().teeth("five");
    let args = PenArgs::new()
        .door(PenDoorArgs::new().lock(PenDoorLockV2Args::new().key(key)))
        .gate(PenGateV3Args::new().hour("9"))
        .gate_v2(PenGateV2Args::new().colour("red"))
        .gates([PenGateArgs::new().hour("10").weekday("Monday")]);
    let deployment = Mocks::new()
        .run(async |ctx| {
            let pen = Pen::new(&ctx, "pen", args);
            ctx.export("hour", pen.gate().map(|gate| gate.unwrap().hour));
            Ok(())
        })
        .unwrap();
    let expected = json!({
        "door": { "lock": { "key": { "teeth": "five" } } },
        "gate": { "hour": "9" },
        "GateV2": { "colour": "red" },
        "gates": [{ "hour": "10", "weekday": "Monday" }],
    });
    assert_eq!(deployment.resource("pen").inputs.reveal(), expected);
    assert_eq!(deployment.outputs["hour"].as_str(), Some("9"));
}
