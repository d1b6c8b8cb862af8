//! Keeps the user's Cargo.toml and Cargo.lock in step with the Rust SDKs.

use std::path::{Path, PathBuf};

use super::{Generator, Report, Sdk};
use crate::dependents::{Crates, MANIFEST, Package};
use crate::diagnostic::{Diagnostic, Error};
use crate::write::{Inputs, Mode, Out};

/// What [`Generator::update_dependents`], [`Generator::add_dependency`] or [`update_features`] did.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Dependents {
    /// Each Cargo.toml and Cargo.lock that was changed, or for a check, that would be. The paths are
    /// absolute.
    pub changed: Vec<PathBuf>,
    /// Whether a crate now depends on the SDK that `add_dependency` was asked for.
    pub has_dependency: bool,
    /// Whether that SDK has the feature `provgen-managed`, which a dependency on it should ask for
    /// in place of the default features.
    pub can_be_managed: bool,
    /// A warning for each file that could not be brought up to date.
    pub warnings: Vec<Diagnostic>,
}

impl Generator {
    /// Brings the crates that depend on the Rust SDKs of `report` by path up to date with them.
    ///
    /// It looks for those crates in, below and above the folder of `provgen.toml`. In a Cargo.toml,
    /// it moves a `version` that the SDK no longer meets, and sets `package` if the SDK was renamed.
    /// It also does what [`update_features`] does.
    ///
    /// For a Cargo.lock that is out of date it runs `cargo`, so do not call it from a build script.
    pub fn update_dependents(&self, report: &Report) -> Dependents {
        self.dependents(report, None)
    }

    /// Makes the project's program depend on the Rust SDK of `package`, and then does what
    /// [`update_dependents`](Self::update_dependents) does.
    ///
    /// The program is the only crate that has a Pulumi.yaml, or else the crate beside
    /// `provgen.toml`. Nothing is added if any crate depends on the SDK already.
    pub fn add_dependency(&self, report: &Report, package: &str) -> Dependents {
        self.dependents(report, Some(package))
    }

    /// Reports which files [`update_features`] would change around the folder of `provgen.toml`, and
    /// writes nothing.
    pub fn check_features(&self) -> Dependents {
        Dependents::around(&self.project(), |done, project| {
            done.fit_features(project, Mode::Check)
        })
    }

    fn dependents(&self, report: &Report, added: Option<&str>) -> Dependents {
        Dependents::around(&self.project(), |done, project| {
            done.update(project, report, added)
        })
    }

    fn project(&self) -> PathBuf {
        Path::new(".").join(self.settings.file.parent().unwrap_or("".as_ref()))
    }
}

/// Turns on the features of large Rust SDKs that the sources of the crates around `folder` need.
///
/// It changes only a dependency that has the feature `provgen-managed`, and removes a feature only
/// if the SDK no longer has it. It looks in, below and above `folder`, and at the crates that those
/// name by path. It reads no schema and does not run Cargo, so it is quick enough for every build.
pub fn update_features(folder: impl AsRef<Path>) -> Dependents {
    Dependents::around(folder.as_ref(), |done, project| {
        done.fit_features(project, Mode::Write)
    })
}

impl Dependents {
    /// Runs `work` with the canonical form of `project`, and turns its failure into warnings.
    fn around(project: &Path, work: impl FnOnce(&mut Self, PathBuf) -> Result<(), Error>) -> Self {
        let mut done = Self::default();
        if let Ok(project) = project.canonicalize()
            && let Err(error) = work(&mut done, project)
        {
            let faults = error.diagnostics().iter().cloned();
            done.warnings.extend(faults.map(Diagnostic::into_warning));
        }
        done
    }

    fn fit_features(&mut self, project: PathBuf, mode: Mode) -> Result<(), Error> {
        let mut crates = Crates::around(project);
        self.warnings.extend(crates.fit_features());
        if mode == Mode::Write {
            crates.save()?;
        }
        self.changed.extend(crates.edits().map(|(file, _)| file));
        Ok(())
    }

    fn update(
        &mut self,
        project: PathBuf,
        report: &Report,
        added: Option<&str>,
    ) -> Result<(), Error> {
        let generated = report.sdks.iter();
        let generated = Vec::from_iter(generated.filter(|sdk| sdk.folder.join(MANIFEST).is_file()));
        let Some(root) = generated
            .first()
            .and_then(|sdk| sdk.folder.ancestors().nth(2))
        else {
            return Ok(());
        };
        // Its lock keeps two runs from editing one manifest at once.
        let out = Out::open(&Path::new(".").join(root), Mode::Write, || ())?;
        let package = |sdk: &&Sdk| Package::in_folder(&sdk.folder);
        let sdks = Vec::from_iter(generated.iter().filter_map(package));

        let mut crates = Crates::around(project);
        let is_added = |sdk: &&&Sdk| added.is_some() && sdk.package.as_deref() == added;
        let added = generated.iter().find(is_added).and_then(package);
        self.can_be_managed = added.as_ref().is_some_and(Package::can_be_managed);
        let has_dependency = added.is_some_and(|sdk| crates.add(&sdk));
        crates.follow(&sdks);
        self.warnings.extend(crates.fit_features());
        let inputs = Inputs {
            manifests: crates.edits().collect(),
            ..Inputs::default()
        };
        out.commit(&[], &inputs)?;
        self.has_dependency = has_dependency;
        self.changed.extend(inputs.manifests.into_keys());

        let mut changes = generated.iter().flat_map(|sdk| &sdk.changes);
        let has_new_manifest =
            !self.changed.is_empty() || changes.any(|file| file.path.ends_with(MANIFEST));
        let locks = crates.locks(&sdks).into_iter();
        for lock in locks.filter(|lock| has_new_manifest || lock.is_behind(&sdks)) {
            match lock.refresh() {
                Ok(has_changed) => self.changed.extend(has_changed.then_some(lock.file)),
                Err(fault) => self.warnings.push(fault.into_warning()),
            }
        }
        Ok(())
    }
}
