//! One run of `add` or `update`, up to where it would write.

use std::collections::{BTreeMap, VecDeque};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use super::{
    Fetched, FetchedPackage, Generator, PackageInfo, PackageReference, Progress, on_workers, usage,
};
use crate::backend::RUNTIME;
use crate::bind::is_package_name;
use crate::diagnostic::{Diagnostic, Error};
use crate::fetch::record::Record;
use crate::fetch::{self, Origin};
use crate::files::portable_name;
use crate::settings::{PackageSettings, Settings};
use crate::source::{Source, read_text};
use crate::spec::parse_version;

/// What a new project starts with.
const SETTINGS_FILE: &str = "provgen.toml";
const SCHEMAS: &str = "schemas";
const OUT: &str = "sdks";

const HOW_TO_RECORD: &str = "`provgen add` records one";

/// A schema that has been downloaded.
struct Schema {
    origin: Origin,
    package: PackageInfo,
    text: String,
}

pub struct Fetching<'a> {
    caller: &'a Generator,
    record: Record,
    /// As they were before anything was fetched.
    settings: Settings,
    folder: PathBuf,
    texts: BTreeMap<PathBuf, Arc<String>>,
    packages: Vec<FetchedPackage>,
    references: VecDeque<PackageReference>,
    warnings: Vec<Diagnostic>,
}

