//! Reads a reply into generated types.

use std::fmt::Write;
use std::sync::Arc;

use super::ty::{Choice, choose};
use super::{Data, Field, Ty, Union};
use crate::{Context, Error, Resolved, Result, Value};

/// Reading cannot fail midway: a fault is noted here, and the type's empty value stands in. That
/// spares each generated field an early return, which is slow to compile.
pub struct Reader<'a> {
    pub(crate) ctx: &'a Context,
    path: String,
    secret: bool,
    /// The first value of the wrong type.
    fault: Option<Error>,
    /// The first null where the type has none.
    gap: Option<Error>,
}

impl<'a> Reader<'a> {
    /// Reads `value`, which errors call `path`; an empty path is a whole reply. Providers leave out
    /// what their schemas require, so a null reads as its type's empty value.
    pub(crate) fn read<T: Data>(
        ctx: &'a Context,
        path: &str,
        value: &Value,
    ) -> Result<Resolved<T>> {
        let mut reader = Self::new(ctx, path, value);
        let read = reader.whole(value);
        let mut resolved = Resolved::new(read);
        resolved.secret = reader.secret;
        resolved.origin.gaps = reader.gap.map(|_| Arc::new(value.reveal()));
        reader.fault.map_or(Ok(resolved), Err)
    }

    /// Reads what a person wrote, in which a missing property is a mistake.
    pub(crate) fn read_strictly<T: Data>(ctx: &'a Context, value: &Value) -> Result<Option<T>> {
        let mut reader = Self::new(ctx, "", value);
        let read = reader.whole(value);
        reader.fault.or(reader.gap).map_or(Ok(read), Err)
    }

    fn new(ctx: &'a Context, path: &str, value: &Value) -> Self {
        Self {
            ctx,
            path: path.to_owned(),
            secret: value.has_secret(),
            fault: None,
            gap: None,
        }
    }

    fn whole<T: Data>(&mut self, value: &Value) -> Option<T> {
        (!value.has_unknown()).then(|| match self.secret {
            true => T::read(&value.reveal(), self),
            false => T::read(value, self),
        })
    }

    /// Notes that `found` is not of the type expected.
    pub(crate) fn mismatch(&mut self, expected: Ty, found: &Value) {
        let first = match found {
            Value::Null => &mut self.gap,
            _ => &mut self.fault,
        };
        first.get_or_insert_with(|| match self.path.trim_start_matches('.') {
            "" => expected.mismatch(found),
            path => expected
                .mismatch(found)
                .context(format_args!("property `{path}`")),
        });
    }

    /// `read` if it is there, and otherwise a stand-in.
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
