//! The user's crates that depend on Rust SDKs by path, and what they need when an SDK changes.

mod entry;
mod features;
mod list;
mod lock;
mod managed;
mod manifest;

use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

use crate::diagnostic::Error;
use crate::files::PROJECT_FILES;
use crate::write::is_sdk;
pub use entry::new_entry;
pub use features::{FeatureIndex, MANAGED};
pub use lock::Lock;
pub use manifest::{CargoManifest, FILE as MANIFEST, Package};

/// The user's manifests in and above a project's folder. All paths here are canonical.
pub struct Crates {
    project: PathBuf,
    manifests: Vec<CargoManifest>,
}

impl Crates {
    /// A manifest that cannot be read is left for Cargo to report.
    pub fn around(project: PathBuf) -> Self {
        let below = WalkBuilder::new(&project)
            .require_git(false)
            .filter_entry(|entry| {
                let is_folder = entry.file_type().is_some_and(|kind| kind.is_dir());
                is_folder && !is_sdk(entry.path()) && !is_cache(entry.path())
            })
            .sort_by_file_name(Ord::cmp)
            .build();
        let below = below.flatten().map(ignore::DirEntry::into_path);
        let above = project.ancestors().skip(1).map(Path::to_owned);
        let folders = below
            .chain(above)
            .filter(|folder| folder.join(MANIFEST).is_file());
        let manifests = folders.flat_map(CargoManifest::open).collect();
        Self { project, manifests }
    }

    /// Makes the project's program depend on `sdk`, unless a crate does already. Returns whether
    /// one does now.
    pub fn add(&mut self, sdk: &Package) -> bool {
        let mut manifests = self.manifests.iter();
        manifests.any(|manifest| manifest.depends_on(&sdk.folder))
            || self.program().is_some_and(|program| program.add(sdk))
    }

    /// The only crate that is a Pulumi project, or else the crate in the project's own folder.
    fn program(&mut self) -> Option<&mut CargoManifest> {
        let is_stack = |folder: &&Path| {
            let mut files = PROJECT_FILES.iter();
            folder.starts_with(&self.project) && files.any(|name| folder.join(name).is_file())
        };
        let folders = self.manifests.iter().map(CargoManifest::folder);
        let folder = match Vec::from_iter(folders.filter(is_stack))[..] {
            [only] => only.to_owned(),
            _ => self.project.clone(),
        };
        let mut manifests = self.manifests.iter_mut();
        manifests.find(|manifest| manifest.folder() == folder)
    }

    /// Makes each dependency on one of `sdks` fit the name and the version that it now has.
    pub fn follow(&mut self, sdks: &[Package]) {
        let is_generated = |folder: &Path| sdks.iter().any(|sdk| folder.starts_with(&sdk.folder));
        for manifest in &mut self.manifests {
            manifest.follow(is_generated);
        }
    }

    /// The file and the new text of each manifest that was changed.
    pub fn edits(&self) -> impl Iterator<Item = (PathBuf, String)> {
        self.manifests.iter().filter_map(CargoManifest::edit)
    }

    /// Writes each manifest that was changed.
    pub fn save(&self) -> Result<(), Error> {
        self.manifests.iter().try_for_each(CargoManifest::save)
    }

    /// The locks of the crates that depend on any of `sdks`, directly or through each other.
    pub fn locks(&self, sdks: &[Package]) -> Vec<Lock> {
        let mut pending = Vec::from_iter(sdks.iter().map(|sdk| sdk.folder.as_path()));
        let mut others = Vec::from_iter(&self.manifests);
        let mut locks = Vec::new();
        while let Some(used) = pending.pop() {
            for user in others.extract_if(.., |manifest| manifest.depends_on(used)) {
                pending.push(user.folder());
                locks.extend(self.lock_of(user));
            }
        }
        locks.sort();
        locks.dedup();
        locks
    }

    /// The nearest lock at or above a crate, up to the root of its workspace.
    fn lock_of(&self, manifest: &CargoManifest) -> Option<Lock> {
        let is_root = |folder: &Path| {
            let mut manifests = self.manifests.iter();
            manifests.any(|other| other.folder() == folder && other.is_workspace())
        };
        let mut folders = manifest.folder().ancestors();
        Lock::in_folder(
            folders.find(|folder| Lock::in_folder(folder).is_some() || is_root(folder))?,
        )
    }
}

/// Cargo marks its target folders with this file.
fn is_cache(folder: &Path) -> bool {
    folder.join("CACHEDIR.TAG").exists()
}
