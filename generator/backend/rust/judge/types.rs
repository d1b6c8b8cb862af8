//! Whether Rust code that sets or reads a property still compiles with the property's new type.

use crate::backend::rust::model::{Forms, Model, Pointer, Position, Site};
use crate::diff::{Candidates, Pair, Retyped};
use crate::ir::normal::{Ty, Union};
use crate::ir::{Item, List, ObjectId, Scalar};
use crate::language::Language;

/// Why a Rust type is not what it was.
pub enum Loss {
    Type,
    /// The name of a union or of its variant changed. Neither has a token to be reported under.
    Name(Pair<String>),
    Pointer(Pair<Option<Pointer>>),
}

pub struct Types<'a> {
    models: Pair<&'a Model<'a>>,
    retyped: &'a Retyped<'a>,
}

impl<'a> Types<'a> {
    pub fn new(models: Pair<&'a Model<'a>>, retyped: &'a Retyped<'a>) -> Self {
        Self { models, retyped }
    }

    pub fn loss(&self) -> Option<Loss> {
        let (typed, ty) = (self.retyped.typed, self.retyped.normal);
        let usage = typed.usage(Language::Rust);
        let read_as = match typed.property {
            Some(_) => Position::read_from(typed.list.new),
            None => Position::Output,
        };
        let is_narrowed = usage.input && !self.widens(ty);
        let positions = [(usage.output, read_as), (is_narrowed, Position::Input)];
        let mut positions = positions.into_iter().filter(|(applies, _)| *applies);
        positions.find_map(|(_, position)| self.keeps(ty, position).err())
    }

    /// Succeeds if the Rust type is spelt as before, and each union in it has all the variants that
    /// it had.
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

    /// Whether the old item and the new one have the same definition. Names are ignored, since a
    /// changed name is reported once, and not at each use.
    fn is_one_type(&self, item: Pair<Item>) -> bool {
        self.defined_by(self.retyped.pairing.successor(item.old)) == self.defined_by(Some(item.new))
    }

    /// The item that has the definition of `new`: itself, or the twin that it is an alias of.
    fn defined_by(&self, new: Option<Item>) -> Option<Item> {
        Some(self.models.new.defining(new?))
    }

    fn object(&self, ids: Pair<ObjectId>, position: Position) -> Result<(), Loss> {
        if !self.is_one_type(ids.map(Item::Object)) {
            return Err(Loss::Type);
        }
        let edges = self.retyped.typed.list.map(List::owner).zip(ids);
        let pointers = self.models.with(edges, |model, (owner, id)| {
            model.pointer(owner, id, position)
        });
        match pointers.differs() {
            true => Err(Loss::Pointer(pointers)),
            false => Ok(()),
        }
    }

    fn union(&self, unions: Pair<&Union>, position: Position) -> Result<(), Loss> {
        let typed = self.retyped.typed;
        let properties = typed
            .property
            .map_or(Pair::default(), |names| names.map(Some));
        let sites = typed.list.with(properties, |list, property| Site {
            owner: list.owner(),
            property,
        });
        let names = self.models.with(sites.zip(unions), |model, (site, union)| {
            model.union(site, union)
        });
        let enums = names.map(|union| &union.home.name);
        if enums.differs() {
            return Err(Loss::Name(enums.map(String::clone)));
        }
        let key = |item| self.defined_by(item);
        let candidates = Candidates::new(
            names
                .new
                .variants
                .iter()
                .map(|variant| variant.member.ty.item().map(Some).map(key)),
        );
        for old in &names.old.variants {
            let successor = old
                .member
                .ty
                .item()
                .map(|item| self.retyped.pairing.successor(item));
            let keeps = |new: &Ty| self.keeps(Pair::of(&old.member.ty, new), Position::STORED);
            let new = candidates
                .of(successor.map(key))
                .into_iter()
                .map(|at| &names.new.variants[at])
                .find(|new| !matches!(keeps(&new.member.ty), Err(Loss::Type)))
                .ok_or(Loss::Type)?;
            keeps(&new.member.ty)?;
            if old.name != new.name {
                let paths =
                    Pair::of(old, new).map(|variant| format!("{}::{}", enums.new, variant.name));
                return Err(Loss::Name(paths));
            }
        }
        let forms = unions.map(|union| Forms::of(&union.members));
        let loses_forms = forms.map(|forms| forms.lists).lost()
            || forms.map(|forms| forms.maps).lost()
            || forms.map(|forms| forms.pairs).lost();
        match position == Position::Input && loses_forms {
            true => Err(Loss::Type),
            false => Ok(()),
        }
    }

    /// Whether a setter of the new type takes every value that a setter of the old type took,
    /// including the old `Input<T>`.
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
