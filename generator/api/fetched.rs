//! Schemas that have been fetched, and are yet to be saved.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, fs, io};

use super::{Generator, Report};
use crate::diagnostic::{Diagnostic, Error};
use crate::diff::Diff;

/// What [`Generator::add`] and [`Generator::update`] have fetched. No file has changed yet.
#[must_use = "nothing is written until it is saved"]
#[non_exhaustive]
pub struct Fetched {
    /// Those that were asked for, and then those that they refer to.
    pub packages: Vec<FetchedPackage>,
    /// What changes in them, if any had a schema before.
    pub diff: Option<Diff>,
    /// The warnings about fetching.
    pub warnings: Vec<Diagnostic>,
    pub(super) generator: Generator,
    /// The schemas and provgen.toml.
    pub(super) files: BTreeMap<PathBuf, Arc<String>>,
}

/// One package of [`Fetched`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct FetchedPackage {
    /// Its name.
    pub name: String,
    /// The version that provgen.toml gets for it.
    pub version: Option<String>,
}

impl Fetched {
    /// Generates the project's SDKs, and only if that succeeds, writes the schemas and provgen.toml.
    pub fn save(self) -> Result<Report, Error> {
        let out = self
            .generator
            .settings
            .out()
            .expect("fetching gives the settings an output folder");
        let report = self.generator.generate(out)?;
        for (file, text) in &self.files {
            replace(file, text).map_err(|cause| {
                Diagnostic::about(file, format!("cannot write it: {cause}"))
                    .with_help("the SDKs are written already; run this again once that is mended")
            })?;
        }
        Ok(report)
    }
}

/// Leaves the old file whole if the disk fills, and keeps its links and permissions.
fn replace(file: &Path, text: &str) -> io::Result<()> {
    if fs::read(file).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(());
    }
    let Ok(file) = file.canonicalize() else {
        fs::create_dir_all(file.parent().unwrap_or(file))?;
        return fs::write(file, text);
    };
    let draft = tempfile::NamedTempFile::new_in(file.parent().unwrap_or(&file))?;
    fs::write(&draft, text)?;
    fs::set_permissions(&draft, file.metadata()?.permissions())?;
    Ok(draft.persist(file).map(drop)?)
}

impl fmt::Debug for Fetched {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Fetched")
            .field("packages", &self.packages)
            .finish_non_exhaustive()
    }
}
