//! Holds inputs to the schema: fills in defaults, marks secrets, and finds every fault.

use std::collections::BTreeMap;
use std::fmt;

use super::path;
use crate::output::Step;
use crate::sdk::{Choice, Field, Ty, choose, coerce};
use crate::{Error, Result, Value};

/// One thing that is wrong with a resource's inputs. It never quotes a value, which may be secret.
pub(super) struct Fault {
    /// The property's path. It is empty for a fault of the inputs as a whole.
    pub path: String,
    pub reason: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.path.as_str() {
            "" => f.write_str(&self.reason),
            path => write!(f, "property `{path}`: {}", self.reason),
        }
    }
}

pub(super) type Checked = Result<Value, Vec<Fault>>;

/// The inputs as a provider's code gets them, or else all their faults. Unknown values pass.
pub(super) fn check(ty: Ty, value: Value) -> Checked {
    let mut checker = Checker::new(|variable| std::env::var(variable).ok());
    let value = checker.value(ty, value);
    match checker.faults.is_empty() {
        true => Ok(value),
        false => Err(checker.faults),
    }
}

/// Fills in constants and defaults, but nothing from the environment. It leaves faults as they are.
pub(super) fn with_defaults(ty: Ty, value: Value) -> Value {
    Checker::new(|_| None).value(ty, value)
}

pub(super) fn error_of(faults: Vec<Fault>) -> Error {
    Error::new(Vec::from_iter(faults.iter().map(Fault::to_string)).join("; "))
}

/// Whether a key is the engine's or ours, and not a property. The engine displays no such key.
pub(super) fn is_internal(key: &str) -> bool {
    key.starts_with("__")
}

struct Checker {
    environment: fn(&str) -> Option<String>,
    steps: Vec<Step>,
    /// How many of the steps lead to the outermost secret, if they are inside one.
    secret_at: Option<usize>,
    faults: Vec<Fault>,
}

impl Checker {
    fn new(environment: fn(&str) -> Option<String>) -> Self {
        Self {
            environment,
            steps: Vec::new(),
            secret_at: None,
            faults: Vec::new(),
        }
    }

    fn value(&mut self, ty: Ty, value: Value) -> Value {
        match (ty, value) {
            (_, value @ Value::Unknown) | (Ty::Any, value) => value,
            (_, Value::Secret(inner)) => {
                let outer = self.secret_at;
                self.secret_at = outer.or(Some(self.steps.len()));
                let inner = self.value(ty, *inner);
                self.secret_at = outer;
                Value::secret(inner)
            }
            (Ty::Object(fields), Value::Object(entries)) => self.object(fields, entries),
            (Ty::Array(item), Value::Array(items)) => {
                let check = |(index, value)| self.part(Step::Item(index), item(), value);
                Value::Array(items.into_iter().enumerate().map(check).collect())
            }
            (Ty::Map(entry), Value::Object(entries)) => {
                let is_untyped = matches!(entry(), Ty::Any);
                let given =
                    (entries.into_iter()).filter(|(_, value)| is_untyped || !value.is_null());
                Value::object(
                    given.map(|(key, value)| {
                        (key.clone(), self.part(Step::Entry(key), entry(), value))
                    }),
                )
            }
            (
                Ty::Union {
                    discriminator,
                    members,
                },
                value,
            ) => match choose(discriminator, members, &value.reveal()) {
                Choice::Member(index) => self.value((members[index].ty)(), value),
                Choice::NoFit => self.fault(ty.mismatch(&value), value),
                Choice::UnknownTag => {
                    let key = discriminator.unwrap_or_default();
                    self.fault(format!("its `{key}` names no member of the union"), value)
                }
            },
            (Ty::Enum(members), value) => {
                let members = Vec::from_iter(members().into_iter().map(Value::from));
                match members.contains(&value) {
                    true => value,
                    false => self.fault(format!("expected one of {members:?}"), value),
                }
            }
            // YAML programs send a number for text, and settings come as text.
            (_, value) => match coerce(value, ty, false) {
                value if ty.misfit(&value).is_some() => value,
                value => self.fault(ty.mismatch(&value), value),
            },
        }
    }

    fn object(&mut self, fields: &'static [Field], mut given: BTreeMap<String, Value>) -> Value {
        let mut checked = BTreeMap::new();
        for field in fields {
            self.steps.push(Step::Field(field));
            let value = self.property(field, given.remove(field.wire).unwrap_or_default());
            self.steps.pop();
            checked.extend((!value.is_null()).then(|| (field.wire.to_owned(), value)));
        }
        for (key, value) in given.into_iter().filter(|(_, value)| !value.is_null()) {
            if !is_internal(&key) {
                self.steps.push(Step::Entry(key.clone()));
                self.fault("the schema has no such property", Value::Null);
                self.steps.pop();
            }
            checked.insert(key, value);
        }
        Value::Object(checked)
    }

    fn property(&mut self, field: &Field, given: Value) -> Value {
        let value = match given {
            Value::Null => match field.fallback_in(&self.environment) {
                Ok(Value::Null) if field.required => return self.fault("it is required", given),
                Ok(Value::Null) => return given,
                Ok(value) => value,
                Err(error) => return self.fault(error, given),
            },
            given => given,
        };
        let value = self.value((field.ty)(), field.conceal(value));
        match field.constant.map(Value::from) {
            Some(constant) if !value.has_unknown() && value.reveal() != constant => {
                self.fault(format!("it is always {constant:?}"), value)
            }
            _ => value,
        }
    }

    fn part(&mut self, step: Step, ty: Ty, value: Value) -> Value {
        self.steps.push(step);
        let value = self.value(ty, value);
        self.steps.pop();
        value
    }

    /// Notes a fault here, and gives `value` back so that checking goes on.
    fn fault(&mut self, reason: impl fmt::Display, value: Value) -> Value {
        // The keys of a secret map are secret too.
        let (open, hidden) = (self.steps).split_at(self.secret_at.unwrap_or(self.steps.len()));
        let named = (hidden.iter()).take_while(|step| !matches!(step, Step::Entry(_)));
        self.faults.push(Fault {
            path: path::spell(open.iter().chain(named)),
            reason: reason.to_string(),
        });
        value
    }
}
