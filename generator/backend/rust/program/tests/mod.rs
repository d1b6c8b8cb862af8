//! A small program in; the lines of Rust that a rule decides out.
//!
//! Most sources use the values of the fixture's preludes, such as `text`, `count` and `barn`.

mod attempts;
mod builtins;
mod components;
mod conversions;
mod examples;
mod files;
mod fixture;
mod holes;
mod layout;
mod literals;
mod loops;
mod operators;
mod options;
mod outputs;
mod properties;
mod resources;
mod structs;
mod variables;
mod yaml;

use crate::program::tests::cases::assert_cases;
