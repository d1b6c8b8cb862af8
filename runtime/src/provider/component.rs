//! Components and methods, each of which runs as a program of its own.

use std::sync::Arc;

use super::arguments::Arguments;
use super::check::{check, error_of};
use super::definition::{RECEIVER, Routine};
use super::host::Host;
use crate::context::Owner;
use crate::engine::Registration;
use crate::input::Node;
use crate::resolve::{Properties, Receiver, Resolver, SourceUrns};
use crate::sdk::Ty;
use crate::sendable::Inspector;
use crate::{Component, Context, Error, Resource, ResourceHandle, ResourceOptions, Result, Value};

/// What the caller gave a component or a method.
pub(super) struct Given {
    pub token: String,
    pub values: Value,
    pub sources: SourceUrns,
}

impl Host {
    /// Registers a component as the caller asked, and runs its body. Returns its URN and outputs.
    pub async fn construct(
        &self,
        ctx: &Context,
        given: Given,
        registration: Registration,
        options: ResourceOptions,
    ) -> Result<(String, Properties)> {
        let token = given.token.clone();
        let routine = self.definition.component(&token)?;
        let arguments = self.arguments(ctx, routine, given)?;
        let secret_outputs = registration.additional_secret_outputs.clone();
        let component = Component::served(ctx, registration, arguments.to_node(), options);
        let urn = component.handle().identity().await?.urn;
        let mut outputs = self.run(routine, component.handle(), &arguments).await?;
        // The engine applies this option only to the outputs that it gets with a registration.
        for name in &secret_outputs {
            if let Some(output) = outputs.values.get_mut(name) {
                *output = Value::secret(std::mem::take(output));
            }
        }
        // The engine takes a component to be complete once it has its outputs.
        ctx.tasks().settle().await?;
        let values = Value::Object(outputs.values.clone());
        ctx.engine().register_outputs(urn.clone(), values).await?;
        Ok((urn, outputs))
    }

    pub async fn call(&self, ctx: &Context, given: Given) -> Result<Properties> {
        let token = given.token.clone();
        let (routine, _) = self.definition.method(&token)?;
        let Value::Resource(receiver) = given.values[RECEIVER].clone() else {
            return Err(Error::new("the call names no resource"));
        };
        let receiver = ResourceHandle::of_caller(ctx, receiver);
        let arguments = self.arguments(ctx, routine, given)?;
        self.run(routine, &receiver, &arguments).await
    }

    fn arguments(&self, ctx: &Context, routine: &Routine, given: Given) -> Result<Arguments> {
        let values = check(Ty::Object(routine.inputs), given.values).map_err(error_of)?;
        for secrets in [ctx.tasks().secrets(), &self.surroundings.secrets] {
            secrets.note(&values);
            secrets.note(&self.configured()?.secrets);
        }
        Ok(Arguments {
            ctx: ctx.clone(),
            token: given.token,
            values,
            sources: given.sources,
        })
    }

    async fn run(
        &self,
        routine: &Routine,
        owner: &ResourceHandle,
        arguments: &Arguments,
    ) -> Result<Properties> {
        let (ctx, configured) = (&arguments.ctx, self.configured()?);
        let op = self.operation("", None);
        let conceal = Arc::new(move |object| op.concealed(object, &[]));
        ctx.set_owner(Some(Owner {
            resource: owner.clone(),
            conceal: conceal.clone(),
        }));
        let result = (routine.run)(&*configured.provider, ctx, owner, arguments).await?;
        let mut outputs = resolve(ctx, result).await?;
        let values = Value::Object(std::mem::take(&mut outputs.values));
        Inspector::new(ctx).check_entries("output", &values)?;
        if let Value::Object(values) = conceal(values) {
            outputs.values = values;
        }
        if ctx
            .take_exports()
            .as_object()
            .is_some_and(|exports| !exports.is_empty())
        {
            return Err(Error::new(
                "`ctx.export` is for a stack; return the value as an output",
            ));
        }
        Ok(outputs)
    }
}

async fn resolve(ctx: &Context, result: Node) -> Result<Properties> {
    let now = ctx.graph().now();
    // A caller takes the missing properties of a preview's reply to be unknown.
    if matches!(result, Node::Output(_))
        && Resolver::value(ctx, result.clone()).await?.reveal() == Value::Unknown
    {
        return Ok(Properties::default());
    }
    (Resolver::new(ctx, now, Receiver::Resource).properties(result)).await
}
