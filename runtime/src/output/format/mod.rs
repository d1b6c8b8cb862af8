//! Text made of outputs.

mod adapt;

pub use adapt::{Argument, ViaDisplay, ViaOption, ViaPlain, ViaStructure};
pub use provgen_runtime_macros::lift_captures;

use super::Output;
use crate::Input;
use crate::sdk::Data;

/// An argument of [`format!`](crate::format): an output, an input, a string or another primitive.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be an argument of `pulumi::format!`",
    label = "this is no output, string or number",
    note = "for a resource, give one of its outputs, such as `.id()`",
    note = "for an `Option`, add `.unwrap_or(..)`; for any other value, `.to_string()`"
)]
pub trait IntoOutput {
    /// The type of the value that is formatted.
    type Value: Clone + Send + Sync + 'static;

    /// Returns this argument as an output.
    fn to_output(&self) -> Output<Self::Value>;
}

impl<T: Clone + Send + Sync + 'static> IntoOutput for Output<T> {
    type Value = T;

    fn to_output(&self) -> Output<T> {
        self.clone()
    }
}

impl<T: Data + Clone + Send + Sync + 'static> IntoOutput for Input<T> {
    type Value = T;

    fn to_output(&self) -> Output<T> {
        self.clone().into_output()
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

            // Inline, so that a program compiles only the outputs that it makes.
            #[inline]
            fn to_output(&self) -> Output<Self::Value> {
                Output::known(self.to_owned())
            }
        }
    )*};
}

plain_outputs!(
    str, String, char, bool, f32, f64, i8, i16, i32, i64, isize, u8, u16, u32, u64, usize
);

/// Formats text like [`std::format!`], from arguments that may be outputs, and returns an
/// `Output<String>`.
///
/// Names that the template captures may be outputs too. The text is unknown or secret if any
/// argument is. An optional output stands for its content. If that is `None`, or a provider gave
/// null for an argument, the output fails with an error that names the property.
///
/// ```
/// # use provgen_runtime::{self as pulumi, Output};
/// let (host, port) = (Output::known("example.com"), 8080);
/// let url: Output<String> = pulumi::format!("https://{host}:{port}/{}", host.map(str::len));
/// ```
#[doc(alias("interpolate", "concat"))]
#[macro_export]
macro_rules! format {
    ($template:literal $(, $argument:expr)* $(,)?) => {
        $crate::sdk::format::lift_captures!({ $crate::__format! } $template $(, $argument)*)
    };
}

/// Zips the captures and then the arguments, and formats the tuple that they come to.
#[doc(hidden)]
#[macro_export]
macro_rules! __format {
    (@adapted $argument:expr) => {
        (&&&&$crate::sdk::format::Argument(&$argument)).adapted()
    };
    ($template:literal [$(($stand_in:ident $name:ident $own:literal))*] $(, $argument:expr)*) => {{
        #[allow(unused_imports)]
        use $crate::sdk::format::{ShowLater as _, ShowNow as _};
        #[allow(unused_imports)]
        use $crate::sdk::format::{ViaDisplay as _, ViaOption as _, ViaPlain as _, ViaStructure as _};
        let captures = $crate::Output::<::std::string::String>::all([$(
            (&&$crate::sdk::format::Capture(&$crate::__format!(@adapted $name)))
                .show(move |value| ::std::format!($own, *value))
        ),*]);
        $crate::__format!(@zip $template [$($stand_in)*] captures captures, captures, [] $(, $argument)*)
    }};
    // Each step's `value` is a variable of its own, by hygiene.
    (@zip $template:literal $stand_ins:tt $captures:ident $all:expr, $pattern:pat, [$($value:ident)*], $next:expr $(, $rest:expr)*) => {
        $crate::__format!(
            @zip $template $stand_ins $captures
            $all.zip(&$crate::IntoOutput::to_output(&$crate::__format!(@adapted $next)).non_null()),
            ($pattern, value),
            [$($value)* value]
            $(, $rest)*
        )
    };
    (@zip $template:literal [$($stand_in:ident)*] $captures:ident $all:expr, $pattern:pat, [$($value:ident)*]) => {
        $all.map(move |$pattern| {
            #[allow(unused_mut, unused_variables)]
            let mut shown = $captures.into_iter();
            ::std::format!($template $(, $value)* $(, $stand_in = shown.next().unwrap_or_default())*)
        })
    };
}

/// A name in a template. Method lookup takes off one `&` at a time, and so tries [`ShowLater`]
/// before [`ShowNow`], which takes any type.
pub struct Capture<'a, T: ?Sized>(pub &'a T);

pub trait ShowLater {
    type Value;

    fn show(&self, show: impl FnOnce(&Self::Value) -> String + Send + 'static) -> Output<String>;
}

impl<T: IntoOutput + ?Sized> ShowLater for &Capture<'_, T> {
    type Value = T::Value;

    fn show(&self, show: impl FnOnce(&T::Value) -> String + Send + 'static) -> Output<String> {
        self.0.to_output().non_null().map(|value| show(&value))
    }
}

pub trait ShowNow<T: ?Sized> {
    fn show(&self, show: impl FnOnce(&T) -> String) -> Output<String>;
}

impl<T: ?Sized> ShowNow<T> for Capture<'_, T> {
    fn show(&self, show: impl FnOnce(&T) -> String) -> Output<String> {
        Output::known(show(self.0))
    }
}
