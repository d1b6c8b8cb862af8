//! The project's provgen.toml.

use std::env;

use anyhow::Result;
use provgen::Settings;

const FILE: &str = "provgen.toml";
const PROJECT_FILES: [&str; 3] = ["Pulumi.yaml", "Pulumi.yml", "Pulumi.json"];

/// A request for an SDK names no project, so it is found as Pulumi finds it: from the working
/// directory up. Outside a project, that directory stands for it.
pub fn read() -> Result<Settings> {
    let start = env::current_dir()?;
    let mut folders = start.ancestors();
    let project = folders.find(|it| PROJECT_FILES.iter().any(|file| it.join(file).is_file()));
    let file = project.unwrap_or(&start).join(FILE);
    Ok(match file.exists() {
        true => Settings::read(file)?.contents_only(),
        false => Settings::default(),
    })
}
