//! A typed way to one part of a resource's properties.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use super::probe::{self, Holds, Probe};
use super::remedy::{self, Edit};
use super::resource::{Role, View};
use super::shape;
use crate::output::Name;
use crate::sdk::{Blank, Data, Field, IntoNode, Node, Object, Reader, Ty, coerce};
use crate::transform::conceal::conceal;
use crate::{Error, IntoInput, Result, Value};

/// A place in a resource's properties that holds a `T`. Selecting it reads nothing.
///
/// A rule that needs one part of a large property should select that part. Then it can run even if
/// a preview does not know the rest, and a secret in the rest does not hide its messages.
///
/// It is displayed as its path, such as `logins[0].shell`.
///
/// ```
/// # use example_showcase::compute::{Server, ServerArgs, types::LoginArgs};
/// # use provgen_runtime::{Result, policy::{Check, Inputs}};
/// fn no_root(server: &Inputs<Server>, check: &Check) -> Result<()> {
///     for login in server.at(ServerArgs::logins).items()? {
///         if login.get(LoginArgs::user_name)?.as_deref() == Some("root") {
///             check.violation(format!("{login} is for root"));
///         }
///     }
///     Ok(())
/// }
/// ```
pub struct Property<T>(Place, PhantomData<T>);

#[derive(Clone)]
struct Place {
    view: View,
    path: Vec<Key>,
    /// Whether the schema calls this place, or one around it, secret.
    is_declared_secret: bool,
    /// Whether the rule chose a key of the path after it had read a secret.
    has_secret_key: bool,
}

#[derive(Clone)]
pub(super) enum Key {
    Property(String),
    Entry(String),
    Item(usize),
}

/// What a place holds, without the mark of a secret around it.
struct Content<'a> {
    value: &'a Value,
    /// Whether the place is secret as a whole.
    is_secret: bool,
    /// Whether what holds the place is unknown, and not just the place itself.
    is_within_unknown: bool,
}

impl<T: Data> Property<T> {
    /// Reads the value, or `None` if there is none. A secret is read like any other value.
    ///
    /// # Errors
    ///
    /// If any part of the value is unknown or has the wrong type. Pass the error on with `?`. The
    /// user is told of it even if the rule drops it.
    pub fn value(&self) -> Result<Option<T>> {
        let (place, check) = (&self.0, &self.0.view.check);
        let Content {
            value, is_secret, ..
        } = place.known()?;
        if value.is_null() {
            return Ok(None);
        }
        let mut value = coerce(value.clone(), T::ty(), false);
        if is_secret {
            value = Value::secret(value);
        }
        let name = Name::property(place.owner(), &place.path(), false);
        let read = Reader::read::<T>(None, name, &value).map_err(|error| check.fail(error))?;
        let is_whole = self.is_whole(&value);
        let value = (read.value.filter(|_| is_whole)).ok_or_else(|| check.lack(place))?;
        if read.secret {
            check.reveal(place);
        }
        Ok(Some(value))
    }

    /// Returns whether all of the value is known, as it always is outside a preview. If a rule skips
    /// a value that is not, the user gets no warning.
    pub fn is_known(&self) -> bool {
        (self.0.content()).is_ok_and(|content| self.is_whole(content.value))
    }

    /// A field's `None` or empty value must not pass for what a preview has left out.
    fn is_whole(&self, value: &Value) -> bool {
        let is_partial = self.0.may_be_partial() && shape::lacks_a_field(&value.reveal(), T::ty());
        !is_partial && !value.has_unknown()
    }

    /// Whether the value here is another than `value`, whatever the secrecy of the two.
    pub(super) fn differs_from(&self, value: &Value) -> Result<bool> {
        let own = self.0.content()?.value;
        if own.has_unknown() {
            return Err(self.0.view.check.lack(&self.0));
        }
        Ok(coerce(own.reveal(), T::ty(), false) != value.reveal())
    }

