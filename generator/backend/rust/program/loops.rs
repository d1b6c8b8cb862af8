//! Walking a list or a map: with iterators where that reads well, and otherwise with `for`.

use super::closure::{Parameter, captures, owned_parameter};
use super::code::{Adapter, Code, LinkKind, row};
use super::pattern::Pattern;
use super::printer::{Held, Hold, Printer, is_copy, numbered};
use crate::program::ty::Ty;
use crate::program::typed::{
    Builtin, Entry, Expr, ExprKind, For, LoopVariables, VariableId, Yield,
};

/// The head of a loop.
pub struct Iteration {
    pub iterator: Code,
    /// The parts of each item that the iterator gives.
    pub parameters: Vec<Parameter>,
}

/// What a comprehension does with each item, in Rust.
struct Turn {
    /// The pattern of each of the iteration's parameters.
    patterns: Vec<Pattern>,
    condition: Option<Code>,
    addition: Addition,
    /// Whether the addition has a `?`.
    can_fail: bool,
}

/// A [`Yield`], in Rust.
enum Addition {
    Item(Code),
    Entry { key: Code, value: Code },
    Group { key: Code, value: Code },
}

impl Printer<'_> {
    /// An iterator over a plain `collection` of type `ty`, with only the parts that `bodies` read.
    pub fn iteration(
        &mut self,
        each: LoopVariables,
        collection: Held,
        ty: &Ty,
        bodies: &[&Expr],
    ) -> Iteration {
        let Held { code, hold } = collection;
        let is_used = |variable| bodies.iter().any(|body| body.uses(variable));
        let (key, value) = ((each.key, Hold::Ref), (each.value, Hold::Ref));
        let iter = match hold {
            Hold::Ref => Adapter::IterOfRef,
            _ => Adapter::Iter,
        };
        self.usize_variables.remove(&each.key);
        let (iterator, parameters) = match (ty, is_used(each.key), is_used(each.value)) {
            (Ty::Any, true, _) => {
                let collection = if hold == Hold::Ref {
                    code
                } else {
                    code.prefixed("&")
                };
                let entries = self.pcl("entries", [collection]);
                (
                    self.propagate(entries).adapted(Adapter::Iter),
                    vec![key, value],
                )
            }
            (Ty::Any, false, _) => {
                let values = self.propagate(code.method("values", []));
                (values.adapted(Adapter::Iter), vec![value])
            }
            (Ty::Map(_), true, true) => (code.adapted(iter), vec![key, value]),
            (Ty::Map(_), true, false) => (code.method("keys", []), vec![key]),
            (Ty::Map(_), false, _) => (code.method("values", []), vec![value]),
            (_, needs_index, _) => {
                let (items, value) = match hold {
                    Hold::Array if *ty == Ty::String.list() => {
                        (code.adapted(Adapter::IntoIter), (each.value, Hold::Str))
                    }
                    _ => (code.adapted(iter), value),
                };
                let with_index = vec![(each.key, Hold::Place), value];
                match needs_index {
                    false => (items, vec![value]),
                    true if bodies.iter().all(|body| may_be_usize(body, each.key)) => {
                        self.usize_variables.insert(each.key);
                        (items.method("enumerate", []), with_index)
                    }
                    true => {
                        let items = items.without(Adapter::IntoIter);
                        (Code::from("(0_i64..)").method("zip", [items]), with_index)
                    }
                }
            }
        };
        Iteration {
            iterator,
            parameters,
        }
    }

    /// Like [`with_parameters`](Self::with_parameters), for the body of a loop.
    pub fn in_loop<T>(
        &mut self,
        parameters: &[Parameter],
        bodies: &[&Expr],
        reserved: Option<&str>,
        print: impl FnOnce(&mut Self, Vec<Pattern>) -> T,
    ) -> T {
        self.repeatedly(|this| this.with_parameters(parameters, bodies, reserved, print))
    }

    /// A list or a map that is made from another. With `may_be_lazy`, it is left as an iterator
    /// where it can be.
    pub fn comprehension(&mut self, source: &For, may_be_lazy: bool) -> Code {
        let condition = source.condition.as_deref();
        let mut bodies = source.yields.children();
        bodies.extend(condition);
        let iteration = self.comprehension_head(source, &bodies);
        let (turn, can_filter_fail) = self.catching(|this| {
            this.in_loop(&iteration.parameters, &bodies, None, |this, patterns| {
                let condition = condition.map(|condition| this.owned(condition));
                let (addition, can_fail) = this.catching(|this| this.addition(&source.yields));
                Turn {
                    patterns,
                    condition,
                    addition,
                    can_fail,
                }
            })
        });
        self.can_fail |= can_filter_fail || turn.can_fail;
        let is_grouped = matches!(turn.addition, Addition::Group { .. });
        if can_filter_fail || is_grouped || bodies.iter().any(|body| body.waits()) {
            return self.collecting_loop(source, iteration.iterator, turn, &bodies);
        }
        let can_fail = turn.can_fail;
        let is_whole_list = keeps_items(source)
            && condition.is_none()
            && !matches!(source.collection.ty, Ty::Map(_));
        let items = self.adapted_iterator(source, iteration, turn);
        let collection = match *source.yields {
            _ if source.checks_keys && !can_fail => return self.unique_keys(items),
            _ if source.checks_keys => "Vec<_>".to_owned(),
            _ if may_be_lazy && !can_fail => return items,
            // Clippy would have `to_vec` for that.
            Yield::Item(_) if is_whole_list => return self.whole_list(&source.collection),
            Yield::Item(_) if !can_fail => return items.adapted(Adapter::CollectVec),
            Yield::Item(_) => "Vec<_>".to_owned(),
            _ => format!("{}<_, _>", self.map_type()),
        };
        let collected = match can_fail {
            true => items
                .method(&format!("collect::<{}>", self.fallible(&collection)), [])
                .question_mark(LinkKind::Propagation),
            false => items.method(&format!("collect::<{collection}>"), []),
        };
        match source.checks_keys {
            true => self.unique_keys(collected),
            false => collected,
        }
    }

    /// A map of `pairs`, which fails if two of them have the same key.
    fn unique_keys(&mut self, pairs: Code) -> Code {
        let map = self.pcl("unique_keys", [pairs]);
        self.propagate(map)
    }

    /// An iterator over the integers from `start` up to `end`.
    pub fn integers(&mut self, start: &Expr, end: &Expr) -> Code {
        match (&start.kind, &end.kind) {
            // Clippy refuses a range that is plainly empty.
            (ExprKind::Int(start), ExprKind::Int(end)) if start >= end => {
                Code::call("std::iter::empty::<i64>", [])
            }
            _ => Code::range(self.settled(start, Self::owned), self.owned(end)),
        }
    }

    /// The items of a list or of an untyped value, as a `Vec`.
    fn whole_list(&mut self, collection: &Expr) -> Code {
        match collection.ty {
            Ty::Any => {
                let values = self.receiver(collection).method("values", []);
                self.propagate(values)
            }
            _ => self.owned(collection),
        }
    }

    fn addition(&mut self, yields: &Yield) -> Addition {
        match yields {
            Yield::Item(item) => Addition::Item(self.kept(item)),
            Yield::Entry(Entry { key, value }) => Addition::Entry {
                key: self.kept(key),
                value: self.kept(value),
            },
            Yield::Group(Entry { key, value }) => Addition::Group {
                key: self.kept(key),
                value: self.kept(value),
            },
        }
    }

    fn comprehension_head(&mut self, source: &For, bodies: &[&Expr]) -> Iteration {
        if let ExprKind::Builtin(Builtin::Range { start, end }) = &source.collection.kind
            && !bodies.iter().any(|body| body.uses(source.each.key))
        {
            return Iteration {
                iterator: self.integers(start, end),
                parameters: vec![(source.each.value, Hold::Place)],
            };
        }
        let collection = self.value(&source.collection);
        // A list that is only walked need not be collected first.
        let is_fused = collection.code.ends_in(Adapter::CollectVec)
            && matches!(
                source.collection.kind,
                ExprKind::For(_) | ExprKind::Builtin(Builtin::Split { .. })
            )
            && source.condition.is_none()
            && !keeps_items(source)
            && !bodies.iter().any(|body| body.uses(source.each.key));
        if !is_fused {
            return self.iteration(source.each, collection, &source.collection.ty, bodies);
        }
        let items = collection.code.without(Adapter::CollectVec);
        // Nor need its items be cloned first.
        let item = match items.ends_in(Adapter::Cloned) {
            true => (source.each.value, Hold::Ref),
            false => owned_parameter(source.each.value, bodies),
        };
        Iteration {
            iterator: items.without(Adapter::Cloned),
            parameters: vec![item],
        }
    }

    /// The iterator of a comprehension, after its `filter` and its `map`.
    fn adapted_iterator(&self, source: &For, iteration: Iteration, turn: Turn) -> Code {
        let Iteration {
            mut iterator,
            parameters,
        } = iteration;
        // Each closure binds only what its own body reads.
        let pattern_for = |bodies: &[&Expr]| {
            let is_used = |variable| bodies.iter().any(|body| body.uses(variable));
            let parts = parameters.iter().zip(&turn.patterns);
            Pattern::of(parts.map(|((variable, _), part)| match is_used(*variable) {
                true => part.clone(),
                false => Pattern::Ignored,
            }))
        };
        if let Some(condition) = turn.condition {
            let head = match pattern_for(source.condition.as_deref().as_slice()) {
                pattern if pattern.binds_nothing() => "|_|".to_owned(),
                pattern => format!("|&{pattern}|"),
            };
            iterator = iterator.method("filter", [Code::closure(head, condition)]);
        }
        if let ([(only, Hold::Ref)], Yield::Item(item)) = (&parameters[..], &*source.yields)
            && item.is_variable(*only)
        {
            return iterator.adapted(match is_copy(source.yields.value()) {
                true => Adapter::Copied,
                false => Adapter::Cloned,
            });
        }
        if keeps_items(source) && parameters == [(source.each.value, Hold::Place)] {
            return iterator;
        }
        let pattern = pattern_for(&source.yields.children());
        let item = match turn.addition {
            Addition::Item(item) => item,
            Addition::Entry { key, value } | Addition::Group { key, value } => {
                Code::tuple([key, value])
            }
        };
        let item = if turn.can_fail {
            self.succeeded(item)
        } else {
            item
        };
        iterator.method("map", [Code::function_of(&pattern, item)])
    }

    /// A block that fills a collection in a `for` loop, for a turn that iterators cannot take.
    fn collecting_loop(
        &mut self,
        source: &For,
        iterator: Code,
        turn: Turn,
        bodies: &[&Expr],
    ) -> Code {
        let used = captures(bodies, &[]);
        let is_free = |name: &str| used.keys().all(|id| self.locals[id].name != name);
        let all = numbered("all".to_owned(), is_free);
        let (container, add) = match turn.addition {
            Addition::Item(item) => ("Vec".to_owned(), Code::from(&all).method("push", [item])),
            Addition::Entry { key, value } if source.checks_keys => (
                "Vec".to_owned(),
                Code::from(&all).method("push", [Code::tuple([key, value])]),
            ),
            Addition::Entry { key, value } => (
                self.map_type(),
                Code::from(&all).method("insert", [key, value]),
            ),
            Addition::Group { key, value } => (
                self.map_type() + "::<_, Vec<_>>",
                (Code::from(&all).method("entry", [key]))
                    .method("or_default", [])
                    .method("push", [value]),
            ),
        };
        let mut body = row![add, ";"];
        if let Some(condition) = turn.condition {
            body = row!["if ", condition, " ", Code::Block(vec![body])];
        }
        let block = Code::Block(vec![
            format!("let mut {all} = {container}::new();").into(),
            for_loop(&Pattern::of(turn.patterns), iterator, body),
            all.into(),
        ]);
        match source.checks_keys {
            true => self.unique_keys(block),
            false => block,
        }
    }
}

pub fn for_loop(pattern: &Pattern, iterator: Code, body: Code) -> Code {
    let walked = match iterator.ends_in(Adapter::Iter) {
        true => iterator.without(Adapter::Iter).prefixed("&"),
        false => iterator
            .without(Adapter::IterOfRef)
            .without(Adapter::IntoIter),
    };
    row![
        format!("for {pattern} in "),
        walked,
        " ",
        Code::Block(vec![body])
    ]
}

/// Whether a comprehension makes a list of the very items that it walks.
fn keeps_items(source: &For) -> bool {
    matches!(&*source.yields, Yield::Item(item) if item.is_variable(source.each.value))
}

/// Whether `expr` reads the integer `variable` only in text or as an index, where a `usize` will do.
fn may_be_usize(expr: &Expr, variable: VariableId) -> bool {
    let takes_usize = matches!(
        expr.kind,
        ExprKind::Template { .. }
            | ExprKind::Index { .. }
            | ExprKind::Lookup { .. }
            | ExprKind::OutputItem { .. }
    );
    let is_fine =
        |child: &Expr| takes_usize && child.is_variable(variable) || may_be_usize(child, variable);
    !expr.is_variable(variable) && expr.children().into_iter().all(is_fine)
}
