//! Values that a person has yet to write.

use super::Checker;
use crate::diagnostic::Span;
use crate::program::tree;
use crate::program::ty::Ty;
use crate::program::typed::{Expr, ExprKind};

impl Checker<'_> {
    /// `notImplemented`, which another converter writes for what it could not convert.
    pub(super) fn not_implemented(&mut self, message: &tree::Expr, span: &Span) -> Expr {
        let warning = "this becomes a hole, at which the program fails until it is filled in";
        self.warn(span, warning.to_owned());
        let written = &self.source.files[self.file].text[message.span.clone()];
        Expr::hole(message.as_text().unwrap_or(written))
    }

    /// `value` as a `ty` if it is a hole or a variable that holds one, and otherwise as it is. This
    /// serves the types that no untyped value can be converted to.
    pub(super) fn retyped_if_hole(&self, value: Expr, ty: &Ty) -> Expr {
        match &self.definition(&value).kind {
            hole @ ExprKind::Hole { .. } => hole.clone().plain(ty.clone()),
            _ => value,
        }
    }
}

/// The type that `value` brings to a choice or a collection. A hole takes the type of the others.
pub fn own_type(value: &Expr) -> &Ty {
    match value.kind {
        ExprKind::Hole { .. } => &Ty::Never,
        _ => &value.ty,
    }
}
