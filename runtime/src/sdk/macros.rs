//! The trait impls that every generated item of a kind has.
//!
//! Their functions are generic or `#[inline]`, so rustc generates code for them only in the crate
//! that uses them. Paths are spelled out, since a schema may declare an `Option` of its own.
//!
//! outline.rs repeats the signatures of some, for the editor.

/// For a type that implements `Data`: it is an input for itself and for `Any`.
#[doc(hidden)]
#[macro_export]
macro_rules! __input {
    ($name:ident) => {
        $crate::__input!(@sent $name);
        impl $crate::IntoInput<$name> for $name {}
        impl $crate::IntoInput<$crate::Value> for $name {}
    };
    (@sent $name:ident) => {
        impl $crate::sdk::IntoNode for $name {
            #[inline]
            fn into_node(self) -> $crate::sdk::Node {
                $crate::sdk::write(self)
            }
        }

        impl $crate::Plain for $name {}
    };
}

/// For a struct that implements `Shaped`, given its fields in the order of the table.
/// `inline(never)` has a very deep one compiled in its own crate, under that crate's limits.
#[cfg(not(rust_analyzer))]
#[doc(hidden)]
#[macro_export]
macro_rules! __object {
    ($name:ident $(, $field:ident)* $(; inline($never:ident))?) => {
        impl $crate::sdk::Object for $name {
            #[inline $(($never))?]
            fn take(_fields: &mut $crate::sdk::Fields) -> Self {
                Self { $($field: $crate::sdk::take(_fields)),* }
            }

            #[inline $(($never))?]
            fn fields(&self, visit: &mut $crate::sdk::Visit) {
                visit(&[$(&self.$field),*])
            }
        }

        impl ::std::fmt::Debug for $name {
            #[inline $(($never))?]
            fn fmt(&self, f: &mut ::std::fmt::Formatter) -> ::std::fmt::Result {
                $crate::sdk::debug_object(self, f)
            }
        }

        impl ::std::cmp::PartialEq for $name {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                $crate::sdk::are_equal(self, other)
            }
        }

        $crate::__input!($name);
    };
}

/// For an args type, given each parameter with the module of its required property. After `=>`
/// stands the object type that the args build; without one, they are `Shaped` themselves.
#[cfg(not(rust_analyzer))]
#[doc(hidden)]
#[macro_export]
#[allow(
    clippy::crate_in_macro_def,
    reason = "`_required` is a module of the SDK"
)]
macro_rules! __args {
    ($name:ident $(, $param:ident = $property:ident)*) => {
        $crate::__args!(@common $name, $name $(, $param = $property)*);
        impl<$($param: crate::_required::$property::Given),*> $crate::Complete<$name>
            for $name<$($param),*> {}
    };
    ($name:ident => $object:ident $(, $param:ident = $property:ident)*) => {
        $crate::__args!(@common $name, $object $(, $param = $property)*);
        impl<$($param: crate::_required::$property::Given),*> $crate::IntoInput<$object>
            for $name<$($param),*> {}
        impl $crate::IntoInput<$crate::Value> for $name {}
        impl<$($param),*> $crate::Plain for $name<$($param),*> {}
    };
    (@common $name:ident, $shaped:ident $(, $param:ident = $property:ident)*) => {
        $crate::__inspect!(args $name, $shaped);

        // On the complete args, so that an alias of those needs no parameters to reach it.
        impl $name {
            /// Starts with no property set.
            #[inline]
            pub fn new() -> $name<$(crate::_required::$property::Missing),*> {
                $name($crate::sdk::Props::of::<$shaped>())
            }
        }

        /// Takes snake_case or camelCase keys, and reports missing, unknown and mistyped ones.
        impl ::std::convert::TryFrom<$crate::serde_json::Value> for $name {
            type Error = $crate::Error;

            #[inline]
            fn try_from(json: $crate::serde_json::Value) -> $crate::Result<Self> {
                $crate::sdk::Props::from_json::<$shaped, _>(json, Self)
            }
        }

        impl<$($param),*> ::std::clone::Clone for $name<$($param),*> {
            #[inline]
            fn clone(&self) -> Self {
                Self(::std::clone::Clone::clone(&self.0))
            }
        }

        impl<$($param),*> ::std::fmt::Debug for $name<$($param),*> {
            #[inline]
            fn fmt(&self, f: &mut ::std::fmt::Formatter) -> ::std::fmt::Result {
                self.0.debug::<Self>(f)
            }
        }

        impl<$($param),*> $crate::sdk::IntoNode for $name<$($param),*> {
            #[inline]
            fn into_node(self) -> $crate::sdk::Node {
                $crate::sdk::IntoNode::into_node(self.0)
            }
        }
    };
}

