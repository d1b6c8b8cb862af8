//! Programs in Pulumi YAML and PCL, and examples in Terraform's HCL.
//!
//! Each syntax is parsed to the same [`tree`]. [`check()`] turns that into a [`typed`] program,
//! which a back end prints.

mod check;
pub mod example;
pub mod hcl;
mod index;
mod limits;
pub mod load;
pub mod pcl;
pub mod pins;
pub mod standard;
#[cfg(test)]
pub mod tests;
pub mod tree;
pub mod ty;
pub mod typed;
pub mod yaml;

pub use check::{Faults, Purpose, Schemas, check};
pub use index::Index;
