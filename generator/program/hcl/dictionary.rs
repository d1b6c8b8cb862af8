//! Finds a package's members and properties by what Terraform calls them.
//!
//! The schema says what each was made from, so no rule of naming is repeated here.

use std::collections::{HashMap, HashSet};

use super::Read;
use crate::diagnostic::Span;
use crate::ir::{Ir, Item, List, PackageId, Property};
use crate::program::tree::Fault;
use crate::program::ty::Ty;

/// What stands before a data source's type in an address.
pub const DATA: &str = "data.";

pub struct Dictionary<'a> {
    pub ir: &'a Ir,
    pub package: PackageId,
    /// The resources and functions, by their types in addresses: `tls_key` and `data.tls_key`.
    members: HashMap<String, Item>,
    /// The words that start the members' types, which are also what a configuration calls their
    /// provider.
    prefixes: HashSet<&'a str>,
}

impl<'a> Dictionary<'a> {
    pub fn new(ir: &'a Ir, package: PackageId) -> Self {
        let resources = ir[package].resources.iter().copied().map(Item::Resource);
        let functions = ir[package].functions.iter().copied().map(Item::Function);
        let (mut members, mut prefixes) = (HashMap::new(), HashSet::new());
        for item in resources.chain(functions) {
            if let Some(original) = &ir.decl(item).original {
                members.insert([original.qualifier, &original.name].concat(), item);
                prefixes.insert(prefix(&original.name));
            }
        }
        Self {
            ir,
            package,
            members,
            prefixes,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// The member of this type, or `None` if the type is another provider's.
    pub fn member(&self, ty: &str, span: &Span) -> Read<Option<Item>> {
        let name = ty.trim_start_matches(DATA);
        match self.members.get(ty) {
            None if self.prefixes.contains(prefix(name)) => {
                let is_data = |ty: &str| ty.starts_with(DATA);
                let noun = if is_data(ty) {
                    "data source"
                } else {
                    "resource"
                };
                let known = (self.members.keys())
                    .filter(|known| is_data(known) == is_data(ty))
                    .map(|known| known.trim_start_matches(DATA));
                Err(Fault::new(span, format!("unknown {noun} `{name}`")).suggest(name, known))
            }
            found => Ok(found.copied()),
        }
    }

    /// Whether a configuration would call the package's provider `name`.
    pub fn is_provider(&self, name: &str) -> bool {
        self.prefixes.contains(name) || self.ir[self.package].name == name
    }

    /// A type, without the prefix that all of the package's own have.
    pub fn short<'t>(&self, ty: &'t str) -> &'t str {
        let name = ty.trim_start_matches(DATA);
        match name.split_once('_') {
            Some((prefix, rest)) if self.prefixes.contains(prefix) => rest,
            _ => name,
        }
    }

    /// The name and the type of the property of `list` that Terraform calls `key`.
    pub fn property(&self, list: List, key: &str, span: &Span) -> Read<(&'a str, Ty)> {
        let Some(property) = self.find(list, key) else {
            let noun = match list {
                List::Inputs(_) | List::Parameters(_) => "argument",
                _ => "attribute",
            };
            let message = format!("{} has no {noun} `{key}`", self.describe(list));
            let known = list.properties(self.ir).iter().map(key_of);
            return Err(Fault::new(span, message).suggest(key, known));
        };
        Ok((&property.name, Ty::taken_by(self.ir, list, property)))
    }

    pub fn find(&self, list: List, key: &str) -> Option<&'a Property> {
        (list.properties(self.ir).iter()).find(|property| key_of(property) == key)
    }

    fn describe(&self, list: List) -> String {
        let item = match list {
            List::Inputs(id) | List::Outputs(id) | List::State(id) => Item::Resource(id),
            List::Parameters(id) | List::Results(id) => Item::Function(id),
            List::Fields(_) | List::Config(_) => return "this block".to_owned(),
        };
        let decl = self.ir.decl(item);
        let original = decl.original.as_ref().map(|original| &original.name);
        format!("`{}`", original.unwrap_or(&decl.token))
    }
}

fn key_of(property: &Property) -> &str {
    property.original_name.as_deref().unwrap_or(&property.name)
}

fn prefix(ty: &str) -> &str {
    ty.split_once('_').map_or(ty, |(prefix, _)| prefix)
}
