//! A resource's methods: typed for the provider's code, and untyped for the rest of the runtime.

use std::any::{Any, TypeId};
use std::marker::PhantomData;
use std::pin::Pin;
use std::task::{Context, Poll};

use super::state::{self, Stored, untyped};
use super::{Created, Diff, Operation, Preview, State};
use crate::panics::contain_async;
use crate::sdk::{Field, Object};
use crate::{Result, Value};

/// A call of the provider's code. It need not be `Send`, since each has a thread of its own.
pub type Work<'a, T> = Pin<Box<dyn Future<Output = Result<T>> + 'a>>;

/// The provider's own value, with its type erased so that the runtime is compiled once.
pub(super) type Instance = dyn Any + Send + Sync;

pub(super) fn downcast<P: 'static>(provider: &Instance) -> &P {
    (provider.downcast_ref()).expect("a definition's members are all of one provider")
}

/// Boxes a call of the provider's code, whose panic becomes its error.
pub(super) fn contained<'a, T: 'a>(work: impl Future<Output = Result<T>> + 'a) -> Work<'a, T> {
    Box::pin(contain_async(work))
}

/// What a trait's optional method returns unless the provider overrides it.
pub struct Unset<T>(PhantomData<fn() -> T>);

pub fn unset<T>() -> Unset<T> {
    Unset(PhantomData)
}

/// The runtime never awaits one, but a provider's own code may call a method that it lacks.
impl<T> Future for Unset<T> {
    type Output = Result<T>;

    fn poll(self: Pin<&mut Self>, _: &mut Context) -> Poll<Result<T>> {
        Poll::Ready(Err(crate::Error::new("the provider lacks this method")))
    }
}

/// Whether the method that `call` would call is overridden, going by the type that it returns. So
/// an author cannot write an `update` and forget to switch it on, which would replace resources.
pub fn is_overridden<T: 'static, F>(_call: impl FnOnce() -> F) -> bool
where
    F: Future<Output = Result<T>> + 'static,
{
    TypeId::of::<F>() != TypeId::of::<Unset<T>>()
}

/// An argument for a call that is never made.
pub fn never<T>() -> T {
    unreachable!("`is_overridden` does not call its closure")
}

/// The methods of provider `P` for a resource with the inputs `I` and the outputs `O`.
#[allow(clippy::type_complexity, reason = "each is a trait method's signature")]
pub struct Hooks<P, I, O> {
    pub create: for<'a> fn(&'a P, &'a Operation, I) -> Work<'a, Created<O>>,
    pub delete: for<'a> fn(&'a P, &'a Operation, State<I, O>) -> Work<'a, ()>,
    pub update: for<'a> fn(&'a P, &'a Operation, State<I, O>, I) -> Work<'a, O>,
    pub read: for<'a> fn(
        &'a P,
        &'a Operation,
        &'a str,
        Option<State<I, O>>,
    ) -> Work<'a, Option<State<I, O>>>,
    pub check: for<'a> fn(&'a P, &'a Operation, I, Option<I>) -> Work<'a, I>,
    pub diff:
        for<'a> fn(&'a P, &'a Operation, State<I, O>, Option<I>, &'a mut Diff) -> Work<'a, ()>,
    pub preview: for<'a> fn(&'a P, &'a Operation, Option<I>, &'a mut Preview) -> Work<'a, ()>,
}

/// Which of a resource's optional methods the provider has.
#[derive(Clone, Copy)]
pub struct Overrides {
    pub update: bool,
    pub read: bool,
    pub check: bool,
    pub diff: bool,
    pub preview: bool,
}

/// What every call of the provider's code is given.
#[derive(Clone, Copy)]
pub(super) struct Call<'a> {
    pub provider: &'a Instance,
    pub op: &'a Operation,
}

