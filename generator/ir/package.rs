use semver::Version;
use serde_json::Value;

use super::{EnumId, FunctionId, ObjectId, Property, ResourceId};
use crate::spec::{Bridged, Entries, Revision};

#[derive(Debug)]
pub struct Package {
    pub name: String,
    pub version: Option<Version>,
    pub description: Option<String>,
    pub keywords: Vec<String>,
    pub homepage: Option<String>,
    pub license: Option<String>,
    pub attribution: Option<String>,
    pub repository: Option<String>,
    pub namespace: Option<String>,
    /// The crate's published name, if the settings give one. `distribution_name` is the same for
    /// Python.
    pub crate_name: Option<String>,
    pub distribution_name: Option<String>,
    /// The SDKs' revision of `version`. It is `None` if the settings leave no room for revisions.
    pub revision: Option<Revision>,
    pub plugin_download_url: Option<String>,
    pub parameterization: Option<Parameterization>,
    pub extension: Option<Parameterization>,
    pub bridged: Option<Bridged>,
    pub host: Option<Host>,
    /// Whether the package's types of one shape are one type, whatever their names.
    pub has_structural_types: bool,
    /// The packages that the schema lists, whether or not they were given.
    pub dependencies: Vec<String>,
    /// The schema's `language` entry, by language.
    pub language: Entries<Value>,
    pub config: Vec<Property>,
    /// The package's provider resource. An extension has none, nor has a package with a host.
    pub provider: Option<ResourceId>,
    /// The package's resources, without the provider.
    pub resources: Vec<ResourceId>,
    /// The package's functions, without methods.
    pub functions: Vec<FunctionId>,
    pub objects: Vec<ObjectId>,
    pub enums: Vec<EnumId>,
}

impl Package {
    /// The name and the version by which requests ask the engine for the package's provider.
    pub fn served_as(&self) -> (&str, Option<&Version>) {
        match &self.host {
            Some(host) => (&host.name, host.version.as_ref()),
            None => (&self.name, self.version.as_ref()),
        }
    }
}

/// Another package's plugin, which serves this package's resources as if they were its own.
#[derive(Debug)]
pub struct Host {
    pub name: String,
    pub version: Option<Version>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Parameterization {
    pub base: Plugin,
    pub parameter: Vec<u8>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Plugin {
    pub name: String,
    pub version: Version,
    /// How this provider is made from a plainer plugin; only an extension's base has one.
    pub parameterization: Option<Box<Parameterization>>,
}
