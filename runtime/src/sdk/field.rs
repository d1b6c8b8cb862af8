//! The table entry of one property.

use std::fmt;

use super::{Data, Ty};
use crate::{Context, Result, Value};

/// A type with a table of properties.
///
/// The table is an associated constant, which rustc evaluates only in the crates that use it.
pub trait Shaped {
    const FIELDS: &'static [Field];
}

#[derive(Clone, Copy)]
pub struct Field {
    pub(crate) wire: &'static str,
    /// The Rust name.
    pub(crate) name: &'static str,
    pub(crate) ty: fn() -> Ty,
    pub(crate) required: bool,
    pub(crate) secret: bool,
    /// Whether a provider replaces the resource when the property changes.
    #[cfg(feature = "provider")]
    pub(crate) replaces: bool,
    pub(crate) constant: Option<Const>,
    default: Option<Const>,
    environment: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub enum Const {
    Bool(bool),
    Integer(i64),
    Number(f64),
    String(&'static str),
}

impl From<Const> for Value {
    fn from(constant: Const) -> Self {
        match constant {
            Const::Bool(flag) => flag.into(),
            // However large, this is the double that the provider makes of its own schema.
            Const::Integer(number) => (number as f64).into(),
            Const::Number(number) => number.into(),
            Const::String(text) => text.into(),
        }
    }
}

pub const fn optional<T: Data>(wire: &'static str, name: &'static str) -> Field {
    Field {
        wire,
        name,
        ty: T::ty,
        required: false,
        secret: false,
        #[cfg(feature = "provider")]
        replaces: false,
        constant: None,
        default: None,
        environment: &[],
    }
}

/// A property that a caller must give.
pub const fn required<T: Data>(wire: &'static str, name: &'static str) -> Field {
    Field {
        required: true,
        ..optional::<T>(wire, name)
    }
}

impl Field {
    pub const fn secret(self) -> Self {
        Self {
            secret: true,
            ..self
        }
    }

    #[cfg(feature = "provider")]
    pub const fn replaces(self) -> Self {
        Self {
            replaces: true,
            ..self
        }
    }

    pub const fn constant(self, value: Const) -> Self {
        Self {
            constant: Some(value),
            ..self
        }
    }

    pub const fn default(self, value: Const) -> Self {
        Self {
            default: Some(value),
            ..self
        }
    }

    pub const fn environment(self, environment: &'static [&'static str]) -> Self {
        Self {
            environment,
            ..self
        }
    }

    /// What is sent for this property, given what the program set.
    pub(crate) fn complete(&self, given: Value, ctx: &Context) -> Result<Value> {
        let value = if given.is_null() {
            self.fallback(ctx)?
        } else {
            given
        };
        Ok(self.conceal(value))
    }

    /// Marks the value as secret if the schema says so.
    pub(crate) fn conceal(&self, value: Value) -> Value {
        if self.secret {
            Value::secret(value)
        } else {
            value
        }
    }

    pub(crate) fn has_default(&self) -> bool {
        self.default.is_some() || !self.environment.is_empty()
    }

    /// The constant or the default, for code that has no program's environment.
    #[cfg(feature = "policy")]
    pub(crate) fn preset(&self) -> Option<Value> {
        self.constant.or(self.default).map(Value::from)
    }

    pub(crate) fn fallback(&self, ctx: &Context) -> Result<Value> {
        self.fallback_in(&|variable| ctx.env(variable))
    }

    /// The constant or the default, given a way to read environment variables.
    pub(crate) fn fallback_in(&self, env: &dyn Fn(&str) -> Option<String>) -> Result<Value> {
        if let Some(constant) = self.constant {
            return Ok(constant.into());
        }
        for variable in self.environment {
            if let Some(text) = env(variable).filter(|text| !text.is_empty()) {
                return (self.ty)().parse(&text).map_err(|error| {
                    error.context(format_args!("{variable}, the default of `{}`", self.wire))
                });
            }
        }
        Ok(self.default.map_or(Value::Null, Value::from))
    }

    /// What `Debug` shows for this property's value.
    pub(crate) fn redact<'a>(&self, value: &'a dyn fmt::Debug) -> &'a dyn fmt::Debug {
        if self.secret { &Redacted } else { value }
    }
}

struct Redacted;

impl fmt::Debug for Redacted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("[secret]")
    }
}
