//! Reads untyped values into generated types. It needs no running program.

use std::borrow::Cow;

use super::ty::{Choice, choose};
use super::{Data, Field, Ty, Union, coerce};
use crate::output::{Gap, Gaps, Name, Step};
use crate::{Context, Error, Resolved, Result, Value};

/// The state of reading one value into a typed one.
///
/// Reading cannot fail midway: a fault is noted here, and the type's empty value stands in. That
/// spares each generated field an early return, which is slow to compile.
pub struct Reader<'a> {
    /// The program that the value is read for, if any. A resource in the value fetches its outputs
    /// through it.
    pub(crate) program: Option<&'a Context>,
    /// The name of the whole value.
    name: Name,
    /// The path from the whole value to the part that is being read.
    steps: Vec<Step>,
    secret: bool,
    /// The first value of the wrong type.
    fault: Option<Error>,
    /// The first null where the type has none.
    missing: Option<Error>,
    gaps: Gaps,
}

impl<'a> Reader<'a> {
    /// Reads a provider's reply. Providers leave out what their schemas require, so a null reads as
    /// its type's empty value.
    pub(crate) fn read<T: Data>(
        program: Option<&'a Context>,
        name: Name,
        value: &Value,
    ) -> Result<Resolved<T>> {
        let mut reader = Self::new(program, name, value);
        let follows_yaml = program.is_some_and(Context::follows_yaml);
        let mut resolved = Resolved::new(match follows_yaml {
            // YAML holds no value to its type, so a provider may repeat a number that it got for text.
            true => reader.whole(&coerce(value.clone(), T::ty(), follows_yaml)),
            false => reader.whole(value),
        });
        if let Some(fault) = reader.fault {
            let error = reader.name.blame(fault);
            return Err(error.derived_from(reader.secret, &resolved.dependencies));
        }
        resolved.secret = reader.secret;
        (resolved.origin.name, resolved.origin.gaps) = (reader.name, reader.gaps);
        resolved.origin.verbatim = follows_yaml.then(|| value.reveal().into());
        Ok(resolved)
    }

    /// Reads what a person wrote, in which a missing property is a mistake.
    pub(crate) fn read_strictly<T: Data>(
        program: Option<&'a Context>,
        value: &Value,
    ) -> Result<Option<T>> {
        let mut reader = Self::new(program, Name::default(), value);
        let read = reader.whole(value);
        reader.fault.or(reader.missing).map_or(Ok(read), Err)
    }

    fn new(program: Option<&'a Context>, name: Name, value: &Value) -> Self {
        Self {
            program,
            name,
            steps: Vec::new(),
            secret: value.has_secret(),
            fault: None,
            missing: None,
            gaps: Gaps::default(),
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
        if found.is_null() {
            self.note_stand_in();
        }
        let first = match found {
            Value::Null => &mut self.missing,
            _ => &mut self.fault,
        };
        first.get_or_insert_with(|| {
            let error = expected.mismatch(found);
            match self.name.within(&self.steps, self.secret).path() {
                Some(path) => error.context(format_args!("property `{path}`")),
                None => error,
            }
        });
    }

    /// Notes that an empty value stands in for a null here.
    pub(crate) fn note_stand_in(&mut self) {
        self.note_gap(true).is_required = true;
    }

    /// Notes that the integer here came as a double, which stands for many.
    pub(crate) fn note_rounded(&mut self, double: f64) {
        let gap = self.note_gap(false);
        (gap.is_required, gap.rounded) = (true, Some(double));
    }

    /// Notes a null entry, which a typed map does not keep.
    pub(crate) fn note_null_entry(&mut self, key: &str) {
        self.steps.push(Step::Entry(key.to_owned()));
        self.note_gap(false);
        self.steps.pop();
    }

    fn note_gap(&mut self, is_left_out: bool) -> &mut Gap {
        let gap = Gap {
            is_left_out,
            ..Gap::optional(self.name.within(&self.steps, self.secret))
        };
        let path = self.steps.iter().map(Step::key).collect();
        self.gaps.note(path, gap)
    }

    /// Returns `read` if there is one. Otherwise notes that `found` is of the wrong type, and
    /// returns the empty value.
    pub(crate) fn expect<T: Data + Default>(&mut self, read: Option<T>, found: &Value) -> T {
        read.unwrap_or_else(|| {
            self.mismatch(T::ty(), found);
            T::default()
        })
    }

    pub(crate) fn item<T: Data>(&mut self, index: usize, value: &Value) -> T {
        self.within(Step::Item(index), value)
    }

    pub(crate) fn entry<T: Data>(&mut self, key: &str, value: &Value) -> T {
        self.within(Step::Entry(key.to_owned()), value)
    }

    fn within<T: Data>(&mut self, step: Step, value: &Value) -> T {
        self.steps.push(step);
        let read = T::read(value, self);
        self.steps.pop();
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

impl<'r> Fields<'r, '_> {
    /// Steps into the next property, and gives its value.
    fn enter(&mut self) -> Cow<'r, Value> {
        let field = (self.fields.next()).expect("a struct has a field for each entry of its table");
        let value = match (&self.value[field.wire], field.constant) {
            (Value::Null, Some(constant)) => Cow::Owned(constant.into()),
            (value, _) => Cow::Borrowed(value),
        };
        self.reader.steps.push(Step::Field(field));
        self.reader.secret |= field.secret && !value.is_null();
        // Most absent properties need no note: `None` is passed on as they came.
        let is_left_out = self.value.get(field.wire).is_none();
        if value.is_null() && (!is_left_out || field.has_default()) {
            self.reader.note_gap(is_left_out);
        }
        value
    }
}

/// Reads the next property. A method would cost rustc a lookup for each field of each struct.
pub fn take<T: Data>(fields: &mut Fields) -> T {
    let read = T::read(&fields.enter(), fields.reader);
    fields.reader.steps.pop();
    read
}
