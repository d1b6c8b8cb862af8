//! Objects of cert-manager and Gateway API, in the three stages that test_crds.py deploys in turn.

use provgen_runtime::{self as pulumi, prelude::*};
use pulumi_cert_manager::cert_manager::v1::{types::*, *};
use pulumi_gateway_api::gateway::{v1, v1beta1};
use pulumi_kubernetes::core::v1::{Namespace, NamespaceArgs};
use pulumi_kubernetes::meta::v1::types::{ObjectMetaArgs, ObjectMetaPatchArgs};
use pulumi_kubernetes::{Provider, ProviderArgs};

fn main() -> std::process::ExitCode {
    pulumi::run(async |ctx| {
        let stage: String = ctx.config().require("stage")?;
        let password = ctx.config().require_secret::<String>("password")?;
        let namespace = Namespace::new(&ctx, "site", NamespaceArgs::new());
        let namespace = namespace.metadata().field(|it| &it.name).required();
        ctx.export("namespace", &namespace);

        // Only this provider puts an object that names no namespace into the new one.
        let provider = Provider::new(&ctx, "site", ProviderArgs::new().namespace(&namespace));
        let explicit = || ResourceOptions::new().provider(&provider);
        if stage == "untyped" {
            untyped(&ctx, &namespace, &password, explicit());
        } else {
            typed(&ctx, &namespace, &password, explicit(), stage == "upgraded");
        }
        match stage.as_str() {
            "upgraded" => upgraded(&ctx, explicit(), explicit()),
            _ => beta_route(&ctx, explicit()),
        }
        Ok(())
    })
}

type Text = Output<String>;

fn untyped(ctx: &Context, namespace: &Text, password: &Text, options: ResourceOptions) {
    let issuer = json!({
        "apiVersion": "cert-manager.io/v1",
        "kind": "Issuer",
        "metadata": { "name": "ca", "namespace": namespace },
        "spec": { "selfSigned": {} },
    });
    CustomResource::new(ctx, "kubernetes:cert-manager.io/v1:Issuer", "ca", issuer);
    let certificate = json!({
        "apiVersion": "cert-manager.io/v1",
        "kind": "Certificate",
        "spec": {
            "secretName": "web",
            "issuerRef": { "name": "ca" },
            "dnsNames": ["example.com"],
            "privateKey": { "algorithm": "ECDSA", "size": 256 },
            "keystores": { "pkcs12": { "create": true, "password": password } },
        },
    });
    let token = "kubernetes:cert-manager.io/v1:Certificate";
    CustomResource::with_options(ctx, token, "web", certificate, options);
}

fn typed(
    ctx: &Context,
    namespace: &Text,
    password: &Text,
    options: ResourceOptions,
    is_upgraded: bool,
) {
    let args = IssuerArgs::new()
        .metadata(ObjectMetaArgs::new().name("ca").namespace(namespace))
        .spec(IssuerSpecArgs::new().self_signed(IssuerSpecSelfSignedArgs::new()));
    Issuer::new(ctx, "ca", args);

    let key = CertificateSpecPrivateKeyArgs::new()
        .algorithm(CertificateSpecPrivateKeyAlgorithm::Ecdsa)
        .size(if is_upgraded { 384 } else { 256 });
    let store = CertificateSpecKeystoresPkcs12Args::new()
        .create(true)
        .password(password);
    let spec = CertificateSpecArgs::new()
        .secret_name("web")
        .issuer_ref(CertificateSpecIssuerRefArgs::new().name("ca"))
        .dns_names(["example.com"])
        .private_key(key)
        .keystores(CertificateSpecKeystoresArgs::new().pkcs12(store));
    let certificate =
        Certificate::with_options(ctx, "web", CertificateArgs::new().spec(spec), options);
    if is_upgraded {
        let revision = certificate.status().map(|status| status?.revision);
        ctx.export("revision", revision.map(|revision| revision.unwrap_or(-1)));
    }
}

fn beta_route(ctx: &Context, options: ResourceOptions) {
    let parent = v1beta1::types::HTTPRouteSpecParentRefsArgs::new().name("edge");
    let spec = v1beta1::types::HTTPRouteSpecArgs::new().parent_refs([parent]);
    let args = v1beta1::HTTPRouteArgs::new().spec(spec);
    v1beta1::HTTPRoute::with_options(ctx, "route", args, options);
}

/// The same route at the next version, and a patch of it.
fn upgraded(ctx: &Context, options: ResourceOptions, patch_options: ResourceOptions) {
    let parent = v1::types::HTTPRouteSpecParentRefsArgs::new().name("edge");
    let spec = v1::types::HTTPRouteSpecArgs::new().parent_refs([parent]);
    let args = v1::HTTPRouteArgs::new().spec(spec);
    let route = v1::HTTPRoute::with_options(ctx, "route", args, options);
    let parent_kind = route.spec().map(|spec| spec.parent_refs?.pop()?.kind);
    ctx.export("parentKind", parent_kind);

    let name = route.metadata().field(|it| &it.name).required();
    let args = v1::HTTPRoutePatchArgs::new()
        .metadata(ObjectMetaPatchArgs::new().name(name))
        .spec(v1::types::HTTPRouteSpecPatchArgs::new().hostnames(["example.com"]));
    v1::HTTPRoutePatch::with_options(ctx, "hosts", args, patch_options);
}
