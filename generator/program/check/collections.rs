//! The functions that take a list or a map.

use super::convert::collection;
use super::infer::numeric_type;
use super::outputs::Awaited;
use super::{Checked, Checker};
use crate::diagnostic::Span;
use crate::program::tree::{self, Kind};
use crate::program::ty::Ty;
use crate::program::typed::{Builtin, Expr, ExprKind, Extreme, Form, Yield};

impl<'a> Checker<'a> {
    pub(super) fn length(&mut self, source: &'a tree::Expr) -> Checked {
        let (value, span) = (self.infer(source)?, &source.span);
        self.lift([value], span, |this, [value]| {
            let value = Box::new(match value.ty.present() {
                Ty::String => this.convert(value, &Ty::String, span)?,
                _ => this.as_collection(value, span)?,
            });
            Ok(Builtin::Length { value }.plain(Ty::Int))
        })
    }

    pub(super) fn element(&mut self, source: &'a tree::Expr, index: &'a tree::Expr) -> Checked {
        let (list, key) = (
            self.collection_or_stand_in(source)?,
            self.exactly(index, &Ty::Int)?,
        );
        let position = match (&self.definition(&list).kind, &key.kind) {
            (ExprKind::List { items }, ExprKind::Int(index)) => {
                index.checked_rem_euclid(items.len() as i64)
            }
            _ => None,
        };
        if let Some(position) = position {
            return self.step(list, Expr::int(position), false, &index.span);
        }
        if let Some(property) = property_of_element(&list, &key) {
            return Ok(property);
        }
        self.lift([list, key], &index.span, |this, [list, index]| {
            let (list, item) = this.as_list(list, &source.span)?;
            let (list, index) = (list.into(), index.into());
            Ok(Builtin::Element { list, index }.plain(item))
        })
    }

    pub(super) fn lookup(
        &mut self,
        map: &'a tree::Expr,
        key: &'a tree::Expr,
        default: Option<&'a tree::Expr>,
    ) -> Checked {
        let (collection, name) = (self.infer(map)?, self.infer(key)?);
        let fields = collection.ty.present().fields();
        let mut fields = fields.iter().flat_map(|list| list.properties(self.ir));
        let is_declared = matches!(collection.ty.present(), Ty::Struct(_))
            || fields.any(|field| Some(&*field.name) == name.as_text());
        let found = match is_declared {
            true => self.step(collection, name, default.is_some(), &key.span)?,
            false => self.lift([collection, name], &key.span, |this, [collection, name]| {
                let collection = this.as_collection(collection, &map.span)?;
                this.step(collection, name, default.is_some(), &key.span)
            })?,
        };
        let Some(default) = default else {
            return Ok(found);
        };
        let fallback = self.infer(default)?;
        self.coalesce(found, fallback, &default.span)
    }

    pub(super) fn single_or_none(&mut self, source: &'a tree::Expr) -> Checked {
        let list = self.collection_or_stand_in(source)?;
        self.lift([list], &source.span, |this, [list]| {
            let (list, item) = this.as_list(list, &source.span)?;
            let (list, ty) = (list.into(), Ty::Optional(item.into()));
            Ok(Builtin::SingleOrNone { list }.plain(ty))
        })
    }

    /// `singleOrNone` of a `for` whose items are given to an optional property of type `ty`. That
    /// is how a `dynamic` block of Terraform arrives, if the block may appear only once.
    pub(super) fn given_single(&mut self, list: &'a tree::Expr, ty: &Ty) -> Checked {
        fn single_of(mut list: Expr, ty: &Ty) -> Expr {
            let ExprKind::Apply(apply) = &mut list.kind else {
                let single = Builtin::SingleOrNone { list: list.into() };
                return single.input(ty.clone());
            };
            *apply.body = single_of((*apply.body).clone(), ty);
            list.kind.with(Form::Input, ty.clone())
        }
        let list = self.given(list, &ty.clone().list())?;
        Ok(single_of(list, &ty.clone().optional()))
    }

