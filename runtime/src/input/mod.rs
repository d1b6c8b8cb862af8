//! What setters take.
//!
//! [`IntoNode`] says how a value is sent, once for each type. The other traits only say where it
//! may go, so their many impls are empty, and cost a generated crate almost nothing to compile.

mod impls;
mod iterators;
#[doc(hidden)]
pub mod json;
mod node;

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use crate::sdk::Data;
use crate::{Output, Value};
pub use node::{Node, Record};

/// Converts a value to the untyped form in which it is sent.
#[doc(hidden)]
pub trait IntoNode {
    fn into_node(self) -> Node;
}

/// A value that can be given for a property of type `T`. Setters take `impl IntoInput<T>`.
///
/// | `T` | Takes |
/// |---|---|
/// | `String`, `bool`, `i64` | The value; `&str` for a string |
/// | `f64` | `f64`, `i64` |
/// | `Vec<T>` | An array, slice, `Vec` or standard iterator of inputs; [`list!`](crate::list) |
/// | `BTreeMap<String, T>` | A map of inputs, or an array, `Vec` or standard iterator of pairs; [`map!`](crate::map) |
/// | An object type | Its `Args` with every required property set, or a value of the type |
/// | A union | A value of the type, or an input of any member |
/// | [`Value`] | Any of these, `serde_json::Value`, and `Option`s |
///
/// Each also takes an [`Input<T>`], an [`Output`] of any input, and a reference to any input.
///
/// ```
/// # use example_showcase::compute::{Server, ServerArgs};
/// # use provgen_runtime::{self as pulumi, mock::Mocks, prelude::*};
/// # Mocks::new().run(async |ctx| {
/// # let web = Server::new(&ctx, "web", ServerArgs::new().image_id("debian").size("x1.s"));
/// let args = ServerArgs::new()
///     .image_id(web.image_id())
///     .size("x1.s")
///     .labels([("team", "shop")]);
/// # Ok(())
/// # })?;
/// # Ok::<(), pulumi::Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be given for a property of type `{T}`",
    note = "a `String` takes text, which `pulumi::format!` makes of a number or an output of one",
    note = "an `i64` takes no other integer type, so convert with `i64::from(n)`",
    note = "a `Vec` takes `[a, b]` or `list![a, b]`, and a `BTreeMap` takes `map! {{ \"key\" => value }}`",
    note = "a struct `Name` takes one `NameArgs::new()` with its setters, and an enum one of its variants",
    note = "an `AssetOrArchive` takes `Asset::file(path)`, and an `Archive` takes `Archive::file(path)`"
)]
pub trait IntoInput<T>: IntoNode + Sized {
    /// Converts this value to an [`Input`], which can be stored.
    fn into_input(self) -> Input<T> {
        Input(self.into_node(), PhantomData)
    }
}

/// A value that can be given for an optional property of type `T`: any [input](IntoInput), an
/// `Option` of one, or an [`Output`] of such an `Option`.
///
/// `None` unsets the property. Write its type, as in `None::<&str>`.
///
/// The compiler infers `Kind`, which only keeps the impls from overlapping.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be given for a property of type `{T}`",
    note = "a `String` takes text, which `pulumi::format!` makes of a number or an output of one",
    note = "an `i64` takes no other integer type, so convert with `i64::from(n)`",
    note = "a `Vec` takes `[a, b]` or `list![a, b]`, and a `BTreeMap` takes `map! {{ \"key\" => value }}`",
    note = "a struct `Name` takes one `NameArgs::new()` with its setters, and an enum one of its variants",
    note = "an `AssetOrArchive` takes `Asset::file(path)`, and an `Archive` takes `Archive::file(path)`"
)]
pub trait IntoOptionalInput<T, Kind>: IntoNode {}

/// The `Kind` of an optional input that always has a value.
pub enum Always {}
/// The `Kind` of an optional input that may be `None`.
pub enum Maybe {}

impl<T, V: IntoInput<T>> IntoOptionalInput<T, Always> for V {}
impl<T, V: IntoInput<T>> IntoOptionalInput<T, Maybe> for Option<V> {}
impl<T, V: IntoInput<T> + Clone> IntoOptionalInput<T, Maybe> for &Option<V> {}
impl<T, V: IntoInput<T>> IntoOptionalInput<T, Maybe> for Output<Option<V>> where Self: IntoNode {}
impl<T, V: IntoInput<T>> IntoOptionalInput<T, Maybe> for &Output<Option<V>> where Self: IntoNode {}

/// The args type `A` with every required property set. Constructors and functions take `impl
/// Complete<A>`.
///
/// If the compiler says that this trait is not implemented, call the setter that its error names.
#[diagnostic::on_unimplemented(
    message = "expected `{A}`, found `{Self}`",
    label = "start with `{A}::new()`, and call a setter for each property"
)]
pub trait Complete<A>: IntoNode {}

