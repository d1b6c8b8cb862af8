//! Reads and binds schemas, gathering the faults of all of them.

mod parts;

use std::collections::{HashMap, HashSet};
use std::path::Path;

use rayon::prelude::*;

use super::provider_crate::served_schemas;
use super::{Generator, Progress, usage};
use crate::backend::RUNTIME;
use crate::bind::{self, Schema};
use crate::diagnostic::{Diagnostic, Error, Severity};
use crate::digest::{Digest, digest};
use crate::frontend::{self, Contents, Found, FrontEnd, Purpose, Request, crd};
use crate::ir::{Ir, Package, PackageId, Table};
use crate::settings::Settings;
use crate::source::{Document, Source};
use crate::spec::{self, Bridged};

/// Schemas that are bound, and have no errors. The packages are in order of name.
pub struct Loaded {
    pub ir: Ir,
    pub origins: Table<Package, Origin>,
    pub warnings: Vec<Diagnostic>,
}

pub struct Origin {
    pub file: String,
    pub is_dependency: bool,
    /// A digest of the parsed spec, so it is the same however the file is formatted.
    pub digest: Digest,
    pub stated_version: Option<String>,
    /// The schema in Pulumi's format, if the package gets a provider crate.
    pub served_schema: Option<String>,
}

impl Loaded {
    /// The packages that are not mere dependencies.
    pub fn packages(&self) -> impl Iterator<Item = PackageId> + Clone {
        (0..self.origins.len())
            .map(PackageId::new)
            .filter(|id| !self.origins[*id].is_dependency)
    }

    /// The names of [`Self::packages`].
    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.packages().map(|id| self.ir[id].name.as_str())
    }

    /// An error for each of `packages` that lacks the version or the parameter that its SDK needs.
    /// Such a package can still be inspected.
    pub fn missing_versions(&self, packages: &[PackageId]) -> impl Iterator<Item = Diagnostic> {
        packages.iter().filter_map(|&id| {
            let (package, file) = (&self.ir[id], &self.origins[id].file);
            if matches!(package.bridged, Some(Bridged::Unnamed)) {
                return Some(unnamed_provider(file, &package.name));
            }
            (package.parameterization.is_some() && package.version.is_none())
                .then(|| missing_version(file, &package.name))
        })
    }
}

pub fn missing_version(file: impl AsRef<Path>, name: &str) -> Diagnostic {
    let message = format!(
        "the schema gives no version for `{name}`, and no SDK can be generated without one"
    );
    Diagnostic::about(file.as_ref(), message).with_help(format!(
        "pass `--package-version`, set `version` under `[packages.{name}]` in provgen.toml, \
         or keep a Terraform schema beside the `.terraform.lock.hcl` that lists its provider"
    ))
}

/// The error for a bridged schema with no parameter, which is what `provgen schema` prints for a
/// Terraform provider with no version.
fn unnamed_provider(file: &str, name: &str) -> Diagnostic {
    let message = format!(
        "there is no `parameter` to tell the bridge which provider `{name}` is, \
         so its SDK could never deploy"
    );
    let help = "if `provgen schema` printed this file, print it again with `--package-version`";
    Diagnostic::about(file.as_ref(), message).with_help(help)
}

/// A schema file that has been read, and is yet to be bound.
#[derive(Default)]
pub(super) struct File {
    name: String,
    is_dependency: bool,
    /// The parsed file, kept in order to find the lines of its diagnostics.
    document: Option<Document>,
    front_end: Option<&'static dyn FrontEnd>,
    /// What the file holds if that is only a part of a package, until the parts are joined.
    part: Option<crd::Manifest>,
    specs: Vec<(spec::Package, Digest)>,
    served_schemas: HashMap<String, String>,
    diagnostics: Vec<Diagnostic>,
}

impl Generator {
    /// Reads `sources` and the dependencies, with the settings, and binds them together.
    pub(crate) fn load(&self, sources: &[Source]) -> Result<Loaded, Error> {
        self.bind(self.read(sources)?)
    }

    /// Reads `sources` and the dependencies. Each file keeps its own faults, so that binding
    /// reports them together with those that it finds.
    pub(super) fn read(&self, sources: &[Source]) -> Result<Vec<File>, Error> {
        self.check_overrides()?;
        let plain = self.settings.without_overrides().without_pages();
        let generated = sources.iter().map(|source| (source, &self.settings, false));
        let dependencies = self
            .dependencies
            .iter()
            .map(|source| (source, &plain, true));
        let files = generated
            .chain(dependencies)
            .flat_map(|(source, settings, is_dependency)| {
                let files = self.read_source(source, settings).into_iter();
                files.map(move |file| File {
                    is_dependency,
                    ..file
                })
            });
        let mut files = self.join_parts(files.collect(), &plain);
        let mut faults = files.iter().flat_map(|file| &file.diagnostics);
        if !faults.any(Diagnostic::is_error) {
            let specs = files.iter().flat_map(|file| &file.specs);
            let fault = self.check_pages_are_used(specs.map(|(spec, _)| spec)).err();
            files.extend(fault.map(File::faulty));
        }
        Ok(files)
    }

