use crate::support::*;
use shape_big_cycle::{types::*, *};

#[test]
fn a_value_goes_all_the_way_round() {
    let root = (0..151).fold(json!({}), |inner, _| json!({"next": inner}));
    let stack = deploy_on(
        replying("acme:index:Widget", json!({"root": root})),
        async |ctx| {
            let short = Link0Args::new().next(Link1Args::new());
            let first = Widget::new(ctx, "first", WidgetArgs::new().root(short));
            Widget::new(ctx, "second", WidgetArgs::new().root(first.root()));
        },
    );
    assert_eq!(stack.resource("first").inputs["root"], json!({"next": {}}));
    assert_eq!(stack.resource("second").inputs["root"], root);
}
