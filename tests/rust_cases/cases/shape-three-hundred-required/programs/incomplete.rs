use shape_three_hundred_required::{Widget, WidgetArgs, provgen_runtime::Context};

pub fn create(ctx: &Context) -> Widget {
    Widget::new(ctx, "w", WidgetArgs::new().p0(1))
}
