//! Whether Rust code that sets or reads a property still compiles with the property's new type.

use super::Side;
use super::breaks::Breaks;
use super::pair::Pair;
use super::pairing::Pairing;
use super::types::Typed;
use crate::backend::rust::Position;
use crate::backend::rust::layout::Pointer;
use crate::backend::rust::names::Owner;
use crate::backend::rust::ty::{Forms, Ty, Union};
use crate::ir::{Item, ObjectId, Scalar};

/// Why a Rust type is not what it was.
pub enum Loss {
    Type,
    /// Of a union or its variant, which have no token under which to be reported.
    Name(Pair<String>),
    Pointer(Pair<Option<Pointer>>),
}

pub struct RustTypes<'a> {
    sides: Pair<&'a Side<'a>>,
    pairing: &'a Pairing,
    typed: &'a Typed<'a>,
}

impl<'a> RustTypes<'a> {
    pub fn new(sides: Pair<&'a Side<'a>>, pairing: &'a Pairing, typed: &'a Typed<'a>) -> Self {
        Self {
            sides,
            pairing,
            typed,
        }
    }

    pub fn loss(&self, ty: Pair<&Ty>) -> Option<Loss> {
        let stakes = self.typed.stakes;
        let is_read = stakes.read.contains(Breaks::RUST);
        let is_narrowed = stakes.sent.contains(Breaks::RUST) && !self.widens(ty);
        let positions = [
            (is_read, self.typed.read_as),
            (is_narrowed, Position::Input),
        ];
        let mut positions = positions.into_iter().filter(|(applies, _)| *applies);
        positions.find_map(|(_, position)| self.keeps(ty, position).err())
    }

    /// Whether the type is spelt as before, and a union has all the variants that it had.
    fn keeps(&self, ty: Pair<&Ty>, position: Position) -> Result<(), Loss> {
        let is_kept = match (ty.old, ty.new) {
            (Ty::Array(old), Ty::Array(new)) | (Ty::Map(old), Ty::Map(new)) => {
                return self.keeps(Pair::of(old, new), position.inside_collection());
            }
            (Ty::Union(old), Ty::Union(new)) => return self.union(Pair::of(old, new), position),
            (Ty::Object(old), Ty::Object(new)) => {
                return self.object(Pair::of(*old, *new), position);
            }
            (Ty::Enum(_), Ty::EnumOrString(_)) | (Ty::EnumOrString(_), Ty::Enum(_))
                if position == Position::Input =>
            {
                false
            }
            (Ty::Enum(old) | Ty::EnumOrString(old), Ty::Enum(new) | Ty::EnumOrString(new)) => {
                self.is_one_type(Pair::of(*old, *new).map(Item::Enum))
            }
            (Ty::Resource(old), Ty::Resource(new)) => {
                self.is_one_type(Pair::of(*old, *new).map(Item::Resource))
            }
            (old, new) => old == new,
        };
        is_kept.then_some(()).ok_or(Loss::Type)
    }

    /// An item whose name changes is reported once, not at each use.
    fn is_one_type(&self, item: Pair<Item>) -> bool {
        let definition = |item| self.sides.new.definition(item);
        (self.pairing.successor(item.old))
            .is_some_and(|it| it == item.new || definition(it) == definition(item.new))
    }

    fn object(&self, ids: Pair<ObjectId>, position: Position) -> Result<(), Loss> {
        if !self.is_one_type(ids.map(Item::Object)) {
            return Err(Loss::Type);
        }
        let Position::Stored { by_value } = position else {
            return Ok(());
        };
        let holders = self.typed.owner.map(|owner| match owner {
            Owner::Item(Item::Object(holder)) => Some(holder),
            _ => None,
        });
        let edges = holders.with(ids, |holder, id| (holder, id));
        let pointers = (self.sides).with(edges, |side, (holder, id)| {
            side.layout().pointer(holder, id, by_value)
        });
        match pointers.differs() {
            true => Err(Loss::Pointer(pointers)),
            false => Ok(()),
        }
    }

    fn union(&self, unions: Pair<&Union>, position: Position) -> Result<(), Loss> {
        let sites = (self.typed.owner).with(self.typed.property, |owner, name| (owner, name));
        let names = self.sides.with(
            sites.with(unions, |site, union| (site, union)),
            |side, ((owner, property), union)| side.rust.union(owner, property, union),
        );
        if names.map(|it| &it.name).differs() {
            return Err(Loss::Name(names.map(|it| it.name.clone())));
        }
        for (old, variant) in unions.old.members.iter().zip(&names.old.variants) {
            let keeps = |new: &Ty| self.keeps(Pair::of(&old.ty, new), Position::STORED);
            let mut members = unions.new.members.iter().zip(&names.new.variants);
            let (new, new_variant) = members
                .find(|(new, _)| !matches!(keeps(&new.ty), Err(Loss::Type)))
                .ok_or(Loss::Type)?;
            keeps(&new.ty)?;
            if variant != new_variant {
                let path = |variant| format!("{}::{variant}", names.new.name);
                return Err(Loss::Name(Pair::of(variant, new_variant).map(path)));
            }
        }
        let forms = unions.map(|union| Forms::of(&union.members));
        let loses_forms = forms.map(|it| it.lists).lost()
            || forms.map(|it| it.maps).lost()
            || forms.map(|it| it.pairs).lost();
        match position == Position::Input && loses_forms {
            true => Err(Loss::Type),
            false => Ok(()),
        }
    }

    /// Whether a setter of the new type takes all that one of the old did, its `Input<T>` included.
    fn widens(&self, ty: Pair<&Ty>) -> bool {
        let is_member = |old, union: &Union| {
            let is_kept = |new| self.keeps(Pair::of(old, new), Position::Input).is_ok();
            union.members.iter().any(|member| is_kept(&member.ty))
        };
        match (ty.old, ty.new) {
            (Ty::Scalar(Scalar::Integer), Ty::Scalar(Scalar::Number))
            | (Ty::Scalar(Scalar::String), Ty::EnumOrString(_))
            | (Ty::Scalar(_), Ty::Any) => true,
            (Ty::Array(element) | Ty::Map(element), Ty::Any) => **element == Ty::Any,
            (Ty::Enum(old), Ty::EnumOrString(new)) => {
                self.is_one_type(Pair::of(*old, *new).map(Item::Enum))
            }
            (Ty::Array(_), Ty::Union(new)) => {
                Forms::of(&new.members).lists && is_member(ty.old, new)
            }
            (Ty::Map(_), Ty::Union(new)) => {
                matches!(
                    Forms::of(&new.members),
                    Forms {
                        maps: true,
                        pairs: true,
                        ..
                    }
                ) && is_member(ty.old, new)
            }
            (_, Ty::Union(new)) => is_member(ty.old, new),
            _ => false,
        }
    }
}
