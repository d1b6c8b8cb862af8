use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_myborrow::{Widget, WidgetArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let widget = Widget::new(&ctx, "widget", WidgetArgs::new());
        ctx.export("metadataName", widget.metadata().map(|it| it.name));
        Ok(())
    })
}
