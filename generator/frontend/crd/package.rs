//! Gathers the CRDs of many files into packages.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use semver::Version;

use super::declare::{Declarer, Form};
use super::definition::Definition;
use super::manifest::Manifest;
use super::metadata::Metadata;
use super::resources::Kind;
use super::types::Types;
use super::{DEFAULT_NAME, HOST, names};
use crate::diagnostic::Diagnostic;
use crate::frontend::Contents;
use crate::settings::Settings;
use crate::spec::{self, Additions, Host};

/// A package, with the file or the folder that it was read from.
pub struct Joined {
    pub path: PathBuf,
    pub contents: Contents,
}

/// Makes the packages of these files. `others` are the packages that are given beside them.
pub fn join(manifests: &[Manifest], settings: &Settings, others: &[&spec::Package]) -> Vec<Joined> {
    let mut by_name: BTreeMap<&str, Vec<&Manifest>> = BTreeMap::new();
    for manifest in manifests {
        let name = manifest.package.as_deref().or(settings.crds_name());
        let files = by_name.entry(name.unwrap_or(DEFAULT_NAME));
        files.or_default().push(manifest);
    }
    let host = others.iter().copied().find(|other| other.name == HOST);
    let join_one = |(name, manifests): (&str, Vec<&Manifest>)| {
        let path = common_path(&manifests).to_owned();
        let (definitions, mut diagnostics) = distinct(&manifests);
        if name == HOST {
            let message = format!("CRDs cannot be the package `{HOST}`, which deploys them");
            diagnostics.push(Diagnostic::about(&path, message).with_help("choose another name"));
        }
        let specs = vec![package(name, &definitions, settings, host)];
        let contents = Contents { specs, diagnostics };
        Joined { path, contents }
    };
    by_name.into_iter().map(join_one).collect()
}

fn common_path<'a>(manifests: &[&'a Manifest]) -> &'a Path {
    let first = &manifests[0].document.path;
    let folder = first
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    folder.filter(|_| manifests.len() > 1).unwrap_or(first)
}

/// One definition of each kind in order of group and kind, and an error for each that differs from
/// an earlier one.
pub fn distinct<'a>(manifests: &[&'a Manifest]) -> (Vec<&'a Definition>, Vec<Diagnostic>) {
    let mut first_by_kind = BTreeMap::new();
    // For each file, a mark at each definition that is in a conflict.
    let mut marks = vec![Vec::new(); manifests.len()];
    let mut conflicts = Vec::new();
    for (file, manifest) in manifests.iter().enumerate() {
        for definition in &manifest.definitions {
            let first = match first_by_kind.entry((&definition.group, &definition.kind)) {
                Entry::Vacant(vacant) => *vacant.insert((file, definition)),
                Entry::Occupied(first) => *first.get(),
            };
            if !std::ptr::eq(first.1, definition) && first.1.versions != definition.versions {
                conflicts.push([first, (file, definition)].map(|(file, definition)| {
                    marks[file].push(conflict(manifests[file], definition));
                    (file, marks[file].len() - 1)
                }));
            }
        }
    }
    for (manifest, marks) in manifests.iter().zip(&mut marks) {
        manifest.document.locate_in_stream(marks);
    }
    let faults = conflicts.into_iter().map(|places| {
        let [first, second] = places.map(|(file, index)| &marks[file][index]);
        let line = first
            .line
            .map(|line| format!(":{line}"))
            .unwrap_or_default();
        second.clone().with_help(format!(
            "the other is at {}{line}; keep one of them, or give each a package of its own",
            first.file
        ))
    });
    let definitions = first_by_kind.into_values().map(|(_, first)| first);
    (definitions.collect(), faults.collect())
}

fn conflict(manifest: &Manifest, definition: &Definition) -> Diagnostic {
    let Definition { group, kind, .. } = definition;
    let message = format!("there are two different definitions of `{kind}` in `{group}`");
    Diagnostic {
        path: definition.path.clone(),
        ..Diagnostic::about(&manifest.document.path, message)
    }
}

fn package(
    name: &str,
    definitions: &[&Definition],
    settings: &Settings,
    host: Option<&spec::Package>,
) -> spec::Package {
    let (mut types, mut kinds) = (Types::default(), Vec::new());
    for definition in definitions {
        let served = definition.served();
        kinds.extend(served.map(|version| Kind::new(definition, version, &mut types)));
    }
    let modules = names::modules(definitions);
    let declarer = Declarer {
        types: &types.0,
        names: &names::of_types(&types.0, &modules),
        metadata: &Metadata::new(host),
    };
    let host_version = match host {
        Some(host) => host.version.clone().filter(|text| !text.is_empty()),
        None => (settings.packages.get(HOST)).and_then(|table| table.version.clone()),
    };
    let resources = forms(host_version.as_deref()).iter().flat_map(|&form| {
        let (kinds, declarer) = (kinds.iter(), &declarer);
        kinds.map(move |kind| (kind.token(form), kind.resource(declarer, form)))
    });
    let (types, open_types) = declarer.types();
    let python = serde_json::json!({ "compatibility": "kubernetes20" });
    spec::Package {
        name: name.to_owned(),
        version: settings.package(name).version,
        description: Some(description(&kinds)),
        keywords: vec![HOST.to_owned()],
        plugin_download_url: host.and_then(|host| host.plugin_download_url.clone()),
        allowed_package_names: vec![HOST.to_owned()],
        language: vec![("python".to_owned(), python)].into(),
        resources: resources.collect(),
        types,
        additions: Additions {
            host: Some(Host {
                name: HOST.to_owned(),
                version: host_version,
            }),
            modules,
            structural_types: true,
            open_types,
        },
        ..spec::Package::default()
    }
}

/// The resources that each kind gets, on this version of the provider.
fn forms(host_version: Option<&str>) -> &'static [Form] {
    // An earlier provider takes the patch of a custom resource for the whole object, and so
    // deletes the object along with the patch.
    const FIRST_WITH_PATCHES: Version = Version::new(4, 16, 0);
    match host_version.and_then(|text| spec::parse_version(text).ok()) {
        Some(version) if version < FIRST_WITH_PATCHES => &[Form::Whole],
        // Of two equal tokens the last wins, so a kind named `MeshPatch` displaces `Mesh`'s patch.
        _ => &[Form::Patch, Form::Whole],
    }
}

fn description(kinds: &[Kind]) -> String {
    const MAX_NAMED: usize = 3;
    let groups = BTreeSet::from_iter(kinds.iter().map(|kind| kind.definition.group.as_str()));
    let groups = match groups.len() {
        1..=MAX_NAMED => Vec::from_iter(groups).join(", "),
        count => format!("{count} API groups"),
    };
    format!("The Kubernetes custom resources of {groups}.")
}
