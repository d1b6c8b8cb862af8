//! Edits the path dependencies in a Cargo.toml, keeping its comments, order and line ends.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::{fmt, fs};

use path_clean::PathClean;
use semver::Version;
use tempfile::NamedTempFile;
use toml_edit::{Array, DocumentMut, Item, Table, Value};

use super::entry::{
    Inherited, each_entry, entries, fit_features, follow_name, follow_version, inherited_by, link,
    new_entry, package_name, target,
};
use super::features::MANAGED;
use super::list;
use crate::diagnostic::{Diagnostic, Error};
use crate::files::{exact_with_slashes, with_slashes};

pub const FILE: &str = "Cargo.toml";
const BOM: &str = "\u{feff}";

/// The keys by which a dependency comes from somewhere other than a path.
const OTHER_SOURCES: [&str; 7] = [
    "workspace",
    "version",
    "registry",
    "git",
    "branch",
    "tag",
    "rev",
];

/// A generated crate.
pub struct Package {
    pub folder: PathBuf,
    pub name: String,
    pub version: Version,
    pub features: BTreeSet<String>,
}

impl Package {
    pub fn in_folder(folder: &Path) -> Option<Self> {
        let manifest = CargoManifest::open(folder.canonicalize().ok()?).ok()?;
        let version = manifest.document.get("package")?.get("version")?;
        let features = entries(manifest.document.get("features"));
        Some(Self {
            name: manifest.package_name().ok()?.to_owned(),
            version: version.as_str()?.parse().ok()?,
            features: features.map(|(name, _)| name.to_owned()).collect(),
            folder: manifest.folder,
        })
    }

    /// Whether a program can leave the choice of its features to provgen.
    pub fn can_be_managed(&self) -> bool {
        self.features.contains(MANAGED)
    }
}

/// A Cargo.toml whose path dependencies can be read and changed. Its comments, layout and line ends
/// are kept.
///
/// It never runs Cargo, so it works while some of those crates are missing.
///
/// ```no_run
/// let mut program = provgen::CargoManifest::open(".")?;
/// program.depend_on("pulumi-aws", "sdks/aws")?;
/// program.save()?;
/// # Ok::<(), provgen::Error>(())
/// ```
pub struct CargoManifest {
    folder: PathBuf,
    document: DocumentMut,
    inherited: Inherited,
    /// The canonical folders of the crates that it names by path, under any kind or platform.
    dependencies: Vec<PathBuf>,
    has_bom: bool,
    has_crlf: bool,
    is_edited: bool,
}

