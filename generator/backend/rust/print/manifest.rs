//! The files of a crate that are neither Rust nor its Cargo.toml.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::backend::rust::model::Sdk;
use crate::ir::Package;

pub const RUSTFMT: &str = include_str!("../../../../templates/rust/rustfmt.toml.txt");

pub fn readme(sdk: &Sdk) -> String {
    format!(
        include_str!("../../../../templates/rust/README.md"),
        name = sdk.name,
        package = sdk.package.name,
        guide = String::from_iter(sdk.guide.iter().flat_map(|text| ["\n", text, "\n"])),
        about = String::from_iter(sdk.about.iter().flat_map(|text| [text, "\n\n"])),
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
