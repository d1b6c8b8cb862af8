use crate::support::*;
use shape_map_keys_kept::*;

const KEYS: [&str; 3] = ["MY_KEY", "displayName", "display_name"];

#[test]
fn keys_are_data_and_fields_are_not() {
    let each = |value: Json| Json::from_iter(KEYS.map(|key| (key, value.clone())));
    let (tags, extra) = (each(json!("v")), each(each(json!(1))));
    let typed = WidgetArgs::new()
        .tags(KEYS.map(|key| (key, "v")))
        .rules(KEYS.map(|key| (key, types::RuleArgs::new().max_count(1))))
        .extra(&extra);
    let dict = json!({"tags": tags, "rules": each(json!({"max_count": 1})), "extra": extra});
    for args in [typed, WidgetArgs::try_from(dict).unwrap()] {
        let stack = deploy(async |ctx| {
            let widget = Widget::new(ctx, "w", args);
            assert!(some(widget.tags()).await.keys().eq(KEYS));
            let rules = some(widget.rules()).await;
            assert_eq!(KEYS.map(|key| rules[key].max_count), [Some(1); 3]);
            assert_eq!(some(widget.extra()).await, extra);
        });
        let rules = each(json!({"maxCount": 1}));
        assert_eq!(
            stack.resource("w").inputs,
            json!({"tags": tags, "rules": rules, "extra": extra})
        );
    }
}
