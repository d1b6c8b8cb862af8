//! Random valid schemas, with awkward names and descriptions.
//!
//! The seed is fixed. For a longer search, set `PROPTEST_CASES` and `PROPTEST_RNG_SEED`.

use std::collections::{BTreeMap, BTreeSet};

use proptest::collection::{btree_map, btree_set, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Map, Value, json};

const WORDS: &str = "self Self super crate type fn async gen None True class lambda import _ __ \
    __init__ __class__ new get urn opts args resource_name Args State Result Option String Output \
    types config outputs lib mod con NUL foo Foo FOO fooBar foo_bar foo-bar foo.bar FooArgs getFoo \
    GetFooResult podCIDRs größe ß ﬁ 名前 🦀 x² $ref a/b .. r#x a\"b a'b a\\b {x} %41 * #";

#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    "\"\"\"", "'''", "\"", "\\", "\\N{", "\\u", "*/", "/*", "//!", "#[", "\"#", "{", "}", "\n",
    "\n\n", "\r", "\r\n", "\t", "\0", "\u{c}", "\u{85}", "\u{2028}", "\u{202e}", "\u{feff}", "    ",
    "`", "\n```\n", "\n```python\n", "\n```rust\n", "\n~~~", "<T>", "[x]", "## Example Usage\n",
    "{{% examples %}}", "{{% /example %}}", "{{% ref #/resources/acme:index:Foo %}}", "{{%",
    "<span pulumi-lang-python=\"`a`\">", "</span>", "<!--", "# coding: hex", "text", "é", "🦀",
];

fn word() -> impl Strategy<Value = String> + Clone {
    let word = select(Vec::from_iter(WORDS.split(' ')));
    prop_oneof![
        4 => word.clone().prop_map(String::from),
        1 => (word.clone(), word).prop_map(|(a, b)| format!("{a}{b}")),
    ]
}

fn text() -> impl Strategy<Value = String> + Clone {
    vec(select(FRAGMENTS), 0..5).prop_map(|fragments| fragments.concat())
}

fn token() -> impl Strategy<Value = String> {
    let module = prop_oneof![2 => Just("index".to_owned()), 1 => word()];
    (module, word()).prop_map(|(module, name)| format!("acme:{module}:{name}"))
}

/// A type that may refer to these places in the schema.
fn ty(targets: &[String]) -> BoxedStrategy<Value> {
    let scalar = select(&["string", "integer", "number", "boolean"][..]);
    let built_in = select(&["Any", "Json", "Asset", "Archive"][..]);
    let leaf = prop_oneof![
        3 => scalar.prop_map(|name| json!({ "type": name })),
        1 => built_in.prop_map(|name| json!({ "$ref": format!("pulumi.json#/{name}") })),
        4 => select(targets.to_vec()).prop_map(|it| json!({ "$ref": it.replace('%', "%25") })),
    ];
    let nested = leaf.prop_recursive(2, 4, 2, |inner| {
        prop_oneof![
            inner
                .clone()
                .prop_map(|it| json!({ "type": "array", "items": it })),
            inner
                .clone()
                .prop_map(|it| json!({ "type": "object", "additionalProperties": it })),
            vec(inner, 2..4).prop_map(|members| json!({ "oneOf": members })),
        ]
    });
    nested.boxed()
}

fn property(targets: &[String]) -> impl Strategy<Value = Value> + use<> {
    let extra = select(
        &[
            "default",
            "const",
            "deprecationMessage",
            "secret",
            "plain",
            "",
        ][..],
    );
    (ty(targets), text(), extra, text()).prop_map(|(mut property, description, extra, text)| {
        property["description"] = description.into();
        match extra {
            "default" | "const" if property["type"] == "string" => {
                property["defaultInfo"] = json!({ "environment": [text] });
                property[extra] = text.into();
            }
            "deprecationMessage" => property[extra] = text.into(),
            "secret" | "plain" => property[extra] = true.into(),
            _ => {}
        }
        property
    })
}

