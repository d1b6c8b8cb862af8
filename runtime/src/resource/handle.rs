//! The untyped record that every resource wraps.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use super::graph::Children;
use super::outputs::State;
use super::{Moment, Plugin, Resource};
use crate::input::{IntoNode, Node};
use crate::output::{Gap, Name};
use crate::sdk::Package;
use crate::tasks::lock;
use crate::transform::Transforms;
use crate::value::UNKNOWN;
use crate::{
    Context, Error, IntoInput, Opaque, Output, Resolved, ResourceReference, Result, Value, urn,
};

/// An untyped handle to a resource, from [`Resource::handle`].
///
/// Use it to keep resources of different types in one collection. Clones are cheap, and all refer
/// to the same resource.
#[derive(Clone)]
pub struct ResourceHandle(Opaque<Inner>);

struct Inner {
    /// `None` for a reference that was read outside any program. It has only its URN and its id.
    program: Option<Context>,
    description: Description,
    identity: Output<ResourceReference>,
    /// The resource's outputs. Those of a resource that a property referred to are fetched when
    /// first read.
    state: OnceLock<Output<Arc<State>>>,
}

/// What is known of a resource before the engine replies.
#[derive(Default)]
pub(super) struct Description {
    pub token: String,
    pub name: String,
    pub secret_outputs: Vec<String>,
    /// The providers of the resource and its children, by the name of their package.
    pub providers: BTreeMap<String, ResourceHandle>,
    pub protect: Option<bool>,
    pub plugin: Plugin,
    pub transforms: Transforms,
    /// The resource's children, if it is a component.
    pub children: Option<Children>,
}

impl ResourceHandle {
    fn inner(&self) -> &Inner {
        (*self.0).borrow()
    }

    pub(super) fn registered(
        ctx: &Context,
        description: Description,
        state: Output<Arc<State>>,
    ) -> Self {
        Self(Arc::new(Inner {
            program: Some(ctx.clone()),
            description,
            identity: state.then(|state| Ok(identity(known(state?)?.reference.clone()))),
            state: OnceLock::from(state),
        }))
    }

    pub(crate) fn referred_to(
        program: Option<&Context>,
        reference: ResourceReference,
        secret_outputs: Vec<String>,
    ) -> Self {
        let description = Description {
            token: urn::token(&reference.urn).to_owned(),
            name: urn::name(&reference.urn).to_owned(),
            secret_outputs,
            ..Description::default()
        };
        let tasks = program.map(|ctx| ctx.tasks().clone());
        Self(Arc::new(Inner {
            program: program.cloned(),
            description,
            identity: Output::ready(tasks, Ok(identity(reference))),
            state: OnceLock::new(),
        }))
    }

    /// Returns the logical name that the program gave the resource.
    pub fn name(&self) -> &str {
        &self.inner().description.name
    }

    /// Returns the resource's type, in the form `package:module:Name`.
    pub fn token(&self) -> &str {
        &self.inner().description.token
    }

    /// Returns the resource's URN, the unique name that the engine knows it by.
    pub fn urn(&self) -> Output<String> {
        text_of(&self.inner().identity, |identity| Some(identity.urn))
    }

    #[doc(hidden)]
    pub fn id(&self) -> Output<String> {
        // A reference holds its id, so that needs no fetch.
        let identity = match self.inner().state.get() {
            Some(state) => state.then(|state| Ok(identity(State::of(state)?.reference.clone()))),
            None => self.inner().identity.clone(),
        };
        text_of(&identity, |identity| {
            identity.id.filter(|id| !id.is_empty())
        })
    }

    pub(crate) fn program(&self) -> Option<&Context> {
        self.inner().program.as_ref()
    }

    pub(super) fn description(&self) -> &Description {
        &self.inner().description
    }

    pub(super) fn state(&self) -> Output<Arc<State>> {
        let Some(ctx) = self.program() else {
            return Output::without_program();
        };
        let fetch = || ctx.output(|ctx| State::fetch(ctx, self.clone()));
        self.inner().state.get_or_init(fetch).clone()
    }

