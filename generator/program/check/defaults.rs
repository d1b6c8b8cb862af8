//! The schema's defaults, inside an object that arrives as an output.
//!
//! Pulumi gives a default to each property that an object leaves out. An object among a resource's
//! outputs leaves out none of its own type's, since Pulumi has put nulls in their places.

use std::collections::HashSet;

use super::Checker;
use crate::ir::List;
use crate::program::ty::Ty;
use crate::program::typed::{Builtin, Expr, ExprKind, Form};

impl Checker<'_> {
    /// Whether `value` is a reply that may leave out properties for which `wanted` has defaults.
    pub(super) fn lacks_defaults(&self, value: &Expr, wanted: &Ty) -> bool {
        self.sends_nulls()
            && value.form == Form::Output
            && !value.ty.present().is_scalar()
            && self.is_passed_on(value)
            && (!value.ty.is_declared() || self.is_from_call(value))
            && self.has_defaults(wanted)
    }

    /// Whether `value` is the result of a function or a method, or a part of one.
    fn is_from_call<'e>(&'e self, mut value: &'e Expr) -> bool {
        loop {
            value = match &value.kind {
                ExprKind::Invoke { .. } | ExprKind::Method { .. } => return true,
                ExprKind::Field { object: whole, .. }
                | ExprKind::OutputItem {
                    collection: whole, ..
                }
                | ExprKind::Cast { output: whole } => whole,
                _ => match self.definition(value) {
                    same if std::ptr::eq(same, value) => return false,
                    definition => definition,
                },
            };
        }
    }

    /// Whether a property has a default in `ty`, at any depth.
    fn has_defaults(&self, ty: &Ty) -> bool {
        let (mut pending, mut seen) = (vec![ty.clone()], HashSet::new());
        while let Some(ty) = pending.pop() {
            match ty.innermost() {
                Ty::Union(union) => pending.extend(union.members()),
                Ty::Object(id) if seen.insert(*id) => {
                    let list = List::Fields(*id);
                    for property in list.properties(self.ir) {
                        if property.default.is_some() {
                            return true;
                        }
                        pending.push(Ty::taken_by(self.ir, list, property));
                    }
                }
                _ => {}
            }
        }
        false
    }
}

/// `reply`, in which the properties that are left out take their defaults when it is sent.
pub fn with_defaults(reply: Expr) -> Expr {
    let (ty, output) = (reply.ty.clone(), reply.into());
    Builtin::WithDefaults { output }.output(ty)
}
