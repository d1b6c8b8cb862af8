//! Emits an SDK.

use crate::files::Sink;
use crate::ir::{Ir, PackageId};
use crate::select::Selection;

#[derive(Debug, Default, Clone)]
pub struct Options {
    /// The runtime's path in the SDK's manifest: relative to the SDK's folder, or absolute.
    /// `None` is `../provgen-runtime`.
    pub runtime: Option<String>,
}

pub fn emit(_: &Ir, _: PackageId, _: &Selection, _: &Options, _: &dyn Sink) {}

pub fn emit_runtime(_: &dyn Sink) {}
