//! Ways to make outputs from outputs.

use super::{Output, Resolved};
use crate::{Error, Result};

impl<T: Clone + Send + Sync + 'static> Output<T> {
    /// Transforms the value, if it is known.
    pub fn map<U: Clone + Send + Sync + 'static>(
        &self,
        transform: impl FnOnce(T) -> U + Send + 'static,
    ) -> Output<U> {
        self.try_map(|value| Ok(transform(value)))
    }

    /// Transforms the value, if it is known, in a way that can fail.
    pub fn try_map<U: Clone + Send + Sync + 'static>(
        &self,
        transform: impl FnOnce(T) -> Result<U> + Send + 'static,
    ) -> Output<U> {
        self.then(|source| {
            let (value, flags) = source?.split();
            Ok(Resolved {
                value: value.map(transform).transpose()?,
                ..flags
            })
        })
    }

    /// Transforms the value, if it is known, with async work that can fail.
    pub fn map_async<U, F>(&self, transform: impl FnOnce(T) -> F + Send + 'static) -> Output<U>
    where
        U: Clone + Send + Sync + 'static,
        F: Future<Output = Result<U>> + Send + 'static,
    {
        let source = self.clone();
        Output::spawn(self.tasks(), async move {
            let (value, mut resolved) = source.resolve().await?.split();
            if let Some(value) = value {
                resolved.value = Some(transform(value).await?);
            }
            Ok(resolved)
        })
    }

    /// Makes another output from the value, if it is known.
    pub fn flat_map<U: Clone + Send + Sync + 'static>(
        &self,
        transform: impl FnOnce(T) -> Output<U> + Send + 'static,
    ) -> Output<U> {
        let outer = self.map(transform);
        if let Some(Ok(outer)) = outer.peek()
            && let (Some(inner), mut resolved) = outer.split()
        {
            return inner.then(|inner| {
                resolved.value = resolved.absorb(inner?);
                Ok(resolved)
            });
        }
        Output::spawn(self.tasks(), async move {
            let (inner, mut resolved) = outer.resolve().await?.split();
            if let Some(inner) = inner {
                resolved.value = resolved.absorb(inner.resolve().await?);
            }
            Ok(resolved)
        })
    }

    /// Both values. The pair is unknown or secret if either is.
    pub fn zip<U: Clone + Send + Sync + 'static>(&self, other: &Output<U>) -> Output<(T, U)> {
        let join = |left: Result<Resolved<T>>, right: Result<Resolved<U>>| {
            let (left, mut pair) = left?.split();
            pair.value = left.zip(pair.absorb(right?));
            Ok(pair)
        };
        let tasks = self.tasks().or(other.tasks());
        if let (Some(left), Some(right)) = (self.peek(), other.peek()) {
            return Output::ready(tasks, join(left, right));
        }
        let (left, right) = (self.clone(), other.clone());
        Output::spawn(tasks, async move {
            join(left.resolve().await, right.resolve().await)
        })
    }

    /// All the values, in order. The list is unknown or secret if any of them is.
    pub fn all(outputs: impl IntoIterator<Item = Output<T>>) -> Output<Vec<T>> {
        fn join<T>(results: Vec<Result<Resolved<T>>>) -> Result<Resolved<Vec<T>>> {
            let mut list = Resolved::new(None);
            let values = results.into_iter().map(|result| Ok(list.absorb(result?)));
            list.value = values.collect::<Result<Vec<_>>>()?.into_iter().collect();
            Ok(list)
        }
        let outputs = Vec::from_iter(outputs);
        let tasks = outputs.iter().find_map(Output::tasks);
        if let Some(results) = outputs.iter().map(Output::peek).collect() {
            return Output::ready(tasks, join(results));
        }
        Output::spawn(tasks, async move {
            let mut results = Vec::with_capacity(outputs.len());
            for output in outputs {
                results.push(output.resolve().await);
            }
            join(results)
        })
    }

    /// The same value, or if it failed, what `fallback` makes of the error.
    pub fn recover(&self, fallback: impl FnOnce(Error) -> T + Send + 'static) -> Self {
        self.then(|source| source.or_else(|error| Ok(Resolved::new(Some(fallback(error))))))
    }

    /// The same value, marked secret.
    pub fn to_secret(&self) -> Self {
        self.then(|source| {
            Ok(Resolved {
                secret: true,
                ..source?
            })
        })
    }

    /// The same value, no longer secret.
    pub fn unsecret(&self) -> Self {
        self.then(|source| {
            Ok(Resolved {
                secret: false,
                ..source?
            })
        })
    }
}

impl<T: Clone + Send + Sync + 'static> Output<Option<T>> {
    /// Transforms the value, if there is one, into another that may be absent.
    pub fn and_then<U: Clone + Send + Sync + 'static>(
        &self,
        transform: impl FnOnce(T) -> Option<U> + Send + 'static,
    ) -> Output<Option<U>> {
        self.map(|value| value.and_then(transform))
    }

    /// The value, or `fallback` if it is absent.
    pub fn unwrap_or(&self, fallback: impl Into<T>) -> Output<T> {
        let fallback = fallback.into();
        self.map(|value| value.unwrap_or(fallback))
    }

    /// The value, or an error that names the property if it is absent.
    pub fn required(&self) -> Output<T> {
        let absence: Error = self.absence();
        self.try_map(|value| value.ok_or(absence))
    }
}

/// An output, or a plain value that stands in for one in [`format!`](crate::format).
pub trait IntoOutput {
    /// The type of the value.
    type Value: Clone + Send + Sync + 'static;

    /// This as an output.
    fn to_output(&self) -> Output<Self::Value>;
}

impl<T: Clone + Send + Sync + 'static> IntoOutput for Output<T> {
    type Value = T;

    fn to_output(&self) -> Output<T> {
        self.clone()
    }
}

impl<T: IntoOutput + ?Sized> IntoOutput for &T {
    type Value = T::Value;

    fn to_output(&self) -> Output<T::Value> {
        T::to_output(self)
    }
}

macro_rules! plain_outputs {
    ($($plain:ty),*) => {$(
        impl IntoOutput for $plain {
            type Value = <Self as ToOwned>::Owned;

            fn to_output(&self) -> Output<Self::Value> {
                Output::known(self.to_owned())
            }
        }
    )*};
}

plain_outputs!(
    str, String, char, bool, f32, f64, i8, i16, i32, i64, isize, u8, u16, u32, u64, usize
);

/// Like [`std::format!`], but its arguments may be outputs, and it gives an `Output<String>`.
///
/// Outputs go in as positional arguments. A name inside the braces captures a plain variable.
///
/// ```
/// # use provgen_runtime::{self as pulumi, Output};
/// let (host, port) = (Output::known("example.com"), 8080);
/// let url: Output<String> = pulumi::format!("https://{}:{}/", host, port);
/// ```
#[macro_export]
macro_rules! format {
    ($template:literal $(, $argument:expr)* $(,)?) => {
        $crate::format!(@zip $template, $crate::Output::known(()), (), [] $(, $argument)*)
    };
    // Each step's `value` is a variable of its own, by hygiene.
    (@zip $template:literal, $all:expr, $pattern:pat, [$($value:ident)*], $next:expr $(, $rest:expr)*) => {
        $crate::format!(
            @zip $template,
            $all.zip(&$crate::IntoOutput::to_output(&$next)),
            ($pattern, value),
            [$($value)* value]
            $(, $rest)*
        )
    };
    (@zip $template:literal, $all:expr, $pattern:pat, [$($value:ident)*]) => {
        $all.map(move |$pattern| ::std::format!($template $(, $value)*))
    };
}
