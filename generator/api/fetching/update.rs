//! `update`.

use super::download::{Schema, Wanted};
use super::keep::has_same_json;
use super::{Fetching, is_older};
use crate::api::{Progress, usage};
use crate::diagnostic::{Diagnostic, Error};
use crate::fetch::crds::CRDS;
use crate::fetch::{Latest, Origin};
use crate::spec::parse_version;

const HOW_TO_RECORD: &str = "`provgen add` records one";

impl Fetching<'_> {
    pub(super) fn update(&mut self) -> Result<(), Error> {
        let packages = self.to_update()?;
        let version = self.caller.settings.overrides.version.as_deref();
        if version.is_some() && packages.len() > 1 {
            return Err(usage("`--version` is for one package; name it").into());
        }
        for (name, origin) in packages {
            let origin = self.in_saved_registry(&name, origin)?;
            self.update_one(&name, origin, version)?;
        }
        Ok(())
    }

    /// The packages that are named, or else all that were added.
    fn to_update(&self) -> Result<Vec<(String, Origin)>, Error> {
        let (tables, named) = (&self.settings.packages, &self.caller.packages);
        let recorded = tables
            .iter()
            .filter_map(|(name, table)| Some((name.clone(), Origin::recorded_in(table)?)));
        let mut recorded = Vec::from_iter(recorded);
        let without_source = |message| Diagnostic::about(&self.record.file, message);
        let known = recorded.iter().map(|(name, _)| name.as_str());
        if let Some(name) = named
            .iter()
            .find(|wanted| !known.clone().any(|name| name == *wanted))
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

    fn update_one(
        &mut self,
        name: &str,
        origin: Origin,
        version: Option<&str>,
    ) -> Result<(), Error> {
        if origin.source.starts_with(CRDS) {
            return self.fetch_crds(name, origin, version);
        }
        let label = self.label(name, &origin);
        let version = version.or(label.as_deref());
        let wants_latest = version.is_none() && !origin.is_local();
        let schema = match wants_latest {
            true => self.latest(name, origin)?,
            false => self.download(origin, version.map_or(Wanted::Any, Wanted::Exactly))?,
        };
        schema.check_name(name)?;
        if wants_latest && self.stays(name, &schema) {
            return Ok(());
        }
        self.keep(schema, self.settings.package(name).indirect)
    }

    /// The latest schema that can be found, which is the recorded one at worst.
    fn latest(&mut self, name: &str, origin: Origin) -> Result<Schema, Error> {
        self.caller.notify(Progress::Fetching(&origin.source));
        let found = match origin.latest(self.record.folder()) {
            Ok(Latest::Version(version)) => {
                return self.download(origin, Wanted::Exactly(&version));
            }
            Ok(Latest::Unasked) => self.download(origin.clone(), Wanted::Any),
            Ok(Latest::Unknown(reason)) => {
                self.could_not_look(name, reason);
                // A fresh machine has no version installed for `pulumi` to choose.
                let installed = self.download(origin.clone(), Wanted::Any);
                return installed.or_else(|_| self.fetch_again(name, origin, None));
            }
            Err(fault) => Err(fault.into()),
        };
        let recorded = self.settings.package(name).version;
        let recorded = recorded.and_then(|version| parse_version(&version).ok());
        match found {
            // The tools fail to find the latest of a provider that has only prereleases. If they
            // can get the recorded one, nothing else is wrong.
            Err(error) if recorded.is_some_and(|version| !version.pre.is_empty()) => {
                let schema = self.fetch_again(name, origin, None).map_err(|_| error)?;
                let reason = "no stable release was found, and prereleases are not listed";
                self.could_not_look(name, usage(reason));
                Ok(schema)
            }
            found => found,
        }
    }

    fn could_not_look(&mut self, name: &str, mut reason: Diagnostic) {
        reason.message = format!("could not look for a newer `{name}`: {}", reason.message);
        let help = format!("to move on, run `provgen update {name} --version VERSION`");
        reason.help.get_or_insert(help);
        self.warn(reason);
        self.unchecked.push(name.to_owned());
    }

    /// Whether the package stays as it is, and out of the report, although `latest` was found.
    fn stays(&mut self, name: &str, latest: &Schema) -> bool {
        let recorded = self.settings.package(name).version;
        if let (Some(found), Some(recorded)) = (&latest.package.version, &recorded)
            && is_older(found, recorded)
        {
            let message =
                format!("`{name}` stays at {recorded}, since the latest found is {found}");
            let help = format!("to go back, run `provgen update {name} --version {found}`");
            self.warn(usage(message).with_help(help));
            return true;
        }
        // A report of no changes would say that there is nothing newer.
        self.unchecked.iter().any(|unchecked| unchecked == name)
            && latest.package.version == recorded
            && has_same_json(&self.file_of(name), &latest.text)
    }
}
