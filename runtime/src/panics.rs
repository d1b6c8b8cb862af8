//! Turns panics into errors.

use std::any::Any;
use std::backtrace::{Backtrace, BacktraceStatus};
use std::cell::Cell;
use std::future::poll_fn;
use std::panic::{AssertUnwindSafe, PanicHookInfo, catch_unwind};
use std::pin::pin;
use std::task::Poll;

use crate::{Error, Result};

thread_local! {
    /// Whether [`contain`] is ready for a panic on this thread.
    static CONTAINED: Cell<bool> = const { Cell::new(false) };
    /// The latest panic on this thread, with its place, which only a hook can see.
    static LATEST: Cell<Option<Error>> = const { Cell::new(None) };
}

/// For a panic hook: the panic as an error, with its place, and a backtrace if the user wants one.
pub(crate) fn error_of(panic: &PanicHookInfo) -> Error {
    let place = panic.location().map(|place| format!(" at {place}"));
    let error = describe(panic.payload(), &place.unwrap_or_default());
    let backtrace = Backtrace::capture();
    match backtrace.status() {
        BacktraceStatus::Captured => Error::new(format_args!("{error}\n{backtrace}")),
        _ => error,
    }
}

/// For a panic hook: gives the error back, unless [`contain`] will catch the panic and return it.
pub(crate) fn unless_contained(error: Error) -> Option<Error> {
    if !CONTAINED.get() {
        return Some(error);
    }
    LATEST.set(Some(error));
    None
}

/// Runs `work`, and returns its panic as an error. With no hook of ours, the error has no place.
pub(crate) fn contain<T>(work: impl FnOnce() -> T) -> Result<T> {
    let outer = CONTAINED.replace(true);
    let result = catch_unwind(AssertUnwindSafe(work));
    CONTAINED.set(outer);
    result.map_err(|payload| LATEST.take().unwrap_or_else(|| describe(&*payload, "")))
}

/// Awaits `work`, and returns its panic as an error.
pub(crate) async fn contain_async<T, E: From<Error>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, E> {
    let mut work = pin!(work);
    let failed = |error: Error| Poll::Ready(Err(error.into()));
    poll_fn(|cx| contain(|| work.as_mut().poll(cx)).unwrap_or_else(failed)).await
}

fn describe(payload: &(dyn Any + Send), place: &str) -> Error {
    let text = payload.downcast_ref::<String>().map(String::as_str);
    let text = text.or(payload.downcast_ref::<&str>().copied());
    Error::new(text.unwrap_or("no message")).context(format_args!("the program panicked{place}"))
}
