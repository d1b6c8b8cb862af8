use crate::support::*;
use collide_properties_after_casing::*;

#[test]
fn all_five_keep_their_wire_names() {
    let inner = types::InnerArgs::new()
        .queue_url("a")
        .queue_url_2("b")
        .queue_url_3("c");
    let args = WidgetArgs::new().zone_id("d").zone_id_2("e").inner(inner);
    let stack = deploy(async |ctx| {
        let widget = Widget::new(ctx, "w", args);
        let inner = some(widget.inner()).await;
        let urls = [inner.queue_url, inner.queue_url_2, inner.queue_url_3];
        assert_eq!(urls.map(Option::unwrap), ["a", "b", "c"]);
        assert_eq!(some(widget.zone_id()).await, "d");
        assert_eq!(some(widget.zone_id_2()).await, "e");
    });
    let inner = json!({"queueUrl": "a", "queueURL": "b", "queue_url": "c"});
    assert_eq!(
        stack.resource("w").inputs,
        json!({"zoneId": "d", "zoneID": "e", "inner": inner})
    );
}

#[test]
fn generating_twice_gives_the_same_identifiers() {
    case!().assert_repeatable();
}
