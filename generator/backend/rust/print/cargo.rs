//! Cargo.toml.

use toml::Value;

use crate::backend::rust::model::{Dependency, Manifest, Need};

pub fn manifest(manifest: &Manifest) -> String {
    let mut text = format!(
        include_str!("../../../../templates/rust/sdk.toml"),
        name = manifest.name,
        version = manifest.version,
    );
    text.extend(
        manifest
            .metadata
            .iter()
            .map(|(key, value)| entry(key, *value)),
    );
    text += "\n[dependencies]\n";
    text.extend(manifest.dependencies.iter().map(dependency));
    if !manifest.features.is_empty() {
        text += "\n[features]\ndefault = [\n";
        text.extend(
            manifest
                .features
                .iter()
                .map(|(name, _)| format!("    \"{name}\",\n")),
        );
        text += "]\n";
        text.extend(
            manifest
                .features
                .iter()
                .map(|(name, enabled)| entry(name, enabled.clone())),
        );
    }
    text
}

fn entry(key: &str, value: impl Into<Value>) -> String {
    format!("{key} = {}\n", value.into())
}

fn dependency(Dependency { name, path, need }: &Dependency) -> String {
    let path = Value::from(path.as_str());
    match need {
        Need::Always => format!("{name} = {{ path = {path} }}\n"),
        Need::Optional => format!("{name} = {{ path = {path}, optional = true }}\n"),
        Need::Features(features) => {
            let features = Value::from(features.clone());
            format!(
                "{name} = {{ path = {path}, default-features = false, features = {features} }}\n"
            )
        }
    }
}
