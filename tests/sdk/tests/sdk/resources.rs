use example_showcase::compute::{Server, ServerState};
use example_showcase::net_example_com::v1::types::RuleArgs;
use example_showcase::net_example_com::v1::{Firewall, FirewallArgs};
use example_showcase::types::RetryArgs;
use example_showcase::{Provider, ProviderArgs, Site, SiteArgs, config};
use provgen_runtime::mock::Mocks;
use provgen_runtime::{Get, ResourceOptions, Result};
use pulumi_scaleway::types::KubernetesNodePoolUpgradePolicyArgs;
use serde_json::json;

use crate::{SERVER, server_args};

#[test]
fn the_schemas_tables_reach_the_engine() -> Result<()> {
    let stack = Mocks::new().run(async |ctx| {
        Server::new(&ctx, "web", server_args());
        Ok(())
    })?;
    let server = stack.resource("web");
    assert!(server.custom && !server.remote);
    assert!(format!("{:?}", server.aliases).contains("showcase:index/machine:Machine"));
    assert_eq!(server.additional_secret_outputs, ["rootKey"]);
    assert_eq!(server.replace_on_changes, ["imageId", "logins[*].shell"]);
    assert_eq!(server.version.as_deref(), Some("1.4.0"));
    assert_eq!(
        server.plugin_download_url.as_deref(),
        Some("https://example.com/plugins")
    );
    Ok(())
}

#[test]
fn a_lookup_sends_its_state_and_no_defaults() -> Result<()> {
    let stack = Mocks::new().run(async |ctx| {
        let state = ServerState::new().image_id("debian").root_key("k");
        let old = Server::get_with_options(&ctx, "old", "s-1", state, ResourceOptions::new());
        ctx.export("id", old.id());
        Ok(())
    })?;
    assert_eq!(
        stack.resource("old").inputs,
        json!({ "imageId": "debian", "rootKey": "[secret]" })
    );
    assert_eq!(stack.outputs["id"], "s-1");
    Ok(())
}

#[test]
fn a_reference_gives_back_the_resource() -> Result<()> {
    let stack = Mocks::new().run(async |ctx| {
        let server = Server::new(&ctx, "web", server_args().zone("b"));
        let args = FirewallArgs::new().rule(RuleArgs::new()).server(&server);
        let server = Firewall::new(&ctx, "wall", args).server().required();
        ctx.export("zone", server.flat_map(|server| server.zone()));
        ctx.export("id", server.flat_map(|server| server.id()));
        Ok(())
    })?;
    let urn = format!("urn:pulumi:stack::project::{SERVER}::web");
    assert_eq!(stack.resource("wall").inputs["server"], json!(urn));
    assert_eq!(stack.outputs, json!({ "zone": "b", "id": "web-id" }));
    Ok(())
}

#[test]
fn a_reference_equals_its_resource_and_no_other() -> Result<()> {
    Mocks::new().run(async |ctx| {
        let [web, db] = ["web", "db"].map(|name| Server::new(&ctx, name, server_args()));
        let args = FirewallArgs::new().rule(RuleArgs::new()).server(&web);
        let referred_to = Firewall::new(&ctx, "wall", args).server().required();
        let referred_to = referred_to.resolve().await?.value.unwrap();
        assert_eq!(referred_to, web);
        assert_ne!(referred_to, db);
        Ok(())
    })?;
    Ok(())
}

#[test]
fn a_component_is_remote_and_takes_another_packages_types() -> Result<()> {
    let stack = Mocks::new().run(async |ctx| {
        let policy = KubernetesNodePoolUpgradePolicyArgs::new().max_surge(2);
        let args = SiteArgs::new()
            .replicas(2)
            .domains(["a.example"])
            .upgrade_policy(policy);
        Site::new(&ctx, "site", args);
        Ok(())
    })?;
    let site = stack.resource("site");
    assert!(site.remote && !site.custom);
    let policy = json!({ "maxSurge": 2 });
    assert_eq!(
        site.inputs,
        json!({ "replicas": 2, "domains": ["a.example"], "upgradePolicy": policy })
    );
    Ok(())
}

#[test]
fn an_explicit_provider_serves_its_resources() -> Result<()> {
    let stack = Mocks::new().run(async |ctx| {
        let args = ProviderArgs::new().api_key("k").retry(RetryArgs::new());
        let provider = Provider::new(&ctx, "south", args);
        Server::with_options(
            &ctx,
            "web",
            server_args(),
            ResourceOptions::new().provider(&provider),
        );
        Ok(())
    })?;
    let inputs = json!({ "apiKey": "[secret]", "retry": { "maxTries": 3 } });
    assert_eq!(stack.resource("south").inputs, inputs);
    let reference = "urn:pulumi:stack::project::pulumi:providers:showcase::south::south-id";
    assert_eq!(stack.resource("web").provider.as_deref(), Some(reference));
    Ok(())
}

#[test]
fn settings_are_typed() -> Result<()> {
    let mocks = Mocks::new()
        .config("showcase:apiKey", "k")
        .config("showcase:retry", r#"{"maxTries": 5}"#)
        .config("showcase:verbose", "maybe");
    let stack = mocks.run(async |ctx| {
        assert_eq!(config::region(&ctx)?.as_deref(), Some("north"));
        assert_eq!(
            config::retry(&ctx)?.and_then(|retry| retry.max_tries),
            Some(5)
        );
        let error = config::verbose(&ctx).unwrap_err();
        assert_eq!(
            error.to_string(),
            "setting `showcase:verbose`: expected a boolean"
        );
        ctx.export("key", config::api_key(&ctx)?);
        Ok(())
    })?;
    assert_eq!(stack.outputs["key"], json!("[secret]"));
    Ok(())
}
