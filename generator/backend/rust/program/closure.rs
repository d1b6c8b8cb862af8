//! What is computed inside a closure or a loop, with variables of its own.

use std::collections::BTreeMap;

use super::code::{Code, Precedence, row};
use super::printer::{Hold, Printer, Value, Variable, is_copy, numbered, variable_name};
use super::required::required;
use crate::program::ty::Ty;
use crate::program::typed::{Builtin, Each, Expr, Form, Op, VariableId};

pub const COLLECT_LIST: &str = "collect::<Vec<_>>";

/// The head of a loop.
pub struct Iteration {
    pub iterator: Code,
    /// The parts of each item.
    pub variables: Vec<(VariableId, Hold)>,
}

impl Printer<'_> {
    /// Gives `print` the pattern of each variable, which is `_` if no body uses it.
    pub fn binding<T>(
        &mut self,
        variables: &[(VariableId, Hold)],
        bodies: &[&Expr],
        print: impl FnOnce(&mut Self, Vec<String>) -> T,
    ) -> T {
        self.binding_beside(None, variables, bodies, print)
    }

    /// Like [`binding`](Self::binding), for code that also uses the name `reserved`.
    pub fn binding_beside<T>(
        &mut self,
        reserved: Option<String>,
        variables: &[(VariableId, Hold)],
        bodies: &[&Expr],
        print: impl FnOnce(&mut Self, Vec<String>) -> T,
    ) -> T {
        let used = free_variables(bodies);
        let is_own = |id: &VariableId| variables.iter().any(|it| it.0 == *id);
        let mut taken = Vec::from_iter(
            used.keys()
                .filter(|id| !is_own(id))
                .map(|id| self.variables[id].name.clone()),
        );
        taken.extend(reserved);
        let (mut patterns, mut outer) = (Vec::new(), Vec::new());
        for &(id, hold) in variables {
            let name = numbered(variable_name(&self.program.variables[id].name), |it| {
                !taken.iter().any(|own| own == it)
            });
            patterns.push(if used.contains_key(&id) {
                name.clone()
            } else {
                "_".to_owned()
            });
            taken.push(name.clone());
            outer.extend(
                self.variables
                    .insert(id, Variable { name, hold })
                    .map(|it| (id, it)),
            );
        }
        let printed = print(self, patterns);
        self.variables.extend(outer);
        printed
    }

    /// A closure that outlives its scope, and so has its own copy of what it uses.
    pub fn lasting_closure(
        &mut self,
        parameters: &[(VariableId, Hold)],
        bodies: &[&Expr],
        print: impl FnOnce(&mut Self) -> Code,
    ) -> Code {
        let mut captures = free_variables(bodies);
        captures.retain(|id, _| !parameters.iter().any(|it| it.0 == *id));
        let (mut copies, mut outer, ctx) = (Vec::new(), Vec::new(), self.ctx);
        let takes_ctx = bodies.iter().any(|it| it.any(&needs_ctx));
        if takes_ctx {
            copies.push("let ctx = ctx.clone();".into());
            self.ctx = Hold::Place;
        }
        for (id, usage) in &captures {
            let own = self.variables[id].clone();
            if own.hold == Hold::Ref || own.hold == Hold::Place && !is_copy(usage) {
                copies.push(row![format!("let {} = ", own.name), self.owned(usage), ";"]);
                self.variables.insert(
                    *id,
                    Variable {
                        hold: Hold::Place,
                        ..own.clone()
                    },
                );
                outer.push((*id, own));
            }
        }
        let closure = self.binding(parameters, bodies, |this, patterns| {
            let pattern = patterns
                .into_iter()
                .reduce(|pair, next| format!("({pair}, {next})"));
            let keyword = if takes_ctx || !captures.is_empty() {
                "move "
            } else {
                ""
            };
            let (pattern, body) = (pattern.unwrap_or_default(), print(this));
            match keyword {
                "" => Code::function_of(&pattern, body),
                _ => Code::Closure(format!("{keyword}|{pattern}|"), body.into()),
            }
        });
        self.variables.extend(outer);
        self.ctx = ctx;
        if copies.is_empty() {
            closure
        } else {
            Code::Block([copies, vec![closure]].concat())
        }
    }

    /// With whether it returns a `Result`.
    fn output_closure(&mut self, variables: &[VariableId], body: &Expr) -> (Code, bool) {
        let parameters = Vec::from_iter(
            variables
                .iter()
                .map(|id| (*id, hold_of_owned(&[body], *id))),
        );
        self.watching(|this| {
            this.lasting_closure(&parameters, &[body], |this| match this.kept(body) {
                code if this.can_fail => code.into_ok(),
                code => code,
            })
        })
    }

    pub fn apply(&mut self, variables: &[VariableId], sources: &[Expr], body: &Expr) -> Code {
        if let (Op::Unwrap, [option], None) = (&body.op, body.operands.as_slice(), body.ty.item()) {
            let output = match (variables, sources) {
                ([only], [source]) if option.op == Op::Variable(*only) => self.receiver(source),
                _ => self.apply(variables, sources, option),
            };
            return output.method("required", []);
        }
        let body = &mut body.clone();
        let source =
            |(id, it): (&VariableId, &Expr)| required(*id, it, body).unwrap_or_else(|| it.clone());
        let sources = Vec::from_iter(variables.iter().zip(sources).map(source));
        self.needs.recursion = self.needs.recursion.max(3 * sources.len());
        let first = self.receiver(&sources[0]);
        let all = sources[1..]
            .iter()
            .fold(first, |all, it| all.method("zip", [self.borrowed(it)]));
        match (self.output_closure(variables, body), body.form) {
            ((closure, false), Form::Output) => all.method("flat_map", [closure]),
            ((closure, true), Form::Output) => all
                .method("try_map", [closure])
                .method("flat_map", ["|it| it".into()]),
            ((closure, can_fail), _) => {
                all.method(if can_fail { "try_map" } else { "map" }, [closure])
            }
        }
    }

    pub fn recover(&mut self, error: VariableId, output: &Expr, body: &Expr) -> Code {
        let output = self.receiver(output);
        match self.output_closure(&[error], body) {
            (closure, false) => output.method("recover", [closure]),
            (closure, true) => {
                let recovered = output
                    .method("map", ["Ok".into()])
                    .method("recover", [closure]);
                recovered.method("try_map", ["|it| it".into()])
            }
        }
    }

    pub fn chain(&mut self, variable: VariableId, option: &Expr, body: &Expr) -> Code {
        let (option, hold) = self.peeked(option);
        let is_flat = matches!(body.ty, Ty::Optional(_));
        self.binding(&[(variable, hold)], &[body], |this, patterns| {
            let (code, can_fail) = this.watching(|this| this.owned(body));
            if !can_fail {
                let closure = Code::function_of(&patterns[0], code);
                return option.method(if is_flat { "and_then" } else { "map" }, [closure]);
            }
            this.can_fail = true;
            let present = if is_flat {
                code
            } else {
                Code::call("Some", [code])
            };
            let arms = vec![
                row![format!("Some({}) => ", patterns[0]), present, ","],
                "None => None,".into(),
            ];
            row!["match ", option, " ", Code::Block(arms)]
        })
    }

    /// Over a plain list or map, with only the parts that the bodies use.
    pub fn iteration(
        &mut self,
        each: Each,
        Value { code, hold }: Value,
        ty: &Ty,
        bodies: &[&Expr],
    ) -> Iteration {
        let uses = |id| bodies.iter().any(|it| it.uses(id));
        let (key, value) = ((each.key, Hold::Ref), (each.value, Hold::Ref));
        let (iterator, variables) = match (ty, uses(each.key), uses(each.value)) {
            (Ty::Map(_), true, true) => (code.method("iter", []), vec![key, value]),
            (Ty::Map(_), true, false) => (code.method("keys", []), vec![key]),
            (Ty::Map(_), false, _) => (code.method("values", []), vec![value]),
            (_, has_index, _) => {
                let (items, value) = match hold {
                    Hold::Array if *ty == Ty::String.list() => {
                        (code.method("into_iter", []), (each.value, Hold::Str))
                    }
                    _ => (code.method("iter", []), value),
                };
                let numbered = vec![(each.key, Hold::Place), value];
                match has_index {
                    false => (items, vec![value]),
                    true if bodies.iter().all(|it| is_only_shown(it, each.key)) => {
                        (items.method("enumerate", []), numbered)
                    }
                    true => (
                        Code::from("(0_i64..)").method("zip", [items.without_method("into_iter")]),
                        numbered,
                    ),
                }
            }
        };
        Iteration {
            iterator,
            variables,
        }
    }

    /// One that `is_lazy` may be left as an iterator.
    pub fn comprehension(&mut self, each: Each, whole: &Expr, is_lazy: bool) -> Code {
        let [collection, body, rest @ ..] = whole.operands.as_slice() else {
            unreachable!("a loop has a collection and a body");
        };
        let (key, condition) = match whole.ty {
            Ty::Map(_) => (rest.first(), rest.get(1)),
            _ => (None, rest.first()),
        };
        let bodies = Vec::from_iter(&whole.operands[1..]);
        let source = self.value(collection);
        let is_unchanged = key.is_none() && body.op == Op::Variable(each.value);
        // A list that is only walked need not be collected first.
        let is_fused = source.code.ends_in_method(COLLECT_LIST)
            && matches!(collection.op, Op::For(_) | Op::Builtin(Builtin::Split))
            && condition.is_none()
            && !is_unchanged
            && !bodies.iter().any(|it| it.uses(each.key));
        let Iteration {
            iterator,
            variables,
        } = match is_fused {
            true => Iteration {
                iterator: source.code.without_method(COLLECT_LIST),
                variables: vec![(each.value, hold_of_owned(&bodies, each.value))],
            },
            false => self.iteration(each, source, &collection.ty, &bodies),
        };
        let ((patterns, names, condition, item), can_fail) = self.watching(|this| {
            this.binding(&variables, &bodies, |this, names| {
                let only = |parts: &[&Expr]| {
                    let is_used = |id| parts.iter().any(|it| it.uses(id));
                    let own = variables
                        .iter()
                        .zip(&names)
                        .map(|(it, name)| if is_used(it.0) { name.as_str() } else { "_" });
                    pattern(own)
                };
                let patterns = [
                    only(&Vec::from_iter(condition)),
                    only(&Vec::from_iter(key.into_iter().chain([body]))),
                ];
                let condition = condition.map(|it| this.owned(it));
                let item = Vec::from_iter(key.into_iter().chain([body]).map(|it| this.kept(it)));
                (patterns, names, condition, item)
            })
        });
        if can_fail {
            let (container, add) = match key {
                Some(_) => (self.map_type(), "insert"),
                None => ("Vec".to_owned(), "push"),
            };
            self.can_fail = true;
            let used = free_variables(&bodies);
            let is_free = |it: &str| !used.keys().any(|id| self.variables[id].name == it);
            let all = numbered("all".to_owned(), is_free);
            let mut step = row![Code::from(&all).method(add, item), ";"];
            if let Some(condition) = condition {
                step = row!["if ", condition, " ", Code::Block(vec![step])];
            }
            let walk = row![
                format!("for {} in ", pattern(names.iter().map(String::as_str))),
                iterator.without_method("into_iter"),
                " ",
                Code::Block(vec![step])
            ];
            return Code::Block(vec![
                format!("let mut {all} = {container}::new();").into(),
                walk,
                all.into(),
            ]);
        }
        let ([tested, mapped], mut code) = (patterns, iterator);
        if let Some(condition) = condition {
            let tested = if tested == "_" {
                tested
            } else {
                format!("&{tested}")
            };
            code = code.method(
                "filter",
                [Code::Closure(format!("|{tested}|"), condition.into())],
            );
        }
        let is_unchanged = is_unchanged && variables == [(each.value, Hold::Ref)];
        code = match <[Code; 1]>::try_from(item) {
            _ if is_unchanged => code.method(if is_copy(body) { "copied" } else { "cloned" }, []),
            Ok([item]) => code.method("map", [Code::function_of(&mapped, item)]),
            Err(pair) => code.method(
                "map",
                [Code::Closure(
                    format!("|{mapped}|"),
                    Code::call("", pair).into(),
                )],
            ),
        };
        match key {
            _ if is_lazy => code,
            Some(_) => code.method(&format!("collect::<{}<_, _>>", self.map_type()), []),
            None => code.method(COLLECT_LIST, []),
        }
    }

    pub fn range(&mut self, start: Code, end: Code) -> Code {
        Code::Row(
            Precedence::Range,
            vec![
                start.binding(Precedence::Or),
                "..".into(),
                end.binding(Precedence::Or),
            ],
        )
    }
}

