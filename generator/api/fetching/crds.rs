//! `add` and `update` for a package of Kubernetes CRDs.

use std::path::Path;

use super::Fetching;
use super::download::Schema;
use crate::api::crds::read_crds;
use crate::api::{PackageReference, Progress, on_workers, usage};
use crate::bind::is_package_name;
use crate::diagnostic::{Diagnostic, Error};
use crate::fetch::Origin;
use crate::fetch::crds::{self, CLUSTER, CRDS};
use crate::frontend::crd::{self, DEFAULT_NAME, HOST};
use crate::source::Source;
use crate::spec::parse_version;

impl Fetching<'_> {
    /// Adds the CRDs at `place`, which is what follows `crds:` in the source.
    pub(super) fn add_crds(&mut self, place: &str, parameters: &[String]) -> Result<(), Error> {
        let settings = &self.caller.settings;
        let flags = &settings.overrides;
        if flags.server.is_some()
            || flags.provider_binary.is_some()
            || flags.bridge_version.is_some()
        {
            let message =
                "`--server`, `--provider-binary` and `--bridge-version` have no effect on CRDs";
            return Err(usage(message).into());
        }
        let origin = Origin {
            source: format!("{CRDS}{}", self.recordable_place(place)?),
            parameters: parameters.to_vec(),
            server: None,
        };
        let name = (settings.name_override.clone()).or_else(|| self.table_for(&origin));
        let name = name.as_deref().unwrap_or(DEFAULT_NAME);
        self.fetch_crds(name, origin, flags.version.as_deref())?;
        self.record_choices(name, false)
    }

    /// Reads the CRDs of `origin` as the package `name`. A `version` is only a label for its SDKs.
    pub(super) fn fetch_crds(
        &mut self,
        name: &str,
        origin: Origin,
        version: Option<&str>,
    ) -> Result<(), Error> {
        if !is_package_name(name) {
            let help = "start with a letter, and use only letters, digits, `-` and `_`";
            return Err(usage(format!("`{name}` cannot name a package"))
                .with_help(help)
                .into());
        }
        self.caller.notify(Progress::Fetching(&origin.source));
        let place = &origin.source[CRDS.len()..];
        let source = crds::source(&origin, place, self.record.folder())?;
        let saved = self.file_of(name);
        let (text, warnings) = on_workers(|| {
            let manifests = read_crds(&source)?;
            if manifests.is_empty() {
                return Err(no_crds(&source).into());
            }
            let faults = manifests.iter().flat_map(|file| &file.diagnostics);
            let warnings = Error::check(faults.cloned().collect())?;
            // A damaged file is replaced like any other.
            let earlier = read_crds(&saved.into()).unwrap_or_default();
            Ok((crd::to_save(name, &manifests, earlier.first())?, warnings))
        })?;
        self.warnings.extend(warnings);
        let reader = self.reader().schemas(Source::text(&origin.source, &text));
        let mut package = reader.package_info()?;
        package.version = version.and_then(|text| Some(parse_version(text).ok()?.to_string()));
        package.references.extend(self.host_reference());
        let schema = Schema {
            origin,
            package,
            text: text.into(),
            private: None,
        };
        self.keep(schema, false)
    }

    /// The SDKs of CRDs use the kubernetes package's types if the project has that package.
    fn host_reference(&self) -> Option<PackageReference> {
        let table = self.settings.package(HOST);
        let version = table.source.and(table.version)?;
        Some(PackageReference {
            name: HOST.to_owned(),
            plugin: HOST.to_owned(),
            plugin_version: Some(version.clone()),
            version,
            download_url: None,
            parameter: None,
        })
    }

    fn recordable_place(&self, place: &str) -> Result<String, Diagnostic> {
        match place {
            CLUSTER => Ok(place.to_owned()),
            "" | "-" => Err(usage(format!(
                "`{CRDS}` needs a path after it, or `{CLUSTER}`"
            ))),
            url if url.contains("://") => Err(usage(format!("`{CRDS}` takes no URL"))
                .with_help("download the file, and name that")),
            // Joined to `.`, a relative path is one by Pulumi's rule too.
            path => self.recordable(&Path::new(".").join(path).to_string_lossy()),
        }
    }
}

fn no_crds(source: &Source) -> Diagnostic {
    let fault = Diagnostic::about(source.name(), "no CRD was found");
    match source.is_folder() {
        true => fault.with_help("subfolders are not read, so name the folder that has the files"),
        false => fault,
    }
}
