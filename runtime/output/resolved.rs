use std::collections::BTreeSet;
use std::fmt;

/// What an [`Output`](crate::Output) comes to.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct Resolved<T> {
    /// `None` if it is unknown, as it may be in a preview.
    pub value: Option<T>,
    /// Whether the value is secret. Pass a secret on with
    /// [`Output::secret`](crate::Output::secret).
    pub secret: bool,
    /// The URNs of the resources that the value came from.
    pub dependencies: BTreeSet<String>,
}

impl<T> Resolved<T> {
    /// Whether there is a value.
    pub fn is_known(&self) -> bool {
        self.value.is_some()
    }

    pub(crate) fn new(value: Option<T>) -> Self {
        Self {
            value,
            secret: false,
            dependencies: BTreeSet::new(),
        }
    }

    /// Takes the value out, leaving its flags and dependencies to pass to another.
    pub(crate) fn split<U>(self) -> (Option<T>, Resolved<U>) {
        let Self {
            value,
            secret,
            dependencies,
        } = self;
        (
            value,
            Resolved {
                value: None,
                secret,
                dependencies,
            },
        )
    }

    /// Takes on the secrecy and dependencies of `source`, and returns its value.
    pub(crate) fn absorb<U>(&mut self, source: Resolved<U>) -> Option<U> {
        self.secret |= source.secret;
        self.dependencies.extend(source.dependencies);
        source.value
    }
}

impl<T: fmt::Debug> fmt::Debug for Resolved<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let value: &dyn fmt::Debug = match &self.value {
            None => &format_args!("[unknown]"),
            Some(_) if self.secret => &format_args!("[secret]"),
            Some(value) => value,
        };
        f.debug_struct("Resolved")
            .field("value", value)
            .field("dependencies", &self.dependencies)
            .finish()
    }
}
