//! The names of the items in one module, and in its `types`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::namespace::{Namespace, Wish};
use super::{CONFIG, ItemNames, Owner, PackageNames, TYPES, case, unions};
use crate::ir::{Ir, Item, PackageId};

/// The identifiers from the crate's root down.
#[derive(Debug, Default, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ModulePath(Arc<[String]>);

impl ModulePath {
    /// `networking.k8s.io/v1` is `networking_k8s_io::v1`. Modules that come out alike are merged.
    pub fn of(module: &str) -> Self {
        let segments = module.split('/').filter(|segment| !segment.is_empty());
        let reserved = [TYPES, "provgen_runtime"];
        Self(
            segments
                .map(|segment| case::snake(segment, &reserved))
                .collect(),
        )
    }

    pub fn segments(&self) -> &[String] {
        &self.0
    }

    /// The top-level module that it is in.
    pub fn top(&self) -> Option<&str> {
        top(self.0.first()?)
    }

    pub fn child(&self, name: &str) -> Self {
        Self(self.0.iter().cloned().chain([name.to_owned()]).collect())
    }

    /// The module above, and this one's name in it.
    pub fn split_last(&self) -> Option<(Self, &str)> {
        let (last, parent) = self.0.split_last()?;
        Some((Self(parent.into()), last))
    }
}

/// A child of the root, unless it is one of those that count as the root itself.
pub fn top(child: &str) -> Option<&str> {
    (![TYPES, CONFIG].contains(&child)).then_some(child)
}

/// The names of the modules directly in each module, for these modules and all above them.
pub fn children<'a>(
    paths: impl Iterator<Item = &'a ModulePath>,
) -> BTreeMap<ModulePath, BTreeSet<String>> {
    let mut children: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for path in paths {
        let mut path = path.clone();
        while let Some((parent, name)) = path.split_last() {
            if !children
                .entry(parent.clone())
                .or_default()
                .insert(name.to_owned())
            {
                break;
            }
            path = parent;
        }
    }
    children
}

pub fn settle<'a>(
    ir: &Ir,
    package: PackageId,
    path: &ModulePath,
    items: &[Item],
    children: impl Iterator<Item = &'a String>,
    names: &mut PackageNames,
) {
    let is_member = |item: &Item| matches!(item, Item::Resource(_) | Item::Function(_));
    let (mut members, types): (Vec<Item>, Vec<Item>) = items.iter().copied().partition(is_member);
    let config = (path.segments() == [CONFIG]).then_some(package);

    let mut scope = Scope {
        ir,
        names,
        module: path.clone(),
        namespace: Namespace::default(),
    };
    scope.declare(&members);
    if let Some(package) = config {
        let settings = ir[package].config.iter().map(|setting| &setting.name);
        let wishes = settings.map(|name| Wish::snake(case::snake(name, &[]), name));
        scope.names.config = scope.namespace.settle(wishes);
    }
    scope.name_files(&members, children);
    let methods = scope.declare_methods(&members);
    members.extend(methods);
    scope.derive(&members);

    scope.module = path.child(TYPES);
    scope.namespace = Namespace::default();
    scope.declare(&types);
    scope.derive(&types);
    for item in &types {
        let names = scope.item(*item);
        names.file = type_file(&names.name);
    }
    let owners = members.iter().chain(&types).copied().map(Owner::Item);
    let owners = owners.chain(config.map(Owner::Config));
    unions::settle(ir, owners, &scope.module, &mut scope.namespace, scope.names);
}

/// Types go in a file named after their first two words, which are mostly their resource's name.
/// A file each would be tens of thousands, and a file for the module too long to read.
pub fn type_file(name: &str) -> String {
    let snake = case::snake(name, &[]);
    let end = snake
        .match_indices('_')
        .nth(1)
        .map_or(snake.len(), |(end, _)| end);
    case::file_stem(&snake[..end])
}

