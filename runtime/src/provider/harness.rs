//! Drives a provider in a unit test, as the engine would.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex};

use tokio::runtime::{Builder, Runtime};

use super::State;
use super::check::error_of;
use super::component::Given;
use super::definition::{Definition, RECEIVER};
use super::host::Host;
use super::lifecycle::{Applied, Lifecycle, with_entry};
use super::state::Stored;
use crate::compute::flatten;
use crate::engine::Registration;
use crate::mock::{Deployment, Mocks};
use crate::resolve::Properties;
use crate::resource::GET_RESOURCE;
use crate::tasks::{lock, refuse_async_caller};
use crate::{Context, Error, IntoInput, ResourceOptions, Result, Severity, Value, urn};

/// A stack in memory whose resources a provider really manages, for a unit test with no engine.
///
/// Get one from the function `harness` of the generated provider crate. It goes through the same
/// checks, diffs and secrets as a deployment, and starts its own Tokio runtime, so call it from a
/// plain `#[test]`.
///
/// Each method names a type by its token, which the SDK has as a constant such as `Note::TOKEN`.
/// Inputs are an object under wire names, such as [`json!`](crate::json) makes, or one of the
/// crate's `Inputs` structs. They may hold a [`Value::secret`], and for a preview
/// [`Value::Unknown`].
pub struct Harness {
    host: Host,
    runtime: Runtime,
    /// The URN and the state of each resource, by its logical name.
    stack: Mutex<BTreeMap<String, (String, Stored)>>,
    logs: Arc<Mutex<Vec<(Severity, String)>>>,
}

/// What [`Harness::up`] did to a resource, or what [`Harness::preview`] expects it to do.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// What is done to the resource.
    pub action: Action,
    /// The paths of the properties that change, in order.
    pub changes: Vec<String>,
    /// The resource's id. It is empty in a preview of a new resource.
    pub id: String,
    /// The resource's outputs, as an object under wire names.
    pub outputs: Value,
}

/// What a deployment does to a resource.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The resource is new.
    Create,
    /// The resource stays as it is.
    Same,
    /// The resource is changed in place.
    Update,
    /// A new resource is created, and the old one deleted.
    Replace,
}

/// The checked inputs of a resource, and what to do with them.
struct Plan {
    inputs: Value,
    action: Action,
    changes: Vec<String>,
    deletes_first: bool,
}

impl Harness {
    #[doc(hidden)]
    pub fn new(definition: Definition, config: impl IntoInput<Value>) -> Result<Self> {
        refuse_async_caller("a harness starts its own Tokio runtime; use a plain `#[test] fn`");
        let logs = Arc::<Mutex<Vec<_>>>::default();
        let log = logs.clone();
        let logger = move |severity, _: &str, message| lock(&log).push((severity, message));
        let harness = Self {
            host: Host::new(definition, Arc::default(), Box::new(logger)),
            runtime: Builder::new_multi_thread().enable_all().build()?,
            stack: Mutex::default(),
            logs,
        };
        harness.wait(harness.host.configure(&value(config)))?;
        Ok(harness)
    }

    /// Makes the resource `name` match `inputs`, as `pulumi up` does: creates, updates or replaces
    /// it, or leaves it as it is.
    pub fn up(&self, token: &str, name: &str, inputs: impl IntoInput<Value>) -> Result<Outcome> {
        let (urn, old) = (urn_of(token, name), self.state(name));
        let plan = self.plan(&urn, old.as_ref(), value(inputs))?;
        let inputs = &plan.inputs;
        let create = || self.apply(&urn, async |resource| resource.create(inputs).await);
        let state = match (plan.action, old) {
            (Action::Same, Some(mut old)) => {
                old.inputs = inputs.clone();
                self.store(&urn, old)
            }
            (Action::Update, Some(old)) => self.apply(&urn, async |resource| {
                resource.update(&old, inputs, &[]).await
            })?,
            (Action::Replace, Some(_)) if plan.deletes_first => {
                self.destroy(name)?;
                create()?
            }
            (Action::Replace, Some(old)) => {
                lock(&self.host.configured()?.created).clear();
                let new = create()?;
                self.with(&urn, async |resource| resource.delete(&old).await)?;
                new
            }
            _ => create()?,
        };
        Ok(plan.outcome(state.id, state.outputs))
    }

