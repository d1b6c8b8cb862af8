//! Kubernetes CRDs, which have no package until they are given one.

use rayon::prelude::*;

use super::Generator;
use super::load::Loaded;
use crate::diagnostic::{Diagnostic, Error};
use crate::diff::Pair;
use crate::frontend::crd::{self, DEFAULT_NAME, Manifest};
use crate::source::Source;

impl Generator {
    /// Sets the name of the package that Kubernetes CRDs become, which is `crds` by default.
    ///
    /// The CRDs that [`add`](Self::add) has saved keep the name that they were added under.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.settings.name_override = Some(name.into());
        self
    }

    /// Gives unnamed CRDs the name of those that they are compared with, so that a release's own
    /// files are the next version of the package that a project has saved.
    pub(super) fn share_crds_name(&self, sides: Pair<&mut Loaded>) {
        let Pair { old, new } = sides.map(|loaded| {
            let ids = Vec::from_iter(loaded.packages());
            let package = &mut loaded.ir.packages[*ids.first()?];
            (ids.len() == 1 && package.host.is_some()).then_some(&mut package.name)
        });
        match (self.settings.crds_name(), old, new) {
            (None, Some(old), Some(new)) if new == DEFAULT_NAME => new.clone_from(old),
            (None, Some(old), Some(new)) if old == DEFAULT_NAME => old.clone_from(new),
            _ => {}
        }
    }
}

/// The CRDs in the files of `source`. Any other file is passed over.
pub fn read_crds(source: &Source) -> Result<Vec<Manifest>, Error> {
    let read = |file: &Source| match file.open()? {
        document if crd::claims(&document) => Manifest::read(&document),
        _ => Ok(None),
    };
    let read: Vec<Result<_, Diagnostic>> = source.files()?.par_iter().map(read).collect();
    let faults = read.iter().filter_map(|file| file.as_ref().err());
    Error::check(faults.cloned().collect())?;
    Ok(read.into_iter().flatten().flatten().collect())
}
