//! `for` expressions, and the collections that they walk.

use super::outputs::Awaited;
use super::{Checked, Checker, Local, Purpose};
use crate::diagnostic::Span;
use crate::program::tree::{self, Kind};
use crate::program::ty::Ty;
use crate::program::typed::{Entry, Expr, ExprKind, For, Form, LoopVariables, Yield};

/// The head of a loop.
struct Walk {
    each: LoopVariables,
    collection: Expr,
    /// The expression that reads each key or index.
    key: Expr,
    /// The outputs that the loop waits for. Each group is computed from those before it.
    awaited: Vec<Awaited>,
}

impl Walk {
    /// Whether `value` waits for an output that differs from item to item.
    fn waits_for_item(&self, value: &Expr) -> bool {
        let LoopVariables { key, value: item } = self.each;
        let is_output_of_item =
            |part: &Expr| !part.is_plain() && (part.uses(key) || part.uses(item));
        match value.kind {
            ExprKind::Apply(_) => value.children().into_iter().any(is_output_of_item),
            _ => is_output_of_item(value),
        }
    }

    /// Whether `key` is sure to differ from item to item.
    fn tells_items_apart(&self, key: &Expr) -> bool {
        match &key.kind {
            ExprKind::Variable(variable) => *variable == self.each.key,
            ExprKind::Convert { value } => key.ty == Ty::String && self.tells_items_apart(value),
            ExprKind::Template { parts } => {
                let mut computed = parts.iter().filter(|part| !part.is_constant());
                matches!((computed.next(), computed.next()), (Some(only), None) if self.tells_items_apart(only))
            }
            _ => false,
        }
    }

    fn making(&self, yields: Yield, condition: Option<Expr>, checks_keys: bool) -> ExprKind {
        ExprKind::For(For {
            each: self.each,
            collection: self.collection.clone().into(),
            yields: yields.into(),
            condition: condition.map(Box::new),
            checks_keys,
        })
    }
}

impl<'a> Checker<'a> {
    /// A `for` expression. With `wanted`, each item of the result is given to a property of that
    /// type.
    pub(super) fn comprehension(
        &mut self,
        source: &'a tree::For,
        wanted: Option<&Ty>,
        span: &Span,
    ) -> Checked {
        let key_name = source.key_name.as_deref().filter(|name| *name != "_");
        // A loop over `entries(map)` walks the map itself.
        let entries_of = match &source.collection.kind {
            Kind::Call(name, arguments)
                if name == "entries" && arguments.len() == 1 && key_name.is_none() =>
            {
                arguments.first()
            }
            _ => None,
        };
        let mut awaited = Awaited::default();
        let collection = self.iterable(entries_of.unwrap_or(&source.collection), &mut awaited)?;
        let value_name = entries_of.map_or(&*source.value_name, |_| "value");
        let (each, key, value) = self.loop_variables(&collection, key_name, value_name);
        let mut walk = Walk {
            each,
            collection,
            key: key.clone(),
            awaited: vec![awaited],
        };
        let locals = match (entries_of, key_name) {
            (Some(_), _) => vec![(&*source.value_name, Local::Entry { key, value })],
            (None, Some(name)) => vec![
                (name, Local::Value(key)),
                (&source.value_name, Local::Value(value)),
            ],
            (None, None) => vec![(&*source.value_name, Local::Value(value))],
        };
        let wanted = match source.is_grouped {
            true => wanted.and_then(Ty::item),
            false => wanted,
        };
        let (item, key, condition) = self.with_locals(locals, |this| {
            let item = match wanted {
                Some(wanted) => this.given_item(&source.value, wanted)?,
                None => this.closed(&source.value)?,
            };
            let condition = source.condition.as_ref();
            let condition = condition
                .map(|flag| this.condition(flag, &mut walk))
                .transpose()?
                .filter(|flag| flag.kind != ExprKind::Bool(true));
            let key = source.key.as_ref();
            let key = key.map(|key| this.entry_key(key, condition.as_ref(), &mut walk));
            Ok((item, key.transpose()?, condition))
        })?;
        let item_ty = match wanted.unwrap_or(&item.ty) {
            // No input has items that are optional, but untyped ones may be null.
            Ty::Optional(_) if !item.is_plain() => Ty::Any,
            ty => ty.clone(),
        };
        let form = match item.is_plain() && wanted.is_none() {
            true => Form::Plain,
            false => Form::Input,
        };
        let (yields, ty) = match key {
            None => (Yield::Item(item), item_ty.list()),
            Some(key) if source.is_grouped => (
                Yield::Group(Entry { key, value: item }),
                item_ty.list().map(),
            ),
            Some(key) => (Yield::Entry(Entry { key, value: item }), item_ty.map()),
        };
        let is_copy = match &yields {
            Yield::Item(item) => item.is_variable(each.value) && wanted.is_none(),
            Yield::Entry(entry) => {
                entry.key.is_variable(each.key) && entry.value.is_variable(each.value)
            }
            Yield::Group(_) => false,
        };
        // An example stays short, and Terraform's `toset` relies on repeated keys being merged.
        let checks_keys = self.purpose != Purpose::Example
            && matches!(&yields, Yield::Entry(entry) if !walk.tells_items_apart(&entry.key));
        let result = match is_copy && condition.is_none() && walk.collection.ty == ty {
            true => walk.collection.clone(),
            false => walk.making(yields, condition, checks_keys).with(form, ty),
        };
        (walk.awaited.into_iter().rev())
            .try_fold(result, |body, awaited| self.close(body, awaited, span))
    }