/// [`Hooks`] on untyped values. What comes back has only the secrets that the schema marks.
pub(super) trait Untyped: Send + Sync {
    fn inputs(&self) -> &'static [Field];
    fn outputs(&self) -> &'static [Field];
    fn create<'a>(&'a self, call: Call<'a>, inputs: &'a Value) -> Work<'a, (String, Value)>;
    fn delete<'a>(&'a self, call: Call<'a>, old: &'a Stored) -> Work<'a, ()>;
    fn update<'a>(&'a self, call: Call<'a>, old: &'a Stored, inputs: &'a Value) -> Work<'a, Value>;
    fn read<'a>(
        &'a self,
        call: Call<'a>,
        id: &'a str,
        old: Option<&'a Stored>,
    ) -> Work<'a, Option<Stored>>;
    fn check<'a>(
        &'a self,
        call: Call<'a>,
        inputs: &'a Value,
        old: Option<&'a Value>,
    ) -> Work<'a, Value>;
    fn diff<'a>(
        &'a self,
        call: Call<'a>,
        old: &'a Stored,
        inputs: &'a Value,
        diff: &'a mut Diff,
    ) -> Work<'a, ()>;
    fn preview<'a>(
        &'a self,
        call: Call<'a>,
        inputs: &'a Value,
        outputs: &'a mut Preview,
    ) -> Work<'a, ()>;
}

fn if_known<I: Object>(inputs: &Value) -> Result<Option<I>> {
    let is_known = !inputs.has_unknown();
    is_known.then(|| state::inputs(inputs)).transpose()
}

impl<P: 'static, I: Object, O: Object> Untyped for Hooks<P, I, O> {
    fn inputs(&self) -> &'static [Field] {
        I::FIELDS
    }

    fn outputs(&self) -> &'static [Field] {
        O::FIELDS
    }

    fn create<'a>(&'a self, call: Call<'a>, inputs: &'a Value) -> Work<'a, (String, Value)> {
        contained(async move {
            let inputs = state::inputs(inputs)?;
            let created = (self.create)(downcast(call.provider), call.op, inputs).await?;
            Ok((created.id, untyped(&created.outputs)))
        })
    }

    fn delete<'a>(&'a self, call: Call<'a>, old: &'a Stored) -> Work<'a, ()> {
        contained(
            async move { (self.delete)(downcast(call.provider), call.op, old.typed()?).await },
        )
    }

    fn update<'a>(&'a self, call: Call<'a>, old: &'a Stored, inputs: &'a Value) -> Work<'a, Value> {
        contained(async move {
            let (old, inputs) = (old.typed()?, state::inputs(inputs)?);
            let outputs = (self.update)(downcast(call.provider), call.op, old, inputs).await?;
            Ok(untyped(&outputs))
        })
    }

    fn read<'a>(
        &'a self,
        call: Call<'a>,
        id: &'a str,
        old: Option<&'a Stored>,
    ) -> Work<'a, Option<Stored>> {
        contained(async move {
            let old = old.map(Stored::typed).transpose()?;
            let found = (self.read)(downcast(call.provider), call.op, id, old).await?;
            Ok(found
                .map(|found| State::new(found.id, untyped(&found.inputs), untyped(&found.outputs))))
        })
    }

    fn check<'a>(
        &'a self,
        call: Call<'a>,
        inputs: &'a Value,
        old: Option<&'a Value>,
    ) -> Work<'a, Value> {
        contained(async move {
            let (inputs, old) = (state::inputs(inputs)?, old.map(state::inputs).transpose()?);
            let checked = (self.check)(downcast(call.provider), call.op, inputs, old).await?;
            Ok(untyped(&checked))
        })
    }

    fn diff<'a>(
        &'a self,
        call: Call<'a>,
        old: &'a Stored,
        inputs: &'a Value,
        diff: &'a mut Diff,
    ) -> Work<'a, ()> {
        contained(async move {
            let (old, inputs) = (old.typed()?, if_known(inputs)?);
            (self.diff)(downcast(call.provider), call.op, old, inputs, diff).await
        })
    }

    fn preview<'a>(
        &'a self,
        call: Call<'a>,
        inputs: &'a Value,
        outputs: &'a mut Preview,
    ) -> Work<'a, ()> {
        contained(async move {
            (self.preview)(downcast(call.provider), call.op, if_known(inputs)?, outputs).await
        })
    }
}
