//! Values that arrive later.
//!
//! An output is a cell that one task fills. Deriving one starts its task at once, so a closure runs
//! whether or not its result is kept, and a chain of any length uses no stack.

mod combinators;
mod deferred;
#[doc(hidden)]
pub mod format;
mod gaps;
mod name;
mod origin;
mod paths;
mod resolved;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tokio::sync::SetOnce;

use crate::tasks::Tasks;
use crate::{Error, Result};
pub use deferred::Deferred;
pub use format::IntoOutput;
pub use gaps::Gap;
pub(crate) use gaps::Gaps;
pub(crate) use name::Name;
pub use name::Step;
pub(crate) use origin::{Origin, Parts};
pub use resolved::Resolved;

/// A value that arrives later, such as a resource's property or a function's result.
///
/// Pass an output to a setter or to [`Context::export`](crate::Context::export), or derive another
/// from it with [`map`](Self::map) or [`format!`](crate::format). Clones are cheap.
///
/// ```
/// # use example_showcase::compute::{Server, ServerArgs};
/// # use provgen_runtime::{self as pulumi, mock::Mocks, prelude::*};
/// # Mocks::new().run(async |ctx| {
/// # let web = Server::new(&ctx, "web", ServerArgs::new().image_id("debian").size("x1.s"));
/// let zone: Output<String> = web.zone().map(|zone| zone.to_uppercase());
/// ctx.export("zone", zone);
/// # Ok(())
/// # })?;
/// # Ok::<(), pulumi::Error>(())
/// ```
///
/// Whatever is derived from an output inherits these from it:
///
/// - **Dependencies.** A resource that takes an output depends on the resources that it came from.
/// - **Secrecy.** A secret is encrypted in the state, and masked in errors and logs.
/// - **Being unknown.** In a preview an output may have no value, and then closures on it do not
///   run.
/// - **Failure.** An output's error fails the program when it reaches a resource or an export, or
///   if nothing ever looks at it. Handle it with [`recover`](Self::recover) or
///   [`resolve`](Self::resolve).
pub struct Output<T> {
    cell: Arc<Cell<T>>,
}

struct Cell<T> {
    result: SetOnce<Result<Resolved<T>>>,
    tasks: Option<Tasks>,
    serial: Serial,
}

/// An output's place in the order in which outputs are made.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Serial(u64);

impl Serial {
    pub const LAST: Self = Self(u64::MAX);

    pub fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl<T> Cell<T> {
    fn new(tasks: Option<Tasks>) -> Arc<Self> {
        Arc::new(Self {
            result: SetOnce::new(),
            tasks: tasks.or_else(Tasks::current),
            serial: Serial::next(),
        })
    }

    fn fill(&self, mut result: Result<Resolved<T>>)
    where
        T: 'static,
    {
        if let Err(error) = &mut result {
            error.note_output(self.serial);
        }
        match (&self.tasks, &mut result) {
            (Some(tasks), Err(error)) if error.failed_resource().is_none() => {
                // Here, since `recover` may turn the message into a value that is not secret.
                *error = tasks.masked(error.clone());
                tasks.note_unobserved(self.address(), error.clone());
            }
            (
                Some(tasks),
                Ok(Resolved {
                    value: Some(value),
                    secret: true,
                    ..
                }),
            ) => {
                tasks.secrets().note_any(value);
            }
            _ => {}
        }
        self.result.set(result).ok();
    }

    fn address(&self) -> usize {
        std::ptr::from_ref(self).addr()
    }

    /// Marks the cell's error as seen, and returns it if nothing had seen it before.
    fn observe(&self) -> Option<Error> {
        self.result.get()?.as_ref().err()?;
        self.tasks.as_ref()?.take_unobserved(self.address())
    }
}

/// Fails the program at once with an error that nothing can look at any more.
impl<T> Drop for Cell<T> {
    fn drop(&mut self) {
        if let (Some(error), Some(tasks)) = (self.observe(), &self.tasks) {
            tasks.fail(error);
        }
    }
}

impl<T: Clone + Send + Sync + 'static> Output<T> {
    /// Makes an output from a value that is at hand.
    pub fn known(value: T) -> Self {
        Self::ready(None, Ok(Resolved::new(Some(value))))
    }

    /// Makes a secret output from a value that is at hand.
    pub fn secret(value: T) -> Self {
        Self::ready(
            None,
            Ok(Resolved {
                secret: true,
                ..Resolved::new(Some(value))
            }),
        )
    }

    /// Makes an output whose value is unknown, as it may be in a preview.
    pub fn unknown() -> Self {
        Self::ready(None, Ok(Resolved::new(None)))
    }

