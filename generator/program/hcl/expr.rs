//! Translates expressions.

use super::{Read, Reader, UNASKED, Value, call, text};
use crate::diagnostic::Span;
use crate::program::tree::{Expr, Fault, For, Kind, Operator};
use crate::program::ty::Ty;

impl Reader<'_> {
    /// Translates `source` for a place that takes a `wanted`. That type names the keys of an object,
    /// and is given to a setting that has no other.
    pub(super) fn value(&mut self, mut source: Expr, wanted: &Ty) -> Read {
        let (comments, span) = (std::mem::take(&mut source.comments), source.span.clone());
        let mut value = self.bare_value(source, wanted)?;
        if *wanted == Ty::Any && has_fields(&value.ty) {
            let message = "a block's value has other names in Pulumi, and cannot be untyped data";
            return Err(Fault::new(&span, message));
        }
        value.expr.comments.splice(..0, comments);
        Ok(value)
    }

    fn bare_value(&mut self, source: Expr, wanted: &Ty) -> Read {
        let span = &source.span;
        let (kind, ty) = match source.kind {
            Kind::Null => (Kind::Null, Ty::Never),
            kind @ Kind::Bool(_) => (kind, Ty::Bool),
            kind @ Kind::Int(_) => (kind, Ty::Int),
            kind @ Kind::Number(_) => (kind, Ty::Number),
            kind @ Kind::Text(_) => (kind, Ty::String),
            Kind::Template(parts) => (Kind::Template(self.each(parts, &Ty::String)?.0), Ty::String),
            // An attribute may stand for a list of blocks, of which there is at most one.
            Kind::List(mut items) if wanted.fields().is_some() && items.len() <= 1 => {
                return self.value(items.pop().unwrap_or(Kind::Null.at(span)), wanted);
            }
            Kind::List(items) => {
                let (items, ty) = self.each(items, item_of(wanted))?;
                (Kind::List(items), ty.list())
            }
            Kind::Object(entries) => self.entries(entries, wanted)?,
            Kind::Name(name) => return self.reference(&name, Vec::new(), wanted, span),
            Kind::Access(base, steps) => {
                let base = match base.kind {
                    Kind::Name(name) => return self.reference(&name, steps, wanted, span),
                    _ => self.value(*base, UNASKED)?,
                };
                return self.follow(base, steps, span);
            }
            Kind::Call(name, arguments) => return self.function(&name, arguments, wanted, span),
            Kind::Not(flag) => (
                Kind::Not(self.value(*flag, &Ty::Bool)?.expr.into()),
                Ty::Bool,
            ),
            Kind::Negate(number) => {
                let Value { expr, ty, .. } = self.value(*number, &Ty::Number)?;
                (Kind::Negate(expr.into()), ty)
            }
            Kind::Binary(operator, operands) => self.binary(operator, *operands)?,
            Kind::If(parts) => {
                let [condition, then, otherwise] = *parts;
                let condition = self.value(condition, &Ty::Bool)?.expr;
                let (then, otherwise) = (self.value(then, wanted)?, self.value(otherwise, wanted)?);
                let choice = Kind::If([condition, then.expr, otherwise.expr].into());
                return Ok(Value {
                    is_set: then.is_set || otherwise.is_set,
                    ..Value::new(choice, then.ty.unify(&otherwise.ty), span)
                });
            }
            Kind::For(each) => return self.comprehension(*each, wanted, span),
            Kind::Splat(value) => {
                let Value { expr, ty, .. } = self.value(*value, &Ty::Never.list())?;
                match ty {
                    Ty::List(_) => (expr.kind, ty),
                    // Pages often take a resource or a data source with no `count` for a list.
                    Ty::Resource(_) | Ty::Result(_) => (Kind::List(vec![expr]), ty.list()),
                    _ => (Kind::Splat(expr.into()), ty.list()),
                }
            }
            Kind::Spread(list) => {
                let Value { expr, ty, .. } = self.value(*list, &wanted.clone().list())?;
                (
                    Kind::Spread(expr.into()),
                    ty.item().cloned().unwrap_or(Ty::Any),
                )
            }
            Kind::Fault(fault) => return Err(*fault),
        };
        Ok(Value::new(kind, ty, span))
    }

    /// Translates each of `sources`, and also returns the type that holds them all.
    pub(super) fn each(&mut self, sources: Vec<Expr>, wanted: &Ty) -> Read<(Vec<Expr>, Ty)> {
        let (mut exprs, mut ty) = (Vec::new(), Ty::Never);
        for source in sources {
            let value = self.value(source, wanted)?;
            ty = ty.unify(&value.ty);
            exprs.push(value.expr);
        }
        Ok((exprs, ty))
    }

    fn entries(&mut self, entries: Vec<(Expr, Expr)>, wanted: &Ty) -> Read<(Kind, Ty)> {
        let Some(fields) = wanted.fields() else {
            let (keys, values): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
            let (keys, _) = self.each(keys, &Ty::String)?;
            let (values, ty) = self.each(values, item_of(wanted))?;
            return Ok((
                Kind::Object(keys.into_iter().zip(values).collect()),
                ty.map(),
            ));
        };
        let entries = entries.into_iter().map(|(key, value)| {
            let Some(name) = key.as_text() else {
                return Err(Fault::new(&key.span, "this key must be a plain string"));
            };
            let (name, ty) = self.dictionary.property(fields, name, &key.span)?;
            Ok((text(name, &key.span), self.value(value, &ty)?.expr))
        });
        Ok((Kind::Object(entries.collect::<Read<_>>()?), wanted.clone()))
    }

    fn binary(&mut self, operator: Operator, [left, right]: [Expr; 2]) -> Read<(Kind, Ty)> {
        use Operator::*;
        let (wanted, result) = match operator {
            Or | And => (&Ty::Bool, Ty::Bool),
            Equal | Unequal => (UNASKED, Ty::Bool),
            Less | AtMost | Greater | AtLeast => (&Ty::Number, Ty::Bool),
            Add | Subtract | Multiply | Divide | Remainder => (&Ty::Number, Ty::Number),
        };
        let operands = [
            self.value(left, wanted)?.expr,
            self.value(right, wanted)?.expr,
        ];
        Ok((Kind::Binary(operator, operands.into()), result))
    }

    /// A list or a map to walk. A set is put in the order in which Terraform walks it, unless it
    /// comes from the provider, which gives each item once.
    pub(super) fn iterated(&mut self, source: Expr) -> Read {
        let value = self.value(source, &Ty::Never.list())?;
        let span = value.expr.span.clone();
        if value.ty.item().is_none() && has_fields(&value.ty) {
            let message = "this is one object in Pulumi, and not a list";
            return Err(Fault::new(&span, message));
        }
        let is_property = matches!(value.expr.kind, Kind::Access(..));
        Ok(match value.is_set && !is_property {
            true => sorted_set(value),
            false => value,
        })
    }

    fn comprehension(&mut self, source: For, wanted: &Ty, span: &Span) -> Read {
        if let Some(supplied) = self.supplied_splat(&source, wanted, span) {
            return Ok(supplied);
        }
        let is_splat = matches!(source.collection.kind, Kind::Splat(_));
        let collection = self.iterated(source.collection)?;
        // A splat over one value needs no loop.
        if let Kind::List(items) = &collection.expr.kind
            && let ([only], Some(ty)) = (&items[..], collection.ty.item())
            && is_splat
        {
            let bound = [(
                source.value_name,
                Value::new(only.kind.clone(), ty.clone(), span),
            )];
            let (item, _) = self.with_bound(bound, |this| this.value(source.value, UNASKED))?;
            return Ok(Value::new(
                Kind::List(vec![item.expr]),
                item.ty.list(),
                span,
            ));
        }
        let key_name = source.key_name.as_deref().unwrap_or_default();
        let each = Loop::new(collection, key_name, &source.value_name);
        let bound = each.bound(key_name, &source.value_name);
        let wanted_item = match source.is_grouped {
            true => item_of(item_of(wanted)),
            false => item_of(wanted),
        };
        let ((value, key, condition), needs_key) = self.with_bound(bound, |this| {
            let value = this.value(source.value, wanted_item)?;
            let mut clause = |source: Option<Expr>, ty| {
                source
                    .map(|source| Ok(this.value(source, ty)?.expr))
                    .transpose()
            };
            Ok((
                value,
                clause(source.key, &Ty::String)?,
                clause(source.condition, &Ty::Bool)?,
            ))
        })?;
        let ty = match &key {
            None => value.ty.list(),
            Some(_) if source.is_grouped => value.ty.list().map(),
            Some(_) => value.ty.map(),
        };
        let translated = For {
            key,
            is_grouped: source.is_grouped,
            condition,
            ..each.yielding(value.expr, needs_key)
        };
        Ok(Value::new(Kind::For(translated.into()), ty, span))
    }
}

