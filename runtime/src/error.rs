//! The one error type of programs and outputs.

use std::collections::BTreeSet;
use std::error::Error as StdError;
use std::fmt;
use std::iter::successors;
use std::ops::Deref;
use std::sync::Arc;

use crate::Resolved;
use crate::output::Serial;

/// A `Result` whose error type is [`Error`] by default.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The error of a program or an output: a message, and the messages of its causes.
///
/// `?` converts any standard error to an `Error`. For that reason `Error` cannot implement
/// [`std::error::Error`] itself; [`into_std`](Self::into_std) gives a value that does.
///
/// ```
/// # use provgen_runtime::{Error, Result};
/// fn port(text: &str) -> Result<u16> {
///     match text.parse()? {
///         0 => Err(Error::new("0 is reserved")),
///         port => Ok(port),
///     }
/// }
/// let error = port("0").unwrap_err().context("reading the port");
/// assert_eq!(error.to_string(), "reading the port: 0 is reserved");
/// ```
#[derive(Clone)]
pub struct Error {
    chain: Link,
    kind: Kind,
    /// The oldest output that has failed with this error.
    oldest_output: Serial,
    lineage: Option<Box<Lineage>>,
}

/// The secrecy and the dependencies of the values that a failed computation was given.
#[derive(Clone, Default)]
struct Lineage {
    secret: bool,
    dependencies: BTreeSet<String>,
}

/// One message of an error, with its cause. Causes are kept as text, since an output's error is
/// cloned and sent across threads.
#[derive(Clone)]
struct Link {
    message: Arc<str>,
    cause: Option<Arc<Link>>,
}

#[derive(Clone)]
enum Kind {
    /// An error that the user has yet to see.
    Fault,
    /// An error that the engine has shown already.
    Reported,
    /// The resource with this URN failed, and the engine has said so and goes on.
    FailedResource(Arc<str>),
}

impl Error {
    /// Makes an error with this message and no cause.
    pub fn new(message: impl fmt::Display) -> Self {
        Self::of(Kind::Fault, message)
    }

    /// Converts an error that `?` cannot, such as a `Box<dyn Error>` or an `anyhow::Error`, and
    /// keeps its causes.
    ///
    /// ```
    /// # use provgen_runtime::{Error, Result};
    /// fn port() -> Result<u16, Box<dyn std::error::Error>> {
    ///     Ok("80".parse()?)
    /// }
    /// assert_eq!(port().map_err(Error::from_dyn)?, 80);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn from_dyn(error: impl Deref<Target: StdError>) -> Self {
        Self::caused_by(error.to_string(), error.source())
    }

    /// Wraps this error in a message that says what was being done, such as "reading the key".
    #[must_use]
    pub fn context(mut self, doing: impl fmt::Display) -> Self {
        self.chain = Link {
            message: doing.to_string().into(),
            cause: Some(Arc::new(self.chain)),
        };
        self
    }

    /// Returns the error's message, and then that of each cause. `Display` joins them with colons.
    pub fn chain(&self) -> impl Iterator<Item = &str> {
        successors(Some(&self.chain), |link| link.cause.as_deref()).map(|link| &*link.message)
    }

    /// Converts this error to a standard one, for `?` in a function that returns an `anyhow::Error`
    /// or the like.
    pub fn into_std(self) -> impl StdError + Send + Sync + 'static {
        self.chain
    }

    pub(crate) fn reported(message: impl fmt::Display) -> Self {
        Self::of(Kind::Reported, message)
    }

    pub(crate) fn no_program() -> Self {
        Self::new("this output needs a running program")
    }

    pub(crate) fn of_resource(urn: &str) -> Self {
        let message = format_args!("{urn} failed, or was skipped because another resource did");
        Self::of(Kind::FailedResource(urn.into()), message)
    }

    fn of(kind: Kind, message: impl fmt::Display) -> Self {
        let message = message.to_string().into();
        let chain = Link {
            message,
            cause: None,
        };
        Self {
            chain,
            kind,
            oldest_output: Serial::LAST,
            lineage: None,
        }
    }

    fn caused_by(message: String, cause: Option<&dyn StdError>) -> Self {
        let Some(cause) = cause else {
            return Self::new(message);
        };
        let text = cause.to_string();
        // Many errors quote their cause as well as giving it.
        let own = message.strip_suffix(&format!(": {text}"));
        let is_transparent = message == text;
        match Self::caused_by(text, cause.source()) {
            cause if is_transparent => cause,
            cause => cause.context(own.unwrap_or(&message)),
        }
    }

    /// Rewrites the error's whole text. If the text changes, the causes are merged into one
    /// message, since the changed part may span several.
    pub(crate) fn reworded(self, reword: impl FnOnce(&str) -> String) -> Self {
        let text = self.to_string();
        match reword(&text) {
            message if message == text => self,
            message => Self {
                oldest_output: self.oldest_output,
                lineage: self.lineage,
                ..Self::of(self.kind, message)
            },
        }
    }

    pub(crate) fn is_reported(&self) -> bool {
        !matches!(self.kind, Kind::Fault)
    }

    pub(crate) fn note_output(&mut self, failed: Serial) {
        self.oldest_output = self.oldest_output.min(failed);
    }

    /// Notes that this error came of computing with a value that has this secrecy and these
    /// dependencies.
    pub(crate) fn derived_from(mut self, secret: bool, dependencies: &BTreeSet<String>) -> Self {
        let lineage = self.lineage.get_or_insert_default();
        lineage.secret |= secret;
        lineage.dependencies.extend(dependencies.iter().cloned());
        self
    }

    /// What `fallback` makes of this error, in place of what failed. That it failed tells something
    /// of the values that it was computed from, so the result takes their secrecy and dependencies.
    pub(crate) fn replaced_by<T>(self, fallback: impl FnOnce(Self) -> T) -> Resolved<T> {
        let Lineage {
            secret,
            dependencies,
        } = *self.lineage.clone().unwrap_or_default();
        Resolved {
            secret,
            dependencies,
            ..Resolved::new(Some(fallback(self)))
        }
    }

    /// Whether this is the error of no resource, and of no output that was made before `start`.
    pub(crate) fn arose_after(&self, start: Serial) -> bool {
        !self.is_reported() && self.oldest_output > start
    }

    /// The URN of the resource whose failure this is, under `--continue-on-error`.
    pub(crate) fn failed_resource(&self) -> Option<&str> {
        match &self.kind {
            Kind::FailedResource(urn) => Some(urn),
            _ => None,
        }
    }
}

impl<E: StdError> From<E> for Error {
    fn from(error: E) -> Self {
        Self::from_dyn(&error)
    }
}

impl From<Error> for Box<dyn StdError + Send + Sync> {
    fn from(error: Error) -> Self {
        Box::new(error.chain)
    }
}

impl From<Error> for Box<dyn StdError> {
    fn from(error: Error) -> Self {
        Box::new(error.chain)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.chain, f)
    }
}

/// Writes the same text as `Display`, since `unwrap` and a failed test print this form.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.chain, f)
    }
}

impl StdError for Link {
    fn source(&self) -> Option<&(dyn StdError + 'static)> {
        Some(self.cause.as_deref()?)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.cause {
            Some(cause) => write!(f, "{}: {cause}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl fmt::Debug for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
