use crate::support::*;
use enum_extremes::{types::*, *};

#[test]
fn every_value_is_read_as_a_member_and_sent_again() {
    let values = [
        ("huge", json!([1e300, -1e300, 5e-324, 0.1, 0.1 + 0.2])),
        ("wide", json!([i32::MIN, i32::MAX])),
        (
            "marks",
            json!([
                "*", "**", "-", "+", " ", "\n", "\"", "\\", "{}", "é", "\u{200b}", "\u{202e}", "x"
            ]),
        ),
    ];
    for (key, values) in values {
        for value in values.as_array().unwrap() {
            let args = WidgetArgs::try_from(json!({key: value})).unwrap();
            let stack = deploy(async |ctx| {
                let it = Widget::new(ctx, "first", args);
                assert!(!matches!(
                    read(it.huge()).await,
                    Some(Huge::Unrecognized(_))
                ));
                assert!(!matches!(
                    read(it.marks()).await,
                    Some(Marks::Unrecognized(_))
                ));
                Widget::new(
                    ctx,
                    "second",
                    WidgetArgs::new()
                        .huge(it.huge())
                        .wide(it.wide())
                        .marks(it.marks()),
                );
            });
            assert_eq!(stack.resource("second").inputs, json!({key: value}));
        }
    }
    assert_eq!(Marks::Unrecognized2.value(), "Unrecognized");
}

#[test]
fn a_repeated_value_is_read_as_its_first_member() {
    deploy(async |ctx| {
        let widget = Widget::new(ctx, "w", WidgetArgs::new().twice(Twice::Again));
        assert_eq!(some(widget.twice()).await, Twice::A);
    });
}

#[test]
fn an_enum_without_members_keeps_what_comes() {
    deploy_on(
        replying("acme:index:Widget", json!({"nothing": "x"})),
        async |ctx| {
            let widget = Widget::new(ctx, "w", WidgetArgs::new());
            assert_eq!(some(widget.nothing()).await.value(), "x");
        },
    );
}
