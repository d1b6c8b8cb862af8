//! The structs that stand for a program's declared objects: their types, their attributes and their
//! literals.
//!
//! [`object_uses`](super::object_uses) has ruled out every other use of one.

use std::collections::HashSet;

use super::{Checked, Checker, SourceEntry};
use crate::diagnostic::Span;
use crate::program::tree::{Config, Shape};
use crate::program::ty::Ty;
use crate::program::typed::{
    Attribute, AttributeId, AttributeValue, Entry, Expr, ExprKind, Form, Struct, StructId,
};

impl<'a> Checker<'a> {
    /// The type of the `config` called `name` with a new struct for each of its objects, or `None` if
    /// those stay untyped. `default` is its default, as that was written.
    pub(super) fn type_with_structs(
        &mut self,
        name: &str,
        config: &Config,
        default: Option<&Expr>,
    ) -> Option<Ty> {
        let shape = config.shape.as_ref()?;
        let is_untyped = !self.declares_structs
            || (self.untyped_configs).contains(&(self.program.components.len(), name.to_owned()))
            || default.is_some_and(|default| !default.is_constant() || !fits(default, shape));
        (!is_untyped).then(|| self.declare_structs(name, shape))
    }

    /// The type of `shape`. The name of each struct in it starts with the words in `name`.
    fn declare_structs(&mut self, name: &str, shape: &Shape) -> Ty {
        let mut item_ty = |item| self.declare_structs(&format!("{name} item"), item);
        let attributes = match shape {
            Shape::Simple(ty) => return ty.clone(),
            Shape::List(item) => return item_ty(item).list(),
            Shape::Map(item) => return item_ty(item).map(),
            Shape::Optional(present) => return self.declare_structs(name, present).optional(),
            Shape::Object(attributes) => attributes,
        };
        let id = self.program.structs.push(Struct {
            name: name.to_owned(),
            attributes: Default::default(),
        });
        self.scope.structs.push(id);
        for (key, shape) in attributes {
            // PCL lets any attribute be left out, whether or not it is declared optional.
            let ty = self.declare_structs(&format!("{name} {key}"), shape);
            let (key, ty) = (key.clone(), ty.optional());
            (self.program.structs[id].attributes).push(Attribute { key, ty });
        }
        Ty::Struct(id)
    }

    /// The attribute `key` of `object`, which is a plain struct or an output. An output may be optional.
    pub(super) fn attribute(
        &mut self,
        of: StructId,
        object: Expr,
        key: &Expr,
        span: &Span,
    ) -> Checked {
        let (attribute, ty) = self.find_attribute(of, key.as_text(), span)?;
        let ty = match object.ty {
            Ty::Optional(_) => Ty::Optional(ty.present().clone().into()),
            _ => ty,
        };
        let (form, object) = (object.form, object.into());
        let read = ExprKind::Attribute {
            object,
            of,
            attribute,
        };
        Ok(read.with(form, ty))
    }

    /// A plain struct with these `entries`, which are constants that [fit](fits) it.
    pub(super) fn struct_of(&mut self, of: StructId, entries: Vec<Entry>, span: &Span) -> Checked {
        let present = (entries.into_iter()).filter(|entry| entry.value.kind != ExprKind::Null);
        let values = self.each(present, |this, Entry { key, value }| {
            let (attribute, ty) = this.find_attribute(of, key.as_text(), span)?;
            let value = this.convert(value, ty.present(), span)?;
            Ok(AttributeValue { attribute, value })
        })?;
        Ok(ExprKind::Struct { of, values }.plain(Ty::Struct(of)))
    }

    /// An object that is written out for a component, as an input of the struct `of`.
    pub(super) fn given_struct(&mut self, of: StructId, entries: &'a [SourceEntry]) -> Checked {
        let values = self.each(entries, |this, (key, source)| {
            let (attribute, ty) = this.find_attribute(of, key.as_text(), &key.span)?;
            let value = this.given(source, &ty)?;
            Ok(AttributeValue { attribute, value })
        })?;
        Ok(ExprKind::Struct { of, values }.with(Form::Input, Ty::Struct(of)))
    }

    fn find_attribute(
        &mut self,
        of: StructId,
        key: Option<&str>,
        span: &Span,
    ) -> Checked<(AttributeId, Ty)> {
        let found = (self.program.structs[of].attributes.iter())
            .find(|(_, attribute)| Some(&*attribute.key) == key)
            .map(|(id, attribute)| (id, attribute.ty.clone()));
        found.ok_or_else(|| self.fault(span, "the object's type declares no such attribute"))
    }
}

/// Whether a value of the type of `shape` can be `constant`. Pulumi converts no part of a default.
fn fits(constant: &Expr, shape: &Shape) -> bool {
    let fits_item = |item: &Expr, shape: &Shape| match item.kind {
        ExprKind::Null => *shape == Shape::Simple(Ty::Any),
        _ => fits(item, shape),
    };
    match (&constant.kind, shape) {
        (ExprKind::Null, _) | (_, Shape::Simple(Ty::Any)) => true,
        (ExprKind::Int(_), Shape::Simple(Ty::Number)) => true,
        // An integer has become a number if it stands beside one.
        (ExprKind::Number(number), Shape::Simple(Ty::Int)) => number.fract() == 0.0,
        (_, Shape::Simple(ty)) => constant.ty == *ty,
        (_, Shape::Optional(present)) => fits(constant, present),
        (ExprKind::List { items }, Shape::List(shape)) => {
            items.iter().all(|item| fits_item(item, shape))
        }
        (ExprKind::Map { entries }, Shape::Map(shape)) => {
            entries.iter().all(|entry| fits_item(&entry.value, shape))
        }
        (ExprKind::Map { entries }, Shape::Object(attributes)) => {
            let mut seen = HashSet::new();
            entries.iter().all(|Entry { key, value }| {
                let declared = (attributes.iter()).find(|(own, _)| Some(&**own) == key.as_text());
                declared.is_some_and(|(key, shape)| seen.insert(key) && fits(value, shape))
            })
        }
        _ => false,
    }
}
