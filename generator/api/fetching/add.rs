//! `add`. For a package that the project has, it changes only what its arguments name.

use std::path::{self, Path};

use super::Fetching;
use super::download::{Schema, Wanted};
use crate::api::usage;
use crate::diagnostic::{Diagnostic, Error};
use crate::fetch::{self, Origin, split_version};
use crate::files::with_slashes;

impl Fetching<'_> {
    pub(super) fn add(&mut self, source: &str, parameters: &[String]) -> Result<(), Error> {
        let flags = &self.caller.settings.overrides;
        let others = parameters.iter().chain(&flags.server).map(String::as_str);
        if others.chain([source]).any(has_login) {
            let message = "a URL holds a user or a password, which provgen.toml would record";
            let help = "leave that out, and give it to git or `pulumi` through their own settings";
            return Err(usage(message).with_help(help).into());
        }
        if let Some(place) = source.strip_prefix(fetch::crds::CRDS) {
            return self.add_crds(place, parameters);
        }
        if self.caller.settings.name_override.is_some() {
            let help = "it is for a source that starts with `crds:`";
            return Err(usage(format!("`--name` has no effect on `{source}`"))
                .with_help(help)
                .into());
        }
        let (source, suffix) = split_version(source);
        if suffix.is_some() && flags.version.is_some() {
            return Err(usage("the version is given twice, after `@` and by `--version`").into());
        }
        let version = flags.version.as_deref().or(suffix);
        let origin = Origin {
            source: self.recordable(source)?,
            parameters: parameters.to_vec(),
            server: flags.server.clone(),
        };
        let is_for_terraform = flags.provider_binary.is_some() || flags.bridge_version.is_some();
        if is_for_terraform && origin.address().is_none() {
            let message =
                format!("`--provider-binary` and `--bridge-version` have no effect on `{source}`");
            let help = "they are for a source that starts with `terraform:`";
            return Err(usage(message).with_help(help).into());
        }
        let schema = match self.table_for(&origin) {
            Some(name) => self.fetch_again(&name, origin, version)?,
            None => self.download(origin, version.map_or(Wanted::Any, Wanted::Exactly))?,
        };
        if let Some(name) = schema.origin.package_name() {
            schema.check_name(name)?;
        }
        let name = schema.package.name.clone();
        let is_bridged = schema.origin.address().is_some();
        self.keep(schema, false)?;
        self.record_choices(&name, is_bridged)
    }

    /// The name of the package whose table in provgen.toml records `origin`. Failing that, it is
    /// the name of a table that the user has begun under the origin's name, with no `source`.
    pub(super) fn table_for(&self, origin: &Origin) -> Option<String> {
        let is_from_origin = |recorded: Origin| {
            recorded.has_source_of(origin) && recorded.parameters == origin.parameters
        };
        let name = match origin.address() {
            Some(address) => {
                let given = self.settings.provider_name(&address.to_string());
                Some(given.unwrap_or(address.name()).to_owned())
            }
            None => origin.package_name().map(str::to_owned),
        };
        let tables = &self.settings.packages;
        let recorded = tables
            .iter()
            .find(|(_, table)| Origin::recorded_in(table).is_some_and(is_from_origin));
        let begun =
            name.filter(|name| tables.get(name).is_some_and(|table| table.source.is_none()));
        recorded.map(|(name, _)| name.clone()).or(begun)
    }

    /// Fetches a package that the project has. Its registry, server and version stay, unless others
    /// are asked for.
    pub(super) fn fetch_again(
        &mut self,
        name: &str,
        asked: Origin,
        version: Option<&str>,
    ) -> Result<Schema, Error> {
        let table = self.settings.package(name);
        let origin = match Origin::recorded_in(&table) {
            Some(recorded) => self.in_saved_registry(name, asked.completed_by(recorded))?,
            None => asked,
        };
        let label = self.label(name, &origin);
        let version = version.or(label.as_deref());
        if version.is_some() || !origin.has_versions() {
            return self.download(origin, version.map_or(Wanted::Any, Wanted::Exactly));
        }
        if origin.parameters.is_empty() {
            let recorded = table.version.as_deref();
            return self.download(origin, recorded.map_or(Wanted::Any, Wanted::Exactly));
        }
        // Only the plugin knows how to ask for a version of a parameterized package.
        match self.saved(name) {
            Some((package, text)) => Ok(Schema {
                origin,
                package,
                text,
                private: None,
            }),
            None => self.download(origin, Wanted::Any),
        }
    }

    /// The source as provgen.toml must record it, where a relative path starts from that file's
    /// folder.
    pub(super) fn recordable(&self, source: &str) -> Result<String, Diagnostic> {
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
        let path = with_slashes(&path);
        Ok(if path.starts_with("..") {
            path
        } else {
            format!("./{path}")
        })
    }
}

/// Whether a URL holds a user or a password. Over HTTP a user's name is often a token, while over
/// SSH it is no secret.
fn has_login(text: &str) -> bool {
    let host = text.split_once("://").and_then(|(scheme, rest)| {
        let host = rest.split('/').next();
        host.filter(|_| !scheme.ends_with("ssh"))
    });
    host.is_some_and(|host| host.contains('@'))
}
