//! Unions: the enum that is read, and the inputs that its setter takes.

use std::collections::HashSet;

use super::Lowering;
use crate::backend::rust::model::definitions::{Docs, Taken, Union, Variant};
use crate::backend::rust::model::{Companion, Forms, MAX_MARKERS, Path, Position, Site, Type};
use crate::ir::normal::Ty;
use crate::ir::{Item, ObjectId, Owner, Scalar};

pub const SUMMARY: &str = "One of several types. A setter takes any of them directly.";
const INTEGER: Type = Type::Scalar(Scalar::Integer);

impl<'a> Lowering<'a> {
    pub(super) fn union(self, owner: Owner, index: usize) -> Union<'a> {
        let names = &self.model.names.unions(owner)[index];
        let site = Site {
            owner,
            property: names.property.as_deref(),
        };
        let variants = names.variants.iter().map(|variant| Variant {
            name: &variant.name,
            holds: self.model.ty(site, &variant.member.ty, Position::STORED),
            input: self.model.ty(site, &variant.member.ty, Position::Input),
            tags: &variant.member.tags,
        });
        let forms = Forms::of(names.members());
        let takes = names
            .members()
            .flat_map(|member| self.taken(site, &member.ty, forms));
        // Two members can take the same type.
        let mut seen = HashSet::new();
        Union {
            docs: Docs::of([SUMMARY]),
            name: &names.home.name,
            variants: variants.collect(),
            discriminator: names.discriminator.as_deref(),
            takes: takes.filter(|taken| seen.insert(taken.clone())).collect(),
        }
    }

    /// What the setter takes for one member.
    fn taken(self, site: Site, member: &Ty, forms: Forms) -> Vec<Taken<'a>> {
        let input = |ty| self.model.ty(site, ty, Position::Input);
        let mut taken = Vec::new();
        match member {
            Ty::Array(item) if forms.lists => return vec![Taken::Lists(input(item))],
            Ty::Map(entry) if forms.maps => {
                taken.push(Taken::Maps(input(entry)));
                taken.extend(forms.pairs.then(|| Taken::Pairs(input(entry))));
                return taken;
            }
            // Generic impls for two lists, or two maps, would overlap, so these name their items.
            Ty::Array(item) => {
                for item in self.item_types(site, item) {
                    let list = Type::Vec(item.clone().into());
                    taken.extend([Taken::Exactly(list), Taken::Array(item)]);
                }
            }
            Ty::Map(entry) => {
                for entry in self.item_types(site, entry) {
                    taken.push(Taken::Exactly(Type::Map(entry.clone().into())));
                    taken.extend(forms.pairs.then_some(Taken::ArrayOfPairs(entry)));
                }
            }
            Ty::Object(id) => taken.extend(self.taken_args(*id)),
            Ty::Scalar(Scalar::Number) => taken.push(Taken::Exactly(Type::Input(INTEGER.into()))),
            _ => {}
        }
        taken.extend(
            self.exact_types(site, member)
                .into_iter()
                .map(Taken::Exactly),
        );
        taken
    }

    /// The types that a setter takes for `ty` with no generic impl.
    fn exact_types(self, site: Site, ty: &Ty) -> Vec<Type<'a>> {
        let [output, input] =
            [Position::Output, Position::Input].map(|position| self.model.ty(site, ty, position));
        let mut types = vec![output, Type::Input(input.into())];
        match ty {
            Ty::Scalar(Scalar::String) | Ty::EnumOrString(_) => types.push(Type::Str),
            Ty::Scalar(Scalar::Number) => types.push(INTEGER),
            Ty::Asset => types.extend([Type::Asset, Type::Archive]),
            _ => {}
        }
        types
    }

    /// The [`exact_types`](Self::exact_types) of `ty`, and for an object type, its complete args
    /// too.
    fn item_types(self, site: Site, ty: &Ty) -> Vec<Type<'a>> {
        let mut types = self.exact_types(site, ty);
        if let Ty::Object(id) = ty {
            types.extend(self.args_path(*id).map(Type::Named));
        }
        types
    }

    /// The args of an object type, as a union's setter takes them. The impl is generic over their
    /// markers, so that a missing property gets the usual compile error.
    fn taken_args(self, id: ObjectId) -> Option<Taken<'a>> {
        let (path, builds) = (self.args_path(id)?, self.model.path(Item::Object(id)));
        let required = self.ir[id]
            .properties
            .iter()
            .filter(|property| property.must_be_given());
        // In another package's SDK the args may be an alias, which has no markers.
        let is_own = self.ir[id].decl.package == self.package;
        Some(
            match required.take(MAX_MARKERS).filter(|_| is_own).count() {
                0 => Taken::Exactly(Type::Named(path)),
                markers => Taken::Args {
                    path,
                    markers,
                    builds,
                },
            },
        )
    }

    fn args_path(self, id: ObjectId) -> Option<Path<'a>> {
        self.model.companion(Item::Object(id), Companion::Args)
    }
}
