//! A program that is read, and what the caller wants of its conversion.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::relocation::real;
use crate::api::{PackageReference, on_workers};
use crate::diagnostic::Error;
use crate::program::load::{self, Source};
use crate::program::pins::{self, Pin};
use crate::program::tree;
use crate::program::yaml::Project;
use crate::spec::parse_version;

/// A program in Pulumi YAML or PCL, for [`Generator::convert`](crate::Generator::convert).
#[derive(Debug, Clone)]
#[must_use]
pub struct Program {
    pub(super) source: Source,
    /// The folder of each SDK that exists already, by its package's name.
    pub(super) sdks: BTreeMap<String, PathBuf>,
    pub(super) overwrites: bool,
    /// Whether another converter wrote the program to its folder, so that it never ran there.
    pub(super) is_staged: bool,
    /// Whether a fault becomes a hole, and not an error.
    pub(super) is_lenient: bool,
}

impl Program {
    /// Reads the program that Pulumi would run.
    ///
    /// `path` is a project's folder, its Pulumi.yaml or its program's file. It may also be a `.pp`
    /// file or a folder of them, which needs no project.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        on_workers(|| load::read(path)).map(Self::of)
    }

    /// Like [`read`](Self::read), for a program that may have faults.
    ///
    /// Converting it gives a warning for each fault, and leaves a call of the runtime's `todo`
    /// there. The new program fails until all of those are replaced.
    pub fn read_lenient(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        Ok(Self {
            is_lenient: true,
            ..Self::of(on_workers(|| load::read_with_faults(path))?)
        })
    }

    /// Parses a PCL program from memory, given the path and the text of each of its files.
    ///
    /// The files of a component must have paths inside that component's folder.
    pub fn from_pcl(
        files: impl IntoIterator<Item = (impl Into<PathBuf>, impl Into<String>)>,
    ) -> Result<Self, Error> {
        let files = files
            .into_iter()
            .map(|(path, text)| (path.into(), text.into()))
            .collect();
        let tree = on_workers(|| load::from_pcl(&files))?;
        Ok(Self::of(Source {
            tree,
            ..Source::default()
        }))
    }

    fn of(source: Source) -> Self {
        Self {
            source,
            sdks: BTreeMap::new(),
            overwrites: false,
            is_staged: false,
            is_lenient: false,
        }
    }

    /// The folder of the program's project, or `None` if the program was not read from disk.
    pub fn folder(&self) -> Option<&Path> {
        self.source.root.as_deref()
    }

    /// Returns the packages whose schemas the program needs, sorted by name.
    ///
    /// A package's [`version`](PackageReference::version) is empty if the program accepts any
    /// version of it.
    pub fn packages(&self) -> Vec<PackageReference> {
        let mut versions: BTreeMap<&str, Vec<Option<&str>>> = BTreeMap::new();
        for (name, version) in self.source.tree.named_packages() {
            versions.entry(name).or_default().push(version);
        }
        let pins = self.pins();
        let reference = |(name, versions): (&str, Vec<Option<&str>>)| {
            let pinned: Option<Vec<&str>> = versions.into_iter().collect();
            let latest = pinned
                .into_iter()
                .flatten()
                .max_by_key(|version| parse_version(version).ok());
            // A pin is enough to load a schema only if it has a parameter, or names the package's
            // own plugin.
            let declared = pins.iter().map(|pin| &pin.package).find(|package| {
                package.name == name && (package.parameter.is_some() || package.plugin == name)
            });
            let package = declared.cloned().unwrap_or(tree::Package {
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

    /// What the project's files say of the packages' versions, with the most exact pins first.
    pub(super) fn pins(&self) -> Vec<Pin> {
        let Source {
            tree,
            project,
            declared,
            ..
        } = &self.source;
        let in_pcl = tree.packages.iter().map(|package| Pin {
            file: self.folder().unwrap_or(Path::new("")).to_owned(),
            package: package.clone(),
            address: None,
        });
        let mut all = Vec::from_iter(in_pcl.chain(declared.iter().cloned()));
        all.extend(pins::listed_in(project));
        for implied in pins::implied_by(tree) {
            let name = &implied.package.name;
            match all.iter_mut().find(|pin| pin.package.name == *name) {
                Some(Pin { package, .. }) if package.download_url.is_none() => {
                    package.download_url = implied.package.download_url;
                }
                Some(_) => {}
                None => all.push(implied),
            }
        }
        all
    }

    /// The packages for which a YAML program declares an explicit provider, and pins no version.
    pub(super) fn unversioned(&self) -> Vec<&str> {
        let (tree, pins) = (&self.source.tree, self.pins());
        let named = tree.named_packages();
        let has_version = |name: &str| {
            let mut pinned = pins.iter().filter(|pin| pin.package.name == name);
            pinned.any(|pin| !pin.package.version.is_empty())
                || named
                    .iter()
                    .any(|(package, version)| *package == name && version.is_some())
        };
        let provided = tree.provided_packages().into_iter();
        Vec::from_iter(provided.filter(|name| tree.is_yaml && !has_version(name)))
    }

    /// Sets the project file that the new Pulumi.yaml is made from, in place of the old project's.
    /// `text` is that file's content, in YAML or JSON.
    ///
    /// If the program is PCL, it is then treated as the output of another converter, such as
    /// `pulumi convert`. Its relative paths are taken to start from the new project's folder, so
    /// they are not adjusted.
    pub fn project(mut self, text: impl Into<String>) -> Result<Self, Error> {
        self.is_staged = self.source.is_pcl();
        let source = &mut self.source;
        source.project = Project::parse(tree::File {
            name: "<project>".to_owned(),
            text: text.into(),
        })?;
        source
            .tree
            .note_project_settings(&source.project.to_json()["config"]);
        // What was read may be only the folder that this project's `main` names.
        if let (Some(folder), None) = (&source.root, source.project_file) {
            let (folder, main) = (real(folder)?, source.project.working_folder(None)?);
            if main != Path::new("") && folder.ends_with(&main) {
                source.root = folder
                    .ancestors()
                    .nth(main.iter().count())
                    .map(Path::to_owned);
            }
        }
        Ok(self)
    }

    /// Makes the new project depend on the existing SDK in `folder` for `package`. No SDK is then
    /// generated for that package.
    pub fn use_sdk(mut self, package: impl Into<String>, folder: impl Into<PathBuf>) -> Self {
        self.sdks.insert(package.into(), folder.into());
        self
    }

    /// Sets whether a generated file may replace an existing one, which is then kept with `.bak`
    /// added to its name. By default, an existing file in the way is an error.
    pub fn overwrite(self, overwrites: bool) -> Self {
        Self { overwrites, ..self }
    }
}
