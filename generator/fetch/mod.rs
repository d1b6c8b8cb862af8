//! Gets schemas from providers. Pulumi's and Terraform's own programs do the downloading.

mod address;
pub mod crds;
mod latest;
mod private;
mod project;
mod pulumi;
pub mod record;
mod repository;
mod terraform;
pub mod tool;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::bind::is_package_name;
use crate::diagnostic::Diagnostic;
use crate::settings::PackageSettings;
use crate::spec::parse_version;
use address::Address;
pub use latest::Latest;
pub use private::{PrivateProvider, bridge_cache};
pub use project::Project;
pub use repository::clone_pages;

const TERRAFORM: &str = "terraform:";

/// Where a schema comes from, as provgen.toml records it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Origin {
    /// `terraform:ADDRESS`, or what `pulumi package get-schema` takes.
    pub source: String,
    /// The arguments that make a parameterized plugin serve this package.
    pub parameters: Vec<String>,
    /// Where the plugin is downloaded from.
    pub server: Option<String>,
}

#[derive(Clone)]
pub struct Download {
    pub schema: Arc<String>,
    /// The version that was downloaded, if the schema cannot say.
    pub version: Option<String>,
    pub private: Option<Arc<PrivateProvider>>,
}

impl Origin {
    pub fn recorded_in(table: &PackageSettings) -> Option<Self> {
        Some(Self {
            source: table.source.clone()?,
            parameters: table.parameters.clone(),
            server: table.server.clone(),
        })
    }

    /// Whether the source is a file or a folder, which has only one version.
    pub fn is_local(&self) -> bool {
        is_path(&self.source)
    }

    /// Whether a version can be asked of the source. It cannot if the source is local, or names a
    /// commit or a branch after an `@`.
    pub fn has_versions(&self) -> bool {
        let has_revision = |last_part: &str| last_part.contains('@');
        !self.is_local() && !self.source.rsplit('/').next().is_some_and(has_revision)
    }

    /// The package's name, if the source is a bare name and has no parameters.
    pub fn package_name(&self) -> Option<&str> {
        (self.parameters.is_empty() && is_package_name(&self.source)).then_some(&self.source)
    }

    /// The source's address, if it is a Terraform provider.
    pub fn address(&self) -> Option<Address> {
        self.source.strip_prefix(TERRAFORM).map(Address::parse)
    }

    pub fn lacks_registry(&self) -> bool {
        self.address().is_some_and(|address| address.host.is_none())
    }

    /// Whether both sources are the same, but for a registry that one leaves out.
    pub fn has_source_of(&self, other: &Self) -> bool {
        match self.address().zip(other.address()) {
            Some((one, other)) => one.agrees_with(&other),
            None => self.source == other.source,
        }
    }

    /// Takes the registry's host from the address `other`, if this is a Terraform provider that
    /// names none.
    pub fn in_registry_of(mut self, other: &str) -> Self {
        if let Some(mut address) = self.address().filter(|address| address.host.is_none()) {
            address.host = Address::parse(other).host;
            self.source = format!("{TERRAFORM}{address}");
        }
        self
    }

    /// Takes the registry and the server from `recorded`, where this origin names none.
    pub fn completed_by(mut self, recorded: Self) -> Self {
        if self.lacks_registry() {
            self.source = recorded.source;
        }
        self.server = self.server.or(recorded.server);
        self
    }

    /// The file of the Pulumi project around `folder`, if it decides the version that is downloaded.
    pub fn pinned_by(&self, folder: &Path) -> Option<PathBuf> {
        let project = Project::around(folder)?;
        project.pins(&self.source).then_some(project.file)
    }

    /// Downloads the schema. A local source is relative to `folder`. With no `version`, the tools
    /// choose one.
    pub fn download(&self, version: Option<&str>, folder: &Path) -> Result<Download, Diagnostic> {
        match self.source.strip_prefix(TERRAFORM) {
            Some(_) if !self.parameters.is_empty() || self.server.is_some() => Err(tool::fault(
                format!("`{}` takes no parameters and no server", self.source),
            )),
            Some(address) => terraform::download(address, version),
            None => pulumi::download(self, version, folder),
        }
    }

    /// Finds out how to download the latest schema.
    pub fn latest(&self, folder: &Path) -> Result<Latest, Diagnostic> {
        if let Some(project) = self.pinned_by(folder) {
            let reason = Diagnostic::about(&project, format!("`packages` pins `{}`", self.source));
            let help = "to move on, change that entry, or remove it";
            return Ok(Latest::Unknown(reason.with_help(help)));
        }
        match self.has_versions() && self.address().is_none() {
            true => latest::of_plugin(self, folder),
            false => Ok(Latest::Unasked),
        }
    }
}

/// Whether a source is a path and not a package's name, by Pulumi's own rule.
pub fn is_path(source: &str) -> bool {
    let is_schema = [".json", ".yaml", ".yml"]
        .iter()
        .any(|ending| source.ends_with(ending));
    is_schema || source.starts_with('.') || Path::new(source).is_absolute()
}

/// Splits a source such as `random@4.18.0` into its name and its version. A commit or a branch
/// after the `@` stays part of the name.
pub fn split_version(source: &str) -> (&str, Option<&str>) {
    match source.rsplit_once('@') {
        Some((name, version)) if !is_path(source) && parse_version(version).is_ok() => {
            (name, Some(version))
        }
        _ => (source, None),
    }
}