    pub(crate) async fn identity(&self) -> Result<ResourceReference> {
        known(self.inner().identity.resolve().await?)
    }

    pub(super) fn adopt(&self, child: &Self, now: Moment) {
        if let Some(children) = &self.inner().description.children {
            lock(children).push((now, child.inner().identity.clone()));
        }
    }

    pub(crate) fn plugin(&self) -> &Plugin {
        &self.inner().description.plugin
    }

    /// The provider that a child of this resource would get for `package`.
    pub(crate) fn provider_for(&self, package: &Package) -> Option<Self> {
        let providers = &self.inner().description.providers;
        providers.get(provider_name(package)).cloned()
    }

    /// The provider that answers this resource's methods: itself, if it is one.
    pub(crate) fn serving_provider(&self, package: &Package) -> Option<Self> {
        match self.provided_package() {
            Ok(_) => Some(self.clone()),
            Err(_) => self.provider_for(package),
        }
    }

    /// The package that this is a provider of.
    pub(super) fn provided_package(&self) -> Result<&str> {
        let package = self.token().strip_prefix("pulumi:providers:");
        package.ok_or_else(|| Error::new(format_args!("{self:?} is not a provider")))
    }

    /// This provider as requests name it: `URN::id`.
    pub(crate) async fn provider_reference(&self) -> Result<String> {
        self.provided_package()?;
        let ResourceReference { urn, id } = self.identity().await?;
        let id = id.filter(|id| !id.is_empty());
        Ok(format!("{urn}::{}", id.as_deref().unwrap_or(UNKNOWN)))
    }
}

/// The name of the provider that serves a package. An extension runs in that of the package it
/// extends.
pub(super) fn provider_name(package: &Package) -> &'static str {
    (package.extension).map_or(package.name, |extension| extension.base_name)
}

fn identity(reference: ResourceReference) -> Resolved<ResourceReference> {
    Resolved {
        dependencies: reference.urns(),
        ..Resolved::new(Some(reference))
    }
}

/// A resource's id or URN, which is null if a reply left the resource out.
fn text_of(
    identity: &Output<ResourceReference>,
    select: fn(ResourceReference) -> Option<String>,
) -> Output<String> {
    identity.untouched(move |identity, _, text| {
        if identity != ResourceReference::ABSENT {
            return Ok(select(identity));
        }
        let gap = Gap::optional(Name::of("a reply's reference to a resource"));
        text.origin.gaps.note(Vec::new(), gap).is_required = true;
        Ok(Some(String::new()))
    })
}

/// The value of a resource's state or identity, which even a preview knows.
pub(super) fn known<T>(resolved: Resolved<T>) -> Result<T> {
    (resolved.value).ok_or_else(|| Error::new("the resource was not registered"))
}

impl Resource for ResourceHandle {
    fn handle(&self) -> &ResourceHandle {
        self
    }
}

/// Sends a reference with no dependency. The resolver adds one where the receiver needs it.
impl IntoNode for ResourceHandle {
    fn into_node(self) -> Node {
        Node::Output(self.inner().identity.then(|identity| {
            let reference = match known(identity?)? {
                absent if absent == ResourceReference::ABSENT => Value::Null,
                reference => Value::Resource(reference),
            };
            Ok(Resolved::new(Some(Node::Value(reference))))
        }))
    }
}

impl IntoInput<Value> for ResourceHandle {}

/// Two handles are equal if they are clones, or if the engine has given them the same URN.
impl PartialEq for ResourceHandle {
    fn eq(&self, other: &Self) -> bool {
        let urn = |handle: &Self| Some(handle.inner().identity.peek_value()?.urn.clone());
        Arc::ptr_eq(&self.0, &other.0) || urn(self).is_some_and(|own| Some(own) == urn(other))
    }
}

impl fmt::Display for Description {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {:?}", self.token, self.name)
    }
}

impl fmt::Debug for ResourceHandle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.inner().description, f)
    }
}
