use crate::support::*;
use enum_numbers_and_booleans::{types::*, *};

#[test]
fn each_member_sends_its_own_value_in_its_own_type() {
    let args = WidgetArgs::new;
    for (args, expected) in [
        (args().size(Size::Minus1), json!({"size": -1})),
        (args().size(Size::V0), json!({"size": 0})),
        (args().size(Size::V1), json!({"size": 1})),
        (args().size(Size::V16), json!({"size": 16})),
        (args().ratio(Ratio::V0_5), json!({"ratio": 0.5})),
        (args().ratio(Ratio::V1), json!({"ratio": 1})),
        (args().ratio(Ratio::V1_5), json!({"ratio": 1.5})),
        (args().ratio(Ratio::V15), json!({"ratio": 15})),
        (args().flag(Flag::True), json!({"flag": true})),
        (args().flag(Flag::False), json!({"flag": false})),
        (args().proto(Proto::V1_2), json!({"proto": "1.2"})),
        (args().proto(Proto::V12), json!({"proto": "12"})),
        (args().proto(Proto::V3des), json!({"proto": "3des"})),
    ] {
        assert_eq!(sent(|ctx| Widget::new(ctx, "w", args)), expected);
    }
}

#[test]
fn a_double_is_read_as_the_integer_member() {
    deploy_on(
        replying("acme:index:Widget", json!({"size": 16.0})),
        async |ctx| {
            let widget = Widget::new(ctx, "w", WidgetArgs::new());
            assert_eq!(some(widget.size()).await, Size::V16);
        },
    );
}
