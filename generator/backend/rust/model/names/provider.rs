//! The names in a provider crate. Its types and modules are named as in the SDK, and what it has for
//! each resource, function and method is named after that member.

use std::collections::{BTreeMap, HashMap};

use super::Names;
use super::module::type_stem;
use super::namespace::{Namespace, Wish};
use crate::ir::{Ir, Item, Owner, ResourceKind};

pub struct MemberNames {
    /// The trait that the provider implements.
    pub contract: String,
    pub inputs: String,
    pub outputs: String,
    pub state: String,
}

pub fn settle(ir: &Ir, names: &Names, members: &[Item]) -> HashMap<Item, MemberNames> {
    let mut modules: BTreeMap<_, Vec<Item>> = BTreeMap::new();
    for &member in members {
        let module = &names.item(member).module;
        modules.entry(module).or_default().push(member);
    }
    let wishes = |member: &Item| {
        let package = names.package(ir.decl(*member).package);
        let stem = type_stem(ir, package, Owner::Item(*member));
        [kind(ir, *member), "Inputs", "Outputs", "State"]
            .map(|suffix| Wish::derived(format!("{stem}{suffix}")))
    };
    let mut settled = HashMap::new();
    for members in modules.into_values() {
        let mut given = (Namespace::default().settle(members.iter().flat_map(wishes))).into_iter();
        let mut next = || given.next().expect("each wish gets a name");
        settled.extend(members.into_iter().map(|member| {
            let names = MemberNames {
                contract: next(),
                inputs: next(),
                outputs: next(),
                state: next(),
            };
            (member, names)
        }));
    }
    settled
}

fn kind(ir: &Ir, member: Item) -> &'static str {
    match member {
        Item::Function(id) if ir[id].receiver.is_some() => "Method",
        Item::Function(_) => "Function",
        Item::Resource(id) if ir[id].kind == ResourceKind::Component => "Component",
        _ => "Resource",
    }
}