/// A module for a required property's name: the marker that `new` starts with, and the bound that
/// only `Set` meets. Each has a trait of its own, since rustc prints a `{Self}` with its whole path
/// when two crates declare the same name.
#[cfg(not(rust_analyzer))]
#[doc(hidden)]
#[macro_export]
macro_rules! __require {
    ($property:ident, $message:tt, $label:tt) => {
        pub mod $property {
            pub enum Missing {}

            #[diagnostic::on_unimplemented(message = $message, label = $label)]
            pub trait Given {}

            impl Given for $crate::sdk::Set {}
        }
    };
}

/// For an enum that implements `Enumeration`, given its scalar, owned and as `value` returns it.
#[doc(hidden)]
#[macro_export]
macro_rules! __enumeration {
    ($name:ident, $owned:ty, $scalar:ty) => {
        impl $name {
            /// The value on the wire.
            #[inline]
            pub fn value(&self) -> $scalar {
                $crate::sdk::value_of(
                    self,
                    match self {
                        Self::Unrecognized(value) => ::std::option::Option::Some(value),
                        #[allow(unreachable_patterns)]
                        _ => ::std::option::Option::None,
                    },
                )
            }
        }

        impl ::std::fmt::Display for $name {
            #[inline]
            fn fmt(&self, f: &mut ::std::fmt::Formatter) -> ::std::fmt::Result {
                ::std::fmt::Display::fmt(&self.value(), f)
            }
        }

        impl $crate::sdk::Data for $name {
            #[inline]
            fn ty() -> $crate::sdk::Ty {
                $crate::sdk::Ty::Enum($crate::sdk::constants::<Self>)
            }

            #[inline]
            fn read(value: &$crate::Value, reader: &mut $crate::sdk::Reader) -> Self {
                $crate::sdk::read_enum::<Self, $owned>(value, reader, Self::Unrecognized)
            }

            #[inline]
            fn write(&self) -> $crate::sdk::Node {
                $crate::sdk::IntoNode::into_node(self.value())
            }
        }

        impl $crate::IntoInput<$crate::OrString<$name>> for $name {}
        $crate::__input!($name);
    };
}

/// For an enum that implements `Union`, given each variant with its index in the table.
#[doc(hidden)]
#[macro_export]
macro_rules! __union {
    ($name:ident $(, $variant:ident = $index:literal)*) => {
        impl $crate::sdk::Data for $name {
            #[inline]
            fn ty() -> $crate::sdk::Ty {
                $crate::sdk::Ty::Union {
                    discriminator: <Self as $crate::sdk::Union>::DISCRIMINATOR,
                    members: <Self as $crate::sdk::Union>::MEMBERS,
                }
            }

            #[inline]
            fn read(value: &$crate::Value, reader: &mut $crate::sdk::Reader) -> Self {
                match reader.member::<Self>(value) {
                    $(::std::option::Option::Some($index) => {
                        Self::$variant($crate::sdk::Data::read(value, reader))
                    })*
                    _ => Self::Unrecognized($crate::Unrecognized::new(value)),
                }
            }

            #[inline]
            fn write(&self) -> $crate::sdk::Node {
                match self {
                    $(Self::$variant(member) => $crate::sdk::Data::write(member),)*
                    Self::Unrecognized(value) => $crate::sdk::IntoNode::into_node(value.value()),
                }
            }

            #[inline]
            fn each_part(&self, _visit: &mut $crate::sdk::VisitPart) {
                match self {
                    $(Self::$variant(member) => $crate::sdk::Data::each_part(member, _visit),)*
                    Self::Unrecognized(_) => {}
                }
            }

            #[inline]
            fn identity(&self) -> $crate::sdk::Identity {
                match self {
                    $(Self::$variant(member) => $crate::sdk::Data::identity(member),)*
                    Self::Unrecognized(_) => $crate::sdk::Identity::of(self),
                }
            }
        }

        $crate::__input!($name);
    };
}