    /// Why a remediation of this input might not take effect, if there is a reason.
    pub(super) fn obstacle(&self) -> Option<&'static str> {
        match self.0.view.role {
            Role::FixedInputs(reason) => Some(reason),
            _ => None,
        }
    }

    /// The edit that puts `node` here.
    pub(super) fn edit(&self, node: Node, may_be_secret: bool) -> Result<Edit> {
        let (place, check) = (&self.0, &self.0.view.check);
        let fail = |error: Error| check.fail(error.context(format_args!("remediating {place}")));
        if !matches!(place.view.role, Role::Inputs | Role::FixedInputs(_)) {
            return Err(fail(Error::new(
                "only a resource's rule can, and only for that resource",
            )));
        }
        let old = place.content()?;
        if old.is_within_unknown {
            return Err(check.lack(place));
        }
        let mut value = remedy::value_of(node).map_err(fail)?;
        if !value.is_null()
            && let Some(name) = shape::undeclared_property(&old.value.reveal(), T::ty())
        {
            return Err(fail(Error::new(format_args!(
                "this would drop `{name}`, which the pack's SDK lacks; \
                 remediate only a part, or regenerate the SDK from the stack's provider"
            ))));
        }
        conceal(&mut value, T::ty());
        if may_be_secret || old.is_secret || old.value.has_secret() {
            value = Value::secret(value);
        }
        let path = place.path.clone();
        Ok(Edit { path, value })
    }
}

impl<T> Property<T> {
    /// Returns whether there is a value here, whose parts may still be unknown.
    ///
    /// # Errors
    ///
    /// If the value is unknown as a whole, since it may turn out to be null.
    pub fn exists(&self) -> Result<bool> {
        Ok(!self.0.known()?.value.is_null())
    }

    /// Returns whether the engine holds the whole value as a secret, and so encrypts it.
    pub fn is_secret(&self) -> bool {
        let as_marked = Place {
            is_declared_secret: false,
            ..self.0.clone()
        };
        as_marked.content().is_ok_and(|content| content.is_secret)
    }

    /// Reads the property of this object that `setter` sets, as in `login.get(LoginArgs::shell)`.
    ///
    /// # Errors
    ///
    /// Those of [`value`](Self::value).
    pub fn get<A: Blank + IntoInput<T>, U: Data, B: IntoNode>(
        &self,
        setter: impl FnOnce(A, Probe<U>) -> B,
    ) -> Result<Option<U>> {
        self.at(setter).value()
    }

    /// Selects the property of this object that `setter` sets. If the object is absent, so is that.
    pub fn at<A: Blank + IntoInput<T>, U, B: IntoNode>(
        &self,
        setter: impl FnOnce(A, Probe<U>) -> B,
    ) -> Property<U> {
        self.of_field(probe::field_of(setter))
    }

    /// Selects a field of this struct, as in `login.field(|login| &login.shell)`. Unlike
    /// [`at`](Self::at), it serves a type that only outputs have, and which so has no setters.
    pub fn field<U, Held: Data + Holds<U, M>, M>(
        &self,
        select: impl FnOnce(&T) -> &Held,
    ) -> Property<U>
    where
        T: Object,
    {
        self.of_field(probe::selected_by(select))
    }

    pub(super) fn of_field<U>(&self, field: Option<&Field>) -> Property<U> {
        let is_secret = field.is_some_and(|field| field.secret);
        self.declared(field.map(|field| field.wire.to_owned()), is_secret)
    }

    /// `name` is `None` if the rule gave a function that stands for no property.
    pub(super) fn declared<U>(&self, name: Option<String>, is_secret: bool) -> Property<U> {
        let name = name.unwrap_or_else(|| {
            let advice = "select a property with an SDK's own setter or getter, \
                          or by one field of a struct; \
                          `id` and `urn` are not properties";
            self.0.view.check.fail(Error::new(advice));
            String::new()
        });
        let mut part = self.part(Key::Property(name));
        part.0.is_declared_secret |= is_secret;
        part
    }

    fn part<U>(&self, key: Key) -> Property<U> {
        let mut place = self.0.clone();
        place.path.push(key);
        Property(place, PhantomData)
    }
}

impl<T> Property<Vec<T>> {
    /// Selects each item. An absent list has none.
    ///
    /// # Errors
    ///
    /// If the list is unknown as a whole, or is no list.
    pub fn items(&self) -> Result<Vec<Property<T>>> {
        let count = match self.0.opened()? {
            Value::Null => 0,
            Value::Array(items) => items.len(),
            other => return Err(self.0.mismatch(Ty::Array(Value::ty), other)),
        };
        Ok(Vec::from_iter(
            (0..count).map(|index| self.part(Key::Item(index))),
        ))
    }
}

impl<T> Property<BTreeMap<String, T>> {
    /// Selects the entry under `key`, which need not be there.
    pub fn entry(&self, key: impl Into<String>) -> Property<T> {
        let mut entry = self.part(Key::Entry(key.into()));
        entry.0.has_secret_key |= self.0.view.check.has_read_secret();
        entry
    }

