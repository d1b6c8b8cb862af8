//! What a generated provider crate is built from. A provider's own code does not name it.

#![allow(missing_docs)]

pub use super::arguments::Arguments;
pub use super::definition::{Definition, Member as Served, Reply, Taken};
pub use super::hooks::{Hooks, Overrides, is_overridden, never, unset};
pub use super::rpc::serve;
pub use super::{Created, Diff, Harness, Operation, Preview, State};
pub use crate::run::plugin::ExitCode;
pub use crate::sdk::*;
pub use crate::{
    __plain_default as plain_default, __serve_component as serve_component,
    __serve_function as serve_function, __serve_method as serve_method,
    __serve_resource as serve_resource, __taken as taken,
};

/// A struct with the schema's defaults, and empty values for the rest.
pub fn defaults<T: Object>() -> T {
    super::state::inputs(&Value::Object(BTreeMap::new()))
        .expect("binding has held each default to its property's type")
}

pub fn nothing(_: ()) -> Node {
    Node::EMPTY
}

#[doc(hidden)]
#[macro_export]
macro_rules! __plain_default {
    ($name:ident) => {
        /// Has the schema's defaults, and the empty value for any other property.
        impl ::std::default::Default for $name {
            #[inline]
            fn default() -> Self {
                $crate::provider::generated::defaults()
            }
        }
    };
}

/// For the inputs of a component or a method, given how each field is read and its wire name.
#[doc(hidden)]
#[macro_export]
macro_rules! __taken {
    ($name:ident $(, $field:ident = $read:ident($wire:literal))*) => {
        impl $crate::provider::generated::Taken for $name {
            #[inline]
            fn take(_arguments: &$crate::provider::generated::Arguments) -> $crate::Result<Self> {
                ::std::result::Result::Ok(Self { $($field: _arguments.$read($wire)?),* })
            }
        }
    };
}

/// Gives the struct of a member's inputs the function `served`, by which the crate lists the member.
#[doc(hidden)]
#[macro_export]
macro_rules! __served {
    ($inputs:ident, $member:ident, $provider:ident, $rt:ident => $served:expr) => {
        impl $inputs {
            pub(crate) fn served<$provider: $member + 'static>()
            -> $crate::provider::generated::Served {
                use $crate::provider::generated as $rt;
                $served
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __serve_resource {
    ($token:literal, $member:ident, $inputs:ident, $outputs:ident) => {
        $crate::__served!($inputs, $member, P, rt => {
            use rt::{is_overridden, never};
            let hooks = rt::Hooks::<P, $inputs, $outputs> {
                create: |this, op, inputs| rt::Box::pin(P::create(this, op, inputs)),
                delete: |this, op, old| rt::Box::pin(P::delete(this, op, old)),
                update: |this, op, old, inputs| rt::Box::pin(P::update(this, op, old, inputs)),
                read: |this, op, id, old| rt::Box::pin(P::read(this, op, id, old)),
                check: |this, op, inputs, old| rt::Box::pin(P::check(this, op, inputs, old)),
                diff: |this, op, old, new, diff| rt::Box::pin(P::diff(this, op, old, new, diff)),
                preview: |this, op, inputs, out| rt::Box::pin(P::preview(this, op, inputs, out)),
            };
            let overrides = rt::Overrides {
                update: is_overridden(|| P::update(never(), never(), never(), never())),
                read: is_overridden(|| P::read(never(), never(), never(), never())),
                check: is_overridden(|| P::check(never(), never(), never(), never())),
                diff: is_overridden(|| P::diff(never(), never(), never(), never(), never())),
                preview: is_overridden(|| P::preview(never(), never(), never(), never())),
            };
            rt::Served::resource($token, hooks, overrides)
        });
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __serve_function {
    ($token:literal, $member:ident, $inputs:ident, $reply:ident) => {
        $crate::__served!($inputs, $member, P, rt => {
            rt::Served::function::<P, $inputs, _>($token, rt::Reply::$reply, |this, op, inputs| {
                rt::Box::pin(P::invoke(this, op, inputs))
            })
        });
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __serve_component {
    ($token:literal, $member:ident, $inputs:ident) => {
        $crate::__served!($inputs, $member, P, rt => {
            rt::Served::component::<P, $inputs, _>($token, |this, ctx, component, inputs| {
                rt::Box::pin(P::construct(this, ctx, component, inputs))
            })
        });
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __serve_method {
    (@with $token:literal, $member:ident, $inputs:ident, $reply:ident, $node:path) => {
        $crate::__served!($inputs, $member, P, rt => {
            rt::Served::method::<P, _, $inputs>($token, rt::Reply::$reply, |this, ctx, of, inputs| {
                rt::Box::pin(async move { P::call(this, ctx, of, inputs).await.map($node) })
            })
        });
    };
    ($token:literal, $member:ident, $inputs:ident, Nothing) => {
        $crate::__serve_method!(
            @with $token, $member, $inputs, Nothing, $crate::provider::generated::nothing
        );
    };
    ($token:literal, $member:ident, $inputs:ident, $reply:ident) => {
        $crate::__serve_method!(
            @with $token, $member, $inputs, $reply, $crate::sdk::IntoNode::into_node
        );
    };
}
