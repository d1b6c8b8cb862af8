//! What rust-analyzer sees in place of the macros that a large SDK calls ten thousand times.
//!
//! It expands every macro call and reads every impl of an SDK before its first completion, and keeps
//! several kilobytes for each impl. So these macros give only the signatures that differ from type to
//! type, and blanket impls stand for the rest. rustc would refuse those impls, as they overlap and
//! break the orphan rule, but it never reads this file. A member that no program names is there by
//! name alone, so that the editor does not miss it.
//!
//! All that compiles must be true here too, or the editor would mark right code as wrong. The
//! reverse need not hold, since `cargo check` reports those mistakes. scripts/editor-check checks it.

use std::fmt::Debug;

use super::{Complete, Data, Declared, IntoInput, IntoNode, Object, Plain, Shaped, TakesResource};
use crate::{Error, Resource, Result};

/// Marks a required property as not given.
pub enum Missing {}

/// An args type, whichever of its required properties are given.
pub trait Args {}

impl<A: Args> Shaped for A {}

impl<A: Args> Clone for A {
    fn clone(&self) -> Self;
}

/// Takes snake_case or camelCase keys, and reports missing, unknown and mistyped ones.
impl<A: Args> TryFrom<serde_json::Value> for A {
    type Error = Error;
    fn try_from(json: serde_json::Value) -> Result<Self>;
}

impl<V: Shaped> Debug for V {}
impl<V: Shaped> PartialEq for V {}
impl<V: Shaped> Object for V {}
impl<V: Shaped> IntoNode for V {}
impl<V: Shaped> Plain for V {}
impl<V: Shaped> Complete<V> for V {}
impl<T, V: Shaped> IntoInput<T> for V {}

#[cfg(feature = "policy")]
impl<V: Shaped> super::Blank for V {}

impl<R: Declared> PartialEq for R {}
impl<R: Declared> Resource for R {}
impl<R: Declared> Data for R {}
impl<R: Declared> IntoNode for R {}
impl<R: Declared> Plain for R {}
impl<R: Declared, T: TakesResource<R>> IntoInput<T> for R {}

#[doc(hidden)]
#[macro_export]
macro_rules! __object {
    ($($names:tt)*) => {};
}

#[doc(hidden)]
#[macro_export]
macro_rules! __args {
    ($name:ident $(=> $object:ident)? $(, $param:ident = $property:ident)*) => {
        impl $name {
            /// Starts with no property set.
            pub fn new() -> $name<$($crate::__missing!($param)),*>;
        }

        impl<$($param),*> $crate::sdk::Args for $name<$($param),*> {}
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __resource {
    ($name:ident $(, $state:ident)? $(; $args:ident)?) => {
        impl $name {
            /// The type that the engine, mocks and transforms know it by.
            pub const TOKEN: &str;
        }

        $(impl $crate::Get for $name { type State = $state; fn from_handle(); })?
        $($crate::__inspect!(resource $name, $args);)?
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __missing {
    ($param:ident) => {
        $crate::sdk::Missing
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __require {
    ($($property:tt)*) => {};
}
