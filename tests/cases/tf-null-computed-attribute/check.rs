use crate::support::*;
use tf_null_computed_attribute::*;

#[test]
fn what_a_result_lacks_reads_as_empty() {
    let reply = json!({"id": "1", "room": "a", "model": "m", "door": {"width": 1}});
    deploy_on(replying("kiln:index/getOven:getOven", reply), async |ctx| {
        let oven = read(get_oven(ctx, GetOvenArgs::new().room("a"))).await;
        assert_eq!((oven.model.as_str(), oven.door.width), ("m", 1.0));
        assert_eq!([oven.retired_on, oven.door.hinge], ["", ""]);
    });
}

#[test]
fn an_absent_output_is_passed_on_as_null() {
    let stack = deploy_on(
        replying("kiln:index/batch:Batch", json!({"shelf": 2})),
        async |ctx| {
            let batch = Batch::new(ctx, "batch", BatchArgs::new());
            ctx.export("firedAt", batch.fired_at());
            Label::new(ctx, "label", LabelArgs::new().text(batch.glaze()));
        },
    );
    assert_eq!(stack.outputs, json!({"firedAt": null}));
    assert_eq!(stack.resource("label").inputs, json!({}));
}
