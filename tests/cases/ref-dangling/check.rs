use crate::support::*;
use ref_dangling::*;

#[test]
fn the_warning_names_the_type_and_the_property() {
    assert_mentions(
        &case!().warnings(),
        &["warning", "acme:index:Locator", "locator"],
    );
}

#[test]
fn the_property_is_a_string() {
    deploy(async |ctx| {
        let widget = Widget::new(ctx, "w", WidgetArgs::new().locator("here"));
        assert_eq!(some::<String>(widget.locator()).await, "here");
    });
}
