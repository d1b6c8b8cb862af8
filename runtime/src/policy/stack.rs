//! What the engine says of the stack that is checked.

use std::collections::BTreeMap;

use serde_core::de::DeserializeOwned;

use crate::config::parse_setting;
use crate::{Error, Result, gather};

/// The stack that a pack checks. Everything in it is empty if Pulumi only lists the pack's rules,
/// as `pulumi policy publish` does.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Stack {
    /// The name of the organization that owns the stack.
    pub organization: String,
    /// The name of the stack's project.
    pub project: String,
    /// The stack's own name, such as `dev`.
    pub name: String,
    /// Whether this run is a preview.
    pub is_preview: bool,
    /// The tags of `pulumi stack tag`.
    pub tags: BTreeMap<String, String>,
    pub(super) config: PlainConfig,
}

/// A stack's config, of whose secrets only the keys are kept.
#[derive(Debug, Clone, Default)]
pub(super) struct PlainConfig(BTreeMap<String, Option<String>>);

impl PlainConfig {
    pub fn new(
        config: impl IntoIterator<Item = (String, String)>,
        secret_keys: impl IntoIterator<Item = String>,
    ) -> Self {
        let config = config.into_iter().map(|(key, text)| (key, Some(text)));
        Self(gather(
            config.chain(secret_keys.into_iter().map(|key| (key, None))),
        ))
    }
}

impl Stack {
    /// Reads a setting of the stack's own config, such as `aws:region`. A key with no namespace is
    /// the project's.
    ///
    /// # Errors
    ///
    /// If the setting is not a valid `T`, or is secret.
    pub fn config<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let key = match key.contains(':') {
            true => key.to_owned(),
            false => format!("{}:{key}", self.project),
        };
        let value = match self.config.0.get(&key) {
            None => Ok(None),
            Some(Some(text)) => parse_setting(text).map(Some).map_err(Error::from),
            Some(None) => Err(Error::new("it is secret, so a policy pack cannot read it")),
        };
        value.map_err(|error| error.context(format_args!("setting `{key}`")))
    }
}
