//! Turns a Pulumi YAML or PCL program into a project, whose code a back end prints.

mod folder;
mod ignored;
mod layout;
mod mentions;
mod paths;
mod pinned;
mod plan;
mod program;
mod project;
mod relocation;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::generate::{plan, write};
use super::load::Loaded;
use super::target::{Target, examples_left_out};
use super::{Generator, Progress, Report, Sdk, on_workers, update_features, usage};
use crate::backend::{self, Job, NamedRuntime, PrintedProgram, ProgramJob, ProgramPrinter};
use crate::dependents::FeatureIndex;
use crate::diagnostic::{Diagnostic, Error};
use crate::ir::PackageId;
use crate::language::Language;
use crate::link::link_sdk;
use crate::program::{Index, Purpose, Schemas, check};
use crate::select::Selection;
use crate::write::{Mode, Out, conflicts};
use plan::Plan;
pub use program::Program;

/// The language that programs are converted to.
const LANGUAGE: Language = Language::Rust;

/// The folder of a project's SDKs, which is also where `pulumi package add` puts them.
const SDKS: &str = "sdks";
const IGNORE_FILE: &str = ".gitignore";

/// The source files of a converted program, as [`Generator::rust_sources`] returns them.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Sources {
    /// The text of `main.rs`, and of a file for each component, by the file's name.
    pub files: BTreeMap<String, String>,
    /// Warnings about the schemas and the program.
    pub warnings: Vec<Diagnostic>,
}

/// A program, typed and printed.
struct Translation {
    selection: Selection,
    printed: PrintedProgram,
    warnings: Vec<Diagnostic>,
}

impl Generator {
    /// Writes `program` to `out` as a Rust project, with the SDKs that it needs and a copy of the
    /// program's folder.
    ///
    /// Nothing is written if the program or a schema has an error, or if the project would not
    /// deploy what the program did.
    pub fn convert(&self, program: &Program, out: impl AsRef<Path>) -> Result<Report, Error> {
        let out = out.as_ref();
        on_workers(|| {
            let printer = printer()?;
            check_has_code(program)?;
            let mut loaded = self.load_for(program)?;
            apply_pins(program, &mut loaded)?;
            let Translation {
                selection,
                printed,
                mut warnings,
            } = self.translate(printer, program, &loaded, Purpose::Project)?;
            let packages = needed_packages(&loaded, &selection, printed.sdks.keys().copied());
            let packages = Vec::from_iter(
                packages
                    .into_iter()
                    .filter(|id| !program.sdks.contains_key(&loaded.ir[*id].name)),
            );
            Error::check(loaded.missing_versions(&packages).collect())?;

            let plan = Plan::new(printer.conventions(), program, out)?;
            let (ir, settings) = (&loaded.ir, &self.settings);
            let indexes = self.feature_indexes(program, &loaded, &selection, &printed);
            let files = project::files(
                printer,
                program,
                (printed, indexes),
                &plan,
                ir,
                settings,
                out,
            )?;
            if !program.overwrites {
                Error::check(conflicts(out, &files)?)?;
            }

            let mut draft = plan.begin(out)?;
            let sdks = out.join(&plan.layout.sdks);
            let report = self.write_sdks(program, &loaded, &selection, &packages, &sdks)?;
            draft.write(&files)?;
            warnings.extend(draft.finish().into_iter().chain(plan.warnings()));
            // The SDKs may need groups of each other, which the program does not name.
            warnings.extend(update_features(out.join(&plan.layout.package)).warnings);
            Ok(Report { warnings, ..report })
        })
    }

    /// Converts `program` to Rust source files, with no project around them.
    ///
    /// `program` may be a part of a larger one, so a resource's options may name resources that it
    /// does not declare.
    pub fn rust_sources(&self, program: &Program) -> Result<Sources, Error> {
        on_workers(|| {
            let (printer, loaded) = (printer()?, self.load_for(program)?);
            let Translation {
                printed, warnings, ..
            } = self.translate(printer, program, &loaded, Purpose::Fragment)?;
            Ok(Sources {
                files: project::formatted(printer, printed.files),
                warnings,
            })
        })
    }

    /// Loads the schemas, which may be absent if `program` uses no package.
    fn load_for(&self, program: &Program) -> Result<Loaded, Error> {
        let has_schemas = !self.sources.is_empty() || self.settings.schemas.is_some();
        // `pulumi convert` may have failed to load every one, and still wants a project.
        let is_excused = program.is_lenient && program.is_staged;
        if !has_schemas
            && !is_excused
            && let Some(package) = program.packages().first()
        {
            let message = format!(
                "the program uses the package `{}`, and no schemas are given",
                package.name
            );
            return Err(usage(message)
                .with_help("pass `--schemas`, or set `schemas` in provgen.toml")
                .into());
        }
        self.load(&if has_schemas {
            self.sources()?
        } else {
            Vec::new()
        })
    }

    fn translate(
        &self,
        printer: &dyn ProgramPrinter,
        program: &Program,
        loaded: &Loaded,
        purpose: Purpose,
    ) -> Result<Translation, Error> {
        let (selection, ir, tree) = (self.select(loaded)?, &loaded.ir, &program.source.tree);
        let schemas = Schemas {
            index: &Index::new(ir, ir.packages.ids()),
            selection: &selection,
        };
        let purpose = match program.is_lenient {
            true => Purpose::Draft,
            false => purpose,
        };
        let (typed, faults) = check(tree, schemas, purpose);
        let warnings = [loaded.warnings.clone(), Error::check(tree.locate(faults))?].concat();
        let printed = printer.sources(&ProgramJob {
            ir,
            program: &typed,
            selection: &selection,
            settings: ir
                .packages
                .map(|package| self.settings.package(&package.name)),
        });
        Ok(Translation {
            selection,
            printed,
            warnings,
        })
    }