/// No reference is required, since a cycle of those is an error.
fn object(targets: &[String]) -> impl Strategy<Value = Value> + use<> {
    let name = prop_oneof![9 => word(), 1 => text()];
    btree_map(name, (property(targets), any::<bool>()), 0..5).prop_map(|entries| {
        let required = entries
            .iter()
            .filter(|(_, (property, required))| *required && property["$ref"].is_null())
            .map(|(name, _)| name);
        let properties: BTreeMap<_, _> = entries.iter().map(|(name, it)| (name, &it.0)).collect();
        json!({ "type": "object", "required": Vec::from_iter(required), "properties": properties })
    })
}

fn enumeration() -> impl Strategy<Value = Value> {
    let member = (
        prop_oneof![word(), text()],
        proptest::option::of(word()),
        text(),
    );
    vec(member, 0..5).prop_map(|members| {
        let member =
            |(value, name, text)| json!({ "value": value, "name": name, "description": text });
        json!({ "type": "string", "enum": Vec::from_iter(members.into_iter().map(member)) })
    })
}

fn resource(targets: &[String]) -> impl Strategy<Value = Value> + use<> {
    (object(targets), object(targets), text(), text()).prop_map(|(inputs, outputs, text, alias)| {
        json!({
            "description": text,
            "deprecationMessage": alias,
            "aliases": [{ "type": alias }],
            "inputProperties": inputs["properties"],
            "requiredInputs": inputs["required"],
            "properties": outputs["properties"],
            "required": outputs["required"],
            "stateInputs": outputs,
        })
    })
}

fn function(targets: &[String]) -> impl Strategy<Value = Value> + use<> {
    let outputs = prop_oneof![object(targets), ty(targets), Just(Value::Null)];
    (object(targets), outputs, text(), any::<Index>()).prop_map(|(inputs, outputs, text, form)| {
        let names = inputs["properties"]
            .as_object()
            .into_iter()
            .flat_map(Map::keys);
        let positional: Vec<_> = names.filter(|_| form.index(3) == 0).collect();
        json!({
            "description": text,
            "multiArgumentInputs": positional,
            "inputs": inputs,
            "outputs": outputs,
        })
    })
}

fn section(
    tokens: BTreeSet<String>,
    item: impl Strategy<Value = Value>,
) -> impl Strategy<Value = Map<String, Value>> {
    vec(item, tokens.len()).prop_map(move |items| tokens.iter().cloned().zip(items).collect())
}

fn package() -> impl Strategy<Value = Value> {
    let tokens = || btree_set(token(), 1..5);
    let sections = (tokens(), tokens(), tokens()).prop_flat_map(|(types, resources, functions)| {
        let targets: Vec<String> = types
            .iter()
            .map(|token| format!("#/types/{token}"))
            .chain(resources.iter().map(|token| format!("#/resources/{token}")))
            .collect();
        (
            section(
                types,
                prop_oneof![2 => object(&targets), 1 => enumeration()],
            ),
            section(resources, resource(&targets)),
            section(functions, function(&targets)),
            object(&targets),
        )
    });
    (sections, text()).prop_map(|((types, resources, functions, config), text)| {
        json!({
            "name": "acme",
            "description": text,
            "displayName": text,
            "keywords": [text],
            "homepage": text,
            "license": text,
            "pluginDownloadURL": text,
            "config": { "variables": config["properties"], "defaults": config["required"] },
            "provider": { "inputProperties": config["properties"] },
            "types": types,
            "resources": resources,
            "functions": functions,
        })
    })
}

/// Panics with the smallest schema found that `check` refuses.
pub fn for_each_schema(check: impl Fn(&Value) -> Result<(), String>) {
    let config = proptest::test_runner::contextualize_config(Config {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 2_000,
        ..Config::default()
    });
    let schemas = package().prop_map(|schema| schema.to_string());
    let outcome = TestRunner::new(config).run(&schemas, |schema| {
        check(&serde_json::from_str(&schema).unwrap()).map_err(TestCaseError::fail)
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}
