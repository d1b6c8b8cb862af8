use crate::support::*;
use prop_id_and_urn_outputs::*;

#[test]
fn the_generator_warns_of_both() {
    assert_mentions(
        &case!().warnings(),
        &["warning", "acme:index:Widget", "`id`", "`urn`", "reserved"],
    );
}

#[test]
fn the_accessors_give_the_values_of_the_engine() {
    let mocks = replying("acme:index:Widget", json!({"id": "other", "urn": "other"}));
    deploy_on(mocks, async |ctx| {
        let widget = Widget::new(ctx, "w", WidgetArgs::new());
        assert_eq!(read(widget.id()).await, "w-id");
        assert_eq!(
            read(widget.urn()).await,
            "urn:pulumi:stack::project::acme:index:Widget::w"
        );
    });
}
