use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_objectref::referenced_first::types::{AlphaRefArgs, AlphaSettingsArgs};
use pulumi_objectref::referenced_first::{Alpha, AlphaArgs, Beta, BetaArgs};
use pulumi_objectref::referencing_first::types::{WidgetRefArgs, WidgetSettingsArgs};
use pulumi_objectref::referencing_first::{Gadget, GadgetArgs, Widget, WidgetArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = WidgetArgs::new().settings(WidgetSettingsArgs::new().name("widget"));
        let widget = Widget::new(&ctx, "widget", args);
        let args = GadgetArgs::new().widget_ref(WidgetRefArgs::new().widget(widget));
        Gadget::new(&ctx, "gadget", args);
        let args = AlphaArgs::new().settings(AlphaSettingsArgs::new().name("alpha"));
        let alpha = Alpha::new(&ctx, "alpha", args);
        let args = BetaArgs::new().alpha_ref(AlphaRefArgs::new().alpha(alpha));
        Beta::new(&ctx, "beta", args);
        Ok(())
    })
}