    /// The index of each SDK that the program uses, and whose features provgen can choose.
    fn feature_indexes(
        &self,
        program: &Program,
        loaded: &Loaded,
        selection: &Selection,
        printed: &PrintedProgram,
    ) -> BTreeMap<PackageId, FeatureIndex> {
        let index = |id: PackageId| match program.sdks.get(&loaded.ir[id].name) {
            Some(given) => FeatureIndex::read(given).ok(),
            None => backend::of(LANGUAGE).feature_index(&self.job(loaded, selection, id)),
        };
        let packages = printed.sdks.keys();
        packages.filter_map(|id| Some((*id, index(*id)?))).collect()
    }

    fn write_sdks(
        &self,
        program: &Program,
        loaded: &Loaded,
        selection: &Selection,
        packages: &[PackageId],
        root: &Path,
    ) -> Result<Report, Error> {
        let mut targets = Vec::new();
        for &package in packages {
            let name = loaded.ir[package].name.clone();
            let job = Job {
                runtime: self.runtime_path(LANGUAGE, Some(&root.join(&name)))?,
                ..self.job(loaded, selection, package)
            };
            targets.push(Target::sdk(name, LANGUAGE, job, None)?);
        }
        if let (Some(runtime), None) = (backend::of(LANGUAGE).runtime(), &self.settings.runtime) {
            let named = NamedRuntime(runtime, self.settings.runtime_name.clone());
            targets.push(Target::runtime(runtime.name.to_owned(), LANGUAGE, named));
        }
        let mut sdks = Vec::new();
        if !targets.is_empty() {
            let out = Out::open(root, Mode::Write, || self.notify(Progress::Waiting(root)))?;
            let observed = |target| plan(&out, target, &|| self.notify(Progress::Generated(root)));
            let plans = write(&out, targets.iter().map(observed).collect())?;
            let sdk = |(target, plan): (&Target, _)| {
                Sdk::of(target.package(), root.join(&target.folder), plan)
            };
            sdks.extend(targets.iter().zip(plans).map(sdk));
        }
        for sdk in sdks
            .iter()
            .filter(|sdk| sdk.package.is_some() && !program.sdks.is_empty())
        {
            link_sdk(&sdk.folder, |_, beside| {
                std::path::absolute(program.sdks.get(beside.file_name()?.to_str()?)?).ok()
            })?;
        }
        Ok(Report {
            sdks,
            warnings: Vec::new(),
            examples_left_out: examples_left_out(&targets),
        })
    }
}

fn printer() -> Result<&'static dyn ProgramPrinter, Diagnostic> {
    let unsupported = || {
        usage(format!(
            "programs cannot be converted to {}",
            LANGUAGE.title()
        ))
    };
    backend::of(LANGUAGE).programs().ok_or_else(unsupported)
}

/// Refuses a file with no code, which suggests that the code is elsewhere. An empty program would
/// delete every resource of its stack.
fn check_has_code(program: &Program) -> Result<(), Diagnostic> {
    match program
        .source
        .tree
        .files
        .first()
        .filter(|_| program.source.is_blank)
    {
        None => Ok(()),
        Some(file) => {
            let message =
                "Pulumi runs this file, and it has no `resources`, `variables` or `outputs`";
            let help = "a program is in Main.json, Main.yaml or Pulumi.yaml; for an empty one, write `resources: {}`";
            Err(Diagnostic::about(file.name.as_ref(), message).with_help(help))
        }
    }
}

/// Checks the schemas against the project's pins, and fills in what they leave open. Only the
/// packages whose SDKs the conversion generates are checked.
fn apply_pins(program: &Program, loaded: &mut Loaded) -> Result<(), Error> {
    let used = BTreeSet::from_iter(program.packages().into_iter().map(|package| package.name));
    let mut pins = program.pins();
    pins.retain(|pin| {
        used.contains(&pin.package.name) && !program.sdks.contains_key(&pin.package.name)
    });
    let mut faults = Vec::from_iter(pins.iter().flat_map(|pin| pinned::apply(pin, loaded)));
    let mut said = BTreeSet::new();
    faults.retain(|fault| said.insert(fault.message.clone()));
    Error::check(faults).map(drop)
}

/// The `named` packages, and those that their SDKs depend on.
fn needed_packages(
    loaded: &Loaded,
    selection: &Selection,
    named: impl Iterator<Item = PackageId>,
) -> BTreeSet<PackageId> {
    let (ir, mut needed, mut pending) = (&loaded.ir, BTreeSet::new(), Vec::from_iter(named));
    while let Some(package) = pending.pop() {
        if needed.insert(package) {
            let mut roots = Vec::from_iter(selection.items(ir, package));
            ir[package]
                .config
                .iter()
                .for_each(|setting| setting.ty.each_item(&mut |item| roots.push(item)));
            pending.extend(BTreeSet::from_iter(
                ir.reach(roots)
                    .into_iter()
                    .map(|item| ir.decl(item).package),
            ));
        }
    }
    needed
}
