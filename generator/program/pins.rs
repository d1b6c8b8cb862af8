//! Finds the versions to which a project pins its packages.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::Value as Json;
use walkdir::WalkDir;

use super::tree::{Package, Program};
use super::yaml::{self, Project};
use crate::diagnostic::Diagnostic;
use crate::source::read_text;
use crate::spec::parse_version;

/// The plugin that runs Terraform providers. Its parameters are an address and a version.
const BRIDGE: &str = "terraform-provider";

/// No declaration is this large, so a larger file is not read in search of one.
const LARGEST_DECLARATION: u64 = 16 << 20;

/// What one file says of a package. A field of `package` is empty if the file does not give it.
#[derive(Debug, Clone)]
pub struct Pin {
    pub file: PathBuf,
    pub package: Package,
    /// The address of a Terraform provider as the user gave it, perhaps without its registry.
    pub address: Option<String>,
}

/// What `pulumi package add` writes for the YAML runtime.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PackageDeclaration {
    name: String,
    version: Option<String>,
    download_url: Option<String>,
    #[serde(alias = "extension")]
    parameterization: Option<Parameterization>,
}

#[derive(Deserialize)]
struct Parameterization {
    name: String,
    version: String,
    #[serde(default)]
    value: String,
}

/// The package declarations that the YAML runtime finds at any depth of `folder`. If a package has
/// several, the last in order of path counts.
pub fn declared_in(folder: &Path) -> Result<Vec<Pin>, Diagnostic> {
    let mut pins = BTreeMap::new();
    for entry in WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten()
    {
        if let Some(declaration) = read_declaration(entry.path()) {
            let pin = pin_of_declaration(entry.path(), declaration)?;
            pins.insert(pin.package.name.clone(), pin);
        }
    }
    Ok(pins.into_values().collect())
}

/// Whether a file is one that `pulumi package add` writes for the YAML runtime.
pub fn is_declaration(file: &Path) -> bool {
    read_declaration(file).is_some()
}

fn read_declaration(file: &Path) -> Option<Json> {
    const MARK: &str = "packageDeclarationVersion";
    file.extension().filter(|extension| *extension == "yaml")?;
    fs::metadata(file)
        .ok()
        .filter(|found| found.is_file() && found.len() <= LARGEST_DECLARATION)?;
    let text = read_text(file).ok().filter(|text| text.contains(MARK))?;
    yaml::to_json(&text).filter(|declaration| declaration[MARK] == 1)
}

fn pin_of_declaration(file: &Path, declaration: Json) -> Result<Pin, Diagnostic> {
    let invalid =
        |cause: String| Diagnostic::about(file, format!("invalid package declaration: {cause}"));
    let declaration =
        PackageDeclaration::deserialize(declaration).map_err(|cause| invalid(cause.to_string()))?;
    let mut package = Package {
        name: declaration.name.clone(),
        version: declaration.version.clone().unwrap_or_default(),
        plugin: declaration.name,
        plugin_version: declaration.version,
        download_url: declaration.download_url,
        parameter: None,
    };
    if let Some(Parameterization {
        name,
        version,
        value,
    }) = declaration.parameterization
    {
        let parameter = BASE64_STANDARD.decode(value);
        let parameter = parameter.map_err(|_| invalid("its `value` is not base64".to_owned()))?;
        (package.name, package.version, package.parameter) = (name, version, Some(parameter));
    }
    Ok(Pin {
        file: file.to_owned(),
        package,
        address: None,
    })
}

/// A pin for each entry of the project's `packages`.
pub fn listed_in(project: &Project) -> Vec<Pin> {
    let (file, project) = (Path::new(&project.file().name), project.to_json());
    let packages = project["packages"].as_object().into_iter().flatten();
    packages
        .map(|(name, entry)| pin_of_entry(file, name, entry))
        .collect()
}

/// The pin for an entry of `packages`, which is `SOURCE@VERSION`, or a map that may have parameters.
fn pin_of_entry(file: &Path, name: &str, entry: &Json) -> Pin {
    let (source, version) = match entry.as_str() {
        Some(short) => short.split_once('@').unwrap_or((short, "")),
        None => (
            entry["source"].as_str().unwrap_or_default(),
            entry["version"].as_str().unwrap_or_default(),
        ),
    };
    // A commit's hash or a range pins nothing that a schema would state.
    let exact = |version: &str| {
        parse_version(version)
            .ok()
            .map(|version| version.to_string())
    };
    let mut pin = Pin {
        file: file.to_owned(),
        package: Package {
            name: name.to_owned(),
            download_url: entry["pluginDownloadURL"].as_str().map(str::to_owned),
            ..Package::default()
        },
        address: None,
    };
    let parameter = |index: usize| entry["parameters"][index].as_str();
    match parameter(0) {
        None => {
            pin.package.version = exact(version).unwrap_or_default();
            // Any other source is resolved by the engine, to a plugin that only a declaration names.
            if source == name && !version.is_empty() {
                pin.package.plugin = name.to_owned();
                pin.package.plugin_version = exact(version);
            }
        }
        Some(provider) if source.rsplit('/').next() == Some(BRIDGE) => {
            let is_binary = provider.starts_with('.') || Path::new(provider).is_absolute();
            pin.package.plugin = BRIDGE.to_owned();
            pin.package.plugin_version = exact(version);
            pin.package.version = parameter(1).and_then(exact).unwrap_or_default();
            pin.address = (!is_binary).then(|| provider.to_owned());
        }
        Some(_) => pin.package.plugin_version = exact(version),
    }
    pin
}

/// The pins that a YAML program implies: the options `version` and `pluginDownloadURL` of one
/// resource or function also hold for the others of its package that have none.
pub fn implied_by(program: &Program) -> Vec<Pin> {
    let Some(file) = program.files.first().filter(|_| program.is_yaml) else {
        return Vec::new();
    };
    let shared = |option| {
        let named = BTreeSet::from_iter(program.packages_with(option));
        let lent = named
            .iter()
            .filter(|(name, _)| named.contains(&(name, None)));
        BTreeMap::from_iter(lent.filter_map(|&(name, value)| Some((name, value?))))
    };
    let (versions, urls) = (shared("version"), shared("pluginDownloadURL"));
    let pin = |name: &str| {
        let version = versions.get(name).map(ToString::to_string);
        let package = Package {
            name: name.to_owned(),
            version: version.clone().unwrap_or_default(),
            plugin: name.to_owned(),
            plugin_version: version,
            download_url: urls.get(name).map(ToString::to_string),
            parameter: None,
        };
        Pin {
            file: file.name.clone().into(),
            package,
            address: None,
        }
    };
    let names = BTreeSet::from_iter(versions.keys().chain(urls.keys()).copied());
    names.into_iter().map(pin).collect()
}
