//! Looks at one schema without binding it, and so without the schemas that it refers to.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use semver::Version;

use super::crds::read_crds;
use super::load::{contents, missing_version};
use super::{Generator, on_workers, usage};
use crate::bind::foreign_packages;
use crate::diagnostic::{Diagnostic, Error, Place};
use crate::frontend::{self, Contents, Found, Purpose, Request, crd};
use crate::source::Document;
use crate::spec::{self, Bridged};

const ONLY_ONE: &str = "only a single schema file can be printed, or a folder of CRDs";

/// A schema in Pulumi's format, as [`Generator::pulumi_schema`] returns it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct PulumiSchema {
    /// The schema as indented JSON.
    pub json: String,
    /// The warnings from reading the original schema.
    pub warnings: Vec<Diagnostic>,
}

/// The identity of a schema's package and the packages that it needs, as
/// [`Generator::package_info`] returns them.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct PackageInfo {
    /// The package's name.
    pub name: String,
    /// The package's version, if the schema or the settings give one.
    pub version: Option<String>,
    /// The publisher's namespace, if the schema has one.
    pub namespace: Option<String>,
    /// The other packages whose types or resources the schema refers to, sorted by name.
    pub references: Vec<PackageReference>,
    /// The version of the plugin that a parameter turns into this package.
    pub(super) plugin_version: Option<String>,
    bridged: Option<Bridged>,
}

impl PackageInfo {
    /// The registry address of the package's Terraform provider, if it has one.
    pub(super) fn address(&self) -> Option<&str> {
        match &self.bridged {
            Some(Bridged::Registry(address)) => Some(address),
            _ => None,
        }
    }
}

/// A package that a schema or a program refers to, with what Pulumi needs to get its schema.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct PackageReference {
    /// The package's name.
    pub name: String,
    /// The version of the package that is referred to.
    pub version: String,
    /// The name of the Pulumi plugin that serves the package. It is the package's own name, unless
    /// the plugin is parameterized.
    pub plugin: String,
    /// The version of that plugin, if it is known.
    pub plugin_version: Option<String>,
    /// The URL to download the plugin from, if it is not Pulumi's default.
    pub download_url: Option<String>,
    /// The parameter that makes a parameterized plugin, such as `terraform-provider`, serve this
    /// package.
    pub parameter: Option<Vec<u8>>,
}

struct Unbound {
    document: Document,
    spec: spec::Package,
    warnings: Vec<Diagnostic>,
}

impl Generator {
    /// Converts a schema in any format that provgen reads to a Pulumi schema in JSON. Keys that
    /// provgen does not know are kept.
    ///
    /// The generator must have exactly one schema file, or folder of CRDs. References are not
    /// resolved, so this can succeed for a schema that [`validate`](Self::validate) refuses.
    pub fn pulumi_schema(&self) -> Result<PulumiSchema, Error> {
        on_workers(|| {
            let Unbound {
                document,
                spec,
                mut warnings,
            } = self.read_one()?;
            if spec.parameterization.is_some() && spec.version.is_none() {
                let mut warning = missing_version(&document.path, &spec.name).into_warning();
                if spec.plugin_without_parameter().is_some() {
                    warning.message +=
                        "; what is printed lacks the provider's parameter, so `gen` refuses it too";
                }
                warnings.push(warning);
            }
            let json = frontend::of(&document).print(&document, spec)?;
            Ok(PulumiSchema { json, warnings })
        })
    }

    /// Reads a schema's package name and version, and finds the other packages that it refers to.
    ///
    /// The generator must have exactly one schema file. Pass the schemas of those other packages to
    /// [`dependency`](Self::dependency), so that the SDK can use their types.
    pub fn package_info(&self) -> Result<PackageInfo, Error> {
        on_workers(|| {
            let Unbound { document, spec, .. } = self.read_one()?;
            let references = foreign_packages(&spec)
                .into_iter()
                .map(|(name, version)| reference(&document, &spec, name, &version))
                .collect::<Result<_, _>>()?;
            let parameterization = spec.parameterization.or(spec.extension_parameterization);
            Ok(PackageInfo {
                name: spec.name,
                version: spec.version.filter(|text| !text.is_empty()),
                namespace: spec.namespace.filter(|text| !text.is_empty()),
                references,
                plugin_version: parameterization.map(|made| made.base_provider.version),
                bridged: spec.bridged,
            })
        })
    }