/// Lets a union's setter take the inputs of its one list.
#[doc(hidden)]
#[macro_export]
macro_rules! __union_takes_lists {
    ($union:ident, $item:ty) => {
        impl<V: $crate::IntoInput<$item>> $crate::IntoInput<$union> for ::std::vec::Vec<V> {}
        impl<V: $crate::IntoInput<$item>, const N: usize> $crate::IntoInput<$union> for [V; N] {}
        impl<V: $crate::IntoInput<$item> + ::std::clone::Clone> $crate::IntoInput<$union>
            for &[V]
        {
        }
        impl $crate::IntoInput<$union> for $crate::Input<::std::vec::Vec<$item>> {}
    };
}

/// Lets a union's setter take the inputs of its one map.
#[doc(hidden)]
#[macro_export]
macro_rules! __union_takes_maps {
    ($union:ident, $entry:ty) => {
        impl<K: ::std::convert::Into<::std::string::String>, V: $crate::IntoInput<$entry>>
            $crate::IntoInput<$union> for $crate::sdk::BTreeMap<K, V>
        {
        }
        impl<K: ::std::convert::Into<::std::string::String>, V: $crate::IntoInput<$entry>, S>
            $crate::IntoInput<$union> for $crate::sdk::HashMap<K, V, S>
        {
        }
        impl $crate::IntoInput<$union>
            for $crate::Input<$crate::sdk::BTreeMap<::std::string::String, $entry>>
        {
        }
    };
}

/// Lets it take that map as pairs. These would overlap with those of its one list.
#[doc(hidden)]
#[macro_export]
macro_rules! __union_takes_pairs {
    ($union:ident, $entry:ty) => {
        impl<K: ::std::convert::Into<::std::string::String>, V: $crate::IntoInput<$entry>>
            $crate::IntoInput<$union> for ::std::vec::Vec<(K, V)>
        {
        }
        impl<
            K: ::std::convert::Into<::std::string::String>,
            V: $crate::IntoInput<$entry>,
            const N: usize,
        > $crate::IntoInput<$union> for [(K, V); N]
        {
        }
    };
}

/// For a newtype over `ResourceHandle` that implements `Declared`, and its state if it has a `get`.
/// After `;` stand its args.
#[cfg(not(rust_analyzer))]
#[doc(hidden)]
#[macro_export]
macro_rules! __resource {
    ($name:ident $(, $state:ident)?; $args:ident) => {
        $crate::__inspect!(resource $name, $args);
        $crate::__resource!($name $(, $state)?);
    };
    ($name:ident, $state:ident) => {
        impl $crate::Get for $name {
            type State = $state;

            #[inline]
            fn from_handle(handle: $crate::ResourceHandle) -> Self {
                Self(handle)
            }
        }

        $crate::__resource!($name);
    };
    ($name:ident) => {
        impl $name {
            /// The type that the engine, mocks and transforms know it by.
            pub const TOKEN: &str = <Self as $crate::sdk::Declared>::TYPE.token();
        }

        impl $crate::Resource for $name {
            #[inline]
            fn handle(&self) -> &$crate::ResourceHandle {
                &self.0
            }
        }

        impl ::std::cmp::PartialEq for $name {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.0 == other.0
            }
        }

        impl $crate::sdk::Data for $name {
            #[inline]
            fn ty() -> $crate::sdk::Ty {
                $crate::sdk::ResourceType::ty::<Self>()
            }

            #[inline]
            fn read(value: &$crate::Value, reader: &mut $crate::sdk::Reader) -> Self {
                Self($crate::ResourceHandle::from_value::<Self>(value, reader))
            }

            #[inline]
            fn write(&self) -> $crate::sdk::Node {
                $crate::sdk::IntoNode::into_node(&self.0)
            }
        }

        $crate::__input!(@sent $name);
        impl<__T: $crate::sdk::TakesResource<$name>> $crate::IntoInput<__T> for $name {}
    };
}
