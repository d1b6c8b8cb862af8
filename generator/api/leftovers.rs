//! SDKs and settings whose schemas are gone.

use std::collections::BTreeSet;
use std::path::Path;

use super::Generator;
use super::load::Loaded;
use super::target::{RUNTIME, Target};
use crate::diagnostic::Diagnostic;
use crate::write::Out;

impl Generator {
    /// Our folders, in the languages of this run, that none of the schemas accounts for.
    pub(super) fn leftovers(
        &self,
        loaded: &Loaded,
        out: &Out,
        root: &Path,
        targets: &[Target],
    ) -> Result<Vec<String>, Diagnostic> {
        let languages: BTreeSet<&str> = (targets.iter())
            .filter_map(|target| Some(target.folder.split_once('/')?.0))
            .collect();
        let mut names: BTreeSet<&str> =
            (loaded.ir.packages.iter().map(|(_, it)| it.name.as_str())).collect();
        names.extend(self.settings.runtime.is_none().then_some(RUNTIME));
        let mut leftovers = Vec::new();
        for folder in languages.into_iter().flat_map(|it| out.sdks_in(it)) {
            let is_given = (folder.split_once('/')).is_some_and(|(_, name)| names.contains(name));
            if !is_given && !self.is_runtime(&root.join(&folder))? {
                leftovers.push(folder);
            }
        }
        Ok(leftovers)
    }

    /// A table for an absent package is a slip only among the schemas that the same file names.
    pub(super) fn unused_settings(&self, loaded: &Loaded) -> Vec<Diagnostic> {
        let names: Vec<&str> =
            (loaded.ir.packages.iter().map(|(_, it)| it.name.as_str())).collect();
        (self.settings.packages.keys())
            .filter(|name| self.sources.is_empty() && !names.contains(&name.as_str()))
            .map(|name| {
                let message = format!("there are settings for `{name}`, but no schema of it");
                let mut warning = Diagnostic::about(&self.settings.file, message).into_warning();
                warning.suggest(name, names.iter().copied());
                warning
            })
            .collect()
    }
}

pub fn leftover_warning(folder: &Path) -> Diagnostic {
    Diagnostic::about(folder, "this was generated from none of the schemas given")
        .with_help("`provgen gen --prune` removes it")
        .into_warning()
}
