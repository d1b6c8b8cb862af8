//! Writes or checks SDKs.

use std::path::Path;

use rayon::prelude::*;

use super::leftovers::leftover_warning;
use super::load::Loaded;
use super::target::{self, Content, RUNTIME, Target};
use super::{Generator, Progress, Report, Sdk, on_workers, usage};
use crate::backend::rust;
use crate::diagnostic::{Diagnostic, Error};
use crate::files::Sink;
use crate::ir::PackageId;
use crate::settings::Language;
use crate::source::Source;
use crate::write::{Mode, Out, Plan};

impl Generator {
    /// Writes each SDK to `out/LANGUAGE/NAME`, and the runtime crate beside the Rust ones.
    ///
    /// Only files that change are written. Nothing is, if a schema has an error.
    pub fn generate(&self, out: impl AsRef<Path>) -> Result<Report, Error> {
        let out = out.as_ref();
        on_workers(|| self.run(out, Mode::Write))
    }

    /// Reports how `out` differs from what [`generate`](Self::generate) writes, and writes nothing.
    pub fn check(&self, out: impl AsRef<Path>) -> Result<Report, Error> {
        let out = out.as_ref();
        on_workers(|| self.run(out, Mode::Check))
    }

    /// Writes the SDK of a single package straight into `folder`.
    ///
    /// A Rust SDK looks for the runtime in `../provgen-runtime`, which [`generate_runtime`] writes,
    /// unless [`runtime`](Self::runtime) is set. Here an absolute path stays absolute, so that the
    /// folder can be moved.
    pub fn generate_sdk(
        &self,
        language: Language,
        folder: impl AsRef<Path>,
    ) -> Result<Report, Error> {
        let folder = folder.as_ref();
        on_workers(|| {
            let loaded = self.load(&self.sources()?)?;
            let selection = self.select(&loaded)?;
            let [package] = self.packages_to_generate(&loaded)?[..] else {
                return Err(
                    usage("a folder holds the SDK of one package; several are given").into(),
                );
            };
            let is_absolute = self
                .settings
                .runtime
                .as_ref()
                .is_some_and(|it| it.is_absolute());
            let sdk = (!is_absolute).then_some(folder);
            let content = self.content(&loaded, package, language, sdk)?;
            let mut sdk = write_folder(folder, |sink| content.emit(&loaded.ir, &selection, sink))?;
            sdk.package = Some(loaded.ir[package].name.clone());
            let advice = self.advice(&loaded, &selection, &[package]);
            Ok(Report {
                sdks: vec![sdk],
                warnings: [loaded.warnings, advice].concat(),
            })
        })
    }

    fn run(&self, root: &Path, mode: Mode) -> Result<Report, Error> {
        let sources = self.sources()?;
        let mut loaded = self.load(&sources)?;
        let selection = self.select(&loaded)?;
        let packages = self.packages_to_generate(&loaded)?;
        let targets = self.targets(&loaded, &packages, root)?;
        let digests = target::schema_digests(&loaded, &self.patterns(&loaded));
        let mut warnings = std::mem::take(&mut loaded.warnings);
        warnings.extend(self.advice(&loaded, &selection, &packages));

        let out = Out::open(root, mode, || self.notify(Progress::Waiting(root)))?;
        let plan = |Target { folder, content }: &Target| {
            out.plan(folder, content.inputs(&digests), |sink| {
                let observed = Observed(sink, self, &root.join(folder));
                content.emit(&loaded.ir, &selection, &observed);
            })
        };
        let mut plans: Vec<_> = targets.par_iter().map(plan).collect();
        if self.prune || self.packages.is_empty() && sources.iter().any(Source::is_folder) {
            for folder in self.leftovers(&loaded, &out, root, &targets)? {
                if !self.prune {
                    warnings.push(leftover_warning(&root.join(&folder)));
                }
                if self.prune || mode == Mode::Check {
                    plans.push(out.plan_removal(&folder));
                }
            }
        }

        let plans = all_sound(plans)?;
        plans.iter().try_for_each(|plan| out.commit(plan))?;
        let packages = targets.iter().map(|target| target.content.package());
        let sdks = (plans
            .into_iter()
            .zip(packages.chain(std::iter::repeat(None))))
        .map(|(plan, package)| Sdk {
            package: package.map(|id| loaded.ir[id].name.clone()),
            folder: root.join(plan.folder),
            files: plan.files,
            changes: plan.changes,
        })
        .collect();
        warnings.extend(self.absent_runtime(&targets));
        // The caller need not wait while a million strings are freed.
        rayon::spawn(|| drop(loaded));
        Ok(Report { sdks, warnings })
    }

