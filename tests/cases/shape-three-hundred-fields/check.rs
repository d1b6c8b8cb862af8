use crate::support::*;
use shape_three_hundred_fields::*;

#[test]
fn one_field_can_be_set_alone() {
    let args = WidgetArgs::new().routes(types::RoutesArgs::new().route299("r"));
    assert_eq!(
        sent(|ctx| Widget::new(ctx, "w", args)),
        json!({"routes": {"route299": "r"}})
    );
}

#[test]
fn a_reply_is_read_in_full() {
    let routes: Json = (0..300)
        .map(|n| (format!("route{n:03}"), n.to_string()))
        .collect();
    let stack = deploy_on(
        replying("acme:index:Widget", json!({"routes": routes})),
        async |ctx| {
            let returned = some(Widget::new(ctx, "first", WidgetArgs::new()).routes()).await;
            assert_eq!(returned.route000.as_deref(), Some("0"));
            assert_eq!(returned.route299.as_deref(), Some("299"));
            Widget::new(ctx, "second", WidgetArgs::new().routes(returned));
        },
    );
    assert_eq!(stack.resource("second").inputs["routes"], routes);
}
