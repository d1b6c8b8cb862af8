use crate::support::*;
use enum_name_differs_from_value::{types::Size, *};

#[test]
fn a_member_sends_its_value() {
    let args = WidgetArgs::new().size(Size::Small).loose(Size::Small);
    assert_eq!(
        sent(|ctx| Widget::new(ctx, "w", args)),
        json!({"size": "x1.s", "loose": "x1.s"})
    );
}

#[test]
fn the_union_takes_any_string() {
    let stack = deploy(async |ctx| {
        let widget = Widget::new(ctx, "w", WidgetArgs::new().loose("x9.huge"));
        assert_eq!(some(widget.loose()).await.value(), "x9.huge");
    });
    assert_eq!(stack.resource("w").inputs, json!({"loose": "x9.huge"}));
}
