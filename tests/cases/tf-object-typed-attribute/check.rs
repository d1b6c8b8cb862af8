use crate::support::*;
use tf_object_typed_attribute::{Box as Hive, BoxArgs, types::*};

#[test]
fn args_leave_fields_out() {
    let args = BoxArgs::new()
        .frames([BoxFrameArgs::new().depth(3)])
        .roof(BoxRoofArgs::new())
        .feeders([("top_left", BoxFeedersArgs::new().litres(1))]);
    assert_eq!(
        sent(|ctx| Hive::new(ctx, "hive", args)),
        json!({"frames": [{"depth": 3}], "roof": {}, "feeders": {"top_left": {"litres": 1}}})
    );
}

#[test]
fn so_does_json() {
    let args = BoxArgs::try_from(json!({"frames": [{"depth": 3}]})).unwrap();
    assert_eq!(
        sent(|ctx| Hive::new(ctx, "hive", args)),
        json!({"frames": [{"depth": 3}]})
    );
}

#[test]
fn a_reply_s_missing_field_is_empty_but_is_not_passed_on() {
    let reply = json!({"frames": [{"depth": 3}]});
    let stack = deploy_on(replying("hive:index/box:Box", reply.clone()), async |ctx| {
        let frames = Hive::new(ctx, "first", BoxArgs::new()).frames();
        Hive::new(ctx, "second", BoxArgs::new().frames(&frames));
        let [frame] = &read(frames).await[..] else {
            panic!("there is one frame")
        };
        assert_eq!((frame.depth, frame.wax_kind.as_str()), (3.0, ""));
    });
    assert_eq!(stack.resource("second").inputs, reply);
}
