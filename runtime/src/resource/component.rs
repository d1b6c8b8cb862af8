//! Resources that a program defines itself, to group others.

use std::collections::BTreeMap;

use super::register::Request;
use super::{Resource, ResourceHandle, ResourceOptions};
use crate::engine::Registration;
use crate::input::Node;
use crate::resolve::Resolver;
use crate::sendable::Inspector;
use crate::{Context, IntoInput, Value};

/// A resource of the program's own, which groups the resources that name it as their parent.
///
/// To depend on a component is to depend on everything that was created inside it up to that point.
///
/// ```
/// # use example_showcase::compute::{Server, ServerArgs};
/// # use provgen_runtime::{self as pulumi, prelude::*};
/// struct App {
///     component: Component,
///     id: Output<String>,
/// }
///
/// impl App {
///     fn new(ctx: &Context, name: &str) -> Self {
///         let component = Component::new(ctx, "shop:index:App", name);
///         let args = ServerArgs::new().image_id("debian").size("x1.s");
///         let options = ResourceOptions::new().parent(&component);
///         let id = Server::with_options(ctx, format!("{name}-web"), args, options).id();
///         component.register_outputs(map! { "id" => &id });
///         Self { component, id }
///     }
/// }
///
/// impl Resource for App {
///     fn handle(&self) -> &ResourceHandle {
///         self.component.handle()
///     }
/// }
/// # Ok::<(), pulumi::Error>(())
/// ```
#[derive(Debug, Clone)]
#[doc(alias = "ComponentResource")]
pub struct Component(pub(super) ResourceHandle);

impl Component {
    /// Registers a component named `name`. `token` is a type of your choice, in the form
    /// `package:module:Name`.
    pub fn new(ctx: &Context, token: impl Into<String>, name: impl AsRef<str>) -> Self {
        Self::with_options(ctx, token, name, ResourceOptions::new())
    }

    /// Registers a component, like [`new`](Self::new), with options.
    pub fn with_options(
        ctx: &Context,
        token: impl Into<String>,
        name: impl AsRef<str>,
        options: ResourceOptions,
    ) -> Self {
        Self::register(ctx, token.into(), name.as_ref(), Node::EMPTY, options)
    }

    /// Registers a component with options, and records its `inputs` in the state.
    ///
    /// `inputs` is an object, such as [`json!`](crate::json) makes, and an entry that is `None` is
    /// left out. The component's children wait for the inputs to arrive.
    pub fn with_inputs(
        ctx: &Context,
        token: impl Into<String>,
        name: impl AsRef<str>,
        inputs: impl IntoInput<Value>,
        options: ResourceOptions,
    ) -> Self {
        let mut inputs = inputs.into_node();
        if let Node::Map(entries) = &mut inputs {
            entries.retain(|_, entry| !matches!(entry, Node::Value(Value::Null)));
        }
        Self::register(ctx, token.into(), name.as_ref(), inputs, options)
    }

    fn register(
        ctx: &Context,
        token: String,
        name: &str,
        inputs: Node,
        options: ResourceOptions,
    ) -> Self {
        let base = Registration {
            token,
            name: name.to_owned(),
            ..Registration::default()
        };
        Self(
            Request {
                base,
                inputs,
                read_id: None,
                options,
            }
            .start(ctx),
        )
    }

    /// Records the component's outputs in the state, and tells the engine that the component is
    /// complete. Call it once, after creating the children.
    pub fn register_outputs(&self, outputs: impl IntoInput<BTreeMap<String, Value>>) {
        self.send_outputs(outputs.into_node());
    }

    fn send_outputs(&self, outputs: Node) {
        let handle = self.0.clone();
        let program = self.0.program();
        let ctx = program.expect("only a program makes a component").clone();
        ctx.clone().spawn(async move {
            let urn = handle.identity().await?.urn;
            let outputs = match Resolver::value(&ctx, outputs).await? {
                outputs @ Value::Object(_) => outputs,
                // The whole map was secret or unknown, and the engine takes only entries that are.
                whole => {
                    let entries = whole.reveal().as_object().cloned().unwrap_or_default();
                    Value::object(
                        entries
                            .into_iter()
                            .map(|(key, value)| (key, Value::secret(value))),
                    )
                }
            };
            let checked = Inspector::new(&ctx).check_entries("output", &outputs);
            checked.map_err(|error| error.context(format_args!("{handle:?}")))?;
            ctx.engine().register_outputs(urn, outputs).await
        });
    }
}

impl Resource for Component {
    fn handle(&self) -> &ResourceHandle {
        &self.0
    }
}
