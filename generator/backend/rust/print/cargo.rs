//! Cargo.toml.

use toml::Value;
use toml_edit::{Array, InlineTable};

use crate::backend::listing::{LICENSE_FILE, License};
use crate::backend::rust::model::{Dependency, DevDependency, Listing, Manifest, Need};
use crate::dependents::MANAGED;

pub fn manifest(manifest: &Manifest, for_examples: &[DevDependency]) -> String {
    let mut text = format!(
        include_str!("../../../../templates/rust/sdk.toml"),
        name = manifest.name,
        version = manifest.version,
    );
    text += &listing(&manifest.listing);
    // `cargo test --doc` still compiles the examples, and a workspace's `cargo test` is spared them.
    text += "\n[lib]\ndoctest = false\n\n[dependencies]\n";
    text.extend(manifest.dependencies.iter().map(dependency));
    if !for_examples.is_empty() {
        text += "\n[dev-dependencies]\n";
        text.extend(for_examples.iter().map(dev_dependency));
    }
    if !manifest.features.is_empty() || manifest.managed.is_some() {
        text += "\n[features]\n";
    }
    if !manifest.features.is_empty() {
        text += &long_list("default", manifest.features.iter().map(|(name, _)| name));
        let features = manifest.features.iter();
        text.extend(features.map(|(name, enabled)| entry(name, enabled.clone())));
    }
    if let Some(enabled) = &manifest.managed {
        text += &long_list(MANAGED, enabled.iter());
        text += "\n[lints.rust]\n";
        text += "unexpected_cfgs = { level = \"warn\", check-cfg = [\"cfg(rust_analyzer)\"] }\n";
    }
    text
}

/// A list of features, with one on each line.
fn long_list<'a>(key: &str, features: impl Iterator<Item = &'a String>) -> String {
    let lines = String::from_iter(features.map(|name| format!("\n    \"{name}\",")));
    let end = if lines.is_empty() { "" } else { "\n" };
    format!("{key} = [{lines}{end}]\n")
}

fn entry(key: &str, value: impl Into<Value>) -> String {
    format!("{key} = {}\n", value.into())
}

fn listing(listing: &Listing) -> String {
    let mut text = entry("description", listing.description.as_str());
    text.extend(listing.homepage.map(|url| entry("homepage", url)));
    text.extend(listing.repository.map(|url| entry("repository", url)));
    text.extend(listing.license.map(|license| match license {
        License::Expression(expression) => entry("license", expression),
        License::Text(_) => entry("license-file", LICENSE_FILE),
    }));
    if !listing.keywords.is_empty() {
        text += &entry("keywords", listing.keywords.clone());
    }
    text
}

fn dependency(dependency: &Dependency) -> String {
    let mut table = InlineTable::new();
    table.extend(dependency.package.iter().map(|name| ("package", name)));
    table.extend([("path", &dependency.path), ("version", &dependency.version)]);
    match &dependency.need {
        Need::Always => {}
        Need::Optional => table.extend([("optional", true)]),
        Need::OptionalFeatures => table.extend([("optional", true), ("default-features", false)]),
        Need::Features(features) => {
            table.extend([("default-features", false)]);
            table.extend([("features", Array::from_iter(features))]);
        }
    }
    format!("{} = {table}\n", dependency.name)
}

fn dev_dependency(dependency: &DevDependency) -> String {
    match dependency {
        DevDependency::Facade { name, path } => format!("{name} = {{ path = \"{path}\" }}\n"),
        DevDependency::Sibling {
            name,
            path,
            features,
        } => {
            let mut table = InlineTable::from_iter([("path", path)]);
            table.extend([("default-features", false)]);
            table.extend([("features", Array::from_iter(features))]);
            format!("{name} = {table}\n")
        }
        DevDependency::Library(library) => entry(library.name, library.version),
    }
}
