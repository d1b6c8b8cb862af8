//! Turns a Pulumi YAML or PCL program into a Rust project.

mod carried;
mod project;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::generate::{plan, write};
use super::load::Loaded;
use super::target::{Target, examples_left_out};
use super::{Generator, PackageReference, Progress, Report, Sdk, on_workers, usage};
use crate::backend::{self, Job, NamedRuntime, RUNTIME, RustSources};
use crate::diagnostic::{Diagnostic, Error};
use crate::ir::{Item, PackageId};
use crate::language::Language;
use crate::link::link_sdk;
use crate::program::{self, Index, Purpose, Schemas, tree, typed};
use crate::select::Selection;
use crate::spec::parse_version;
use crate::write::{Mode, Out, conflicts, write_project};

/// The folder of a project's SDKs, which is also where `pulumi package add` puts them.
const SDKS: &str = "sdks";

/// A program in Pulumi YAML or PCL, for [`Generator::convert`].
#[derive(Debug, Clone)]
#[must_use]
pub struct Program {
    tree: tree::Program,
    /// The one that its relative paths start from.
    folder: Option<PathBuf>,
    /// By package, the SDKs that exist already.
    sdks: BTreeMap<String, PathBuf>,
    overwrites: bool,
}

/// What [`Generator::rust_sources`] makes.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Sources {
    /// `main.rs`, and a file for each component, by name.
    pub files: BTreeMap<String, String>,
    /// Warnings about the schemas and the program.
    pub warnings: Vec<Diagnostic>,
}

impl Program {
    /// Reads a Pulumi.yaml, a `.pp` file, or a folder with either.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let folder = if path.is_dir() {
            Some(path)
        } else {
            path.parent()
        };
        let tree = on_workers(|| program::load::read(path))?;
        Ok(Self {
            folder: folder.map(|it| Path::new(".").join(it)),
            ..Self::of(tree)
        })
    }

    /// Parses PCL, given the path and the text of each file. A component's are in its folder.
    pub fn from_pcl(
        files: impl IntoIterator<Item = (impl Into<PathBuf>, impl Into<String>)>,
    ) -> Result<Self, Error> {
        let files = files
            .into_iter()
            .map(|(path, text)| (path.into(), text.into()))
            .collect();
        on_workers(|| program::load::from_pcl(&files)).map(Self::of)
    }

    fn of(tree: tree::Program) -> Self {
        Self {
            tree,
            folder: None,
            sdks: BTreeMap::new(),
            overwrites: false,
        }
    }

    /// The packages whose schemas it needs, in order of name. A version is empty if any will do.
    pub fn packages(&self) -> Vec<PackageReference> {
        let mut versions: BTreeMap<&str, Vec<Option<&str>>> = BTreeMap::new();
        for (name, version) in self.tree.named_packages() {
            versions.entry(name).or_default().push(version);
        }
        let reference = |(name, versions): (&str, Vec<Option<&str>>)| {
            let pinned: Option<Vec<&str>> = versions.into_iter().collect();
            let latest = pinned
                .into_iter()
                .flatten()
                .max_by_key(|it| parse_version(it).ok());
            let declared = self
                .tree
                .packages
                .iter()
                .find(|it| it.name == name)
                .cloned();
            let package = declared.unwrap_or(tree::Package {
                version: latest.unwrap_or_default().to_owned(),
                plugin: name.to_owned(),
                plugin_version: latest.map(str::to_owned),
                ..tree::Package::default()
            });
            PackageReference {
                name: name.to_owned(),
                version: package.version,
                plugin: package.plugin,
                plugin_version: package.plugin_version,
                download_url: package.download_url,
                parameter: package.parameter,
            }
        };
        versions.into_iter().map(reference).collect()
    }

    /// Makes the new Pulumi.yaml from this text, in YAML or JSON, in place of the program's own.
    pub fn project(mut self, text: impl Into<String>) -> Result<Self, Error> {
        let file = tree::File {
            name: "<project>".to_owned(),
            text: text.into(),
        };
        self.tree.set_project(program::yaml::project(&file)?);
        Ok(self)
    }

    /// Has the project depend on a package's SDK in this folder, and generates none for it.
    pub fn use_sdk(mut self, package: impl Into<String>, folder: impl Into<PathBuf>) -> Self {
        self.sdks.insert(package.into(), folder.into());
        self
    }

    /// Whether the project's files may replace others. By default that is an error.
    pub fn overwrite(self, overwrites: bool) -> Self {
        Self { overwrites, ..self }
    }
}

/// A program, typed and printed.
struct Translation {
    loaded: Loaded,
    selection: Selection,
    typed: typed::Program,
    rust: RustSources,
    warnings: Vec<Diagnostic>,
}

