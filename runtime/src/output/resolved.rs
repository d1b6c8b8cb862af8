//! An output's value, once it has arrived.

use std::collections::BTreeSet;
use std::fmt;

use super::Origin;
use crate::Error;

/// An output's value with its secrecy and dependencies, from
/// [`Output::resolve`](crate::Output::resolve).
#[derive(Clone)]
#[non_exhaustive]
pub struct Resolved<T> {
    /// The output's value, or `None` if a preview does not know it.
    pub value: Option<T>,
    /// Whether the value is secret. To keep it so, pass it on with
    /// [`Output::secret`](crate::Output::secret).
    pub secret: bool,
    /// The URNs of the resources that the value came from.
    pub dependencies: BTreeSet<String>,
    pub(crate) origin: Origin,
}

impl<T> Resolved<T> {
    /// Returns whether the value is known, which it may not be in a preview.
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

    /// Notes in `error` that it came of computing with this value.
    pub(crate) fn traced(&self, error: Error) -> Error {
        error.derived_from(self.secret, &self.dependencies)
    }

    /// Takes the value out, leaving its flags and dependencies to pass to another.
    pub(crate) fn split<U>(self) -> (Option<T>, Resolved<U>) {
        let (value, _, flags) = self.open();
        (value, flags)
    }

    /// Like [`split`](Self::split), and gives the value's origin too.
    pub(crate) fn open<U>(self) -> (Option<T>, Origin, Resolved<U>) {
        let mut flags = Resolved::new(None);
        (flags.secret, flags.dependencies) = (self.secret, self.dependencies);
        flags.origin.name = self.origin.name.clone().derived();
        (self.value, self.origin, flags)
    }

    /// Takes on the secrecy and dependencies of `source`, and returns its value.
    pub(crate) fn absorb<U>(&mut self, source: Resolved<U>) -> Option<U> {
        self.secret |= source.secret;
        self.dependencies.extend(source.dependencies);
        source.value
    }

    /// Like [`absorb`](Self::absorb), for a value that becomes the item at `index` of this one.
    pub(crate) fn absorb_item<U>(&mut self, index: usize, source: Resolved<U>) -> Option<U> {
        self.origin.gaps.add_item(index, &source.origin.gaps);
        self.absorb(source)
    }

    /// Like [`absorb`](Self::absorb), for a value that becomes this one's untouched.
    pub(crate) fn pass_on(&mut self, source: Self) {
        self.keep(&source.origin);
        self.value = self.absorb(source);
    }

    /// Copies from `origin` what stays true when a value changes only its type: its name, its gaps
    /// and its verbatim form.
    pub(crate) fn keep(&mut self, origin: &Origin) {
        self.origin.name = origin.name.clone();
        self.origin.gaps = origin.gaps.clone();
        self.origin.verbatim = origin.unmarked();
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