    /// The plain condition of a loop.
    fn condition(&mut self, source: &'a tree::Expr, walk: &mut Walk) -> Checked {
        let flag = self.exactly(source, &Ty::Bool)?;
        match walk.waits_for_item(&flag) {
            true => self.tabulated(flag, "is kept", walk, &source.span),
            false => Ok(self.open(flag, &mut walk.awaited[0])),
        }
    }

    /// The plain key of a loop's entry, which is computed only for an item that meets `condition`.
    fn entry_key(
        &mut self,
        source: &'a tree::Expr,
        condition: Option<&Expr>,
        walk: &mut Walk,
    ) -> Checked {
        let mut key = self.exactly(source, &Ty::String)?;
        if !walk.waits_for_item(&key) {
            return Ok(self.open(key, &mut walk.awaited[0]));
        }
        if let Some(condition) = condition {
            let unused = Expr::text("").in_form(Form::Output);
            let condition = self.copied(condition, &source.span)?;
            key = super::logic::conditional(condition, key.gathered(), unused, Ty::String);
        }
        self.tabulated(key, "keys", walk, &source.span)
    }

    /// The plain value of `output`, which differs from item to item. A first loop gathers those
    /// outputs into a list or a map called `name`, which the loop itself then waits for.
    fn tabulated(&mut self, output: Expr, name: &str, walk: &mut Walk, span: &Span) -> Checked {
        self.copied(&walk.collection, span)?;
        let (ty, value) = (output.ty.clone(), self.non_null(output.gathered()));
        let (key, yields, table_ty) = match walk.key.ty {
            Ty::Int => (walk.key.clone(), Yield::Item(value), ty.clone().list()),
            _ => {
                let key = self.convert(walk.key.clone(), &Ty::String, span)?;
                (
                    key.clone(),
                    Yield::Entry(Entry { key, value }),
                    ty.clone().map(),
                )
            }
        };
        let table = walk.making(yields, None, false).with(Form::Input, table_ty);
        let mut awaited = Awaited::default();
        let collection = self.open_as(name, table.gathered(), &mut awaited).into();
        walk.awaited.push(awaited);
        let key = key.into();
        Ok(ExprKind::Index { collection, key }.plain(ty))
    }

    /// A copy of `value`, which counts towards the limit on a program's size.
    fn copied(&mut self, value: &Expr, span: &Span) -> Checked {
        let (mut pending, counted) = (vec![value], Kind::Null.at(span));
        while let Some(part) = pending.pop() {
            self.visit(&counted, |_| Ok(Expr::bool(true)))?;
            pending.extend(part.children());
        }
        Ok(value.clone())
    }

    /// `entries`: a list of objects, each with a `key` and a `value`.
    pub(super) fn entries_of(&mut self, source: &'a tree::Expr) -> Checked {
        let mut awaited = Awaited::default();
        let collection = self.iterable(source, &mut awaited)?;
        let (each, key, value) = self.loop_variables(&collection, None, "value");
        let entries = ExprKind::For(For {
            each,
            collection: collection.into(),
            yields: Yield::Item(key_and_value(key, value)).into(),
            condition: None,
            checks_keys: false,
        });
        self.close(entries.plain(Ty::Any.list()), awaited, &source.span)
    }

    /// The value of `source` as a plain collection, once the outputs in `awaited` have arrived.
    fn iterable(&mut self, source: &'a tree::Expr, awaited: &mut Awaited) -> Checked {
        let value = self.collection_or_stand_in(source)?;
        let mut value = self.open(value, awaited);
        // A splat of null is empty, even inside `try`.
        if let (Kind::Splat(_), Ty::List(_)) = (&source.kind, value.ty.present()) {
            let empty = ExprKind::List { items: Vec::new() }.plain(value.ty.present().clone());
            value = self.coalesce(value, empty, &source.span)?;
        }
        self.as_collection(value, &source.span)
    }

    pub(super) fn collection_or_stand_in(&mut self, source: &'a tree::Expr) -> Checked {
        match self.stand_in(source, &Ty::String.list()) {
            Some(stand_in) => Ok(stand_in),
            None => self.infer(source),
        }
    }

    /// The variables of a loop over `collection`, and the expressions that read its key and value.
    pub(super) fn loop_variables(
        &mut self,
        collection: &Expr,
        key_name: Option<&str>,
        value_name: &str,
    ) -> (LoopVariables, Expr, Expr) {
        let (usual_name, key_ty) = match collection.ty {
            Ty::List(_) => ("index", Ty::Int),
            Ty::Map(_) => ("key", Ty::String),
            _ => ("key", Ty::Any),
        };
        let value_ty = collection.ty.item().cloned().unwrap_or(Ty::Any);
        let (key, read_key) = self.variable(key_name.unwrap_or(usual_name), Form::Plain, key_ty);
        let (value, read_value) = self.variable(value_name, Form::Plain, value_ty);
        if self.holds_resource(collection) {
            self.scope.resource_holders.insert(value);
        }
        (LoopVariables { key, value }, read_key, read_value)
    }
}

/// An untyped object with the properties `key` and `value`.
pub fn key_and_value(key: Expr, value: Expr) -> Expr {
    let entry = |name, value| Entry {
        key: Expr::text(name),
        value,
    };
    let entries = vec![entry("key", key), entry("value", value)];
    ExprKind::Map { entries }.plain(Ty::Any)
}