/// The head of a loop, with the values that read its variables.
pub struct Loop {
    collection: Expr,
    /// The name of the key's variable. A set has none, since each item is its own key.
    key_name: Option<String>,
    value_name: String,
    pub key: Value,
    pub value: Value,
}

impl Loop {
    pub fn new(collection: Value, key_name: &str, value_name: &str) -> Self {
        // The space keeps a loop's variables from hiding a declaration.
        let [key_name, value_name] = [key_name, value_name].map(|name| format!("{name} "));
        let read = |name: &str, ty| Value::new(Kind::Name(name.into()), ty, &collection.expr.span);
        let value = read(
            &value_name,
            collection.ty.item().cloned().unwrap_or(Ty::Any),
        );
        let key = match collection.ty {
            _ if collection.is_set => value.clone(),
            Ty::List(_) => read(&key_name, Ty::Int),
            Ty::Map(_) => read(&key_name, Ty::String),
            _ => read(&key_name, Ty::Any),
        };
        Self {
            key_name: (!collection.is_set).then_some(key_name),
            value_name,
            collection: collection.expr,
            key,
            value,
        }
    }

    /// The key and the value, under the addresses that the source reads them by.
    pub fn bound(&self, key: &str, value: &str) -> [(String, Value); 2] {
        [
            (key.to_owned(), self.key.clone()),
            (value.to_owned(), self.value.clone()),
        ]
    }

