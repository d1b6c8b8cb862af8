//! A resource with a range: the `for` or the `if` that registers its instances.

use super::code::{Code, row};
use super::loops::{Iteration, for_loop};
use super::pattern::Pattern;
use super::printer::{Held, Hold, Printer};
use crate::program::typed::{Expr, ExprKind, Form, Range, Repeat};

impl Printer<'_> {
    /// Repeated resources that nothing reads.
    pub fn unused_repeat(&mut self, repeat: &Repeat) -> Vec<Code> {
        let over = repeat.range.value();
        if over.is_plain() {
            let (mut lines, over) = self.plain_range(repeat);
            lines.push(self.resource_loop(repeat, over, None));
            return lines;
        }
        // A preview that does not know the range shows none of the resources.
        let waiting = self.receiver(over).method("plain", []);
        let waiting = self.awaited(waiting);
        if let Range::Flag { .. } = repeat.range {
            let is_set = Hold::Owned.of(row![waiting, " == Some(true)"]);
            return vec![self.resource_loop(repeat, is_set, None)];
        }
        let name = self.inner_name(noun(&repeat.range));
        let over = held_in(&name, &repeat.range);
        let body = Code::Block(vec![self.resource_loop(repeat, over, None)]);
        vec![row![format!("if let Some({name}) = "), waiting, " ", body]]
    }

    /// Repeated resources, which their variable collects.
    pub fn collected_repeat(&mut self, repeat: &Repeat) -> Vec<Code> {
        let name = self.declare(repeat.variable, Hold::Place);
        let container = match repeat.range {
            Range::Flag { .. } => {
                let optional = Code::conditional(
                    self.owned(&repeat.range.value().clone().in_form(Form::Plain)),
                    Code::call("Some", [self.repeated_resource(repeat)]),
                    "None".into(),
                );
                return vec![row![format!("let {name} = "), optional, ";"]];
            }
            Range::Map { .. }
            | Range::Untyped {
                holder_key: Some(_),
                ..
            } => self.map_type(),
            _ => "Vec".to_owned(),
        };
        let (mut lines, over) = self.plain_range(repeat);
        lines.push(format!("let mut {name} = {container}::new();").into());
        lines.push(self.resource_loop(repeat, over, Some(&name)));
        lines
    }

    /// The plain value of the range, held as the head of its `for` or `if` needs it. One that is too
    /// long for a loop's head gets a statement of its own, which comes first.
    fn plain_range(&mut self, repeat: &Repeat) -> (Vec<Code>, Held) {
        let plain = &repeat.range.value().clone().in_form(Form::Plain);
        let is_long = matches!(
            plain.kind,
            ExprKind::InForm { .. } | ExprKind::For(_) | ExprKind::If { .. }
        );
        let held = match &repeat.range {
            Range::Flag { .. } => Hold::Owned.of(self.owned(plain)),
            range if is_long => {
                let resources = &self.program.variables[repeat.variable].name;
                let name = self.fresh_name(&format!("{resources} {}", noun(range)));
                let line = row![format!("let {name} = "), self.owned(plain), ";"];
                return (vec![line], held_in(&name, range));
            }
            Range::Count { .. } => Hold::Owned.of(self.integers(&Expr::int(0), plain)),
            Range::List { .. } | Range::Map { .. } => self.value(plain),
            Range::Untyped { .. } => Hold::Ref.of(self.borrowed(plain)),
        };
        (Vec::new(), held)
    }

    /// The `for` or `if` that registers the resources, given the range's plain value in `over`. A
    /// `for` adds each resource to the variable `all`, if there is one.
    fn resource_loop(&mut self, repeat: &Repeat, over: Held, all: Option<&str>) -> Code {
        let mut bodies = repeat.resource.children();
        if let (Range::Untyped { holder_key, .. }, Some(_)) = (&repeat.range, all) {
            bodies.extend(holder_key.as_deref());
        }
        let Iteration {
            iterator,
            parameters,
        } = match &repeat.range {
            Range::Flag { .. } => {
                let body = Code::Block(vec![row![self.repeated_resource(repeat), ";"]]);
                return row!["if ", over.code, " ", body];
            }
            Range::Count { index, .. } => Iteration {
                iterator: over.code,
                parameters: vec![(*index, Hold::Place)],
            },
            Range::List { list: walked, each } | Range::Map { map: walked, each } => {
                self.iteration(*each, over, &walked.ty, &bodies)
            }
            Range::Untyped { each, suffix, .. } => {
                let value = match over.hold {
                    Hold::Ref => over.code,
                    _ => over.code.prefixed("&"),
                };
                let instances = self.pcl("range", [value]);
                Iteration {
                    iterator: self.propagate(instances),
                    parameters: [*suffix, each.key, each.value]
                        .map(|part| (part, Hold::Place))
                        .into(),
                }
            }
        };
        self.in_loop(&parameters, &bodies, all, |this, patterns| {
            let resource = this.repeated_resource(repeat);
            let turn = match (all.map(Code::from), &repeat.range) {
                (None, _) => resource,
                (Some(all), Range::Map { each, .. }) => {
                    // The key is always bound, since the resource's name ends in it.
                    let key = this.variable(each.key).code.method("clone", []);
                    all.method("insert", [key, resource])
                }
                (
                    Some(all),
                    Range::Untyped {
                        holder_key: Some(key),
                        ..
                    },
                ) => all.method("insert", [this.owned(key), resource]),
                (Some(all), _) => all.method("push", [resource]),
            };
            for_loop(&Pattern::of(patterns), iterator, row![turn, ";"])
        })
    }

    /// Registers one of the resources of `repeat`.
    fn repeated_resource(&mut self, repeat: &Repeat) -> Code {
        self.resource(&repeat.resource, &repeat.resource_ty)
    }
}

/// What to call the plain value of `range`.
fn noun(range: &Range) -> &'static str {
    match range {
        Range::Count { .. } => "count",
        Range::List { .. } => "items",
        Range::Map { .. } => "entries",
        Range::Flag { .. } | Range::Untyped { .. } => "range",
    }
}

/// The plain value of `range`, which is in the variable `name`, held as the head of its loop needs it.
fn held_in(name: &str, range: &Range) -> Held {
    let variable = Code::Variable(name.to_owned());
    Hold::Place.of(match range {
        Range::Count { .. } => Code::range("0".into(), variable),
        _ => variable,
    })
}
