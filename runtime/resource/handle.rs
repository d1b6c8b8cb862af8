use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use super::Resource;
use crate::engine::{Invocation, Registered, Reply};
use crate::input::{IntoNode, Node};
use crate::sdk::{Data, Reader};
use crate::{Context, Error, IntoInput, Output, Resolved, ResourceReference, Result, Value};

/// What stands for an id that a preview does not know yet.
const UNKNOWN_ID: &str = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";

/// A resource of any type. Clones are cheap, and all mean the same resource.
#[derive(Clone)]
pub struct ResourceHandle(Arc<Inner>);

struct Inner {
    ctx: Context,
    description: Description,
    identity: Output<ResourceReference>,
    /// For a resource that a property referred to, these are fetched when first read.
    registered: OnceLock<Output<Arc<Registered>>>,
}

/// What is known of a resource before the engine replies.
pub(super) struct Description {
    pub token: String,
    pub name: String,
    pub secret_outputs: Vec<String>,
    /// By package.
    pub providers: BTreeMap<String, ResourceHandle>,
}

impl ResourceHandle {
    pub(super) fn registered(
        ctx: &Context,
        description: Description,
        registered: Output<Arc<Registered>>,
    ) -> Self {
        let identity = registered.then(|registered| {
            let registered = known(registered?)?;
            Ok(identity(ResourceReference {
                urn: registered.urn.clone(),
                id: registered.id.clone(),
            }))
        });
        let registered = OnceLock::from(registered);
        Self(Arc::new(Inner {
            ctx: ctx.clone(),
            description,
            identity,
            registered,
        }))
    }

    pub(super) fn referred_to(
        ctx: &Context,
        token: &str,
        reference: ResourceReference,
        secret_outputs: Vec<String>,
    ) -> Self {
        let description = Description {
            token: token.to_owned(),
            name: reference
                .urn
                .splitn(4, "::")
                .last()
                .unwrap_or_default()
                .to_owned(),
            secret_outputs,
            providers: BTreeMap::new(),
        };
        let identity = Output::ready(Some(ctx.tasks().clone()), Ok(identity(reference)));
        Self(Arc::new(Inner {
            ctx: ctx.clone(),
            description,
            identity,
            registered: OnceLock::new(),
        }))
    }

    /// The name that the engine knows the resource by.
    pub fn urn(&self) -> Output<String> {
        self.0.identity.map(|identity| identity.urn)
    }

    #[doc(hidden)]
    pub fn id(&self) -> Output<String> {
        self.0.identity.then(|identity| {
            let (identity, flags) = identity?.split();
            let id = identity
                .and_then(|identity| identity.id)
                .filter(|id| !id.is_empty());
            Ok(Resolved { value: id, ..flags })
        })
    }

    /// The output with this wire name, whatever its type: for one that the schema has wrong.
    pub fn untyped_output(&self, name: &'static str) -> Output<Value> {
        self.output(name)
    }

    #[doc(hidden)]
    pub fn output<T: Data + Clone + Send + Sync + 'static>(&self, name: &'static str) -> Output<T> {
        let this = self.clone();
        let output = self.outputs().then(move |registered| {
            let (value, mut output) = this.property(&*known(registered?)?, name).split();
            if let Some(value) = value {
                let read = Reader::read(&this.0.ctx, name, &value);
                output.value = output.absorb(read.map_err(|e| e.context(&this.0.description))?);
            }
            Ok(output)
        });
        output.labelled(format!("property `{name}` of {}", self.0.description))
    }

    /// A preview leaves out the outputs that the provider cannot foresee, so there an absent one
    /// is unknown.
    fn property(&self, registered: &Registered, name: &str) -> Resolved<Value> {
        let value = &registered.outputs.values[name];
        let is_known = !(value.is_null() && self.0.ctx.is_preview());
        let sources = registered
            .outputs
            .dependencies
            .get(name)
            .into_iter()
            .flatten();
        Resolved {
            value: is_known.then(|| value.clone()),
            secret: self
                .0
                .description
                .secret_outputs
                .iter()
                .any(|secret| secret == name),
            dependencies: sources.chain([&registered.urn]).cloned().collect(),
        }
    }

    fn outputs(&self) -> &Output<Arc<Registered>> {
        let this = self.clone();
        self.0
            .registered
            .get_or_init(|| self.0.ctx.spawn(|_| this.fetch()))
    }

    async fn fetch(self) -> Result<Resolved<Arc<Registered>>> {
        let ResourceReference { urn, id } = self.identity().await?;
        let request = Invocation {
            token: GET_RESOURCE.to_owned(),
            args: Value::object([("urn", urn.as_str().into())]),
            ..Invocation::default()
        };
        let reply = self.0.ctx.engine().invoke(request).await?;
        let outputs = Reply {
            values: reply.values["state"].clone(),
            ..Reply::default()
        };
        Ok(Resolved::new(Some(Arc::new(Registered {
            urn,
            id,
            outputs,
        }))))
    }

    pub(crate) fn context(&self) -> &Context {
        &self.0.ctx
    }

    pub(crate) async fn identity(&self) -> Result<ResourceReference> {
        known(self.0.identity.resolve().await?)
    }

    pub(super) fn providers(&self) -> &BTreeMap<String, ResourceHandle> {
        &self.0.description.providers
    }

    /// The provider that serves `package` for this resource: itself, if it is that provider.
    pub(crate) fn provider_for(&self, package: &str) -> Option<ResourceHandle> {
        let own = (self.provided_package() == package).then_some(self);
        own.or(self.providers().get(package)).cloned()
    }

    /// The package that this is a provider of; for any other resource, its token.
    pub(super) fn provided_package(&self) -> &str {
        self.0
            .description
            .token
            .trim_start_matches("pulumi:providers:")
    }

    /// How requests name a provider.
    pub(crate) async fn provider_reference(&self) -> Result<String> {
        let ResourceReference { urn, id } = self.identity().await?;
        let id = id.filter(|id| !id.is_empty());
        Ok(format!("{urn}::{}", id.as_deref().unwrap_or(UNKNOWN_ID)))
    }
}

/// The engine's own function, which gives the outputs of a resource by its URN.
pub(crate) const GET_RESOURCE: &str = "pulumi:pulumi:getResource";

fn identity(reference: ResourceReference) -> Resolved<ResourceReference> {
    Resolved {
        dependencies: [reference.urn.clone()].into(),
        ..Resolved::new(Some(reference))
    }
}

/// Even a preview knows a resource's URN.
fn known<T>(resolved: Resolved<T>) -> Result<T> {
    resolved
        .value
        .ok_or_else(|| Error::new("the resource was not registered"))
}

impl Resource for ResourceHandle {
    fn handle(&self) -> &ResourceHandle {
        self
    }
}

impl IntoNode for ResourceHandle {
    fn into_node(self) -> Node {
        Node::Output(
            self.0
                .identity
                .map(|identity| Node::Value(Value::Resource(identity))),
        )
    }
}

impl IntoInput<Value> for ResourceHandle {}

impl fmt::Display for Description {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {:?}", self.token, self.name)
    }
}

impl fmt::Debug for ResourceHandle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0.description, f)
    }
}