    /// Says what [`up`](Self::up) would do, as `pulumi preview` does.
    pub fn preview(
        &self,
        token: &str,
        name: &str,
        inputs: impl IntoInput<Value>,
    ) -> Result<Outcome> {
        let (urn, old) = (urn_of(token, name), self.state(name));
        let plan = self.plan(&urn, old.as_ref(), value(inputs))?;
        let kept = old.filter(|_| matches!(plan.action, Action::Same | Action::Update));
        let outputs = match &kept {
            Some(old) if plan.action == Action::Same => old.outputs.clone(),
            old => self.with(&urn, async |resource| {
                resource.preview(old.as_ref(), &plan.inputs, &[]).await
            })?,
        };
        Ok(plan.outcome(kept.map(|old| old.id).unwrap_or_default(), outputs))
    }

    /// Reads the resource `name` again, as `pulumi refresh` does. If it is gone, the stack forgets
    /// it, and this returns `None`.
    pub fn refresh(&self, name: &str) -> Result<Option<State<Value, Value>>> {
        let (urn, old) = self.entry(name)?;
        let found = self.with(&urn, async |resource| {
            resource.read(&old.id, Some(&old)).await
        })?;
        lock(&self.stack).remove(name);
        Ok(found.map(|state| self.store(&urn, state)))
    }

    /// Adds the existing resource with this id to the stack, as `pulumi import` does.
    pub fn import(&self, token: &str, name: &str, id: &str) -> Result<State<Value, Value>> {
        let urn = urn_of(token, name);
        let found = self.with(&urn, async |resource| resource.read(id, None).await)?;
        let found =
            found.ok_or_else(|| Error::new(format_args!("no resource has the id {id:?}")))?;
        Ok(self.store(&urn, found))
    }

    /// Deletes the resource `name`.
    pub fn destroy(&self, name: &str) -> Result<()> {
        let (urn, old) = self.entry(name)?;
        // Each call stands for a run of the engine, with a new process of the provider.
        lock(&self.host.configured()?.created).clear();
        self.with(&urn, async |resource| resource.delete(&old).await)?;
        lock(&self.stack).remove(name);
        Ok(())
    }

    /// Returns what the stack holds of the resource `name`, which may be half made.
    pub fn state(&self, name: &str) -> Option<State<Value, Value>> {
        self.entry(name).ok().map(|(_, state)| state)
    }

    /// Calls a function, and returns its result as an object under wire names.
    pub fn invoke(&self, token: &str, inputs: impl IntoInput<Value>) -> Result<Value> {
        self.wait(self.host.invoke(token, value(inputs)))
    }

    /// Runs a component's body on `mocks`, which stand in for all its children. The component's
    /// outputs are those of the returned deployment.
    pub fn construct(
        &self,
        mocks: Mocks,
        token: &str,
        name: &str,
        inputs: impl IntoInput<Value>,
    ) -> Result<Deployment> {
        let registration = Registration {
            token: token.to_owned(),
            name: name.to_owned(),
            ..Registration::default()
        };
        let given = given(token, value(inputs));
        self.deploy(mocks, async |ctx| {
            let built = self
                .host
                .construct(ctx, given, registration, ResourceOptions::new());
            Ok(built.await?.1)
        })
    }

    /// Runs a method's body on `mocks`, for a resource that has `outputs`. The method's results are
    /// the outputs of the returned deployment.
    pub fn call(
        &self,
        mocks: Mocks,
        token: &str,
        outputs: impl IntoInput<Value>,
        inputs: impl IntoInput<Value>,
    ) -> Result<Deployment> {
        let (_, receiver) = self.host.definition.method(token)?;
        let is_component = self.host.definition.component(receiver).is_ok();
        let this = Value::resource(
            urn_of(receiver, "this"),
            (!is_component).then_some("this-id"),
        );
        let reply = Value::object([("state", value(outputs))]);
        let mocks = mocks.on_function(GET_RESOURCE, move |_| Ok(reply.clone()));
        let given = given(token, with_entry(value(inputs), RECEIVER, this));
        self.deploy(mocks, async |ctx| self.host.call(ctx, given).await)
    }

