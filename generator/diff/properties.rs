//! Compares two lists of properties.

use super::breaks::{Breaks, Stakes};
use super::list::List;
use super::pair::{Matching, Pair};
use super::report::literal;
use super::types::Typed;
use super::{Comparison, Rule, Side, Subject, code};
use crate::ir::Property;

/// A property that both versions have.
struct Kept<'a> {
    list: List,
    property: Pair<&'a Property>,
    /// Those whose programs must give it.
    demanded_of: Pair<Breaks>,
    stakes: Stakes,
}

impl Comparison<'_> {
    pub(super) fn lists(&mut self, owner: &Subject, lists: Pair<List>, stakes: Stakes) {
        let (sides, list) = (self.sides, lists.new);
        let properties = sides.with(lists, |side, list| list.properties(side.ir));
        let about = |property: &Property| match list.segment() {
            Some(segment) => owner.member(segment).member(&property.name),
            None => owner.member(&property.name),
        };
        let namesakes = sides.with(lists, |side, list| list.namesakes(side.ir));
        let mut matching = Matching::positions(properties, |property| &property.name);
        let may_rename = !(matching.added.is_empty() && matching.removed.is_empty())
            || list.is_config()
            || namesakes.old.ne(namesakes.new);
        let names = may_rename.then(|| sides.with(lists, |side, list| list.names(side, stakes)));
        if let Some(names) = &names {
            matching = matching.by(names.as_ref(), |names, at| &names.rust[at]);
        }

        let in_rust = sides.with(lists, Side::rust_properties);
        let demanded_of = |own: &[Property], in_rust: &[Property], at: usize| {
            (Breaks::WIRE | Breaks::PYTHON).when(own[at].must_be_given())
                | Breaks::RUST.when(in_rust[at].must_be_given())
        };
        for &at in &matching.added {
            let property = &properties.new[at];
            let breaks = stakes.sent & demanded_of(properties.new, in_rust.new, at);
            self.property_added(&about(property), list, property, stakes, breaks);
        }
        for property in matching.removed.iter().map(|at| &properties.old[*at]) {
            let message = format!("the {} is removed", list.noun());
            self.report(
                &about(property),
                Rule::PropertyRemoved,
                stakes.either(),
                message,
            );
        }
        for &at in &matching.kept {
            let property = properties.with(at, |properties, at| &properties[at]);
            let subject = || about(property.new);
            let kept = Kept {
                list,
                property,
                demanded_of: Pair::of(
                    demanded_of(properties.old, in_rust.old, at.old),
                    demanded_of(properties.new, in_rust.new, at.new),
                ),
                stakes,
            };
            for (rule, breaks, message) in kept.changes() {
                self.report(&subject(), rule, breaks, message);
            }
            self.descriptions(owner, property.map(|it| &it.description));
            let deprecations = property.map(|it| &it.deprecation);
            if deprecations.differs() {
                self.deprecations(&subject(), list.noun(), deprecations);
            }
            if let Some(names) = names.as_ref().map(Pair::as_ref) {
                let rust = (Breaks::RUST, names.with(at, |it, at| &it.rust[at]));
                let python = (Breaks::PYTHON, names.with(at, |it, at| &it.python[at]));
                for (language, names) in [rust, python] {
                    if names.differs() && stakes.either().contains(language) {
                        self.renamed(language, &subject(), names);
                    }
                }
            }
            let typed = Typed {
                noun: list.noun(),
                owner: lists.map(List::owner),
                property: property.map(|it| it.name.as_str()),
                ty: property.map(|it| &it.ty),
                stakes,
                read_as: list.read_as(),
            };
            self.types(&subject, &typed);
        }

        let mut moved = matching.kept.iter().filter(|at| at.differs());
        if let Some((first, names)) = moved.next().zip(names)
            && list.is_positional_in_python(sides.new.ir)
            && owner.concerns(Breaks::PYTHON)
        {
            let name = code(&names.new.python[first.new]);
            let message = match moved.count() {
                0 => format!("in Python, {name} moves among the positional parameters"),
                n => format!("in Python, {name} and {n} more move among the positional parameters"),
            };
            self.report(owner, Rule::ParameterMoved, Breaks::NOTHING, message);
        }
    }

    fn property_added(
        &mut self,
        subject: &Subject,
        list: List,
        new: &Property,
        stakes: Stakes,
        breaks: Breaks,
    ) {
        let is_required = new.required && !list.is_state() && !(new.omittable && stakes.sent.any());
        let breaks = breaks.when(is_required);
        let rule = match breaks.any() {
            true => Rule::RequiredPropertyAdded,
            false => Rule::PropertyAdded,
        };
        let need = if is_required { "required" } else { "optional" };
        let ty = code(new.ty.describe(self.sides.new.ir));
        let message = format!("new {need} {} of type {ty}", list.noun());
        self.report(subject, rule, breaks, message);
    }
}

