//! The work that a program has in flight, and the first thing to go wrong in it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::future::poll_fn;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::{Pin, pin};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::task::Poll;
use std::time::{Duration, Instant};

use tokio::runtime::{Builder, Handle, Runtime};
use tokio::sync::{SetOnce, watch};
use tokio::task::JoinHandle;

use crate::context::WeakContext;
use crate::panics::contain_async;
use crate::secrets::Secrets;
use crate::sendable::StandIns;
use crate::{Context, Error, Opaque, Result};

pub(crate) type BoxFuture<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// The stack size of the runtime's threads. Values nest hundreds deep, a debug build's frames are
/// large, and untouched stack costs nothing.
pub(crate) const STACK_SIZE: usize = 16 << 20;

/// How long a finished program waits for the tasks that it gave to Tokio itself. Some never end,
/// such as those of a connection pool.
const GRACE: Duration = Duration::from_secs(1);

thread_local! {
    /// Lets an output that came from no resource find the program that it belongs to.
    static CURRENT: RefCell<Option<Tasks>> = const { RefCell::new(None) };
}

/// The tasks of one program, with their failures and secrets. It owns nothing of the process, so
/// several can run at once.
#[derive(Clone)]
pub(crate) struct Tasks(Opaque<Shared>);

#[derive(Default)]
struct Shared {
    runtime: OnceLock<Handle>,
    /// How many threads run the tasks. `None` gives one for each core.
    workers: Option<usize>,
    context: OnceLock<WeakContext>,
    running: watch::Sender<usize>,
    failure: SetOnce<Error>,
    late_failure: OnceLock<Error>,
    /// The errors of failed outputs that nothing has looked at, by the output's address.
    unobserved: Mutex<HashMap<usize, Error>>,
    secrets: Secrets,
    stand_ins: StandIns,
}

impl Default for Tasks {
    fn default() -> Self {
        Self(Arc::new(Shared::default()))
    }
}

impl Tasks {
    fn shared(&self) -> &Shared {
        (*self.0).borrow()
    }

    #[cfg(feature = "provider")]
    pub fn with_workers(workers: usize) -> Self {
        Self(Arc::new(Shared {
            workers: Some(workers),
            ..Shared::default()
        }))
    }

    pub fn current() -> Option<Self> {
        CURRENT.with_borrow(Clone::clone)
    }

    pub fn set_context(&self, ctx: WeakContext) {
        self.shared().context.get_or_init(|| ctx);
    }

    pub fn context(&self) -> Option<Context> {
        self.shared().context.get()?.upgrade()
    }

    /// Runs `main` on a runtime of its own, until it ends or any task fails.
    pub fn run(&self, main: impl Future<Output = Result<()>>) -> Result<()> {
        let runtime = self.start()?;
        let outer = CURRENT.replace(Some(self.clone()));
        let result = block_on(&runtime, async {
            let mut main = pin!(contain_async(main));
            let mut failure = pin!(self.failure());
            poll_fn(|cx| match failure.as_mut().poll(cx) {
                Poll::Ready(error) => Poll::Ready(Err(error)),
                Poll::Pending => main.as_mut().poll(cx).map_err(|error| {
                    // At once, so that no error which follows from this one gets in before it.
                    self.abort(error.clone());
                    self.masked(error)
                }),
            })
            .await
        });
        CURRENT.set(outer);
        if result.is_ok() {
            return self.drop_strays(runtime);
        }
        // After a failure, a closure that blocks must not hold up the exit.
        runtime.shutdown_background();
        result
    }

    /// Drops the tasks that are left, and fails if one could still have created a resource. Only
    /// dropping a task shows whether it held the context.
    fn drop_strays(&self, runtime: Runtime) -> Result<()> {
        let holders = || self.shared().context.get().map(WeakContext::holders);
        let before = holders();
        runtime.shutdown_timeout(GRACE);
        if holders() < before {
            return Err(Error::new(
                "the program ended while a Tokio task still held its context or a resource; \
                 start it with `ctx.spawn`, or await or abort it",
            ));
        }
        Ok(())
    }

