//! Turns a closure's demand for an optional value into `required` on its output, whose error names
//! the property.

use crate::program::tree::Operator;
use crate::program::typed::{Expr, Form, Op, VariableId};

/// `source` with its value present, if `body` is sure to fail without. `body` is changed to match.
pub fn required(variable: VariableId, source: &Expr, body: &mut Expr) -> Option<Expr> {
    if !surely_unwraps(body, variable) || !only_unwraps(body, variable) {
        return None;
    }
    take_as_present(body, variable);
    let ty = source.ty.present().clone();
    let optional = Op::Variable(variable).plain(source.ty.clone(), []);
    let operands = [source.clone(), Op::Unwrap.plain(ty.clone(), [optional])];
    Some(Op::Apply(vec![variable]).with(Form::Output, ty, operands))
}

/// An absent list or map is empty, and so demands nothing.
fn is_unwrap(expr: &Expr, variable: VariableId) -> bool {
    expr.op == Op::Unwrap
        && expr.ty.item().is_none()
        && expr.operands[0].op == Op::Variable(variable)
}

fn surely_unwraps(expr: &Expr, variable: VariableId) -> bool {
    let always_computed = match expr.op {
        Op::If | Op::Or | Op::For(_) | Op::Chain(_) | Op::Recover(_) | Op::Apply(_) => {
            &expr.operands[..1]
        }
        Op::Binary(Operator::And | Operator::Or) => &expr.operands[..1],
        _ => &expr.operands,
    };
    is_unwrap(expr, variable)
        || always_computed
            .iter()
            .any(|it| surely_unwraps(it, variable))
}

/// An inner closure may give the variable a value of its own, which is optional still.
fn only_unwraps(expr: &Expr, variable: VariableId) -> bool {
    let is_other_use = expr.op == Op::Variable(variable) || expr.op.binds(variable);
    is_unwrap(expr, variable)
        || !is_other_use && expr.operands.iter().all(|it| only_unwraps(it, variable))
}

fn take_as_present(expr: &mut Expr, variable: VariableId) {
    if is_unwrap(expr, variable) {
        *expr = Op::Variable(variable).plain(expr.ty.clone(), []);
    }
    for operand in &mut expr.operands {
        take_as_present(operand, variable);
    }
}
