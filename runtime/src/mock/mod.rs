//! Runs a program in a unit test, with no engine and no cloud. Start at [`Mocks`].

// What takes long to compile here is `#[inline]`, so that only the tests that use it compile it.

mod engine;
mod reply;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::context::RunInfo;
pub use crate::engine::{AliasSpec, Invocation, Registration};
use crate::input::Node;
use crate::program::STACK;
use crate::resource::GET_RESOURCE;
use crate::tasks::{Tasks, refuse_async_caller};
use crate::{Context, Result, Severity, Value, gather, program};
pub(crate) use engine::MockEngine;
pub use reply::IntoReply;

type Handler<Request> = Box<dyn Fn(&Request) -> Result<Node> + Send + Sync>;

/// The handlers by token. The one under `None` answers each token that has no handler of its own.
struct Handlers<Request>(BTreeMap<Option<String>, Handler<Request>>);

impl<Request> Handlers<Request> {
    fn add<V: IntoReply>(
        &mut self,
        token: Option<String>,
        reply: impl Fn(&Request) -> Result<V> + Send + Sync + 'static,
    ) {
        self.0.insert(
            token,
            Box::new(move |request| reply(request).map(V::into_reply)),
        );
    }

    /// The handler for a token. The engine's own resources and functions reach only a handler that
    /// names them.
    fn get(&self, token: &str) -> Option<&Handler<Request>> {
        let any = self
            .0
            .get(&None)
            .filter(|_| ![STACK, GET_RESOURCE].contains(&token));
        self.0.get(&Some(token.to_owned())).or(any)
    }
}

/// A stand-in for Pulumi's engine, which runs a program in a unit test and records its requests.
///
/// With no handler, a resource's outputs are its inputs, and a function's result is empty. A
/// resource named `web` gets the id `web-id`. Hooks are recorded, but not run.
///
/// Handlers are chosen by token. SDKs have each token as a constant, such as `Server::TOKEN` and
/// `GET_IMAGE_TOKEN`.
///
/// ```
/// # use example_showcase::compute::{Server, ServerArgs};
/// use provgen_runtime::{self as pulumi, mock::Mocks, prelude::*};
///
/// let stack = Mocks::new()
///     .on_resource(Server::TOKEN, |_| Ok(json!({ "zone": "eu-1" })))
///     .run(async |ctx| {
///         let web = Server::new(&ctx, "web", ServerArgs::new().image_id("debian").size("x1.s"));
///         ctx.export("zone", web.zone());
///         Ok(())
///     })?;
/// assert_eq!(stack.resource("web").inputs["imageId"], "debian");
/// assert_eq!(stack.outputs["zone"], "eu-1");
/// # Ok::<(), pulumi::Error>(())
/// ```
#[must_use]
pub struct Mocks {
    run_info: RunInfo,
    continues_on_error: bool,
    ids: BTreeMap<String, String>,
    resources: Handlers<Registration>,
    functions: Handlers<Invocation>,
}

impl Mocks {
    /// Makes mocks with no handlers, for a stack named `stack` in a project named `project`.
    pub fn new() -> Self {
        let run_info = RunInfo {
            organization: "organization".to_owned(),
            project: "project".to_owned(),
            stack: "stack".to_owned(),
            root_directory: ".".into(),
            ..RunInfo::default()
        };
        Self {
            run_info,
            continues_on_error: false,
            ids: BTreeMap::new(),
            resources: Handlers(BTreeMap::new()),
            functions: Handlers(BTreeMap::new()),
        }
    }

    /// Sets the names of the project and the stack.
    pub fn stack(mut self, project: impl Into<String>, stack: impl Into<String>) -> Self {
        (self.run_info.project, self.run_info.stack) = (project.into(), stack.into());
        self
    }

    /// Runs the program as a preview. A new resource's id is then unknown, and so is each output
    /// that is neither an input nor in the handler's reply.
    pub fn preview(mut self) -> Self {
        self.run_info.is_preview = true;
        self
    }

    /// Runs the program as under `--continue-on-error`: a failed resource skips only the resources
    /// that depend on it, and the program fails once the rest have finished.
    pub fn continue_on_error(mut self) -> Self {
        self.continues_on_error = true;
        self
    }

    /// Gives the stack a setting. `key` includes the namespace, as in `project:replicas`, and a
    /// value that is not a string is given as JSON text.
    pub fn config(mut self, key: impl Into<String>, value: impl Into<String>) -> Self {
        self.run_info.config.insert(key.into(), value.into());
        self
    }

    /// Gives the stack a setting, as [`config`](Self::config) does, and stores it as a secret.
    pub fn secret_config(mut self, key: impl Into<String>, value: impl Into<String>) -> Self {
        let key = key.into();
        self.run_info.secret_config.insert(key.clone());
        self.config(key, value)
    }

    /// Sets an environment variable that an SDK's defaults read. The process's own variables do not
    /// change.
    pub fn env(mut self, variable: impl Into<String>, value: impl Into<String>) -> Self {
        self.run_info
            .environment
            .insert(variable.into(), value.into());
        self
    }

    /// Sets the id of the resource whose logical name is `name`.
    pub fn id(mut self, name: impl Into<String>, id: impl Into<String>) -> Self {
        self.ids.insert(name.into(), id.into());
        self
    }

