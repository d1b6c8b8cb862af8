//! Unions have no token, so each is named after its owner and its property.

use super::module::{ModulePath, type_file, type_stem};
use super::namespace::{Namespace, Wish};
use super::{Home, PackageNames, UNRECOGNIZED, case};
use crate::ir::normal::{Member, Ty, Union};
use crate::ir::{Ir, Item, Owner, Returns, Type};

#[derive(Debug)]
pub struct UnionNames {
    /// The property that has the union. It is `None` for a function's bare result.
    pub property: Option<String>,
    pub home: Home,
    pub variants: Vec<Variant>,
    pub discriminator: Option<String>,
}

#[derive(Debug)]
pub struct Variant {
    pub name: String,
    pub member: Member,
}

impl UnionNames {
    pub fn members(&self) -> impl Iterator<Item = &Member> + Clone {
        self.variants.iter().map(|variant| &variant.member)
    }

    pub(super) fn is(&self, property: Option<&str>, union: &Union) -> bool {
        self.property.as_deref() == property
            && self.discriminator == union.discriminator
            && self.members().eq(&union.members)
    }
}

/// A union that has yet to be given its name.
struct Found<'a> {
    property: Option<&'a str>,
    union: Union,
    wish: String,
}

pub fn settle(
    ir: &Ir,
    owners: impl Iterator<Item = Owner>,
    module: &ModulePath,
    namespace: &mut Namespace,
    names: &mut PackageNames,
) {
    let mut all = Vec::new();
    for owner in owners {
        let mut found = Vec::new();
        for (property, ty) in typed_places(ir, owner).filter(|(_, ty)| ty.has_union()) {
            let suffix = property.filter(|name| !name.is_empty()).map(case::pascal);
            let stem = type_stem(ir, names, owner);
            let wish = [&*stem, suffix.as_deref().unwrap_or("Result")].concat();
            collect(&Ty::of(ir, ty), property, &wish, &mut found);
        }
        all.extend(found.into_iter().map(|found| (owner, found)));
    }
    let settled = namespace.settle(
        all.iter()
            .map(|(_, found)| Wish::derived(found.wish.clone())),
    );
    for ((owner, found), name) in all.into_iter().zip(settled) {
        names.unions.entry(owner).or_default().push(UnionNames {
            property: found.property.map(str::to_owned),
            home: Home::new(module, type_file(&name), name),
            variants: variants(ir, found.union.members),
            discriminator: found.union.discriminator,
        });
    }
}

/// The name and the type of each of `owner`'s properties. Outputs come first, because programs name
/// the enum that they read more than the one that they set, and the first keeps the plain name.
fn typed_places(ir: &Ir, owner: Owner) -> impl Iterator<Item = (Option<&str>, &Type)> {
    let bare = match owner {
        Owner::Item(Item::Function(id)) => match &ir[id].returns {
            Returns::Type(ty) => Some((None, ty)),
            Returns::Record(_) | Returns::Nothing => None,
        },
        _ => None,
    };
    let properties = owner.lists().flat_map(|list| list.properties(ir));
    bare.into_iter()
        .chain(properties.map(|property| (Some(property.name.as_str()), &property.ty)))
}

fn collect<'a>(ty: &Ty, property: Option<&'a str>, wish: &str, found: &mut Vec<Found<'a>>) {
    let is_known = |union: &Union| {
        found
            .iter()
            .any(|known| known.property == property && known.union == *union)
    };
    let Some(union) = ty.union().filter(|union| !is_known(union)) else {
        return;
    };
    found.push(Found {
        property,
        union: union.clone(),
        wish: wish.to_owned(),
    });
    for member in &union.members {
        collect(&member.ty, property, &format!("{wish}Item"), found);
    }
}

fn variants(ir: &Ir, members: Vec<Member>) -> Vec<Variant> {
    let wishes = members
        .iter()
        .map(|member| Wish::derived(variant(ir, &member.ty)));
    let names = Namespace::reserving([UNRECOGNIZED]).settle(wishes);
    let variant = |(name, member)| Variant { name, member };
    names.into_iter().zip(members).map(variant).collect()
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
