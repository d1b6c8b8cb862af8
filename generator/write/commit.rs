//! Carries out a plan, in an order that leaves the folder repairable wherever it is cut short.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{self, Attempt};
use super::{FileChange, FileState, Mode, Out, Plan, WORK_FOLDER, manifest};
use crate::diagnostic::Diagnostic;

impl Out {
    /// Does nothing when only checking.
    pub fn commit(&self, plan: &Plan) -> Result<(), Diagnostic> {
        if self.mode == Mode::Check {
            return Ok(());
        }
        let (staged, target) = (self.staged(&plan.folder), self.root.join(&plan.folder));
        let is_moved_whole = plan.is_new && disk::rename(&staged, &target)?;
        if !is_moved_whole {
            self.update(plan, &staged, &target)?;
        }
        if let Some(stamp) = &plan.stamp {
            self.replace(&self.root.join(WORK_FOLDER).join(".gitignore"), "*\n")?;
            self.replace(&self.stamp(&plan.folder), stamp)?;
        } else if plan.is_removal() {
            // A stamp that stays behind does no harm, since it matches no folder.
            let _ = fs::remove_file(self.stamp(&plan.folder));
        }
        Ok(())
    }

    pub(super) fn staged(&self, folder: &str) -> PathBuf {
        self.stage()
            .join(format!("sdk.{}", folder.replace('/', ".")))
    }

    /// A file is listed before it is written, and stays listed until it is gone.
    fn update(&self, plan: &Plan, staged: &Path, target: &Path) -> Result<(), Diagnostic> {
        let (manifest, files): (Vec<&FileChange>, _) = plan
            .changes
            .iter()
            .partition(|change| change.path == manifest::NAME);
        let (unwanted, wanted): (Vec<&FileChange>, _) = files
            .into_iter()
            .partition(|change| change.state == FileState::Unwanted);
        let apply = |change: &FileChange| {
            let path = target.join(&change.path);
            match change.state {
                FileState::Unwanted => fs::remove_file(&path).attempt("remove", &path),
                _ => disk::move_file(&staged.join(&change.path), &path),
            }
        };
        if !manifest.is_empty() {
            self.replace(&target.join(manifest::NAME), &plan.interim.to_text())?;
        }
        // Removals go first, since on some file systems a new name may mean an old file.
        unwanted.into_iter().try_for_each(apply)?;
        for path in &plan.dropped {
            disk::remove_empty_folders(&self.root, &target.join(path));
        }
        wanted.into_iter().chain(manifest).try_for_each(apply)?;
        disk::remove_empty_folders(&self.root, &target.join(manifest::NAME));
        Ok(())
    }

    fn replace(&self, path: &Path, text: &str) -> Result<(), Diagnostic> {
        if disk::read_plain(path).is_some_and(|old| old == text.as_bytes()) {
            return Ok(());
        }
        let next = self.stage().join("next");
        disk::write_new(&next, text).attempt("write", path)?;
        disk::move_file(&next, path)
    }
}
