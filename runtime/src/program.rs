//! A program's life: the stack is registered, the program runs, and its outputs are sent.

use std::pin::Pin;
use std::sync::Arc;

use crate::context::RunInfo;
use crate::engine::{Engine, Registration};
use crate::tasks::Tasks;
use crate::{Context, Result, Value};

pub(crate) const STACK: &str = "pulumi:pulumi:Stack";

/// A program with its type erased, so that the code which runs it is compiled once, in this crate.
pub(crate) type Program<'a> = Box<dyn FnOnce(Context) -> Main<'a> + 'a>;
type Main<'a> = Pin<Box<dyn Future<Output = Result<()>> + 'a>>;

pub(crate) fn boxed<'a>(program: impl AsyncFnOnce(Context) -> Result<()> + 'a) -> Program<'a> {
    Box::new(|ctx| Box::pin(async move { program(ctx).await }))
}

/// Runs the program and all that it starts, until they finish or one fails.
pub(crate) fn deploy(
    engine: Arc<dyn Engine>,
    tasks: &Tasks,
    run_info: RunInfo,
    program: Program,
) -> Result<()> {
    note_secret_settings(tasks, &run_info);
    tasks.run(async {
        let root = Registration {
            token: STACK.to_owned(),
            name: format!("{}-{}", run_info.project, run_info.stack),
            inputs: Value::Object(Default::default()),
            ..Registration::default()
        };
        let urn = engine.register(root).await?.urn;
        let ctx = Context::new(engine, tasks.clone(), run_info, urn.clone());
        complete(&ctx, program(ctx.clone())).await?;
        ctx.engine()
            .register_outputs(urn, ctx.take_exports())
            .await?;
        tasks.late_failure()
    })
}

pub(crate) fn note_secret_settings(tasks: &Tasks, run_info: &RunInfo) {
    let secret_keys = run_info.secret_config.iter();
    for text in secret_keys.filter_map(|key| run_info.config.get(key)) {
        tasks.secrets().note_setting(text);
    }
}

/// Awaits `main`, and then all that it has started.
pub(crate) async fn complete<T>(ctx: &Context, main: impl Future<Output = Result<T>>) -> Result<T> {
    let (tasks, result) = (ctx.tasks(), main.await);
    if result
        .as_ref()
        .is_err_and(|error| error.failed_resource().is_some())
    {
        tasks.settle().await?;
    }
    let value = result?;
    tasks.settle().await?;
    tasks.await_strays().await;
    tasks.settle().await?;
    tasks.check_unobserved()?;
    Ok(value)
}
