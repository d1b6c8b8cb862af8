use crate::support::*;
use secret_provider_non_string::*;

/// A setting may travel natively or as JSON text.
fn decoded(setting: &Value) -> Value {
    let text = setting.as_str();
    text.map_or(setting.clone(), |text| text.parse::<Json>().unwrap().into())
}

#[test]
fn settings_keep_their_values_and_only_the_pin_is_secret() {
    let args = ProviderArgs::new()
        .region("north")
        .insecure(false)
        .pin(1234)
        .retry(types::RetryArgs::new().max_tries(5));
    let Registration { token, inputs, .. } = registered(|ctx| Provider::new(ctx, "p", args));
    assert_eq!(token, "pulumi:providers:acme");
    assert_eq!(inputs["region"], "north");
    assert_eq!(decoded(&inputs["insecure"]), false);
    assert_eq!(decoded(&inputs["retry"]), json!({"maxTries": 5}));
    assert!(inputs["pin"].has_secret());
    assert_eq!(decoded(&inputs["pin"].reveal()), 1234);
}
