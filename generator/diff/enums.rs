use super::breaks::{Breaks, Stakes};
use super::pair::{Matching, Pair};
use super::report::literal;
use super::{Comparison, Rule, Subject};
use crate::backend::{python, rust};
use crate::ir::{Enum, Scalar};

impl Comparison<'_> {
    pub(super) fn enumeration(&mut self, subject: &Subject, enums: Pair<&Enum>, stakes: Stakes) {
        // A program can name a member, whichever way the enum travels.
        let named = Breaks::RUST | Breaks::PYTHON.when(!enums.old.decl.is_overlay);
        let scalars = enums.map(|it| it.scalar);
        if scalars.differs() {
            let Pair { old, new } = scalars;
            let message = format!("its values were of type {old}, and are now of type {new}");
            let breaks = match (old, new) {
                (Scalar::Integer, Scalar::Number) => named | stakes.read,
                (Scalar::Number, Scalar::Integer) => Breaks::RUST,
                _ => named | stakes.either(),
            };
            self.report(subject, Rule::EnumTypeChanged, breaks, message);
        }

        let members = enums.map(|it| it.members.as_slice());
        let spellings = members.map(|all| all.iter().map(|it| (&it.name, &it.value)));
        let is_same = spellings.old.eq(spellings.new) && enums.old.decl.name == enums.new.decl.name;
        let names = (!is_same).then(|| enums.map(MemberNames::of));
        // Two members can have one value.
        let mut matching = Matching::positions(members, |it| (&it.name, it.value.to_string()))
            .by(members, |members, at| members[at].value.to_string());
        if let Some(names) = &names {
            matching = matching.by(names.as_ref(), |names, at| &names.rust[at]);
        }
        for member in matching.added.iter().map(|at| &members.new[*at]) {
            let message = format!("new value {}", literal(&member.value));
            let subject = subject.member(&member.value);
            self.report(&subject, Rule::EnumValueAdded, Breaks::NOTHING, message);
        }
        let refused = stakes.sent & Breaks::WIRE;
        for member in matching.removed.iter().map(|at| &members.old[*at]) {
            let message = format!("the value {} is removed", literal(&member.value));
            let subject = subject.member(&member.value);
            self.report(&subject, Rule::EnumValueRemoved, named | refused, message);
        }
        for at in matching.kept {
            let member = members.with(at, |members, at| &members[at]);
            let subject = subject.member(&member.old.value);
            if member.map(|it| it.value.to_string()).differs() {
                let Pair { old, new } = member.map(|it| literal(&it.value));
                let message = format!("the value {old} is now {new}");
                let breaks = stakes.either() & Breaks::WIRE;
                self.report(&subject, Rule::EnumValueChanged, breaks, message);
            }
            if let Some(names) = names.as_ref().map(Pair::as_ref) {
                self.renamed(
                    Breaks::RUST,
                    &subject,
                    names.with(at, |it, at| &it.rust[at]),
                );
                let python = names.with(at, |names, at| &names.python[at]);
                let spellings = python.map(|it| it.alias.iter().chain([&it.name]).cloned());
                self.lost_names(Breaks::PYTHON, &subject, spellings.map(Vec::from_iter));
            }
            self.descriptions(&subject, member.map(|it| &it.description));
            self.deprecations(&subject, "value", member.map(|it| &it.deprecation));
        }
    }
}

struct MemberNames {
    rust: Vec<String>,
    python: Vec<python::names::MemberName>,
}

impl MemberNames {
    fn of(enumeration: &Enum) -> Self {
        Self {
            rust: rust::names::variants(enumeration),
            python: python::names::enum_members(enumeration),
        }
    }
}
