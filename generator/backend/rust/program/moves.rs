//! Which reads of a variable may move its value, and so need no clone.

use std::collections::HashMap;

use super::printer::{Held, Hold, Printer};
use crate::program::typed::{Expr, VariableId};

/// How often a statement or a closure reads each of some variables.
#[derive(Default)]
pub struct Reads(HashMap<VariableId, usize>);

impl Reads {
    /// The reads in `exprs`, of the variables that get their values outside them.
    pub fn of(exprs: &[&Expr]) -> Self {
        let mut counts = HashMap::new();
        for (variable, _) in exprs.iter().flat_map(|expr| expr.free_variables()) {
            *counts.entry(variable).or_default() += 1;
        }
        Self(counts)
    }

    pub fn retain(&mut self, mut is_kept: impl FnMut(VariableId) -> bool) {
        self.0.retain(|variable, _| is_kept(*variable));
    }

    /// Whether `part` has every one of these reads of `variable`.
    pub fn are_all_in(&self, part: &Self, variable: VariableId) -> bool {
        let count = self.0.get(&variable);
        count.is_some() && count == part.0.get(&variable)
    }
}

impl Printer<'_> {
    /// Runs `print` for code that runs once, after which nothing needs the variables in `reads`.
    pub fn with_last_reads<T>(&mut self, reads: Reads, print: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.last_reads, reads);
        let printed = print(self);
        self.last_reads = outer;
        printed
    }

    /// Runs `print` for code that may run several times, and so can move nothing.
    pub fn repeatedly<T>(&mut self, print: impl FnOnce(&mut Self) -> T) -> T {
        self.with_last_reads(Reads::default(), print)
    }

    /// Like [`value`](Self::value), but a variable is given up if this is its only read that is left.
    pub fn consumed(&mut self, expr: &Expr) -> Held {
        let is_last = (expr.as_variable()).is_some_and(|id| self.last_reads.0.get(&id) == Some(&1));
        match self.value(expr) {
            Held {
                code,
                hold: Hold::Place,
            } if is_last => Hold::Owned.of(code),
            held => held,
        }
    }
}
