use std::fmt;
use std::sync::Arc;

/// A result whose error is this crate's, unless another is named.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a program, or one of its outputs, failed.
///
/// `?` turns any standard error into one, which is why it is not a standard error itself.
#[derive(Clone)]
pub struct Error {
    message: Arc<str>,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Fault,
    /// The engine has told the user already.
    Reported,
    /// The resource with this URN failed, and the engine has said so and goes on.
    FailedResource(Arc<str>),
}

impl Error {
    /// An error that says this.
    pub fn new(message: impl fmt::Display) -> Self {
        Self::of(Kind::Fault, message)
    }

    /// Says what was being done when the error arose.
    #[must_use]
    pub fn context(self, doing: impl fmt::Display) -> Self {
        Self::of(self.kind, format_args!("{doing}: {}", self.message))
    }

    pub(crate) fn reported(message: impl fmt::Display) -> Self {
        Self::of(Kind::Reported, message)
    }

    pub(crate) fn of_resource(urn: &str) -> Self {
        let message = format_args!("{urn} failed, or was skipped because another resource did");
        Self::of(Kind::FailedResource(urn.into()), message)
    }

    fn of(kind: Kind, message: impl fmt::Display) -> Self {
        let message = message.to_string().into();
        Self { message, kind }
    }

    pub(crate) fn reworded(self, message: String) -> Self {
        Self::of(self.kind, message)
    }

    pub(crate) fn is_reported(&self) -> bool {
        !matches!(self.kind, Kind::Fault)
    }

    /// The URN of the resource whose failure this is, under `--continue-on-error`.
    pub(crate) fn failed_resource(&self) -> Option<&str> {
        match &self.kind {
            Kind::FailedResource(urn) => Some(urn),
            _ => None,
        }
    }
}

impl<E: std::error::Error> From<E> for Error {
    fn from(error: E) -> Self {
        let causes = std::iter::successors(error.source(), |cause| cause.source());
        Self::new(causes.fold(error.to_string(), |text, cause| format!("{text}: {cause}")))
    }
}

impl From<Error> for Box<dyn std::error::Error + Send + Sync> {
    fn from(error: Error) -> Self {
        error.to_string().into()
    }
}

impl From<Error> for Box<dyn std::error::Error> {
    fn from(error: Error) -> Self {
        error.to_string().into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// The message alone, since this is what `unwrap` and a test's `Err` print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
