//! `condition ? then : otherwise`, and the tests for null that such a choice often makes.

use super::holes::own_type;
use super::outputs::Awaited;
use super::{Checked, Checker, Local, logic};
use crate::program::tree::{self, Kind, Operator};
use crate::program::ty::Ty;
use crate::program::typed::{Expr, ExprKind, Form};

impl<'a> Checker<'a> {
    /// Only the branch that is taken is computed, or waited for.
    pub(super) fn conditional(
        &mut self,
        [condition, then, otherwise]: &'a [tree::Expr; 3],
    ) -> Checked {
        let flag = self.exactly(condition, &Ty::Bool);
        let (if_true, if_false) = (
            self.branch(then, compared_with_null(condition, Operator::Unequal)),
            self.branch(otherwise, compared_with_null(condition, Operator::Equal)),
        );
        let (flag, if_true, if_false) = (flag?, if_true?, if_false?);
        if let Some((optional, fallback)) = defaulted(&flag, &if_true, &if_false) {
            return self.coalesce(optional.clone(), fallback.clone(), &condition.span);
        }
        let ty = match own_type(&if_true).unify(own_type(&if_false)) {
            Ty::Any if if_true.ty.is_scalar() && if_false.ty.is_scalar() => Ty::String,
            ty => ty.closed(),
        };
        let then = self.convert(if_true, &ty, &then.span)?;
        let otherwise = self.convert(if_false, &ty, &otherwise.span)?;
        let mut awaited = Awaited::default();
        let flag = self.open(flag, &mut awaited);
        let [then, otherwise] = [then, otherwise].map(|branch| self.if_arrived(branch, &awaited));
        let form = then.form.max(otherwise.form).min(Form::Output);
        let choice = logic::conditional(flag, then.in_form(form), otherwise.in_form(form), ty);
        self.close(choice, awaited, &condition.span)
    }

    /// The value of a branch that is taken only if the name `present` is not null. An optional
    /// scalar of that name has its own type there, so that a list of it is not untyped.
    fn branch(&mut self, source: &'a tree::Expr, present: Option<&'a str>) -> Checked {
        let narrowed = present
            .filter(|_| !matches!(source.kind, Kind::Name(_)))
            .and_then(|name| {
                let value = match self.local(name) {
                    Some(Local::Value(value)) => value,
                    Some(Local::Entry { .. }) => return None,
                    None => self.scope.globals.get(name)?.as_ref()?,
                };
                matches!(&value.ty, Ty::Optional(ty) if ty.is_scalar())
                    .then(|| (name, value.clone()))
            });
        let Some((name, optional)) = narrowed else {
            return self.infer(source);
        };
        let value = self.lift([optional], &source.span, |_, [value]| Ok(value.unwrapped()))?;
        self.with_locals(vec![(name, Local::Value(value))], |this| this.infer(source))
    }
}

/// The name in `condition`, if that is `name OPERATOR null`.
fn compared_with_null(condition: &tree::Expr, operator: Operator) -> Option<&str> {
    let Kind::Binary(own, operands) = &condition.kind else {
        return None;
    };
    match operands.each_ref().map(|operand| &operand.kind) {
        [Kind::Name(name), Kind::Null] | [Kind::Null, Kind::Name(name)] if *own == operator => {
            Some(name)
        }
        _ => None,
    }
}

/// An optional value and its fallback, if a choice has the shape `value != null ? value : fallback`.
fn defaulted<'e>(flag: &Expr, then: &'e Expr, otherwise: &'e Expr) -> Option<(&'e Expr, &'e Expr)> {
    let (tested, is_for_null) = null_tested(flag)?;
    let (value, fallback) = match is_for_null {
        true => (otherwise, then),
        false => (then, otherwise),
    };
    let ty = value.ty.present();
    // Computing on any other output would lose the provider's nulls inside it.
    let is_simple = value.is_plain() || ty.is_scalar();
    let is_same = value == tested && *ty != value.ty && ty.unify(own_type(fallback)) == *ty;
    (is_simple && is_same).then_some((value, fallback))
}

/// The arguments of [`null_test`](super::infer::null_test), if that is what `flag` is.
fn null_tested(flag: &Expr) -> Option<(&Expr, bool)> {
    match &flag.kind {
        ExprKind::IsNull { value } => Some((value, true)),
        ExprKind::Not { operand } => null_tested(operand).map(|(value, is_so)| (value, !is_so)),
        ExprKind::Apply(apply) if apply.others.is_empty() => {
            let (value, is_for_null) = null_tested(&apply.body)?;
            (value.is_variable(apply.first.variable)).then_some((&apply.first.output, is_for_null))
        }
        _ => None,
    }
}
