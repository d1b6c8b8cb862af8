use pulumi_acme::provgen_runtime::mock::Mocks;
use pulumi_acme::provgen_runtime::serde_json::json;

fn main() {
    let stack = Mocks::new().run(async |ctx| {
        pulumi_acme::new_blog(&ctx);
        Ok(())
    });
    let inputs = stack.unwrap().resource("diary").inputs.to_json();
    assert_eq!(inputs, json!({"tier": "cold"}));
    let sizes = [
        pulumi_acme::kit::sizes::SMALL,
        pulumi_acme::kit::sizes::small::SMALL,
    ];
    assert_eq!((sizes, pulumi_acme::own::BIG), ([1, 1], 9));
}
