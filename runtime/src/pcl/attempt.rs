//! Computations that may fail without failing the program.

use crate::output::Serial;
use crate::{Error, Output, Resolved, Result};

/// Runs `compute`, in which `?` gives up on the value. This is `try` or `can` of a plain value.
pub fn attempt<T>(compute: impl FnOnce() -> Option<T>) -> Option<T> {
    compute()
}

/// Runs `compute`, and returns an output of `None` if that gives up, or if its output fails or is a
/// provider's null. This is `try` or `can` of an output.
///
/// Unlike [`Output::recover`], it hides only the failures of what `compute` itself starts. If an
/// output from outside has failed, so does the result: a passing fault in looking something up
/// must not be taken for the thing's absence.
///
/// After a failure, the result has the secrecy and the dependencies of the values that led to it.
///
/// ```
/// # use provgen_runtime::{self as pulumi, mock::Mocks, pcl, prelude::*};
/// # let stack = Mocks::new().run(async |ctx| {
/// let text = Output::<String>::from("many");
/// let count = pcl::attempt_output(|| Some(text.try_map(|text| Ok(text.parse::<i64>()?))));
/// ctx.export("count", count.unwrap_or(1));
/// # Ok(())
/// # })?;
/// # assert_eq!(stack.outputs["count"], 1);
/// # Ok::<(), pulumi::Error>(())
/// ```
pub fn attempt_output<T: Clone + Send + Sync + 'static>(
    compute: impl FnOnce() -> Option<Output<T>>,
) -> Output<Option<T>> {
    let start = Serial::next();
    let Some(output) = compute() else {
        return Output::known(None);
    };
    output.then(move |result| match result {
        Ok(found) => {
            let (value, origin, mut result) = found.open();
            let is_null = origin.gaps.whole().is_some();
            result.value = value.map(|value| (!is_null).then_some(value));
            result.origin = origin;
            Ok(result)
        }
        Err(error) if error.arose_after(start) => Ok(error.replaced_by(|_| None)),
        Err(error) => Err(error),
    })
}

/// Like [`Output::recover`], for a `fallback` that gives an output or may fail itself.
pub fn recover<T: Clone + Send + Sync + 'static>(
    output: &Output<T>,
    fallback: impl FnOnce(Error) -> Result<Output<T>> + Send + 'static,
) -> Output<T> {
    let sound = output.clone();
    let chosen = output.then(|result| match result {
        Ok(_) => Ok(Resolved::new(Some(Ok(sound)))),
        Err(error) => Ok(error.replaced_by(fallback)),
    });
    chosen.try_map(|chosen| chosen).flat_map(|chosen| chosen)
}
