//! Functions and methods.

use super::breaks::{Breaks, Stakes};
use super::list::List;
use super::pair::Pair;
use super::types::Typed;
use super::{Comparison, Rule, Side, Subject, code};
use crate::backend::python::names::result_object;
use crate::backend::rust::names::Owner;
use crate::backend::rust::{Position, takes_args};
use crate::ir::{Function, FunctionId, Item, Returns};

impl Comparison<'_> {
    pub(super) fn function(&mut self, subject: &Subject, ids: Pair<FunctionId>) {
        let functions = self.sides.with(ids, |side, id| &side.ir[id]);
        self.lists(subject, ids.map(List::Parameters), Stakes::SENT);
        self.signatures(subject, functions);
        self.results(subject, ids, functions);
    }

    fn signatures(&mut self, subject: &Subject, functions: Pair<&Function>) {
        let parameters = functions.map(|function| {
            let names = function.parameters().iter().map(|it| it.name.as_str());
            (!takes_args(function)).then(|| Vec::from_iter(names))
        });
        if parameters.differs() {
            let Pair { old, new } = parameters.map(|names| match names {
                None => "args".to_owned(),
                Some(names) if names.is_empty() => "no inputs".to_owned(),
                Some(names) => code(names.join(", ")),
            });
            let message = format!("in Rust it took {old}, and now takes {new}");
            self.report_in(Breaks::RUST, subject, Rule::SignatureChanged, message);
        }
        let is_method = functions.new.receiver.is_some();
        if is_method && functions.map(|it| it.returns_plain).differs() {
            let now = match functions.new.returns_plain {
                true => "a plain value, not an output",
                false => "an output, not a plain value",
            };
            let message = format!("in Python it now returns {now}");
            self.report_in(Breaks::PYTHON, subject, Rule::SignatureChanged, message);
        }
    }

    fn results(&mut self, subject: &Subject, ids: Pair<FunctionId>, functions: Pair<&Function>) {
        let breaks = match (&functions.old.returns, &functions.new.returns) {
            (Returns::Nothing, Returns::Nothing) => return,
            (Returns::Record(old), Returns::Record(new)) => {
                self.descriptions(subject, Pair::of(&old.description, &new.description));
                return self.lists(subject, ids.map(List::Results), Stakes::READ);
            }
            (Returns::Type(old), Returns::Type(new)) => {
                let typed = Typed {
                    noun: "result",
                    owner: ids.map(|id| Owner::Item(Item::Function(id))),
                    property: Pair::of("", ""),
                    ty: Pair::of(old, new),
                    stakes: Stakes::READ,
                    read_as: Position::Output,
                };
                return self.types(&|| subject.member("result"), &typed);
            }
            // A program may have named the `Output<()>`.
            (Returns::Nothing, _) => Breaks::RUST,
            _ => match functions.with(ids, result_list) {
                Pair {
                    old: Some(old),
                    new: Some(new),
                } => {
                    self.lists(subject, Pair::of(old, new), Stakes::READ);
                    Breaks::RUST
                }
                _ => Breaks::ALL,
            },
        };
        let Pair { old, new } = self.sides.with(functions, describe_result);
        let message = format!("it returned {old}, and now returns {new}");
        self.report(subject, Rule::ResultChanged, breaks, message);
    }
}

/// The properties of the reply, whether the schema writes them out or refers to a type.
fn result_list(function: &Function, id: FunctionId) -> Option<List> {
    match function.returns {
        Returns::Record(_) => Some(List::Results(id)),
        _ => result_object(function).map(List::Fields),
    }
}

fn describe_result(side: &Side, function: &Function) -> String {
    match &function.returns {
        Returns::Nothing => "nothing".to_owned(),
        Returns::Record(_) => "an object of its own".to_owned(),
        Returns::Type(ty) => code(ty.describe(side.ir)),
    }
}
