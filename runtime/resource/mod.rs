//! Resources: generated ones, and the user's components.

mod component;
mod declared;
mod handle;
mod options;
mod register;

pub use component::Component;
pub use declared::{Declared, ResourceType};
pub(crate) use handle::GET_RESOURCE;
pub use handle::ResourceHandle;
pub use options::ResourceOptions;

use crate::{Context, IntoInput, Output};

/// Anything that can be a parent, a dependency or a provider.
///
/// To make a struct of your own one, return the handle of the [`Component`] inside it.
pub trait Resource {
    /// The runtime's record of the resource.
    fn handle(&self) -> &ResourceHandle;

    /// The name that the engine knows it by.
    fn urn(&self) -> Output<String> {
        self.handle().urn()
    }
}

/// Looks up an existing resource with more than its id. Every custom resource implements it.
pub trait Get: Resource {
    /// The properties that help to find it.
    type State;

    /// Like `get`, with state and options.
    fn get_with_options(
        ctx: &Context,
        name: impl AsRef<str>,
        id: impl IntoInput<String>,
        state: Self::State,
        options: ResourceOptions,
    ) -> Self;
}
