//! A program in; the form and type of a value, the order of statements, or the faults, out.
//!
//! Most sources use the values of the fixture's preludes, such as `text`, `count` and `barn`.

mod access;
mod builtins;
mod calls;
mod components;
mod declarations;
mod faults;
mod limits;
mod loops;
mod operators;
mod options;
mod order;
mod properties;
mod purposes;
mod resources;
mod structs;
mod yaml;

use crate::program::tests::cases::assert_cases;
use crate::program::tests::fixture::{self, check};

/// The form and type of a PCL expression.
fn type_of(value: &str) -> String {
    check(fixture::pcl_variable(value)).type_of_x()
}

/// The form and type of the `x` that a PCL program declares.
fn type_of_x(source: &str) -> String {
    check(fixture::pcl_after_prelude(source)).type_of_x()
}

fn verdict(source: &str) -> String {
    check(fixture::pcl_after_prelude(source)).verdict()
}

/// The verdict on a barn with this body.
fn barn(body: &str) -> String {
    check(fixture::pcl_barn(body)).verdict()
}

/// The statements of a PCL program that has no prelude.
fn statements(source: &str) -> String {
    check(fixture::pcl(source)).statements()
}
