//! SDKs and settings whose schemas are gone.

use std::collections::BTreeSet;
use std::path::Path;

use super::Generator;
use super::folders::folders;
use super::load::Loaded;
use super::provider_crate::folder_name;
use super::target::{self, Target};
use crate::backend::RUNTIME;
use crate::diagnostic::{Diagnostic, Error};
use crate::source::Source;
use crate::write::{Mode, Out, Plan};

impl Generator {
    /// Our folders, in the languages of this run, that none of the schemas accounts for. Unless
    /// it is to prune, only a run on a whole folder of schemas looks for them.
    pub(super) fn leftovers(
        &self,
        loaded: &Loaded,
        out: &Out,
        root: &Path,
        targets: &[Target],
    ) -> Result<Vec<String>, Error> {
        let is_whole = self.packages.is_empty() && self.sources()?.iter().any(Source::is_folder);
        if !is_whole && !self.prune {
            return Ok(Vec::new());
        }
        let mut leftovers = Vec::new();
        for language in target::languages(targets) {
            let folders = folders(&loaded.ir, root, language);
            let packages = loaded.ir.packages.iter();
            let mut names =
                BTreeSet::from_iter(packages.map(|(_, package)| folders.of(&package.name)));
            names.extend(self.settings.runtime.is_none().then_some(RUNTIME.name));
            let served = loaded
                .packages()
                .filter(|id| loaded.origins[*id].served_schema.is_some());
            let served = Vec::from_iter(served.map(|id| folder_name(&loaded.ir[id].name)));
            names.extend(served.iter().map(String::as_str));
            for folder in out.sdks_in(&language.to_string()) {
                let is_its =
                    |name: &&str| out.is_same_folder(&folder, &format!("{language}/{name}"));
                if !names.iter().any(is_its) && !self.is_runtime(&root.join(&folder))? {
                    leftovers.push(folder);
                }
            }
        }
        Ok(leftovers)
    }

    /// A check counts them as unwanted, whether or not it is to prune.
    pub(super) fn plan_removals(
        &self,
        out: &Out,
        mode: Mode,
        leftovers: &[String],
    ) -> impl Iterator<Item = Result<Plan, Vec<Diagnostic>>> {
        let unwanted = leftovers
            .iter()
            .filter(move |_| self.prune || mode == Mode::Check);
        unwanted.map(|folder| out.plan_removal(folder))
    }

    pub(super) fn leftover_warnings(
        &self,
        root: &Path,
        leftovers: &[String],
    ) -> impl Iterator<Item = Diagnostic> {
        leftovers.iter().filter(|_| !self.prune).map(|folder| {
            Diagnostic::about(
                &root.join(folder),
                "this was generated from none of the schemas given",
            )
            .with_help("`provgen gen --prune` removes it")
            .into_warning()
        })
    }

    /// A table for an absent package is a slip only among the schemas that the same file names.
    pub(super) fn unused_settings(&self, loaded: &Loaded) -> Vec<Diagnostic> {
        let names: Vec<&str> = loaded
            .ir
            .packages
            .iter()
            .map(|(_, package)| package.name.as_str())
            .collect();
        let packages = loaded.ir.packages.iter();
        let hosts = Vec::from_iter(packages.map(|(_, package)| package.served_as().0));
        self.settings
            .packages
            .keys()
            .filter(|name| !hosts.contains(&name.as_str()))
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
