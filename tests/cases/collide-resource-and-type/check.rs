use crate::support::*;
use collide_resource_and_type::*;

#[test]
fn the_resource_and_the_type_are_separate() {
    let stack = deploy(async |ctx| {
        Widget::new(ctx, "widget", WidgetArgs::new().label("l"));
        let args = CrateArgs::new().content(types::WidgetArgs::new().shade("red"));
        let content: types::Widget = some(Crate::new(ctx, "crate", args).content()).await;
        assert_eq!(content.shade.unwrap(), "red");
    });
    assert_eq!(stack.resource("widget").inputs, json!({"label": "l"}));
    assert_eq!(
        stack.resource("crate").inputs,
        json!({"content": {"shade": "red"}})
    );
}
