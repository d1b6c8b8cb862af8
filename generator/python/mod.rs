//! Emits an SDK.

pub mod names;
mod settings;

use crate::files::Sink;
use crate::ir::{Ir, PackageId};
use crate::select::Selection;

#[derive(Debug, Default, Clone)]
pub struct Options {}

pub fn emit(_: &Ir, _: PackageId, _: &Selection, _: &Options, _: &dyn Sink) {}
