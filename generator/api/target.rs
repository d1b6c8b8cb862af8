//! One folder to generate, and all that decides its text.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{self, Component, Path, PathBuf};
use std::sync::OnceLock;

use petgraph::unionfind::UnionFind;

use super::examples::named_in_examples;
use super::folders::folders;
use super::load::Loaded;
use super::{Generator, provider_crate};
use crate::backend::{self, Folders, Job, NamedRuntime, Print, Runtime};
use crate::diagnostic::Diagnostic;
use crate::digest::{Digest, digest};
use crate::files::{Sink, exact_with_slashes};
use crate::ir::{Ir, Package, PackageId, Table};
use crate::language::Language;
use crate::overlay::Overlay;
use crate::select::Selection;
use crate::settings::Settings;
use crate::source::read_text;

pub struct Target<'a> {
    /// The target's folder, relative to the output folder.
    pub folder: String,
    pub language: Language,
    content: Content<'a>,
    /// How many examples the SDK's docs leave out. It is set when the SDK is printed.
    examples_left_out: OnceLock<usize>,
}

/// What a target's folder holds. An SDK may have a digest of its inputs, which changes whenever its
/// text may.
enum Content<'a> {
    Sdk(Box<Job<'a>>, Overlay, Option<Digest>),
    /// A provider crate, with the schema that it serves.
    Provider(Box<Job<'a>>, &'a str, Digest),
    Runtime(NamedRuntime),
}

impl<'a> Target<'a> {
    /// The target for one SDK. `schemas` is a digest of the schemas that bear on it. With `None`,
    /// the SDK is never skipped as up to date.
    pub fn sdk(
        folder: String,
        language: Language,
        job: Job<'a>,
        schemas: Option<Digest>,
    ) -> Result<Self, Diagnostic> {
        let backend = backend::of(language);
        let overlay = match &job.settings.overlay {
            Some(overlay) => Overlay::read(overlay, language, backend.layout())?,
            None => Overlay::default(),
        };
        let build = env!("PROVGEN_BUILD");
        let inputs =
            schemas.map(|schemas| digest((build, schemas, backend.options(&job), &overlay)));
        let content = Content::Sdk(job.into(), overlay, inputs);
        Ok(Self {
            folder,
            language,
            content,
            examples_left_out: OnceLock::new(),
        })
    }

    fn provider(folder: String, job: Job<'a>, schema: &'a str, schemas: Digest) -> Self {
        let (language, build) = (Language::Rust, env!("PROVGEN_BUILD"));
        let inputs = digest((build, schemas, schema, backend::of(language).options(&job)));
        Self {
            folder,
            language,
            content: Content::Provider(job.into(), schema, inputs),
            examples_left_out: OnceLock::new(),
        }
    }

    pub fn runtime(folder: String, language: Language, runtime: NamedRuntime) -> Self {
        let content = Content::Runtime(runtime);
        Self {
            folder,
            language,
            content,
            examples_left_out: OnceLock::new(),
        }
    }

    pub fn package(&self) -> Option<String> {
        match &self.content {
            Content::Sdk(job, ..) => Some(job.ir[job.package].name.clone()),
            Content::Provider(..) | Content::Runtime(_) => None,
        }
    }

    /// The digest by which an unchanged target is skipped. The runtime has none, since it is only
    /// copied.
    pub fn inputs(&self) -> Option<Digest> {
        match self.content {
            Content::Sdk(.., inputs) => inputs,
            Content::Provider(.., inputs) => Some(inputs),
            Content::Runtime(_) => None,
        }
    }

    pub fn print(&self, sink: &dyn Sink) -> Result<(), Vec<Diagnostic>> {
        let backend = backend::of(self.language);
        match &self.content {
            Content::Sdk(job, overlay, _) => overlay.graft(backend.layout(), sink, |sink| {
                let sdk = backend.lower(job);
                sdk.print(sink);
                self.examples_left_out
                    .get_or_init(|| sdk.examples_left_out());
            })?,
            Content::Provider(job, schema, _) => {
                (backend.provider_crate(job, schema).iter()).for_each(|krate| krate.print(sink));
            }
            Content::Runtime(runtime) => runtime.print(sink),
        }
        Ok(())
    }
}