    /// The names of all the packages that can be read in `source` and in the dependencies.
    pub(super) fn package_names(&self, source: Source) -> Result<HashSet<String>, Error> {
        let specs = self
            .read(&[source])?
            .into_iter()
            .flat_map(|file| file.specs);
        Ok(specs.map(|(spec, _)| spec.name).collect())
    }

    pub(super) fn bind(&self, mut files: Vec<File>) -> Result<Loaded, Error> {
        let (schemas, origins): (_, Vec<_>) = distinct_packages(&mut files).into_iter().unzip();
        let (ir, unbound) = bind::bind(schemas);
        let mut by_file: HashMap<String, Vec<Diagnostic>> = HashMap::new();
        for diagnostic in unbound {
            let file = by_file.entry(diagnostic.file.clone());
            file.or_default().push(diagnostic);
        }
        let diagnostics = files.into_iter().flat_map(|file| {
            let unbound = by_file.remove(&file.name).unwrap_or_default();
            file.into_diagnostics(unbound)
        });
        let unused =
            self.unused_provider_names(ir.packages.iter().map(|(_, package)| &*package.name));
        Ok(Loaded {
            warnings: Error::check(diagnostics.chain(unused).collect())?,
            origins: origins.into_iter().collect(),
            ir,
        })
    }

    /// The packages that were asked for, or else all but the dependencies.
    pub(crate) fn chosen_packages(&self, loaded: &Loaded) -> Result<Vec<PackageId>, Error> {
        Error::check(self.unknown_packages(loaded.names()))?;
        let chosen = loaded
            .packages()
            .filter(|id| self.is_chosen(&loaded.ir[*id].name));
        Ok(chosen.collect())
    }

    pub(crate) fn is_chosen(&self, package: &str) -> bool {
        self.packages.is_empty() || self.packages.iter().any(|wanted| wanted == package)
    }

    pub(crate) fn unknown_packages<'a>(
        &self,
        known: impl Iterator<Item = &'a str> + Clone,
    ) -> Vec<Diagnostic> {
        let unknown = self
            .packages
            .iter()
            .filter(|wanted| !known.clone().any(|name| name == *wanted))
            .map(|wanted| {
                let mut fault = usage(format!("no schema of the package `{wanted}` is given"));
                fault.suggest(wanted, known.clone());
                fault
            });
        unknown.collect()
    }

    /// Reports each `--provider-name` that named no package. The names in provgen.toml are not
    /// checked, since they may be meant for the schemas of another run.
    pub(super) fn unused_provider_names<'a>(
        &self,
        packages: impl Iterator<Item = &'a str>,
    ) -> Vec<Diagnostic> {
        let packages = Vec::from_iter(packages);
        let given = self.settings.provider_name_overrides.iter();
        given
            .filter(|(_, name)| !packages.contains(&name.as_str()))
            .map(|(address, name)| format!("no provider at `{address}` was found to name `{name}`"))
            .map(|message| usage(message).into_warning())
            .collect()
    }

    fn read_source(&self, source: &Source, settings: &Settings) -> Vec<File> {
        let mut files: Vec<File> = match source.files() {
            Ok(files) => files
                .par_iter()
                .map(|file| self.read_file(file, settings).unwrap_or_else(File::faulty))
                .collect(),
            Err(fault) => vec![File::faulty(fault)],
        };
        let is_void = |file: &File| {
            file.specs.is_empty()
                && file.part.is_none()
                && !file.diagnostics.iter().any(Diagnostic::is_error)
        };
        if files.iter().all(is_void) {
            let fault = Diagnostic::about(source.name(), "the folder holds no schema");
            let help = "provgen reads the .json, .yaml and .yml files directly in it";
            files.push(File::faulty(fault.with_help(help)));
        }
        files
    }

    fn read_file(&self, source: &Source, settings: &Settings) -> Result<File, Diagnostic> {
        self.notify(Progress::Reading(source.name()));
        let document = source.open()?;
        let front_end = frontend::of(&document);
        let request = Request {
            settings,
            purpose: Purpose::Sdk,
            is_chosen: &|name| self.is_chosen(name),
        };
        let contents = match front_end.read(&document, &request)? {
            Found::Part(part) => return Ok(File::of_part(part)),
            found => contents(source, found)?,
        };
        Ok(File {
            served_schemas: served_schemas(&document, front_end, &request, &contents)?,
            document: Some(document),
            ..File::new(source.name(), front_end, contents, settings)
        })
    }
}

