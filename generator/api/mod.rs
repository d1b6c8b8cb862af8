//! The library's front door, which runs the stages in order.

mod add;
mod advice;
mod choose;
mod compare;
mod convert;
mod crds;
mod dependents;
mod examples;
mod fetched;
mod fetching;
mod folders;
mod generate;
mod inspect;
mod labels;
mod leftovers;
mod load;
mod pages;
mod provider_crate;
mod publish;
mod refresh;
mod report;
mod target;
mod unbound;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Error};
use crate::language::Language;
use crate::settings::{Settings, check_version};
use crate::source::Source;
pub use convert::{Program, Sources};
pub use dependents::{Dependents, update_features};
pub use examples::Example;
pub use fetched::{Fetched, FetchedPackage};
pub use generate::generate_runtime;
pub use inspect::{Listing, Token, TokenKind};
pub use report::{Progress, Report, Sdk};
pub use unbound::{PackageInfo, PackageReference, PulumiSchema};

/// Parsers and printers recurse as deep as a schema nests, with large frames in a debug build.
const STACK_BYTES: usize = 32 << 20;

type Observer = dyn Fn(Progress) + Send + Sync;

/// Generates, checks, compares and inspects SDKs. It is the library's entry point.
///
/// Build one with [`new`](Self::new) or [`with_settings`](Self::with_settings), give it schemas and
/// options, and then call an action such as [`generate`](Self::generate), [`check`](Self::check) or
/// [`diff`](Self::diff). Nothing is read before that call, so a wrong path or pattern is reported
/// by the action. Most options are the `provgen` command's flags of the same name.
///
/// ```no_run
/// use provgen::{Generator, Language};
///
/// let report = Generator::new()
///     .schemas("schemas")
///     .languages([Language::Rust, Language::Python])
///     .generate("sdks")?;
/// # Ok::<(), provgen::Error>(())
/// ```
#[derive(Default, Clone)]
#[must_use]
pub struct Generator {
    sources: Vec<Source>,
    dependencies: Vec<Source>,
    packages: Vec<String>,
    prune: bool,
    settings: Settings,
    observer: Option<Arc<Observer>>,
}

impl Generator {
    /// Creates a generator with no schemas, which generates Rust. It reads no `provgen.toml`.
    pub fn new() -> Self {
        Self::default()
    }

    /// Creates a generator from the content of a `provgen.toml`, which [`Settings::read`] gives.
    ///
    /// Options that you set afterwards override the file, as the command's flags do.
    pub fn with_settings(settings: Settings) -> Self {
        Self {
            dependencies: settings.dependencies.iter().map(Source::from).collect(),
            settings,
            ..Self::default()
        }
    }

    /// Adds schemas to generate SDKs from: the path of a file or a folder, or a [`Source`].
    ///
    /// Each call adds more. If it is never called, `schemas` in the settings is used.
    pub fn schemas(mut self, source: impl Into<Source>) -> Self {
        self.sources.push(source.into());
        self
    }

    /// Adds the schemas of packages that the main schemas refer to. They give those references
    /// their types, and get no SDK of their own.
    pub fn dependency(mut self, source: impl Into<Source>) -> Self {
        self.dependencies.push(source.into());
        self
    }

    /// Sets the languages to generate. By default that is Rust alone, while a diff judges every
    /// language.
    pub fn languages(mut self, languages: impl IntoIterator<Item = Language>) -> Self {
        self.settings.overrides.lang = Some(languages.into_iter().collect());
        self
    }

    /// Narrows the SDKs to the resources, functions and types that match `pattern`, and the types
    /// that those need.
    ///
    /// A pattern is a module (`eflo`), a member (`eflo.NodeGroup`), a schema token, a name in
    /// Terraform (`aws_s3_bucket`), or a glob of these. Each call adds a pattern, and one that
    /// matches nothing is an error.
    pub fn only(mut self, pattern: impl Into<String>) -> Self {
        self.settings.overrides.only.push(pattern.into());
        self
    }

    /// Narrows the SDKs to what the Rust or Python program at `path` uses. A diff then reports only
    /// the changes that affect that program.
    ///
    /// Each call adds a file or a folder. Whatever [`only`](Self::only) matches is kept too.
    pub fn used_by(mut self, path: impl Into<PathBuf>) -> Self {
        self.settings.overrides.used_by.push(path.into());
        self
    }

    /// Limits the action to the package with this name. The other schemas are still read, so that
    /// references into them resolve.
    ///
    /// Each call adds a package.
    pub fn package(mut self, name: impl Into<String>) -> Self {
        self.packages.push(name.into());
        self
    }

    /// Sets the version of every package that is generated, in place of any that its schema states.
    ///
    /// For [`add`](Self::add) and [`update`](Self::update), it is the version to fetch.
    pub fn package_version(mut self, version: impl Into<String>) -> Self {
        self.settings.overrides.version = Some(version.into());
        self
    }

    /// Makes the SDKs of Terraform providers deploy with a local binary, and not with one from the
    /// registry.
    ///
    /// `path` is the binary, or a folder with the binaries of several providers. It goes into the
    /// SDKs as written, and is opened only during a deployment.
    pub fn provider_binary(mut self, path: impl Into<String>) -> Self {
        self.settings.overrides.provider_binary = Some(path.into());
        self
    }

