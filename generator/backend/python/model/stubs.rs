//! Which stub declares what.
//!
//! mypy reads all that a package imports, and pays for each file. pyright and ty read only the
//! files that a program's names lead to, but each of those whole, and pyright refuses one of 50 MB.
//! So a small package has one stub for each namespace, and a large one is cut into parts.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::names::{Namespace, stable_hash};
use super::{Folder, Sdk};
use crate::ir::{Item, Owner};

/// The mean weight of a part. That is about 50 kB of text.
const PART: usize = 150;
/// The most that a package weighs and is still not cut.
const WHOLE: usize = 8 * PART;

/// The stubs that declare one package's classes and functions.
pub struct Stubs<'a> {
    pub all: Vec<Stub>,
    /// For each name that a part declares, that part's place in `all`.
    parts: BTreeMap<Namespace, HashMap<&'a str, usize>>,
}

pub struct Stub {
    pub namespace: Namespace,
    /// The stub's module in the package's folder of parts. It is `None` if the stub is the
    /// namespace's own.
    pub part: Option<String>,
    pub items: Vec<Item>,
}

impl<'a> Stubs<'a> {
    pub fn of(sdk: &'a Sdk, folder: &Folder) -> Self {
        let members = Vec::from_iter(folder.members().map(|(_, member)| member));
        let types = types_in_order_of_need(sdk, folder);
        let total: usize = members
            .iter()
            .chain(&types)
            .map(|it| weight(sdk, *it))
            .sum();
        let mut namespaces = vec![(Namespace::Members, members)];
        for &namespace in &folder.namespaces {
            let has_class = |item: &Item| !sdk.classes(*item, namespace).is_empty();
            namespaces.push((namespace, types.iter().copied().filter(has_class).collect()));
        }
        let mut stubs = Self {
            all: Vec::new(),
            parts: BTreeMap::new(),
        };
        for (namespace, items) in namespaces {
            if total > WHOLE {
                stubs.cut(sdk, namespace, items);
            } else {
                stubs.all.push(Stub {
                    namespace,
                    part: None,
                    items,
                });
            }
        }
        stubs
    }

    pub fn are_parts(&self) -> bool {
        !self.parts.is_empty()
    }

    /// The part that declares a name, if the package is cut into parts.
    pub fn part_with(&self, namespace: Namespace, name: &str) -> Option<&str> {
        self.all[*self.parts.get(&namespace)?.get(name)?]
            .part
            .as_deref()
    }

    /// An item's own name and weight decide whether it starts a part, and what that is called. So
    /// a bump of the schema leaves the other parts as they were.
    fn cut(&mut self, sdk: &'a Sdk, namespace: Namespace, items: Vec<Item>) {
        let (parts, mut taken) = (self.parts.entry(namespace).or_default(), HashSet::new());
        let label = match namespace {
            Namespace::Members => "members",
            _ => namespace.file().trim_start_matches('_'),
        };
        for item in items {
            let names = sdk.declared(item, namespace);
            let hash = stable_hash(names.first().copied().unwrap_or_default());
            let is_start = taken.is_empty() || hash as usize % PART < weight(sdk, item);
            if is_start && taken.insert(hash) {
                self.all.push(Stub {
                    namespace,
                    part: Some(format!("{label}_{hash:08x}")),
                    items: Vec::new(),
                });
            }
            let last = self.all.len() - 1;
            self.all[last].items.push(item);
            // Functions may share a result class, which the first of them declares.
            for name in names {
                parts.entry(name).or_insert(last);
            }
        }
    }
}

impl Sdk<'_> {
    /// The names that an item has in one namespace, `TypedDict`s aside.
    pub fn declared(&self, item: Item, namespace: Namespace) -> Vec<&str> {
        if namespace == Namespace::Members {
            return self.exports(item);
        }
        let classes = self.classes(item, namespace).into_iter();
        classes.map(|(_, class)| class).collect()
    }
}

/// What an item costs a checker, counted in properties.
fn weight(sdk: &Sdk, item: Item) -> usize {
    let lists = Owner::Item(item).lists();
    1 + match item {
        Item::Enum(id) => sdk.ir[id].members.len(),
        _ => lists
            .map(|list| list.properties(sdk.ir).len())
            .sum::<usize>(),
    }
}

/// The folder's types, each after those that it refers to, except in a cycle. The order matters
/// because mypy reads a whole stub again for each level of forward references.
fn types_in_order_of_need(sdk: &Sdk, folder: &Folder) -> Vec<Item> {
    let mut unvisited = HashSet::<Item>::from_iter(folder.types());
    let mut pending = Vec::from_iter(folder.types().map(|item| (item, false)));
    pending.reverse();
    let mut ordered = Vec::with_capacity(pending.len());
    while let Some((item, has_its_needs)) = pending.pop() {
        if has_its_needs {
            ordered.push(item);
        } else if unvisited.remove(&item) {
            pending.push((item, true));
            sdk.ir
                .each_reference(item, &mut |next| pending.push((next, false)));
        }
    }
    ordered
}
