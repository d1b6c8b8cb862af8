//! Ways to make outputs from outputs.

use super::{Output, Resolved};
use crate::{Error, Result};

impl<T: Clone + Send + Sync + 'static> Output<T> {
    /// Returns the output of `transform` applied to this output's value.
    ///
    /// The closure runs once the value has arrived, whether or not you keep the result. It does not
    /// run if the value is unknown or has failed. It shares a few threads with the whole program,
    /// so give slow work to [`map_async`](Self::map_async).
    ///
    /// The closure sees the empty value, such as `""`, where a provider left out a required
    /// property. Call [`non_null`](Self::non_null) first to make that an error.
    #[doc(alias = "apply")]
    pub fn map<U: Clone + Send + Sync + 'static>(
        &self,
        transform: impl FnOnce(T) -> U + Send + 'static,
    ) -> Output<U> {
        self.try_map(|value| Ok(transform(value)))
    }

    /// Returns the output of `transform` applied to this output's value, like [`map`](Self::map).
    /// An error from the closure fails the returned output.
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

    /// Returns the output of the async `transform` applied to this output's value, like
    /// [`map`](Self::map). An error from the future fails the returned output.
    pub fn map_async<U, F>(&self, transform: impl FnOnce(T) -> F + Send + 'static) -> Output<U>
    where
        U: Clone + Send + Sync + 'static,
        F: Future<Output = Result<U>> + Send + 'static,
    {
        let source = self.clone();
        Output::spawn(self.tasks(), async move {
            let (value, mut resolved) = source.resolve().await?.split();
            if let Some(value) = value {
                let result = transform(value).await;
                resolved.value = Some(result.map_err(|error| resolved.traced(error))?);
            }
            Ok(resolved)
        })
    }

    /// Returns the output that `transform` makes from this output's value. The result has the
    /// secrecy and the dependencies of both.
    pub fn flat_map<U: Clone + Send + Sync + 'static>(
        &self,
        transform: impl FnOnce(T) -> Output<U> + Send + 'static,
    ) -> Output<U> {
        let outer = self.map(transform);
        if let Some(Ok(outer)) = outer.peek()
            && let (Some(inner), mut resolved) = outer.split()
        {
            return inner.then(|inner| {
                resolved.pass_on(inner.map_err(|error| resolved.traced(error))?);
                Ok(resolved)
            });
        }
        Output::spawn(self.tasks(), async move {
            let (inner, mut resolved) = outer.resolve().await?.split();
            if let Some(inner) = inner {
                let inner = inner.resolve().await;
                resolved.pass_on(inner.map_err(|error| resolved.traced(error))?);
            }
            Ok(resolved)
        })
    }

    /// Joins this output and `other` into an output of a pair, which is unknown or secret if either
    /// is.
    ///
    /// ```
    /// # use example_showcase::compute::{Server, ServerArgs};
    /// # use provgen_runtime::{self as pulumi, mock::Mocks, prelude::*};
    /// # Mocks::new().run(async |ctx| {
    /// # let web = Server::new(&ctx, "web", ServerArgs::new().image_id("debian").size("x1.s"));
    /// let label = web.zone().zip(&web.id()).map(|(zone, id)| format!("{zone}/{id}"));
    /// # Ok(())
    /// # })?;
    /// # Ok::<(), pulumi::Error>(())
    /// ```
    pub fn zip<U: Clone + Send + Sync + 'static>(&self, other: &Output<U>) -> Output<(T, U)> {
        let join = |left: Result<Resolved<T>>, right: Result<Resolved<U>>| {
            let mut pair = Resolved::new(None);
            pair.value = pair.absorb_item(0, left?).zip(pair.absorb_item(1, right?));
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

    /// Joins outputs into an output of a list, in their order. The list is unknown or secret if any
    /// of them is.
    pub fn all(outputs: impl IntoIterator<Item = Output<T>>) -> Output<Vec<T>> {
        fn join<T>(results: Vec<Result<Resolved<T>>>) -> Result<Resolved<Vec<T>>> {
            let mut list = Resolved::new(None);
            let results = results.into_iter().enumerate();
            let values = results.map(|(index, result)| Ok(list.absorb_item(index, result?)));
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

    /// Handles this output's error: if the output failed, the result is what `fallback` makes of
    /// the error. Otherwise the value is unchanged.
    ///
    /// The fallback's value has the secrecy and the dependencies of the values that led to the
    /// failure.
    pub fn recover(&self, fallback: impl FnOnce(Error) -> T + Send + 'static) -> Self {
        self.then(|source| source.or_else(|error| Ok(error.replaced_by(fallback))))
    }

    /// Returns this output, or a failed one if a provider's null or a rounded integer is in it.
    ///
    /// A closure would see an empty value in place of the null, and an integer beyond 2^53 may have
    /// lost digits. Call this before a closure that must not compute with either. The error names
    /// the property.
    pub fn non_null(&self) -> Self {
        self.then(|source| {
            let mut source = source?;
            if let Some(gap) = source.origin.gaps.first_required() {
                source.value = gap.lack()?;
            }
            Ok(source)
        })
    }

    /// Returns this output marked as secret.
    pub fn to_secret(&self) -> Self {
        self.then(|source| {
            let mut secret = source?;
            secret.secret = true;
            // With its parts known, `field` would take some of them as not secret.
            secret.origin.parts = None;
            secret.origin.verbatim = secret.origin.unmarked();
            Ok(secret)
        })
    }

    /// Returns this output without its secret mark, so that the state holds its value unencrypted.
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
    /// Applies `transform` to the value inside this output's `Option`, as [`Option::and_then`]
    /// does.
    pub fn and_then<U: Clone + Send + Sync + 'static>(
        &self,
        transform: impl FnOnce(T) -> Option<U> + Send + 'static,
    ) -> Output<Option<U>> {
        self.map(|value| value.and_then(transform))
    }

    /// Returns an output of the value inside this output's `Option`, or of `fallback` if that is
    /// `None`.
    pub fn unwrap_or(&self, fallback: impl Into<T>) -> Output<T> {
        let fallback = fallback.into();
        self.untouched(|value, origin, result| {
            if value.is_some() {
                result.keep(origin);
            }
            Ok(value.or(Some(fallback)))
        })
    }

    /// Returns an output of the value inside this output's `Option`. If that is `None`, the
    /// returned output fails with an error that names the property.
    pub fn required(&self) -> Output<T> {
        self.untouched(|value, origin, result| {
            result.origin = origin.clone();
            value.map_or_else(|| origin.name.absence(), |value| Ok(Some(value)))
        })
    }
}

impl<T: Clone + Send + Sync + 'static> Output<Option<Option<T>>> {
    /// Removes one level of `Option` from this output's value, as [`Option::flatten`] does.
    pub fn flatten(&self) -> Output<Option<T>> {
        self.untouched(|value, origin, result| {
            result.origin = origin.clone();
            Ok(Some(value.flatten()))
        })
    }
}
