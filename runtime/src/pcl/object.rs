//! Structs for the object types that a program declares.

use serde_core::de::{Deserialize, Deserializer, Error as _};

use crate::Value;
use crate::sdk::{Data, Ty};

/// Declares a struct for an `object({...})` type, to read a setting as or to be a component's input.
///
/// A field is a `String`, `bool`, `i64`, `f64` or [`Value`], another such struct, or an `Option`,
/// `Vec` or `BTreeMap` of those. `#[key]` gives its name in JSON, if that is another.
///
/// A setting is read by the rules of [`Value::cast`], and keys that name no field are ignored. A null
/// among the items of a list or a map is an error, unless they are untyped.
///
/// ```
/// # use provgen_runtime::{self as pulumi, mock::Mocks, pcl, prelude::*};
/// pcl::object! {
///     pub struct Network {
///         #[key = "cidrBlock"]
///         pub cidr_block: Option<String>,
///         pub zones: Option<Vec<String>>,
///     }
/// }
///
/// # let mocks = Mocks::new().stack("shop", "dev");
/// # mocks.config("shop:network", r#"{ "cidrBlock": "10.0.0.0/16" }"#).run(async |ctx| {
/// let network = ctx.config().require::<Network>("network")?;
/// assert_eq!(network.cidr_block.as_deref(), Some("10.0.0.0/16"));
/// # Ok(())
/// # })?;
/// # Ok::<(), pulumi::Error>(())
/// ```
///
/// `#[args]` also declares a builder, whose setters take outputs as those of an SDK do. It sends only
/// the keys that are set, and sends `None` as null.
///
/// ```
/// # use provgen_runtime::{pcl, prelude::*};
/// pcl::object! {
///     #[args = DiskArgs]
///     pub struct Disk {
///         pub size: Option<i64>,
///     }
/// }
///
/// let disk: Input<Disk> = Input::new(DiskArgs::new().size(Output::known(20)));
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __pcl_object {
    (
        $(#[doc = $doc:literal])*
        $(#[args = $args:ident])?
        pub struct $name:ident {
            $($(#[doc = $field_doc:literal])* $(#[key = $key:literal])? pub $field:ident: $ty:ty),+
            $(,)?
        }
    ) => {
        $(#[doc = $doc])*
        #[derive(Clone, Default)]
        pub struct $name {
            $($(#[doc = $field_doc])* pub $field: $ty),+
        }

        impl $crate::sdk::Shaped for $name {
            const FIELDS: &'static [$crate::sdk::Field] = &[$(
                $crate::sdk::optional::<$ty>($crate::__pcl_key!($field $($key)?), stringify!($field))
            ),+];
        }

        $crate::sdk::object!($name $(, $field)+);

        impl $crate::pcl::Attribute for $name {
            type Present = Self;
        }

        impl<'de> $crate::sdk::Deserialize<'de> for $name {
            fn deserialize<__D: $crate::sdk::Deserializer<'de>>(
                json: __D,
            ) -> ::std::result::Result<Self, __D::Error> {
                $crate::pcl::deserialize_object(json)
            }
        }

        $crate::__pcl_args!($($args)? => $name $(, $field $($key)?: $ty)+);
    };
}

/// The builder of an object, if it has a name for one.
#[doc(hidden)]
#[macro_export]
macro_rules! __pcl_args {
    (=> $($unused:tt)*) => {};
    ($args:ident => $name:ident $(, $field:ident $($key:literal)?: $ty:ty)+) => {
        #[doc = concat!("Builds a [`", stringify!($name), "`] from values and outputs.")]
        #[derive(Clone, Debug, Default)]
        pub struct $args($crate::sdk::BTreeMap<$crate::sdk::String, $crate::sdk::Node>);

        impl $args {
            /// Starts with no attribute set.
            pub fn new() -> Self {
                Self($crate::sdk::BTreeMap::new())
            }

            $(
                #[doc = concat!("Sets `", $crate::__pcl_key!($field $($key)?), "`.")]
                pub fn $field<__Kind>(
                    mut self,
                    value: impl $crate::IntoOptionalInput<
                        <$ty as $crate::pcl::Attribute>::Present,
                        __Kind,
                    >,
                ) -> Self {
                    let key = $crate::__pcl_key!($field $($key)?);
                    self.0.insert(key.to_owned(), $crate::sdk::IntoNode::into_node(value));
                    self
                }
            )+
        }

        impl $crate::sdk::IntoNode for $args {
            fn into_node(self) -> $crate::sdk::Node {
                $crate::sdk::Node::Map(self.0)
            }
        }

        impl $crate::IntoInput<$name> for $args {}
    };
}

/// The key of a field, which is its name unless one is given.
#[doc(hidden)]
#[macro_export]
macro_rules! __pcl_key {
    ($field:ident) => {
        stringify!($field)
    };
    ($field:ident $key:literal) => {
        $key
    };
}

/// The type of a field of an object. Its setter takes the inputs of `Present`.
#[doc(hidden)]
pub trait Attribute {
    type Present;
}

impl<T> Attribute for Option<T> {
    type Present = T;
}

macro_rules! never_absent {
    ($([$($parameter:ident)?] $ty:ty;)*) => {$(
        impl<$($parameter)?> Attribute for $ty {
            type Present = Self;
        }
    )*};
}

never_absent! {
    [] bool;
    [] i64;
    [] f64;
    [] String;
    [] Value;
    [T] Vec<T>;
    [T] std::collections::BTreeMap<String, T>;
}

#[doc(hidden)]
pub fn deserialize_object<'de, T: Data, D: Deserializer<'de>>(json: D) -> Result<T, D::Error> {
    let value = Value::deserialize(json)?;
    match key_with_null_item(&value, T::ty()) {
        Some(key) => Err(D::Error::custom(format_args!("`{key}` has a null item"))),
        None => value.cast().map_err(D::Error::custom),
    }
}

/// The first attribute of `object` that has a null item. A cast would drop that item or take it for
/// an empty one, and so change what is deployed without an error.
fn key_with_null_item(object: &Value, ty: Ty) -> Option<&'static str> {
    let Ty::Object(fields) = ty else { return None };
    let has_one = |field: &&crate::sdk::Field| has_null_item(&object[field.wire], (field.ty)());
    Some(fields.iter().find(has_one)?.wire)
}

fn has_null_item(value: &Value, ty: Ty) -> bool {
    match ty {
        Ty::Array(item_ty) | Ty::Map(item_ty) if !matches!(item_ty(), Ty::Any) => {
            let items = value.values().unwrap_or_default();
            (items.iter()).any(|item| item.is_null() || has_null_item(item, item_ty()))
        }
        _ => key_with_null_item(value, ty).is_some(),
    }
}