    /// Gives the program's own Tokio tasks time to end, and those that it aborted time to be dropped.
    pub async fn await_strays(&self) {
        let (metrics, start) = (Handle::current().metrics(), Instant::now());
        while metrics.num_alive_tasks() > 0 && start.elapsed() < GRACE {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
    }

    fn start(&self) -> Result<Runtime> {
        // The runtime's handle is kept here, so a strong pointer would keep both for ever.
        let shared = Arc::downgrade(&self.0);
        let mut builder = Builder::new_multi_thread();
        if let Some(workers) = self.shared().workers {
            builder.worker_threads(workers);
        }
        let runtime = builder
            .enable_all()
            .thread_stack_size(STACK_SIZE)
            .on_thread_start(move || CURRENT.set(shared.upgrade().map(Self)))
            .build()?;
        self.shared()
            .runtime
            .get_or_init(|| runtime.handle().clone());
        Ok(runtime)
    }

    /// Starts work that the program waits for. An error or a panic in it ends the program.
    pub fn spawn(&self, work: BoxFuture<'static, Result<()>>) {
        let tasks = self.clone();
        let runtime = self.shared().runtime.get();
        let runtime = runtime.expect("only a running program has work to start");
        self.shared().running.send_if_modified(|count| {
            *count += 1;
            false
        });
        detach(runtime, async move {
            if let Err(error) = contain_async(work).await {
                tasks.fail(error);
            }
            tasks.shared().running.send_if_modified(|count| {
                *count -= 1;
                *count == 0
            });
        });
    }

    /// Ends the program. Only the first error is kept: later ones tend to follow from it.
    ///
    /// Under `--continue-on-error`, a resource's failure lets the rest of the program finish.
    pub fn fail(&self, error: Error) {
        if error.failed_resource().is_some() {
            self.fail_at_end(error);
        } else {
            self.abort(error);
        }
    }

    /// Ends the program, whatever the error.
    pub fn abort(&self, error: Error) {
        self.shared().failure.set(error).ok();
    }

    /// Lets the program finish, but not succeed.
    pub fn fail_at_end(&self, error: Error) {
        self.shared().late_failure.set(error).ok();
    }

    pub fn late_failure(&self) -> Result<()> {
        self.shared()
            .late_failure
            .get()
            .cloned()
            .map_or(Ok(()), Err)
    }

    /// Waits for the error that ends the program.
    pub async fn failure(&self) -> Error {
        self.masked(self.shared().failure.wait().await.clone())
    }

    /// Notes an output's error, which fails the program unless it is taken back.
    ///
    /// The closures that it skipped may have been meant to create resources, which the engine
    /// would take as deleted.
    pub fn note_unobserved(&self, output: usize, error: Error) {
        lock(&self.shared().unobserved).insert(output, error);
    }

    pub fn take_unobserved(&self, output: usize) -> Option<Error> {
        lock(&self.shared().unobserved).remove(&output)
    }

    /// Waits until nothing is in flight.
    pub async fn settle(&self) -> Result<()> {
        let mut running = self.shared().running.subscribe();
        running.wait_for(|count| *count == 0).await?;
        self.shared().failure.get().cloned().map_or(Ok(()), Err)
    }

    /// Fails if there is an output's error that nothing has looked at.
    pub fn check_unobserved(&self) -> Result<()> {
        let unobserved = lock(&self.shared().unobserved);
        let first = unobserved.values().min_by_key(|error| error.to_string());
        first.cloned().map_or(Ok(()), Err)
    }

    pub fn secrets(&self) -> &Secrets {
        &self.shared().secrets
    }

    pub fn stand_ins(&self) -> &StandIns {
        &self.shared().stand_ins
    }

    pub fn masked(&self, error: Error) -> Error {
        error.reworded(|message| self.secrets().mask(message))
    }
}

/// Spawns behind a box, so that Tokio's task machinery is compiled once and not for each future.
pub(crate) fn detach(runtime: &Handle, work: impl Future + Send + 'static) -> JoinHandle<()> {
    let work: BoxFuture<()> = Box::pin(async { drop(work.await) });
    runtime.spawn(work)
}

/// Blocks behind a pointer, so that Tokio's schedulers are compiled once and not for each future.
pub(crate) fn block_on<T>(runtime: &Runtime, work: impl Future<Output = T>) -> T {
    let mut output = None;
    runtime
        .block_on(pin!(async { output = Some(work.await) }) as Pin<&mut dyn Future<Output = ()>>);
    output.expect("the work has ended")
}

/// Locks a mutex, even a poisoned one: the panic that poisoned it already ends the program.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Panics with `advice` if async code is running on this thread. Tokio would panic too, with a
/// message that names no fix.
#[track_caller]
pub(crate) fn refuse_async_caller(advice: &str) {
    // A thread of `spawn_blocking` has a runtime too, and may block. Only trying tells the two apart.
    let can_block = |runtime: Handle| catch_unwind(AssertUnwindSafe(|| runtime.block_on(async {})));
    let is_async = Handle::try_current().is_ok_and(|runtime| can_block(runtime).is_err());
    assert!(!is_async, "{advice}");
}
