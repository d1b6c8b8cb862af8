//! Resources: generated ones, and the user's components.

mod alias;
mod component;
mod custom;
mod declared;
mod graph;
mod handle;
mod hook;
mod options;
mod outputs;
mod register;
#[cfg(feature = "provider")]
mod served;
pub(crate) mod spelling;
mod stack_reference;

pub use alias::Alias;
pub use component::Component;
pub use custom::CustomResource;
pub use declared::{Declared, ResourceType};
pub(crate) use graph::{Graph, Moment};
pub use handle::ResourceHandle;
pub use hook::{ErrorHook, Hook, HookArgs, HookEvent, HookOptions};
pub(crate) use hook::{HookDefinition, HookKind};
pub(crate) use options::Plugin;
pub use options::{CustomTimeouts, ImportId, ResourceOptions};
pub(crate) use outputs::GET_RESOURCE;
pub use stack_reference::StackReference;

use crate::input::{IntoNode, Node};
use crate::{Context, IntoInput, Output};

/// A resource of any type, which options can take as a parent, a dependency or a provider.
///
/// Every resource of an SDK implements this trait. To implement it for a struct of your own, return
/// the handle of the [`Component`] inside; that type has an example.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a resource",
    note = "give the resource itself, as in `&bucket`, and not one of its outputs",
    note = "to depend on several resources, repeat `.depends_on(..)`",
    note = "for a component of your own, implement `Resource` with the handle of its `Component`"
)]
pub trait Resource {
    /// Returns the resource's untyped handle.
    fn handle(&self) -> &ResourceHandle;

    /// Returns the resource's URN, the unique name that the engine knows it by.
    fn urn(&self) -> Output<String> {
        self.handle().urn()
    }
}

/// Lookups of existing resources, beyond an SDK's plain `get`. Each resource that has a `get`
/// implements this trait.
///
/// ```
/// # use example_showcase::compute::Server;
/// # use provgen_runtime::{self as pulumi, mock::Mocks, prelude::*};
/// # Mocks::new().run(async |ctx| {
/// let exists: Output<bool> = Server::exists(&ctx, "srv-1");
/// # Ok(())
/// # })?;
/// # Ok::<(), pulumi::Error>(())
/// ```
pub trait Get: Resource + Declared + Sized {
    /// The properties, besides the id, that help the provider to find the resource.
    type State: IntoNode;

    #[doc(hidden)]
    fn from_handle(handle: ResourceHandle) -> Self;

    /// Reads the existing resource with this id into the stack, without managing it. Unlike `get`,
    /// it takes `state` to help find the resource, and options.
    fn get_with_options(
        ctx: &Context,
        name: impl AsRef<str>,
        id: impl IntoInput<String>,
        state: Self::State,
        options: ResourceOptions,
    ) -> Self {
        let request = Self::TYPE.request(name.as_ref(), state.into_node(), options);
        Self::from_handle(request.read(ctx, id.into_node()))
    }

    /// Asks the provider whether a resource with this id exists, and adds nothing to the stack. It
    /// needs Pulumi 3.269.0 or later.
    fn exists(ctx: &Context, id: impl IntoInput<String>) -> Output<bool> {
        let request = Self::TYPE.request("", Node::EMPTY, ResourceOptions::new());
        request.exists(ctx, id.into_node())
    }

    /// Asks whether a resource exists, like [`exists`](Self::exists), with options and with `state`
    /// to help find it.
    fn exists_with_options(
        ctx: &Context,
        id: impl IntoInput<String>,
        state: Self::State,
        options: ResourceOptions,
    ) -> Output<bool> {
        let request = Self::TYPE.request("", state.into_node(), options);
        request.exists(ctx, id.into_node())
    }
}
