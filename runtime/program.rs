//! A program's life: the stack is registered, the program runs, and its outputs are sent.

use std::process::ExitCode;
use std::sync::Arc;

use crate::context::Settings;
use crate::engine::{Engine, Registration};
use crate::tasks::Tasks;
use crate::{Context, Error, Result, Value};

/// Runs a program under Pulumi's engine, and waits for every resource that it creates.
///
/// Return the exit code from `main`: it is how the engine tells a failed program from a finished
/// one.
#[must_use = "return this from `main`, or a failed program looks finished"]
pub fn run(program: impl AsyncFnOnce(Context) -> Result<()>) -> ExitCode {
    let result = Tasks::run(async |tasks| {
        let (engine, settings) = connect().await?;
        deploy(engine, tasks, settings, program).await
    });
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

async fn connect() -> Result<(Arc<dyn Engine>, Settings)> {
    Err(Error::new(
        "this runtime has no engine client; run the program with `mock::Mocks`",
    ))
}

pub(crate) async fn deploy(
    engine: Arc<dyn Engine>,
    tasks: Tasks,
    settings: Settings,
    program: impl AsyncFnOnce(Context) -> Result<()>,
) -> Result<()> {
    let root = Registration {
        token: STACK.to_owned(),
        name: format!("{}-{}", settings.project, settings.stack),
        inputs: Value::Object(Default::default()),
        ..Registration::default()
    };
    let urn = engine.register(root).await?.urn;
    let ctx = Context::new(engine, tasks, settings, urn.clone());
    program(ctx.clone()).await?;
    // Closures may still export.
    ctx.tasks().finish().await?;
    let outputs = ctx.take_exports().resolve_properties(&ctx).await?;
    ctx.engine()
        .register_outputs(urn, Value::Object(outputs.values))
        .await
}

pub(crate) const STACK: &str = "pulumi:pulumi:Stack";
