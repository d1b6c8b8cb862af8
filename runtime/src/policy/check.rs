//! One run of a rule: what it reports, and what it met while it read.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use serde_core::de::DeserializeOwned;
use serde_json::Value as Json;

use super::remedy::Edit;
use super::{Property, ResourceInfo, Stack};
use crate::sdk::Data;
use crate::{Error, IntoOptionalInput, Result, panics};

/// One run of a rule, to which the rule reports what it finds.
pub struct Check {
    stack: Arc<Stack>,
    /// The value of each declared setting, if it has one.
    settings: BTreeMap<String, Option<Json>>,
    trace: RefCell<Trace>,
}

/// What a run has come to so far. It is kept here and not only returned to the rule, so that a rule
/// which drops an error has still not passed.
#[derive(Default)]
struct Trace {
    outcome: Outcome,
    /// The first property that was read and that the preview does not know.
    unknown: Option<Error>,
    /// The first thing that the runtime could not do for the rule. It quotes no value.
    fault: Option<Error>,
    /// The name of the first secret that was read. Whatever the rule computes after that may hold it.
    secret: Option<String>,
}

#[derive(Default)]
pub(super) struct Outcome {
    /// Each message, with the URN of its resource if the rule named one.
    pub violations: Vec<(Option<String>, String)>,
    pub edits: Vec<Edit>,
    /// The path of the first input that differs from its edit.
    pub unmended: Option<String>,
    pub stop: Option<Stop>,
}

/// Why a rule could not tell whether all is well.
pub(super) enum Stop {
    Unknown(Error),
    Failed(Error),
}

impl Check {
    /// Returns the stack that is checked.
    pub fn stack(&self) -> &Stack {
        &self.stack
    }

    /// Reads a setting that the rule has [declared](super::Rule::setting).
    ///
    /// # Errors
    ///
    /// If the setting is not declared, has no value, or is not a valid `T`.
    pub fn setting<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        let read = match self.settings.get(name) {
            Some(Some(value)) => T::deserialize(value).map_err(Error::from),
            Some(None) => Err(Error::new("it has no value and no default")),
            None => Err(Error::new("the rule does not declare it")),
        };
        read.map_err(|error| self.fail(error.context(format_args!("setting `{name}`"))))
    }

    /// Reports a violation, which is shown under the rule's description. The rule goes on.
    ///
    /// Once the rule has read a secret, only a string literal is shown. A `String` may have been
    /// made from the secret, so a note takes its place.
    pub fn violation(&self, message: impl Into<Cow<'static, str>>) {
        self.report(None, message.into());
    }

    /// Reports a [violation](Self::violation) of a stack's rule, and names the resource at fault.
    pub fn violation_by(&self, resource: &ResourceInfo, message: impl Into<Cow<'static, str>>) {
        self.report(Some(resource.urn.clone()), message.into());
    }

    /// Says which value of an input would mend the resource. `value` is what the property's setter
    /// takes, and `None` unsets it.
    ///
    /// This takes effect only at [`Level::Remediate`](super::Level::Remediate), and once the rule
    /// has returned. An input that differs from `value` after all remediations is a violation.
    ///
    /// The value is made secret if the one that it replaces is, if the schema says so, or if the
    /// rule has read a secret.
    pub fn remediate<T: Data, M>(
        &self,
        property: &Property<T>,
        value: impl IntoOptionalInput<T, M>,
    ) {
        // The property has noted why there is no edit.
        let Ok(edit) = property.edit(value.into_node(), self.has_read_secret()) else {
            return;
        };
        let differs = matches!(property.differs_from(&edit.value), Ok(true));
        let outcome = &mut self.trace.borrow_mut().outcome;
        match property.obstacle() {
            Some(reason) if differs => {
                let message =
                    format!("`{property}` needs another value from the program: {reason}");
                outcome.violations.push((None, message));
            }
            Some(_) => {}
            None => {
                if differs {
                    outcome.unmended.get_or_insert_with(|| property.to_string());
                }
                outcome.edits.push(edit);
            }
        }
    }

    fn report(&self, urn: Option<String>, message: Cow<'static, str>) {
        let mut trace = self.trace.borrow_mut();
        let message = match (message, &trace.secret) {
            (Cow::Owned(_), Some(secret)) => hidden(secret),
            (message, _) => message.into_owned(),
        };
        trace.outcome.violations.push((urn, message));
    }

    pub(super) fn run(
        stack: Arc<Stack>,
        settings: BTreeMap<String, Option<Json>>,
        rule: impl FnOnce(Rc<Self>) -> Result<()>,
    ) -> Outcome {
        let check = Rc::new(Self {
            stack,
            settings,
            trace: RefCell::default(),
        });
        let ending = panics::contain(|| rule(check.clone()));
        check.trace.take().conclude(ending)
    }

    /// Notes what fails the rule, and returns it.
    pub(super) fn fail(&self, error: Error) -> Error {
        (self.trace.borrow_mut().fault).get_or_insert_with(|| error.clone());
        error
    }

    /// Notes that the rule needs an unknown value, and returns the error that stops it.
    pub(super) fn lack(&self, subject: impl fmt::Display) -> Error {
        if !self.stack.is_preview {
            return self.fail(Error::new(format_args!("{subject} is not known")));
        }
        let error = Error::new(format_args!("{subject} can't be known during preview"));
        (self.trace.borrow_mut().unknown).get_or_insert_with(|| error.clone());
        error
    }

    pub(super) fn has_read_secret(&self) -> bool {
        self.trace.borrow().secret.is_some()
    }

    /// Notes that the rule has seen a secret.
    pub(super) fn reveal(&self, subject: impl fmt::Display) {
        (self.trace.borrow_mut().secret).get_or_insert_with(|| subject.to_string());
    }
}

impl Trace {
    /// `ending` is the rule's result, or else its panic.
    fn conclude(self, ending: Result<Result<()>>) -> Outcome {
        let has_panicked = ending.is_err();
        // Even `unwrap` quotes the error of the unknown value.
        let is_own = |error: &Error| {
            let unknown = self.unknown.as_ref().map(Error::to_string);
            unknown.is_none_or(|unknown| !error.to_string().contains(&unknown))
        };
        let own = ending.and_then(|result| result).err().filter(is_own);
        let own = own.map(|error| match &self.secret {
            None => error,
            Some(secret) if !has_panicked => Error::new(hidden(secret)),
            Some(secret) => {
                let text = error.to_string();
                let place = text.split(": ").next().unwrap_or_default();
                Error::new(hidden(secret)).context(place)
            }
        });
        let failure = self.fault.or(own).map(Stop::Failed);
        Outcome {
            stop: failure.or(self.unknown.map(Stop::Unknown)),
            ..self.outcome
        }
    }
}

fn hidden(secret: &str) -> String {
    format!("[the message is hidden, since the rule read a secret in {secret}]")
}

impl fmt::Debug for Check {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Check").finish_non_exhaustive()
    }
}