impl Generator {
    /// Writes `program` to `out` as a Rust project, with the SDKs that it needs in `out/sdks`.
    ///
    /// Nothing is written if the program or a schema has an error.
    pub fn convert(&self, program: &Program, out: impl AsRef<Path>) -> Result<Report, Error> {
        let out = out.as_ref();
        on_workers(|| {
            let Translation {
                loaded,
                selection,
                typed,
                rust,
                mut warnings,
            } = self.translate(program)?;
            let packages = needed_packages(&loaded, &selection, rust.sdks.keys().copied());
            let packages = Vec::from_iter(
                packages
                    .into_iter()
                    .filter(|id| !program.sdks.contains_key(&loaded.ir[*id].name)),
            );
            Error::check(loaded.missing_versions(&packages).collect())?;

            let mut files = project::files(program, &loaded.ir, rust, &self.settings, out)?;
            let carried = carried::files(program, &typed.paths, &mut warnings)?;
            if !program.overwrites {
                Error::check(conflicts(out, &files))?;
            }
            // These are a favour, so they give way to whatever is there.
            let is_free = |path: &Path| !files.contains_key(path) && !out.join(path).exists();
            let carried = Vec::from_iter(carried.into_iter().filter(|(path, _)| is_free(path)));
            files.extend(carried);

            let report =
                self.write_sdks(program, &loaded, &selection, &packages, &out.join(SDKS))?;
            write_project(out, &files)?;
            Ok(Report { warnings, ..report })
        })
    }

    /// The Rust of `program`, with no project around it.
    pub fn rust_sources(&self, program: &Program) -> Result<Sources, Error> {
        on_workers(|| {
            let Translation { rust, warnings, .. } = self.translate(program)?;
            Ok(Sources {
                files: project::formatted(rust.files),
                warnings,
            })
        })
    }

    fn translate(&self, program: &Program) -> Result<Translation, Error> {
        let has_schemas = !self.sources.is_empty() || self.settings.schemas.is_some();
        if !has_schemas && let Some(package) = program.packages().first() {
            let message = format!(
                "the program uses the package `{}`, and no schemas are given",
                package.name
            );
            return Err(usage(message)
                .with_help("pass `--schemas`, or set `schemas` in provgen.toml")
                .into());
        }
        let loaded = self.load(&if has_schemas {
            self.sources()?
        } else {
            Vec::new()
        })?;
        let (selection, ir) = (self.select(&loaded)?, &loaded.ir);
        let schemas = Schemas {
            index: &Index::new(ir, ir.packages.ids()),
            selection: &selection,
        };
        let (typed, faults) = program::check(&program.tree, schemas, Purpose::Project);
        let warnings = [
            loaded.warnings.clone(),
            Error::check(program.tree.locate(faults))?,
        ]
        .concat();
        let shares = ir
            .packages
            .map(|it| self.settings.package(&it.name).share_types == Some(true));
        let rust = backend::rust_sources(ir, &typed, |id| {
            shares[ir[id].decl.package] && selection.contains(Item::Object(id))
        });
        Ok(Translation {
            loaded,
            selection,
            typed,
            rust,
            warnings,
        })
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
                runtime: self.runtime_path(Language::Rust, Some(&root.join(&name)))?,
                ..self.job(loaded, selection, package)
            };
            targets.push(Target::sdk(name, Language::Rust, job, None)?);
        }
        if self.settings.runtime.is_none() {
            let runtime = NamedRuntime(&RUNTIME, self.settings.runtime_name.clone());
            targets.push(Target::runtime(
                RUNTIME.name.to_owned(),
                Language::Rust,
                runtime,
            ));
        }
        let mut sdks = Vec::new();
        if !targets.is_empty() {
            let out = Out::open(root, Mode::Write, || self.notify(Progress::Waiting(root)))?;
            let observed = |it| plan(&out, it, &|| self.notify(Progress::Generated(root)));
            let plans = write(&out, targets.iter().map(observed).collect())?;
            let sdk = |(target, plan): (&Target, _)| {
                Sdk::of(target.package(), root.join(&target.folder), plan)
            };
            sdks.extend(targets.iter().zip(plans).map(sdk));
        }
        for sdk in sdks
            .iter()
            .filter(|it| it.package.is_some() && !program.sdks.is_empty())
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

/// These packages, and those that their SDKs depend on.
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
                .for_each(|it| it.ty.each_item(&mut |item| roots.push(item)));
            pending.extend(BTreeSet::from_iter(
                ir.reach(roots).into_iter().map(|it| ir.decl(it).package),
            ));
        }
    }
    needed
}
