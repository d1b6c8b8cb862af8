//! One run of `add` or `update`, up to where it would write.

mod add;
mod bridge;
mod choices;
mod crds;
mod download;
mod keep;
mod pages;
mod patterns;
mod references;
mod stale;
mod update;

use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::fetched::Unsaved;
use super::{Fetched, FetchedPackage, Generator};
use crate::backend;
use crate::diagnostic::{Diagnostic, Error};
use crate::diff::Diff;
use crate::fetch::PrivateProvider;
use crate::fetch::record::Record;
use crate::language::Language;
use crate::settings::Settings;
use crate::source::{Source, read_text};
use crate::spec::parse_version;
use crate::write::{Inputs, Snapshot};
use download::Downloads;
use references::Referral;

/// The name of a new project's settings file.
const SETTINGS_FILE: &str = "provgen.toml";
/// A new project's folder of schemas.
const SCHEMAS: &str = "schemas";
/// A new project's output folder.
const OUT: &str = "sdks";

pub enum Task {
    Add {
        source: String,
        parameters: Vec<String>,
    },
    Update,
}

/// What a caller asked for. It is carried out again if the project changes before it is saved.
pub struct Order {
    caller: Generator,
    task: Task,
    downloads: Downloads,
}

impl Order {
    pub fn new(caller: &Generator, task: Task) -> Self {
        Self {
            caller: caller.clone(),
            task,
            downloads: Downloads::default(),
        }
    }

    pub fn carry_out(mut self) -> Result<Fetched, Error> {
        self.caller.check_overrides()?;
        let file = match &*self.caller.settings.file {
            file if file.as_os_str().is_empty() => Path::new(SETTINGS_FILE),
            file => file,
        };
        let basis = Snapshot::of_settings(file);
        let mut run = Fetching::start(&self.caller, file, &mut self.downloads)?;
        let basis = basis.with_schemas(run.amended().paths());
        match &self.task {
            Task::Add { source, parameters } => run.add(source, parameters)?,
            Task::Update => run.update()?,
        }
        run.follow_references(&self.task)?;
        run.drop_lost_patterns()?;
        let generator = run.later()?;
        let diff = run.diff(&generator)?;
        run.cache_private_providers()?;
        let (packages, unchecked, warnings) = (run.packages, run.unchecked, run.warnings);
        let inputs = Inputs {
            settings: Some((run.record.file.clone(), run.record.text())),
            schemas: run
                .texts
                .into_iter()
                .chain(run.pages.into_values())
                .collect(),
            ..Inputs::default()
        };
        // A progress bar lasts as long as its observer, and the caller has a report to print.
        self.caller.observer = None;
        Ok(Fetched {
            packages,
            diff,
            unchecked,
            warnings,
            unsaved: Unsaved {
                order: self,
                basis,
                generator,
                inputs,
            },
        })
    }
}

struct Fetching<'a> {
    caller: &'a Generator,
    downloads: &'a mut Downloads,
    record: Record,
    /// The project's settings, as they were before anything was fetched.
    settings: Settings,
    /// The folder of schemas.
    folder: PathBuf,
    /// The fetched schemas, by the files that they go to.
    texts: BTreeMap<PathBuf, Arc<String>>,
    /// The fetched pages, by their packages' names.
    pages: BTreeMap<String, pages::Unsaved>,
    packages: Vec<FetchedPackage>,
    /// The fetched providers that the bridge may be unable to download, by their packages' names.
    private: BTreeMap<String, Arc<PrivateProvider>>,
    /// The packages whose latest versions could not be looked for.
    unchecked: Vec<String>,
    /// The references that are yet to be followed.
    referrals: VecDeque<Referral>,
    warnings: Vec<Diagnostic>,
}

impl<'a> Fetching<'a> {
    fn start(
        caller: &'a Generator,
        file: &Path,
        downloads: &'a mut Downloads,
    ) -> Result<Self, Error> {
        let mut record = Record::open(file)?;
        record.set_default("schemas", SCHEMAS);
        if record.set_default("out", OUT)
            && let Some(runtime) = runtime_of_program(record.folder())
        {
            record.set_default("runtime", &runtime);
        }
        let settings = record.settings()?;
        let folder = settings.schemas.clone().unwrap_or_default();
        if folder.is_file() {
            let message = "`schemas` names a file, and fetched schemas need a folder";
            return Err(Diagnostic::about(&record.file, message).into());
        }
        Ok(Self {
            caller,
            downloads,
            record,
            settings,
            folder,
            texts: BTreeMap::new(),
            pages: BTreeMap::new(),
            packages: Vec::new(),
            private: BTreeMap::new(),
            unchecked: Vec::new(),
            referrals: VecDeque::new(),
            warnings: Vec::new(),
        })
    }

    /// The folder of schemas, as it will be once the fetched ones are saved.
    fn amended(&self) -> Source {
        Source::amended(self.folder.clone(), self.texts.clone())
    }

    /// A generator for the project, as it will be once the fetched schemas are saved.
    fn later(&self) -> Result<Generator, Error> {
        let generator = Generator::with_settings(self.record.settings()?);
        Ok(self.with_unsaved_pages(generator.schemas(self.amended())))
    }

    fn diff(&mut self, later: &Generator) -> Result<Option<Diff>, Error> {
        if !self.texts.keys().any(|file| file.exists()) {
            return Ok(None);
        }
        let names = self.packages.iter().map(|package| &package.name);
        let of_fetched = names.fold(later.clone(), Generator::package);
        let diff = of_fetched.diff_from(&Generator::with_settings(self.settings.clone()));
        // New schemas may well be fetched to replace damaged ones.
        if diff.is_err() {
            later.validate()?;
            let message = "the earlier schemas have errors, so there is no report";
            self.warn(Diagnostic::about(&self.folder, message));
        }
        // Generating repeats the warnings about schemas, but it parses none of a program's sources.
        let warnings = diff.iter().flat_map(|diff| &diff.warnings);
        let of_sources =
            warnings.filter(|warning| backend::kind_of(warning.file.as_ref()).is_some());
        self.warnings.extend(of_sources.cloned());
        Ok(diff.ok())
    }

    fn warn(&mut self, fault: Diagnostic) {
        self.warnings.push(fault.into_warning());
    }
}

fn is_older(version: &str, other: &str) -> bool {
    matches!((parse_version(version), parse_version(other)), (Ok(a), Ok(b)) if a < b)
}

/// The path of the runtime that the program in `folder` depends on, unless the SDKs would get
/// theirs there anyway. A program can hold only one copy, and `pulumi new` has given it one.
fn runtime_of_program(folder: &Path) -> Option<String> {
    Language::ALL.iter().find_map(|&language| {
        let runtime = backend::of(language).runtime()?;
        let manifest = read_text(&folder.join(runtime.manifest)).ok()?;
        let path = (runtime.path_in_manifest)(&manifest)?;
        let usual = Path::new(OUT).join(language.to_string()).join(runtime.name);
        (path_clean::clean(&path) != usual).then_some(path)
    })
}