    /// Selects each entry, with its key. An absent map has none.
    ///
    /// # Errors
    ///
    /// If the map is unknown as a whole, or is no map.
    pub fn entries(&self) -> Result<Vec<(String, Property<T>)>> {
        match self.0.opened()? {
            Value::Null => Ok(Vec::new()),
            Value::Object(entries) => {
                Ok(Vec::from_iter((entries.keys()).map(|key| {
                    (key.clone(), self.part(Key::Entry(key.clone())))
                })))
            }
            other => Err(self.0.mismatch(Ty::Map(Value::ty), other)),
        }
    }
}

impl Property<Value> {
    /// The object of all the properties.
    pub(super) fn whole(view: View) -> Self {
        let place = Place {
            view,
            path: Vec::new(),
            is_declared_secret: false,
            has_secret_key: false,
        };
        Self(place, PhantomData)
    }

    /// Selects a property of this untyped object by its wire name, to read it as a `T`.
    pub fn by_name<T>(&self, name: &str) -> Property<T> {
        self.part(Key::Property(name.to_owned()))
    }
}

impl Place {
    fn content(&self) -> Result<Content<'_>> {
        let View { subject, check, .. } = &self.view;
        let mut content = Content {
            value: &subject.properties,
            is_secret: self.is_declared_secret,
            is_within_unknown: false,
        };
        for key in &self.path {
            content.value = match (content.value, key) {
                (Value::Unknown, _) => {
                    content.is_within_unknown = true;
                    break;
                }
                (list @ (Value::Array(_) | Value::Null), Key::Item(index)) => &list[*index],
                (
                    object @ (Value::Object(_) | Value::Null),
                    Key::Property(key) | Key::Entry(key),
                ) => &object[&**key],
                (other, _) => {
                    let found = other.kind();
                    let error = format_args!("expected an object around {self}, found {found}");
                    return Err(check.fail(Error::new(error)));
                }
            };
            if let Value::Secret(inner) = content.value {
                (content.value, content.is_secret) = (inner, true);
            }
            if content.value.is_null() && matches!(key, Key::Property(_)) && self.may_be_partial() {
                content.value = &Value::Unknown;
            }
        }
        Ok(content)
    }

    /// Whether an absent property may yet get a value. A preview leaves out the outputs that the
    /// provider cannot foresee.
    fn may_be_partial(&self) -> bool {
        self.view.role == Role::Outputs && self.view.check.stack().is_preview
    }

    /// The content, unless it is unknown as a whole.
    fn known(&self) -> Result<Content<'_>> {
        let content = self.content()?;
        match content.value {
            Value::Unknown => Err(self.view.check.lack(self)),
            _ => Ok(content),
        }
    }

    /// The content of a list or a map, whose length or keys the rule is about to see.
    fn opened(&self) -> Result<&Value> {
        let content = self.known()?;
        if content.is_secret && !content.value.is_null() {
            self.view.check.reveal(self);
        }
        Ok(content.value)
    }

    fn mismatch(&self, expected: Ty, found: &Value) -> Error {
        self.view.check.fail(expected.mismatch(found).context(self))
    }

    fn owner(&self) -> String {
        format!("{:?}", self.view.subject.info.name)
    }

    /// The path as text. A map's keys are data, so those inside a secret are left out.
    fn path(&self) -> String {
        let (mut text, mut value) = (String::new(), &self.view.subject.properties);
        let mut is_secret = self.is_declared_secret || self.has_secret_key;
        for key in &self.path {
            is_secret |= matches!(value, Value::Secret(_));
            text += &match key {
                Key::Property(name) if text.is_empty() => name.clone(),
                Key::Property(name) => format!(".{name}"),
                Key::Entry(key) => format!("[{:?}]", if is_secret { "…" } else { key }),
                Key::Item(index) => format!("[{index}]"),
            };
            value = match key {
                Key::Property(key) | Key::Entry(key) => &value[&**key],
                Key::Item(index) => &value[*index],
            };
        }
        text
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "property `{}` of {}", self.path(), self.owner())
    }
}

impl<T> Clone for Property<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<T> fmt::Display for Property<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.path())
    }
}

impl<T> fmt::Debug for Property<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Property").field(&self.0.path()).finish()
    }
}
