//! A provider as the engine or a test drives it, with no transport.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::Operation;
use super::check::{check, error_of};
use super::definition::Definition;
use super::hooks::{Call, Instance};
use super::operation::{Logger, Surroundings};
use crate::sdk::Ty;
use crate::secrets::Secrets;
use crate::sendable::Inspector;
use crate::tasks::lock;
use crate::{Error, Result, Value};

pub(super) struct Host {
    pub definition: Definition,
    pub surroundings: Arc<Surroundings>,
    pub configured: Mutex<Option<Arc<Configured>>>,
}

pub(super) struct Configured {
    pub provider: Arc<Instance>,
    /// The secrets in the settings, and those that `configure` has concealed.
    pub secrets: Value,
    /// The token and the id of each resource that this run of the engine has created.
    pub created: Mutex<HashSet<(String, String)>>,
    /// When the newest resource was created that this run has compared, by its URN and its id.
    pub newest: Mutex<HashMap<(String, String), i64>>,
}

impl Host {
    pub fn new(definition: Definition, secrets: Arc<Secrets>, logger: Logger) -> Self {
        Self {
            definition,
            surroundings: Arc::new(Surroundings {
                logger,
                secrets,
                is_cancelled: Default::default(),
            }),
            configured: Mutex::default(),
        }
    }

    /// Starts a request about the resource `urn`, which may take as long as `limit`.
    pub fn operation(&self, urn: &str, limit: Option<Duration>) -> Operation {
        let op = Operation::new(self.surroundings.clone(), urn, limit);
        if let Ok(configured) = self.configured() {
            op.note(&configured.secrets);
        }
        op
    }

    pub fn configured(&self) -> Result<Arc<Configured>> {
        let configured = lock(&self.configured).clone();
        configured.ok_or_else(|| Error::new("the provider is not configured yet"))
    }

    pub fn set_cancelled(&self, is_cancelled: bool) {
        self.surroundings.is_cancelled.send_replace(is_cancelled);
    }

    pub async fn invoke(&self, token: &str, arguments: Value) -> Result<Value> {
        let (function, configured) = (self.definition.function(token)?, self.configured()?);
        let arguments = check(Ty::Object(function.inputs), arguments).map_err(error_of)?;
        let (provider, op) = (&*configured.provider, &self.operation("", None));
        op.note(&arguments);
        let result = (function.invoke)(Call { provider, op }, &arguments).await?;
        op.note(&result);
        Inspector::OF_PROVIDER.check_entries("result", &result)?;
        Ok(op.concealed(result, &[&arguments]))
    }
}
