//! What generated code is built from. It is no promise to programs: an SDK and its runtime are
//! always generated together.
//!
//! Users compile every item of an SDK, so items are tables and one-line functions, and the
//! behaviour is here.

#![allow(missing_docs)]

mod data;
mod dict;
mod enums;
mod field;
mod macros;
mod nested;
mod package;
mod props;
mod reader;
mod ty;

pub use std::boxed::Box;
pub use std::collections::{BTreeMap, HashMap};
pub use std::convert::AsRef;
pub use std::option::Option;
pub use std::string::String;
pub use std::vec::Vec;

pub use data::{Data, Object, debug_object, write_object};
pub use enums::{Enumeration, Unrecognized, constants, read_enum, value_of};
pub use field::{Const, Field, Shaped, optional, required};
pub use nested::Nested;
pub use package::{Package, Parameterization};
pub use props::{Props, Set};
pub use reader::Reader;
pub use ty::{Member, Ty, Union};

pub use crate::function::Function;
pub use crate::input::{IntoNode, Node, list, map};
pub use crate::resource::{Declared, ResourceType};
pub use crate::{
    __args as args, __enumeration as enumeration, __object as object, __require as require,
    __resource as resource, __union as union, __union_takes_lists as union_takes_lists,
    __union_takes_maps as union_takes_maps, __union_takes_pairs as union_takes_pairs,
};
pub use crate::{
    Archive, Asset, AssetOrArchive, Complete, Context, Get, Input, IntoInput, IntoOptionalInput,
    InvokeOptions, OrString, Output, Plain, ResourceHandle, ResourceOptions, Result, Value,
};

/// What a resource's `get` does.
pub fn get<R: Get<State: Default>>(
    ctx: &Context,
    name: impl AsRef<str>,
    id: impl IntoInput<String>,
) -> R {
    R::get_with_options(ctx, name, id, R::State::default(), ResourceOptions::new())
}
