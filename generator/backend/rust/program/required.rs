//! Takes the demand for an optional value out of the code that uses it: onto an output, as
//! `required`, whose error names the property, or into an `if let`.

use crate::program::typed::{Apply, Binding, Expr, ExprKind, Operator, VariableId};

/// The output of `binding` with its value unwrapped, if `body` is sure to fail without that value.
/// `body` is then changed to expect the value itself.
pub fn required(binding: &Binding, body: &mut Expr) -> Option<Expr> {
    let variable = binding.variable;
    if !surely_unwraps(body, variable) || !only_unwraps(body, variable) {
        return None;
    }
    remove_unwraps(body, variable);
    let optional = ExprKind::Variable(variable).plain(binding.output.ty.clone());
    let unwrapped = ExprKind::Apply(Apply {
        first: binding.clone().into(),
        others: Vec::new(),
        body: optional.unwrapped().into(),
    });
    Some(unwrapped.output(binding.output.ty.present().clone()))
}

/// A choice that tests an optional variable, and needs its value only if it has one.
pub struct Guard<'e> {
    pub optional: &'e Expr,
    pub variable: VariableId,
    /// The branch for a value, in which the variable is that value.
    pub if_present: Expr,
    pub if_absent: &'e Expr,
}

impl<'e> Guard<'e> {
    pub fn of(condition: &'e Expr, then: &'e Expr, otherwise: &'e Expr) -> Option<Self> {
        let (optional, if_present, if_absent) = match &condition.kind {
            ExprKind::Not { operand } => return Self::of(operand, otherwise, then),
            ExprKind::IsNull { value } => (&**value, otherwise, then),
            _ => return None,
        };
        let variable = optional.as_variable()?;
        if !if_present.uses(variable) || !only_unwraps(if_present, variable) {
            return None;
        }
        let mut if_present = if_present.clone();
        remove_unwraps(&mut if_present, variable);
        Some(Self {
            optional,
            variable,
            if_present,
            if_absent,
        })
    }
}

/// Whether `expr` itself demands the value of `variable`. An absent list or map is empty, so
/// unwrapping one demands nothing.
fn is_unwrap(expr: &Expr, variable: VariableId) -> bool {
    matches!(&expr.kind, ExprKind::Unwrap { optional } if optional.is_variable(variable))
        && expr.ty.item().is_none()
}

/// Whether computing `expr` demands the value of `variable`, whichever branches are taken.
fn surely_unwraps(expr: &Expr, variable: VariableId) -> bool {
    let always_computed: Vec<&Expr> = match &expr.kind {
        ExprKind::Apply(apply) => vec![&apply.first.output],
        ExprKind::For(each_item) => vec![&each_item.collection],
        ExprKind::If { condition, .. } => vec![condition],
        ExprKind::IfPresent { optional, .. } | ExprKind::Coalesce { optional, .. } => {
            vec![optional]
        }
        ExprKind::Recover { output, .. } => vec![output],
        ExprKind::Binary {
            operator: Operator::And | Operator::Or,
            left,
            ..
        } => vec![left],
        _ => expr.children(),
    };
    is_unwrap(expr, variable)
        || (always_computed.iter()).any(|child| surely_unwraps(child, variable))
}

/// Whether `expr` does nothing with `variable` but unwrap it. An inner closure that binds the same
/// variable gives it a value that is still optional, so that counts as another use.
fn only_unwraps(expr: &Expr, variable: VariableId) -> bool {
    let is_other_use = expr.is_variable(variable) || expr.binds(variable);
    is_unwrap(expr, variable)
        || !is_other_use && (expr.children().iter()).all(|child| only_unwraps(child, variable))
}

fn remove_unwraps(expr: &mut Expr, variable: VariableId) {
    if is_unwrap(expr, variable) {
        expr.kind = ExprKind::Variable(variable);
    }
    for child in expr.children_mut() {
        remove_unwraps(child, variable);
    }
}
