//! Gets schemas from providers. Pulumi's and Terraform's own programs do the downloading.

mod pulumi;
pub mod record;
mod terraform;
mod tool;

use std::path::Path;

use crate::diagnostic::Diagnostic;
use crate::spec::parse_version;

const TERRAFORM: &str = "terraform:";

/// Where a schema comes from, as provgen.toml records it.
#[derive(Debug, Clone)]
pub struct Origin {
    /// `terraform:ADDRESS`, or what `pulumi package get-schema` takes.
    pub source: String,
    /// What makes a parameterized plugin into this package.
    pub parameters: Vec<String>,
    /// Where the plugin is downloaded from.
    pub server: Option<String>,
}

pub struct Download {
    pub schema: String,
    /// The version that was downloaded, if the schema cannot say.
    pub version: Option<String>,
}

impl Origin {
    /// Whether it is a file or a folder, which has only the one version.
    pub fn is_local(&self) -> bool {
        is_path(&self.source)
    }

    /// A local source is found from `folder`. With no version, the tools choose one.
    pub fn download(&self, version: Option<&str>, folder: &Path) -> Result<Download, Diagnostic> {
        match self.source.strip_prefix(TERRAFORM) {
            Some(_) if !self.parameters.is_empty() || self.server.is_some() => Err(tool::fault(
                format!("`{}` takes no parameters and no server", self.source),
            )),
            Some(address) => terraform::download(address, version),
            None => pulumi::download(self, version, folder),
        }
    }

    /// Makes sure that a download with no version is of the latest.
    pub fn look_for_newer(&self, folder: &Path) -> Result<(), Diagnostic> {
        match self.is_local() || self.source.starts_with(TERRAFORM) {
            true => Ok(()),
            false => pulumi::install_latest(self, folder),
        }
    }
}

/// As Pulumi tells a path from a name.
pub fn is_path(source: &str) -> bool {
    let is_schema = [".json", ".yaml", ".yml"]
        .iter()
        .any(|it| source.ends_with(it));
    is_schema || source.starts_with('.') || Path::new(source).is_absolute()
}

/// `random@4.18.0` as its two parts. A commit or a branch after the `@` is part of the source.
pub fn split_version(source: &str) -> (&str, Option<&str>) {
    match source.rsplit_once('@') {
        Some((name, version)) if !is_path(source) && parse_version(version).is_ok() => {
            (name, Some(version))
        }
        _ => (source, None),
    }
}
