use crate::support::*;
use prop_digit_first::*;

#[test]
fn each_is_set_and_read_under_its_wire_name() {
    let args = WidgetArgs::new()
        ._2fa_code("a")
        ._404("b")
        .inner(types::InnerArgs::new()._5g_band(78));
    let stack = deploy(async |ctx| {
        let widget = Widget::new(ctx, "w", args);
        assert_eq!(some(widget._2fa_code()).await, "a");
        assert_eq!(some(widget._404()).await, "b");
        assert_eq!(some(widget.inner()).await._5g_band, Some(78));
    });
    assert_eq!(
        stack.resource("w").inputs,
        json!({"2faCode": "a", "404": "b", "inner": {"5gBand": 78}})
    );
}