    /// Sets the handler for resources of the type `token`.
    ///
    /// `reply` returns an object under wire names, which is laid over the resource's inputs to make
    /// its outputs. An error from `reply` fails the resource.
    pub fn on_resource<V: IntoReply>(
        mut self,
        token: impl Into<String>,
        reply: impl Fn(&Registration) -> Result<V> + Send + Sync + 'static,
    ) -> Self {
        self.resources.add(Some(token.into()), reply);
        self
    }

    /// Sets the handler for every type of resource that has none from
    /// [`on_resource`](Self::on_resource).
    pub fn on_any_resource<V: IntoReply>(
        mut self,
        reply: impl Fn(&Registration) -> Result<V> + Send + Sync + 'static,
    ) -> Self {
        self.resources.add(None, reply);
        self
    }

    /// Sets the handler for the function or method `token`.
    ///
    /// `reply` returns the result, as an object under wire names. An error from `reply` fails the
    /// call.
    pub fn on_function<V: IntoReply>(
        mut self,
        token: impl Into<String>,
        reply: impl Fn(&Invocation) -> Result<V> + Send + Sync + 'static,
    ) -> Self {
        self.functions.add(Some(token.into()), reply);
        self
    }

    /// Sets the handler for every function and method that has none from
    /// [`on_function`](Self::on_function).
    pub fn on_any_function<V: IntoReply>(
        mut self,
        reply: impl Fn(&Invocation) -> Result<V> + Send + Sync + 'static,
    ) -> Self {
        self.functions.add(None, reply);
        self
    }

    /// Runs the program to its end, and returns all that it asked for.
    ///
    /// It starts its own Tokio runtime, so call it from a plain `#[test]`.
    ///
    /// # Errors
    ///
    /// If the program returns an error or panics, or if a resource fails, or an output whose error
    /// nothing handles.
    ///
    /// # Panics
    ///
    /// If it is called from async code, such as a `#[tokio::test]`.
    pub fn run(self, program: impl AsyncFnOnce(Context) -> Result<()>) -> Result<Deployment> {
        self.deploy(program::boxed(program))
    }

    #[inline]
    fn deploy(self, program: program::Program) -> Result<Deployment> {
        refuse_async_caller(
            "`Mocks::run` starts its own Tokio runtime; call it from a plain `#[test] fn`",
        );
        let engine = Arc::new(MockEngine::new(self));
        let run_info = engine.run_info().clone();
        program::deploy(engine.clone(), &Tasks::default(), run_info, program)?;
        Ok(engine.take_deployment())
    }
}

impl Default for Mocks {
    fn default() -> Self {
        Self::new()
    }
}

/// The record of a program that ran on [`Mocks`]: its resources, calls, outputs and logs.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Deployment {
    /// Every resource but the stack itself. Resources that do not depend on each other come in no
    /// fixed order.
    pub resources: Vec<Registration>,
    /// Every call of a function or a method.
    pub calls: Vec<Invocation>,
    /// The stack's outputs, as an object.
    pub outputs: Value,
    /// The outputs that each component registered, by the component's URN.
    pub component_outputs: BTreeMap<String, Value>,
    /// The messages that the program logged, in order.
    pub logs: Vec<(Severity, String)>,
}

impl Deployment {
    /// Returns the resource whose logical name is `name`.
    ///
    /// # Panics
    ///
    /// If there is no such resource, or more than one.
    #[track_caller]
    #[inline]
    pub fn resource(&self, name: &str) -> &Registration {
        only(self.resources.iter(), name)
    }

    /// Returns the resource of the type `token` whose logical name is `name`.
    ///
    /// # Panics
    ///
    /// If there is no such resource, or more than one.
    #[track_caller]
    #[inline]
    pub fn resource_of(&self, token: &str, name: &str) -> &Registration {
        only(self.resources_of(token).into_iter(), name)
    }

    /// Returns every resource of the type `token`, sorted by name.
    #[inline]
    pub fn resources_of(&self, token: &str) -> Vec<&Registration> {
        let resources = self.resources.iter();
        let mut found = Vec::from_iter(resources.filter(|resource| resource.token == token));
        found.sort_by_key(|resource| (&resource.name, &resource.parent));
        found
    }

    /// Returns the first call of the function or method `token`.
    ///
    /// # Panics
    ///
    /// If the program made no such call.
    #[track_caller]
    pub fn call(&self, token: &str) -> &Invocation {
        match self.calls.iter().find(|call| call.token == token) {
            Some(call) => call,
            None => panic!("{token:?} was not called"),
        }
    }
}

#[track_caller]
fn only<'a>(resources: impl Iterator<Item = &'a Registration>, name: &str) -> &'a Registration {
    let named = Vec::from_iter(resources.filter(|resource| resource.name == name));
    match named[..] {
        [only] => only,
        [] => panic!("no resource is named {name:?}"),
        _ => {
            let tokens: BTreeSet<_> = gather(named.iter().map(|resource| &resource.token));
            panic!(
                "{} resources are named {name:?}, of the types {tokens:?}; \
                 choose with `resource_of` or `resources_of`",
                named.len()
            )
        }
    }
}
