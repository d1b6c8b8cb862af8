use crate::support::*;
use shape_discriminated_union::{types::*, *};

#[test]
fn a_reply_is_read_by_its_tag() {
    let reply = json!({"sink": {"sinkKind": "tape", "targetPath": "/t"}, "sinks": [{"sinkKind": "tape"}, {"sinkKind": "cloud"}]});
    deploy_on(replying("acme:index:Widget", reply), async |ctx| {
        let widget = Widget::new(ctx, "w", WidgetArgs::new());
        let WidgetSink::Tape(tape) = some(widget.sink()).await else {
            panic!("not a tape")
        };
        assert_eq!(tape.target_path.unwrap(), "/t");
        let sinks = some(widget.sinks()).await;
        assert!(matches!(
            sinks[..],
            [WidgetSinks::Tape(_), WidgetSinks::Cloud(_)]
        ));
    });
}

#[test]
fn an_input_carries_its_tag() {
    let typed = WidgetArgs::new().sink(TapeArgs::new().target_path("/t"));
    let dict = WidgetArgs::try_from(json!({"sink": {"sink_kind": "tape", "target_path": "/t"}}));
    for args in [typed, dict.unwrap()] {
        assert_eq!(
            sent(|ctx| Widget::new(ctx, "w", args)),
            json!({"sink": {"sinkKind": "tape", "targetPath": "/t"}})
        );
    }
}
