//! The formats that schemas are read from.

pub mod terraform;
