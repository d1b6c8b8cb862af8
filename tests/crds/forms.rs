//! The forms in which projects ship their CRDs all give one package.

use std::fs;

use provgen::{Generator, Language, Source};
use serde_json::{Value, json};

use crate::{barn, crd, object, printed, schema, source};

fn both() -> [Value; 2] {
    let text = json!({ "name": { "type": "string", "description": "Größe:\n{{ .size }}" } });
    [
        barn(text.clone()),
        crd("farm.example", "Silo", object(text)),
    ]
}

fn yaml(value: &Value) -> String {
    serde_saphyr::to_string(value).unwrap()
}

#[test]
fn a_file_may_be_in_any_form() {
    let ([barn, silo], expected) = (both(), schema(&both()));
    let other = json!({ "apiVersion": "v1", "kind": "ConfigMap", "data": { "kind": "CustomResourceDefinition" } });
    let list = json!({ "apiVersion": "v1", "kind": "List", "items": [other, silo, barn] });
    let bare = [&barn, &silo].map(|crd| json!({ "spec": crd["spec"] }));
    let from_server = json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinitionList", "items": bare,
    });
    let documents = [&other, &silo, &barn, &silo]
        .map(yaml)
        .join("---\n# Empty.\n---\n");
    let twice = "apiVersion: v1\nkind: Service\nkind: Service\n---\n";
    let many = format!("{}---\n", yaml(&other)).repeat(1500);
    for (name, text) in [
        ("a.yaml", documents.clone()),
        (
            "a.yml",
            format!("\u{feff}{}", documents.replace('\n', "\r\n")),
        ),
        ("a.yaml", format!("{twice}{many}{documents}")),
        ("a.yaml", yaml(&list)),
        ("a.yaml", yaml(&json!([barn, silo]))),
        ("a.json", list.to_string()),
        ("a.json", from_server.to_string()),
        ("a.json", json!([barn, silo]).to_string()),
        ("-", format!("{barn}\n{other}\n{silo}")),
    ] {
        let generator = Generator::new().schemas(Source::text(name, &text));
        assert_eq!(printed(&generator), expected, "{text}");
    }
}

#[test]
fn yaml_scalars_are_read_as_kubectl_reads_them() {
    let other = "apiVersion: v1\nkind: Secret\nmetadata: { labels: { commit: 12e4567 } }\n\
        data: { key: !!binary gIA= }\n---\n";
    let size = json!({ "type": "integer", "default": 420, "minimum": -1e19, "maximum": 2e19 });
    let crd = barn(json!({ "size": size }));
    let mut text = crd.to_string();
    for (key, spelt) in [
        ("default", "0644"),
        ("minimum", "-10000000000000000000"),
        ("maximum", "20000000000000000000"),
    ] {
        let entry = format!("\"{key}\":{}", size[key]);
        assert!(text.contains(&entry));
        text = text.replace(&entry, &format!("{key}: {spelt}"));
    }
    let generator = Generator::new().schemas(Source::text("a.yaml", format!("{other}{text}")));
    assert_eq!(printed(&generator), schema(&[crd]));
}

#[test]
fn a_folder_is_one_package_and_its_other_objects_are_skipped_quietly() {
    let (folder, [barn, silo]) = (tempfile::tempdir().unwrap(), both());
    for (name, text) in [
        ("barn.yaml", yaml(&barn)),
        ("silo.json", silo.to_string()),
        ("kustomization.yaml", "resources: [barn.yaml]\n".into()),
        (
            "kustomizeconfig.yaml",
            "namespace: [{ kind: CustomResourceDefinition }]\n".into(),
        ),
        (
            "deployment.yaml",
            "apiVersion: apps/v1\nkind: Deployment\nspec: {{ .Values.spec }}\n".into(),
        ),
        (
            "service.json",
            json!({ "apiVersion": "v1", "kind": "Service" }).to_string(),
        ),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let generator = Generator::new().schemas(folder.path());
    assert_eq!(generator.validate().unwrap(), []);
    assert_eq!(printed(&generator), schema(&both()));
    assert_eq!(printed(&generator.name("farm"))["name"], "farm");
}

#[test]
fn a_beta_crd_is_read_like_a_v1_one() {
    let open = json!({ "type": "object", "x-kubernetes-preserve-unknown-fields": true });
    let [bare, open] = [json!({ "type": "object" }), open].map(|it| barn(json!({ "any": it })));
    let beta = json!({
        "apiVersion": "apiextensions.k8s.io/v1beta1",
        "kind": "CustomResourceDefinition",
        "spec": {
            "group": "farm.example",
            "names": { "kind": "Barn" },
            "version": "v1",
            "validation": bare["spec"]["versions"][0]["schema"],
        },
    });
    assert_eq!(schema(&[beta]), schema(&[open]));
}

#[test]
fn the_printed_schema_gives_the_same_sdks() {
    let crds = Source::text(
        "a.json",
        include_str!("../cases/crd-every-construct/schema.json"),
    );
    let generator = Generator::new().languages([Language::Rust, Language::Python]);
    let json = generator
        .clone()
        .schemas(crds.clone())
        .pulumi_schema()
        .unwrap()
        .json;
    let out = tempfile::tempdir().unwrap();
    generator.clone().schemas(crds).generate(&out).unwrap();
    let report = generator
        .schemas(Source::text("b.json", json))
        .check(&out)
        .unwrap();
    let changes = Vec::from_iter(report.sdks.iter().flat_map(|sdk| &sdk.changes));
    assert!(changes.is_empty(), "{changes:#?}");
}

#[test]
fn metadata_is_the_kubernetes_packages_if_that_is_given() {
    let meta = json!({ "type": "object", "properties": { "name": { "type": "string" } } });
    let kubernetes = json!({
        "name": "kubernetes", "version": "4.16.0", "types": { "kubernetes:meta/v1:ObjectMeta": meta },
    });
    let kubernetes = Source::text("kubernetes.json", kubernetes.to_string());
    let out = tempfile::tempdir().unwrap();
    let generator = Generator::new()
        .schemas(source(&both()))
        .package_version("9.0.0");
    let report = generator.dependency(kubernetes).generate(&out).unwrap();
    assert_eq!(report.warnings, []);
    let read = |file| fs::read_to_string(out.path().join("rust/crds").join(file)).unwrap();
    for file in ["src/farm/v1/barn.rs", "src/farm/v1/barn_patch.rs"] {
        assert!(read(file).contains("pulumi_kubernetes::meta::v1::types::ObjectMeta>"));
    }
    assert!(!out.path().join("rust/crds/src/meta").exists());
    assert!(read("pulumi-plugin.json").contains("4.16.0"));
}

#[test]
fn there_is_no_patch_for_a_provider_that_would_delete_its_object() {
    for (version, has_patch) in [("3.30.2", false), ("4.15.0", false), ("4.16.0", true)] {
        let kubernetes = json!({ "name": "kubernetes", "version": version }).to_string();
        let generator = Generator::new().schemas(source(&both()));
        let out = tempfile::tempdir().unwrap();
        let generator = generator.dependency(Source::text("kubernetes.json", kubernetes));
        generator.generate(&out).unwrap();
        let module = out.path().join("rust/crds/src/farm/v1");
        assert!(module.join("barn.rs").exists());
        assert_eq!(
            module.join("barn_patch.rs").exists(),
            has_patch,
            "{version}"
        );
    }
}
