//! The files that go along with a program, so that it runs in its new folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use path_clean::PathClean;

use super::Program;
use super::project::is_inside;
use crate::diagnostic::Diagnostic;
use crate::write::ProjectFiles;

/// Its stacks' settings, and those of the `paths` that it reads which are in its folder.
pub fn files(
    program: &Program,
    paths: &BTreeSet<String>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<ProjectFiles, Diagnostic> {
    let ignored = include_bytes!("../../../templates/project/gitignore");
    let mut files = ProjectFiles::from([(".gitignore".into(), ignored.to_vec())]);
    let Some(folder) = &program.folder else {
        return Ok(files);
    };
    let is_stack = |path: &PathBuf| {
        let name = path.to_string_lossy();
        name.strip_prefix("Pulumi.")
            .is_some_and(|rest| rest.ends_with(".yaml") || rest.ends_with(".yml"))
    };
    let mut pending = Vec::from_iter(list(folder, Path::new(""))?.into_iter().filter(is_stack));
    for path in paths
        .iter()
        .map(|it| Path::new(it).clean())
        .filter(|it| it.is_relative())
    {
        match is_inside(&path) && path != Path::new(".") && folder.join(&path).exists() {
            true => pending.push(path),
            false => warnings.push(left_behind(
                folder,
                &path,
                "is no file or subfolder of the program's folder",
            )),
        }
    }
    while let Some(path) = pending.pop() {
        let source = folder.join(&path);
        if path
            .ancestors()
            .any(|it| it != Path::new("") && folder.join(it).is_symlink())
        {
            warnings.push(left_behind(folder, &path, "is behind a link"));
        } else if source.is_dir() {
            pending.extend(list(folder, &path)?);
        } else if source.is_file() {
            files.insert(
                path,
                fs::read(&source).map_err(|cause| unreadable(&source, &cause))?,
            );
        }
    }
    Ok(files)
}

/// What is in `folder/inner`, by path from `folder`.
fn list(folder: &Path, inner: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    let whole = folder.join(inner);
    let entries = fs::read_dir(&whole)
        .and_then(|all| all.map(|it| Ok(inner.join(it?.file_name()))).collect());
    entries.map_err(|cause| unreadable(&whole, &cause))
}

fn unreadable(path: &Path, cause: &std::io::Error) -> Diagnostic {
    Diagnostic::about(path, format!("cannot read it: {cause}"))
}

fn left_behind(folder: &Path, path: &Path, reason: &str) -> Diagnostic {
    let message = format!("`{}` {reason}, so it is not copied", path.display());
    Diagnostic::about(&folder.clean(), message)
        .with_help("the new project reads it by the same path")
        .into_warning()
}
