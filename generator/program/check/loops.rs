//! `for` expressions.

use super::late::Sources;
use super::{Checked, Checker, Local};
use crate::diagnostic::Span;
use crate::program::tree::{self, For, Kind};
use crate::program::ty::Ty;
use crate::program::typed::{Builtin, Each, Expr, Form, Op};

impl<'a> Checker<'a> {
    /// With `wanted`, each item is given to a property of that type.
    pub(super) fn comprehension(
        &mut self,
        source: &'a For,
        wanted: Option<&Ty>,
        span: &Span,
    ) -> Checked {
        let key_name = source.key_name.as_deref().filter(|it| *it != "_");
        let of_entries = match &source.collection.kind {
            Kind::Call(name, arguments)
                if name == "entries" && arguments.len() == 1 && key_name.is_none() =>
            {
                arguments.first()
            }
            _ => None,
        };
        let mut sources = Sources::default();
        let needs_keys = key_name.is_some() || of_entries.is_some();
        let collection = self.iterable(
            of_entries.unwrap_or(&source.collection),
            needs_keys,
            &mut sources,
        )?;
        let value_name = if of_entries.is_some() {
            "value"
        } else {
            &source.value_name
        };
        let (each, key, value) = self.each_of(&collection, key_name.unwrap_or("key"), value_name);
        let locals = match (of_entries, key_name) {
            (Some(_), _) => vec![(&*source.value_name, Local::Entry(key, value))],
            (None, Some(name)) => vec![
                (name, Local::Value(key)),
                (&source.value_name, Local::Value(value)),
            ],
            (None, None) => vec![(&*source.value_name, Local::Value(value))],
        };
        let mut operands = self.with_locals(locals, |this| {
            let mut operands = vec![this.item(&source.value, wanted)?];
            for (part, ty) in [(&source.key, Ty::String), (&source.condition, Ty::Bool)] {
                let Some(part) = part else { continue };
                // What comes from outside the loop can be waited for outside it.
                let mut own = this.exactly(part, &ty)?;
                let waits_for =
                    |it: &Expr| !it.is_plain() && (it.uses(each.key) || it.uses(each.value));
                let depends = match own.op {
                    Op::Apply(_) => own.operands.iter().any(waits_for),
                    _ => waits_for(&own),
                };
                if depends {
                    return Err(this.fault(
                        &part.span,
                        "a key or a condition that is an output of each item is not supported",
                    ));
                }
                own = this.open(own, &mut sources);
                operands.push(own);
            }
            Ok(operands)
        })?;
        let item = match wanted.unwrap_or(&operands[0].ty) {
            // No input has items that are optional, but untyped ones may be null.
            Ty::Optional(_) if !operands[0].is_plain() => Ty::Any,
            ty => ty.clone(),
        };
        let ty = if source.key.is_some() {
            item.map()
        } else {
            item.list()
        };
        let form = if operands[0].is_plain() && wanted.is_none() {
            Form::Plain
        } else {
            Form::Input
        };
        operands.insert(0, collection);
        self.close(Op::For(each).with(form, ty, operands), sources, span)
    }

    fn item(&mut self, source: &'a tree::Expr, wanted: Option<&Ty>) -> Checked {
        if let Some(wanted) = wanted {
            return self.given(source, wanted);
        }
        let value = self.infer(source)?;
        let ty = value.ty.closed();
        self.convert(value, &ty, &source.span)
    }

    /// `entries`: a list of objects, each with a `key` and a `value`.
    pub(super) fn entries_of(&mut self, source: &'a tree::Expr) -> Checked {
        let mut sources = Sources::default();
        let collection = self.iterable(source, true, &mut sources)?;
        let (each, key, value) = self.each_of(&collection, "key", "value");
        let entry = Op::Map.plain(
            Ty::Any,
            [Expr::text("key"), key, Expr::text("value"), value],
        );
        self.close(
            Op::For(each).plain(Ty::Any.list(), [collection, entry]),
            sources,
            &source.span,
        )
    }

    /// A plain list or map. An untyped value whose keys are needed is taken to be a map.
    pub(super) fn iterable(
        &mut self,
        source: &'a tree::Expr,
        needs_keys: bool,
        sources: &mut Sources,
    ) -> Checked {
        let value = match self.stand_in(source, &Ty::String.list()) {
            Some(stand_in) => stand_in,
            None => self.infer(source)?,
        };
        let value = self.open(value, sources);
        self.as_collection(value, needs_keys, &source.span)
    }

    pub(super) fn as_collection(&mut self, value: Expr, needs_keys: bool, span: &Span) -> Checked {
        let ty = match value.ty.present() {
            ty @ (Ty::List(_) | Ty::Map(_)) => ty.closed(),
            Ty::Any if !needs_keys => {
                let value = self.convert(value, &Ty::Any, span)?;
                return Ok(Op::Builtin(Builtin::Values).plain(Ty::Any.list(), [value]));
            }
            Ty::Any | Ty::Object(_) | Ty::Result(_) => Ty::Any.map(),
            other => return Err(self.mismatch(span, "a list or a map", other)),
        };
        self.convert(value, &ty, span)
    }

    fn each_of(
        &mut self,
        collection: &Expr,
        key_name: &str,
        value_name: &str,
    ) -> (Each, Expr, Expr) {
        let key_ty = if matches!(collection.ty, Ty::Map(_)) {
            Ty::String
        } else {
            Ty::Int
        };
        let item = collection.ty.item().cloned().unwrap_or(Ty::Any);
        let (key, key_value) = self.variable(key_name, Form::Plain, key_ty);
        let (value, item) = self.variable(value_name, Form::Plain, item);
        (Each { key, value }, key_value, item)
    }
}
