//! What the tests of the parsers, the checker and the printer share, and the tests of this folder's
//! own files.

pub mod cases;
pub mod fixture;
pub mod outline;

mod example;
mod index;
pub mod load;
mod pins;
mod settings;
mod tree;
mod types;
