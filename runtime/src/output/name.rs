//! What errors call a value.

use std::fmt;
use std::sync::Arc;

use crate::sdk::Field;
use crate::{Error, Result};

/// One step from a value to a part of it.
#[derive(Clone)]
#[doc(hidden)]
pub enum Step {
    Field(&'static Field),
    Entry(String),
    Item(usize),
}

impl Step {
    /// The step as the paths of the wire spell it.
    pub(crate) fn key(&self) -> String {
        match self {
            Self::Field(field) => field.wire.to_owned(),
            Self::Entry(key) => key.clone(),
            Self::Item(index) => index.to_string(),
        }
    }
}

/// The place of a value in a reply. The default is that of a value which the program made.
#[derive(Clone, Default)]
pub(crate) struct Name {
    /// Whose reply it is, such as a resource with its type.
    owner: Option<Arc<str>>,
    /// The path from the reply to the value, such as `ports[0].name`.
    path: Option<Arc<str>>,
    /// A closure made the value from the one that is named.
    is_derived: bool,
    /// The reply is a preview's, so the deployment may give what it lacks.
    is_provisional: bool,
}

impl Name {
    pub fn of(owner: impl fmt::Display) -> Self {
        Self {
            owner: Some(owner.to_string().into()),
            ..Self::default()
        }
    }

    pub fn property(owner: impl fmt::Display, property: &str, is_provisional: bool) -> Self {
        Self {
            path: Some(property.into()),
            is_provisional,
            ..Self::of(owner)
        }
    }

    pub fn derived(self) -> Self {
        Self {
            is_derived: true,
            is_provisional: false,
            ..self
        }
    }

    pub fn path(&self) -> Option<&str> {
        self.path.as_deref()
    }

    /// The path, unless a closure made the value.
    #[cfg(feature = "policy")]
    pub fn underived_path(&self) -> Option<&str> {
        self.path().filter(|_| !self.is_derived)
    }

    /// The name of the part that `steps` lead to. A map's keys are data, so those of a secret are
    /// left out.
    pub fn within(&self, steps: &[Step], is_secret: bool) -> Self {
        if self.is_derived || steps.is_empty() {
            return self.clone();
        }
        let steps = steps.iter().map(|step| match step {
            Step::Field(field) => format!(".{}", field.wire),
            Step::Entry(key) => format!("[{:?}]", if is_secret { "…" } else { key }),
            Step::Item(index) => format!("[{index}]"),
        });
        let path = self.path().unwrap_or_default().to_owned() + &String::from_iter(steps);
        Self {
            path: Some(path.trim_start_matches('.').into()),
            ..self.clone()
        }
    }

    /// The result for code that needs the named value when there is none: an error, or an unknown
    /// in a preview.
    pub fn absence<T>(&self) -> Result<Option<T>> {
        self.lack(match (&self.owner, self.is_derived) {
            (None, _) => "a required value is absent".to_owned(),
            (_, true) => format!("{self} is absent"),
            (_, false) => format!("{self} has no value"),
        })
    }

    /// Like [`absence`](Self::absence), for an item of the list that this names.
    pub fn absence_of_item<T>(&self, index: usize) -> Result<Option<T>> {
        self.lack(format!("{self} has no item at index {index}"))
    }

    fn lack<T>(&self, message: String) -> Result<Option<T>> {
        match self.is_provisional {
            true => Ok(None),
            false => Err(Error::new(message)),
        }
    }

    /// Says in `error` whose reply the value is from, if it is from one.
    pub fn blame(&self, error: Error) -> Error {
        match &self.owner {
            Some(owner) => error.context(owner),
            None => error,
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(owner) = &self.owner else {
            return f.write_str("a value");
        };
        if self.is_derived {
            f.write_str("a value taken from ")?;
        }
        match self.path() {
            Some(path) => write!(f, "property `{path}` of {owner}"),
            None => f.write_str(owner),
        }
    }
}
