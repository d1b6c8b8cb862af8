//! The names of the items in one module, and in its `types`.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::namespace::{Namespace, Wish};
use super::{CONFIG, Companion, Home, PackageNames, TYPES, case, unions};
use crate::ir::{Ir, Item, Owner, PackageId};

/// A module's path, as its identifiers from the crate's root down.
#[derive(Debug, Default, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ModulePath(Arc<[String]>);

impl ModulePath {
    /// The Rust path of a schema's module: `networking.k8s.io/v1` is `networking_k8s_io::v1`.
    /// Modules that get the same path are merged.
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

    /// The top-level module that this module is in, or `None` if it counts as part of the root.
    pub fn top(&self) -> Option<&str> {
        top(self.0.first()?)
    }

    pub fn child(&self, name: &str) -> Self {
        Self(self.0.iter().cloned().chain([name.to_owned()]).collect())
    }

    /// The folders on the way to the module, from the outermost to its own.
    ///
    /// While rustc reads `#[path = "a/mod.rs"] mod m;` it takes `a/a/mod.rs` to be open too, and
    /// would call a module there circular. So no renamed folder has its parent's name.
    pub fn folders(&self) -> Vec<String> {
        let mut folders = Vec::new();
        for name in self.segments() {
            let folder = case::folder(name);
            let repeats = folder != *name && folders.last() == Some(&folder);
            folders.push(if repeats { folder + "_" } else { folder });
        }
        folders
    }

    /// The module above, and this one's name in it.
    pub fn split_last(&self) -> Option<(Self, &str)> {
        let (last, parent) = self.0.split_last()?;
        Some((Self(parent.into()), last))
    }
}

/// A child of the root as a top-level module. It is `None` for `types` and `config`, which count as
/// part of the root.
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

    let mut files = file_namespace(children);
    let mut scope = Scope::new(ir, names, path.clone());
    scope.declare_members(&members, &mut files);
    if let Some(package) = config {
        scope.declare_config(package, &mut files);
    }
    let methods = scope.declare_methods(&members);
    members.extend(methods);
    scope.derive(&members);

    let mut scope = Scope::new(ir, names, path.child(TYPES));
    scope.declare_types(&types);
    scope.derive(&types);
    let owners = members.iter().chain(&types).copied().map(Owner::Item);
    let owners = owners.chain(config.map(Owner::Config));
    unions::settle(ir, owners, &scope.module, &mut scope.namespace, scope.names);
}

/// The namespace for a module's files, which must not take the name of a public module beside them,
/// or of its folder.
fn file_namespace<'a>(children: impl Iterator<Item = &'a String>) -> Namespace {
    let public = children.flat_map(|child| [child.clone(), case::folder(child)]);
    Namespace::reserving(public.chain([TYPES, "provgen_runtime"].map(str::to_owned)))
}

/// The file for a type, named after the type's first two words, which are mostly its resource's
/// name. A file for each type would make tens of thousands, and one for the module would be too
/// long to read.
pub fn type_file(name: &str) -> String {
    let snake = case::snake(case::first_humps(name, 2), &[]);
    let end = snake
        .match_indices('_')
        .nth(1)
        .map_or(snake.len(), |(end, _)| end);
    case::file_stem(&snake[..end])
}

/// The names that are being declared in one module. Functions are snake_case and types are not, so
/// one namespace serves both.
struct Scope<'a> {
    ir: &'a Ir,
    names: &'a mut PackageNames,
    module: ModulePath,
    namespace: Namespace,
}

impl<'a> Scope<'a> {
    fn new(ir: &'a Ir, names: &'a mut PackageNames, module: ModulePath) -> Self {
        let namespace = Namespace::default();
        Self {
            ir,
            names,
            module,
            namespace,
        }
    }

    fn place(&mut self, item: Item, name: String, file: String) {
        *self.names.homes.slot(item) = Some(Home::new(&self.module, file, name));
    }

    fn declare(&mut self, items: &[Item]) -> Vec<String> {
        self.namespace.settle(items.iter().map(|item| {
            let name = &self.ir.decl(*item).name;
            match item {
                Item::Function(_) => Wish::snake(case::snake(name, &[]), name),
                _ => Wish::declared(case::pascal(name), name),
            }
        }))
    }

    fn declare_members(&mut self, members: &[Item], files: &mut Namespace) {
        let stem = |item: &Item| case::file_stem(&case::snake(&self.ir.decl(*item).name, &[]));
        let files = files.settle(members.iter().map(stem).map(Wish::derived));
        for ((item, name), file) in members.iter().zip(self.declare(members)).zip(files) {
            self.place(*item, name, file);
        }
    }

    fn declare_types(&mut self, types: &[Item]) {
        for (item, name) in types.iter().zip(self.declare(types)) {
            let file = type_file(&name);
            self.place(*item, name, file);
        }
    }

    fn declare_config(&mut self, package: PackageId, files: &mut Namespace) {
        let variables = self.ir[package]
            .config
            .iter()
            .map(|variable| &variable.name);
        let wishes = variables.map(|name| Wish::snake(case::snake(name, &[]), name));
        self.names.config = self.namespace.settle(wishes);
        let file = files
            .settle([Wish::derived("settings".to_owned())])
            .concat();
        self.names.config_home = Some(Home::new(&self.module, file, "Config".to_owned()));
    }

    /// Declares the methods of `members`, and returns them. A method's companions are in its
    /// resource's file, and start with that resource's name.
    fn declare_methods(&mut self, members: &[Item]) -> Vec<Item> {
        let mut methods = Vec::new();
        for member in members {
            let Item::Resource(id) = *member else {
                continue;
            };
            for method in &self.ir[id].methods {
                let Home { name, file, .. } = self.names.homes[*member].clone();
                let item = Item::Function(method.function);
                self.place(item, name + &case::pascal(&method.name), file);
                methods.push(item);
            }
        }
        methods
    }

    fn derive(&mut self, items: &[Item]) {
        let companions = items.iter().flat_map(|&item| {
            Companion::of(item)
                .iter()
                .map(move |companion| (item, *companion))
        });
        let wish = |(item, companion)| {
            let stem = type_stem(self.ir, self.names, Owner::Item(item));
            Wish::derived(match companion {
                Companion::Args => [&*stem, "Args"].concat(),
                Companion::State => [&*stem, "State"].concat(),
                Companion::Result => [&*stem, "Result"].concat(),
                Companion::WithOptions => {
                    let function = &self.names.homes[item].name;
                    format!("{}_with_options", function.trim_end_matches('_'))
                }
            })
        };
        let mut settled = self.namespace.settle(companions.map(wish)).into_iter();
        for &item in items {
            let home = self.names.homes.slot(item).as_mut();
            let own = settled.by_ref().take(Companion::of(item).len());
            home.expect("each item is declared first").companions = own.collect();
        }
    }
}

/// What the types named after `owner` start with.
pub fn type_stem<'a>(ir: &Ir, names: &'a PackageNames, owner: Owner) -> Cow<'a, str> {
    match owner {
        Owner::Item(Item::Function(id)) if ir[id].receiver.is_none() => {
            let name = case::pascal(&ir[id].decl.name);
            name.trim_end_matches('_').to_owned().into()
        }
        _ => names.home(owner).name.trim_end_matches('_').into(),
    }
}
