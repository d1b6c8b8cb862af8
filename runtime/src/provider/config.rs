//! A provider's own settings.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Diff;
use super::check::{Checked, Fault, check, error_of, is_internal, with_defaults};
use super::diff::Verdict;
use super::host::{Configured, Host};
use super::lifecycle::with_entry;
use crate::sdk::{Field, Ty};
use crate::tasks::lock;
use crate::{Result, Severity, Value};

/// The settings that the engine adds to every provider's.
const ENGINES_OWN: [&str; 2] = ["version", "pluginDownloadURL"];

impl Host {
    /// The settings as the state should keep them: as they came, with the schema's secrets marked.
    ///
    /// A default may differ on the next machine or in the next version, and most stay out for that
    /// reason. One that says where the resources are goes in, or else they would be sought elsewhere.
    pub fn check_config(&self, given: &Value) -> Checked {
        let config = self.read_config(given)?;
        let mut kept = given.clone();
        for field in self.definition.config {
            if field.replaces && given[field.wire].is_null() {
                kept = with_entry(kept, field.wire, config[field.wire].clone());
            }
        }
        let entries = kept.as_object().into_iter().flatten();
        Ok(Value::object(entries.map(|(key, value)| {
            let is_secret = |field| parse(field, value).has_secret();
            match self.setting(key).is_some_and(is_secret) {
                true => (key, Value::secret(value.clone())),
                false => (key, value.clone()),
            }
        })))
    }

    /// The changes to the settings. One that replaces the provider replaces all its resources.
    pub fn diff_config(&self, old: &Value, new: &Value) -> Result<Verdict> {
        let ty = Ty::Object(self.definition.config);
        // A setting that moves from the environment to the stack is no change.
        let [old, new] = [old, new].map(|given| {
            self.read_config(given)
                .unwrap_or_else(|_| self.parsed(given))
        });
        Diff::new(ty, ty, &old, &new).verdict(true)
    }

    pub async fn configure(&self, given: &Value) -> Result<()> {
        let config = self.read_config(given).map_err(error_of)?;
        let op = self.operation("", None);
        op.note_for_messages(given);
        op.note(&config);
        for key in given.as_object().into_iter().flat_map(BTreeMap::keys) {
            if self.setting(key).is_none() && !is_internal(key) && !ENGINES_OWN.contains(&&**key) {
                let name = self.definition.name;
                op.log(
                    Severity::Warning,
                    format_args!("{name} has no setting `{key}`"),
                );
            }
        }
        let provider = (self.definition.configure)(&op, &config).await?;
        *lock(&self.configured) = Some(Arc::new(Configured {
            provider,
            secrets: op.secrets(),
            created: Default::default(),
            newest: Default::default(),
        }));
        Ok(())
    }

    fn setting(&self, key: &str) -> Option<&'static Field> {
        let mut fields = self.definition.config.iter();
        fields.find(|field| field.wire == key)
    }

    fn read_config(&self, given: &Value) -> Checked {
        let checked = check(Ty::Object(self.definition.config), self.parsed(given));
        checked.map_err(|faults| faults.into_iter().map(|fault| self.advise(fault)).collect())
    }

    fn advise(&self, mut fault: Fault) -> Fault {
        if let Some(field) = self.setting(&fault.path) {
            let (name, key) = (self.definition.name, field.wire);
            let flag = if field.secret { "--secret " } else { "" };
            fault.reason += &format!("; set it with `pulumi config set {flag}{name}:{key} VALUE`");
        }
        fault
    }

    /// The schema's settings among those given.
    fn parsed(&self, given: &Value) -> Value {
        let fields = self.definition.config.iter();
        Value::object(fields.map(|field| (field.wire, parse(field, &given[field.wire]))))
    }
}

/// Reads a setting, and marks its secrets. The stack and most SDKs send every setting as text, which
/// is JSON unless the setting is a string.
fn parse(field: &Field, given: &Value) -> Value {
    let ty = (field.ty)();
    let value = match given.reveal() {
        Value::String(text) => ty.parse(&text).unwrap_or(Value::String(text)),
        _ => given.clone(),
    };
    match given {
        Value::Secret(_) => Value::secret(value),
        _ => field.conceal(with_defaults(ty, value)),
    }
}
