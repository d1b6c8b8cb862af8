//! Turns on the features that the user's sources need, where a Cargo.toml leaves that to provgen.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::features::FeatureIndex;
use super::{CargoManifest, Crates, Package};
use crate::diagnostic::Diagnostic;
use crate::language::Language;
use crate::used::{FileKind, ProgramWords};
use crate::write::is_sdk;

impl Crates {
    /// Fits each managed dependency to the sources that may use it. Returns a warning for each that
    /// it had to leave as it was.
    pub fn fit_features(&mut self) -> Vec<Diagnostic> {
        self.add_libraries();
        let managed = Vec::from_iter(self.manifests.iter_mut().map(CargoManifest::managed_sdks));
        let mut warnings = Vec::new();
        for (owner, sdks) in managed.iter().enumerate() {
            for sdk in sdks.iter().filter_map(|folder| Package::in_folder(folder)) {
                let has_own_entry = |other: usize| managed[other].contains(&sdk.folder);
                let users = self.users(owner, has_own_entry);
                let outcome = self.fit(owner, &sdk, users);
                warnings.extend(outcome.err().map(Diagnostic::into_warning));
            }
        }
        warnings
    }

    fn fit(&mut self, owner: usize, sdk: &Package, users: Vec<PathBuf>) -> Result<(), Diagnostic> {
        let index = match sdk.can_be_managed() {
            true => FeatureIndex::read(&sdk.folder)?,
            false => FeatureIndex::default(),
        };
        let mut sources = ProgramWords::new(|file| {
            (file.extension()? == "rs").then_some((Language::Rust, FileKind::Source))
        });
        // One SDK names the modules that it needs of another, but counts on having every group.
        let generated = index.has_groups().then(|| self.generated_users(sdk));
        for folder in users.iter().chain(generated.iter().flatten()) {
            sources.add_folder(folder)?;
        }
        let needed = index.needed_by(sources.files().map(|file| file.text.as_str()));
        self.manifests[owner].fit_features(sdk, &needed);
        // As a member, the SDK would be built whole by `--workspace`, and so by the editor's check.
        if let Some(workspace) = self.workspace_of(owner).filter(|_| sdk.can_be_managed()) {
            workspace.exclude(&sdk.folder);
        }
        Ok(())
    }

    fn workspace_of(&mut self, member: usize) -> Option<&mut CargoManifest> {
        let folder = self.manifests[member].folder().to_owned();
        let roots = (self.manifests.iter_mut())
            .filter(|root| root.is_workspace() && folder.starts_with(root.folder()));
        roots.max_by_key(|root| root.folder().components().count())
    }

    /// Adds the user's crates that the known ones name by path, wherever they are.
    fn add_libraries(&mut self) {
        let folders = self.manifests.iter().map(CargoManifest::folder);
        let mut seen = BTreeSet::from_iter(folders.map(Path::to_owned));
        let dependencies = self.manifests.iter().flat_map(CargoManifest::dependencies);
        let mut pending = Vec::from_iter(dependencies.cloned());
        while let Some(folder) = pending.pop() {
            if !is_sdk(&folder)
                && seen.insert(folder.clone())
                && let Ok(library) = CargoManifest::open(folder)
            {
                pending.extend_from_slice(library.dependencies());
                self.manifests.push(library);
            }
        }
    }

    /// The folders of a crate and of those that depend on it, since it may re-export the SDK to
    /// them. A crate that `has_own_entry` gets its features there.
    fn users(&self, owner: usize, has_own_entry: impl Fn(usize) -> bool) -> Vec<PathBuf> {
        let others = self.manifests.iter().enumerate();
        let mut others = Vec::from_iter(others.filter(|(other, _)| !has_own_entry(*other)));
        let mut pending = vec![self.manifests[owner].folder().to_owned()];
        let mut users = Vec::new();
        while let Some(used) = pending.pop() {
            let found = others.extract_if(.., |(_, other)| other.dependencies().contains(&used));
            pending.extend(found.map(|(_, user)| user.folder().to_owned()));
            users.push(used);
        }
        users
    }

    /// The folders of the generated crates that are built with the user's, and depend on `sdk`.
    fn generated_users(&self, sdk: &Package) -> Vec<PathBuf> {
        let dependencies = self.manifests.iter().flat_map(CargoManifest::dependencies);
        let mut pending = Vec::from_iter(dependencies.filter(|folder| is_sdk(folder)).cloned());
        let (mut seen, mut users) = (BTreeSet::from([sdk.folder.clone()]), Vec::new());
        while let Some(folder) = pending.pop() {
            if seen.insert(folder.clone())
                && let Ok(generated) = CargoManifest::open(&folder)
            {
                let links = generated.path_dependencies().into_iter();
                let needed = Vec::from_iter(links.flat_map(|(_, path)| path.canonicalize()));
                users.extend(needed.contains(&sdk.folder).then(|| folder.join("src")));
                pending.extend(needed);
            }
        }
        users
    }
}
