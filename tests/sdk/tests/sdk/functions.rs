use example_showcase::compute::types::Size;
use example_showcase::compute::{GetImageArgs, get_image};
use example_showcase::{Provider, ProviderArgs, Site, SiteArgs, SiteGetKubeconfigArgs, join, ping};
use provgen_runtime::mock::Mocks;
use provgen_runtime::{Output, Result};
use serde_json::json;

const GET_IMAGE: &str = "showcase:compute/getImage:getImage";

#[test]
fn a_function_returns_a_struct() -> Result<()> {
    let reply = json!({ "imageId": "i-1", "sizes": ["x1.s"] });
    let stack = Mocks::new()
        .on_function(GET_IMAGE, move |_| Ok(reply.clone()))
        .run(async |ctx| {
            let image = get_image(&ctx, GetImageArgs::new().family("debian"))
                .resolve()
                .await?;
            let image = image.value.unwrap();
            assert_eq!(
                (image.image_id.as_str(), image.sizes),
                ("i-1", vec![Size::Small])
            );
            Ok(())
        })?;
    assert_eq!(
        stack.call(GET_IMAGE).args,
        json!({ "family": "debian", "includeOld": false })
    );
    Ok(())
}

#[test]
fn a_function_is_not_called_with_an_unknown() -> Result<()> {
    let stack = Mocks::new().preview().run(async |ctx| {
        let image = get_image(
            &ctx,
            GetImageArgs::new().family(Output::<String>::unknown()),
        );
        ctx.export("image", image.map(|image| image.image_id));
        Ok(())
    })?;
    assert!(stack.calls.is_empty());
    assert!(stack.outputs["image"].has_unknown());
    Ok(())
}

#[test]
fn inputs_may_be_positional_or_absent_and_results_bare() -> Result<()> {
    let token = "showcase:index/join:join";
    let stack = Mocks::new()
        .on_function(token, |_| Ok(json!({ "text": "ab" })))
        .run(async |ctx| {
            ctx.export("joined", join(&ctx, "a", Output::known("b"), None::<&str>));
            ping(&ctx);
            Ok(())
        })?;
    assert_eq!(stack.call(token).args, json!({ "left": "a", "right": "b" }));
    assert_eq!(stack.call("showcase:index/ping:ping").args, json!({}));
    assert_eq!(stack.outputs["joined"], "ab");
    Ok(())
}

#[test]
fn a_method_sends_its_resource() -> Result<()> {
    let token = "showcase:index/site:Site/getKubeconfig";
    let mocks = Mocks::new()
        .on_function(token, |_| Ok(json!({ "kubeconfig": "yaml" })))
        .on_function("pulumi:providers:showcase/whoami", |_| {
            Ok(json!({ "res": "ada" }))
        });
    let stack = mocks.run(async |ctx| {
        let site = Site::new(&ctx, "site", SiteArgs::new().replicas(1));
        let result = site.get_kubeconfig(SiteGetKubeconfigArgs::new().role("admin"));
        ctx.export("kubeconfig", result.map(|result| result.kubeconfig));
        ctx.export(
            "user",
            Provider::new(&ctx, "south", ProviderArgs::new()).whoami(),
        );
        Ok(())
    })?;
    let site = "urn:pulumi:stack::project::showcase:index/site:Site::site";
    assert!(stack.call(token).is_method);
    assert_eq!(
        stack.call(token).args,
        json!({ "__self__": site, "role": "admin" })
    );
    assert_eq!(
        stack.outputs,
        json!({ "kubeconfig": "yaml", "user": "ada" })
    );
    Ok(())
}
