//! What the Cargo.toml of each crate says.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::bundles::Bundle;
use super::crates::{Crate, Crates};
use super::features::feature;
use super::groups::ONLY_CHOSEN;
use super::listing::Listing;
use super::parts::{Part, Parts};
use super::sdk::Sdk;
use super::version;
use crate::backend::Library;
use crate::backend::rust::RUNTIME;
use crate::dependents::MANAGED;
use crate::ir::PackageId;

/// The way from a part's folder to the SDK's.
const UP: &str = "../../";

/// The newest feature of runtime/Cargo.toml. An older runtime lacks it, so Cargo stops with
/// one error that quotes it, where rustc would give thousands.
const RUNTIME_LEVEL: &str = "v3-if-missing-regenerate-the-runtime-with-a-newer-provgen";

/// What an SDK requires of a runtime in a folder. Every version meets it, so that a runtime which
/// is too old gets the error of [`RUNTIME_LEVEL`], which says what to do.
const FIRST_RUNTIME_VERSION: &str = "0.1.0";

/// What an SDK requires of a runtime in a registry. With less, a user's Cargo.lock would keep an
/// older runtime under a newer SDK.
const RUNTIME_VERSION: &str = env!("PROVGEN_RUNTIME_VERSION");

pub struct Manifest<'a> {
    pub name: String,
    pub version: String,
    pub listing: Listing<'a>,
    pub dependencies: Vec<Dependency>,
    /// The crate's features, each with the features that it turns on. All are on by default.
    pub features: Vec<(String, Vec<String>)>,
    /// What the feature [`MANAGED`] turns on, if the crate has it. It is off by default.
    pub managed: Option<Vec<String>>,
}

pub struct Dependency {
    pub name: String,
    /// The crate's name in a registry, if that differs from the name that code uses.
    pub package: Option<String>,
    /// The dependency's folder. Cargo uses it locally, and uses `version` once the crate is
    /// published.
    pub path: String,
    pub version: String,
    pub need: Need,
}

/// A crate that only examples use. One in a folder has no version, so a published SDK lacks it.
pub enum DevDependency {
    /// The SDK's own crate, for one of its parts.
    Facade {
        name: String,
        path: &'static str,
    },
    /// Another package's SDK, with these features alone.
    Sibling {
        name: String,
        path: String,
        features: BTreeSet<String>,
    },
    Library(Library),
}

pub enum Need {
    Always,
    /// The dependency is needed only when a feature asks for it.
    Optional,
    /// The same, and then with only the features that are asked for.
    OptionalFeatures,
    /// The dependency is needed with these features alone.
    Features(Vec<String>),
}

/// What makes rust-analyzer see an optional part that is off. Cargo builds no dependency that only
/// a `?` names, but lists it in Cargo.lock and in `cargo metadata`, which is what rust-analyzer
/// reads. Building every part as an empty crate would cost seconds.
fn shown_to_editor(part: &Part) -> String {
    format!("{}?/{MANAGED}", part.crate_name)
}

