//! The languages that SDKs are written in. The rest of the generator knows them only as
//! [`Backend`]s.

mod examples;
mod listing;
mod plugin_file;
mod programs;
mod python;
mod rust;

use std::collections::BTreeMap;
use std::path::Path;

use crate::dependents::FeatureIndex;
use crate::diff::{Judge, Pair};
use crate::digest::Digest;
use crate::files::Sink;
use crate::ir::{Ir, PackageId};
use crate::language::Language;
use crate::overlay::Layout;
use crate::select::Selection;
use crate::settings::PackageSettings;
use crate::used::{FileKind, Reader, Vocabulary};
pub use examples::{Example, Omission};
pub use plugin_file::NAME as PLUGIN_FILE;
pub use programs::{
    Conventions, Leftover, Library, PrintedProgram, ProgramJob, ProgramPrinter, ProjectJob,
    ProjectSdk,
};
/// The runtime that `--runtime` and `generate_runtime` refer to.
pub use rust::RUNTIME;

pub fn of(language: Language) -> &'static dyn Backend {
    match language {
        Language::Rust => &rust::Rust,
        Language::Python => &python::Python,
    }
}

/// The language whose programs have files named like `file`, and what such a file is to them.
pub fn kind_of(file: &Path) -> Option<(Language, FileKind)> {
    let name = file.file_name()?.to_string_lossy();
    let mut languages = Language::ALL.iter();
    languages.find_map(|&language| Some((language, of(language).kind_of(&name)?)))
}

/// One language's part of the generator. A back end reads no file and cannot fail, since binding
/// has found all that is wrong with a schema.
pub trait Backend: Sync {
    /// Settles an SDK's names and files. Items are best lowered as they are printed, so that no
    /// whole SDK is held in memory.
    fn lower<'a>(&self, job: &Job<'a>) -> Box<dyn Print + 'a>;

    /// A digest of the options that bear on an SDK's text. The SDK stays the same as long as this
    /// and the schemas do.
    fn options(&self, job: &Job) -> Digest;

    /// How hand-written files join this language's SDKs.
    fn layout(&self) -> &'static dyn Layout;

    /// Says what the changes between two versions break in this language.
    fn judge<'a>(&self, versions: Pair<Version<'a>>) -> Box<dyn Judge + 'a>;

    /// What a file of this name is to a program in this language.
    fn kind_of(&self, file_name: &str) -> Option<FileKind>;

    /// The words by which programs in this language name the items of `ir`.
    fn vocabulary<'a>(&self, ir: &'a Ir) -> Box<dyn Vocabulary + 'a>;

    /// Parses programs in this language, and knows how they use the SDKs of `ir`.
    fn reader<'a>(&self, ir: &'a Ir) -> Box<dyn Reader + 'a>;

    /// The library that this language's SDKs need, if provgen writes it.
    fn runtime(&self) -> Option<&'static Runtime> {
        None
    }

    /// The library on which the package's provider is implemented, if this language has one.
    /// `schema` is the text that the provider serves.
    fn provider_crate<'a>(&self, _job: &Job<'a>, _schema: &'a str) -> Option<Box<dyn Print + 'a>> {
        None
    }

    /// The printer of converted programs in this language, if it has one.
    fn programs(&self) -> Option<&'static dyn ProgramPrinter> {
        None
    }

    /// Converts the examples in the package's descriptions that this language's SDKs show, and
    /// returns the outcomes.
    fn examples(&self, job: &Job) -> Vec<Example>;

    /// The names that need each feature of this SDK, if provgen can choose those for a program.
    fn feature_index(&self, _job: &Job) -> Option<FeatureIndex> {
        None
    }

    /// The warnings for whoever generates this SDK.
    fn advice(&self, _job: &Job) -> Vec<Advice> {
        Vec::new()
    }
}

/// A lowered SDK.
pub trait Print {
    fn print(&self, sink: &dyn Sink);

    /// How many of the schema's examples the SDK's docs lack, once the SDK is printed.
    fn examples_left_out(&self) -> usize {
        0
    }
}

/// One SDK to make.
pub struct Job<'a> {
    pub ir: &'a Ir,
    pub package: PackageId,
    pub selection: &'a Selection,
    pub settings: PackageSettings,
    /// The runtime's path, absolute or from the SDK's folder. With `None`, the runtime is beside
    /// that folder.
    pub runtime: Option<String>,
    /// The name that the runtime is published under, if that is not its own.
    pub runtime_name: Option<String>,
    /// The packages that references may point into, but whose SDKs are made elsewhere.
    pub dependencies: Vec<PackageId>,
    /// The other packages whose SDKs are written beside this one, and which its examples name.
    pub siblings: Vec<PackageId>,
    pub folders: Folders,
}

/// The folder of each neighbouring SDK that is not in one named after its package, by the package's
/// name.
#[derive(Clone, Default, Hash)]
pub struct Folders(pub BTreeMap<String, String>);

impl Folders {
    pub fn of<'a>(&'a self, package: &'a str) -> &'a str {
        self.0.get(package).map_or(package, String::as_str)
    }
}

/// One side of a comparison.
pub struct Version<'a> {
    pub ir: &'a Ir,
    /// The packages that are judged in the back end's language, with their settings.
    pub packages: BTreeMap<PackageId, PackageSettings>,
}

/// A library that provgen writes beside the SDKs, which depend on it.
pub struct Runtime {
    /// The library's name, which is also that of its folder.
    pub name: &'static str,
    /// The name of a package's manifest in the library's language. A copy of the library is
    /// recognised by it, and a program lists its dependencies in it.
    pub manifest: &'static str,
    /// Finds the path at which a program depends on the library, given the text of its manifest.
    pub path_in_manifest: fn(&str) -> Option<String>,
    /// Finds the name of a copy of the library, given the text of that copy's manifest.
    pub name_in_manifest: fn(&str) -> Option<String>,
    /// Writes the library's files, given the name to publish it under.
    pub print: fn(&dyn Sink, &str),
}

/// A runtime, and the name that it is published under if that is not its own.
#[derive(Clone)]
pub struct NamedRuntime(pub &'static Runtime, pub Option<String>);

impl Print for NamedRuntime {
    fn print(&self, sink: &dyn Sink) {
        let Self(runtime, name) = self;
        (runtime.print)(sink, name.as_deref().unwrap_or(runtime.name));
    }
}

/// A warning about an SDK, with what to do about it.
pub struct Advice {
    pub message: String,
    pub help: &'static str,
}
