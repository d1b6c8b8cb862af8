//! The pointer that keeps deep schemas within rustc's recursion limit.

use std::any::Any;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;

use super::{Data, Identity, IntoNode, Node, Reader, Ty, VisitPart};
use crate::{IntoInput, Plain, Value};

/// A pointer to a struct that lies very deep inside another. It dereferences to `T`, so use it as a
/// `&T`.
///
/// An SDK has one where a `Box` would not compile: rustc looks through boxes to prove that a type
/// is `Send`, and gives up at its recursion limit. It cannot look through a `Nested`.
pub struct Nested<T>(Arc<dyn Any + Send + Sync>, PhantomData<fn() -> T>);

impl<T: 'static> Deref for Nested<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.downcast_ref().expect("each is made from a `T`")
    }
}

/// For a provider, which builds its own outputs.
#[cfg(feature = "provider")]
impl<T: Send + Sync + 'static> From<T> for Nested<T> {
    fn from(value: T) -> Self {
        Self(Arc::new(value), PhantomData)
    }
}

impl<T> Clone for Nested<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<T: fmt::Debug + 'static> fmt::Debug for Nested<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        T::fmt(self, f)
    }
}

impl<T: PartialEq + 'static> PartialEq for Nested<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Data + Send + Sync + 'static> Data for Nested<T> {
    fn ty() -> Ty {
        T::ty()
    }

    fn read(value: &Value, reader: &mut Reader) -> Self {
        Self(Arc::new(T::read(value, reader)), PhantomData)
    }

    fn write(&self) -> Node {
        T::write(self)
    }

    fn each_part(&self, visit: &mut VisitPart) {
        T::each_part(self, visit);
    }

    fn identity(&self) -> Identity {
        T::identity(self)
    }
}

impl<T: Data + 'static> IntoNode for Nested<T> {
    fn into_node(self) -> Node {
        T::write(&self)
    }
}

impl<T> Plain for Nested<T> {}
impl<U, T: IntoInput<U> + Data + 'static> IntoInput<U> for Nested<T> {}
