//! Tells the user what was done to their programs' files, and what is left for them to do.

use std::env;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use provgen::{Dependents, FileState, Language, Sdk};

use crate::terminal::{self, Failure};

pub fn print_dependents(dependents: &Dependents) {
    terminal::warn(&dependents.warnings);
    for file in &dependents.changed {
        terminal::note(format!("Updated {}", from_here(file).display()));
    }
}

/// Lists the manifests whose features a check found out of date.
pub fn print_stale(dependents: &Dependents) -> Result<(), Failure> {
    terminal::warn(&dependents.warnings);
    let line = |file: &PathBuf| format!("{} {}", FileState::Stale, from_here(file).display());
    terminal::print_lines(dependents.changed.iter().map(line))?;
    if !dependents.changed.is_empty() {
        terminal::note("The features in Cargo.toml are out of date; `provgen gen` updates them");
    }
    Ok(())
}

fn from_here(file: &Path) -> PathBuf {
    let here = env::current_dir().and_then(|folder| folder.canonicalize());
    let near = here.ok().and_then(|here| pathdiff::diff_paths(file, here));
    near.unwrap_or_else(|| file.to_owned())
}

pub fn print_steps(steps: impl IntoIterator<Item = String>) {
    let steps = Vec::from_iter(steps);
    if !steps.is_empty() {
        terminal::note(format!("Next:\n  {}", steps.join("\n  ")));
    }
}

/// The commands that make a program in the current folder depend on the Rust SDK among `sdks`.
pub fn cargo_add<'a>(sdks: impl Iterator<Item = &'a Sdk>, can_be_managed: bool) -> Vec<String> {
    let flags = match can_be_managed {
        true => " --no-default-features --features provgen-managed",
        false => "",
    };
    let mut steps = Vec::new();
    if let Some(folder) = folders(sdks, Language::Rust).next() {
        steps.extend((!Path::new("Cargo.toml").exists()).then(|| "cargo init".to_owned()));
        steps.push(format!("cargo add --path {folder}{flags}"));
    }
    steps
}

/// The command that installs the Python SDKs among `sdks`. They are installed in place, so that
/// regenerating them takes no other, and together, or pip would take one from its index.
pub fn pip_install<'a>(sdks: impl Iterator<Item = &'a Sdk>) -> Option<String> {
    let folders = Vec::from_iter(folders(sdks, Language::Python));
    (!folders.is_empty()).then(|| format!("pip install -e {}", folders.join(" -e ")))
}

/// The folders of the SDKs in one language, as words for a shell.
fn folders<'a>(
    sdks: impl Iterator<Item = &'a Sdk>,
    language: Language,
) -> impl Iterator<Item = String> {
    let is_in_language = move |sdk: &&Sdk| {
        (sdk.folder.parent()).is_some_and(|parent| parent.ends_with(language.to_string()))
    };
    sdks.filter(is_in_language)
        .map(|sdk| shell_word(&sdk.folder))
}

/// On Windows, only `/` and double quotes suit all of cmd, PowerShell and Git Bash.
fn shell_word(path: &Path) -> String {
    let text = path.display().to_string().replace(MAIN_SEPARATOR, "/");
    let quote = if cfg!(windows) { '"' } else { '\'' };
    if text.contains(' ') {
        format!("{quote}{text}{quote}")
    } else {
        text
    }
}