    fn read_one(&self) -> Result<Unbound, Error> {
        let sources = self.sources()?;
        let source = match &sources[..] {
            [source] => source,
            _ => return Err(usage(ONLY_ONE).into()),
        };
        self.check_overrides()?;
        if source.is_folder() {
            return self.unbound_crds(&read_crds(source)?);
        }
        let document = source.open()?;
        let request = Request {
            settings: &self.settings,
            purpose: Purpose::Schema,
            is_chosen: &|name| self.is_chosen(name),
        };
        let found = match frontend::of(&document).read(&document, &request)? {
            Found::Part(manifest) => return self.unbound_crds(&[manifest]),
            found => found,
        };
        let Contents {
            specs,
            mut diagnostics,
        } = contents(source, found)?;
        diagnostics.extend(self.unused_provider_names(specs.iter().map(|spec| &*spec.name)));
        document.locate(&mut diagnostics);
        let warnings = Error::check(diagnostics)?;
        let spec = self.one_of(specs, source.name())?;
        self.check_pages_are_used([&spec])?;
        Ok(Unbound {
            warnings,
            spec,
            document,
        })
    }

    fn unbound_crds(&self, manifests: &[crd::Manifest]) -> Result<Unbound, Error> {
        let document = &manifests.first().ok_or_else(|| usage(ONLY_ONE))?.document;
        let faults = manifests.iter().flat_map(|manifest| &manifest.diagnostics);
        let (mut diagnostics, mut specs) = (Vec::from_iter(faults.cloned()), Vec::new());
        for joined in crd::join(manifests, &self.settings, &[]) {
            diagnostics.extend(joined.contents.diagnostics);
            specs.extend(joined.contents.specs);
        }
        Ok(Unbound {
            warnings: Error::check(diagnostics)?,
            spec: self.one_of(specs, &document.path)?,
            document: document.clone(),
        })
    }

    /// Picks the chosen package from those in a file. It fails unless exactly one is left.
    fn one_of(&self, mut specs: Vec<spec::Package>, file: &Path) -> Result<spec::Package, Error> {
        Error::check(self.unknown_packages(specs.iter().map(|spec| spec.name.as_str())))?;
        specs.retain(|spec| self.is_chosen(&spec.name));
        let [spec] = <[_; 1]>::try_from(specs).map_err(|specs| {
            let names = Vec::from_iter(specs.iter().map(|spec| &*spec.name)).join("`, `");
            let message = format!("a Pulumi schema holds one package, and this file has `{names}`");
            Diagnostic::about(file, message).with_help("choose one of them with `--package`")
        })?;
        Ok(spec)
    }
}

/// Describes a package that a `$ref` names. A `$ref` has no room for a download URL or a parameter,
/// so those come from the schema's `dependencies`.
fn reference(
    document: &Document,
    spec: &spec::Package,
    name: &str,
    version: &Version,
) -> Result<PackageReference, Diagnostic> {
    let mut reference = PackageReference {
        name: name.to_owned(),
        version: version.to_string(),
        plugin: name.to_owned(),
        plugin_version: Some(version.to_string()),
        download_url: None,
        parameter: None,
    };
    let mut listed = spec.dependencies.iter().enumerate();
    let Some((index, listed)) = listed.rfind(|(_, dependency)| dependency.package().0 == name)
    else {
        return Ok(reference);
    };
    reference.version = listed.package().1.map_or(reference.version, str::to_owned);
    reference.plugin_version = Some(reference.version.clone());
    reference.download_url = listed.download_url.clone();
    if let Some(parameterization) = &listed.parameterization {
        let value = parameterization.value.as_deref().unwrap_or_default();
        let parameter = BASE64_STANDARD.decode(value).map_err(|cause| Diagnostic {
            path: Place::Root.key("dependencies").index(index).to_path(),
            ..Diagnostic::about(
                &document.path,
                format!("the parameter is not base64: {cause}"),
            )
        })?;
        reference.parameter = Some(parameter);
        reference.plugin = listed.name.clone();
        reference.plugin_version = listed.version.clone();
    }
    Ok(reference)
}
