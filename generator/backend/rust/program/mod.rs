//! Prints a typed program as Rust: a cargo package, or an example for rustdoc.
//!
//! Every name and type of an SDK comes from the [model](super::model). The printer builds a tree of
//! [`code`], and [`layout`] turns that into text at the very end.

mod access;
mod attempt;
mod builtin;
mod choice;
mod closure;
mod code;
mod collection;
mod component;
mod convert;
mod effect;
mod example;
mod imports;
mod layout;
mod literal;
mod loops;
mod moves;
mod options;
mod pattern;
mod printer;
mod project;
mod repeat;
mod required;
mod sources;
mod spellings;
mod statement;
mod structs;
#[cfg(test)]
mod tests;
mod types;
mod usage;
mod utility;
mod value;

pub use example::ExampleWriter;
pub use project::Cargo;
