//! A program as a cargo package: where its files go, and its manifest.

use std::collections::BTreeMap;

use heck::ToKebabCase;
use toml_edit::InlineTable;

use super::sources::{self, MAIN_FILE};
use crate::backend::rust::RUNTIME;
use crate::backend::{
    Conventions, Leftover, PrintedProgram, ProgramJob, ProgramPrinter, ProjectJob,
};
use crate::dependents::new_entry;

const MANIFEST: &str = "Cargo.toml";
const LOCK_FILE: &str = "Cargo.lock";
const SETTINGS: &str = ".cargo/config.toml";
const BUILD_SCRIPT: &str = "build.rs";

/// The names that cargo refuses for a binary.
const RESERVED: [&str; 4] = ["build", "deps", "examples", "incremental"];

static CONVENTIONS: Conventions = Conventions {
    sources: "src",
    build: "target",
    package_noun: "crate",
    manifest: MANIFEST,
    lock_file: LOCK_FILE,
    build_settings: SETTINGS,
    autodetected: &[BUILD_SCRIPT],
    leftovers: &[
        Leftover::File(MANIFEST),
        Leftover::File(LOCK_FILE),
        Leftover::Folder {
            name: "src",
            mark: MAIN_FILE,
        },
        Leftover::Folder {
            name: "target",
            mark: "CACHEDIR.TAG",
        },
    ],
    formatter: &["rustfmt", "--edition", "2024"],
};

/// Prints programs as cargo packages.
pub struct Cargo;

impl ProgramPrinter for Cargo {
    fn conventions(&self) -> &'static Conventions {
        &CONVENTIONS
    }

    fn sources(&self, job: &ProgramJob) -> PrintedProgram {
        sources::print(job)
    }

    fn build_files(&self, job: &ProjectJob) -> Vec<(&'static str, String)> {
        let settings = job.moved_build.as_deref().map(|folder| {
            let folder = toml::Value::from(folder);
            (SETTINGS, format!("[build]\ntarget-dir = {folder}\n"))
        });
        [(MANIFEST, manifest(job))]
            .into_iter()
            .chain(settings)
            .collect()
    }
}

fn manifest(job: &ProjectJob) -> String {
    let dependencies = dependencies(job);
    let name = crate_name(job.name, |name| dependencies.contains_key(name));
    // Cargo must take none of the user's files for a part of this package or workspace.
    let (mut targets, mut excluded) = (String::new(), String::new());
    if job.foreign_files.contains(&BUILD_SCRIPT) {
        targets += "build = false\n";
    }
    if let Some(folder) = &job.moved_sources {
        let main = toml::Value::from(format!("{folder}/{MAIN_FILE}"));
        targets += &format!(
            "autobins = false\nautolib = false\n\n[[bin]]\nname = \"{name}\"\npath = {main}\n"
        );
    }
    // As a member, a large SDK would be built whole by `--workspace`.
    let managed = job.sdks.iter().filter(|sdk| sdk.features.is_some());
    let mut folders = job.foreign_packages.clone();
    folders.extend(managed.map(|sdk| sdk.folder.clone()));
    if !folders.is_empty() {
        excluded = format!("exclude = {}\n", toml::Value::from(folders));
    }
    let unversioned = match job.unversioned.is_empty() {
        true => String::new(),
        false => format!(
            "\n[package.metadata.pulumi]\n\
             # YAML gave the explicit providers of these plugins no version.\n\
             unversioned = {}\n",
            toml::Value::from(job.unversioned.clone())
        ),
    };
    let dependencies = dependencies
        .iter()
        .map(|(name, source)| format!("{name} = {source}\n"));
    format!(
        include_str!("../../../../templates/converted/manifest.toml"),
        name = name,
        targets = targets,
        unversioned = unversioned,
        dependencies = String::from_iter(dependencies),
        excluded = excluded,
    )
}

/// Where cargo finds each crate, in TOML, by the crate's name.
fn dependencies<'a>(job: &'a ProjectJob) -> BTreeMap<&'a str, String> {
    let runtime = job.runtime.as_deref().map(|path| {
        let package = job.runtime_name.map(|name| ("package", name));
        let entry = InlineTable::from_iter(package.into_iter().chain([("path", path)]));
        (RUNTIME.name, entry.to_string())
    });
    let sdks = job.sdks.iter().map(|sdk| {
        let entry = new_entry(&sdk.folder, sdk.features.as_ref());
        (sdk.name, entry.to_string())
    });
    let libraries =
        (job.libraries.iter()).map(|library| (library.name, format!("\"{}\"", library.version)));
    runtime.into_iter().chain(sdks).chain(libraries).collect()
}

/// A name for the package of `project`. Pulumi allows names that cargo refuses, such as `3d`.
fn crate_name(project: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let name = deunicode::deunicode(project).to_kebab_case();
    let is_allowed = name.starts_with(char::is_alphabetic)
        && !RESERVED.contains(&name.as_str())
        && !is_taken(&name);
    match is_allowed {
        true => name,
        false => format!("stack {name}").to_kebab_case(),
    }
}
