//! A running program's link to its stack.

use std::borrow::Borrow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Weak};

use crate::engine::Engine;
use crate::input::Node;
use crate::resolve::Resolver;
use crate::resource::Graph;
use crate::sendable::Inspector;
use crate::tasks::{Tasks, lock};
use crate::transform::StackTransforms;
use crate::{Error, IntoInput, Opaque, Output, Resolved, ResourceHandle, Result, Value, yaml};

/// A running program's link to its stack, which every resource and function takes.
///
/// [`run`](crate::run) passes one to the program. Clones are cheap, and all refer to the same
/// stack.
///
/// ```
/// # use example_showcase::compute::{Server, ServerArgs};
/// # use provgen_runtime::{self as pulumi, mock::Mocks, prelude::*};
/// # Mocks::new().run(async |ctx| {
/// let args = ServerArgs::new().image_id("debian").size("x1.s");
/// let web = Server::new(&ctx, format!("web-{}", ctx.stack()), args);
/// ctx.export("id", web.id());
/// # Ok(())
/// # })?;
/// # Ok::<(), pulumi::Error>(())
/// ```
#[derive(Clone)]
pub struct Context(Opaque<Stack>);

/// A context that does not keep its stack alive. [`Tasks`] holds one, since the stack holds the
/// tasks.
pub(crate) struct WeakContext(Weak<dyn Borrow<Stack> + Send + Sync>);

impl WeakContext {
    pub fn upgrade(&self) -> Option<Context> {
        self.0.upgrade().map(Context)
    }

    /// How many clones of the context there are, those inside resources included.
    pub fn holders(&self) -> usize {
        self.0.strong_count()
    }
}

struct Stack {
    engine: Arc<dyn Engine>,
    tasks: Tasks,
    run_info: RunInfo,
    /// The root resource, which is the parent of all that have no other.
    urn: String,
    owner: Mutex<Option<Owner>>,
    /// The stack's outputs, in the order of the calls to `export`. Each is null until it arrives.
    exports: Mutex<Vec<(String, Value)>>,
    graph: Graph,
    transforms: StackTransforms,
    follows_yaml: AtomicBool,
}

/// What a provider is running a program for, as the body of a component or a method.
#[derive(Clone)]
pub(crate) struct Owner {
    /// The component, or the method's resource. It takes the stack's place as the parent, so that
    /// no child misses the caller's providers.
    pub resource: ResourceHandle,
    /// Marks the provider's secret settings in an object. They reach the body as plain values.
    pub conceal: Arc<dyn Fn(Value) -> Value + Send + Sync>,
}

/// The severity of a message for [`Context::log`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// The message is shown only when `pulumi` runs with `--debug`.
    Debug,
    /// The message is always shown.
    Info,
    /// The message is shown as a warning.
    Warning,
    /// The message is shown as an error, and fails the deployment once the program has finished.
    Error,
}

/// What the engine tells a program before it starts.
#[derive(Clone, Default)]
pub(crate) struct RunInfo {
    pub organization: String,
    pub project: String,
    pub stack: String,
    pub root_directory: PathBuf,
    pub is_preview: bool,
    pub config: BTreeMap<String, String>,
    pub secret_config: BTreeSet<String>,
    /// Variables that override those of the process, which a test cannot safely set.
    pub environment: BTreeMap<String, String>,
}

impl Context {
    pub(crate) fn new(
        engine: Arc<dyn Engine>,
        tasks: Tasks,
        run_info: RunInfo,
        urn: String,
    ) -> Self {
        let stack = Arc::new(Stack {
            engine,
            tasks,
            run_info,
            urn,
            owner: Mutex::default(),
            exports: Mutex::default(),
            graph: Graph::default(),
            transforms: StackTransforms::default(),
            follows_yaml: AtomicBool::new(false),
        });
        let ctx = Self(stack);
        ctx.tasks().set_context(WeakContext(Arc::downgrade(&ctx.0)));
        ctx
    }

    fn shared(&self) -> &Stack {
        (*self.0).borrow()
    }

    /// Returns the name of the organization that owns the stack.
    pub fn organization(&self) -> &str {
        &self.shared().run_info.organization
    }

    /// Returns the project's name, from Pulumi.yaml.
    pub fn project(&self) -> &str {
        &self.shared().run_info.project
    }

    /// Returns the stack's name, such as `dev`.
    pub fn stack(&self) -> &str {
        &self.shared().run_info.stack
    }

    /// Returns the project's folder, which holds Pulumi.yaml.
    pub fn root_directory(&self) -> &Path {
        &self.shared().run_info.root_directory
    }

    /// Returns whether this run is a preview, in which outputs may be unknown.
    pub fn is_preview(&self) -> bool {
        self.shared().run_info.is_preview
    }

    /// Checks that the version of the `pulumi` command is in `range`, such as `>=3.230.0`.
    ///
    /// # Errors
    ///
    /// If the version is outside the range. The mocks accept every range.
    pub async fn require_pulumi_version(&self, range: impl Into<String>) -> Result<()> {
        self.engine().require_version(range.into()).await
    }

