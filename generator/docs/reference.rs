use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use percent_encoding::percent_decode_str;

use crate::ir::{Ir, Item, List, PackageId, ResourceId};

/// The target of a `{{% ref %}}`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DocRef<'a> {
    kind: DocKind,
    /// Empty for the provider.
    pub(super) token: Cow<'a, str>,
    property: Option<Cow<'a, str>>,
    /// The property is one of a resource's or function's inputs.
    pub(super) is_input: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum DocKind {
    Provider,
    Resource,
    Function,
    Type,
}

/// What a [`DocRef`] turns out to be.
#[derive(Debug, Clone, Copy)]
pub enum Referent {
    Item(Item),
    /// The one at this position among a resource's.
    Method(ResourceId, usize),
    /// The one at this position in a list.
    Property(List, usize),
}

/// A language's names for the properties that descriptions and examples refer to. A list is named
/// as a whole, which would otherwise be done again for each reference to it.
#[derive(Default)]
pub struct PropertyNames(Mutex<HashMap<List, Arc<[String]>>>);

impl PropertyNames {
    /// The name of each property in `list`. `name_all` works them out, if they are not yet known.
    pub fn of(&self, list: List, name_all: impl FnOnce() -> Vec<String>) -> Arc<[String]> {
        let lists = || self.0.lock().expect("nothing panics under the lock");
        let known = lists().get(&list).cloned();
        known.unwrap_or_else(|| {
            let names = Arc::from(name_all());
            lists().insert(list, Arc::clone(&names));
            names
        })
    }
}

impl Referent {
    fn of(ir: &Ir, item: Item) -> Option<Self> {
        if let Item::Function(id) = item
            && let Some(resource) = ir[id].receiver
        {
            let position = ir[resource]
                .methods
                .iter()
                .position(|method| method.function == id)?;
            return Some(Self::Method(resource, position));
        }
        Some(Self::Item(item))
    }
}

impl<'a> DocRef<'a> {
    /// Looks in one package alone, so that an SDK's text does not depend on unrelated schemas.
    pub fn find(&self, ir: &Ir, package: PackageId) -> Option<Referent> {
        let item = self.item(ir, package)?;
        let Some(name) = &self.property else {
            return Referent::of(ir, item);
        };
        let list = match item {
            Item::Resource(id) if self.is_input => List::Inputs(id),
            Item::Resource(id) => List::Outputs(id),
            Item::Function(id) if self.is_input => List::Parameters(id),
            Item::Function(id) => ir.results(id)?,
            Item::Object(id) => List::Fields(id),
            Item::Enum(_) => return None,
        };
        let position = list
            .properties(ir)
            .iter()
            .position(|property| property.name == *name)?;
        Some(Referent::Property(list, position))
    }

    fn item(&self, ir: &Ir, id: PackageId) -> Option<Item> {
        let package = &ir[id];
        let method = || {
            let methods = ir.items(id).flat_map(|item| ir.methods(item));
            methods
                .map(Item::Function)
                .find(|method| ir.decl(*method).token == self.token)
        };
        match self.kind {
            DocKind::Provider => package.provider.map(Item::Resource),
            DocKind::Resource => self.among(ir, &package.resources, Item::Resource),
            DocKind::Function => self
                .among(ir, &package.functions, Item::Function)
                .or_else(method),
            DocKind::Type => self
                .among(ir, &package.objects, Item::Object)
                .or_else(|| self.among(ir, &package.enums, Item::Enum)),
        }
    }

    fn among<I: Copy>(&self, ir: &Ir, ids: &[I], item: fn(I) -> Item) -> Option<Item> {
        let found = ids.binary_search_by_key(&&*self.token, |id| &ir.decl(item(*id)).token);
        found.ok().map(|index| item(ids[index]))
    }

    /// Reads `#/resources/TOKEN/properties/NAME` and its kin, in this package or another.
    pub(super) fn parse(target: &'a str) -> Option<Self> {
        let decode = |part| percent_decode_str(part).decode_utf8_lossy();
        let path = (target.strip_prefix("#/")).or_else(|| Some(target.split_once("#/")?.1))?;
        let (table, rest) = path.split_once('/').unwrap_or((path, ""));
        let (kind, rest) = match table {
            "provider" => (DocKind::Provider, &path[table.len()..]),
            "resources" => (DocKind::Resource, rest),
            "functions" => (DocKind::Function, rest),
            "types" => (DocKind::Type, rest),
            _ => return None,
        };
        let lists = [
            ("/inputs/properties", true),
            ("/outputs/properties", false),
            ("/inputProperties", true),
            ("/properties", false),
        ];
        // A token may hold a slash, and so may a property whose name was not escaped.
        let member = rest.rmatch_indices('/').find_map(|(slash, _)| {
            let (owner, property) = (&rest[..slash], &rest[slash + 1..]);
            lists.into_iter().find_map(|(list, is_input)| {
                Some((owner.strip_suffix(list)?, Some(decode(property)), is_input))
            })
        });
        let (token, property, is_input) = member.unwrap_or((rest, None, false));
        Some(Self {
            kind,
            token: decode(token),
            property,
            is_input,
        })
    }

    pub(super) fn plain_name(&self) -> &str {
        match (&self.property, self.kind) {
            (Some(property), _) => property,
            (None, DocKind::Provider) => "Provider",
            (None, _) => self.token.rsplit(':').next().unwrap_or_default(),
        }
    }
}
