//! How the members of a union are told apart, which can change while the members stay.

use super::breaks::Breaks;
use super::pair::Pair;
use super::types::Typed;
use super::{Comparison, Rule, Side, Subject, code};
use crate::backend::python::is_distinguishable;
use crate::backend::rust::ty::{Ty, Union};
use crate::ir::{Item, Type, TypeKind};

impl Comparison<'_> {
    pub(super) fn unions(&mut self, subject: &dyn Fn() -> Subject, typed: &Typed, ty: Pair<&Ty>) {
        let (Some(old), Some(new)) = (union_in(ty.old), union_in(ty.new)) else {
            return;
        };
        self.discriminators(subject, typed, Pair::of(old, new));

        let has_objects = |union: &Union| {
            union
                .members
                .iter()
                .any(|it| matches!(it.ty, Ty::Object(_)))
        };
        if typed.stakes.read.contains(Breaks::PYTHON) && has_objects(old) && has_objects(new) {
            let classes = self.sides.with(typed.ty, gives_classes);
            if classes.differs() {
                let now = if classes.new {
                    "classes, not dicts"
                } else {
                    "dicts, not classes"
                };
                let message = format!("in Python its objects are now read as {now}");
                self.report_in(
                    Breaks::PYTHON,
                    &subject(),
                    Rule::UnionClassesChanged,
                    message,
                );
            }
        }
    }

    fn discriminators(&mut self, subject: &dyn Fn() -> Subject, typed: &Typed, it: Pair<&Union>) {
        let lost_tag = it.old.members.iter().find_map(|old| {
            let Ty::Object(id) = old.ty else { return None };
            let Item::Object(successor) = self.pairing.successor(Item::Object(id))? else {
                return None;
            };
            let new = (it.new.members.iter()).find(|new| new.ty == Ty::Object(successor))?;
            old.tags.iter().find(|tag| !new.tags.contains(tag))
        });
        let properties = it.map(|union| union.discriminator.as_ref());
        let message = match lost_tag {
            _ if properties.differs() => {
                let Pair { old, new } = properties.map(|it| it.map_or("none".to_owned(), code));
                format!("its discriminator was {old}, and is now {new}")
            }
            Some(tag) => format!("the tag {} no longer chooses the same member", code(tag)),
            None => return,
        };
        let breaks = (typed.stakes.either() & Breaks::WIRE).when(properties.old.is_some());
        self.report(&subject(), Rule::DiscriminatorChanged, breaks, message);
    }
}

fn gives_classes(side: &Side, ty: &Type) -> bool {
    (ty.levels())
        .any(|it| matches!(&it.kind, TypeKind::Union(union) if is_distinguishable(side.ir, union)))
}

fn union_in(ty: &Ty) -> Option<&Union> {
    match ty {
        Ty::Array(element) | Ty::Map(element) => union_in(element),
        Ty::Union(union) => Some(union),
        _ => None,
    }
}
