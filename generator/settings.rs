//! `provgen.toml`, and the flags that override it.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;
use std::path::{Path, PathBuf};

use semver::Version;
use serde::{Deserialize, Deserializer, de};

use crate::diagnostic::{Diagnostic, Error};
use crate::language::Language;
use crate::source::{Source, read_text};
use crate::spec::{self, Revision, parse_version};

/// The content of a `provgen.toml`, to pass to
/// [`Generator::with_settings`](crate::Generator::with_settings). The default is that of an empty
/// file.
///
/// ```no_run
/// let settings = provgen::Settings::read("provgen.toml")?;
/// provgen::Generator::with_settings(settings).generate("sdks")?;
/// # Ok::<(), provgen::Error>(())
/// ```
#[derive(Debug, Default, Clone, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub(crate) schemas: Option<PathBuf>,
    pub(crate) dependencies: Vec<PathBuf>,
    out: Option<PathBuf>,
    lang: Option<Vec<Language>>,
    /// The package of the CRDs that do not name their own.
    name: Option<String>,
    #[serde(deserialize_with = "paths")]
    used_by: Vec<PathBuf>,
    pub(crate) runtime: Option<PathBuf>,
    #[serde(deserialize_with = "crate_name")]
    pub(crate) runtime_name: Option<String>,
    /// Package names, by a Terraform provider's address or the end of one.
    provider_name: BTreeMap<String, String>,
    pub(crate) packages: BTreeMap<String, PackageSettings>,
    /// The file that the settings were read from.
    #[serde(skip)]
    pub(crate) file: PathBuf,
    /// What flags or the library's options set. It applies to every package that is generated.
    #[serde(skip)]
    pub(crate) overrides: PackageSettings,
    /// The providers' names that flags or the library's options set. They apply to dependencies
    /// too.
    #[serde(skip)]
    pub(crate) provider_name_overrides: BTreeMap<String, String>,
    /// What a flag or the library's option sets in place of `name`.
    #[serde(skip)]
    pub(crate) name_override: Option<String>,
}

/// A `[packages.NAME]` table.
#[derive(Debug, Default, Clone, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct PackageSettings {
    /// Where `update` fetches the schema from, with `parameters` and `server`.
    pub source: Option<String>,
    pub parameters: Vec<String>,
    pub server: Option<String>,
    /// Whether the package was fetched only because another refers to it.
    pub indirect: bool,
    #[serde(deserialize_with = "version")]
    pub version: Option<String>,
    pub provider_binary: Option<String>,
    #[serde(deserialize_with = "version")]
    pub bridge_version: Option<String>,
    pub share_types: Option<bool>,
    pub split_crates: Option<bool>,
    #[serde(deserialize_with = "max_crates")]
    pub max_crates: Option<usize>,
    pub nested_secrets: Option<bool>,
    pub fill_defaults: Option<bool>,
    pub provider_crate: Option<bool>,
    pub only: Vec<String>,
    #[serde(deserialize_with = "paths")]
    pub used_by: Vec<PathBuf>,
    pub lang: Option<Vec<Language>>,
    #[serde(deserialize_with = "crate_name")]
    pub crate_name: Option<String>,
    #[serde(deserialize_with = "distribution_name")]
    pub distribution_name: Option<String>,
    /// The SDKs' revision of each of the provider's versions that has had a fix.
    #[serde(deserialize_with = "revisions")]
    pub revisions: Option<BTreeMap<Version, Revision>>,
    pub license: Option<String>,
    pub repository: Option<String>,
    pub overlay: Option<PathBuf>,
    pub docs: Option<Docs>,
}

/// Where a Terraform provider's pages are.
#[derive(Debug, Clone)]
pub enum Docs {
    /// The package has none, and none are fetched.
    Off,
    At(Source),
}

impl Settings {
    /// Reads a settings file. Relative paths in it start from the file's folder.
    ///
    /// # Errors
    ///
    /// Fails if the file cannot be read, or has an unknown key or a wrong value.
    pub fn read(file: impl AsRef<Path>) -> Result<Self, Error> {
        let file = file.as_ref();
        Self::parse(file, &read_text(file)?)
    }

    pub(crate) fn parse(file: &Path, text: &str) -> Result<Self, Error> {
        let mut settings: Self = toml::from_str(text)
            .map_err(|cause| Diagnostic::about(file, cause.message()).at(text, cause.span()))?;
        let folder = file.parent().unwrap_or(Path::new(""));
        let paths = settings
            .dependencies
            .iter_mut()
            .chain(&mut settings.schemas)
            .chain(&mut settings.out)
            .chain(&mut settings.runtime)
            .chain(&mut settings.used_by)
            .chain(
                settings
                    .packages
                    .values_mut()
                    .flat_map(|table| table.used_by.iter_mut().chain(&mut table.overlay)),
            );
        paths.for_each(|path| *path = folder.join(&path));
        for table in settings.packages.values_mut() {
            if let Some(Docs::At(pages)) = &mut table.docs {
                *pages = folder.join(pages.name()).into();
            }
        }
        settings.file = file.to_owned();
        settings.check_names_differ()?;
        Ok(settings)
    }

