//! The files of a new project. They are the user's from then on, so no manifest lists them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::disk::Attempt;
use crate::diagnostic::Diagnostic;

/// By path from the project's folder.
pub type ProjectFiles = BTreeMap<PathBuf, Vec<u8>>;

/// An error for each file that is there already, with other content.
pub fn conflicts(root: &Path, files: &ProjectFiles) -> Vec<Diagnostic> {
    let paths = files.iter().map(|(path, bytes)| (root.join(path), bytes));
    let taken = paths.filter(|(path, bytes)| {
        path.symlink_metadata().is_ok() && fs::read(path).ok().as_ref() != Some(bytes)
    });
    let fault = |(path, _): (PathBuf, _)| {
        Diagnostic::about(&path, "this file would be overwritten")
            .with_help("convert into another folder, or remove it")
    };
    taken.map(fault).collect()
}

pub fn write_project(root: &Path, files: &ProjectFiles) -> Result<(), Diagnostic> {
    for (path, bytes) in files {
        let file = root.join(path);
        let folder = file.parent().unwrap_or(root);
        fs::create_dir_all(folder).attempt("create", folder)?;
        fs::write(&file, bytes).attempt("write", &file)?;
    }
    Ok(())
}
