//! What generated code is built from. Programs do not name it, but the SDKs of earlier releases
//! must still build on it.
//!
//! Users compile every item of an SDK, so items are tables and one-line functions, and the
//! behaviour is here.

#![allow(missing_docs)]
#![allow(unexpected_cfgs, reason = "only the editor sets `rust_analyzer`")]

mod coerce;
mod data;
mod dict;
mod enums;
mod field;
mod inspect;
mod macros;
mod nested;
mod object;
#[cfg(rust_analyzer)]
mod outline;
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

pub use serde_core::{Deserialize, Deserializer};

pub(crate) use coerce::coerce;
pub use data::{Data, Identity, VisitPart, write};
pub use enums::{Enumeration, Unrecognized, constants, read_enum, value_of};
pub use field::{Const, Field, Shaped, optional, required};
#[cfg(feature = "policy")]
pub use inspect::{Blank, Inspected};
pub use nested::Nested;
pub use object::{Object, Visit, are_equal, debug_object};
#[cfg(rust_analyzer)]
pub use outline::*;
pub use package::{Package, Parameterization};
pub use props::{Props, Set};
pub use reader::{Fields, Reader, take};
pub(crate) use ty::{Choice, choose};
pub use ty::{Member, Ty, Union};

pub use crate::function::Function;
pub use crate::input::{IntoNode, Node, json, list, map};
pub use crate::mistakes::TakesResource;
pub use crate::output::{Step, format};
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

/// A type's name with no path and no parameters.
fn short_name<T: ?Sized>() -> &'static str {
    let path = std::any::type_name::<T>();
    let path = path.split_once('<').map_or(path, |(path, _)| path);
    path.rsplit_once("::").map_or(path, |(_, name)| name)
}
