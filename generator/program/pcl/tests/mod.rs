//! PCL in; its tree, or its faults with their places, out.

mod blocks;
mod components;
mod expressions;
mod types;

use crate::program::tests::cases::assert_cases;
use crate::program::tests::{fixture, outline};

fn program(source: &str) -> String {
    outline::program(fixture::pcl(source))
}