/// The contents of a schema file. A file that is no schema is an error, or only a warning if it was
/// found in a folder of schemas.
pub fn contents(source: &Source, found: Found) -> Result<Contents, Diagnostic> {
    let reason = match found {
        Found::Schema(contents) => return Ok(contents),
        Found::Unrelated(_) if source.was_found_in_folder() => return Ok(Contents::default()),
        Found::Stray(reason) | Found::Unrelated(reason) => reason,
        Found::Part(_) => "it is only a part of one",
    };
    let fault = Diagnostic::about(source.name(), format!("not a provider schema: {reason}"));
    Err(match source.was_found_in_folder() {
        true => fault.with_help("it is skipped").into_warning(),
        false => fault,
    })
}

impl File {
    fn new(
        path: &Path,
        front_end: &'static dyn FrontEnd,
        contents: Contents,
        settings: &Settings,
    ) -> Self {
        let with_digest = |mut spec: spec::Package| {
            settings.package(&spec.name).relabel(&mut spec);
            let digest = digest(&spec);
            (spec, digest)
        };
        Self {
            name: path.display().to_string(),
            front_end: Some(front_end),
            specs: contents.specs.into_iter().map(with_digest).collect(),
            diagnostics: contents.diagnostics,
            ..Self::default()
        }
    }

    fn faulty(fault: Diagnostic) -> Self {
        Self {
            diagnostics: vec![fault],
            ..Self::default()
        }
    }

    /// All of the file's diagnostics, in order of place.
    fn into_diagnostics(self, mut unbound: Vec<Diagnostic>) -> Vec<Diagnostic> {
        let mut all = self.diagnostics;
        // A value of the wrong shape was bound as an empty one, so faults inside it are noise.
        let misshapen: HashSet<&[String]> = all.iter().map(|fault| fault.path.as_slice()).collect();
        unbound.retain(|fault| {
            !(1..=fault.path.len()).any(|end| misshapen.contains(&fault.path[..end]))
        });
        if let Some(front_end) = self.front_end {
            unbound.iter_mut().for_each(|fault| front_end.trace(fault));
        }
        all.extend(unbound);
        all.retain(|diagnostic| diagnostic.is_error() || !self.is_dependency);
        if let Some(document) = &self.document {
            document.locate(&mut all);
        }
        all.sort_by_key(|diagnostic| (diagnostic.line, diagnostic.column));
        all
    }
}

/// Takes the specs out of `files`, reporting those that would share a folder.
fn distinct_packages(files: &mut [File]) -> Vec<(Schema, Origin)> {
    let mut packages: Vec<(Schema, Origin)> = Vec::new();
    let mut by_folder: HashMap<String, usize> = HashMap::new();
    for file in files {
        for (spec, digest) in std::mem::take(&mut file.specs) {
            let folder = spec.name.to_lowercase();
            let earlier = by_folder.get(&folder).map(|index| &packages[*index]);
            let clash = match earlier.filter(|_| !folder.is_empty()) {
                Some((other, origin)) if file.is_dependency && other.spec.name == spec.name => {
                    if !origin.is_dependency || origin.digest == digest {
                        continue;
                    }
                    Some(clash(&spec, other))
                }
                Some((other, _)) => Some(clash(&spec, other)),
                None if folder == RUNTIME.name => Some(format!(
                    "the package name `{}` is taken by the runtime crate",
                    spec.name
                )),
                None => None,
            };
            file.diagnostics.extend(clash.map(|message| Diagnostic {
                path: vec!["name".to_owned()],
                ..Diagnostic::new(Severity::Error, &file.name, message)
            }));
            by_folder.entry(folder).or_insert(packages.len());
            let stated_version = spec.stated_version.clone();
            let schema = Schema {
                file: file.name.clone(),
                spec,
            };
            let origin = Origin {
                file: file.name.clone(),
                is_dependency: file.is_dependency,
                digest,
                stated_version,
                served_schema: file.served_schemas.remove(&schema.spec.name),
            };
            packages.push((schema, origin));
        }
    }
    // The names of files must not decide the order of anything generated.
    packages.sort_by(|a, b| a.0.spec.name.cmp(&b.0.spec.name));
    packages
}

fn clash(spec: &spec::Package, other: &Schema) -> String {
    let (name, other_name, other_file) = (&spec.name, &other.spec.name, &other.file);
    if name != other_name {
        return format!(
            "the packages `{name}` and `{other_name}` ({other_file}) differ only in case, \
             so their SDKs would share a folder on some systems"
        );
    }
    // The settings give both files the same version, which would not tell them apart.
    let is_same = spec.version == other.spec.version;
    let version = |spec: &spec::Package| {
        let version = if is_same {
            &spec.stated_version
        } else {
            &spec.version
        };
        version.clone().unwrap_or("no version".to_owned())
    };
    format!(
        "two versions of the package `{name}` are given, this one ({}) and {other_file} ({}); \
         an output folder holds one",
        version(spec),
        version(&other.spec)
    )
}
