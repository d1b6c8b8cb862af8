//! Finds the property that an SDK's setter or getter stands for, by calling it on a stand-in. So an
//! SDK needs no second set of names for policies.

use std::marker::PhantomData;
use std::ops::Deref;

use crate::input::{Always, Maybe, Record};
use crate::output::Name;
use crate::sdk::{Blank, Data, Field, Inspected, IntoNode, Node, Object, Reader, Step};
use crate::{IntoInput, OrString, Output, Plain, ResourceHandle, Value};

/// Stands in for a setter's argument. Only a setter of `T` takes it, which is how `T` is inferred.
pub struct Probe<T>(PhantomData<T>);

impl<T> IntoNode for Probe<T> {
    fn into_node(self) -> Node {
        Node::Value(Value::Unknown)
    }
}

impl<T> IntoInput<T> for Probe<T> {}
impl<T> Plain for Probe<T> {}

/// The property that `setter` sets, or `None` if it is no setter.
pub fn field_of<A: Blank, T, B: IntoNode>(
    setter: impl FnOnce(A, Probe<T>) -> B,
) -> Option<&'static Field> {
    probed(setter(A::blank(), Probe(PhantomData)).into_node())
}

fn probed(args: Node) -> Option<&'static Field> {
    let Node::Record(Record { fields, values }) = args else {
        return None;
    };
    let is_probed =
        |field: &&Field| matches!(values.get(field.wire), Some(Node::Value(Value::Unknown)));
    fields.iter().find(is_probed)
}

/// The wire name of the output that `getter` gives, or `None` if it gives something else.
pub fn output_of<R: Inspected, T: Clone + Send + Sync + 'static>(
    getter: impl FnOnce(&R) -> Output<T>,
) -> Option<String> {
    let name: Name = getter(&R::from_handle(ResourceHandle::probe())).peek_name()?;
    name.underived_path().map(str::to_owned)
}

/// The field of a struct that `select` gives, or `None` if it gives something else.
pub fn selected_by<T: Object, Held: Data>(
    select: impl FnOnce(&T) -> &Held,
) -> Option<&'static Field> {
    let empty = Reader::read::<T>(None, Name::default(), &Value::Null)
        .ok()?
        .value?;
    let (selected, mut found) = (select(&empty).identity(), None);
    empty.each_part(&mut |step, part| match step {
        Step::Field(field) if part.identity() == selected => found = Some(field),
        _ => {}
    });
    found
}

/// A getter's or a field's type, which is `T` or an `Option` of it. `Kind` only keeps the two impls apart.
pub trait Holds<T, Kind> {}

// The bound leaves out `Option`, which is no input for itself.
impl<T: IntoInput<T>> Holds<T, Always> for T {}
impl<T> Holds<T, Maybe> for Option<T> {}

/// A rule reads a property that takes an enum or a string as the enum, whose `Unrecognized` holds
/// any other string.
impl<E> Deref for OrString<E> {
    type Target = E;

    fn deref(&self) -> &E {
        &self.0
    }
}
