use provgen_runtime::{self as pulumi, prelude::*};
use pulumi_kubernetes::apps::v1::{Deployment, DeploymentArgs, types::*};
use pulumi_kubernetes::core::v1::{
    ConfigMap, ConfigMapArgs, Secret, SecretArgs, Service, ServiceArgs, types::*,
};
use pulumi_kubernetes::meta::v1::types::*;

/// A deployment with its settings, and the service in front of it.
pub fn serve(ctx: &Context, namespace: &Output<String>) -> pulumi::Result<Service> {
    let replicas: i64 = ctx.config().get("replicas")?.unwrap_or(2);
    let password = ctx.config().require_secret::<String>("password")?;
    let labels = [("app", "web")];
    // Without the annotation, `pulumi up` waits until the pods are running.
    let metadata = ObjectMetaArgs::new()
        .namespace(namespace)
        .annotations([("pulumi.com/skipAwait", "true")]);

    let args = ConfigMapArgs::new()
        .metadata(&metadata)
        .data([("GREETING", "Welcome")]);
    let settings = ConfigMap::new(ctx, "web", args);
    let args = SecretArgs::new()
        .metadata(&metadata)
        .string_data([("PASSWORD", password)]);
    let secret = Secret::new(ctx, "web", args);

    let name_of = |metadata: Output<ObjectMeta>| metadata.field(|it| &it.name);
    let container = ContainerArgs::new()
        .name("web")
        .image("nginx:1.29")
        .ports([ContainerPortArgs::new().name("http").container_port(80)])
        .env_from([
            EnvFromSourceArgs::new()
                .config_map_ref(ConfigMapEnvSourceArgs::new().name(name_of(settings.metadata()))),
            EnvFromSourceArgs::new()
                .secret_ref(SecretEnvSourceArgs::new().name(name_of(secret.metadata()))),
        ]);
    let pod = PodTemplateSpecArgs::new()
        .metadata(ObjectMetaArgs::new().labels(labels))
        .spec(PodSpecArgs::new().containers([container]));
    let spec = DeploymentSpecArgs::new()
        .replicas(replicas)
        .selector(LabelSelectorArgs::new().match_labels(labels))
        .template(pod);
    Deployment::new(
        ctx,
        "web",
        DeploymentArgs::new().metadata(&metadata).spec(spec),
    );

    let port = ServicePortArgs::new().port(80).target_port("http");
    let spec = ServiceSpecArgs::new().selector(labels).ports([port]);
    Ok(Service::new(
        ctx,
        "web",
        ServiceArgs::new().metadata(metadata).spec(spec),
    ))
}
