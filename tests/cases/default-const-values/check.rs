use crate::support::*;
use default_const_values::*;

#[test]
fn constants_are_filled_in() {
    let inputs = sent(|ctx| Widget::new(ctx, "w", WidgetArgs::new()));
    assert_eq!(inputs, json!({"kind": "Widget", "revision": 2}));
}

#[test]
fn a_part_has_its_own_constant_and_a_free_kind() {
    let args = WidgetArgs::new().part(types::PartArgs::new().kind("bolt"));
    assert_eq!(
        sent(|ctx| Widget::new(ctx, "w", args))["part"],
        json!({"shape": "round", "kind": "bolt"})
    );
}
