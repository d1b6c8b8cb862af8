//! The work that a program has in flight, and the first thing to go wrong in it.

use std::any::Any;
use std::cell::RefCell;
use std::future::poll_fn;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::{Pin, pin};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::task::Poll;

use tokio::runtime::{Builder, Handle, Runtime};
use tokio::sync::{SetOnce, watch};

use crate::{Error, Result};

pub(crate) type BoxFuture<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

thread_local! {
    /// Lets an output that came from no resource find the program that it belongs to.
    static CURRENT: RefCell<Option<Tasks>> = const { RefCell::new(None) };
}

#[derive(Clone, Default)]
pub(crate) struct Tasks(Arc<Shared>);

#[derive(Default)]
struct Shared {
    runtime: OnceLock<Handle>,
    running: watch::Sender<usize>,
    failure: SetOnce<Error>,
    /// The error of each failed output, and whether anything has looked at that output.
    output_errors: Mutex<Vec<(Error, Arc<AtomicBool>)>>,
}

impl Tasks {
    pub fn current() -> Option<Self> {
        CURRENT.with_borrow(Clone::clone)
    }

    /// Runs `main` on a runtime of its own, until it ends or any task fails.
    pub fn run<T>(main: impl AsyncFnOnce(Tasks) -> Result<T>) -> Result<T> {
        let tasks = Self::default();
        let runtime = tasks.start()?;
        let outer = CURRENT.replace(Some(tasks.clone()));
        let result = runtime.block_on(async {
            let mut main = pin!(catch_panic(main(tasks.clone())));
            let mut failure = pin!(tasks.0.failure.wait());
            poll_fn(|cx| match failure.as_mut().poll(cx) {
                Poll::Ready(error) => Poll::Ready(Err(error.clone())),
                Poll::Pending => main.as_mut().poll(cx),
            })
            .await
        });
        CURRENT.set(outer);
        // After a failure, a closure that blocks must not hold up the exit.
        runtime.shutdown_background();
        result
    }

    fn start(&self) -> Result<Runtime> {
        let tasks = self.clone();
        let runtime = Builder::new_multi_thread()
            .enable_all()
            .on_thread_start(move || CURRENT.set(Some(tasks.clone())))
            .build()?;
        self.0.runtime.get_or_init(|| runtime.handle().clone());
        Ok(runtime)
    }

    /// Starts work that the program waits for. An error or a panic in it ends the program.
    pub fn spawn(&self, work: BoxFuture<'static, Result<()>>) {
        let tasks = self.clone();
        let runtime = self
            .0
            .runtime
            .get()
            .expect("tasks are handed out once they have a runtime");
        self.0.running.send_modify(|count| *count += 1);
        runtime.spawn(async move {
            if let Err(error) = catch_panic(work).await {
                tasks.fail(error);
            }
            tasks.0.running.send_if_modified(|count| {
                *count -= 1;
                *count == 0
            });
        });
    }

    /// Ends the program. Only the first error is kept: later ones tend to follow from it.
    pub fn fail(&self, error: Error) {
        self.0.failure.set(error).ok();
    }

    /// Notes an output's error, which fails the program unless `observed` is set by its end.
    pub fn note_output_error(&self, error: Error, observed: Arc<AtomicBool>) {
        lock(&self.0.output_errors).push((error, observed));
    }

    /// Waits until nothing is in flight.
    ///
    /// A failed output that nothing looked at is an error here: the closures that it skipped may
    /// have been meant to create resources, which the engine would take as deleted.
    pub async fn finish(&self) -> Result<()> {
        self.0
            .running
            .subscribe()
            .wait_for(|count| *count == 0)
            .await?;
        let errors = lock(&self.0.output_errors);
        let unobserved = errors
            .iter()
            .find(|(_, observed)| !observed.load(Ordering::Acquire));
        match self.0.failure.get().or(unobserved.map(|(error, _)| error)) {
            Some(error) => Err(error.clone()),
            None => Ok(()),
        }
    }
}

async fn catch_panic<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let mut work = pin!(work);
    poll_fn(|cx| {
        catch_unwind(AssertUnwindSafe(|| work.as_mut().poll(cx)))
            .unwrap_or_else(|payload| Poll::Ready(Err(panic_error(&*payload))))
    })
    .await
}

fn panic_error(payload: &(dyn Any + Send)) -> Error {
    let text = payload.downcast_ref::<String>().map(String::as_str);
    let text = text.or(payload.downcast_ref::<&str>().copied());
    Error::new(text.unwrap_or("no message")).context("the program panicked")
}

/// A panic already ends the program, so a lock that it poisoned need not start another.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
