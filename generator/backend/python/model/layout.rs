//! Which file holds what.
//!
//! A type that only one resource or function reaches is kept in that member's file, so a program
//! reads nothing about the others. The rest are in their module's `_shared.py`.

use std::collections::{BTreeMap, HashMap};

use super::Sdk;
use super::names::{ModuleId, Names, Namespace};
use crate::ir::{Ir, Item, PackageId};
use crate::select::Selection;

/// One Python package of the SDK.
pub struct Folder {
    pub module: ModuleId,
    /// The folder's path within the SDK, such as `pulumi_alicloud/eflo`.
    pub path: String,
    pub children: Vec<ModuleId>,
    /// A file for each resource and function, and then `_shared.py` if any type needs it.
    pub files: Vec<File>,
    /// Whichever of `_inputs`, `outputs` and `_enums` have a class in this module.
    pub namespaces: Vec<Namespace>,
}

pub struct File {
    pub stem: String,
    pub member: Option<Item>,
    pub types: Vec<Item>,
}

impl Folder {
    pub fn members(&self) -> impl Iterator<Item = (&str, Item)> {
        self.files
            .iter()
            .filter_map(|file| Some((file.stem.as_str(), file.member?)))
    }

    pub fn types(&self) -> impl Iterator<Item = Item> {
        self.files
            .iter()
            .flat_map(|file| file.types.iter().copied())
    }

    /// Whether the folder holds a member's file or a subfolder called `name`, in any case.
    pub fn has(&self, sdk: &Sdk, name: &str) -> bool {
        let children = self.children.iter().map(|child| sdk.module(*child).name());
        let mut names = self.members().map(|(stem, _)| stem).chain(children);
        names.any(|own| own.eq_ignore_ascii_case(name))
    }

    /// The dots that lead a relative import to the SDK's root.
    pub fn to_root(&self) -> String {
        ".".repeat(self.path.split('/').count())
    }
}

impl Sdk<'_> {
    /// Each class of these types that their package re-exports from `_inputs` or `_enums`: that
    /// module, the class's name there, and its name in the package.
    pub fn exported_types(
        &self,
        types: impl Iterator<Item = Item>,
    ) -> Vec<(Namespace, String, String)> {
        let mut exported = Vec::new();
        for (namespace, class) in types.flat_map(|item| self.names.exported_types(item)) {
            let (name, alias) = (&class.name, class.exported());
            exported.push((namespace, name.clone(), alias.to_owned()));
            if namespace == Namespace::Inputs && self.has_typed_dicts() {
                exported.push((namespace, format!("{name}Dict"), format!("{alias}Dict")));
            }
        }
        exported
    }
}

pub fn folders(ir: &Ir, names: &Names, id: PackageId, selection: &Selection) -> Vec<Folder> {
    let mut files: BTreeMap<ModuleId, Vec<File>> = BTreeMap::new();
    files.entry(names.roots[id]).or_default();
    files.extend(names.configs[id].map(|config| (config, Vec::new())));
    let (mut homes, mut types) = (HashMap::new(), Vec::new());
    for item in selection.items(ir, id) {
        let Some(module) = names.module_of(item) else {
            continue;
        };
        if let Some(stem) = names.file(item) {
            let files = files.entry(module).or_default();
            homes.insert(item, (module, files.len()));
            files.push(File {
                stem: stem.to_owned(),
                member: Some(item),
                types: Vec::new(),
            });
        } else if names.has_class(item) {
            types.push((module, item));
        }
    }
    let owners = sole_owners(ir, homes.keys().copied());
    for (module, item) in types {
        let files = files.entry(module).or_default();
        match owners
            .get(&item)
            .copied()
            .flatten()
            .map(|owner| homes[&owner])
        {
            Some((home, index)) if home == module => files[index].types.push(item),
            _ => match files.last_mut().filter(|file| file.member.is_none()) {
                Some(shared) => shared.types.push(item),
                None => files.push(File {
                    stem: "_shared".to_owned(),
                    member: None,
                    types: vec![item],
                }),
            },
        }
    }
    // A parent's id is lower than its children's, so they are all popped before it.
    let mut children: HashMap<ModuleId, Vec<ModuleId>> = HashMap::new();
    let mut folders = Vec::new();
    while let Some((module, own_files)) = files.pop_last() {
        if let Some(parent) = names.modules[module].parent {
            files.entry(parent).or_default();
            children.entry(parent).or_default().push(module);
        }
        let mut children = children.remove(&module).unwrap_or_default();
        children.sort_by_key(|child| &names.modules[*child].path);
        let path = names.modules[module].path.replace('.', "/");
        folders.push(Folder {
            module,
            path,
            children,
            namespaces: namespaces(names, &own_files),
            files: own_files,
        });
    }
    folders
}

fn namespaces(names: &Names, files: &[File]) -> Vec<Namespace> {
    let has_class = |namespace: &Namespace| {
        let mut types = files.iter().flat_map(|file| &file.types);
        types.any(|item| !names.classes(*item, *namespace).is_empty())
    };
    let all = [Namespace::Inputs, Namespace::Outputs, Namespace::Enums];
    all.into_iter().filter(has_class).collect()
}

/// For each type that `members` reach, the one member that reaches it, or `None` if several do. An
/// entry changes at most twice, which bounds the work.
fn sole_owners(ir: &Ir, members: impl Iterator<Item = Item>) -> HashMap<Item, Option<Item>> {
    let mut owners = HashMap::new();
    let mut pending = Vec::from_iter(members.map(|member| (member, Some(member))));
    while let Some((item, owner)) = pending.pop() {
        ir.each_reference(item, &mut |next| {
            let owner = match (next, owners.get(&next)) {
                (Item::Resource(_), _) | (_, Some(None)) => return,
                (_, Some(known)) if *known == owner => return,
                (_, Some(_)) => None,
                (_, None) => owner,
            };
            owners.insert(next, owner);
            pending.push((next, owner));
        });
    }
    owners
}