pub fn pattern<'p>(parts: impl Iterator<Item = &'p str>) -> String {
    match Vec::from_iter(parts)[..] {
        [only] => only.to_owned(),
        ref parts => format!("({})", parts.join(", ")),
    }
}

/// Each with one of its uses.
fn free_variables<'e>(bodies: &[&'e Expr]) -> BTreeMap<VariableId, &'e Expr> {
    let uses = bodies.iter().flat_map(|it| it.free_variables());
    uses.filter_map(|it| {
        if let Op::Variable(id) = it.op {
            Some((id, it))
        } else {
            None
        }
    })
    .collect()
}

fn needs_ctx(expr: &Expr) -> bool {
    use Builtin::{Organization, Project, RootDirectory, Stack};
    matches!(
        expr.op,
        Op::Invoke(_) | Op::Exists | Op::Builtin(Organization | Project | RootDirectory | Stack)
    )
}

/// A parameter that is used once may be moved.
fn hold_of_owned(bodies: &[&Expr], variable: VariableId) -> Hold {
    match bodies
        .iter()
        .map(|it| weigh_uses(it, variable))
        .sum::<usize>()
    {
        1 => Hold::Owned,
        _ => Hold::Place,
    }
}

/// A use that may be in a closure or a loop counts twice, since the value cannot be moved there.
fn weigh_uses(expr: &Expr, variable: VariableId) -> usize {
    let weigh = |(at, operand)| match expr.op {
        Op::For(_) | Op::Chain(_) | Op::Recover(_) | Op::Or if at > 0 => {
            2 * weigh_uses(operand, variable).min(1)
        }
        Op::Apply(_) if at + 1 == expr.operands.len() => 2 * weigh_uses(operand, variable).min(1),
        _ => weigh_uses(operand, variable),
    };
    usize::from(expr.op == Op::Variable(variable))
        + expr.operands.iter().enumerate().map(weigh).sum::<usize>()
}

/// Whether it is only ever a part of a template, for which any type of integer will do.
fn is_only_shown(expr: &Expr, variable: VariableId) -> bool {
    let is_fine = |it: &Expr| match it.op == Op::Variable(variable) {
        true => expr.op == Op::Template,
        false => is_only_shown(it, variable),
    };
    expr.op != Op::Variable(variable) && expr.operands.iter().all(is_fine)
}
