"""The program of src/main.rs, beside the published kubernetes wheel."""

import pulumi
import pulumi_kubernetes as kubernetes
from pulumi_cert_manager.cert_manager import v1 as cert_manager
from pulumi_gateway_api import gateway

stage, password = pulumi.Config().require("stage"), pulumi.Config().require_secret("password")
namespace = kubernetes.core.v1.Namespace("site").metadata.name
pulumi.export("namespace", namespace)
explicit = pulumi.ResourceOptions(provider=kubernetes.Provider("site", namespace=namespace))
metadata = kubernetes.meta.v1.ObjectMetaArgs(name="ca", namespace=namespace)

if stage == "untyped":
    untyped = kubernetes.apiextensions.CustomResource
    untyped("ca", "cert-manager.io/v1", "Issuer", metadata=metadata, spec={"selfSigned": {}})
    spec = {
        "secretName": "web",
        "issuerRef": {"name": "ca"},
        "dnsNames": ["example.com"],
        "privateKey": {"algorithm": "ECDSA", "size": 256},
        "keystores": {"pkcs12": {"create": True, "password": password}},
    }
    untyped("web", "cert-manager.io/v1", "Certificate", spec=spec, opts=explicit)
else:
    cert_manager.Issuer("ca", metadata=metadata, spec={"self_signed": {}})
    spec = cert_manager.CertificateSpecArgs(
        secret_name="web",
        issuer_ref={"name": "ca"},
        dns_names=["example.com"],
        private_key=cert_manager.CertificateSpecPrivateKeyArgs(
            algorithm=cert_manager.CertificateSpecPrivateKeyAlgorithm.ECDSA,
            size=384 if stage == "upgraded" else 256,
        ),
        keystores={"pkcs12": {"create": True, "password": password}},
    )
    certificate = cert_manager.Certificate("web", explicit, spec=spec)

version = gateway.v1 if stage == "upgraded" else gateway.v1beta1
route = version.HTTPRoute("route", explicit, spec={"parent_refs": [{"name": "edge"}]})
if stage == "upgraded":
    pulumi.export("revision", certificate.status.apply(lambda it: it.revision if it else -1))
    pulumi.export("parentKind", route.spec.parent_refs[0].kind)
    name = {"name": route.metadata.name}
    version.HTTPRoutePatch("hosts", explicit, metadata=name, spec={"hostnames": ["example.com"]})
