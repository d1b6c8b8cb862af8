//! How a back end prints a typed program, and the project that builds it.

use std::collections::{BTreeMap, BTreeSet};

use crate::ir::{Ir, Package, PackageId, Table};
use crate::program::typed::Program;
use crate::select::Selection;
use crate::settings::PackageSettings;

/// Prints typed programs, and the projects around them, in one language. It reads no file and
/// cannot fail, since the checker has found every fault.
pub trait ProgramPrinter: Sync {
    fn conventions(&self) -> &'static Conventions;

    /// The source files of a program, and what they depend on.
    fn sources(&self, job: &ProgramJob) -> PrintedProgram;

    /// The text of each file that tells the build tool about the program, by its path from the
    /// folder in which the program runs.
    fn build_files(&self, job: &ProjectJob) -> Vec<(&'static str, String)>;
}

/// How a language's projects are laid out. Each path is from the folder in which the program runs.
pub struct Conventions {
    /// The usual folder of the source files.
    pub sources: &'static str,
    /// The usual folder of the build tool's output.
    pub build: &'static str,
    /// What the build tool's users call a package, for messages.
    pub package_noun: &'static str,
    /// The file that makes a folder a package.
    pub manifest: &'static str,
    pub lock_file: &'static str,
    /// The file that tells the build tool of an unusual build folder.
    pub build_settings: &'static str,
    /// The files that the build tool takes for a part of the package, unless it is told otherwise.
    pub autodetected: &'static [&'static str],
    /// The files and folders that an earlier conversion, and its builds, may have left.
    pub leftovers: &'static [Leftover],
    /// A command, with its arguments, that reads a source file and prints it formatted.
    pub formatter: &'static [&'static str],
}

pub enum Leftover {
    File(&'static str),
    /// A folder that is the conversion's only if it holds the file `mark`.
    Folder {
        name: &'static str,
        mark: &'static str,
    },
}

/// One program to print, and what bears on the names in the SDKs that it uses.
pub struct ProgramJob<'a> {
    pub ir: &'a Ir,
    pub program: &'a Program,
    pub selection: &'a Selection,
    pub settings: Table<Package, PackageSettings>,
}

pub struct PrintedProgram {
    /// The text of each file, by its path from the folder of the sources.
    pub files: BTreeMap<String, String>,
    /// The packages whose SDKs the files use, each with the name that a manifest gives its SDK.
    pub sdks: BTreeMap<PackageId, String>,
    pub libraries: BTreeSet<Library>,
}

/// A dependency from the language's public registry.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Library {
    pub name: &'static str,
    pub version: &'static str,
}

impl Library {
    pub const fn new(name: &'static str, version: &'static str) -> Self {
        Self { name, version }
    }
}

/// An SDK that a project depends on.
pub struct ProjectSdk<'a> {
    pub name: &'a str,
    pub folder: String,
    /// The features that the program needs, if the SDK leaves their choice to provgen.
    pub features: Option<BTreeSet<&'a str>>,
}

/// The project around a printed program. Each path has slashes, and is absolute or from the folder
/// in which the program runs.
pub struct ProjectJob<'a> {
    /// The name of the Pulumi project.
    pub name: &'a str,
    /// The folder of the back end's runtime, if it has one.
    pub runtime: Option<String>,
    /// The name that the runtime is published under, if that is not its own.
    pub runtime_name: Option<&'a str>,
    /// Each of [`PrintedProgram::sdks`].
    pub sdks: Vec<ProjectSdk<'a>>,
    pub libraries: &'a BTreeSet<Library>,
    /// The folder of the sources, if it is not the usual one.
    pub moved_sources: Option<String>,
    /// The build folder, if it is not the usual one.
    pub moved_build: Option<String>,
    /// The files among [`Conventions::autodetected`] that the user already has.
    pub foreign_files: &'a [&'static str],
    /// The subfolders that hold packages of the user's.
    pub foreign_packages: Vec<String>,
    /// The plugins whose explicit providers must be registered with no version.
    pub unversioned: Vec<&'a str>,
}
