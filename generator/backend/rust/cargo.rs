//! Cargo.toml, of an SDK and of its parts.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use toml::Value;

use super::features::{Features, feature};
use super::parts::{Part, Parts};
use super::{Crate, names};
use crate::ir::PackageId;

/// The way from a part's folder to the SDK's.
const UP: &str = "../../";

/// Of an SDK that is one crate.
pub fn whole(krate: &Crate, features: &Features) -> String {
    let enabled = |module| {
        let elsewhere = features.implied_elsewhere(module);
        features.implied(module).chain(elsewhere).collect()
    };
    let packages = packages(krate, "", features.dependencies());
    sdk_header(krate) + &runtime(krate, "") + &packages + &feature_table(features, enabled)
}

/// Of an SDK that only exports its parts.
pub fn facade<'a>(krate: &Crate, features: &Features<'a>, parts: &Parts<'a>) -> String {
    let is_optional = |part: &Part| part.modules().any(|it| features.gate(it).is_some());
    let dependency = |part: &Part| {
        let (name, folder) = (&part.crate_name, &part.folder);
        let optional = if is_optional(part) {
            ", optional = true"
        } else {
            ""
        };
        format!("{name} = {{ path = \"crates/{folder}\"{optional} }}\n")
    };
    let enabled = |module| {
        let part = parts.holding(Some(module));
        let own = is_optional(part).then(|| format!("dep:{}", part.crate_name));
        own.into_iter().chain(features.implied(module)).collect()
    };
    let dependencies: String = parts.all.iter().map(dependency).collect();
    sdk_header(krate) + &runtime(krate, "") + &dependencies + &feature_table(features, enabled)
}

pub fn part<'a>(krate: &Crate, part: &Part<'a>, parts: &Parts<'a>) -> String {
    let mut siblings = BTreeSet::new();
    let mut foreign: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &(package, top) in &part.needs {
        if package == krate.id {
            let Part {
                crate_name, folder, ..
            } = parts.holding(top);
            siblings.insert(format!("{crate_name} = {{ path = \"../{folder}\" }}\n"));
        } else {
            foreign.entry(package).or_default().extend(top.map(feature));
        }
    }
    let (siblings, foreign) = (String::from_iter(siblings), packages(krate, UP, foreign));
    header(krate, &part.crate_name, []) + &runtime(krate, UP) + &siblings + &foreign
}

fn sdk_header(krate: &Crate) -> String {
    let package = &krate.ir[krate.id];
    let metadata = [
        ("description", &package.description),
        ("homepage", &package.homepage),
        ("repository", &package.repository),
    ];
    header(krate, &names::crate_name(package), metadata)
}

fn header<'a>(
    krate: &'a Crate,
    name: &str,
    metadata: impl IntoIterator<Item = (&'a str, &'a Option<String>)>,
) -> String {
    let package = &krate.ir[krate.id];
    let version = (package.version.as_ref()).map_or("0.0.0".to_owned(), ToString::to_string);
    let mut text = format!(
        include_str!("../../../templates/rust/sdk.toml"),
        name = name,
        version = version,
    );
    for (key, value) in metadata.into_iter().chain([("license", &package.license)]) {
        let line = |value| format!("{key} = {}\n", Value::from(value));
        text.extend(value.as_deref().map(line));
    }
    text
}

fn runtime(krate: &Crate, up: &str) -> String {
    let path = krate.options.runtime.as_deref();
    let path = path.unwrap_or("../provgen-runtime");
    let up = if Path::new(path).is_absolute() {
        ""
    } else {
        up
    };
    let path = Value::from(format!("{up}{path}"));
    format!("\n[dependencies]\nprovgen-runtime = {{ path = {path} }}\n")
}

/// Dependencies on other packages' SDKs, each with these features.
fn packages(krate: &Crate, up: &str, needed: BTreeMap<PackageId, Vec<String>>) -> String {
    let line = |(id, features): (PackageId, Vec<String>)| {
        let package = &krate.ir[id];
        let (name, path) = (
            names::crate_name(package),
            format!("{up}../{}", package.name),
        );
        let (path, features) = (Value::from(path), Value::from(features));
        format!("{name} = {{ path = {path}, default-features = false, features = {features} }}\n")
    };
    needed.into_iter().map(line).collect()
}

fn feature_table<'a>(features: &Features<'a>, enabled: impl Fn(&'a str) -> Vec<String>) -> String {
    let (mut default, mut table) = (String::new(), String::new());
    for module in features.tops().flatten() {
        default += &format!("    \"{}\",\n", feature(module));
        table += &format!("{} = {}\n", feature(module), Value::from(enabled(module)));
    }
    match table.is_empty() {
        true => table,
        false => format!("\n[features]\ndefault = [\n{default}]\n{table}"),
    }
}
