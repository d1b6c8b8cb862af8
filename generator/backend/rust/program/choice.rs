//! A choice between two values.

use super::code::{Code, row};
use super::literal;
use super::pattern::Pattern;
use super::printer::Printer;
use super::required::Guard;
use crate::program::ty::Ty;
use crate::program::typed::{Expr, ExprKind, Form};

impl Printer<'_> {
    /// `if`, or else `if let` or `map` if the choice only guards the uses of an optional variable.
    pub fn choice(
        &mut self,
        condition: &Expr,
        then: &Expr,
        otherwise: &Expr,
        whole: &Expr,
    ) -> Code {
        let Some(guard) = guard(condition, then, otherwise, whole) else {
            let (condition, then) = (self.owned(condition), self.branch(then, whole));
            return Code::conditional(condition, then, self.other_branch(otherwise, whole));
        };
        if guard.if_absent.kind == ExprKind::Null && whole.ty != Ty::Any {
            let body = match &guard.if_present.kind {
                ExprKind::Convert { value } if value.ty == *whole.ty.present() => value,
                _ => &guard.if_present,
            };
            return self.if_present(guard.optional, guard.variable, body);
        }
        let (option, hold) = self.peeked(guard.optional);
        let (parameter, body) = ([(guard.variable, hold)], [&guard.if_present]);
        let (pattern, then) = self.with_parameters(&parameter, &body, None, |this, patterns| {
            (Pattern::of(patterns), this.branch(&guard.if_present, whole))
        });
        let condition = row![format!("let Some({pattern}) = "), option];
        Code::conditional(condition, then, self.other_branch(guard.if_absent, whole))
    }

    /// Like [`branch`](Self::branch), where the first branch has settled the type.
    fn other_branch(&mut self, branch: &Expr, conditional: &Expr) -> Code {
        match branch.kind {
            ExprKind::Int(number) if conditional.is_plain() => literal::integer(number),
            _ if !conditional.is_plain() || !branch.is_empty_collection() => {
                self.branch(branch, conditional)
            }
            _ => match branch.ty {
                Ty::List(_) => Code::call("Vec::new", []),
                Ty::Map(_) => Code::call(self.map_type() + "::new", []),
                _ => self.branch(branch, conditional),
            },
        }
    }

    /// One branch of `conditional`, with the Rust type that both branches must have.
    fn branch(&mut self, branch: &Expr, conditional: &Expr) -> Code {
        match (&conditional.ty, &branch.kind) {
            (Ty::Optional(_), ExprKind::Null) => "None".into(),
            _ if conditional.form != Form::Input => self.owned(branch),
            (Ty::Optional(ty), _) => Code::call("Some", [self.boxed(branch, Some(ty))]),
            (ty, _) => self.boxed(branch, Some(ty)),
        }
    }

    /// A `choice` for a setter, if its branches have one Rust type without being converted. A null
    /// branch is `None`.
    pub fn bare_choice(&mut self, choice: &Expr) -> Option<Code> {
        let ExprKind::If {
            condition,
            then,
            otherwise,
        } = &choice.kind
        else {
            return None;
        };
        if choice.is_plain() || guard(condition, then, otherwise, choice).is_some() {
            return None;
        }
        let branches = [bare(then)?, bare(otherwise)?];
        let is_optional =
            match branches.map(|branch| (branch.kind == ExprKind::Null, &branch.ty, branch.form)) {
                [(true, ..), (false, ..)] | [(false, ..), (true, ..)] => true,
                [first @ (false, ..), second] if first == second => false,
                _ => return None,
            };
        let condition = self.owned(condition);
        let [then, otherwise] = branches.map(|branch| match branch.kind {
            ExprKind::Null => "None".into(),
            _ if is_optional => Code::call("Some", [self.lent(branch)]),
            _ => self.owned(branch),
        });
        Some(Code::conditional(condition, then, otherwise))
    }
}

/// The guard of the choice `whole`, unless its `if let` would be one that clippy refuses.
fn guard<'e>(
    condition: &'e Expr,
    then: &'e Expr,
    otherwise: &'e Expr,
    whole: &Expr,
) -> Option<Guard<'e>> {
    let guard = Guard::of(condition, then, otherwise)?;
    (whole.is_plain() || guard.if_absent.kind != ExprKind::Null).then_some(guard)
}

/// What `branch` is before it is made to match another: null, a member of an enum, args, or an
/// output that is not optional.
fn bare(branch: &Expr) -> Option<&Expr> {
    let made_optional = |output: &Expr| branch.ty == Ty::Optional(output.ty.clone().into());
    match &branch.kind {
        ExprKind::Null | ExprKind::Variant { .. } | ExprKind::Args(_) => Some(branch),
        ExprKind::InForm { value } if value.kind == ExprKind::Null => Some(value),
        ExprKind::Cast { output } if made_optional(output) => Some(output),
        ExprKind::Apply(apply) if made_optional(&apply.first.output) => match &apply.body.kind {
            ExprKind::Convert { value } if value.is_variable(apply.first.variable) => {
                Some(&apply.first.output)
            }
            _ => None,
        },
        _ => None,
    }
}

/// Whether `value` is text that is written out, or a choice among such texts.
pub fn is_static_text(value: &Expr) -> bool {
    match &value.kind {
        ExprKind::Text(_) => true,
        ExprKind::If {
            then, otherwise, ..
        } => value.is_plain() && is_static_text(then) && is_static_text(otherwise),
        _ => false,
    }
}