    /// Does what Ctrl-C does, to the requests of other threads and to every later one.
    pub fn cancel(&self) {
        self.host.set_cancelled(true);
    }

    /// Returns what the provider has logged so far.
    pub fn logs(&self) -> Vec<(Severity, String)> {
        lock(&self.logs).clone()
    }

    fn plan(&self, urn: &str, old: Option<&Stored>, given: Value) -> Result<Plan> {
        let check = |old: Option<&Value>| {
            self.with(urn, async |resource| {
                resource.check(given.clone(), old).await.map_err(error_of)
            })
        };
        let inputs = check(old.map(|old| &old.inputs))?;
        let diff = |old| self.with(urn, async |resource| resource.diff(old, &inputs, &[]).await);
        let verdict = old.map(diff).transpose()?;
        let action = match &verdict {
            None => Action::Create,
            Some(verdict) if verdict.replaces => Action::Replace,
            Some(verdict) if verdict.has_changes => Action::Update,
            Some(_) => Action::Same,
        };
        let verdict = verdict.unwrap_or_default();
        Ok(Plan {
            // A replacement keeps nothing that `check` chose for the old resource.
            inputs: if verdict.replaces {
                check(None)?
            } else {
                inputs
            },
            action,
            changes: verdict.changes.into_keys().collect(),
            deletes_first: verdict.deletes_first,
        })
    }

    fn apply(
        &self,
        urn: &str,
        change: impl AsyncFnOnce(Lifecycle) -> Result<Applied>,
    ) -> Result<Stored> {
        self.with(urn, async |resource| {
            let Applied { state, error } = change(resource).await?;
            let state = self.store(urn, state);
            error.map_or(Ok(state), Err)
        })
    }

    fn with<T>(&self, urn: &str, request: impl AsyncFnOnce(Lifecycle) -> Result<T>) -> Result<T> {
        let op = self.host.operation(urn, None);
        self.wait(request(self.host.lifecycle(&op)?))
    }

    fn deploy(
        &self,
        mocks: Mocks,
        body: impl AsyncFnOnce(&Context) -> Result<Properties>,
    ) -> Result<Deployment> {
        let deployed = mocks.run(async |ctx| {
            for (name, value) in body(&ctx).await?.values {
                ctx.export(name, value);
            }
            Ok(())
        });
        self.masked(deployed)
    }

    fn wait<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        self.masked(self.runtime.block_on(work))
    }

    fn masked<T>(&self, result: Result<T>) -> Result<T> {
        let secrets = &self.host.surroundings.secrets;
        result.map_err(|error| error.reworded(|message| secrets.mask(message)))
    }

    fn store(&self, urn: &str, state: Stored) -> Stored {
        let entry = (urn.to_owned(), state.clone());
        lock(&self.stack).insert(urn::name(urn).to_owned(), entry);
        state
    }

    fn entry(&self, name: &str) -> Result<(String, Stored)> {
        let entry = lock(&self.stack).get(name).cloned();
        entry.ok_or_else(|| Error::new(format_args!("the stack has no resource named {name:?}")))
    }
}

impl Plan {
    fn outcome(self, id: String, outputs: Value) -> Outcome {
        Outcome {
            action: self.action,
            changes: self.changes,
            id,
            outputs,
        }
    }
}

impl fmt::Debug for Harness {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Harness")
            .field("stack", &*lock(&self.stack))
            .finish_non_exhaustive()
    }
}

fn value(input: impl IntoInput<Value>) -> Value {
    flatten(input.into_node())
}

fn given(token: &str, values: Value) -> Given {
    Given {
        token: token.to_owned(),
        values,
        sources: Vec::new(),
    }
}

fn urn_of(token: &str, name: &str) -> String {
    format!("urn:pulumi:stack::project::{token}::{name}")
}
