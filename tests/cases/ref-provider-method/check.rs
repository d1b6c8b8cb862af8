use crate::support::*;
use ref_provider_method::*;

const DESCRIBE: &str = "pulumi:providers:acme/describe";
const URN: &str = "urn:pulumi:stack::project::pulumi:providers:acme::p";

#[test]
fn both_references_are_the_provider() {
    let stack = deploy_on(
        replying(DESCRIBE, json!({"summary": {"up": true}})),
        async |ctx| {
            let provider = Provider::new(ctx, "p", ProviderArgs::new());
            assert_eq!(read(provider.describe()).await.summary["up"], true);
            let widget = Widget::new(ctx, "w", WidgetArgs::new().owner(&provider));
            let owner: Provider = some(widget.owner()).await;
            assert_eq!(read(owner.urn()).await, URN);
        },
    );
    let provider = Value::resource(URN, Some("p-id"));
    assert!(stack.call(DESCRIBE).is_method);
    assert_eq!(stack.call(DESCRIBE).args["__self__"], provider);
    assert_eq!(stack.resource("w").inputs["owner"], provider);
}

#[test]
fn there_is_no_stray_module_or_function() {
    let errors = ["no `describe` in the root", "no `providers` in the root"];
    assert_mentions(&case!().compile("strays"), &errors);
}
