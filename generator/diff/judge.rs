//! What `diff` asks of each language.

use super::Rule;
use super::breaks::Breaks;
use super::pair::Pair;
use super::types::Retyped;
use crate::docs::code;
use crate::ir::{Enum, Function, Item, List, PackageId, Property, Resource, Scalar, Type, Usage};
use crate::language::Language;

/// Knows one language's SDKs of two versions.
///
/// `diff` finds the changes, and says what they break on the wire. That anything removed, newly
/// demanded or no longer promised breaks programs is taken for granted; the rest is asked here.
pub trait Judge {
    fn language(&self) -> Language;

    /// The name by which programs import the package.
    fn package_names(&self, ids: Pair<PackageId>) -> Pair<String>;

    /// The paths within the package that lead to an item. A path that both versions have may be
    /// left out.
    fn item_names(&self, item: Pair<Item>) -> Pair<Vec<String>>;

    /// For each method, its name, and then any that are derived from it.
    fn method_names(&self, resources: Pair<&Resource>) -> Pair<Vec<Vec<String>>>;

    /// The name of each property in the lists. `usage` says whether programs give them, read them,
    /// or both.
    fn property_names(&self, lists: Pair<List>, usage: Usage) -> Pair<Vec<String>>;

    /// For each value, all its spellings.
    fn value_names(&self, enums: Pair<&Enum>) -> Pair<Vec<Vec<String>>>;

    /// Whether programs can rely on what is in a type, for giving it or for reading it. `travels`
    /// says whether both versions use it in that direction.
    fn relies_on(&self, old: Item, travels: bool) -> bool;

    /// A list's properties as args take them, which may demand less than the schema does.
    fn properties(&self, lists: Pair<List>) -> Pair<&[Property]>;

    fn is_broken_by(&self, edit: Edit) -> bool;

    /// The reason, if any, why programs that read a property break when it becomes required.
    fn cost_of_required(&self) -> Option<&'static str> {
        None
    }

    /// A remark on the signature of a function or a method that both versions have.
    fn on_signature(&self, functions: Pair<&Function>) -> Option<Remark>;

    /// A remark on a type that has changed, or that holds an object or a union.
    fn on_type(&self, retyped: &Retyped) -> Option<Remark>;

    /// A remark on a list in which the property called `first`, and `more` others, have moved.
    fn on_order(&self, _list: List, _first: &str, _more: usize) -> Option<Remark> {
        None
    }

    /// Remarks on how a package's items relate to each other, such as which share a definition.
    /// `has_programs` says whether only the remarks that touch some program will be reported.
    fn on_items(&self, _kept: &[Pair<Item>], _has_programs: bool) -> Vec<(Pair<Item>, Remark)> {
        Vec::new()
    }
}

/// A change that `diff` reports, and that breaks some languages and not others.
#[derive(Clone, Copy)]
pub enum Edit<'a> {
    TypeRemoved(Item),
    /// This enum, as the old version has it, has lost a value.
    ValueRemoved(&'a Enum),
    /// The values of this enum, as the old version has it, now have another scalar type.
    ScalarChanged(&'a Enum, Pair<Scalar>),
    TypeChanged(&'a Retyped<'a>),
    /// Some level of an input's type became plain, or stopped being so.
    PlainChanged(Pair<&'a Type>),
    /// A function returned nothing, and now returns something.
    ResultAdded,
    /// A function's own result is now an object type, or the other way round.
    ResultMoved,
    /// A config variable is now secret, or no longer.
    ConfigSecrecyChanged,
}

/// A change that the programs of one language alone can notice.
pub struct Remark {
    pub rule: Rule,
    pub is_breaking: bool,
    pub message: String,
}

impl Remark {
    pub fn breaking(rule: Rule, message: String) -> Self {
        Self {
            rule,
            is_breaking: true,
            message,
        }
    }

    /// A breaking remark on the old `names` that are not among the new ones, if there are any.
    pub fn on_names(language: Language, names: Pair<impl AsRef<[String]>>) -> Option<Self> {
        let (old, new) = (names.old.as_ref(), names.new.as_ref());
        let missing = |names: &[String], from: &[String]| {
            let missing = names.iter().filter(|name| !from.contains(name));
            Vec::from_iter(missing.map(code))
        };
        let lost = missing(old, new);
        let verb = match lost.len() {
            0 => return None,
            1 => "is",
            _ => "are",
        };
        let (rule, now) = match missing(new, old).join(", ") {
            gained if gained.is_empty() => (Rule::NameRemoved, "gone".to_owned()),
            gained => (Rule::NameChanged, format!("now {gained}")),
        };
        let message = format!("in {}, {} {verb} {now}", language.title(), lost.join(", "));
        Some(Self::breaking(rule, message))
    }
}

/// The judges of all the languages.
#[derive(Clone, Copy)]
pub struct Judges<'a>(pub &'a [&'a dyn Judge]);

impl<'a> Judges<'a> {
    pub fn among(self, languages: Breaks) -> impl Iterator<Item = &'a dyn Judge> {
        let judges = self.0.iter().copied();
        judges.filter(move |judge| languages.includes(judge.language()))
    }

    /// The subset of `languages` whose judges answer yes.
    pub fn poll(self, languages: Breaks, ask: impl Fn(&dyn Judge) -> bool) -> Breaks {
        let ayes = self.among(languages).filter(|judge| ask(*judge));
        ayes.map(|judge| judge.language()).collect()
    }

    pub fn broken_by(self, languages: Breaks, edit: Edit) -> Breaks {
        self.poll(languages, |judge| judge.is_broken_by(edit))
    }

    /// Each judge's answer, in order.
    pub fn ask<T>(self, ask: impl Fn(&'a dyn Judge) -> T) -> Vec<(Language, T)> {
        self.0
            .iter()
            .map(|judge| (judge.language(), ask(*judge)))
            .collect()
    }
}
