//! Operations on plain booleans, in their shortest form. Clippy asks for that.

use crate::program::tree::Operator;
use crate::program::ty::Ty;
use crate::program::typed::{Expr, Form, Op};

pub fn not(mut flag: Expr) -> Expr {
    flag.op = match flag.op {
        Op::Not => return flag.operands.remove(0),
        Op::Bool(own) => Op::Bool(!own),
        Op::Binary(Operator::Equal) => Op::Binary(Operator::Unequal),
        Op::Binary(Operator::Unequal) => Op::Binary(Operator::Equal),
        _ => return Op::Not.plain(Ty::Bool, [flag]),
    };
    flag
}

pub fn binary(operator: Operator, ty: Ty, [left, right]: [Expr; 2]) -> Expr {
    let (literal, other) = match (&left.op, &right.op) {
        (Op::Bool(literal), _) => (*literal, right),
        (_, Op::Bool(literal)) => (*literal, left),
        _ => return Op::Binary(operator).plain(ty, [left, right]),
    };
    match (operator, literal) {
        (Operator::And, false) | (Operator::Or, true) => Op::Bool(literal).plain(ty, []),
        (Operator::Equal, false) | (Operator::Unequal, true) => not(other),
        _ => other,
    }
}

pub fn choice(form: Form, ty: Ty, [flag, then, otherwise]: [Expr; 3]) -> Expr {
    match (&then.op, &otherwise.op) {
        (Op::Bool(true), Op::Bool(false)) => flag,
        (Op::Bool(false), Op::Bool(true)) => not(flag),
        _ => Op::If.with(form, ty, [flag, then, otherwise]),
    }
}