    /// The loop that makes a list of `value`.
    pub fn yielding(self, value: Expr, needs_key: bool) -> For {
        For {
            key_name: self.key_name.filter(|_| needs_key),
            value_name: self.value_name,
            collection: self.collection,
            key: None,
            value,
            is_grouped: false,
            condition: None,
        }
    }
}

/// What is asked of each item of a `wanted`.
pub fn item_of(wanted: &Ty) -> &Ty {
    match wanted {
        Ty::Any => wanted,
        _ => wanted.item().unwrap_or(UNASKED),
    }
}

/// Whether a type is or holds an object, whose properties Pulumi has its own names for.
pub fn has_fields(ty: &Ty) -> bool {
    ty.innermost().fields().is_some() || ty.innermost().is_resource()
}

/// The list of a set, in order and with each item once. Only a set of scalars has an order, so any
/// other stays as it is.
pub fn sorted_set(mut set: Value) -> Value {
    if !matches!(&set.ty, Ty::List(item) if item.is_scalar()) {
        return set;
    }
    let integer = |item: &Expr| match item.kind {
        Kind::Int(number) => Some(number),
        _ => None,
    };
    match &mut set.expr.kind {
        Kind::List(items) if items.iter().all(|item| item.as_text().is_some()) => {
            items.sort_by(|a, b| a.as_text().cmp(&b.as_text()));
            items.dedup_by(|a, b| a.as_text() == b.as_text());
        }
        Kind::List(items) if items.iter().all(|item| integer(item).is_some()) => {
            items.sort_by_key(integer);
            items.dedup_by_key(|item| integer(item));
        }
        Kind::Call(name, _) if name == "tf::toset" => {}
        _ => {
            let span = set.expr.span.clone();
            set.expr = call("tf::toset", [set.expr], &span);
        }
    }
    set
}