impl<'a> Fetching<'a> {
    pub fn start(caller: &'a Generator) -> Result<Self, Error> {
        caller.check_overrides()?;
        let file = Some(&*caller.settings.file).filter(|it| !it.as_os_str().is_empty());
        let mut record = Record::open(file.unwrap_or(SETTINGS_FILE.as_ref()))?;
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
            record,
            settings,
            folder,
            texts: BTreeMap::new(),
            packages: Vec::new(),
            references: VecDeque::new(),
            warnings: Vec::new(),
        })
    }

    pub fn add(
        &mut self,
        source: &str,
        parameters: &[String],
        version: Option<&str>,
    ) -> Result<(), Error> {
        let flags = &self.caller.settings.overrides;
        let origin = Origin {
            source: self.recordable(source)?,
            parameters: parameters.to_vec(),
            server: flags.server.clone(),
        };
        let schema = self.download(origin, version)?;
        let name = schema.package.name.clone();
        self.keep(schema, false)?;
        self.record.set_choices(&name, flags);
        Ok(())
    }

    /// A path in provgen.toml starts from that file.
    fn recordable(&self, source: &str) -> Result<String, Diagnostic> {
        if source.is_empty() || source.starts_with('-') {
            return Err(usage(format!("`{source}` names no package")));
        }
        if !fetch::is_path(source) || Path::new(source).is_absolute() {
            return Ok(source.to_owned());
        }
        let absolute = |path: &Path| path::absolute(path).map(path_clean::clean).ok();
        let path = absolute(source.as_ref()).zip(absolute(self.record.folder()));
        let path = path.and_then(|(path, folder)| pathdiff::diff_paths(path, folder));
        let path = path.ok_or_else(|| usage(format!("cannot find the way to `{source}`")))?;
        let path = path.to_string_lossy().replace(path::MAIN_SEPARATOR, "/");
        Ok(if path.starts_with("..") {
            path
        } else {
            format!("./{path}")
        })
    }

    pub fn to_update(&self) -> Result<Vec<(String, Origin)>, Error> {
        let (tables, named) = (&self.settings.packages, &self.caller.packages);
        let recorded = tables
            .iter()
            .filter_map(|(name, it)| Some((name.clone(), origin(it)?)));
        let mut recorded = Vec::from_iter(recorded);
        let without_source = |message| Diagnostic::about(&self.record.file, message);
        let known = recorded.iter().map(|(name, _)| name.as_str());
        if let Some(name) = named
            .iter()
            .find(|it| !known.clone().any(|name| name == *it))
        {
            let mut fault = without_source(format!("no `source` is recorded for `{name}`"));
            fault.suggest(name, known);
            fault.help.get_or_insert(HOW_TO_RECORD.to_owned());
            return Err(fault.into());
        }
        recorded
            .retain(|(name, _)| named.contains(name) || named.is_empty() && !tables[name].indirect);
        if recorded.is_empty() {
            let fault = without_source("no package has a `source` to update it from".to_owned());
            return Err(fault.with_help(HOW_TO_RECORD).into());
        }
        Ok(recorded)
    }

    pub fn update(
        &mut self,
        name: &str,
        origin: Origin,
        version: Option<&str>,
    ) -> Result<(), Error> {
        let table = self.settings.package(name);
        let wants_latest = version.is_none() && !origin.is_local();
        if wants_latest {
            self.caller.notify(Progress::Fetching(&origin.source));
            if let Err(fault) = origin.look_for_newer(self.record.folder()) {
                let help = "the highest version that is installed is taken instead";
                self.warnings.push(fault.with_help(help).into_warning());
            }
        }
        let schema = self.download_as(name, origin, version)?;
        if let (true, Some(found), Some(recorded)) =
            (wants_latest, &schema.package.version, &table.version)
            && is_older(found, recorded)
        {
            let message =
                format!("`{name}` stays at {recorded}, since the latest found is {found}");
            let help = format!("to go back, run `provgen update {name} --version {found}`");
            self.warnings
                .push(usage(message).with_help(help).into_warning());
            return Ok(());
        }
        self.keep(schema, table.indirect)
    }

    fn download(&self, origin: Origin, version: Option<&str>) -> Result<Schema, Error> {
        self.caller.notify(Progress::Fetching(&origin.source));
        let version = version
            .and_then(|it| parse_version(it).ok())
            .map(|it| it.to_string());
        let download = origin.download(version.as_deref(), self.record.folder())?;
        let source = Source::text(format!("<schema of {}>", origin.source), &download.schema);
        let mut package = self.identify(source)?;
        // With parameters, the version that was asked for is the plugin's and not the package's.
        let asked = version.filter(|_| origin.parameters.is_empty());
        package.version = match origin.is_local() {
            true => asked.or(package.version),
            false => download.version.or(package.version).or(asked),
        };
        let text = download.schema;
        Ok(Schema {
            origin,
            package,
            text,
        })
    }

    fn download_as(
        &self,
        name: &str,
        origin: Origin,
        version: Option<&str>,
    ) -> Result<Schema, Error> {
        let schema = self.download(origin, version)?;
        let (source, found) = (&schema.origin.source, &schema.package.name);
        if found != name {
            let message = format!("`{source}` gives the package `{found}`, and not `{name}`");
            return Err(usage(message).into());
        }
        Ok(schema)
    }

    /// What a schema says of itself, whatever version is recorded for it.
    fn identify(&self, source: Source) -> Result<PackageInfo, Error> {
        let mut settings = self.settings.clone();
        settings.packages.clear();
        Generator::with_settings(settings)
            .schemas(source)
            .package_info()
    }

    fn keep(&mut self, schema: Schema, is_indirect: bool) -> Result<(), Error> {
        let Schema {
            origin,
            package,
            text,
        } = schema;
        let (table, name) = (self.settings.package(&package.name), package.name);
        let file = self.folder.join(portable_name(&name) + ".json");
        match &table.source {
            Some(other) if *other != origin.source => {
                let message = format!("the package `{name}` already comes from `{other}`");
                let help = format!(
                    "to take it from `{}`, change its `source` and run `provgen update {name}`",
                    origin.source
                );
                return Err(Diagnostic::about(&self.record.file, message)
                    .with_help(help)
                    .into());
            }
            None if file.exists()
                && !self
                    .identify((&file).into())
                    .is_ok_and(|it| it.name == name) =>
            {
                let message =
                    format!("this is not the schema of `{name}` alone, so it is not replaced");
                return Err(Diagnostic::about(&file, message)
                    .with_help("move it, or delete it")
                    .into());
            }
            _ => {}
        }
        self.record
            .set_origin(&name, &origin, package.version.as_deref(), is_indirect);
        self.references.extend(package.references);
        self.texts.insert(file, Arc::new(text));
        self.packages.retain(|it| it.name != name);
        let version = package.version.or(table.version);
        self.packages.push(FetchedPackage { name, version });
        Ok(())
    }

    /// Fetches each package that is referred to and absent, or is here only for that and too old.
    fn follow_references(&mut self) -> Result<(), Error> {
        if self.references.is_empty() {
            return Ok(());
        }
        let generator = Generator::with_settings(self.settings.clone());
        let mut present = on_workers(|| generator.package_names(self.amended()))?;
        // The engine's own package has no schema to fetch.
        present.insert("pulumi".to_owned());
        let mut tried = Vec::new();
        while let Some(reference) = self.references.pop_front() {
            let PackageReference { name, version, .. } = &reference;
            let table = self.record.settings()?.package(name);
            let is_behind = table.indirect
                && table
                    .version
                    .as_ref()
                    .is_some_and(|it| is_older(it, version));
            let is_wanted = present.insert(name.clone()) || is_behind;
            let origin = origin(&table).or_else(|| origin_of_reference(&reference));
            let key = (name.clone(), version.clone());
            if let Some(origin) = origin.filter(|_| is_wanted && !tried.contains(&key)) {
                let version = origin.parameters.is_empty().then_some(version.as_str());
                let schema = self.download_as(name, origin, version)?;
                self.keep(schema, table.indirect || table.source.is_none())?;
                tried.push(key);
            }
        }
        Ok(())
    }

    fn amended(&self) -> Source {
        Source::amended(self.folder.clone(), self.texts.clone())
    }

    pub fn finish(mut self) -> Result<Fetched, Error> {
        self.follow_references()?;
        let generator = Generator::with_settings(self.record.settings()?).schemas(self.amended());
        let mut diff = None;
        if self.texts.keys().any(|file| file.exists()) {
            let names = self.packages.iter().map(|it| &it.name);
            let later = names.fold(generator.clone(), Generator::package);
            let earlier = Generator::with_settings(self.settings.clone());
            match later.diff_from(&earlier, (&self.folder).into(), self.amended()) {
                Ok(found) => diff = Some(found),
                // New schemas may well be fetched to replace damaged ones.
                Err(_) => {
                    generator.validate()?;
                    let message = "the earlier schemas have errors, so there is no report";
                    self.warnings
                        .push(Diagnostic::about(&self.folder, message).into_warning());
                }
            }
        }
        let mut files = self.texts;
        files.insert(self.record.file.clone(), Arc::new(self.record.text()));
        Ok(Fetched {
            packages: self.packages,
            diff,
            warnings: self.warnings,
            generator,
            files,
        })
    }
}

