//! Reads a reply into generated types.

use std::fmt::Write;

use super::ty::{Choice, choose};
use super::{Data, Field, Ty, Union};
use crate::{Context, Error, Resolved, Result, Value};

/// Reading cannot fail midway: a fault is noted here, and a stand-in value is returned, which is
/// then thrown away. That spares each generated field an early return, which is slow to compile.
pub struct Reader<'a> {
    pub(crate) ctx: &'a Context,
    path: String,
    secret: bool,
    fault: Option<Error>,
}

impl<'a> Reader<'a> {
    /// Reads `value`, which errors call `path`; an empty path is a whole reply.
    pub(crate) fn read<T: Data>(
        ctx: &'a Context,
        path: &str,
        value: &Value,
    ) -> Result<Resolved<T>> {
        let secret = value.has_secret();
        if value.has_unknown() {
            return Ok(Resolved {
                secret,
                ..Resolved::new(None)
            });
        }
        let mut reader = Self {
            ctx,
            path: path.to_owned(),
            secret,
            fault: None,
        };
        let read = match secret {
            true => T::read(&value.reveal(), &mut reader),
            false => T::read(value, &mut reader),
        };
        let resolved = Resolved {
            secret: reader.secret,
            ..Resolved::new(Some(read))
        };
        reader.fault.map_or(Ok(resolved), Err)
    }

    /// Notes that `found` is not of the type expected. The first fault is the one reported.
    pub(crate) fn mismatch(&mut self, expected: Ty, found: &Value) {
        self.fault
            .get_or_insert_with(|| match self.path.trim_start_matches('.') {
                "" => expected.mismatch(found),
                path => expected
                    .mismatch(found)
                    .context(format_args!("property `{path}`")),
            });
    }

    /// `read` if it is there, and otherwise a fault and a stand-in.
    pub(crate) fn expect<T: Data + Default>(&mut self, read: Option<T>, found: &Value) -> T {
        read.unwrap_or_else(|| {
            self.mismatch(T::ty(), found);
            T::default()
        })
    }

    pub(crate) fn item<T: Data>(&mut self, index: usize, value: &Value) -> T {
        self.within(format_args!("[{index}]"), value)
    }

    /// A map's keys are data, so those of a secret stay out of errors.
    pub(crate) fn entry<T: Data>(&mut self, key: &str, value: &Value) -> T {
        self.within(
            format_args!("[{:?}]", if self.secret { "…" } else { key }),
            value,
        )
    }

    fn within<T: Data>(&mut self, step: std::fmt::Arguments, value: &Value) -> T {
        let length = self.path.len();
        self.path.write_fmt(step).ok();
        let read = T::read(value, self);
        self.path.truncate(length);
        read
    }

    pub(super) fn object<'r>(
        &'r mut self,
        fields: &'static [Field],
        value: &'r Value,
    ) -> Fields<'r, 'a> {
        if value.as_object().is_none() {
            self.mismatch(Ty::Object(fields), value);
        }
        Fields {
            reader: self,
            fields: fields.iter(),
            value,
        }
    }

    /// The index of the member of `U` that `value` is; `None` for a tag that the SDK doesn't know.
    pub fn member<U: Union + Data>(&mut self, value: &Value) -> Option<usize> {
        match choose(U::DISCRIMINATOR, U::MEMBERS, value) {
            Choice::Member(index) => return Some(index),
            Choice::UnknownTag => {}
            Choice::NoFit => self.mismatch(U::ty(), value),
        }
        None
    }
}

/// Hands out an object's properties in the order of its table.
pub struct Fields<'r, 'a> {
    reader: &'r mut Reader<'a>,
    fields: std::slice::Iter<'static, Field>,
    value: &'r Value,
}

/// Reads the next property. A method would cost rustc a lookup for each field of each struct.
pub fn take<T: Data>(fields: &mut Fields) -> T {
    let field = (fields.fields.next()).expect("a struct has one field for each entry of its table");
    let constant = field.constant.map(Value::from);
    let value = match (&fields.value[field.wire], &constant) {
        (Value::Null, Some(constant)) => constant,
        (value, _) => value,
    };
    fields.reader.secret |= field.secret && !value.is_null();
    fields.reader.within(format_args!(".{}", field.wire), value)
}
