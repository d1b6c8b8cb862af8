use crate::support::*;
use function_no_inputs_or_outputs::*;

#[test]
fn a_function_without_inputs_sends_an_empty_map() {
    let stack = deploy_on(
        replying("acme:index:getClock", json!({"now": "noon"})),
        async |ctx| {
            read(ping(ctx)).await;
            let clock: Output<GetClockResult> = get_clock(ctx);
            assert_eq!(read(clock).await.now.unwrap(), "noon");
        },
    );
    assert_eq!(stack.call("acme:index:ping").args, json!({}));
    assert_eq!(stack.call("acme:index:getClock").args, json!({}));
}

#[test]
fn an_empty_reply_is_no_error() {
    let stack = deploy(async |ctx| {
        read(ping(ctx)).await;
        read(flush(ctx, FlushArgs::new())).await;
        read(get_blob(ctx, GetBlobArgs::new())).await;
    });
    assert_eq!(stack.calls.len(), 3);
}
