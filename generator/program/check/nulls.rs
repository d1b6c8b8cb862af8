//! The nulls that PCL lets a program give where a type has none, and that Pulumi sends on.

use super::holes::own_type;
use super::{Checked, Checker, Purpose};
use crate::diagnostic::Span;
use crate::ir::Property;
use crate::program::tree;
use crate::program::ty::Ty;
use crate::program::typed::{Builtin, Expr, ExprKind, Form};

impl<'a> Checker<'a> {
    /// Whether the rules of this module hold. YAML has its own, and an example stays short.
    pub(super) fn sends_nulls(&self) -> bool {
        !self.source.is_yaml && self.purpose != Purpose::Example
    }

    /// Whether `property` has a default, which does not take the place of a null. The setter of a
    /// `plain` property cannot be told so.
    pub(super) fn null_bars_default(&self, property: &Property) -> bool {
        self.sends_nulls() && property.default.is_some() && !property.ty.plain
    }

    /// An item of type `ty`, in a list or a map. A scalar may be null there, as a tag that is not set
    /// is. A component may also be given null for a list or a map.
    pub(super) fn given_item(&mut self, source: &'a tree::Expr, ty: &Ty) -> Checked {
        let may_be_null = match self.scope.receiver {
            Some(_) => ty.is_scalar() || ty.item().is_some(),
            None => ty.is_scalar() && self.sends_nulls(),
        };
        if !may_be_null {
            return self.given(source, ty);
        }
        let value = self.given(source, &ty.clone().optional())?;
        if matches!(value.ty, Ty::Optional(_)) {
            self.note_null_item();
        }
        Ok(null_if_absent(value, ty))
    }

    /// Like [`accept`](Self::accept), but a null inside `value` stays null. A plain conversion would
    /// drop it, fail on it, or put a default in its place.
    pub(super) fn accept_given(&mut self, value: Expr, wanted: &Ty, span: &Span) -> Checked {
        // Converting the items of a literal one by one keeps each unknown or secret in its place.
        let has_late_items =
            value.is_collection() && !value.is_plain() && self.scope.receiver.is_none();
        if !self.sends_nulls() || has_late_items || !loses_inner_null(own_type(&value), wanted) {
            return self.accept(value, wanted, span);
        }
        let converted = self.accept(value.clone(), wanted, span)?;
        self.note_null_item();
        // A reply is converted with its nulls anyway.
        if value.form == Form::Output && self.is_passed_on(&value) {
            return Ok(converted);
        }
        let value = match value.is_collection() {
            true => self.convert(value, &Ty::Any, span)?,
            false => value,
        };
        self.lift([value], span, |_, [value]| {
            let value = value.into();
            Ok(Builtin::CastInput { value }.input(wanted.present().clone()))
        })
    }
}

/// Whether a value of the type `from` may have a null inside it, where `to` has no room for one.
fn loses_inner_null(from: &Ty, to: &Ty) -> bool {
    let part = match from.present() {
        Ty::Any => &Ty::Any,
        Ty::List(item) | Ty::Map(item) => item,
        _ => return false,
    };
    let may_be_null = matches!(part, Ty::Any | Ty::Optional(_) | Ty::Null);
    match to.present() {
        Ty::Object(_) => may_be_null,
        Ty::List(item) | Ty::Map(item) if **item != Ty::Any && !item.innermost().is_resource() => {
            may_be_null || loses_inner_null(part, item)
        }
        _ => false,
    }
}

/// An optional `value` as an input of type `ty` that may be null. Any other value stays as it is.
pub fn null_if_absent(value: Expr, ty: &Ty) -> Expr {
    if !matches!(value.ty, Ty::Optional(_)) || *ty == Ty::Any {
        return value;
    }
    let value = value.into();
    ExprKind::InForm { value }.with(Form::Input, ty.clone())
}