impl Sdk<'_> {
    /// What the examples in `krate` may use. It is known once all the definitions are lowered.
    pub fn dev_dependencies(&self, krate: &Crate) -> Vec<DevDependency> {
        let (model, needs) = (&self.model, self.examples.needs());
        let mut siblings = BTreeMap::<_, BTreeSet<_>>::new();
        for item in needs.members {
            let features = siblings.entry(model.ir.decl(item).package).or_default();
            features.extend(model.names.item(item).module.top().map(feature));
        }
        let up = if krate.folder.is_some() { UP } else { "" };
        let facade = krate.folder.is_some().then(|| DevDependency::Facade {
            name: self.name.clone(),
            path: UP,
        });
        let siblings = siblings
            .into_iter()
            .map(|(id, features)| DevDependency::Sibling {
                name: model.crate_name(id),
                path: format!("{up}../{}", self.folders.of(&model.ir[id].name)),
                features,
            });
        let libraries = needs.libraries.into_iter().map(DevDependency::Library);
        facade
            .into_iter()
            .chain(siblings)
            .chain(libraries)
            .collect()
    }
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
        let is_optional =
            |part: &Part| part.modules().any(|module| features.gate(module).is_some());
        let dependency = |part: &Part, need| Dependency {
            name: part.crate_name.clone(),
            package: None,
            path: part.path(),
            version: self.own_version(),
            need,
        };
        let modules = parts.all.iter().map(|part| match is_optional(part) {
            true if part.is_pack => dependency(part, Need::OptionalFeatures),
            true => dependency(part, Need::Optional),
            false => dependency(part, Need::Always),
        });
        let bundles = self
            .bundles
            .iter()
            .map(|bundle| dependency(&bundle.part, Need::Features(Vec::new())));
        let mut manifest = self.sdk_manifest(modules.chain(bundles), |module| {
            let part = parts.holding(Some(module));
            let own = is_optional(part).then(|| format!("dep:{}", part.crate_name));
            let own = own.into_iter().chain(part.feature_for(module));
            own.chain(features.implied(module)).collect()
        });
        manifest.features.extend(self.group_features());
        let optional = parts.all.iter().filter(|part| is_optional(part));
        let bundles = self.bundles.iter();
        let bundles = bundles.map(|bundle| format!("{}/{MANAGED}", bundle.part.crate_name));
        let only_chosen = (!self.groups.all.is_empty()).then(|| ONLY_CHOSEN.to_owned());
        let shown = optional.map(shown_to_editor).chain(bundles);
        manifest.managed = Some(only_chosen.into_iter().chain(shown).collect());
        manifest
    }

    /// The manifest of the package's provider crate, which needs all of the SDK, and as much of other
    /// packages' SDKs as that does.
    pub(super) fn provider_manifest(&self) -> Manifest<'a> {
        let (package, sdk) = (&self.model.ir[self.id], self.model.crate_name(self.id));
        let mut needed: BTreeMap<_, BTreeSet<_>> = BTreeMap::from([(self.id, BTreeSet::new())]);
        for (id, top) in self
            .features
            .tops()
            .flat_map(|top| self.features.needs(top))
        {
            needed.entry(id).or_default().extend(top.map(feature));
        }
        let needed = needed
            .into_iter()
            .map(|(id, features)| (id, Vec::from_iter(features)));
        let dependencies =
            self.packages("", needed.collect())
                .map(|dependency| match dependency.name == sdk {
                    true => Dependency {
                        version: self.own_version(),
                        need: Need::Always,
                        ..dependency
                    },
                    false => dependency,
                });
        let listing = Listing {
            description: format!(
                "What the provider of the `{}` package implements.",
                package.name
            ),
            ..Listing::of_part(package, &sdk)
        };
        let mut manifest = self.manifest(format!("{sdk}-provider"), listing, "", dependencies);
        manifest.dependencies[0].need =
            Need::Features([RUNTIME_LEVEL, "provider"].map(String::from).into());
        manifest
    }

    /// The facade's feature for each group. It turns on the same feature of the group's bundle, if
    /// any of the group is selected.
    fn group_features(&self) -> Vec<(String, Vec<String>)> {
        let within =
            |bundle: &Bundle, feature: &str| format!("{}/{feature}", bundle.part.crate_name);
        let group = |group: &String| {
            let (name, mut bundles) = (feature(group), self.bundles.iter());
            let bundle =
                bundles.find(|bundle| bundle.groups.binary_search(&group.as_str()).is_ok());
            let enabled = bundle.map(|bundle| within(bundle, &name)).into_iter();
            (name, enabled.chain([ONLY_CHOSEN.to_owned()]).collect())
        };
        let mut features = Vec::from_iter(self.groups.all.iter().map(group));
        if !features.is_empty() {
            let everywhere = self
                .bundles
                .iter()
                .map(|bundle| within(bundle, ONLY_CHOSEN));
            features.push((ONLY_CHOSEN.to_owned(), everywhere.collect()));
        }
        features
    }

    pub(super) fn bundle_manifest(&self, bundle: &Bundle<'m>, parts: &Parts<'m>) -> Manifest<'a> {
        let names = bundle.groups.iter().copied().chain([ONLY_CHOSEN]);
        Manifest {
            features: names.map(|name| (feature(name), Vec::new())).collect(),
            managed: Some(Vec::new()),
            ..self.part_manifest(&bundle.part, parts)
        }
    }

    pub(super) fn part_manifest(&self, part: &Part<'m>, parts: &Parts<'m>) -> Manifest<'a> {
        let mut siblings = BTreeMap::new();
        let mut foreign: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &(package, top) in &part.needs {
            if package == self.id {
                let sibling = parts.holding(top);
                siblings.insert(&sibling.crate_name, sibling);
            } else {
                let always = top.filter(|_| !part.is_pack).map(feature);
                foreign.entry(package).or_default().extend(always);
            }
        }
        let packs = siblings.values().filter(|sibling| sibling.is_pack);
        let managed = (!part.is_root()).then(|| packs.copied().map(shown_to_editor).collect());
        let siblings = siblings.into_values().map(|sibling| Dependency {
            name: sibling.crate_name.clone(),
            package: None,
            path: format!("../{}", sibling.folder),
            version: self.own_version(),
            need: match sibling.is_pack {
                true => Need::OptionalFeatures,
                false => Need::Always,
            },
        });
        let dependencies = siblings.chain(self.packages(UP, foreign));
        let listing = Listing::of_part(&self.model.ir[self.id], &self.model.crate_name(self.id));
        Manifest {
            features: (part.tops.iter().flatten())
                .filter(|_| part.is_pack)
                .map(|module| (feature(module), self.needed_in_pack(module, parts)))
                .collect(),
            managed,
            ..self.manifest(part.crate_name.clone(), listing, UP, dependencies)
        }
    }

    /// What a module's feature turns on in its pack, so that the pack builds with that feature
    /// alone.
    fn needed_in_pack(&self, module: &'m str, parts: &Parts<'m>) -> Vec<String> {
        let mut needed = BTreeSet::from_iter(self.features.implied_elsewhere(module));
        for other in self.features.other_modules(module) {
            let holder = parts.holding(Some(other));
            if holder.tops.contains(&Some(module)) {
                needed.insert(feature(other));
            } else if let Some(feature) = holder.feature_for(other) {
                needed.extend([format!("dep:{}", holder.crate_name), feature]);
            }
        }
        needed.into_iter().collect()
    }

    /// The manifest of the crate that programs depend on. A module's feature turns on the features
    /// that `enabled` gives for it.
    fn sdk_manifest(
        &self,
        dependencies: impl Iterator<Item = Dependency>,
        enabled: impl Fn(&'m str) -> Vec<String>,
    ) -> Manifest<'a> {
        let listing = Listing::of_sdk(&self.model.ir[self.id]);
        let modules = self.features.tops().flatten();
        Manifest {
            features: modules
                .map(|module| (feature(module), enabled(module)))
                .collect(),
            managed: self.can_be_managed.then(Vec::new),
            ..self.manifest(self.model.crate_name(self.id), listing, "", dependencies)
        }
    }

    fn manifest(
        &self,
        name: String,
        listing: Listing<'a>,
        up: &str,
        dependencies: impl Iterator<Item = Dependency>,
    ) -> Manifest<'a> {
        Manifest {
            name,
            version: version::of(&self.model.ir[self.id]).to_string(),
            listing,
            dependencies: [self.runtime(up)].into_iter().chain(dependencies).collect(),
            features: Vec::new(),
            managed: None,
        }
    }

    fn own_version(&self) -> String {
        version::exact_requirement(&self.model.ir[self.id])
    }

    fn runtime(&self, up: &str) -> Dependency {
        let path = match &self.options.runtime {
            Some(path) if Path::new(path).is_absolute() => path.clone(),
            Some(path) => format!("{up}{path}"),
            None => format!("{up}../{}", RUNTIME.name),
        };
        let version = match self.options.runtime_name {
            Some(_) => RUNTIME_VERSION,
            None => FIRST_RUNTIME_VERSION,
        };
        Dependency {
            name: RUNTIME.name.to_owned(),
            package: self.options.runtime_name.clone(),
            path,
            version: version.to_owned(),
            need: Need::Features(vec![RUNTIME_LEVEL.to_owned()]),
        }
    }

    /// The dependencies on other packages' SDKs, each with the features that `needed` gives it.
    fn packages(
        &self,
        up: &str,
        needed: BTreeMap<PackageId, Vec<String>>,
    ) -> impl Iterator<Item = Dependency> {
        needed.into_iter().map(move |(id, features)| Dependency {
            name: self.model.crate_name(id),
            package: None,
            path: format!(
                "{up}../{}",
                self.options.folders.of(&self.model.ir[id].name)
            ),
            version: version::requirement(&self.model.ir[id]),
            need: Need::Features(features),
        })
    }
}
