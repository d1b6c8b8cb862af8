use crate::support::*;
use prop_id_and_urn_inputs::*;

#[test]
fn they_are_ordinary_in_inputs_and_object_types() {
    assert!(!case!().warnings().contains("warning"));
    let args = WidgetArgs::new()
        .id("a")
        .urn("b")
        .link(types::LinkArgs::new().id("c").urn("d"));
    let stack = deploy(async |ctx| {
        let widget = Widget::new(ctx, "w", args);
        let link = some(widget.link()).await;
        assert_eq!([link.id, link.urn].map(Option::unwrap), ["c", "d"]);
        assert_eq!(read(widget.id()).await, "w-id");
        assert_eq!(
            read(widget.urn()).await,
            "urn:pulumi:stack::project::acme:index:Widget::w"
        );
    });
    assert_eq!(
        stack.resource("w").inputs,
        json!({"id": "a", "urn": "b", "link": {"id": "c", "urn": "d"}})
    );
}

#[test]
fn they_are_ordinary_in_functions() {
    let mocks = replying("acme:index:getWidget", json!({"id": "b", "urn": "c"}));
    let stack = deploy_on(mocks, async |ctx| {
        let found = read(get_widget(ctx, GetWidgetArgs::new().id("a"))).await;
        assert_eq!([found.id, found.urn].map(Option::unwrap), ["b", "c"]);
    });
    assert_eq!(stack.calls[0].args, json!({"id": "a"}));
}
