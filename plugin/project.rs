//! Finds a Pulumi project as `pulumi` does, since few requests name its file.

use std::path::{Path, PathBuf};

/// The names that a project's file may have, in the order in which `pulumi` looks for them.
const PROJECT_FILES: [&str; 3] = ["Pulumi.json", "Pulumi.yaml", "Pulumi.yml"];

/// The files that make a folder a provider or a policy pack.
const PLUGIN_FILES: [&str; 2] = ["PulumiPlugin.yaml", "PulumiPolicy.yaml"];

/// The project file in `folder`, if it has one.
pub fn file_in(folder: &Path) -> Option<PathBuf> {
    let mut files = PROJECT_FILES.iter().map(|name| folder.join(name));
    files.find(|file| file.is_file())
}

/// The nearest folder with a project file, from `start` up.
pub fn root_around(start: &Path) -> Option<&Path> {
    start.ancestors().find(|folder| file_in(folder).is_some())
}

/// Like [`root_around`], but stops at a provider or a policy pack too.
pub fn package_around(start: &Path) -> Option<&Path> {
    let is_root = |folder: &&Path| file_in(folder).is_some() || plugin_file_in(folder).is_some();
    start.ancestors().find(is_root)
}

/// What an error calls the file that has the runtime options of the code in `root`.
pub fn file_name(root: &Path) -> &'static str {
    plugin_file_in(root).unwrap_or("Pulumi.yaml")
}

fn plugin_file_in(folder: &Path) -> Option<&'static str> {
    (PLUGIN_FILES.into_iter()).find(|name| folder.join(name).is_file())
}