    /// Refuses two names that a registry takes for one. Registries ignore case, and take `-`, `_`
    /// and `.` for each other.
    fn check_names_differ(&self) -> Result<(), Diagnostic> {
        let tables = self.packages.values();
        let crates = tables
            .clone()
            .flat_map(|table| &table.crate_name)
            .chain(&self.runtime_name);
        let distributions = tables.flat_map(|table| &table.distribution_name);
        let crates = crates.map(|name| ("crates", name));
        let mut seen = BTreeSet::new();
        for (kind, name) in crates.chain(distributions.map(|name| ("distributions", name))) {
            if !seen.insert((kind, name.to_lowercase().replace(['_', '.'], "-"))) {
                let message = format!("two {kind} would both be named `{name}`");
                return Err(Diagnostic::about(&self.file, message));
            }
        }
        Ok(())
    }

    /// Returns the output folder that the key `out` names, if the file has it.
    pub fn out(&self) -> Option<&Path> {
        self.out.as_deref()
    }

    /// Returns whether the key `used-by` is set, at the top of the file or for any package.
    pub fn has_used_by(&self) -> bool {
        let mut tables = self.packages.values();
        !self.used_by.is_empty() || tables.any(|table| !table.used_by.is_empty())
    }

    /// Returns whether any package has the key `provider-crate`.
    pub fn has_provider_crate(&self) -> bool {
        (self.packages.values()).any(PackageSettings::has_provider_crate)
    }

    /// Drops every language but this one. A package that lacks it is left with none.
    pub(crate) fn keep_language(&mut self, language: Language) {
        self.lang = Some(self.package("").languages());
        let tables = self.packages.values_mut().chain([&mut self.overrides]);
        let lists = tables.map(|table| &mut table.lang).chain([&mut self.lang]);
        (lists.flatten()).for_each(|list| list.retain(|other| *other == language));
    }

    /// Keeps only the settings that decide what an SDK contains, such as `only`, `used-by` and
    /// `share-types`.
    ///
    /// It is for a tool that supplies its own schemas and folders, as the language plugin does. It
    /// drops the paths of the schemas, the dependencies and the output, the packages' versions, the
    /// languages, the providers' names and the runtime's settings.
    #[must_use]
    pub fn contents_only(mut self) -> Self {
        for table in self.packages.values_mut() {
            (table.version, table.lang, table.provider_crate) = (None, None, None);
        }
        Self {
            used_by: self.used_by,
            packages: self.packages,
            file: self.file,
            ..Self::default()
        }
    }

    /// A package's settings: the overrides, then its own table, then the top of the file.
    pub(crate) fn package(&self, name: &str) -> PackageSettings {
        let flags = self.overrides.clone();
        let table = self.packages.get(name).cloned().unwrap_or_default();
        let mut settings = PackageSettings {
            version: flags.version.or(table.version),
            provider_binary: flags.provider_binary.or(table.provider_binary),
            bridge_version: flags.bridge_version.or(table.bridge_version),
            share_types: flags.share_types.or(table.share_types),
            split_crates: flags.split_crates.or(table.split_crates),
            nested_secrets: flags.nested_secrets.or(table.nested_secrets),
            fill_defaults: flags.fill_defaults.or(table.fill_defaults),
            provider_crate: flags.provider_crate.or(table.provider_crate),
            only: match flags.only.is_empty() {
                true => table.only,
                false => flags.only,
            },
            used_by: [flags.used_by, table.used_by, self.used_by.clone()]
                .into_iter()
                .find(|paths| !paths.is_empty())
                .unwrap_or_default(),
            lang: flags.lang.or(table.lang).or_else(|| self.lang.clone()),
            overlay: flags.overlay.or(table.overlay),
            ..table
        };
        // A provider serves its whole schema, and its crate is built on the Rust SDK.
        if settings.has_provider_crate() {
            (settings.only, settings.used_by) = Default::default();
            (settings.lang.iter_mut()).for_each(|languages| languages.push(Language::Rust));
        }
        settings
    }

    /// The package name that is set for the Terraform provider at `address`. The longest matching
    /// end of the address wins.
    pub(crate) fn provider_name(&self, address: &str) -> Option<&str> {
        let ends = successors(Some(address), |end| Some(end.split_once('/')?.1));
        [&self.provider_name_overrides, &self.provider_name]
            .into_iter()
            .find_map(|names| ends.clone().find_map(|end| names.get(end)))
            .map(String::as_str)
    }

    pub(crate) fn crds_name(&self) -> Option<&str> {
        self.name_override.as_deref().or(self.name.as_deref())
    }

    /// The pages that may be a package's: those of the overrides, and those of its own table.
    pub(crate) fn pages(&self, name: &str) -> [Option<&Source>; 2] {
        [Some(&self.overrides), self.packages.get(name)].map(|table| match &table?.docs {
            Some(Docs::At(pages)) => Some(pages),
            _ => None,
        })
    }

