//! The resources of another program, as a provider's component or method meets them.

use super::register::Request;
use super::{Component, ResourceHandle, ResourceOptions};
use crate::engine::Registration;
use crate::input::Node;
use crate::{Context, ResourceReference};

impl Component {
    /// Registers the component that a caller asked for. `base` has the options that name no resource.
    pub(crate) fn served(
        ctx: &Context,
        base: Registration,
        inputs: Node,
        options: ResourceOptions,
    ) -> Self {
        let request = Request {
            base,
            inputs,
            read_id: None,
            options,
        };
        Self(request.start(ctx))
    }
}

impl ResourceHandle {
    /// A resource that the caller has registered.
    pub(crate) fn of_caller(ctx: &Context, reference: ResourceReference) -> Self {
        Self::referred_to(Some(ctx), reference, Vec::new())
    }
}