impl CargoManifest {
    /// Reads the Cargo.toml in `folder`.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self, Error> {
        let file = folder.as_ref().join(FILE);
        let unreadable = |cause| Diagnostic::about(&file, format!("cannot read it: {cause}"));
        let folder = path::absolute(&file)
            .map_err(unreadable)?
            .with_file_name("");
        let text = fs::read_to_string(&file).map_err(unreadable)?;
        let plain = text.trim_start_matches(BOM).replace("\r\n", "\n");
        let mut document = (plain.parse::<DocumentMut>())
            .map_err(|cause| Diagnostic::about(&file, cause.message()).at(&plain, cause.span()))?;
        let folder = folder.clean();
        let inherited = match plain.contains("workspace") {
            true => inherited_by(&folder).unwrap_or_default(),
            false => Inherited::new(),
        };
        let mut dependencies = Vec::new();
        each_entry(document.as_table_mut(), &mut |key, entry| {
            dependencies.extend(target(&folder, &inherited, key, entry));
        });
        Ok(Self {
            folder,
            document,
            inherited,
            dependencies,
            has_bom: text.starts_with(BOM),
            has_crlf: text.contains("\r\n"),
            is_edited: false,
        })
    }

    /// The name of its package. It fails for the manifest of a workspace that is no package.
    pub fn package_name(&self) -> Result<&str, Error> {
        let package = self.document.get("package");
        let name = package.and_then(|package| package.get("name")?.as_str());
        name.ok_or_else(|| Diagnostic::about(&self.file(), "it has no [package]").into())
    }

    /// The name and the absolute folder of each crate in `[dependencies]` that has a path, whether
    /// its own or the workspace's.
    pub fn path_dependencies(&self) -> Vec<(String, PathBuf)> {
        let link = |(key, entry)| link(&self.folder, &self.inherited, key, entry);
        let entries = entries(self.document.get("dependencies"));
        entries.filter_map(link).collect()
    }

    /// The folder that [`path_dependencies`](Self::path_dependencies) gives for one crate.
    pub fn path_of(&self, name: &str) -> Option<PathBuf> {
        let mut all = self.path_dependencies().into_iter();
        all.find_map(|(found, folder)| (found == name).then_some(folder))
    }

    /// Depends on the crate `name` in `folder`, which is absolute or relative to the manifest's.
    ///
    /// An entry for that crate keeps its alias and its features. A new entry for a large SDK leaves
    /// its features to [`update_features`](crate::update_features). No entry gets a version, which a
    /// bump could outdate.
    pub fn depend_on(&mut self, name: &str, folder: impl AsRef<Path>) -> Result<(), Error> {
        let (folder, file) = (self.folder.join(folder).clean(), self.file());
        if self.path_of(name).as_ref() == Some(&folder) {
            return Ok(());
        }
        let relative = pathdiff::diff_paths(&folder, &self.folder);
        let path = exact_with_slashes(relative.as_ref().unwrap_or(&folder), &folder)?;
        let table = self.document.entry("dependencies");
        let table = (table.or_insert(Table::new().into()).as_table_like_mut())
            .ok_or_else(|| Diagnostic::about(&file, "`dependencies` is not a table"))?;
        let known = table
            .iter_mut()
            .find(|(key, entry)| package_name(key, entry) == name);
        if let Some(entry) = known.and_then(|(_, entry)| entry.as_table_like_mut()) {
            OTHER_SOURCES.iter().for_each(|key| _ = entry.remove(key));
            entry.insert("path", path.into());
            entry.fmt();
        } else {
            let managed = Package::in_folder(&folder).filter(Package::can_be_managed);
            let features = managed.map(|_| BTreeSet::new());
            table.insert(name, new_entry(&path, features.as_ref()).into());
        }
        self.dependencies.extend(folder.canonicalize());
        self.is_edited = true;
        Ok(())
    }

    /// Writes the file, if it was changed. A failure leaves the old file whole.
    pub fn save(&self) -> Result<(), Error> {
        let Some((file, text)) = self.edit() else {
            return Ok(());
        };
        replace(&file, &text)
            .map_err(|cause| Diagnostic::about(&file, format!("cannot write it: {cause}")).into())
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    fn file(&self) -> PathBuf {
        self.folder.join(FILE)
    }

    pub(super) fn is_workspace(&self) -> bool {
        self.document.contains_key("workspace")
    }

    pub(super) fn dependencies(&self) -> &[PathBuf] {
        &self.dependencies
    }

    /// Whether it depends on the crate in `folder`, or on a part of that.
    pub(super) fn depends_on(&self, folder: &Path) -> bool {
        let mut dependencies = self.dependencies.iter();
        dependencies.any(|dependency| dependency.starts_with(folder))
    }

    /// Adds a dependency. It returns false if this is no package, or has a crate of that name from
    /// elsewhere.
    pub(super) fn add(&mut self, sdk: &Package) -> bool {
        let is_namesake = |(key, entry): (&str, &Item)| {
            key.replace('_', "-") == sdk.name.replace('_', "-")
                || package_name(key, entry) == sdk.name
        };
        let has_namesake = entries(self.document.get("dependencies")).any(is_namesake);
        self.document.contains_key("package")
            && !has_namesake
            && self.depend_on(&sdk.name, &sdk.folder).is_ok()
    }

    /// Makes each dependency on a generated crate fit that crate's name and version.
    pub(super) fn follow(&mut self, is_generated: impl Fn(&Path) -> bool) {
        each_entry(self.document.as_table_mut(), &mut |key, entry| {
            // An inherited entry has no name or version of its own.
            if let Some(target) = target(&self.folder, &Inherited::new(), key, entry)
                && is_generated(&target)
                && let Some(sdk) = Package::in_folder(&target)
            {
                self.is_edited |= follow_name(key, entry, &sdk.name);
                self.is_edited |= follow_version(entry, sdk.version);
            }
        });
    }

    /// The folders of the SDKs whose features it leaves to provgen.
    pub(super) fn managed_sdks(&mut self) -> BTreeSet<PathBuf> {
        let mut sdks = BTreeSet::new();
        self.each_managed_entry(|sdk, _| _ = sdks.insert(sdk));
        sdks
    }

    /// Gives each managed entry for `sdk` the `needed` features, and takes out those that the SDK
    /// lacks. Any other stays, since the user may have written it.
    pub(super) fn fit_features(&mut self, sdk: &Package, needed: &BTreeSet<&str>) {
        let mut is_edited = false;
        self.each_managed_entry(|target, entry| {
            is_edited |= target == sdk.folder && fit_features(entry, sdk, needed);
        });
        self.is_edited |= is_edited;
    }

    /// Keeps a crate below this workspace's root from becoming a member by being depended on.
    pub(super) fn exclude(&mut self, folder: &Path) {
        let workspace = self.document.get_mut("workspace");
        if let Ok(path) = folder.strip_prefix(&self.folder)
            && let Some(workspace) = workspace.and_then(Item::as_table_like_mut)
            && let Some(excluded) = (workspace.entry("exclude"))
                .or_insert(Array::new().into())
                .as_array_mut()
        {
            let covers = |other: &str| folder.starts_with(self.folder.join(other).clean());
            let is_covered = excluded.iter().filter_map(Value::as_str).any(covers);
            self.is_edited |= !is_covered && list::insert(excluded, &with_slashes(path));
        }
    }

    fn each_managed_entry(&mut self, mut visit: impl FnMut(PathBuf, &mut Item)) {
        each_entry(self.document.as_table_mut(), &mut |key, entry| {
            let features = entry.get("features").and_then(Item::as_array);
            if features.is_some_and(|features| list::contains(features, MANAGED))
                && let Some(target) = target(&self.folder, &self.inherited, key, entry)
            {
                visit(target, entry);
            }
        });
    }

    /// The file and its new text, if it was changed.
    pub(super) fn edit(&self) -> Option<(PathBuf, String)> {
        let bom = if self.has_bom { BOM } else { "" };
        let line_end = if self.has_crlf { "\r\n" } else { "\n" };
        let text = || format!("{bom}{}", self.document).replace('\n', line_end);
        self.is_edited.then(|| (self.file(), text()))
    }
}

