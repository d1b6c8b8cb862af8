//! Functions and methods.

use super::breaks::{Breaks, Stakes};
use super::pair::Pair;
use super::types::Typed;
use super::{Comparison, Edit, Rule, Side, Subject, code};
use crate::ir::{Function, FunctionId, List, Returns};

impl Comparison<'_> {
    pub(super) fn function(&mut self, subject: &Subject, ids: Pair<FunctionId>) {
        let functions = self.sides.with(ids, |side, id| &side.ir[id]);
        self.lists(subject, ids.map(List::Parameters), Stakes::SENT);
        self.remarks(subject, |judge| judge.on_signature(functions));
        self.results(subject, ids, functions);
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
                    list: ids.map(List::Results),
                    property: None,
                    ty: Pair::of(old, new),
                    stakes: Stakes::READ,
                };
                return self.types(subject.at_stake, &|| subject.within("result"), &typed);
            }
            (Returns::Nothing, _) => self.judges.broken_by(subject.at_stake, Edit::ResultAdded),
            _ => match self.sides.with(ids, |side, id| side.ir.results(id)) {
                Pair {
                    old: Some(old),
                    new: Some(new),
                } => {
                    self.lists(subject, Pair::of(old, new), Stakes::READ);
                    self.judges.broken_by(subject.at_stake, Edit::ResultMoved)
                }
                _ => Breaks::ALL,
            },
        };
        let Pair { old, new } = self.sides.with(functions, describe_result);
        let message = format!("it returned {old}, and now returns {new}");
        self.report(subject, Rule::ResultChanged, breaks, message);
    }
}

fn describe_result(side: &Side, function: &Function) -> String {
    match &function.returns {
        Returns::Nothing => "nothing".to_owned(),
        Returns::Record(_) => "an object of its own".to_owned(),
        Returns::Type(ty) => code(ty.describe(side.ir)),
    }
}
