//! One request of the engine, as a provider's code sees it.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};

use super::secrecy::SecretValues;
use super::state::untyped;
use crate::sdk::Object;
use crate::secrets::Secrets;
use crate::tasks::lock;
use crate::{Severity, Value, urn};

/// Shows a message about the resource with this URN, which may be empty.
pub(super) type Logger = Box<dyn Fn(Severity, &str, String) + Send + Sync>;

/// What all the operations of one provider share.
pub(super) struct Surroundings {
    pub logger: Logger,
    /// Every secret that any request has held, to mask in messages.
    pub secrets: Arc<Secrets>,
    pub is_cancelled: watch::Sender<bool>,
}

impl Surroundings {
    pub async fn cancelled(&self) {
        let mut receiver = self.is_cancelled.subscribe();
        receiver.wait_for(|is_cancelled| *is_cancelled).await.ok();
    }
}

/// The request that a provider's method is answering: a way to log, to notice Ctrl-C, and to keep a
/// half-made resource in the state.
///
/// Each request has a thread of its own, so a method may block. Clones are cheap, and all refer to
/// the same request.
#[derive(Clone)]
pub struct Operation(Arc<Inner>);

struct Inner {
    surroundings: Arc<Surroundings>,
    urn: String,
    deadline: Option<Instant>,
    /// The secrets of this request, which no output may hold in plain text.
    secret_values: Mutex<SecretValues>,
    checkpoint: Mutex<Option<(String, Value)>>,
}

impl Operation {
    pub(super) fn new(surroundings: Arc<Surroundings>, urn: &str, limit: Option<Duration>) -> Self {
        Self(Arc::new(Inner {
            surroundings,
            urn: urn.to_owned(),
            deadline: limit.and_then(|limit| Instant::now().checked_add(limit)),
            secret_values: Mutex::default(),
            checkpoint: Mutex::default(),
        }))
    }

    /// Returns the resource's logical name. It is empty for a function and for `configure`.
    pub fn name(&self) -> &str {
        urn::name(self.urn())
    }

    /// Returns the logical name with a new random suffix, such as `web-3f9a1c07`, for a physical
    /// name or an id. A replacement that is named so can exist beside the old resource.
    pub fn unique_name(&self) -> String {
        let suffix = RandomState::new().hash_one(self.urn()) as u32;
        format!("{}-{suffix:08x}", self.name())
    }

    /// Returns the resource's URN. It is empty for a function and for `configure`.
    pub fn urn(&self) -> &str {
        &self.0.urn
    }

    /// Shows a message beside the resource in the output of `pulumi`, with secrets masked.
    /// `println!` masks nothing.
    pub fn log(&self, severity: Severity, message: impl fmt::Display) {
        (self.0.surroundings.logger)(severity, self.urn(), self.mask(&message.to_string()));
    }

    /// Says that the resource now exists with this id and these outputs. Call it in `create` or
    /// `update`, before work that may still fail.
    ///
    /// If the method then returns an error or panics, the state keeps the resource as
    /// [half made](super::State::is_half_made). The next `pulumi up` calls `update` to finish it,
    /// or replaces it if there is no `update`. The last checkpoint counts.
    pub fn checkpoint(&self, id: impl Into<String>, outputs: &impl Object) {
        let outputs = untyped(outputs);
        self.note(&outputs);
        *lock(&self.0.checkpoint) = Some((id.into(), outputs));
    }

    /// Treats `text` as a secret, such as a token that the provider has just been given. It is
    /// masked in logs and errors, and an output of this request that holds it is secret. In
    /// `configure`, that goes for every request.
    pub fn conceal(&self, text: impl Into<String>) {
        self.note(&Value::secret(text.into()));
    }

    /// Returns whether the user has pressed Ctrl-C, or the resource's custom timeout has passed.
    pub fn is_cancelled(&self) -> bool {
        let is_late = |deadline| deadline <= Instant::now();
        *self.0.surroundings.is_cancelled.borrow() || self.0.deadline.is_some_and(is_late)
    }

    /// Waits until [`is_cancelled`](Self::is_cancelled) is true.
    ///
    /// Nothing stops a method from outside, since it may have made something that it has yet to
    /// report. So one that waits long should also wait for this, and then return an error.
    pub async fn cancelled(&self) {
        let interrupted = self.0.surroundings.cancelled();
        match self.0.deadline {
            Some(deadline) => _ = timeout_at(deadline, interrupted).await,
            None => interrupted.await,
        }
    }

    /// Notes the secrets in `value`, for messages and for outputs.
    pub(super) fn note(&self, value: &Value) {
        self.note_for_messages(value);
        lock(&self.0.secret_values).add(value);
    }

    /// All the secrets that have been noted, as one value.
    pub(super) fn secrets(&self) -> Value {
        lock(&self.0.secret_values).to_value()
    }

    pub(super) fn note_for_messages(&self, value: &Value) {
        self.0.surroundings.secrets.note(value);
    }

    pub(super) fn mask(&self, text: &str) -> String {
        self.0.surroundings.secrets.mask(text)
    }

    /// Marks each part of `value` that holds a noted secret, or stands where one of `origins` has a
    /// secret.
    pub(super) fn concealed(&self, value: Value, origins: &[&Value]) -> Value {
        lock(&self.0.secret_values).conceal(value, origins)
    }

    pub(super) fn holds_secret(&self, id: &str) -> bool {
        lock(&self.0.secret_values).is_in_name(id)
    }

    pub(super) fn take_checkpoint(&self) -> Option<(String, Value)> {
        lock(&self.0.checkpoint).take()
    }
}

impl fmt::Debug for Operation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Operation")
            .field("urn", &self.urn())
            .finish_non_exhaustive()
    }
}
