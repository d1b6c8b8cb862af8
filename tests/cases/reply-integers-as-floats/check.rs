use crate::support::*;
use reply_integers_as_floats::*;

#[test]
fn outputs_are_read_as_integers() {
    let reply = json!({"port": 8080.0, "bytes": 5_000_000_000.0});
    deploy_on(replying("acme:index:Widget", reply), async |ctx| {
        let widget = Widget::new(ctx, "w", WidgetArgs::new());
        assert_eq!(some(widget.port()).await, 8080);
        assert_eq!(some(widget.bytes()).await, 5_000_000_000);
    });
}

#[test]
fn so_are_those_inside_lists_and_objects() {
    let reply =
        json!({"total": 3.0, "counts": [1.0, 2.0], "stats": {"hits": 8080.0}, "ratio": 0.5});
    deploy_on(replying("acme:index:getStats", reply), async |ctx| {
        let result = read(get_stats(ctx, GetStatsArgs::new())).await;
        assert_eq!(result.total, Some(3));
        assert_eq!(result.counts.unwrap(), [1, 2]);
        assert_eq!(result.stats.unwrap().hits, Some(8080));
        assert_eq!(result.ratio, Some(0.5));
    });
}
