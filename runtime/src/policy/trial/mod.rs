//! Runs a pack in a unit test, between a program and its mocks.

mod engine;
mod verdict;

use std::fmt;
use std::sync::Arc;

use serde_json::Value as Json;

use super::judge::{Judge, MakePack};
use super::stack::PlainConfig;
use super::{Level, Pack, Stack};
use crate::mock::{MockEngine, Mocks};
use crate::tasks::{Tasks, refuse_async_caller};
use crate::{Context, Result, gather, program};
use engine::PolicedEngine;
pub use verdict::{Verdict, Violation};

/// Holds a program to a policy pack in a unit test, with no engine and no cloud.
///
/// The program runs on [`Mocks`], which also say whether it is a preview. A violation does not stop
/// it, so that the verdict has them all.
///
/// ```
/// # use example_showcase::compute::{Server, ServerArgs};
/// # use provgen_runtime::policy::{Pack, Rule, Stack, Trial};
/// # fn pack(_: &Stack) -> provgen_runtime::Result<Pack> {
/// #     Ok(Pack::new("platform", "1.0.0").rule(Rule::resource::<Server>("zone", "", |_, check| {
/// #         Ok(check.violation(""))
/// #     })))
/// # }
/// let verdict = Trial::new(pack).run(async |ctx| {
///     Server::new(&ctx, "web", ServerArgs::new().image_id("debian").size("x1.s").zone("c"));
///     Ok(())
/// })?;
/// assert_eq!(verdict.violators("zone"), ["web"]);
/// # Ok::<(), provgen_runtime::Error>(())
/// ```
#[must_use]
pub struct Trial {
    make_pack: Box<MakePack>,
    mocks: Mocks,
    tags: Vec<(String, String)>,
    levels: Vec<(String, Level)>,
    /// Each setting's rule, name and value.
    settings: Vec<(String, String, Json)>,
}

impl Trial {
    /// Takes the function that `main` gives to [`run`](super::run).
    pub fn new(pack: impl Fn(&Stack) -> Result<Pack> + Send + Sync + 'static) -> Self {
        Self {
            make_pack: Box::new(pack),
            mocks: Mocks::new(),
            tags: Vec::new(),
            levels: Vec::new(),
            settings: Vec::new(),
        }
    }

    /// Sets the mocks, for a preview, the stack's name and config, or resources' outputs.
    pub fn mocks(self, mocks: Mocks) -> Self {
        Self { mocks, ..self }
    }

    /// Gives the stack a tag.
    pub fn tag(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.tags.push((name.into(), value.into()));
        self
    }

    /// Changes a rule's level, as the pack's config file would.
    pub fn level(mut self, rule: impl Into<String>, level: Level) -> Self {
        self.levels.push((rule.into(), level));
        self
    }

    /// Gives a rule a setting, as the pack's config file would. Only the real engine holds the
    /// value to its schema.
    pub fn setting(
        mut self,
        rule: impl Into<String>,
        name: impl Into<String>,
        value: impl Into<Json>,
    ) -> Self {
        self.settings.push((rule.into(), name.into(), value.into()));
        self
    }

    /// Runs the program, and the pack on what it deploys.
    ///
    /// # Errors
    ///
    /// If the pack or its config is not valid, or the program fails. A rule that fails is an error
    /// too, so that no test takes it for the violation that it expects.
    ///
    /// # Panics
    ///
    /// If it is called from async code, such as a `#[tokio::test]`.
    pub fn run(self, program: impl AsyncFnOnce(Context) -> Result<()>) -> Result<Verdict> {
        self.deploy(program::boxed(program))
    }

    fn deploy(self, program: program::Program) -> Result<Verdict> {
        refuse_async_caller(
            "`Trial::run` starts its own Tokio runtime; call it from a plain `#[test] fn`",
        );
        let mocks = MockEngine::new(self.mocks);
        let run_info = mocks.run_info().clone();
        let stack = Stack {
            organization: run_info.organization.clone(),
            project: run_info.project.clone(),
            name: run_info.stack.clone(),
            is_preview: run_info.is_preview,
            tags: gather(self.tags),
            config: PlainConfig::new(run_info.config.clone(), run_info.secret_config.clone()),
        };
        let mut judge = Judge::new(&self.make_pack, stack, Arc::default())?;
        for (rule, level) in self.levels {
            judge.rule_named(&rule)?.level = level;
        }
        for (rule, name, value) in self.settings {
            judge.set(&rule, name, value)?;
        }
        let engine = Arc::new(PolicedEngine::new(mocks, judge));
        program::deploy(engine.clone(), &Tasks::default(), run_info, program)?;
        engine.verdict()
    }
}

impl fmt::Debug for Trial {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Trial").finish_non_exhaustive()
    }
}
