//! How large a program may be. Past these, it is refused before much work is done.

use super::tree::Fault;
use crate::diagnostic::Span;

/// Of all its files together.
pub const MEBIBYTES: usize = 16;
/// Of values inside values, of steps in a path, and of components inside components.
pub const DEPTH: usize = 64;
/// Counting each use of a YAML alias, and of a variable that is written out where it is used.
pub const VALUES: usize = 500_000;

pub fn too_deep(span: &Span) -> Fault {
    Fault::new(
        span,
        format!("this is nested deeper than the limit of {DEPTH} levels"),
    )
}

pub fn too_many(span: &Span) -> Fault {
    Fault::new(
        span,
        format!("the program is larger than the limit of {VALUES} values"),
    )
}

/// How many values a text counts as, so that copies of a long one are bounded too.
pub fn weight(text: &str) -> usize {
    1 + text.len() / 64
}