impl Generator {
    /// A target for each package in each of its languages, and for each runtime that these need.
    pub(super) fn targets<'a>(
        &self,
        loaded: &'a Loaded,
        selection: &'a Selection,
        packages: &[PackageId],
        root: &Path,
    ) -> Result<Vec<Target<'a>>, Diagnostic> {
        let in_examples = named_in_examples(&loaded.ir);
        let schemas = schema_digests(loaded, selection, &in_examples);
        let mut targets = Vec::new();
        for &package in packages {
            let name = &loaded.ir[package].name;
            for language in self.settings.package(name).languages() {
                let folders = folders(&loaded.ir, root, language);
                let folder = format!("{language}/{}", folders.of(name));
                let sdk = root.join(&folder);
                if self.is_runtime(&sdk)? {
                    let message = format!("the SDK of `{name}` would land on the runtime's folder");
                    return Err(Diagnostic::about(&sdk, message));
                }
                let job = Job {
                    siblings: self.siblings(&loaded.ir, packages, &in_examples, package, language),
                    runtime: self.runtime_path(language, Some(&sdk))?,
                    folders,
                    ..self.job(loaded, selection, package)
                };
                targets.push(Target::sdk(folder, language, job, Some(schemas[package]))?);
            }
            if self.settings.package(name).has_provider_crate() {
                let schema = provider_crate::served_schema(loaded, package)?;
                let folder = format!("{}/{}", Language::Rust, provider_crate::folder_name(name));
                let job = Job {
                    runtime: self.runtime_path(Language::Rust, Some(&root.join(&folder)))?,
                    folders: folders(&loaded.ir, root, Language::Rust),
                    ..self.job(loaded, selection, package)
                };
                targets.push(Target::provider(folder, job, schema, schemas[package]));
            }
        }
        for (language, runtime) in runtimes(&targets).filter(|_| self.settings.runtime.is_none()) {
            let folder = format!("{language}/{}", runtime.name);
            let runtime = NamedRuntime(runtime, self.settings.runtime_name.clone());
            targets.push(Target::runtime(folder, language, runtime));
        }
        Ok(targets)
    }

    /// The job for a package's SDK, with the runtime in its usual place.
    pub(super) fn job<'a>(
        &self,
        loaded: &'a Loaded,
        selection: &'a Selection,
        package: PackageId,
    ) -> Job<'a> {
        let settings = self.settings.package(&loaded.ir[package].name);
        let dependencies = loaded
            .ir
            .packages
            .ids()
            .filter(|id| loaded.origins[*id].is_dependency);
        Job {
            ir: &loaded.ir,
            package,
            selection,
            settings,
            runtime: None,
            runtime_name: runtime_name(&self.settings),
            dependencies: dependencies.collect(),
            siblings: Vec::new(),
            folders: Folders::default(),
        }
    }

    /// The path by which an SDK finds the runtime that the settings name, if they name one. It is
    /// relative to `sdk`, or absolute if `sdk` is `None`.
    pub(super) fn runtime_path(
        &self,
        language: Language,
        sdk: Option<&Path>,
    ) -> Result<Option<String>, Diagnostic> {
        let (Some(runtime), Some(_)) = (&self.settings.runtime, backend::of(language).runtime())
        else {
            return Ok(None);
        };
        let mut path = normalize(runtime)?;
        if let Some(sdk) = sdk {
            path = pathdiff::diff_paths(&path, normalize(sdk)?).unwrap_or(path);
        }
        exact_with_slashes(&path, runtime).map(Some)
    }

    pub(super) fn absent_runtime(&self, targets: &[Target]) -> Option<Diagnostic> {
        let given = self.settings.runtime.as_ref()?;
        let folder = normalize(given).ok()?;
        let is_absent =
            runtimes(targets).any(|(_, runtime)| !folder.join(runtime.manifest).exists());
        is_absent.then(|| {
            Diagnostic::about(given, "there is no runtime crate in this folder")
                .with_help("`provgen gen` without `--runtime` writes one")
                .into_warning()
        })
    }

    pub(super) fn is_runtime(&self, folder: &Path) -> Result<bool, Diagnostic> {
        match &self.settings.runtime {
            Some(runtime) => Ok(normalize(runtime)? == normalize(folder)?),
            None => Ok(false),
        }
    }
}

