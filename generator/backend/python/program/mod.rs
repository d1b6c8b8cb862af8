//! Prints a typed program as Python, for the examples in an SDK's docs.
//!
//! Every name of an SDK comes from the [model](super::model). The printer builds a tree of [`code`],
//! and [`layout`] turns that into text at the very end. It prints all that an example in HCL can
//! have. For the rest of a typed program, such as a component, it says what Python would need.

mod access;
mod builtin;
mod closure;
mod code;
mod convert;
mod effect;
mod example;
mod helpers;
mod layout;
mod literal;
mod loops;
mod printer;
mod statement;
#[cfg(test)]
mod tests;
mod value;

pub use example::{examples, illustrations};
