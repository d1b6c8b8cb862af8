//! A resource's outputs, from the engine's reply.

use std::borrow::Cow;
use std::sync::Arc;

use super::ResourceHandle;
use super::handle::known;
use crate::engine::{Invocation, Registered, Reply};
use crate::output::Name;
use crate::sdk::{Data, Reader};
use crate::{Context, Error, Output, Resolved, ResourceReference, Result, Value, gather};

/// The engine's own function, which gives the outputs of a resource by its URN.
pub(crate) const GET_RESOURCE: &str = "pulumi:pulumi:getResource";

/// The type of [`ResourceHandle::probe`]. It is no token, so no real resource has it.
#[cfg(feature = "policy")]
const PROBE: &str = "probe";

/// What the engine said of a registered resource.
pub(super) struct State {
    pub reference: ResourceReference,
    pub outputs: Reply,
    inputs: Value,
    has_failed: bool,
}

impl State {
    pub fn new(registered: Registered, inputs: Value) -> Resolved<Arc<Self>> {
        let Registered {
            urn,
            id,
            outputs,
            has_failed,
        } = registered;
        let reference = ResourceReference { urn, id };
        Resolved::new(Some(Arc::new(Self {
            reference,
            outputs,
            inputs,
            has_failed,
        })))
    }

    /// The state of a resource that did not fail.
    pub fn of(result: Result<Resolved<Arc<Self>>>) -> Result<Arc<Self>> {
        match known(result?)? {
            state if state.has_failed => Err(Error::of_resource(&state.reference.urn)),
            state => Ok(state),
        }
    }

    pub async fn fetch(ctx: Context, resource: ResourceHandle) -> Result<Resolved<Arc<Self>>> {
        let ResourceReference { urn, id } = resource.identity().await?;
        let request = Invocation {
            token: GET_RESOURCE.to_owned(),
            args: Value::object([("urn", urn.as_str().into())]),
            ..Invocation::default()
        };
        let reply = match urn.is_empty() {
            true => Ok(Reply::default()),
            false => ctx.engine().invoke(request).await,
        };
        let reply = reply.map_err(|error| error.context(format_args!("reading {resource:?}")))?;
        ctx.tasks().secrets().note(&reply.values);
        let outputs = Reply {
            values: reply.values["state"].clone(),
            ..reply
        };
        Ok(Self::new(
            Registered {
                urn,
                id,
                outputs,
                has_failed: false,
            },
            Value::Null,
        ))
    }
}

/// One output before it has a type.
struct Property {
    value: Value,
    /// Whether the reply lacked the output, so that `value` is the input of that name, whose type
    /// may differ.
    is_input: bool,
}

impl ResourceHandle {
    /// Returns the resource's output with the wire name `name`, as the provider sent it. Use it
    /// where the schema gives the output a wrong type.
    pub fn untyped_output(&self, name: &'static str) -> Output<Value> {
        self.output(name)
    }

    #[doc(hidden)]
    pub fn output<T: Data + Clone + Send + Sync + 'static>(&self, name: &'static str) -> Output<T> {
        #[cfg(feature = "policy")]
        if self.token() == PROBE {
            let mut named = Resolved::new(None);
            named.origin.name = Name::property(PROBE, name, false);
            return Output::ready(None, Ok(named));
        }
        self.named_output(name.into())
    }

    /// A handle whose outputs have nothing but their names, to learn what a getter stands for.
    #[cfg(feature = "policy")]
    pub(crate) fn probe() -> Self {
        let urn = format!("urn:pulumi:stack::project::{PROBE}::name");
        Self::referred_to(None, ResourceReference { urn, id: None }, Vec::new())
    }

    pub(crate) fn named_output<T>(&self, key: Cow<'static, str>) -> Output<T>
    where
        T: Data + Clone + Send + Sync + 'static,
    {
        let this = self.clone();
        self.state().then(move |state| {
            let ctx = this.program().ok_or_else(Error::no_program)?;
            let (property, mut output) = this.property(ctx, state, &key)?.split();
            if let Some(Property { value, is_input }) = property {
                let name = Name::property(this.description(), &key, ctx.is_preview());
                let mut read = Reader::read(Some(ctx), name.clone(), &value);
                if read.is_err() && is_input {
                    read = Reader::read(Some(ctx), name, &Value::Null);
                }
                let has_own_marks = ctx.follows_yaml() && !this.is_declared_secret(&key);
                output.pass_on(read?);
                if has_own_marks {
                    output.origin.verbatim = Some(value.clone().into());
                }
                // The schema may call a part secret that the engine did not mark.
                ctx.tasks().secrets().note_within(&value, output.secret);
            }
            Ok(output)
        })
    }

    fn is_declared_secret(&self, name: &str) -> bool {
        self.description()
            .secret_outputs
            .iter()
            .any(|secret| secret == name)
    }

    /// Finds one output in the resource's state.
    ///
    /// A preview leaves out the outputs that the provider cannot foresee, so there an absent one is
    /// unknown. In a deployment it is the input of the same name, which some providers do not
    /// repeat.
    fn property(
        &self,
        ctx: &Context,
        state: Result<Resolved<Arc<State>>>,
        name: &str,
    ) -> Result<Resolved<Property>> {
        let state = State::of(state)?;
        let (value, is_input) = match &state.outputs.values[name] {
            Value::Null if ctx.follows_yaml() => {
                (&Value::Null, state.outputs.values.get(name).is_none())
            }
            Value::Null => (&state.inputs[name], true),
            output => (output, false),
        };
        let is_unknown = is_input && (state.outputs.is_partial || ctx.is_preview());
        let sources = state.outputs.dependencies.get(name).into_iter().flatten();
        Ok(Resolved {
            secret: self.is_declared_secret(name) || value.has_secret(),
            dependencies: gather(sources.cloned().chain(state.reference.urns())),
            ..Resolved::new((!is_unknown).then(|| Property {
                value: value.clone(),
                is_input,
            }))
        })
    }
}
