//! The process of a provider or a policy pack, which serves the engine until the engine ends it.

use std::future::poll_fn;
use std::io::{self, Write};
use std::panic::set_hook;
use std::pin::pin;
pub use std::process::ExitCode;
use std::sync::Arc;
use std::task::Poll;
use std::{env, thread};

use tokio::runtime::Builder;
use tokio::sync::oneshot;

use super::print;
use crate::grpc::server::Service;
use crate::secrets::Secrets;
use crate::tasks::{STACK_SIZE, refuse_async_caller};
use crate::{Result, panics};

/// What a plugin's service is started with.
pub struct Launch {
    /// The engine's address. A plugin that was started by hand, as under a debugger, has none.
    #[cfg_attr(not(feature = "provider"), expect(dead_code))]
    pub engine: Option<String>,
    /// Whatever the service notes here is masked in failed calls and in panics.
    pub secrets: Arc<Secrets>,
}

/// Serves what `start` makes, until the engine stops the plugin or dies.
pub fn serve<State: Send + Sync + 'static>(
    start: impl AsyncFnOnce(Launch) -> Result<Service<State>>,
) -> ExitCode {
    refuse_async_caller(
        "a plugin starts its own Tokio runtime; remove `#[tokio::main]` and `async` from `main`",
    );
    match serve_to_the_end(start) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            print(&error);
            ExitCode::FAILURE
        }
    }
}

fn serve_to_the_end<State: Send + Sync + 'static>(
    start: impl AsyncFnOnce(Launch) -> Result<Service<State>>,
) -> Result<()> {
    // The engine puts its address last, after logging and tracing flags that don't concern us.
    let engine = env::args().skip(1).next_back();
    let engine = engine.filter(|argument| argument.contains(':'));
    let (has_engine, secrets) = (engine.is_some(), Arc::<Secrets>::default());
    mask_panics(secrets.clone());
    let runtime = Builder::new_multi_thread()
        .thread_stack_size(STACK_SIZE)
        .enable_all()
        .build()?;
    let served = runtime.block_on(async {
        let launch = Launch {
            engine,
            secrets: secrets.clone(),
        };
        let address = start(launch).await?.listen(runtime.handle(), secrets)?;
        let (mut stop, mut gone) = (stop_signal()?, pin!(engine_gone()));
        // This line is how the engine finds us.
        writeln!(io::stdout(), "{}", address.port())?;
        poll_fn(|cx| match stop.poll_recv(cx) {
            Poll::Pending if has_engine => gone.as_mut().poll(cx),
            stopped => stopped.map(drop),
        })
        .await;
        Ok(())
    });
    // A call that blocks must not hold up the exit.
    runtime.shutdown_background();
    served
}

/// Gives a panic's place to the call that it fails. Any other panic is printed, with secrets masked.
fn mask_panics(secrets: Arc<Secrets>) {
    set_hook(Box::new(move |panic| {
        let error = panics::error_of(panic).reworded(|message| secrets.mask(message));
        if cfg!(panic = "abort") {
            print(&error);
        } else if let Some(error) = panics::unless_contained(error) {
            print(&error);
        }
    }));
}

/// The engine stops a plugin with SIGINT, which a script's background job inherits as ignored.
#[cfg(unix)]
fn stop_signal() -> io::Result<tokio::signal::unix::Signal> {
    tokio::signal::unix::signal(tokio::signal::unix::SignalKind::interrupt())
}

/// The engine stops a plugin with Ctrl-Break.
#[cfg(windows)]
fn stop_signal() -> io::Result<tokio::signal::windows::CtrlBreak> {
    tokio::signal::windows::ctrl_break()
}

/// Returns when standard input ends. The engine holds it open, and so does the language plugin.
async fn engine_gone() {
    let (open, closed) = oneshot::channel::<()>();
    thread::spawn(move || {
        let _open = open;
        io::copy(&mut io::stdin(), &mut io::sink())
    });
    closed.await.ok();
}
