use std::collections::BTreeSet;
use std::fmt;

use super::Origin;

/// What an [`Output`](crate::Output) comes to.
#[derive(Clone)]
#[non_exhaustive]
pub struct Resolved<T> {
    /// `None` if it is unknown, as it may be in a preview.
    pub value: Option<T>,
    /// Whether the value is secret. Pass a secret on with
    /// [`Output::secret`](crate::Output::secret).
    pub secret: bool,
    /// The URNs of the resources that the value came from.
    pub dependencies: BTreeSet<String>,
    pub(crate) origin: Origin,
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
            origin: Origin::default(),
        }
    }

    /// Takes the value out, leaving its flags and dependencies to pass to another.
    pub(crate) fn split<U>(self) -> (Option<T>, Resolved<U>) {
        let Self {
            value,
            secret,
            dependencies,
            origin: _,
        } = self;
        (
            value,
            Resolved {
                secret,
                dependencies,
                ..Resolved::new(None)
            },
        )
    }

    /// Takes on the secrecy and dependencies of `source`, and returns its value.
    pub(crate) fn absorb<U>(&mut self, source: Resolved<U>) -> Option<U> {
        self.secret |= source.secret;
        self.dependencies.extend(source.dependencies);
        source.value
    }

    /// Like [`absorb`](Self::absorb), for a value that becomes this one's untouched.
    pub(crate) fn pass_on(&mut self, mut source: Self) {
        self.origin.gaps = source.origin.gaps.take();
        self.value = self.absorb(source);
    }
}

impl<T: PartialEq> PartialEq for Resolved<T> {
    fn eq(&self, other: &Self) -> bool {
        (&self.value, self.secret, &self.dependencies)
            == (&other.value, other.secret, &other.dependencies)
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