/// Functions are snake_case and types are not, so one namespace serves both.
struct Scope<'a> {
    ir: &'a Ir,
    names: &'a mut PackageNames,
    module: ModulePath,
    namespace: Namespace,
}

type Slot = fn(&mut ItemNames) -> &mut String;

impl Scope<'_> {
    fn item(&mut self, item: Item) -> &mut ItemNames {
        let module = || ItemNames {
            module: self.module.clone(),
            ..ItemNames::default()
        };
        self.names.items.entry(item).or_insert_with(module)
    }

    fn declare(&mut self, items: &[Item]) {
        let wishes = items.iter().map(|item| {
            let name = &self.ir.decl(*item).name;
            match item {
                Item::Function(_) => Wish::snake(case::snake(name, &[]), name),
                _ => Wish::declared(case::pascal(name), name),
            }
        });
        for (item, name) in items.iter().zip(self.namespace.settle(wishes)) {
            self.item(*item).name = name;
        }
    }

    /// Gives each method the name that its `Args` and `Result` start with, and its resource's file.
    fn declare_methods(&mut self, members: &[Item]) -> Vec<Item> {
        let mut methods = Vec::new();
        for member in members {
            let Item::Resource(id) = *member else {
                continue;
            };
            let ItemNames { name, file, .. } = self.item(*member).clone();
            for method in &self.ir[id].methods {
                methods.push(Item::Function(method.function));
                let names = self.item(Item::Function(method.function));
                names.name = format!("{name}{}", case::pascal(&method.name));
                names.file = file.clone();
            }
        }
        methods
    }

    fn derive(&mut self, items: &[Item]) {
        let (mut slots, mut wishes) = (Vec::<(Item, Slot)>::new(), Vec::new());
        for &item in items {
            let (name, stem) = (
                &self.names.items[&item].name,
                type_stem(self.ir, self.names, item),
            );
            let mut wish = |slot: Slot, name: String| {
                slots.push((item, slot));
                wishes.push(Wish::derived(name));
            };
            if !matches!(item, Item::Enum(_)) {
                wish(|names| &mut names.args, format!("{stem}Args"));
            }
            if let Item::Resource(_) = item {
                wish(|names| &mut names.state, format!("{stem}State"));
            }
            if let Item::Function(_) = item {
                let function = name.trim_end_matches('_');
                wish(|names| &mut names.result, format!("{stem}Result"));
                wish(
                    |names| &mut names.with_options,
                    format!("{function}_with_options"),
                );
            }
        }
        for ((item, slot), name) in slots.into_iter().zip(self.namespace.settle(wishes)) {
            *slot(self.item(item)) = name;
        }
    }

    /// A member's file must not take the name of a public module beside it, or of its folder.
    fn name_files<'a>(&mut self, members: &[Item], children: impl Iterator<Item = &'a String>) {
        let public = children.flat_map(|child| [child.clone(), case::folder(child)]);
        let fixed = [TYPES, "provgen_runtime"].map(str::to_owned);
        let mut files = Namespace::reserving(public.chain(fixed));
        let stems = members
            .iter()
            .map(|item| case::snake(&self.ir.decl(*item).name, &[]));
        let wishes = stems.map(|stem| Wish::derived(case::file_stem(&stem)));
        for (item, file) in members.iter().zip(files.settle(wishes)) {
            self.item(*item).file = file;
        }
        if self.module.segments() == [CONFIG] {
            self.names.config_file = files
                .settle([Wish::derived("settings".to_owned())])
                .concat();
        }
    }
}

/// What the types derived from an item start with.
pub fn type_stem(ir: &Ir, names: &PackageNames, item: Item) -> String {
    let stem = match item {
        Item::Function(id) if ir[id].receiver.is_none() => case::pascal(&ir[id].decl.name),
        _ => names.items[&item].name.clone(),
    };
    stem.trim_end_matches('_').to_owned()
}
