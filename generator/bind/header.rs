//! A package's own facts: name, version, module format and parameterization.

use base64::prelude::{BASE64_STANDARD, Engine};
use regex::Regex;
use semver::Version;

use super::{Binder, Place, text};
use crate::ir::{Host, Package, Parameterization, Plugin};
use crate::spec::{self, parse_version};

pub fn is_package_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'))
}

/// The longest name of a package. The name goes into folders' names, with a prefix and a namespace
/// that must fit too.
const MAX_NAME_BYTES: usize = 100;
const NAME_RULE: &str = "it must start with a letter, and hold only letters, digits, `-` and `_`";

impl Binder<'_> {
    /// The package with none of its items yet.
    pub(super) fn header(&mut self, spec: &mut spec::Package) -> Package {
        let root = Place::Root;
        self.check_name(root.key("name"), &spec.name);
        if matches!(spec.name.as_str(), "pulumi" | "input") {
            self.error(
                root.key("name"),
                format!("the package name `{}` is reserved", spec.name),
            );
        }
        let namespace = text(spec.namespace.take());
        if let Some(namespace) = namespace.as_ref().filter(|name| !is_package_name(name)) {
            let message = format!("invalid namespace `{namespace}`: {NAME_RULE}");
            self.error(root.key("namespace"), message);
        }
        let meta = spec.meta.take().unwrap_or_default();
        self.module_format = self.module_format(meta.module_format);
        self.token_packages = spec.allowed_package_names.drain(..).collect();
        self.token_packages.insert(spec.name.clone());

        let version = text(spec.version.take());
        let parameterization = spec
            .parameterization
            .take()
            .and_then(|spec| self.parameterization(root.key("parameterization"), spec));
        let extension = spec
            .extension_parameterization
            .take()
            .and_then(|spec| self.parameterization(root.key("extensionParameterization"), spec));
        if let Some(extension) = &extension {
            self.token_packages.insert(extension.base.name.clone());
            if parameterization.is_some() {
                let message = "an extension cannot also have a `parameterization`";
                self.error(root.key("parameterization"), message);
            }
            if spec.provider.is_some() {
                self.error(
                    root.key("provider"),
                    "an extension cannot declare a provider",
                );
            }
        }
        self.additions = std::mem::take(&mut spec.additions);
        let has_own_plugin =
            parameterization.is_some() || extension.is_some() || spec.provider.is_some();
        Package {
            name: spec.name.clone(),
            version: version.and_then(|text| self.version(root.key("version"), &text)),
            description: text(spec.description.take()),
            keywords: std::mem::take(&mut spec.keywords),
            homepage: text(spec.homepage.take()),
            license: text(spec.license.take()),
            attribution: text(spec.attribution.take()),
            repository: text(spec.repository.take()),
            namespace,
            crate_name: spec.crate_name.take(),
            distribution_name: spec.distribution_name.take(),
            revision: spec.revision,
            plugin_download_url: text(spec.plugin_download_url.take()),
            parameterization,
            extension,
            bridged: spec.bridged.take(),
            host: self.host(has_own_plugin),
            has_structural_types: self.additions.structural_types,
            dependencies: self.dependencies(std::mem::take(&mut spec.dependencies)),
            language: std::mem::take(&mut spec.language),
            config: Vec::new(),
            provider: None,
            resources: Vec::new(),
            functions: Vec::new(),
            objects: Vec::new(),
            enums: Vec::new(),
        }
    }

    fn host(&mut self, has_own_plugin: bool) -> Option<Host> {
        let additions = Place::Root.key("provgen");
        let (host, place) = (self.additions.host.as_ref()?, additions.key("host"));
        let (name, version) = (host.name.clone(), host.version.clone());
        self.check_name(place.key("name"), &name);
        if has_own_plugin {
            let message = "a package with a host cannot have a provider or a parameterization";
            self.error(place, message);
        }
        self.token_packages.insert(name.clone());
        let version = version.and_then(|text| self.version(place.key("version"), &text));
        Some(Host { name, version })
    }

    fn check_name(&mut self, place: Place, name: &str) {
        if name.is_empty() {
            self.error(place, "the package has no `name`");
        } else if name.len() > MAX_NAME_BYTES {
            let message = format!("a package's name may have at most {MAX_NAME_BYTES} characters");
            self.error(place, message);
        } else if !is_package_name(name) {
            self.error(place, format!("invalid package name `{name}`: {NAME_RULE}"));
        }
    }

    fn version(&mut self, place: Place, text: &str) -> Option<Version> {
        parse_version(text)
            .map_err(|cause| self.error(place, format!("`{text}` is not a version: {cause}")))
            .ok()
    }

    fn module_format(&mut self, format: Option<String>) -> Option<Regex> {
        let meta = Place::Root.key("meta");
        let place = meta.key("moduleFormat");
        Regex::new(&text(format)?)
            .map_err(|cause| {
                // The lines before the last draw the pattern and point into it.
                let cause = cause.to_string();
                let cause = cause.rsplit("\nerror: ").next().unwrap_or_default();
                self.error(place, format!("invalid `moduleFormat`: {cause}"));
            })
            .ok()
    }

    fn dependencies(&mut self, specs: Vec<spec::Dependency>) -> Vec<String> {
        let list = Place::Root.key("dependencies");
        let bind = |(index, spec): (usize, spec::Dependency)| {
            let (name, version) = spec.package();
            self.check_name(list.index(index), name);
            if let Some(version) = version {
                self.version(list.index(index), version);
            }
            name.to_owned()
        };
        specs.into_iter().enumerate().map(bind).collect()
    }

    fn parameterization(
        &mut self,
        place: Place,
        spec: spec::Parameterization,
    ) -> Option<Parameterization> {
        let (base, base_place) = (spec.base_provider, place.key("baseProvider"));
        self.check_name(base_place.key("name"), &base.name);
        let version = self.version(base_place.key("version"), &base.version);
        let inner = base
            .parameterization
            .and_then(|inner| self.parameterization(base_place.key("parameterization"), *inner));
        let parameter = BASE64_STANDARD.decode(spec.parameter.unwrap_or_default());
        let parameter = parameter.map_err(|cause| {
            self.error(
                place.key("parameter"),
                format!("the parameter is not base64: {cause}"),
            );
        });
        let base = Plugin {
            name: base.name,
            version: version?,
            parameterization: inner.map(Box::new),
        };
        Some(Parameterization {
            base,
            parameter: parameter.ok()?,
        })
    }
}
