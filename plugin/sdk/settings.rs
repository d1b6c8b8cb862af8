//! The project's provgen.toml.

use std::env;
use std::path::Path;

use anyhow::Result;
use provgen::Settings;

use crate::project;

const FILE: &str = "provgen.toml";

/// Reads the settings of the project around the working directory, since a request for an SDK names
/// no project. Outside a project, that directory stands for one.
pub fn read() -> Result<Settings> {
    let start = env::current_dir()?;
    Ok(read_in(project::package_around(&start).unwrap_or(&start))?.contents_only())
}

/// Reads all the settings of the project in this folder.
pub fn read_in(project: &Path) -> Result<Settings> {
    let file = project.join(FILE);
    Ok(match file.exists() {
        true => Settings::read(file)?,
        false => Settings::default(),
    })
}
