use crate::support::*;
use ::provgen_runtime::ResourceHandle;
use secret_function_result::*;

#[test]
fn a_plain_token_is_secret_and_is_passed_on_as_one() {
    let mocks = replying("acme:index:getLease", json!({"token": "t"}));
    let stack = deploy_on(mocks, async |ctx| {
        let token = get_lease(ctx, GetLeaseArgs::new()).map(|lease| lease.token);
        assert!(token.resolve().await.unwrap().secret);
        // The schema has no resource with inputs, so this does what a constructor would.
        let (inputs, options) = ([("token", token)], ResourceOptions::new());
        ResourceHandle::register::<Provider>(ctx, "next", inputs, options);
    });
    assert_eq!(stack.resource("next").inputs["token"], Value::secret("t"));
}
