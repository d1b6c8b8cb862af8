//! Finds a resource or a function by any spelling of its token that Pulumi takes.

use super::tree::package_of;
use crate::ir::{Ir, Item, PackageId};
use crate::maps::HashMap;

/// Which kind of member a token names, since a resource and a function may have the same token.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Member {
    Resource,
    Function,
}

/// A kind of member, with a token's package, module and name.
type Key<'a> = (Member, [&'a str; 3]);

/// The resources and functions of some packages, by token.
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
            members: HashMap::default(),
        };
        let mut short_spellings = Vec::new();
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
                    .filter(|(_, last)| last.eq_ignore_ascii_case(name));
                let sdk_module = if decl.module.is_empty() {
                    "index"
                } else {
                    &decl.module
                };
                let modules = [sdk_module]
                    .into_iter()
                    .chain(outer.map(|(outer, _)| outer));
                short_spellings
                    .extend(modules.map(|module| ((kind, [package, module, name]), item)));
            }
        }
        // A token in full wins over another member's short spelling.
        for (key, item) in short_spellings {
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
        let keys = self.members.keys().filter(|(member, _)| *member == kind);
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

/// A token's package, module and name. A module that is left out is `index`.
pub fn split(token: &str) -> Option<[&str; 3]> {
    let (package, rest) = token.split_once(':')?;
    Some(match rest.split_once(':') {
        None => [package, "index", rest],
        Some(("", name)) => [package, "index", name],
        Some((module, name)) => [package, module, name],
    })
}
