//! What a policy pack needs of an SDK. Without the feature `policy` the macros expand to nothing,
//! so no program pays for it.

#[cfg(feature = "policy")]
pub use with_policies::{Blank, Inspected};

#[cfg(feature = "policy")]
mod with_policies {
    use crate::ResourceHandle;
    use crate::sdk::{Declared, IntoNode};

    /// An args type, whose setters name the properties that a rule reads.
    pub trait Blank {
        /// Has no property set, whatever its type says.
        fn blank() -> Self;
    }

    /// A resource of an SDK.
    #[diagnostic::on_unimplemented(
        message = "a rule cannot take a `{Self}`",
        note = "it takes a resource of an SDK; regenerate an SDK that is older than policy packs"
    )]
    pub trait Inspected: Declared {
        type Args: Blank + IntoNode;

        fn from_handle(handle: ResourceHandle) -> Self;
    }
}

#[cfg(feature = "policy")]
#[doc(hidden)]
#[macro_export]
macro_rules! __inspect {
    (args $name:ident, $shaped:ident) => {
        impl $crate::sdk::Blank for $name {
            #[inline]
            fn blank() -> Self {
                Self($crate::sdk::Props::of::<$shaped>())
            }
        }
    };
    (resource $name:ident, $args:ident) => {
        impl $crate::sdk::Inspected for $name {
            type Args = $args;

            #[inline]
            fn from_handle(handle: $crate::ResourceHandle) -> Self {
                Self(handle)
            }
        }
    };
}

#[cfg(not(feature = "policy"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __inspect {
    ($kind:ident $name:ident, $other:ident) => {};
}