    /// The settings for a run that shows no prose.
    pub(crate) fn without_pages(mut self) -> Self {
        let tables = self.packages.values_mut().chain([&mut self.overrides]);
        tables.for_each(|table| table.docs = None);
        self
    }

    /// The settings for dependencies, to which flags do not apply.
    pub(crate) fn without_overrides(&self) -> Self {
        Self {
            overrides: PackageSettings::default(),
            name_override: None,
            ..self.clone()
        }
    }
}

impl PackageSettings {
    pub fn has_provider_crate(&self) -> bool {
        self.provider_crate == Some(true)
    }

    /// The languages to generate, sorted and with no repeats.
    pub fn languages(&self) -> Vec<Language> {
        let mut languages = self.lang.clone().unwrap_or(vec![Language::Rust]);
        languages.sort();
        languages.dedup();
        languages
    }

    /// Puts the licence, repository, published names and revision from the settings into the
    /// package, where the SDKs that refer to it see them too.
    pub fn relabel(self, package: &mut spec::Package) {
        package.license = self.license.or(package.license.take());
        package.repository = self.repository.or(package.repository.take());
        package.crate_name = self.crate_name;
        package.distribution_name = self.distribution_name;
        let version = package.version.as_deref().map(parse_version);
        package.revision = self.revisions.map(|revisions| {
            let listed = version.and_then(|version| revisions.get(&version.ok()?));
            listed.copied().unwrap_or_default()
        });
    }
}

impl<'de> Deserialize<'de> for Docs {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        match toml::Value::deserialize(value)? {
            toml::Value::Boolean(false) => Ok(Self::Off),
            toml::Value::String(path) => Ok(Self::At(path.into())),
            _ => Err(de::Error::custom("expected a path, or `false`")),
        }
    }
}

pub fn check_version(text: &str) -> Result<(), String> {
    read_version(text).map(drop)
}

fn read_version(text: &str) -> Result<Version, String> {
    parse_version(text).map_err(|cause| format!("`{text}` is not a version: {cause}"))
}

fn check_crate_name(name: &str) -> Result<(), String> {
    let is_legal = |c| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_');
    if !name.starts_with(|c: char| c.is_ascii_lowercase()) || !name.chars().all(is_legal) {
        let rule = "start with a letter, and hold only lower-case letters, digits, `-` and `_`";
        return Err(format!("`{name}` cannot name a crate: it must {rule}"));
    }
    let is_taken = matches!(name, "alloc" | "core" | "gen" | "std" | "test");
    match is_taken || syn::parse_str::<syn::Ident>(&name.replace('-', "_")).is_err() {
        true => Err(format!("`{name}` cannot name a crate: Rust reserves it")),
        false => Ok(()),
    }
}

pub fn check_distribution_name(name: &str) -> Result<(), String> {
    let is_plain = |c: char| c.is_ascii_alphanumeric();
    let is_legal = name.chars().all(|c| is_plain(c) || "-_.".contains(c));
    match is_legal && name.starts_with(is_plain) && name.ends_with(is_plain) {
        true => Ok(()),
        false => Err(format!(
            "`{name}` cannot name a distribution: it must hold only letters and digits, \
             with `-`, `_` or `.` between them"
        )),
    }
}

fn paths<'de, D: Deserializer<'de>>(value: D) -> Result<Vec<PathBuf>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a path, or a list of paths")]
    enum Paths {
        One(PathBuf),
        Many(Vec<PathBuf>),
    }

    Ok(match Paths::deserialize(value)? {
        Paths::One(path) => vec![path],
        Paths::Many(paths) => paths,
    })
}

fn version<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    checked(value, check_version)
}

fn revisions<'de, D: Deserializer<'de>>(
    value: D,
) -> Result<Option<BTreeMap<Version, Revision>>, D::Error> {
    let mut revisions = BTreeMap::new();
    for (text, revision) in BTreeMap::<String, Revision>::deserialize(value)? {
        let version = read_version(&text).map_err(de::Error::custom)?;
        if revisions.insert(version, revision).is_some() {
            let message = format!("the version `{text}` is listed twice");
            return Err(de::Error::custom(message));
        }
    }
    Ok(Some(revisions))
}

fn max_crates<'de, D: Deserializer<'de>>(value: D) -> Result<Option<usize>, D::Error> {
    /// The SDK's own crate, and one each for its root, its modules and its root's groups.
    const FEWEST: usize = 4;
    match usize::deserialize(value)? {
        ..FEWEST => Err(de::Error::custom(format!(
            "a split SDK needs at least {FEWEST} crates; for one, set `split-crates = false`"
        ))),
        count => Ok(Some(count)),
    }
}

fn crate_name<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    checked(value, check_crate_name)
}

fn distribution_name<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    checked(value, check_distribution_name)
}

fn checked<'de, D: Deserializer<'de>>(
    value: D,
    check: fn(&str) -> Result<(), String>,
) -> Result<Option<String>, D::Error> {
    let text = String::deserialize(value)?;
    check(&text).map_err(de::Error::custom)?;
    Ok(Some(text))
}
