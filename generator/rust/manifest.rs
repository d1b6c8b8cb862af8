//! The files of a crate that are not Rust.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use toml::Value;

use super::features::Features;
use super::{Options, docs, names};
use crate::ir::{Ir, Package};

pub const RUSTFMT: &str = include_str!("../../templates/rust/rustfmt.toml.txt");

pub fn cargo(ir: &Ir, package: &Package, features: &Features, options: &Options) -> String {
    let version = package
        .version
        .as_ref()
        .map_or("0.0.0".to_owned(), ToString::to_string);
    let mut text = format!(
        include_str!("../../templates/rust/sdk.toml"),
        name = names::crate_name(package),
        version = version,
    );
    let metadata = [
        ("description", &package.description),
        ("license", &package.license),
        ("homepage", &package.homepage),
        ("repository", &package.repository),
    ];
    for (key, value) in metadata {
        text.extend(
            value
                .as_deref()
                .map(|value| format!("{key} = {}\n", Value::from(value))),
        );
    }

    let runtime = Value::from(options.runtime.as_deref().unwrap_or("../provgen-runtime"));
    text += &format!("\n[dependencies]\nprovgen-runtime = {{ path = {runtime} }}\n");
    for (id, needed) in features.dependencies() {
        let (name, folder, needed) = (
            names::crate_name(&ir[id]),
            &ir[id].name,
            Value::from(needed),
        );
        text += &format!(
            "{name} = {{ path = \"../{folder}\", default-features = false, features = {needed} }}\n"
        );
    }

    let table = features.table();
    if !table.is_empty() {
        let all: String = table
            .keys()
            .map(|feature| format!("    \"{feature}\",\n"))
            .collect();
        text += &format!("\n[features]\ndefault = [\n{all}]\n");
    }
    for (feature, enabled) in table {
        text += &format!("{feature} = {}\n", Value::from(enabled));
    }
    text
}

pub fn readme(package: &Package) -> String {
    let paragraphs = [&package.description, &package.attribution]
        .into_iter()
        .flatten();
    format!(
        include_str!("../../templates/rust/README.md"),
        name = names::crate_name(package),
        package = package.name,
        about = paragraphs
            .map(|text| format!("{}\n\n", docs::markdown(text)))
            .collect::<String>(),
    )
}

/// `pulumi-plugin.json`, from which the language plugin tells the engine what to install.
pub fn plugin(package: &Package) -> String {
    let version = package.version.as_ref().map(ToString::to_string);
    let mut plugin = json!({ "resource": true, "name": package.name });
    for (key, value) in [
        ("version", &version),
        ("server", &package.plugin_download_url),
    ] {
        if let Some(value) = value {
            plugin[key] = json!(value);
        }
    }
    let kinds = [
        ("parameterization", &package.parameterization),
        ("extensionParameterization", &package.extension),
    ];
    for (key, parameterization) in kinds {
        let Some(parameterization) = parameterization else {
            continue;
        };
        let value = BASE64_STANDARD.encode(&parameterization.parameter);
        let version = version.as_deref().unwrap_or("0.0.0");
        plugin[key] = json!({ "name": package.name, "version": version, "value": value });
        plugin["name"] = json!(parameterization.base.name);
        plugin["version"] = json!(parameterization.base.version.to_string());
    }
    format!("{plugin:#}\n")
}
