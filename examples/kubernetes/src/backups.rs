use provgen_runtime::{self as pulumi, prelude::*};
use pulumi_kubernetes::apiextensions_k8s_io::v1::{
    CustomResourceDefinition, CustomResourceDefinitionArgs, types::*,
};
use pulumi_kubernetes::meta::v1::types::ObjectMetaArgs;
use pulumi_kubernetes::yaml::v2::{ConfigGroup, ConfigGroupArgs};

/// Defines the kind `Backup`, and makes one, with an account for whatever carries it out.
pub fn schedule(ctx: &Context, namespace: &Output<String>) -> pulumi::Result<CustomResource> {
    let hour: i64 = ctx.config().get("hour")?.unwrap_or(2);

    let of_type = |name| JSONSchemaPropsArgs::new().type_(name);
    let spec = of_type("object").properties([("hour", of_type("integer"))]);
    let schema = of_type("object").properties([("spec", spec)]);
    let version = CustomResourceDefinitionVersionArgs::new()
        .name("v1")
        .served(true)
        .storage(true)
        .schema(CustomResourceValidationArgs::new().open_apiv3_schema(schema));
    let spec = CustomResourceDefinitionSpecArgs::new()
        .group("example.com")
        .scope("Namespaced")
        .names(
            CustomResourceDefinitionNamesArgs::new()
                .kind("Backup")
                .plural("backups"),
        )
        .versions([version]);
    let args = CustomResourceDefinitionArgs::new()
        .metadata(ObjectMetaArgs::new().name("backups.example.com"))
        .spec(spec);
    let definition = CustomResourceDefinition::new(ctx, "backups", args);

    let account = json!({
        "apiVersion": "v1",
        "kind": "ServiceAccount",
        "metadata": { "name": "backups", "namespace": namespace },
    });
    ConfigGroup::new(ctx, "access", ConfigGroupArgs::new().objs([account]));

    let backup = json!({
        "apiVersion": "example.com/v1",
        "kind": "Backup",
        "metadata": { "namespace": namespace },
        "spec": { "hour": hour },
    });
    Ok(CustomResource::with_options(
        ctx,
        "kubernetes:example.com/v1:Backup",
        "nightly",
        backup,
        ResourceOptions::new().depends_on(&definition),
    ))
}