    /// Makes the program send what Pulumi's YAML runtime would, so that a stack which YAML deployed
    /// sees no change.
    ///
    /// A program from `provgen convert` calls this first. From then on:
    ///
    /// - No default from a schema is sent, nor a constant inside an object, nor an entry that is
    ///   null.
    /// - The properties that a schema marks `replaceOnChanges` are left to the provider's diff.
    /// - An explicit provider is sent no plugin version, unless its options give one.
    /// - A setting that is read as an output has the type that its text suggests.
    /// - A setting, a provider's reply or a [`cast`](Output::cast) of one is passed on as it came,
    ///   whatever type it is read as.
    /// - A number that is cast to text has an exponent from a million up.
    /// - An export or a function's result is secret as a whole, and a resource's output part by
    ///   part.
    /// - An output that a provider leaves out is null, and not the input of the same name.
    pub fn follow_yaml(&self) {
        self.shared().follows_yaml.store(true, Ordering::Relaxed);
    }

    pub(crate) fn follows_yaml(&self) -> bool {
        self.shared().follows_yaml.load(Ordering::Relaxed)
    }

    /// Sets the stack output `name`, which `pulumi stack output` shows and other stacks can read.
    ///
    /// `value` may be a plain value or an output. If that output fails, so does the program. The
    /// last call for a name wins.
    pub fn export(&self, name: impl Into<String>, value: impl IntoInput<Value>) {
        self.start_export(name.into(), value.into_node());
    }

    /// Starts waiting for an export's value, so that its error ends the program at once.
    fn start_export(&self, name: String, value: Node) {
        let (ctx, mut exports) = (self.clone(), lock(&self.shared().exports));
        let index = exports.len();
        exports.push((name.clone(), Value::Null));
        drop(exports);
        self.spawn(async move {
            let value = Resolver::value(&ctx, value).await?;
            let export = Value::object([(name, value.clone())]);
            Inspector::new(&ctx).check_entries("stack output", &export)?;
            let value = match ctx.follows_yaml() {
                true => yaml::export(value),
                false => value,
            };
            lock(&ctx.shared().exports)[index].1 = value;
            Ok(())
        });
    }

    /// Shows a message in the output of `pulumi`, with the stack's secrets masked.
    pub fn log(&self, severity: Severity, message: impl fmt::Display) {
        let message = self.tasks().secrets().mask(&message.to_string());
        if severity == Severity::Error {
            self.tasks().fail_at_end(Error::reported(&message));
        }
        self.engine().log(severity, message);
    }

    /// Starts async work that the program waits for. An error or a panic in the work fails the
    /// program.
    ///
    /// Use it in place of `tokio::spawn` for work that creates resources, because the engine
    /// deletes the resources that are missing when the program ends.
    ///
    /// ```
    /// # use example_showcase::compute::{Server, ServerArgs};
    /// # use provgen_runtime::{self as pulumi, Severity, mock::Mocks, prelude::*};
    /// # Mocks::new().run(async |ctx| {
    /// # let web = Server::new(&ctx, "web", ServerArgs::new().image_id("debian").size("x1.s"));
    /// let (logger, id) = (ctx.clone(), web.id());
    /// ctx.spawn(async move {
    ///     if let Some(id) = id.plain().await? {
    ///         logger.log(Severity::Info, format!("the server is {id}"));
    ///     }
    ///     Ok(())
    /// });
    /// # Ok(())
    /// # })?;
    /// # Ok::<(), pulumi::Error>(())
    /// ```
    pub fn spawn(&self, work: impl Future<Output = Result<()>> + Send + 'static) {
        self.tasks().spawn(Box::pin(work));
    }

    /// The context of the program that runs on this thread, if there is one.
    pub(crate) fn current() -> Option<Self> {
        Tasks::current()?.context()
    }

    pub(crate) fn graph(&self) -> &Graph {
        &self.shared().graph
    }

    pub(crate) fn transforms(&self) -> &StackTransforms {
        &self.shared().transforms
    }

    pub(crate) fn take_exports(&self) -> Value {
        Value::object(std::mem::take(&mut *lock(&self.shared().exports)))
    }

    pub(crate) fn engine(&self) -> &dyn Engine {
        &*self.shared().engine
    }

    pub(crate) fn tasks(&self) -> &Tasks {
        &self.shared().tasks
    }

    pub(crate) fn run_info(&self) -> &RunInfo {
        &self.shared().run_info
    }

    pub(crate) fn stack_urn(&self) -> &str {
        &self.shared().urn
    }

    pub(crate) fn owner(&self) -> Option<Owner> {
        lock(&self.shared().owner).clone()
    }

    #[cfg(feature = "provider")]
    pub(crate) fn set_owner(&self, owner: Option<Owner>) {
        *lock(&self.shared().owner) = owner;
    }

    pub(crate) fn env(&self, variable: &str) -> Option<String> {
        let overridden = self.shared().run_info.environment.get(variable).cloned();
        overridden.or_else(|| std::env::var(variable).ok())
    }

    /// Starts `work` in this program, and returns the output that it fills.
    pub(crate) fn output<T, F>(&self, work: impl FnOnce(Context) -> F) -> Output<T>
    where
        T: Clone + Send + Sync + 'static,
        F: Future<Output = Result<Resolved<T>>> + Send + 'static,
    {
        Output::spawn(Some(self.tasks().clone()), work(self.clone()))
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Context")
            .field("project", &self.project())
            .field("stack", &self.stack())
            .finish_non_exhaustive()
    }
}