    /// The list that a splat of `source` walks.
    pub(super) fn splat(&mut self, source: &'a tree::Expr) -> Checked {
        let value = self.collection_or_stand_in(source)?;
        match value.ty.present() {
            Ty::List(_) => return Ok(value),
            // The resources of a range over a map. As one item, they would have no properties.
            Ty::Map(item) if item.is_resource() => return Ok(value),
            _ => {}
        }
        self.lift([value], &source.span, |this, [value]| {
            let ty = value.ty.closed();
            let (value, list) = (
                this.convert(value, &ty, &source.span)?,
                ty.present().clone().list(),
            );
            Ok(match ty {
                Ty::Optional(_) | Ty::Any => Builtin::Splat {
                    value: value.into(),
                }
                .plain(list),
                _ => collection(ExprKind::List { items: vec![value] }, list),
            })
        })
    }

    /// `min` or `max` of `arguments`, the last of which may be a list that is spread.
    pub(super) fn extreme(
        &mut self,
        which: Extreme,
        arguments: &'a [tree::Expr],
        span: &Span,
    ) -> Checked {
        let mut awaited = Awaited::default();
        let mut numbers = self.each(arguments, |this, source| {
            let Kind::Spread(list) = &source.kind else {
                return this.infer(source);
            };
            let list = this.infer(list)?;
            let ty = match list.ty.present().item() {
                Some(Ty::Int) => Ty::Int,
                _ => Ty::Number,
            };
            let list = this.convert(list, &ty.clone().list(), &source.span)?;
            let list = this.open(list, &mut awaited).into();
            Ok(Builtin::ExtremeOf { which, list }.plain(ty.optional()))
        })?;
        // A list may be empty if there are other numbers.
        if let [first, .., last] = &mut numbers[..]
            && let ExprKind::Builtin(Builtin::ExtremeOf { .. }) = last.kind
        {
            *last = self.coalesce(last.clone(), first.clone(), span)?;
        }
        let ty = numeric_type(&numbers);
        let mut numbers = self.each(numbers, |this, number| {
            let number = this.convert(number, &ty, span)?;
            Ok(this.open(number, &mut awaited))
        })?;
        let first = numbers.remove(0).into();
        let extreme = Builtin::Extreme {
            which,
            first,
            others: numbers,
        };
        self.close(extreme.plain(ty), awaited, span)
    }

    /// A plain value as a list, a map or an untyped value.
    pub(super) fn as_collection(&mut self, value: Expr, span: &Span) -> Checked {
        let ty = match value.ty.present() {
            ty @ (Ty::List(_) | Ty::Map(_) | Ty::Any) => ty.closed(),
            Ty::Object(_) | Ty::Result(_) | Ty::Union(_) => Ty::Any,
            other => return Err(self.mismatch(span, "a list or a map", other)),
        };
        self.convert(value, &ty, span)
    }

    /// A plain value as a list, and the type of its items.
    fn as_list(&mut self, value: Expr, span: &Span) -> Checked<(Expr, Ty)> {
        let collection = self.as_collection(value, span)?;
        match collection.ty.clone() {
            Ty::List(item) => Ok((collection, *item)),
            Ty::Any => {
                let collection = collection.into();
                Ok((
                    Builtin::Values { collection }.plain(Ty::Any.list()),
                    Ty::Any,
                ))
            }
            other => Err(self.mismatch(span, "a list", &other)),
        }
    }
}

/// `element(resources, index).property`, if `list` is `resources[*].property`. That waits for one
/// resource, and not for all of them.
fn property_of_element(list: &Expr, index: &Expr) -> Option<Expr> {
    let ExprKind::For(splat) = &list.kind else {
        return None;
    };
    let (Yield::Item(item), Ty::List(_)) = (&*splat.yields, &splat.collection.ty) else {
        return None;
    };
    let ExprKind::Property { owner, property } = &item.kind else {
        return None;
    };
    if !owner.is_variable(splat.each.value) || splat.condition.is_some() || !index.is_plain() {
        return None;
    }
    let (list, index) = (splat.collection.clone(), index.clone().into());
    let owner = Builtin::Element { list, index }
        .plain(owner.ty.clone())
        .into();
    let property = property.clone();
    Some(ExprKind::Property { owner, property }.with(item.form, item.ty.clone()))
}
