use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::{Arc, Mutex};

use crate::engine::Engine;
use crate::input::Node;
use crate::tasks::{Tasks, lock};
use crate::{IntoInput, Output, Resolved, Result, Value};

/// A running program's link to the engine. Clones are cheap, and all mean the same stack.
#[derive(Clone)]
pub struct Context(Arc<Stack>);

struct Stack {
    engine: Arc<dyn Engine>,
    tasks: Tasks,
    settings: Settings,
    /// The root resource, which is the parent of all that have no other.
    urn: String,
    exports: Mutex<BTreeMap<String, Node>>,
}

/// What the engine tells a program before it starts.
#[derive(Clone, Default)]
pub(crate) struct Settings {
    pub organization: String,
    pub project: String,
    pub stack: String,
    pub is_preview: bool,
    pub config: BTreeMap<String, String>,
    pub secret_config: BTreeSet<String>,
    /// Takes the place of the process's variables, which a test cannot safely set.
    pub environment: BTreeMap<String, String>,
}

impl Context {
    pub(crate) fn new(
        engine: Arc<dyn Engine>,
        tasks: Tasks,
        settings: Settings,
        urn: String,
    ) -> Self {
        Self(Arc::new(Stack {
            engine,
            tasks,
            settings,
            urn,
            exports: Mutex::default(),
        }))
    }

    /// The organization that owns the stack.
    pub fn organization(&self) -> &str {
        &self.0.settings.organization
    }

    /// The project's name.
    pub fn project(&self) -> &str {
        &self.0.settings.project
    }

    /// The stack's name.
    pub fn stack(&self) -> &str {
        &self.0.settings.stack
    }

    /// Whether this is a preview, in which outputs may be unknown.
    pub fn is_preview(&self) -> bool {
        self.0.settings.is_preview
    }

    /// Sets an output of the stack. The last call for a name wins.
    pub fn export(&self, name: impl Into<String>, value: impl IntoInput<Value>) {
        lock(&self.0.exports).insert(name.into(), value.into_node());
    }

    pub(crate) fn take_exports(&self) -> Node {
        Node::Map(std::mem::take(&mut lock(&self.0.exports)))
    }

    pub(crate) fn engine(&self) -> &dyn Engine {
        &*self.0.engine
    }

    pub(crate) fn tasks(&self) -> &Tasks {
        &self.0.tasks
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.0.settings
    }

    pub(crate) fn stack_urn(&self) -> &str {
        &self.0.urn
    }

    pub(crate) fn env(&self, variable: &str) -> Option<String> {
        let overridden = self.0.settings.environment.get(variable).cloned();
        overridden.or_else(|| std::env::var(variable).ok())
    }

    /// An output that `work` fills.
    pub(crate) fn spawn<T, F>(&self, work: impl FnOnce(Context) -> F) -> Output<T>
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