/// The name by which crates ask for the runtime, if `runtime-name` is set. That key does not rename
/// a copy that `runtime` points to, so the name of such a copy comes first.
pub(super) fn runtime_name(settings: &Settings) -> Option<String> {
    let given = settings.runtime_name.as_ref()?;
    let of_copy = Language::ALL.iter().find_map(|&language| {
        let runtime = backend::of(language).runtime()?;
        let manifest = settings.runtime.as_ref()?.join(runtime.manifest);
        (runtime.name_in_manifest)(&read_text(&manifest).ok()?)
    });
    Some(of_copy.unwrap_or_else(|| given.clone()))
}

/// How many examples are left out in the language that lacks the most.
pub fn examples_left_out(targets: &[Target]) -> usize {
    let in_language = |language| {
        let own = targets.iter().filter(|target| target.language == language);
        own.filter_map(|target| target.examples_left_out.get())
            .sum()
    };
    languages(targets)
        .into_iter()
        .map(in_language)
        .max()
        .unwrap_or(0)
}

pub fn languages(targets: &[Target]) -> BTreeSet<Language> {
    targets.iter().map(|target| target.language).collect()
}

fn runtimes(targets: &[Target]) -> impl Iterator<Item = (Language, &'static Runtime)> + use<> {
    let languages = languages(targets).into_iter();
    languages.filter_map(|language| Some((language, backend::of(language).runtime()?)))
}

/// For each package, a digest of the schemas and the selection that bear on its SDK.
///
/// References count both ways: the packages that use a type decide its usage, and keep it selected.
fn schema_digests(
    loaded: &Loaded,
    selection: &Selection,
    in_examples: &Table<Package, Vec<PackageId>>,
) -> Table<Package, Digest> {
    let ir = &loaded.ir;
    let groups = linked_packages(ir, in_examples);
    let mut of_group = vec![0; groups.len()];
    for (id, origin) in loaded.origins.iter() {
        let kept = Vec::from_iter(ir.items(id).map(|item| selection.contains(item)));
        let group = &mut of_group[groups[id.index()]];
        *group = digest((*group, origin.digest, kept));
    }
    groups.into_iter().map(|group| of_group[group]).collect()
}

/// Gives the same number to packages that refer to or name one another, directly or not.
fn linked_packages(ir: &Ir, in_examples: &Table<Package, Vec<PackageId>>) -> Vec<usize> {
    let by_name: HashMap<&str, PackageId> = ir
        .packages
        .iter()
        .map(|(id, package)| (package.name.as_str(), id))
        .collect();
    let mut groups = UnionFind::new(ir.packages.len());
    for (id, package) in ir.packages.iter().filter(|_| ir.packages.len() > 1) {
        let bases = package
            .extension
            .iter()
            .map(|extension| &extension.base.name);
        let named = package.dependencies.iter().chain(bases);
        let mut linked: HashSet<PackageId> = named
            .filter_map(|name| by_name.get(name.as_str()).copied())
            .collect();
        let mut link = |item| linked.extend([ir.decl(item).package]);
        ir.reach(ir.items(id)).into_iter().for_each(&mut link);
        package
            .config
            .iter()
            .for_each(|variable| variable.ty.each_item(&mut link));
        for other in linked.iter().chain(&in_examples[id]) {
            groups.union(id.index(), other.index());
        }
    }
    groups.into_labeling()
}

/// Resolves `..` by the text of the path alone, as Cargo does.
fn normalize(path: &Path) -> Result<PathBuf, Diagnostic> {
    let absolute =
        path::absolute(path).map_err(|cause| Diagnostic::about(path, cause.to_string()))?;
    let mut normal = PathBuf::new();
    for component in absolute.components() {
        match component {
            Component::ParentDir => _ = normal.pop(),
            other => normal.push(other),
        }
    }
    Ok(normal)
}
