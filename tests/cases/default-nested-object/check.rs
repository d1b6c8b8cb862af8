use crate::support::*;
use default_nested_object::{types::LinkArgs, *};

#[test]
fn a_link_gets_its_port() {
    let typed = WidgetArgs::new().link(LinkArgs::new().host("h"));
    let dict = WidgetArgs::try_from(json!({"link": {"host": "h"}})).unwrap();
    for args in [typed, dict] {
        assert_eq!(
            sent(|ctx| Widget::new(ctx, "w", args)),
            json!({"link": {"host": "h", "port": 7000}})
        );
    }
}

#[test]
fn an_unset_link_is_not_made_up() {
    assert_eq!(
        sent(|ctx| Widget::new(ctx, "w", WidgetArgs::new())),
        json!({})
    );
}

#[test]
fn an_unknown_host_leaves_the_port_known() {
    let args = WidgetArgs::new().link(LinkArgs::new().host(Output::<String>::unknown()));
    let stack = deploy_on(Mocks::new().preview(), async |ctx| {
        drop(Widget::new(ctx, "w", args))
    });
    let link = &stack.resource("w").inputs["link"];
    assert_eq!(link["host"], Value::Unknown);
    assert_eq!(link["port"], 7000);
}
