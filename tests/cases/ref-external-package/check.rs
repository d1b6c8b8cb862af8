use crate::support::*;
use ref_external_package::*;

#[test]
fn the_warning_names_the_package_and_its_version() {
    let warnings = case!().warnings();
    assert_mentions(&warnings, &["warning", "acme-base", "2.0.0"]);
    assert!(!warnings.contains("not declared"), "{warnings}");
}

#[test]
fn both_properties_are_untyped() {
    let stack = deploy_on(
        replying("acme:index:Widget", json!({"bin": [1]})),
        async |ctx| {
            let widget = Widget::new(ctx, "w", WidgetArgs::new().policy(json!({"any": true})));
            assert_eq!(some::<Value>(widget.bin()).await, json!([1]));
        },
    );
    assert_eq!(stack.resource("w").inputs, json!({"policy": {"any": true}}));
}
