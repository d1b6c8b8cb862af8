use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_pick_call::{Picker, PickerArgs, PickerGetBothArgs};
use pulumi_simple_invoke::{StringResource, StringResourceArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let c = Picker::new(&ctx, "c", PickerArgs::new().value("c"));
        let pa = StringResource::new(&ctx, "pa", StringResourceArgs::new().text("pa"));
        let pb = StringResource::new(&ctx, "pb", StringResourceArgs::new().text("pb"));
        let both = c.get_both(PickerGetBothArgs::new().a(pa.text()).b(pb.text()));
        let args = StringResourceArgs::new().text(both.field(|both| &both.wrapper.a));
        StringResource::new(&ctx, "g", args);
        Ok(())
    })
}
