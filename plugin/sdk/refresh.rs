//! Keeps the features of large SDKs, and the SDKs of a project with `used-by`, in step with the
//! program.
//!
//! This runs during a deployment, unasked. So an SDK changes only if it lacks something, and it
//! keeps its provider and its runtime. A fault is only a warning: the SDKs may do as they are, and
//! Cargo says so if they do not.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use provgen::{CargoManifest, Generator, Language, Settings, Severity};
use tokio::task;

use super::generate::{Crates, is_on_program};
use super::schemas::{self, Schema};
use super::{MANIFEST, RUNTIME, runtime_folder, settings};
use crate::packages::{self, PLUGIN_FILE};
use crate::program::Program;

/// Turns on the features that the program has begun to need, where Cargo.toml leaves that to provgen.
pub fn refresh_features(program: &Program) {
    let dependents = provgen::update_features(&program.folder);
    (dependents.warnings.iter()).for_each(|warning| eprintln!("{warning}"));
    let project = program.root.canonicalize().unwrap_or_default();
    for file in &dependents.changed {
        let file = file.strip_prefix(&project).unwrap_or(file).display();
        eprintln!("Updated the features in {file} for what the program uses");
    }
}

/// Regenerates the SDKs that `provgen gen` wrote. The saved schemas make that quick.
pub async fn refresh_generated(project: &Path) {
    let project = project.to_owned();
    let refresh = task::spawn_blocking(move || {
        let settings = settings::read_in(&project)?;
        let (Some(out), true) = (settings.out(), settings.has_used_by()) else {
            return Ok(());
        };
        let report = Generator::with_settings(settings.clone()).refresh(Language::Rust, out)?;
        for sdk in report.sdks.iter().filter(|sdk| !sdk.changes.is_empty()) {
            announce(&sdk.folder, &project);
        }
        (report.warnings.iter()).for_each(|warning| eprintln!("{warning}"));
        Ok(())
    });
    warn_of(refresh.await.unwrap_or_else(|panic| Err(panic.into())));
}

/// Regenerates the SDKs that `pulumi package add` wrote. Only their providers have their schemas,
/// which are slow to get, so this is done only for a program that does not build.
pub async fn refresh_added(project: &Path, program: &Program, loader: &str) {
    // `refresh_generated` has reported a fault in the settings, and Cargo will one in the manifest.
    let (Ok(settings), Ok(manifest)) = (
        settings::read_in(project),
        CargoManifest::open(&program.folder),
    ) else {
        return;
    };
    let mut sdks = manifest.path_dependencies();
    sdks.retain(|(_, sdk)| is_added(sdk, project));
    if !settings.has_used_by() || sdks.is_empty() || program.builds().await {
        return;
    }
    let settings = settings.contents_only();
    for (_, sdk) in &sdks {
        let refreshed = refresh_one(sdk, &manifest, &settings, loader).await;
        if refreshed.as_ref().is_ok_and(|is_changed| *is_changed) {
            announce(sdk, project);
        }
        let advice = || format!("`pulumi install` regenerates {}", sdk.display());
        warn_of(refreshed.map(drop).with_context(advice));
    }
    refresh_features(program);
}

fn is_added(sdk: &Path, project: &Path) -> bool {
    let has = |file| sdk.join(file).exists();
    sdk.parent() == runtime_folder(project).parent() && has(MANIFEST) && has(PLUGIN_FILE)
}

/// Regenerates one SDK in place if it lacks a file, and says whether it did.
async fn refresh_one(
    sdk: &Path,
    program: &CargoManifest,
    settings: &Settings,
    loader: &str,
) -> Result<bool> {
    let package = packages::read(&sdk.join(PLUGIN_FILE))?.context("it names no provider")?;
    let schemas = schemas::of_package(package, loader).await?;
    let given = neighbours(sdk, &schemas[1..], program);
    let (sdk, settings) = (sdk.to_owned(), settings.clone());
    task::spawn_blocking(move || {
        let write = |root: &Path| {
            let (schemas, given, settings) = (&schemas, &given, settings.clone());
            Crates {
                root,
                schemas,
                given,
                settings,
            }
            .write()
        };
        let trial = tempfile::tempdir()?;
        let warnings = write(trial.path())?;
        (warnings.into_iter().filter(is_on_program)).for_each(|warning| eprintln!("{warning}"));
        ensure!(
            fs::read(trial.path().join(PLUGIN_FILE))? == fs::read(sdk.join(PLUGIN_FILE))?,
            "the provider that Pulumi found is not the one that the SDK deploys with"
        );
        let is_needed = lacks_a_file(&sdk, trial.path())?;
        if is_needed {
            write(&sdk)?;
        }
        Ok(is_needed)
    })
    .await?
}

/// The paths from an SDK to the runtime and to the SDKs that it `needs`, by package name. Each is the
/// program's own copy, or else lies beside the SDK, where linking put it.
fn neighbours(sdk: &Path, needs: &[Schema], program: &CargoManifest) -> BTreeMap<String, String> {
    let beside = needs.iter().map(|schema| (&*schema.name, &*schema.folder));
    let beside = beside.chain([(RUNTIME, RUNTIME)]);
    let mut folders: BTreeMap<String, PathBuf> =
        (beside.map(|(name, folder)| (name.to_owned(), sdk.with_file_name(folder)))).collect();
    for (name, folder) in program.path_dependencies() {
        let package = packages::read(&folder.join(PLUGIN_FILE)).ok().flatten();
        let name = package.map_or(name, |package| packages::name_of(&package).to_owned());
        folders.entry(name).and_modify(|known| *known = folder);
    }
    let relative = |(name, folder): (String, PathBuf)| {
        let path = pathdiff::diff_paths(&folder, sdk).unwrap_or(folder);
        (name, path.display().to_string())
    };
    folders.into_iter().map(relative).collect()
}

fn lacks_a_file(sdk: &Path, model: &Path) -> Result<bool> {
    for entry in walkdir::WalkDir::new(model) {
        if !sdk.join(entry?.path().strip_prefix(model)?).exists() {
            return Ok(true);
        }
    }
    Ok(false)
}

fn announce(sdk: &Path, project: &Path) {
    let folder = sdk.strip_prefix(project).unwrap_or(sdk);
    eprintln!("Regenerated {} for what the program uses", folder.display());
}

/// Shows a fault on our standard error, which the engine shows to the user.
fn warn_of(outcome: Result<()>) {
    let Err(fault) = outcome else { return };
    eprintln!("warning: the SDKs are used as they are, since they cannot be regenerated now");
    let Some(error) = fault.downcast_ref::<provgen::Error>() else {
        return eprintln!("  {fault:#}");
    };
    for mut cause in error.diagnostics().iter().cloned() {
        cause.severity = Severity::Warning;
        eprintln!("{cause}");
    }
}
