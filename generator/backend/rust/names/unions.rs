//! Unions have no token, so each is named after its owner and its property.

use super::module::{ModulePath, type_file, type_stem};
use super::namespace::{Namespace, Wish};
use super::{Owner, PackageNames, UNRECOGNIZED, case};
use crate::backend::rust::ty::{Ty, Union};
use crate::ir::{Ir, Item, Property, Returns, Type};

#[derive(Debug)]
pub struct UnionNames {
    /// Empty for a function's bare result.
    pub property: String,
    pub union: Union,
    pub module: ModulePath,
    pub file: String,
    pub name: String,
    pub variants: Vec<String>,
}

pub fn settle(
    ir: &Ir,
    owners: impl Iterator<Item = Owner>,
    module: &ModulePath,
    namespace: &mut Namespace,
    names: &mut PackageNames,
) {
    let mut found = Vec::new();
    for owner in owners {
        let mut unions = Vec::new();
        for (property, ty) in typed_places(ir, owner).filter(|(_, ty)| ty.has_union()) {
            let stem = match owner {
                Owner::Item(item) => type_stem(ir, names, item),
                Owner::Config(_) => "Config".to_owned(),
            };
            let suffix = if property.is_empty() {
                "Result".into()
            } else {
                case::pascal(property)
            };
            collect(
                ir,
                &Ty::of(ir, ty),
                property,
                &(stem + &suffix),
                &mut unions,
            );
        }
        found.extend(unions.into_iter().map(|union| (owner, union)));
    }
    let settled = namespace.settle(
        found
            .iter()
            .map(|(_, union)| Wish::derived(union.name.clone())),
    );
    for ((owner, union), name) in found.into_iter().zip(settled) {
        let union = UnionNames {
            module: module.clone(),
            file: type_file(&name),
            name,
            ..union
        };
        names.unions.entry(owner).or_default().push(union);
    }
}

/// Each property's name and type. Outputs come first: a program names the enum that it reads, and
/// seldom the one that it sets, so where the two differ the first keeps the plain name.
fn typed_places(ir: &Ir, owner: Owner) -> impl Iterator<Item = (&str, &Type)> {
    let (lists, bare): ([&[Property]; 3], _) = match owner {
        Owner::Config(package) => ([&ir[package].config, &[], &[]], None),
        Owner::Item(Item::Object(id)) => ([&ir[id].properties, &[], &[]], None),
        Owner::Item(Item::Enum(_)) => ([&[]; 3], None),
        Owner::Item(Item::Resource(id)) => {
            let state = ir[id]
                .state
                .as_ref()
                .map_or(&[][..], |state| &state.properties);
            ([&ir[id].outputs, &ir[id].inputs, state], None)
        }
        Owner::Item(Item::Function(id)) => match &ir[id].returns {
            Returns::Record(result) => ([&result.properties, ir[id].parameters(), &[]], None),
            Returns::Type(ty) => ([ir[id].parameters(), &[], &[]], Some(("", ty))),
            Returns::Nothing => ([ir[id].parameters(), &[], &[]], None),
        },
    };
    let properties = lists.into_iter().flatten();
    bare.into_iter()
        .chain(properties.map(|property| (property.name.as_str(), &property.ty)))
}

fn collect(ir: &Ir, ty: &Ty, property: &str, name: &str, unions: &mut Vec<UnionNames>) {
    match ty {
        Ty::Array(element) | Ty::Map(element) => collect(ir, element, property, name, unions),
        Ty::Union(union) => {
            if unions
                .iter()
                .any(|named| named.property == property && named.union == *union)
            {
                return;
            }
            let wishes = union
                .members
                .iter()
                .map(|member| Wish::derived(variant(ir, &member.ty)));
            unions.push(UnionNames {
                property: property.to_owned(),
                union: union.clone(),
                module: ModulePath::default(),
                file: String::new(),
                name: name.to_owned(),
                variants: Namespace::reserving([UNRECOGNIZED]).settle(wishes),
            });
            for member in &union.members {
                collect(ir, &member.ty, property, &format!("{name}Item"), unions);
            }
        }
        _ => {}
    }
}

fn variant(ir: &Ir, ty: &Ty) -> String {
    match ty {
        Ty::Scalar(scalar) => case::pascal(&scalar.to_string()),
        Ty::Any => "Value".to_owned(),
        Ty::Asset => "Asset".to_owned(),
        Ty::Archive => "Archive".to_owned(),
        Ty::Array(element) => variant(ir, element) + "List",
        Ty::Map(element) => variant(ir, element) + "Map",
        Ty::Object(id) => case::pascal(&ir[*id].decl.name),
        Ty::Enum(id) | Ty::EnumOrString(id) => case::pascal(&ir[*id].decl.name),
        Ty::Resource(id) => case::pascal(&ir[*id].decl.name),
        Ty::Union(_) => "Item".to_owned(),
    }
}
