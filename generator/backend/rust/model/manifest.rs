//! What the Cargo.toml of each crate says.

use std::collections::BTreeMap;
use std::path::Path;

use super::crates::Crates;
use super::features::feature;
use super::parts::{Part, Parts};
use crate::backend::rust::RUNTIME;
use crate::ir::PackageId;

/// The way from a part's folder to the SDK's.
const UP: &str = "../../";

/// The newest feature of templates/rust/runtime.toml. An older runtime lacks it, so Cargo stops with
/// one error that quotes it, where rustc would give thousands.
const RUNTIME_LEVEL: &str = "v2-if-missing-regenerate-the-runtime-with-a-newer-provgen";

pub struct Manifest<'a> {
    pub name: String,
    pub version: String,
    /// Further keys of `[package]`.
    pub metadata: Vec<(&'static str, &'a str)>,
    pub dependencies: Vec<Dependency>,
    /// Each with those that it turns on. All are on by default.
    pub features: Vec<(String, Vec<String>)>,
}

pub struct Dependency {
    pub name: String,
    pub path: String,
    pub need: Need,
}

pub enum Need {
    Always,
    /// When a feature asks for it.
    Optional,
    /// With these features alone.
    Features(Vec<String>),
}

impl<'a, 'm> Crates<'a, 'm> {
    pub(super) fn whole_manifest(&self) -> Manifest<'a> {
        let features = self.features;
        self.sdk_manifest(self.packages("", features.dependencies()), |module| {
            let elsewhere = features.implied_elsewhere(module);
            features.implied(module).chain(elsewhere).collect()
        })
    }

    pub(super) fn facade_manifest(&self, parts: &Parts<'m>) -> Manifest<'a> {
        let features = self.features;
        let is_optional = |part: &Part| part.modules().any(|it| features.gate(it).is_some());
        let dependencies = parts.all.iter().map(|part| Dependency {
            name: part.crate_name.clone(),
            path: part.path(),
            need: if is_optional(part) {
                Need::Optional
            } else {
                Need::Always
            },
        });
        self.sdk_manifest(dependencies, |module| {
            let part = parts.holding(Some(module));
            let own = is_optional(part).then(|| format!("dep:{}", part.crate_name));
            own.into_iter().chain(features.implied(module)).collect()
        })
    }

    pub(super) fn part_manifest(&self, part: &Part<'m>, parts: &Parts<'m>) -> Manifest<'a> {
        let mut siblings = BTreeMap::new();
        let mut foreign: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &(package, top) in &part.needs {
            if package == self.id {
                let sibling = parts.holding(top);
                siblings.insert(&sibling.crate_name, &sibling.folder);
            } else {
                foreign.entry(package).or_default().extend(top.map(feature));
            }
        }
        let siblings = siblings.into_iter().map(|(name, folder)| Dependency {
            name: name.clone(),
            path: format!("../{folder}"),
            need: Need::Always,
        });
        let dependencies = siblings.chain(self.packages(UP, foreign));
        self.manifest(part.crate_name.clone(), &[], UP, dependencies)
    }

    /// Of the crate that programs depend on, in which a module's feature turns on those `enabled`.
    fn sdk_manifest(
        &self,
        dependencies: impl Iterator<Item = Dependency>,
        enabled: impl Fn(&'m str) -> Vec<String>,
    ) -> Manifest<'a> {
        let package = &self.model.ir[self.id];
        let metadata = [
            ("description", &package.description),
            ("homepage", &package.homepage),
            ("repository", &package.repository),
        ];
        let modules = self.features.tops().flatten();
        Manifest {
            features: modules
                .map(|module| (feature(module), enabled(module)))
                .collect(),
            ..self.manifest(self.model.crate_name(self.id), &metadata, "", dependencies)
        }
    }

    fn manifest(
        &self,
        name: String,
        metadata: &[(&'static str, &'a Option<String>)],
        up: &str,
        dependencies: impl Iterator<Item = Dependency>,
    ) -> Manifest<'a> {
        let package = &self.model.ir[self.id];
        let metadata = metadata
            .iter()
            .copied()
            .chain([("license", &package.license)]);
        Manifest {
            name,
            version: package
                .version
                .as_ref()
                .map_or("0.0.0".to_owned(), ToString::to_string),
            metadata: metadata
                .filter_map(|(key, value)| Some((key, value.as_deref()?)))
                .collect(),
            dependencies: [self.runtime(up)].into_iter().chain(dependencies).collect(),
            features: Vec::new(),
        }
    }

    fn runtime(&self, up: &str) -> Dependency {
        let path = match &self.options.runtime {
            Some(path) if Path::new(path).is_absolute() => path.clone(),
            Some(path) => format!("{up}{path}"),
            None => format!("{up}../{}", RUNTIME.name),
        };
        Dependency {
            name: RUNTIME.name.to_owned(),
            path,
            need: Need::Features(vec![RUNTIME_LEVEL.to_owned()]),
        }
    }

    /// Other packages' SDKs, each with these features.
    fn packages(
        &self,
        up: &str,
        needed: BTreeMap<PackageId, Vec<String>>,
    ) -> impl Iterator<Item = Dependency> {
        needed.into_iter().map(move |(id, features)| Dependency {
            name: self.model.crate_name(id),
            path: format!("{up}../{}", self.model.ir[id].name),
            need: Need::Features(features),
        })
    }
}
