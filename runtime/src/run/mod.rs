//! The entry points of a program and of a plugin, which alone own the process: its signals, its
//! panic hook and its exit status.
//!
//! The engine deletes whatever a finished program did not register, and it takes exit status 0 to
//! mean finished. So the connections, Ctrl-C and the exit are watched from a Tokio runtime of their
//! own, which no closure of the program can hold up.

#[cfg(any(feature = "policy", feature = "provider"))]
pub(crate) mod plugin;
mod progress;
mod startup;

use std::io::Write;
use std::panic::{set_hook, take_hook};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::Builder;

use crate::grpc::Client;
use crate::program::{self, Program};
use crate::tasks::{STACK_SIZE, Tasks, block_on, detach, refuse_async_caller};
use crate::{Context, Error, Result, Severity, panics};

/// By Pulumi's convention, the status of a failed program whose error the engine has shown.
const ALREADY_REPORTED: i32 = 32;

/// How long a failed program waits for the engine to take its last message.
const LAST_MESSAGE_TIMEOUT: Duration = Duration::from_secs(5);

/// Runs a program under Pulumi's engine, and waits for every resource that the program creates.
///
/// Call it once from a plain `main`, and return its result. It starts its own Tokio runtime. To run
/// a program in a test, use [`Mocks`](crate::mock::Mocks).
///
/// ```no_run
/// # use provgen_runtime as pulumi;
/// fn main() -> std::process::ExitCode {
///     pulumi::run(async |ctx| {
///         ctx.export("stack", ctx.stack());
///         Ok(())
///     })
/// }
/// ```
///
/// # Failure
///
/// `run` takes over Ctrl-C and the panic hook. An error, a panic on any thread, a lost engine or
/// Ctrl-C exits the process at once with a failing status, so that the engine deletes nothing. If
/// `pulumi` did not start the process, `run` prints an error and returns [`ExitCode::FAILURE`].
///
/// # Panics
///
/// If it is called from async code, such as a `#[tokio::main]`.
#[must_use = "return this from `main`"]
pub fn run(program: impl AsyncFnOnce(Context) -> Result<()>) -> ExitCode {
    refuse_async_caller(
        "`pulumi::run` starts its own Tokio runtime; remove `#[tokio::main]` and `async` from `main`",
    );
    match deploy(program::boxed(program)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            print(&error);
            ExitCode::FAILURE
        }
    }
}

/// Returns an error only if the engine was never reached. A later failure exits the process.
fn deploy(program: Program) -> Result<()> {
    progress::report_started();
    let (tasks, run_info) = (Tasks::default(), startup::run_info()?);
    let watcher = Builder::new_multi_thread()
        .worker_threads(1)
        .thread_stack_size(STACK_SIZE)
        .enable_all()
        .build()?;
    let client = Arc::new(block_on(
        &watcher,
        startup::connect(&tasks, run_info.is_preview),
    )?);
    let outer_hook = take_hook();
    fail_on_panic(tasks.clone());
    detach(watcher.handle(), fail_on_interrupt(tasks.clone()));
    let exit = detach(watcher.handle(), {
        let (tasks, client) = (tasks.clone(), client.clone());
        async move { exit_with(&client, tasks.failure().await).await }
    });
    let deployed = block_on(&watcher, startup::greet(&client, run_info))
        .and_then(|run_info| program::deploy(client.clone(), &tasks, run_info, program));
    if let Err(error) = deployed {
        tasks.abort(error);
        return Ok(block_on(&watcher, exit)?);
    }
    exit.abort();
    progress::report_finished();
    block_on(&watcher, client.finish());
    watcher.shutdown_background();
    // What `main` does next is no part of the deployment, and its panics must show.
    set_hook(outer_hook);
    Ok(())
}

/// Makes a panic end the program even in a thread or task that the user started, and keeps its
/// message, which may quote a secret, off standard error.
fn fail_on_panic(tasks: Tasks) {
    set_hook(Box::new(move |panic| {
        let error = panics::error_of(panic);
        if cfg!(panic = "abort") {
            print(&tasks.masked(error));
        } else if let Some(error) = panics::unless_contained(error) {
            tasks.fail(error);
        }
    }));
}

async fn fail_on_interrupt(tasks: Tasks) {
    if tokio::signal::ctrl_c().await.is_ok() {
        tasks.fail(Error::new("the program was interrupted"));
    }
}

/// Tells the user of the error, and exits the process.
///
/// An error that the engine has shown goes to the debug log, which also tells whether there still
/// is an engine to have shown it.
async fn exit_with(client: &Client, error: Error) {
    let severity = if error.is_reported() {
        Severity::Debug
    } else {
        Severity::Error
    };
    client.log.write(severity, error.to_string());
    if tokio::time::timeout(LAST_MESSAGE_TIMEOUT, client.log.flush()).await == Ok(true) {
        std::process::exit(ALREADY_REPORTED);
    }
    print(&error);
    std::process::exit(1);
}

/// Prints the error. `eprintln!` would panic if the reader has gone with the engine.
fn print(error: &Error) {
    writeln!(std::io::stderr(), "error: {error}").ok();
}