    /// Waits for this output, and returns its value, its secrecy and its dependencies.
    ///
    /// A resource that is built from the bare value inherits neither the dependencies nor the
    /// secrecy. If you need only the value, prefer [`plain`](Self::plain), which refuses a secret.
    ///
    /// # Errors
    ///
    /// If the output failed. The error then counts as handled, and no longer fails the program by
    /// itself.
    pub async fn resolve(&self) -> Result<Resolved<T>> {
        let result = self.cell.result.wait().await;
        self.cell.observe();
        result.clone()
    }

    pub(crate) fn ready(tasks: Option<Tasks>, result: Result<Resolved<T>>) -> Self {
        let cell = Cell::new(tasks);
        cell.fill(result);
        Self { cell }
    }

    /// The failed output that stands for one which only a running program could give.
    pub(crate) fn without_program() -> Self {
        Self::ready(None, Err(Error::no_program()))
    }

    /// Starts `work` in the program of `tasks`, or else in the one running on this thread.
    pub(crate) fn spawn(
        tasks: Option<Tasks>,
        work: impl Future<Output = Result<Resolved<T>>> + Send + 'static,
    ) -> Self {
        let cell = Cell::new(tasks);
        let filled = cell.clone();
        match &cell.tasks {
            Some(tasks) => tasks.spawn(Box::pin(async move {
                filled.fill(work.await);
                Ok(())
            })),
            None => cell.fill(Err(Error::no_program())),
        }
        Self { cell }
    }

    /// The output that `derive` makes of this one's result.
    pub(crate) fn then<U: Clone + Send + Sync + 'static>(
        &self,
        derive: impl FnOnce(Result<Resolved<T>>) -> Result<Resolved<U>> + Send + 'static,
    ) -> Output<U> {
        let source = self.clone();
        match self.peek() {
            Some(result) => Output::ready(
                self.tasks(),
                derive(result).map_err(|error| self.traced(error)),
            ),
            None => Output::spawn(self.tasks(), async move {
                derive(source.resolve().await).map_err(|error| source.traced(error))
            }),
        }
    }

    /// Derives an output that is still the provider's own value, or a part of it.
    ///
    /// `take` gets the known value, its origin, and the result, to which it copies as much of the
    /// origin as still holds. It returns the new value, or `None` for an unknown.
    pub(crate) fn untouched<U: Clone + Send + Sync + 'static>(
        &self,
        take: impl FnOnce(T, &Origin, &mut Resolved<U>) -> Result<Option<U>> + Send + 'static,
    ) -> Output<U> {
        self.then(|source| {
            let (value, origin, mut result) = source?.open();
            if let Some(value) = value {
                result.value = take(value, &origin, &mut result)?;
            }
            Ok(result)
        })
    }

    /// The value's name, if it has arrived.
    pub(crate) fn peek_name(&self) -> Option<Name> {
        Some(self.cell.result.get()?.as_ref().ok()?.origin.name.clone())
    }

    /// The value, if it has arrived. An error stays unobserved.
    pub(crate) fn peek_value(&self) -> Option<&T> {
        self.cell.result.get()?.as_ref().ok()?.value.as_ref()
    }

    /// The result, if it has arrived.
    pub(crate) fn peek(&self) -> Option<Result<Resolved<T>>> {
        let result = self.cell.result.get()?;
        self.cell.observe();
        Some(result.clone())
    }
}

impl<T> Output<T> {
    pub(crate) fn tasks(&self) -> Option<Tasks> {
        self.cell.tasks.clone()
    }

    /// Notes in `error` that it came of computing with this output's value, if there is one.
    pub(crate) fn traced(&self, error: Error) -> Error {
        match self.cell.result.get() {
            Some(Ok(source)) => source.traced(error),
            _ => error,
        }
    }
}

/// Makes a [known](Output::known) output, for a plain value that stands beside outputs.
impl<T: Clone + Send + Sync + 'static> From<T> for Output<T> {
    fn from(value: T) -> Self {
        Self::known(value)
    }
}

/// Makes a [known](Output::known) output, for a literal that stands beside outputs.
impl From<&str> for Output<String> {
    fn from(text: &str) -> Self {
        Self::known(text.to_owned())
    }
}

impl<T> Clone for Output<T> {
    fn clone(&self) -> Self {
        Self {
            cell: self.cell.clone(),
        }
    }
}

/// Writes the output's state and never its value, which may be secret. A program that sends this
/// text to a provider fails.
impl<T> fmt::Debug for Output<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self.cell.result.get() {
            None => "Output([pending])",
            Some(Err(_)) => "Output([failed])",
            Some(Ok(Resolved { secret: true, .. })) => "Output([secret])",
            Some(Ok(Resolved { value: None, .. })) => "Output([unknown])",
            Some(Ok(_)) => "Output([known])",
        })
    }
}
