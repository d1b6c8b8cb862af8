use crate::support::*;
use shape_recursive_types::{types::*, *};

#[test]
fn a_tree_makes_a_round_trip_through_each_field() {
    let fields: [(fn(TreeArgs) -> TreeArgs, fn(Json) -> Json); 4] = [
        (|it| TreeArgs::new().next(it), |it| json!({"next": it})),
        (
            |it| TreeArgs::new().children([it]),
            |it| json!({"children": [it]}),
        ),
        (
            |it| TreeArgs::new().named([("k", it)]),
            |it| json!({"named": {"k": it}}),
        ),
        (|it| TreeArgs::new().either(it), |it| json!({"either": it})),
    ];
    for (wrap, wire) in fields {
        let tree = wrap(wrap(wrap(TreeArgs::new().either("leaf"))));
        let stack = deploy(async |ctx| {
            let first = Widget::new(ctx, "first", WidgetArgs::new().tree(tree));
            let returned: Tree = some(first.tree()).await;
            Widget::new(ctx, "second", WidgetArgs::new().tree(returned));
        });
        let expected = wire(wire(wire(json!({"either": "leaf"}))));
        assert_eq!(stack.resource("first").inputs["tree"], expected);
        assert_eq!(stack.resource("second").inputs["tree"], expected);
    }
}

#[test]
fn an_empty_pong_is_sent() {
    let args = WidgetArgs::new().ping(PingArgs::new().pong(PongArgs::new()));
    assert_eq!(
        sent(|ctx| Widget::new(ctx, "w", args))["ping"],
        json!({"pong": {}})
    );
}