    /// Sets the package name for a Terraform provider, which is otherwise the last part of its
    /// address.
    ///
    /// `address` is the provider's whole address or its end: `hashicorp/random` matches
    /// `registry.opentofu.org/hashicorp/random`.
    pub fn provider_name(mut self, address: impl Into<String>, name: impl Into<String>) -> Self {
        let names = &mut self.settings.provider_name_overrides;
        names.insert(address.into(), name.into());
        self
    }

    /// Sets the version of the bridge that the SDKs of Terraform providers deploy with. The bridge
    /// is Pulumi's `terraform-provider` plugin.
    pub fn bridge_version(mut self, version: impl Into<String>) -> Self {
        self.settings.overrides.bridge_version = Some(version.into());
        self
    }

    /// Sets whether, in Rust, object types with the same properties share one definition, with the
    /// other names as aliases of it. By default CRDs do, and so do the exact copies in a large SDK.
    pub fn share_types(mut self, share: bool) -> Self {
        self.settings.overrides.share_types = Some(share);
        self
    }

    /// Sets whether a Rust SDK is split into a crate for each top-level module. By default only a
    /// large SDK is split.
    ///
    /// Programs still depend on one crate, which re-exports the parts. A package with a single
    /// module is split by the first word of its members' names.
    pub fn split_crates(mut self, split: bool) -> Self {
        self.settings.overrides.split_crates = Some(split);
        self
    }

    /// Sets whether Python SDKs mark a secret property as secret inside objects and in the results
    /// of functions too. It is on by default.
    ///
    /// Turn it off to match the Python SDKs that Pulumi publishes, which leave those in plain text.
    pub fn nested_secrets(mut self, mark: bool) -> Self {
        self.settings.overrides.nested_secrets = Some(mark);
        self
    }

    /// Sets whether Python SDKs fill in all of a schema's defaults and constants, even in arguments
    /// that are given as dicts. It is off by default, as in the Python SDKs that Pulumi publishes.
    pub fn fill_defaults(mut self, fill: bool) -> Self {
        self.settings.overrides.fill_defaults = Some(fill);
        self
    }

    /// Sets whether each package also gets a crate to implement its provider on, in
    /// `out/rust/NAME-provider`. It is off by default.
    ///
    /// Such a package always has a Rust SDK, and its SDKs are never narrowed.
    pub fn provider_crate(mut self, write: bool) -> Self {
        self.settings.overrides.provider_crate = Some(write);
        self
    }

    /// Adds your hand-written files in `folder/rust` and `folder/python` to the SDKs of those
    /// languages.
    pub fn overlay(mut self, folder: impl Into<PathBuf>) -> Self {
        self.settings.overrides.overlay = Some(folder.into());
        self
    }

    /// Makes Rust SDKs depend on the `provgen-runtime` crate in `folder`. By default a copy of that
    /// crate is written beside them.
    pub fn runtime(mut self, folder: impl Into<PathBuf>) -> Self {
        self.settings.runtime = Some(folder.into());
        self
    }

    /// Sets whether [`generate`](Self::generate) removes the SDKs in the output folder whose
    /// schemas are no longer given. By default they stay.
    pub fn prune(mut self, prune: bool) -> Self {
        self.prune = prune;
        self
    }

    /// Sets a function to call with each step of the work, as for a progress bar. It may be called
    /// from several threads at once.
    pub fn on_progress(mut self, observer: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.observer = Some(Arc::new(observer));
        self
    }

    fn notify(&self, progress: Progress) {
        if let Some(observer) = &self.observer {
            observer(progress);
        }
    }

    fn check_overrides(&self) -> Result<(), Diagnostic> {
        let flags = &self.settings.overrides;
        let mut versions = flags.version.iter().chain(&flags.bridge_version);
        versions.try_for_each(|version| check_version(version).map_err(usage))
    }

    /// The schemas that were given, or else those of the settings.
    fn sources(&self) -> Result<Vec<Source>, Error> {
        match (self.sources.as_slice(), &self.settings.schemas) {
            ([], None) => Err(usage("no schemas are given")
                .with_help("name a file or folder, or set `schemas` in provgen.toml")
                .into()),
            ([], Some(path)) => Ok(vec![path.into()]),
            (given, _) => Ok(given.to_vec()),
        }
    }
}

impl std::fmt::Debug for Generator {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let sources: Vec<_> = self.sources.iter().map(Source::name).collect();
        f.debug_struct("Generator")
            .field("schemas", &sources)
            .field("settings", &self.settings)
            .finish_non_exhaustive()
    }
}

/// A fault in the arguments, which is in no file.
fn usage(message: impl Into<String>) -> Diagnostic {
    Diagnostic::about(Path::new(""), message)
}

/// Runs `work` on threads of our own, so that it does not depend on the caller's stack.
fn on_workers<T: Send>(work: impl FnOnce() -> Result<T, Error> + Send) -> Result<T, Error> {
    let workers = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES);
    let workers = workers
        .build()
        .map_err(|e| usage(format!("cannot start threads: {e}")))?;
    workers.install(work)
}