type Verdict = Option<(Rule, Breaks, String)>;

impl Kept<'_> {
    /// All but the changes to its type, its generated names and its docs.
    fn changes(&self) -> impl Iterator<Item = (Rule, Breaks, String)> {
        let as_state = [self.spelling(), self.secret(), self.replacement()];
        let otherwise =
            (!self.list.is_state()).then(|| [self.requirement(), self.default(), self.constant()]);
        (as_state.into_iter().chain(otherwise.into_iter().flatten())).flatten()
    }

    fn spelling(&self) -> Verdict {
        let (noun, names) = (self.list.noun(), self.property.map(|it| &it.name));
        names.differs().then(|| {
            let message = format!("the {noun} was spelt {}", code(names.old));
            let breaks = self.stakes.either() & Breaks::WIRE;
            (Rule::PropertyRespelt, breaks, message)
        })
    }

    fn requirement(&self) -> Verdict {
        let (noun, Stakes { sent, read }) = (self.list.noun(), self.stakes);
        let required = self.property.map(|it| it.required);
        let omittable = self.property.map(|it| it.omittable && sent.any());
        // A setting is read as optional, whatever the schema says.
        let read = read.when(!self.list.is_config());
        if required.lost() {
            let message = format!("the {noun} is now optional");
            return Some((Rule::NowOptional, read, message));
        }
        if required.both() && omittable.gained() {
            let message = format!("args may now leave the {noun} out");
            return Some((Rule::NowOptional, Breaks::NOTHING, message));
        }
        let demanded = sent & self.demanded_of.new.without(self.demanded_of.old);
        // Rust reads a `T` where it read an `Option<T>`.
        let breaks = demanded | (read & Breaks::RUST).when(required.gained());
        let message = || match required.gained() {
            true if read.contains(Breaks::RUST) => {
                format!("the {noun} is now required, so Rust no longer reads it as an `Option`")
            }
            true if omittable.new => {
                format!("the {noun} is now required, but args may leave it out")
            }
            true => format!("the {noun} is now required"),
            false if omittable.old => format!("args may no longer leave the {noun} out"),
            false if self.property.old.must_be_given() => {
                format!("no type that shares this definition now lets args leave the {noun} out")
            }
            false => format!("the {noun} is required, and no longer filled in"),
        };
        (required.gained() || breaks.any()).then(|| (Rule::NowRequired, breaks, message()))
    }

    /// The SDK fills these in, so a program that gave no value now sends another.
    fn filled_in(&self) -> Breaks {
        (self.stakes.sent & Breaks::WIRE).when(!self.property.old.must_be_given())
    }

    fn default(&self) -> Verdict {
        let defaults = self.property.map(|it| (&it.environment, &it.default));
        defaults.differs().then(|| {
            let Pair { old, new } = defaults.map(|(variables, value)| {
                let variables = variables.iter().map(|name| code(format!("${name}")));
                match Vec::from_iter(variables.chain(value.iter().map(literal))) {
                    sources if sources.is_empty() => "none".to_owned(),
                    sources => sources.join(" or "),
                }
            });
            let noun = self.list.noun();
            let message = format!("the {noun}'s default was {old}, and is now {new}");
            // A further variable to try leaves every value that was found before as it was.
            let is_extended =
                defaults.old.1 == defaults.new.1 && defaults.new.0.starts_with(defaults.old.0);
            let breaks = self.filled_in().when(!is_extended);
            (Rule::DefaultChanged, breaks, message)
        })
    }

    fn constant(&self) -> Verdict {
        let constants = self.property.map(|it| it.constant.as_ref());
        constants.differs().then(|| {
            let Pair { old, new } = constants.map(|it| it.map_or("none".to_owned(), literal));
            let noun = self.list.noun();
            let message = format!("the {noun}'s constant was {old}, and is now {new}");
            let breaks = self.stakes.sent | self.stakes.read.when(constants.old.is_some());
            (Rule::ConstantChanged, breaks & Breaks::WIRE, message)
        })
    }

    fn secret(&self) -> Verdict {
        let secret = self.property.map(|it| it.secret);
        secret.differs().then(|| {
            let now = if secret.new { "now" } else { "no longer" };
            let message = format!("the {} is {now} secret", self.list.noun());
            // The getter of a secret setting wraps it in an output.
            let breaks = Breaks::RUST.when(self.list.is_config());
            (Rule::SecretChanged, breaks, message)
        })
    }

    fn replacement(&self) -> Verdict {
        let replaces =
            (self.property).map(|it| it.replace_on_changes || it.will_replace_on_changes);
        replaces.differs().then(|| {
            let now = if replaces.new { "now" } else { "no longer" };
            let noun = self.list.noun();
            let message = format!("a change to the {noun} {now} replaces the resource");
            (Rule::ReplaceChanged, Breaks::NOTHING, message)
        })
    }
}
