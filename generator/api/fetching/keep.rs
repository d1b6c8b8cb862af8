//! The schemas that a project has saved, and which of them a fetched one may replace.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;

use super::Fetching;
use super::download::Schema;
use crate::api::{FetchedPackage, PackageInfo, on_workers};
use crate::diagnostic::{Diagnostic, Error};
use crate::fetch::Origin;
use crate::files::portable_name;
use crate::source::{Source, read_text};

impl Fetching<'_> {
    pub(super) fn file_of(&self, name: &str) -> PathBuf {
        self.folder.join(portable_name(name) + ".json")
    }

    /// The schema that the project has of this package, unless it is damaged.
    pub(super) fn saved(&self, name: &str) -> Option<(PackageInfo, Arc<String>)> {
        let file = self.file_of(name);
        let package = self.reader().schemas(&file).package_info().ok()?;
        let text = read_text(&file).ok()?;
        (package.name == name).then(|| (package, text.into()))
    }

    /// The version that the user gave a package from a local source, in place of its schema's own.
    pub(super) fn label(&self, name: &str, origin: &Origin) -> Option<String> {
        let recorded = self.settings.package(name).version;
        let recorded = recorded.filter(|_| origin.is_local() && origin.parameters.is_empty())?;
        let (saved, _) = self.saved(name)?;
        (saved.version? != recorded).then_some(recorded)
    }

    /// Completes a Terraform address that has no host with the host in the package's saved schema.
    /// Otherwise the registry would depend on which of `tofu` and `terraform` is installed.
    pub(super) fn in_saved_registry(&self, name: &str, origin: Origin) -> Result<Origin, Error> {
        if !origin.lacks_registry() {
            return Ok(origin);
        }
        let saved = self.saved(name);
        if let Some(address) = saved.as_ref().and_then(|(package, _)| package.address()) {
            return Ok(origin.in_registry_of(address));
        }
        let was_fetched = self.settings.package(name).version.is_some();
        if !was_fetched {
            return Ok(origin);
        }
        let message = format!(
            "`{}` names no registry, and {} does not say which one `{name}` came from",
            origin.source,
            self.file_of(name).display()
        );
        let help = "in its `source`, put `registry.opentofu.org/` or `registry.terraform.io/` \
                    after `terraform:`";
        Err(Diagnostic::about(&self.record.file, message)
            .with_help(help)
            .into())
    }

    /// Records a downloaded schema, to be saved later. `is_indirect` says that its package is
    /// wanted only because another refers to it.
    pub(super) fn keep(&mut self, schema: Schema, is_indirect: bool) -> Result<(), Error> {
        let file = self.file_of(&schema.package.name);
        self.check_source(&schema)?;
        self.check_replaceable(&file, &schema)?;
        let (name, version) = (&schema.package.name, schema.package.version.as_deref());
        self.record
            .set_origin(name, &schema.origin, version, is_indirect);
        self.keep_pages(&schema)?;
        let Schema {
            package,
            text,
            private,
            ..
        } = schema;
        let (name, version) = (package.name, package.version);
        self.refer(&name, package.references);
        self.texts.insert(file, text);
        self.private
            .extend(private.map(|provider| (name.clone(), provider)));
        self.packages.retain(|package| package.name != name);
        let version = version.or(self.settings.package(&name).version);
        self.packages.push(FetchedPackage { name, version });
        Ok(())
    }

    fn check_source(&self, schema: &Schema) -> Result<(), Diagnostic> {
        let name = &schema.package.name;
        let recorded = Origin::recorded_in(&self.settings.package(name));
        let Some(other) = recorded.filter(|recorded| !recorded.has_source_of(&schema.origin))
        else {
            return Ok(());
        };
        let message = format!("the package `{name}` already comes from `{}`", other.source);
        let help = format!(
            "to take it from `{}`, change its `source` and run `provgen update {name}`",
            schema.origin.source
        );
        Err(Diagnostic::about(&self.record.file, message).with_help(help))
    }

    /// Fails unless the saved schema in `file` could be fetched again: it must be of one package,
    /// which has a `source`.
    fn check_replaceable(&self, file: &Path, schema: &Schema) -> Result<(), Error> {
        if !file.exists() || has_same_json(file, &schema.text) {
            return Ok(());
        }
        let name = &schema.package.name;
        let held = on_workers(|| self.reader().package_names(file.into()))?;
        let fault = if held.iter().any(|other| other != name) {
            let message =
                format!("this is not the schema of `{name}` alone, so it is not replaced");
            Diagnostic::about(file, message).with_help("move it, or delete it")
        } else if self.settings.package(name).source.is_none() {
            let message = "provgen did not fetch this, and it differs, so it is not replaced";
            Diagnostic::about(file, message).with_help(format!(
                "move it; or to replace it and see what changes, set `source` under \
                 `[packages.{name}]` in {}, and run `provgen update {name}`",
                self.record.file.display()
            ))
        } else {
            return Ok(());
        };
        Err(fault.into())
    }
}

pub fn has_same_json(file: &Path, text: &str) -> bool {
    let parse = |source: Source| source.open().ok()?.parse::<Value>().ok();
    let is_same_text = read_text(file).is_ok_and(|saved| saved == text);
    is_same_text
        || parse(file.into()).is_some_and(|saved| Some(saved) == parse(Source::text("", text)))
}
