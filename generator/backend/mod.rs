//! The languages that SDKs are written in.

pub mod python;
pub mod rust;
