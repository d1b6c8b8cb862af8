//! A resource with a range: the `for` or the `if` that registers its instances.

use super::code::{Code, row};
use super::loops::{Iteration, for_loop};
use super::pattern::Pattern;
use super::printer::{Held, Hold, Printer};
use crate::program::typed::{Expr, Form, Range, Repeat};

impl Printer<'_> {
    /// Repeated resources that nothing reads.
    pub fn unused_repeat(&mut self, repeat: &Repeat) -> Code {
        let over = repeat.range.value();
        if over.is_plain() {
            let over = self.range_value(&repeat.range, over);
            return self.resource_loop(repeat, over, None);
        }
        // A preview that does not know the range shows none of the resources.
        let waiting = self.receiver(over).method("plain", []);
        let (waiting, name) = (self.awaited(waiting), self.fresh_name("range"));
        let over = Hold::Place.of(match repeat.range {
            Range::Count { .. } => Code::range("0".into(), Code::Variable(name.clone())),
            _ => Code::Variable(name.clone()),
        });
        let body = Code::Block(vec![self.resource_loop(repeat, over, None)]);
        row![format!("if let Some({name}) = "), waiting, " ", body]
    }

    /// Repeated resources, which their variable collects.
    pub fn collected_repeat(&mut self, repeat: &Repeat) -> Vec<Code> {
        let over = repeat.range.value().clone().in_form(Form::Plain);
        let name = self.declare(repeat.variable, Hold::Place);
        let container = match repeat.range {
            Range::Flag { .. } => {
                let optional = Code::conditional(
                    self.owned(&over),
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
        let over = self.range_value(&repeat.range, &over);
        vec![
            format!("let mut {name} = {container}::new();").into(),
            self.resource_loop(repeat, over, Some(&name)),
        ]
    }

    /// The `plain` value of `range`, held as the head of its `for` or `if` needs it.
    fn range_value(&mut self, range: &Range, plain: &Expr) -> Held {
        match range {
            Range::Flag { .. } => Hold::Owned.of(self.owned(plain)),
            Range::Count { .. } => Hold::Owned.of(self.integers(&Expr::int(0), plain)),
            Range::List { .. } | Range::Map { .. } => self.value(plain),
            Range::Untyped { .. } => Hold::Ref.of(self.borrowed(plain)),
        }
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
        self.with_parameters(&parameters, &bodies, all, |this, patterns| {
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
