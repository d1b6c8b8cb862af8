//! Finds a resource or a function by any spelling of its token that Pulumi takes.

use std::collections::HashMap;

use super::tree::package_of;
use crate::ir::{Ir, Item, PackageId};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Member {
    Resource,
    Function,
}

/// A token's package, module and name.
type Key<'a> = (Member, [&'a str; 3]);

pub struct Index<'a> {
    pub ir: &'a Ir,
    packages: Vec<PackageId>,
    members: HashMap<Key<'a>, Item>,
}

impl<'a> Index<'a> {
    pub fn new(ir: &'a Ir, packages: impl IntoIterator<Item = PackageId>) -> Self {
        let mut index = Self {
            ir,
            packages: Vec::from_iter(packages),
            members: HashMap::new(),
        };
        let mut short = Vec::new();
        for kind in [Member::Resource, Member::Function] {
            for item in index.all(kind) {
                let decl = ir.decl(item);
                let Some(parts @ [package, module, name]) = split(&decl.token) else {
                    continue;
                };
                index.members.insert((kind, parts), item);
                // `aws:s3/bucket:Bucket` is also `aws:s3:Bucket`.
                let outer = module
                    .rsplit_once('/')
                    .filter(|it| it.1.eq_ignore_ascii_case(name));
                let own = if decl.module.is_empty() {
                    "index"
                } else {
                    &decl.module
                };
                let modules = [own].into_iter().chain(outer.map(|it| it.0));
                short.extend(modules.map(|module| ((kind, [package, module, name]), item)));
            }
        }
        for (key, item) in short {
            index.members.entry(key).or_insert(item);
        }
        index
    }

    pub fn find(&self, kind: Member, token: &str) -> Option<Item> {
        self.members.get(&(kind, split(token)?)).copied()
    }

    pub fn has_package_of(&self, token: &str) -> bool {
        self.package_names().any(|name| name == package_of(token))
    }

    pub fn package_names(&self) -> impl Iterator<Item = &'a str> {
        self.packages.iter().map(|id| self.ir[*id].name.as_str())
    }

    /// Every way to write a token, for suggestions.
    pub fn spellings(&self, kind: Member) -> Vec<String> {
        let keys = self.members.keys().filter(|key| key.0 == kind);
        let spell = |(_, parts @ [package, module, name]): &Key| {
            let elided = (*module == "index").then(|| format!("{package}:{name}"));
            elided.into_iter().chain([parts.join(":")])
        };
        keys.flat_map(spell).collect()
    }

    fn all(&self, kind: Member) -> Vec<Item> {
        let mut items = Vec::new();
        for package in self.packages.iter().map(|id| &self.ir[*id]) {
            let resources = package.provider.iter().chain(&package.resources);
            match kind {
                Member::Resource => items.extend(resources.copied().map(Item::Resource)),
                Member::Function => {
                    items.extend(package.functions.iter().copied().map(Item::Function))
                }
            }
        }
        items
    }
}

pub fn split(token: &str) -> Option<[&str; 3]> {
    let (package, rest) = token.split_once(':')?;
    Some(match rest.split_once(':') {
        None => [package, "index", rest],
        Some(("", name)) => [package, "index", name],
        Some((module, name)) => [package, module, name],
    })
}
