//! A converted program asks for the providers that its project pins.

use base64::prelude::{BASE64_STANDARD, Engine};
use provgen::Program;
use serde_json::{Value, json};

use crate::scratch::{Scratch, assert_ends};

const TOFU: &str = "registry.opentofu.org/acme/farm";

fn project(packages: &str, schema: &Value) -> Scratch {
    let program = format!(
        "name: barns\nruntime: yaml\npackages: {packages}\nresources: {{ barn: {{ type: farm:Barn }} }}\n"
    );
    Scratch::with(&[
        ("old/Pulumi.yaml", &program),
        ("schemas/farm.json", &schema.to_string()),
    ])
}

fn native(version: Option<&str>) -> Value {
    json!({ "name": "farm", "version": version, "resources": { "farm:index:Barn": {} } })
}

fn parameter(address: &str, version: &str) -> String {
    BASE64_STANDARD.encode(json!({ "remote": { "url": address, "version": version } }).to_string())
}

fn bridged(bridge: &str, address: &str, version: &str) -> Value {
    let mut schema = native(Some(version));
    schema["parameterization"] = json!({
        "baseProvider": { "name": "terraform-provider", "version": bridge },
        "parameter": parameter(address, version),
    });
    schema
}

/// What `pulumi package add` leaves for the YAML runtime.
fn declare(scratch: &Scratch) {
    let declaration = json!({
        "packageDeclarationVersion": 1,
        "name": "terraform-provider",
        "version": "1.2.0",
        "parameterization": { "name": "farm", "version": "2.0.0", "value": parameter(TOFU, "2.0.0") },
    });
    scratch.write("old/sdks/farm/farm-2.0.0.yaml", &declaration.to_string());
}

#[test]
fn a_schema_of_another_version_is_refused() {
    for packages in [
        "{ farm: farm@2.0.0 }",
        "{ farm: { source: acme/farm, version: v2.0.0 } }",
    ] {
        project(packages, &native(Some("2.1.0"))).refuses("pins the version of `farm` to 2.0.0");
        project(packages, &native(Some("2.0.0"))).converts();
    }
}

#[test]
fn a_schema_gets_what_it_leaves_open_from_the_pin() {
    let packages =
        "{ farm: { source: farm, version: 2.0.0, pluginDownloadURL: 'https://example.com/farm' } }";
    let scratch = project(packages, &native(None));
    scratch.converts();
    let plugin: Value = scratch
        .read("new/sdks/farm/pulumi-plugin.json")
        .parse()
        .unwrap();
    assert_eq!(
        [&plugin["version"], &plugin["server"]],
        ["2.0.0", "https://example.com/farm"]
    );
}

#[test]
fn the_bridge_the_version_and_the_registry_must_all_agree() {
    let listed =
        "{ farm: { source: terraform-provider, version: 1.2.0, parameters: [acme/farm, 2.0.0] } }";
    for packages in [listed, "{}"] {
        let with = |schema| {
            let scratch = project(packages, &schema);
            if packages != listed {
                declare(&scratch);
            }
            scratch
        };
        with(bridged("1.2.0", TOFU, "2.0.0")).converts();
        with(bridged("1.3.0", TOFU, "2.0.0")).refuses("the plugin's version of `farm` to 1.2.0");
        with(bridged("1.2.0", TOFU, "2.1.0")).refuses("the version of `farm` to 2.0.0");
        with(bridged("1.2.0", "registry.terraform.io/acme/farm", "2.0.0")).refuses(TOFU);
        with(native(Some("2.0.0"))).refuses("the plugin of `farm` to terraform-provider");

        let renamed = with(bridged("1.2.0", TOFU, "2.1.0")).convert(&[
            "old",
            "new",
            "--package-version",
            "2.0.0",
        ]);
        assert_ends(&renamed, 2, "the provider's version of `farm` to 2.0.0");
    }
}

#[test]
fn a_registry_package_pins_its_own_version_and_not_its_bridges() {
    project(
        "{ farm: opentofu/acme/farm@2.0.0 }",
        &bridged("1.2.0", TOFU, "2.0.0"),
    )
    .converts();
}

#[test]
fn the_plugin_asks_pulumi_for_the_pinned_schema() {
    let scratch = project("{ farm: farm@1.5.0 }", &native(None));
    let wanted = || {
        Program::read(scratch.path("old"))
            .unwrap()
            .packages()
            .remove(0)
    };
    assert_eq!(wanted().plugin_version.as_deref(), Some("1.5.0"));

    declare(&scratch);
    let wanted = wanted();
    assert_eq!(
        [
            wanted.plugin,
            wanted.plugin_version.unwrap(),
            wanted.version
        ],
        ["terraform-provider", "1.2.0", "2.0.0"]
    );
    assert_eq!(
        BASE64_STANDARD.encode(wanted.parameter.unwrap()),
        parameter(TOFU, "2.0.0")
    );
}

/// A provider and a resource, the second with these options.
fn with_provider(options: &str) -> Scratch {
    let program = format!(
        "name: barns\nruntime: yaml\nresources:\n  own: {{ type: 'pulumi:providers:farm' }}\n  \
         barn: {{ type: farm:Barn, options: {options} }}\n"
    );
    Scratch::with(&[
        ("old/Pulumi.yaml", &program),
        ("schemas/farm.json", &native(Some("2.1.0")).to_string()),
    ])
}

#[test]
fn one_resources_version_pins_the_rest_of_its_package() {
    with_provider("{ version: 2.0.0 }").refuses("pins the version of `farm` to 2.0.0");
}

#[test]
fn one_resources_download_url_serves_the_rest_of_its_package() {
    for packages in ["", "packages: { farm: farm@2.1.0 }\n"] {
        let scratch = with_provider("{ pluginDownloadURL: 'https://example.com/farm' }");
        let program = scratch.read("old/Pulumi.yaml") + packages;
        scratch.write("old/Pulumi.yaml", &program);
        scratch.converts();
        let plugin = scratch.read("new/sdks/farm/pulumi-plugin.json");
        let plugin: Value = plugin.parse().unwrap();
        assert_eq!(plugin["server"], "https://example.com/farm");
    }
}

#[test]
fn a_provider_that_had_no_version_gets_none() {
    let is_unversioned = |options| {
        let scratch = with_provider(options);
        scratch.converts();
        (scratch.read("new/Cargo.toml")).contains(r#"unversioned = ["farm"]"#)
    };
    assert_eq!(
        ["{}", "{ version: 2.1.0 }"].map(is_unversioned),
        [true, false]
    );
}

#[test]
fn a_functions_version_pins_its_package_too() {
    let scratch = with_provider("{}");
    let call = "{ function: 'farm:count', options: { version: 2.0.0 } }";
    let program = scratch.read("old/Pulumi.yaml");
    scratch.write(
        "old/Pulumi.yaml",
        &format!("{program}variables: {{ a: {{ fn::invoke: {call} }} }}\n"),
    );
    scratch.refuses("pins the version of `farm` to 2.0.0");
}
