use crate::support::*;
use shape_very_deep::*;

#[test]
fn a_value_makes_a_round_trip() {
    let root = (0..149)
        .rev()
        .fold(json!({"leaf": "deep"}), |inner, level| match level % 4 {
            1 => json!({"next": [inner]}),
            2 => json!({"next": {"key": inner}}),
            _ => json!({"next": inner}),
        });
    let args = WidgetArgs::try_from(json!({"root": root})).unwrap();
    let stack = deploy(async |ctx| {
        let returned = some(Widget::new(ctx, "first", args).root()).await;
        assert_eq!(returned, returned.clone());
        assert_mentions(&format!("{returned:?}"), &["Level149", "deep"]);
        Widget::new(ctx, "second", WidgetArgs::new().root(returned));
    });
    assert_eq!(stack.resource("second").inputs["root"], root);
}
