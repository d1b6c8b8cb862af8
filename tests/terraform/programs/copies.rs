//! Runs on the large SDK of the schema in sharing.rs, generated with no setting.

use provgen_runtime::mock::Mocks;
use provgen_runtime::serde_json::json;
use pulumi_farm::types::{
    PenGate0Lock, PenGate77Args, PenGate77Lock, PenGate77LockArgs, PenHatchLock,
};
use pulumi_farm::{Pen, PenArgs};

fn _copies_are_one_type(lock: PenGate77Lock) -> PenGate0Lock {
    lock
}

trait _OtherDocsMakeAnotherType {}
impl _OtherDocsMakeAnotherType for PenGate0Lock {}
impl _OtherDocsMakeAnotherType for PenHatchLock {}

fn main() {
    let deployment = Mocks::new()
        .run(async |ctx| {
            let lock = PenGate77LockArgs::new().pin3(true);
            #[cfg(not(feature = "forgetful"))]
            let lock = lock.code("1234");
            let gate = PenGate77Args::new().lock(lock);
            Pen::new(&ctx, "pen", PenArgs::new().gate77(gate));
            Ok(())
        })
        .unwrap();
    let expected = json!({ "lock": { "code": "1234", "pin3": true } });
    assert_eq!(deployment.resource("pen").inputs["gate77"], expected);
}
