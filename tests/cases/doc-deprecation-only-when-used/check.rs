use crate::support::*;
use doc_deprecation_only_when_used::*;

/// This file is compiled with warnings denied.
#[test]
fn a_program_that_mentions_neither_is_not_warned() {
    let reply = json!({"label": "l", "caption": "c"});
    let stack = deploy_on(replying("acme:index:getWidget", reply), async |ctx| {
        let found = read(get_widget(ctx, GetWidgetArgs::new())).await;
        Widget::new(
            ctx,
            "w",
            WidgetArgs::new().inner(types::InnerArgs::new().label(found.label)),
        );
    });
    assert_eq!(
        stack.resource("w").inputs,
        json!({"inner": {"label": "l"}, "title": "untitled"})
    );
}

#[test]
fn a_program_that_uses_either_gets_the_message() {
    let warnings = [
        "WidgetArgs::title`: Use label.",
        "InnerArgs::caption`: Use label.",
        "GetWidgetResult::caption`: Use label.",
    ];
    assert_mentions(&case!().compile("uses"), &warnings);
}