/// An input whose value is at hand: not an [`Output`] or an [`Input`].
///
/// A property that the schema marks `plain` takes only these. To give it an output's value, wait
/// for the value with [`Output::plain`].
#[diagnostic::on_unimplemented(
    message = "this property is plain: it takes a value, not `{Self}`",
    note = "wait for an output's value with `.plain().await?`",
    note = "a plain list or map may hold outputs: write `[Input::<T>::new(a), ..]` or `[(\"key\", Input::<T>::new(a)), ..]`, not `list!` or `map!`"
)]
pub trait Plain {}

/// The type of a property that takes a member of the enum `E`, or any string.
///
/// It appears only in the signatures of setters. Pass them an `E`, a string, or an output of
/// either.
#[derive(Debug)]
pub struct OrString<E>(pub(crate) E);

/// A stored value for a property of type `T`, which may be a plain value or hold outputs.
///
/// Use it in the arguments of your own components, so that callers can pass either.
///
/// ```
/// # use example_showcase::compute::{Server, ServerArgs};
/// # use provgen_runtime::{self as pulumi, mock::Mocks, prelude::*};
/// # Mocks::new().run(async |ctx| {
/// # let web = Server::new(&ctx, "web", ServerArgs::new().image_id("debian").size("x1.s"));
/// struct AppArgs {
///     zone: Input<String>,
/// }
///
/// let fixed = AppArgs { zone: Input::new("eu-1") };
/// let beside_web = AppArgs { zone: Input::new(web.zone()) };
/// # Ok(())
/// # })?;
/// # Ok::<(), pulumi::Error>(())
/// ```
pub struct Input<T>(Node, PhantomData<fn() -> T>);

impl<T> Input<T> {
    /// Makes an input from anything that a setter of type `T` takes; see [`IntoInput`].
    pub fn new(value: impl IntoInput<T>) -> Self {
        value.into_input()
    }

    pub(crate) fn of_node(node: Node) -> Self {
        Self(node, PhantomData)
    }

    /// Erases this input's type, for an export or a property that takes any value.
    pub fn untyped(self) -> Input<Value> {
        Input(self.0, PhantomData)
    }
}

impl<T: Data + Clone + Send + Sync + 'static> Input<T> {
    /// Converts this input to an output, to compute with its value.
    ///
    /// The output is unknown or secret if any part of the input is. It fails outside a running
    /// program.
    pub fn into_output(self) -> Output<T> {
        self.0.into_output(|value, _| value)
    }
}

impl<T> Clone for Input<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

/// Writes a marked text, so that a program which sends it in place of the value fails.
impl<T> fmt::Debug for Input<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Input([holding] ")?;
        self.0.fmt(f)?;
        f.write_str(")")
    }
}

impl<T> IntoNode for Input<T> {
    fn into_node(self) -> Node {
        self.0
    }
}

impl<T: IntoInput<T>> From<T> for Input<T> {
    fn from(value: T) -> Self {
        Self::new(value)
    }
}

impl From<&str> for Input<String> {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl<T> From<Output<T>> for Input<T>
where
    Output<T>: IntoInput<T>,
{
    fn from(output: Output<T>) -> Self {
        Self::new(output)
    }
}

impl<T> FromIterator<Input<T>> for Input<Vec<T>> {
    fn from_iter<I: IntoIterator<Item = Input<T>>>(items: I) -> Self {
        Self::new(Vec::from_iter(items))
    }
}

impl<T> FromIterator<(String, Input<T>)> for Input<BTreeMap<String, T>> {
    fn from_iter<I: IntoIterator<Item = (String, Input<T>)>>(entries: I) -> Self {
        Self::new(BTreeMap::from_iter(entries))
    }
}

/// Builds an [`Input`] for a list, from items that may mix plain values and outputs.
///
/// `list![]` is the empty list. When all items have one type, an array does as well.
///
/// ```
/// # use provgen_runtime::{Input, Output, list};
/// let tags: Input<Vec<String>> = list!["web", Output::known("prod")];
/// ```
#[macro_export]
macro_rules! list {
    ($($item:expr),* $(,)?) => {
        $crate::sdk::list(::std::vec![$($crate::Input::new($item)),*])
    };
}

/// Builds an [`Input`] for a map, from entries whose values may mix plain values and outputs.
///
/// `map! {}` is the empty map. When all values have one type, an array of pairs does as well.
///
/// ```
/// # use std::collections::BTreeMap;
/// # use provgen_runtime::{Input, Output, map};
/// let env = Output::known("prod");
/// let tags: Input<BTreeMap<String, String>> = map! { "app" => "web", "env" => env };
/// ```
#[macro_export]
macro_rules! map {
    ($($key:expr => $value:expr),* $(,)?) => {
        $crate::sdk::map(::std::vec![
            $((::std::string::String::from($key), $crate::Input::new($value))),*
        ])
    };
}

#[doc(hidden)]
pub fn list<T>(items: Vec<Input<T>>) -> Input<Vec<T>> {
    items.into_iter().collect()
}

#[doc(hidden)]
pub fn map<T>(entries: Vec<(String, Input<T>)>) -> Input<BTreeMap<String, T>> {
    entries.into_iter().collect()
}
