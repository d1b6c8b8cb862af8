//! All that a provider serves, as its generated crate lists it.

use std::collections::HashMap;
use std::sync::Arc;

use super::arguments::Arguments;
use super::hooks::{Call, Hooks, Instance, Overrides, Untyped, Work, contained, downcast};
use super::{Operation, state};
use crate::input::{IntoNode, Node};
use crate::sdk::{Data, Declared, Field, Object, Shaped};
use crate::{Context, Error, ResourceHandle, Result, Value, gather};

pub struct Definition {
    pub(super) name: &'static str,
    pub(super) version: &'static str,
    pub(super) schema: &'static str,
    pub(super) config: &'static [Field],
    pub(super) configure: Configure,
    members: HashMap<(Kind, &'static str), Body>,
}

type Configure =
    Box<dyn for<'a> Fn(&'a Operation, &'a Value) -> Work<'a, Arc<Instance>> + Send + Sync>;

/// A resource, a component, a function or a method.
pub struct Member {
    token: &'static str,
    body: Body,
}

enum Body {
    Resource(ResourceType),
    Function(Function),
    Component(Routine),
    Method(Routine, &'static str),
}

/// A resource and a function may share a token.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Resource,
    Function,
}

pub(super) struct ResourceType {
    pub hooks: Box<dyn Untyped>,
    pub overrides: Overrides,
}

pub(super) struct Function {
    pub inputs: &'static [Field],
    pub invoke: Box<Invoke>,
}

type Invoke = dyn for<'a> Fn(Call<'a>, &'a Value) -> Work<'a, Value> + Send + Sync;

/// A component or a method, whose body is a program.
pub(super) struct Routine {
    pub inputs: &'static [Field],
    pub run: Box<Run>,
}

type Run = dyn for<'a> Fn(&'a Instance, &'a Context, &'a ResourceHandle, &'a Arguments) -> Work<'a, Node>
    + Send
    + Sync;

/// How a function's or a method's result goes into the reply, which is always an object.
#[derive(Clone, Copy)]
pub enum Reply {
    Nothing,
    /// The result is the reply.
    Whole,
    /// The result is the reply's only entry.
    Entry,
}

impl Reply {
    fn of(self, result: Node) -> Node {
        match self {
            Self::Nothing => Node::EMPTY,
            Self::Whole => result,
            Self::Entry => Node::Map(gather([("res".to_owned(), result)])),
        }
    }
}

/// The inputs of a component or a method.
pub trait Taken: Shaped + Sized {
    fn take(arguments: &Arguments) -> Result<Self>;
}

impl Definition {
    pub fn new<P: Send + Sync + 'static, C: Object + 'static>(
        [name, version, schema]: [&'static str; 3],
        configure: for<'a> fn(&'a Operation, C) -> Work<'a, P>,
        members: &[fn() -> Member],
    ) -> Self {
        let entry = |Member { token, body }| match body {
            Body::Resource(_) | Body::Component(_) => ((Kind::Resource, token), body),
            Body::Function(_) | Body::Method(..) => ((Kind::Function, token), body),
        };
        Self {
            name,
            version,
            schema,
            config: C::FIELDS,
            configure: Box::new(move |op, config| {
                contained(async move {
                    let provider = configure(op, state::inputs(config)?).await?;
                    Ok(Arc::new(provider) as Arc<Instance>)
                })
            }),
            members: members.iter().map(|member| entry(member())).collect(),
        }
    }

    fn find<'a, T>(
        &'a self,
        (kind, noun): (Kind, &str),
        token: &'a str,
        pick: impl FnOnce(&'a Body) -> Option<T>,
    ) -> Result<T> {
        let members: &HashMap<(Kind, &'a str), Body> = &self.members;
        members.get(&(kind, token)).and_then(pick).ok_or_else(|| {
            let Self { name, version, .. } = self;
            let provider = format!("{name} {version}");
            Error::new(format_args!(
                "{} has no {noun} `{token}`",
                provider.trim_end()
            ))
        })
    }

    pub(super) fn resource<'a>(&'a self, token: &'a str) -> Result<&'a ResourceType> {
        self.find((Kind::Resource, "resource"), token, |body| match body {
            Body::Resource(resource) => Some(resource),
            _ => None,
        })
    }

    pub(super) fn component<'a>(&'a self, token: &'a str) -> Result<&'a Routine> {
        self.find((Kind::Resource, "component"), token, |body| match body {
            Body::Component(component) => Some(component),
            _ => None,
        })
    }

    pub(super) fn function<'a>(&'a self, token: &'a str) -> Result<&'a Function> {
        self.find((Kind::Function, "function"), token, |body| match body {
            Body::Function(function) => Some(function),
            _ => None,
        })
    }

    /// A method, and the token of the resource that has it.
    pub(super) fn method<'a>(&'a self, token: &'a str) -> Result<(&'a Routine, &'static str)> {
        self.find((Kind::Function, "method"), token, |body| match body {
            Body::Method(method, receiver) => Some((method, *receiver)),
            _ => None,
        })
    }
}

impl Member {
    pub fn resource<P: 'static, I: Object + 'static, O: Object + 'static>(
        token: &'static str,
        hooks: Hooks<P, I, O>,
        overrides: Overrides,
    ) -> Self {
        let hooks = Box::new(hooks);
        let body = Body::Resource(ResourceType { hooks, overrides });
        Self { token, body }
    }

    pub fn function<P: 'static, I: Object + 'static, R: Data + 'static>(
        token: &'static str,
        reply: Reply,
        invoke: for<'a> fn(&'a P, &'a Operation, I) -> Work<'a, R>,
    ) -> Self {
        let body = Body::Function(Function {
            inputs: I::FIELDS,
            invoke: Box::new(move |call, inputs| {
                contained(async move {
                    let inputs = state::inputs(inputs)?;
                    let result = invoke(downcast(call.provider), call.op, inputs).await?;
                    Ok(crate::compute::flatten(reply.of(result.write())))
                })
            }),
        });
        Self { token, body }
    }

    pub fn component<P: 'static, I: Taken + 'static, O: IntoNode + 'static>(
        token: &'static str,
        construct: for<'a> fn(&'a P, &'a Context, &'a ResourceHandle, I) -> Work<'a, O>,
    ) -> Self {
        let body = Body::Component(Routine {
            inputs: I::FIELDS,
            run: Box::new(move |provider, ctx, component, arguments| {
                Box::pin(async move {
                    let outputs =
                        construct(downcast(provider), ctx, component, I::take(arguments)?);
                    Ok(outputs.await?.into_node())
                })
            }),
        });
        Self { token, body }
    }

    pub fn method<P: 'static, S: Declared + Data + 'static, I: Taken + 'static>(
        token: &'static str,
        reply: Reply,
        call: for<'a> fn(&'a P, &'a Context, S, I) -> Work<'a, Node>,
    ) -> Self {
        let routine = Routine {
            inputs: I::FIELDS,
            run: Box::new(move |provider, ctx, _, arguments| {
                Box::pin(async move {
                    let (this, inputs) = (arguments.plain(RECEIVER)?, I::take(arguments)?);
                    Ok(reply.of(call(downcast(provider), ctx, this, inputs).await?))
                })
            }),
        };
        let body = Body::Method(routine, S::TYPE.token());
        Self { token, body }
    }
}

/// The argument of a method that holds its resource.
pub(super) const RECEIVER: &str = "__self__";
