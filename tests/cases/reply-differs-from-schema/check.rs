use crate::support::*;
use reply_differs_from_schema::*;

fn with_a_strange_reply(check: impl AsyncFnOnce(Widget)) {
    let reply = json!({"info": {"label": "i", "extra": 1}, "phase": "melting", "count": "many", "label": "l"});
    deploy_on(replying("acme:index:Widget", reply), async |ctx| {
        check(Widget::new(ctx, "w", WidgetArgs::new())).await;
    });
}

#[test]
fn an_extra_field_is_ignored_and_a_missing_one_is_absent() {
    with_a_strange_reply(async |widget| {
        assert_eq!(some(widget.info()).await.label.unwrap(), "i");
        assert!(read(widget.sidecar()).await.is_none());
    });
}

#[test]
fn a_value_that_does_not_fit_spoils_no_other() {
    with_a_strange_reply(async |widget| {
        assert_eq!(some(widget.phase()).await.value(), "melting");
        assert_mentions(&fault(widget.count()).await, &["`count`"]);
        assert_eq!(read(widget.label()).await, "l");
    });
}
