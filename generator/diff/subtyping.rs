//! Whether every value of one type is a value of another, as the wire and structural type checkers see it.

use super::pair::Pair;
use crate::ir::normal::Ty;
use crate::ir::{Ir, Item, Scalar, Usage};

pub struct Subtyping<'a> {
    irs: Pair<&'a Ir>,
    /// Whether an old item and a new one count as the same type.
    same_item: &'a dyn Fn(Pair<Item>) -> bool,
}

/// The version whose values must fit the other's type.
#[derive(Clone, Copy)]
enum Values {
    Old,
    New,
}

impl<'a> Subtyping<'a> {
    pub fn new(irs: Pair<&'a Ir>, same_item: &'a dyn Fn(Pair<Item>) -> bool) -> Self {
        Self { irs, same_item }
    }

    /// What a program sent must still be taken, and what it reads must be what it expected.
    pub fn harms(&self, ty: Pair<&Ty>, usage: Usage) -> bool {
        usage.input && !self.fits(Values::Old, ty.old, ty.new)
            || usage.output && !self.fits(Values::New, ty.new, ty.old)
    }

    fn fits(&self, values: Values, narrow: &Ty, wide: &Ty) -> bool {
        let fits = |narrow: &Ty, wide: &Ty| self.fits(values, narrow, wide);
        let same = |narrow, wide| match values {
            Values::Old => (self.same_item)(Pair::of(narrow, wide)),
            Values::New => (self.same_item)(Pair::of(wide, narrow)),
        };
        let ir = match values {
            Values::Old => self.irs.old,
            Values::New => self.irs.new,
        };
        const STRING: &Ty = &Ty::Scalar(Scalar::String);
        match (narrow, wide) {
            (_, Ty::Any) => true,
            (Ty::Union(union), _) => union.members.iter().all(|it| fits(&it.ty, wide)),
            (Ty::EnumOrString(_), _) => fits(STRING, wide),
            (_, Ty::Union(union)) => union.members.iter().any(|it| fits(narrow, &it.ty)),
            (_, Ty::EnumOrString(_)) => fits(narrow, STRING),
            (Ty::Array(narrow), Ty::Array(wide)) | (Ty::Map(narrow), Ty::Map(wide)) => {
                fits(narrow, wide)
            }
            (Ty::Object(narrow), Ty::Object(wide)) => {
                same(Item::Object(*narrow), Item::Object(*wide))
            }
            (Ty::Resource(narrow), Ty::Resource(wide)) => {
                same(Item::Resource(*narrow), Item::Resource(*wide))
            }
            (Ty::Enum(narrow), Ty::Enum(wide)) => same(Item::Enum(*narrow), Item::Enum(*wide)),
            (Ty::Enum(id), _) => fits(&Ty::Scalar(ir[*id].scalar), wide),
            (Ty::Scalar(Scalar::Integer), Ty::Scalar(Scalar::Number))
            | (Ty::Archive, Ty::Asset) => true,
            _ => narrow == wide,
        }
    }
}
