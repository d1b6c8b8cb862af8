use crate::support::*;
use default_falsy_values_kept::*;

#[test]
fn defaults_are_sent() {
    let inputs = sent(|ctx| Widget::new(ctx, "w", WidgetArgs::new()));
    assert_eq!(
        inputs,
        json!({"enabled": true, "retries": 3, "prefix": "w-"})
    );
}

#[test]
fn false_zero_and_empty_beat_them() {
    let args = WidgetArgs::new()
        .enabled(false)
        .retries(0)
        .prefix("")
        .inner(types::InnerArgs::new().enabled(false));
    let expected =
        json!({"enabled": false, "retries": 0, "prefix": "", "inner": {"enabled": false}});
    assert_eq!(sent(|ctx| Widget::new(ctx, "w", args)), expected);
}