fn origin(table: &PackageSettings) -> Option<Origin> {
    Some(Origin {
        source: table.source.clone()?,
        parameters: table.parameters.clone(),
        server: table.server.clone(),
    })
}

/// Binding warns of those that have none. `get-schema` cannot be given a parameter's bytes, and a
/// schema must not make it run a path.
fn origin_of_reference(reference: &PackageReference) -> Option<Origin> {
    let is_plain = reference.parameter.is_none() && is_package_name(&reference.plugin);
    is_plain.then(|| Origin {
        source: reference.plugin.clone(),
        parameters: Vec::new(),
        server: reference.download_url.clone(),
    })
}

fn is_older(version: &str, other: &str) -> bool {
    matches!((parse_version(version), parse_version(other)), (Ok(a), Ok(b)) if a < b)
}

/// A program holds one copy of the runtime, and `pulumi new` has given it one.
fn runtime_of_program(folder: &Path) -> Option<String> {
    let manifest: toml::Table = read_text(&folder.join("Cargo.toml")).ok()?.parse().ok()?;
    let path = manifest
        .get("dependencies")?
        .get(RUNTIME.name)?
        .get("path")?
        .as_str()?;
    let usual = Path::new(OUT).join("rust").join(RUNTIME.name);
    (path_clean::clean(path) != usual).then(|| path.to_owned())
}
