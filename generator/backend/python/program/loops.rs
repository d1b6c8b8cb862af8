//! Comprehensions, of values and of resources.

use super::code::{Brackets, Code, Precedence};
use super::helpers::ENTRIES;
use super::printer::{Arrival, Local, Obstacle, Printed, Printer, Value};
use crate::program::ty::Ty;
use crate::program::typed::{
    Builtin, Entry, Expr, ExprKind, For, LoopVariables, Range, Repeat, VariableId, Yield,
};

impl Printer<'_> {
    pub fn comprehension(&mut self, source: &For) -> Printed {
        let mut bodies = source.yields.children();
        bodies.extend(source.condition.as_deref());
        let is_ordered = matches!(*source.yields, Yield::Item(_));
        let LoopVariables { key, value } = source.each;
        self.scoped([key, value], |this| {
            let head = this.head_of_loop(source.each, &source.collection, &bodies, is_ordered)?;
            let Value { code, arrival } = this.value(source.yields.value())?;
            let (brackets, item) = match &*source.yields {
                Yield::Item(_) => (Brackets::Square, code),
                Yield::Entry(Entry { key, .. }) => {
                    (Brackets::Curly, Code::entry(this.plain(key)?, code))
                }
                Yield::Group(_) => return Err(Obstacle::Unsupported("a `for` that groups")),
            };
            let mut clauses = vec![item, head];
            if let Some(condition) = &source.condition {
                let condition = this.plain(condition)?.at_least(Precedence::Or);
                clauses.push(Code::from("if ").then(condition));
            }
            Ok(Arrival::of_collection([arrival]).of(brackets.around_clauses(clauses)))
        })
    }

    /// The list, the dict or the one optional resource that a resource with a range makes.
    pub fn repeat(&mut self, repeat: &Repeat) -> Printed<Code> {
        let bodies = repeat.resource.children();
        let head = match &repeat.range {
            Range::Flag { flag } => {
                let (flag, resource) = (self.plain(flag)?, self.resource(&repeat.resource)?);
                return Ok(Code::conditional(flag, resource, "None".into()));
            }
            Range::Count { count, index } => {
                let indexes = Code::call("range", [self.plain(count)?]);
                self.indexes.insert(*index);
                clause(&self.loop_variable(*index, &bodies), indexes)
            }
            Range::Untyped { .. } => return Err(Obstacle::Unsupported("an untyped range")),
            Range::List { list, each } => self.head_of_loop(*each, list, &bodies, false)?,
            Range::Map { map, each } => match set_behind(map) {
                None => self.head_of_loop(*each, map, &bodies, false)?,
                Some(set) => {
                    let (set, key) = (self.collection(set)?, self.loop_variable(each.key, &bodies));
                    self.locals
                        .insert(each.value, self.locals[&each.key].clone());
                    clause(&key, set)
                }
            },
        };
        let resource = self.resource(&repeat.resource)?;
        Ok(match &repeat.range {
            Range::Map { each, .. } => {
                // The key is always bound, since the resource's name ends in it.
                let key = self.locals[&each.key].value.code.clone();
                Brackets::Curly.around_clauses([Code::entry(key, resource), head])
            }
            _ => Brackets::Square.around_clauses([resource, head]),
        })
    }

    /// The `for` clause over `collection`, which binds only what `bodies` read. If the result
    /// `is_ordered`, a dict is walked in the order of its keys.
    fn head_of_loop(
        &mut self,
        each: LoopVariables,
        collection: &Expr,
        bodies: &[&Expr],
        is_ordered: bool,
    ) -> Printed<Code> {
        let items = match &collection.kind {
            ExprKind::Builtin(Builtin::Range { start, end }) => {
                self.indexes
                    .extend((start.kind == ExprKind::Int(0)).then_some(each.value));
                self.range(start, end)?
            }
            _ => self.collection(collection)?,
        };
        let is_used = |variable| bodies.iter().any(|body| body.uses(variable));
        let mut name = |variable| match is_used(variable) {
            true => self.loop_variable(variable, bodies),
            false => "_".to_owned(),
        };
        let (key, value) = (name(each.key), name(each.value));
        let both = format!("{key}, {value}");
        let sorted = |items| {
            if is_ordered {
                Code::call("sorted", [items])
            } else {
                items
            }
        };
        Ok(
            match (
                collection.ty.present(),
                is_used(each.key),
                is_used(each.value),
            ) {
                (Ty::Any, ..) => clause(&both, Code::call(self.helper(&ENTRIES), [items])),
                (Ty::Map(_), _, false) => clause(&key, sorted(items)),
                (Ty::Map(_), ..) => clause(&both, sorted(items.method("items", []))),
                (_, false, _) => clause(&value, items),
                _ => {
                    self.indexes.insert(each.key);
                    clause(&both, Code::call("enumerate", [items]))
                }
            },
        )
    }

    fn loop_variable(&mut self, variable: VariableId, bodies: &[&Expr]) -> String {
        let name = self.inner_name(&self.program.variables[variable].name, bodies);
        self.locals
            .insert(variable, Local::named(&name, Arrival::Now, true));
        name
    }

    pub fn range(&mut self, start: &Expr, end: &Expr) -> Printed<Code> {
        let start = (start.kind != ExprKind::Int(0)).then(|| self.plain(start));
        let bounds = start.into_iter().chain([self.plain(end)]);
        Ok(Code::call("range", bounds.collect::<Printed<Vec<_>>>()?))
    }
}

fn clause(target: &str, items: Code) -> Code {
    Code::from(format!("for {target} in ")).then(items.at_least(Precedence::Or))
}

/// The list that `map` was made from, if it only maps each item to itself.
fn set_behind(map: &Expr) -> Option<&Expr> {
    let ExprKind::For(source) = &map.kind else {
        return None;
    };
    let is_item = |part: &&Expr| part.is_variable(source.each.value);
    let is_identity = source.condition.is_none() && source.yields.children().iter().all(is_item);
    (is_identity && matches!(source.collection.ty, Ty::List(_))).then_some(&source.collection)
}
