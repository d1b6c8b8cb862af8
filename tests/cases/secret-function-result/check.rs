use crate::support::*;
use ::provgen_runtime::Component;
use secret_function_result::*;

/// The schema has no resource but its provider, which has no inputs, so a component takes the token.
#[test]
fn a_plain_token_is_secret_and_stays_so() {
    let stack = deploy_on(
        replying("acme:index:getLease", json!({"token": "t"})),
        async |ctx| {
            let token = get_lease(ctx, GetLeaseArgs::new()).map(|lease| lease.token);
            assert!(token.resolve().await.unwrap().secret);
            Component::new(ctx, "test:index:Holder", "h").register_outputs([("token", token)]);
        },
    );
    let holder = stack.component_outputs.values().next().unwrap();
    assert_eq!(holder["token"], Value::secret("t"));
}
