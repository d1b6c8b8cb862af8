//! The names of modules and types.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::definition::Definition;
use super::metadata;
use super::types::{Body, Declared};

/// What the name of a patch, and of each object type in one, ends with.
pub const PATCH: &str = "Patch";

/// The SDKs' module for each `GROUP/VERSION`: the group's first label, and then the version.
///
/// Two groups with one first label share a module, unless they have a kind of the same name. Then
/// both take their whole names, so that adding a group never gives a program's path a new meaning.
pub fn modules(definitions: &[&Definition]) -> BTreeMap<String, String> {
    let label = |group: &str| identifier(group.split('.').next().unwrap_or_default());
    let mut groups_by_kind: HashMap<_, Vec<&str>> = HashMap::new();
    for Definition { group, kind, .. } in definitions {
        let groups = groups_by_kind.entry((label(group), kind.to_lowercase()));
        groups.or_default().push(group);
    }
    let clashes = groups_by_kind.into_values();
    let clashes = clashes.filter(|groups| groups.iter().any(|group| *group != groups[0]));
    let clashing = HashSet::<&str>::from_iter(clashes.flatten());
    let mut modules = BTreeMap::new();
    for definition in definitions {
        let group = definition.group.as_str();
        let top = match clashing.contains(group) {
            true => identifier(group),
            false => label(group),
        };
        for (version, _) in definition.served() {
            let module = format!("{top}/{}", identifier(&version.name));
            modules.insert(format!("{group}/{}", version.name), module);
        }
    }
    modules
}

fn identifier(text: &str) -> String {
    let guard = if text.starts_with(|c: char| c.is_ascii_digit()) {
        "_"
    } else {
        ""
    };
    guard.to_owned() + &text.replace(|c: char| !c.is_ascii_alphanumeric(), "_")
}

/// What a property adds to the name of its parent's type: its words, each with a capital.
pub fn type_suffix(property: &str) -> String {
    // A type whose name ended in `Args` would take the name of its parent's args.
    if ["arg", "args"].contains(&property.to_lowercase().as_str()) {
        return "Arguments".to_owned();
    }
    let mut suffix = String::new();
    for word in property.split(|c: char| !c.is_alphanumeric()) {
        let mut letters = word.chars();
        suffix.extend(letters.next().into_iter().flat_map(char::to_uppercase));
        suffix.extend(letters);
    }
    suffix
}

/// The names of a declared type.
#[derive(Clone, Default)]
pub struct TypeNames {
    pub own: String,
    /// The name of the type's twin in a patch. An enum is its own twin.
    pub patch: String,
}

/// Names each type. Of those that wish for one name in one module, the nearest to its kind gets it,
/// and the others get a number. Objects choose first, and then their twins in patches. Enums choose
/// last, since crd2pulumi has none, and its programs use the others' names.
pub fn of_types(types: &[Declared], modules: &BTreeMap<String, String>) -> Vec<TypeNames> {
    let mut order = Vec::from_iter(0..types.len());
    order.sort_by_key(|&index| types[index].depth);
    let (objects, enums): (Vec<usize>, Vec<usize>) =
        (order.iter()).partition(|&&index| matches!(types[index].body, Body::Object { .. }));
    let module = |index: usize| modules[&types[index].api_version].as_str();
    let wish = |&index: &usize| (module(index), types[index].wish.clone());
    let mut scope = Scope::default();
    let reserved = metadata::names().map(|name| (metadata::MODULE, name));
    scope.taken.extend(reserved);
    let mut names = vec![TypeNames::default(); types.len()];

    for (&index, name) in objects.iter().zip(scope.settle(objects.iter().map(wish))) {
        names[index].own = name;
    }
    let twins = (objects.iter()).map(|&index| (module(index), names[index].own.clone() + PATCH));
    for (&index, name) in objects.iter().zip(scope.settle(twins)) {
        names[index].patch = name;
    }
    for (&index, name) in enums.iter().zip(scope.settle(enums.iter().map(wish))) {
        (names[index].own, names[index].patch) = (name.clone(), name);
    }
    names
}

/// The names that are given out, each with its module.
#[derive(Default)]
struct Scope<'a> {
    taken: HashSet<(&'a str, String)>,
    /// The last number that was tried after each wish.
    numbers: HashMap<(&'a str, String), usize>,
}

impl<'a> Scope<'a> {
    /// Grants every wish that it can before it numbers any, since `Port2` may be a wish too.
    fn settle(&mut self, wishes: impl Iterator<Item = (&'a str, String)>) -> Vec<String> {
        let wishes = Vec::from_iter(wishes.map(|wish| (self.taken.insert(wish.clone()), wish)));
        let name = |(is_granted, (module, wish)): (bool, (&'a str, String))| {
            if is_granted {
                return wish;
            }
            let number = self.numbers.entry((module, wish.clone())).or_insert(1);
            loop {
                *number += 1;
                if self.taken.insert((module, format!("{wish}{number}"))) {
                    return format!("{wish}{number}");
                }
            }
        };
        wishes.into_iter().map(name).collect()
    }
}