    fn packages_to_generate(&self, loaded: &Loaded) -> Result<Vec<PackageId>, Error> {
        let packages = self.chosen_packages(loaded)?;
        Error::check(loaded.missing_versions(&packages).collect())?;
        Ok(packages)
    }

    fn targets(
        &self,
        loaded: &Loaded,
        packages: &[PackageId],
        root: &Path,
    ) -> Result<Vec<Target>, Error> {
        let mut targets = Vec::new();
        for &package in packages {
            let name = &loaded.ir[package].name;
            for language in self.settings.package(name).languages() {
                let folder = format!("{language}/{name}");
                let sdk = root.join(&folder);
                if self.is_runtime(&sdk)? {
                    let message = format!("the SDK of `{name}` would land on the runtime's folder");
                    return Err(Diagnostic::about(&sdk, message).into());
                }
                let content = self.content(loaded, package, language, Some(&sdk))?;
                targets.push(Target { folder, content });
            }
        }
        if targets.iter().any(Target::is_rust) && self.settings.runtime.is_none() {
            targets.push(Target {
                folder: format!("{}/{RUNTIME}", Language::Rust),
                content: Content::Runtime,
            });
        }
        Ok(targets)
    }

    /// Turns a package's settings into its emitter's options. Paths are made relative to `sdk`.
    fn content(
        &self,
        loaded: &Loaded,
        package: PackageId,
        language: Language,
        sdk: Option<&Path>,
    ) -> Result<Content, Diagnostic> {
        let settings = self.settings.package(&loaded.ir[package].name);
        Ok(match language {
            Language::Rust => {
                let runtime = self.settings.runtime.as_ref();
                let runtime = (runtime.map(|path| target::runtime_path(path, sdk))).transpose()?;
                let share_types = settings.share_types == Some(true);
                Content::Rust(
                    package,
                    rust::Options {
                        runtime,
                        share_types,
                        split_crates: settings.split_crates,
                    },
                )
            }
            Language::Python => {
                let options = crate::backend::python::Options {
                    nested_secrets: settings.nested_secrets == Some(true),
                    fill_defaults: settings.fill_defaults == Some(true),
                };
                Content::Python(package, options)
            }
        })
    }

    fn absent_runtime(&self, targets: &[Target]) -> Option<Diagnostic> {
        let runtime = self.settings.runtime.as_ref()?;
        let manifest = target::normalize(runtime).ok()?.join("Cargo.toml");
        (targets.iter().any(Target::is_rust) && !manifest.exists()).then(|| {
            Diagnostic::about(runtime, "there is no runtime crate in this folder")
                .with_help("`provgen gen` without `--runtime` writes one")
                .into_warning()
        })
    }

    pub(super) fn is_runtime(&self, folder: &Path) -> Result<bool, Diagnostic> {
        match &self.settings.runtime {
            Some(runtime) => Ok(target::normalize(runtime)? == target::normalize(folder)?),
            None => Ok(false),
        }
    }
}

/// Writes the runtime crate, which Rust SDKs depend on, straight into `folder`.
pub fn generate_runtime(folder: impl AsRef<Path>) -> Result<Sdk, Error> {
    write_folder(folder.as_ref(), rust::emit_runtime)
}

fn write_folder(folder: &Path, emit: impl FnOnce(&dyn Sink)) -> Result<Sdk, Error> {
    let out = Out::open(folder, Mode::Write, || ())?;
    let plan = all_sound(vec![out.plan("", None, emit)])?.remove(0);
    out.commit(&plan)?;
    Ok(Sdk {
        package: None,
        folder: folder.to_owned(),
        files: plan.files,
        changes: plan.changes,
    })
}

fn all_sound(plans: Vec<Result<Plan, Vec<Diagnostic>>>) -> Result<Vec<Plan>, Error> {
    let (mut sound, mut faults) = (Vec::new(), Vec::new());
    for plan in plans {
        match plan {
            Ok(plan) => sound.push(plan),
            Err(found) => faults.extend(found),
        }
    }
    faults.dedup();
    Error::check(faults).map(|_| sound)
}

/// Reports each file of an SDK's folder on its way to a sink.
struct Observed<'a>(&'a dyn Sink, &'a Generator, &'a Path);

impl Sink for Observed<'_> {
    fn file(&self, path: &str, text: &str) {
        let Self(sink, generator, folder) = self;
        sink.file(path, text);
        generator.notify(Progress::Generated(folder));
    }
}
