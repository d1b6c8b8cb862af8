//! A package as a Rust crate: [`model`] decides, [`mod@print`] writes, and [`judge`] says what
//! breaks. [`program`] prints the programs that use such crates.

mod advice;
mod judge;
mod model;
mod print;
mod program;
mod reader;
mod vocabulary;

use super::examples::convert_all;
use super::{Advice, Backend, Example, Folders, Job, Print, ProgramPrinter, Runtime, Version};
use crate::dependents::FeatureIndex;
use crate::diff::{Judge, Pair};
use crate::digest::{Digest, digest};
use crate::docs::examples::Syntax;
use crate::ir::{Ir, Sharing};
use crate::overlay::Layout;
use crate::used::{FileKind, Reader, Vocabulary};
use program::ExampleWriter;

pub static RUNTIME: Runtime = Runtime {
    name: "provgen-runtime",
    manifest: "Cargo.toml",
    path_in_manifest: runtime_path,
    name_in_manifest: package_name,
    print: print::runtime,
};

/// The `path` of the runtime among the dependencies in the text of a Cargo.toml.
fn runtime_path(manifest: &str) -> Option<String> {
    let manifest: toml::Table = manifest.parse().ok()?;
    let dependency = manifest.get("dependencies")?.get(RUNTIME.name)?;
    Some(dependency.get("path")?.as_str()?.to_owned())
}

/// The package's name in the text of a Cargo.toml.
fn package_name(manifest: &str) -> Option<String> {
    let manifest: toml::Table = manifest.parse().ok()?;
    Some(manifest.get("package")?.get("name")?.as_str()?.to_owned())
}

pub struct Rust;

/// All that bears on an SDK's text, beside its schemas.
#[derive(Hash)]
struct Options {
    /// The runtime's path, absolute or from the SDK's folder. With `None`, the runtime is beside
    /// that folder.
    runtime: Option<String>,
    runtime_name: Option<String>,
    folders: Folders,
    /// The names of the packages whose SDKs the examples may use.
    siblings: Vec<String>,
    /// Which types share a definition, behind aliases.
    sharing: Sharing,
    /// Whether top-level modules are crates of their own. `None` leaves it to the SDK's size.
    split_crates: Option<bool>,
    /// The most crates that a split SDK may have, counting its own.
    max_crates: Option<usize>,
}

impl Options {
    fn of(job: &Job) -> Self {
        Self {
            runtime: job.runtime.clone(),
            runtime_name: job.runtime_name.clone(),
            folders: job.folders.clone(),
            siblings: Vec::from_iter(job.siblings.iter().map(|id| job.ir[*id].name.clone())),
            sharing: model::sharing(job.ir, job.package, job.settings.share_types),
            split_crates: job.settings.split_crates,
            max_crates: job.settings.max_crates,
        }
    }
}

impl Backend for Rust {
    fn lower<'a>(&self, job: &Job<'a>) -> Box<dyn Print + 'a> {
        Box::new(sdk(job))
    }

    fn provider_crate<'a>(&self, job: &Job<'a>, schema: &'a str) -> Option<Box<dyn Print + 'a>> {
        let krate =
            model::provider::ProviderCrate::new(job.ir, job.package, schema, &Options::of(job));
        Some(Box::new(krate))
    }

    fn examples(&self, job: &Job) -> Vec<Example> {
        let sdk = sdk(job);
        let writer = ExampleWriter::new(job.ir, job.package, &job.siblings, job.selection);
        convert_all(job, &[Syntax::PulumiYaml, Syntax::Hcl], |name, example| {
            writer.translate(&sdk.model, &sdk.linked, name, example.syntax, example.code)
        })
    }

    fn options(&self, job: &Job) -> Digest {
        digest(Options::of(job))
    }

    fn layout(&self) -> &'static dyn Layout {
        &print::Modules
    }

    fn judge<'a>(&self, versions: Pair<Version<'a>>) -> Box<dyn Judge + 'a> {
        Box::new(judge::RustJudge::new(versions))
    }

    fn kind_of(&self, file_name: &str) -> Option<FileKind> {
        match file_name {
            "Cargo.toml" => Some(FileKind::Manifest),
            name => name.ends_with(".rs").then_some(FileKind::Source),
        }
    }

    fn vocabulary<'a>(&self, ir: &'a Ir) -> Box<dyn Vocabulary + 'a> {
        Box::new(model::Model::new(ir, &[]))
    }

    fn reader<'a>(&self, ir: &'a Ir) -> Box<dyn Reader + 'a> {
        Box::new(model::Model::new(ir, &[]))
    }

    fn runtime(&self) -> Option<&'static Runtime> {
        Some(&RUNTIME)
    }

    fn programs(&self) -> Option<&'static dyn ProgramPrinter> {
        Some(&program::Cargo)
    }

    fn feature_index(&self, job: &Job) -> Option<FeatureIndex> {
        Some(sdk(job).managed?.index)
    }

    fn advice(&self, job: &Job) -> Vec<Advice> {
        advice::all(job)
    }
}

fn sdk<'a>(job: &Job<'a>) -> model::Sdk<'a> {
    let examples = Box::new(ExampleWriter::new(
        job.ir,
        job.package,
        &job.siblings,
        job.selection,
    ));
    model::Sdk::new(
        job.ir,
        job.package,
        job.selection,
        &Options::of(job),
        examples,
    )
}