impl fmt::Debug for CargoManifest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("CargoManifest")
            .field("folder", &self.folder)
            .finish_non_exhaustive()
    }
}

/// Replaces a file in one step. A link to it still leads there, and it keeps its permissions.
fn replace(file: &Path, text: &str) -> io::Result<()> {
    let file = file.canonicalize()?;
    let mut draft = NamedTempFile::new_in(file.with_file_name(""))?;
    draft.write_all(text.as_bytes())?;
    fs::set_permissions(&draft, file.metadata()?.permissions())?;
    draft.persist(file)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_depending_on_sdk(before: &str) -> String {
        let root = tempfile::tempdir().unwrap();
        fs::write(root.path().join(FILE), before).unwrap();
        let mut manifest = CargoManifest::open(root.path()).unwrap();
        let folder = root.path().join("sdks/a");
        manifest.depend_on("pulumi-a", &folder).unwrap();
        assert_eq!(manifest.path_of("pulumi-a"), Some(folder));
        manifest.save().unwrap();
        fs::read_to_string(root.path().join(FILE)).unwrap()
    }

    #[test]
    fn a_new_entry_leaves_the_rest_alone() {
        let before = "# Mine.\n[dependencies]\nregex   = \"1\" # fast\n";
        let added = "pulumi-a = { path = \"sdks/a\" }\n";
        for line_end in ["\n", "\r\n"] {
            let [before, added] = [before, added].map(|text| text.replace('\n', line_end));
            assert_eq!(after_depending_on_sdk(&before), before + &added);
        }
    }

    #[test]
    fn an_entry_keeps_its_alias_and_features() {
        let entry = |source| {
            format!(
                "[dependencies]\na = {{ package = \"pulumi-a\", features = [\"x\"], {source} }}\n"
            )
        };
        let after = after_depending_on_sdk(&entry("version = \"1\""));
        assert_eq!(after, entry("path = \"sdks/a\""));
    }

    #[test]
    fn an_entry_inherited_from_the_workspace_is_followed() {
        let before = "[workspace.dependencies]\r\npulumi-a.path = \"./sdks/a\"\r\n\
                      [dependencies]\r\npulumi-a.workspace = true\r\n";
        assert_eq!(after_depending_on_sdk(before), before);
    }
}
