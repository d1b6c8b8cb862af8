//! Each error names the file, the line and what to do.

use provgen::{Generator, Source};
use serde_json::json;

use crate::{barn, source};

const HEAD: &str = "apiVersion: v1\nkind: Namespace\n---\n---\n\
    apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\n";
const SPEC: &str =
    "spec:\n  group: farm.example\n  names:\n    kind: Barn\n  versions:\n  - name: v1\n";

fn faults(files: &[(&str, String)]) -> String {
    let sources = files.iter().map(|(name, text)| Source::text(*name, text));
    match sources
        .fold(Generator::new(), Generator::schemas)
        .validate()
    {
        Ok(warnings) => String::from_iter(warnings.iter().map(ToString::to_string)),
        Err(error) => error.to_string(),
    }
}

fn fault(text: String) -> String {
    faults(&[("crds.yaml", text)])
}

fn with_schema(schema: &str) -> String {
    format!("{HEAD}{SPEC}    schema:\n      openAPIV3Schema: {schema}\n")
}

#[test]
fn a_helm_template_is_told_from_other_broken_yaml() {
    let sound = with_schema("{}");
    let labels = "metadata:\n  labels:\n    {{- include \"labels\" . | nindent 4 }}\n";
    for (text, line) in [
        (
            format!("{{{{- if .Values.crds }}}}\n{sound}{{{{- end }}}}\n"),
            1,
        ),
        (format!("{sound}{labels}"), 17),
        (sound.replace("farm.example", "{{ .Values.group }}"), 8),
        (sound.replace("farm.example", "'{{ .Values.group }}'"), 8),
    ] {
        let fault = fault(text);
        assert!(fault.contains(&format!("crds.yaml:{line}:")), "{fault}");
        assert!(fault.contains("`helm template"), "{fault}");
    }
    let quoting = with_schema(
        "\n        description: |\n          Größe {{ .name }}\n        a: b\n        c: d\n        type: [}",
    );
    let fault = fault(quoting);
    assert!(
        fault.contains("invalid YAML") && fault.contains("crds.yaml:19:"),
        "{fault}"
    );
}

#[test]
fn a_beta_crd_with_no_schema_is_refused_and_a_v1_one_is_untyped() {
    let text = format!("{HEAD}{SPEC}");
    insta::assert_snapshot!(fault(text.replace("io/v1", "io/v1beta1")), @r"
    error: this `v1beta1` CRD has no schema to make the types of `v1` from
      --> crds.yaml:12:5, at $.spec.versions[0]
       |
    12 |   - name: v1
       |     ^
      help: take the project's CRDs for `apiextensions.k8s.io/v1`, which Kubernetes has required since 1.22
    ");
    insta::assert_snapshot!(fault(text), @r"
    warning: the version `v1` has no schema, so its `spec` is untyped
      --> crds.yaml:12:5, at $.spec.versions[0]
       |
    12 |   - name: v1
       |     ^
    ");
}

#[test]
fn two_definitions_of_one_kind_are_both_named() {
    let files = [
        ("a.yaml", with_schema("{}")),
        ("b.yaml", format!("\n{}", with_schema("{ type: object }"))),
    ];
    insta::assert_snapshot!(faults(&files), @r"
    error: there are two different definitions of `Barn` in `farm.example`
      --> b.yaml:11:5, at $.spec.names.kind
       |
    11 |     kind: Barn
       |     ^^^^^^^^^^
      help: the other is at a.yaml:10; keep one of them, or give each a package of its own
    ");
}

#[test]
fn every_value_of_the_wrong_shape_is_reported() {
    let schema = "\n        required: true\n        properties:\n          a: { type: strng }\n          \
        b: { $ref: x }\n          c: { items: [] }";
    let text = with_schema(schema).replace("kind: Barn", "kind: A/B");
    insta::assert_snapshot!(fault(text), @r#"
    error: Kubernetes takes no kind named "A/B"
      --> crds.yaml:10:5, at $.spec.names.kind
       |
    10 |     kind: A/B
       |     ^^^^^^^^^
    error: expected a list of names
      --> crds.yaml:15:9, at $.spec.versions[0].schema.openAPIV3Schema.required
       |
    15 |         required: true
       |         ^^^^^^^^^^^^^^
    error: unknown type `strng`
      --> crds.yaml:17:16, at $.spec.versions[0].schema.openAPIV3Schema.properties.a.type
       |
    17 |           a: { type: strng }
       |                ^^^^^^^^^^^
      help: did you mean `string`?
    error: Kubernetes takes no `$ref` in a CRD
      --> crds.yaml:18:16, at $.spec.versions[0].schema.openAPIV3Schema.properties.b["$ref"]
       |
    18 |           b: { $ref: x }
       |                ^^^^^^^
      help: write the schema that it names in its place
    error: expected an object
      --> crds.yaml:19:16, at $.spec.versions[0].schema.openAPIV3Schema.properties.c.items
       |
    19 |           c: { items: [] }
       |                ^^^^^^^^
    "#);
}

#[test]
fn a_fault_in_json_has_its_line() {
    let (sound, faulty) = (barn(json!({})), barn(json!({ "a": 1 })));
    let text = format!("{sound}\n{faulty:#}");
    let line = 1 + text
        .lines()
        .position(|line| line.contains("\"a\": 1"))
        .unwrap();
    let fault = faults(&[("crds.json", text)]);
    assert!(fault.contains(&format!("crds.json:{line}:")), "{fault}");
}

#[test]
fn a_crd_that_lacks_any_part_is_an_error() {
    for (pointer, cause) in [
        ("/spec", "has no `spec`"),
        ("/spec/group", "names no group"),
        ("/spec/names", "names no kind"),
        ("/spec/versions", "lists no version"),
        ("/spec/versions/0", "a version is an object"),
        ("/spec/versions/0/name", "names no version"),
    ] {
        let mut crd = barn(json!({}));
        crd.pointer_mut(pointer).unwrap().take();
        let fault = fault(format!("---\n{crd}"));
        assert!(
            fault.starts_with("error: ") && fault.contains(cause),
            "{fault}"
        );
    }
}

#[test]
fn a_manifest_with_no_crd_and_a_taken_name_are_errors() {
    let fault = fault("apiVersion: v1\nkind: Namespace\n".into());
    assert!(fault.contains("defines no custom resource"), "{fault}");
    let generator = Generator::new().schemas(source(&[barn(json!({}))]));
    let error = generator
        .name("kubernetes")
        .validate()
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("cannot be the package `kubernetes`"),
        "{error}"
    );
}
