//! What rust-analyzer sees in place of the macros that a large SDK calls ten thousand times.
//!
//! It expands every macro call and reads every impl of an SDK before its first completion, and
//! needs no body for that. So these macros give only the signatures that a program uses, and blanket
//! impls stand for the rest. A member that no program names is there by name alone, so that the editor
//! does not miss it. rustc never reads this file.
//!
//! All that compiles must be true here too, or the editor would mark right code as wrong. The
//! reverse need not hold, since `cargo check` reports those mistakes. scripts/editor-check checks it.

// Every token of a path counts, so the macros name these by short ones.
pub use std::{clone::Clone, cmp::PartialEq, convert::TryFrom, fmt::Debug};

pub use serde_json::Value as Json;

use super::{Complete, Data, Declared, IntoInput, IntoNode, Object, Plain, Shaped, TakesResource};
use crate::Resource;

/// Marks a required property as not given.
pub enum Missing {}

impl<V: Shaped> Object for V {}
impl<V: Shaped> IntoNode for V {}
impl<V: Shaped> Plain for V {}
impl<V: Shaped> Complete<V> for V {}
impl<T, V: Shaped> IntoInput<T> for V {}

#[cfg(feature = "policy")]
impl<V: Shaped> super::Blank for V {}

impl<R: Declared> Resource for R {}
impl<R: Declared> Data for R {}
impl<R: Declared> IntoNode for R {}
impl<R: Declared> Plain for R {}
impl<R: Declared, T: TakesResource<R>> IntoInput<T> for R {}

#[doc(hidden)]
#[macro_export]
macro_rules! __object {
    ($name:ident $($fields:tt)*) => {
        impl $crate::sdk::Debug for $name {
            fn fmt();
        }
        impl $crate::sdk::PartialEq for $name {
            fn eq();
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __args {
    ($name:ident $(=> $object:ident)? $(, $param:ident = $property:ident)*) => {
        impl $name {
            /// Starts with no property set.
            pub fn new() -> $name<$($crate::__missing!($param)),*>;
        }

        impl $crate::sdk::TryFrom<$crate::sdk::Json> for $name {
            type Error = $crate::Error;
            fn try_from(json: $crate::sdk::Json) -> $crate::Result<Self>;
        }

        impl<$($param),*> $crate::sdk::Clone for $name<$($param),*> { fn clone(&self) -> Self; }
        impl<$($param),*> $crate::sdk::Debug for $name<$($param),*> { fn fmt(); }
        $(impl $crate::sdk::Shaped for $name { const FIELDS: $object; })?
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

        impl $crate::sdk::PartialEq for $name { fn eq(); }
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
