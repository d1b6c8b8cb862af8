//! What a resource is repeated over.

use std::ptr;

use super::infer::template;
use super::{Checked, Checker, Local};
use crate::program::tree::{self, Declared, Kind};
use crate::program::ty::Ty;
use crate::program::typed::{Expr, ExprKind, Form, Range};

/// How a module reads the resources of one range.
#[derive(Default)]
struct Reads {
    needs_keys: bool,
    needs_order: bool,
}

impl<'a> Checker<'a> {
    /// The range of the resource `name`, what `range` stands for inside that resource, and the end
    /// of each instance's name.
    pub(super) fn resource_range(
        &mut self,
        name: &str,
        source: &'a tree::Expr,
    ) -> Checked<(Range, Local, Option<Expr>)> {
        let (mut over, span) = (self.infer(source)?, &source.span);
        let mut reads = Reads::default();
        let ty = match over.ty.present().closed() {
            Ty::Number | Ty::String => Ty::Int,
            Ty::Object(_) | Ty::Result(_) => Ty::Any.map(),
            Ty::Any | Ty::Union(_) => {
                reads = self.reads_of(name);
                // Only a map's own keys come in their order when they are kept as text.
                match reads.needs_keys && reads.needs_order {
                    true => Ty::Any.map().optional(),
                    false => Ty::Any,
                }
            }
            ty @ (Ty::Bool | Ty::Int | Ty::List(_) | Ty::Map(_)) => ty,
            ty => return Err(self.mismatch(span, "a number, a boolean, a list or a map", &ty)),
        };
        // Null makes no resources.
        over = match &ty {
            Ty::Bool => self.coalesce(over, Expr::bool(false), span)?,
            Ty::Int => self.coalesce(over, Expr::int(0), span)?,
            Ty::Optional(_) => self.convert(over, &ty, span)?,
            _ => over,
        };
        let over = self.convert(over, ty.present(), span)?.gathered();
        let (each, key, value) = self.loop_variables(&over, None, "value");
        let dashed = |key: &Expr| Some(template([Expr::text("-"), key.clone()]));
        let (range, suffix) = match over.ty {
            Ty::Bool => {
                let (key, value) = (Expr::int(0), Expr::int(0));
                return Ok((
                    Range::Flag { flag: over },
                    Local::Entry { key, value },
                    None,
                ));
            }
            Ty::Int => {
                let (index, key) = self.variable("index", Form::Plain, Ty::Int);
                let (suffix, value) = (dashed(&key), key.clone());
                return Ok((
                    Range::Count { count: over, index },
                    Local::Entry { key, value },
                    suffix,
                ));
            }
            Ty::List(_) => (Range::List { list: over, each }, dashed(&key)),
            Ty::Map(_) => (Range::Map { map: over, each }, dashed(&key)),
            _ => {
                let (suffix, read_suffix) = self.variable("suffix", Form::Plain, Ty::String);
                let text = ExprKind::Convert {
                    value: key.clone().into(),
                }
                .plain(Ty::String);
                let holder_key = reads.needs_keys.then(|| text.into());
                (
                    Range::Untyped {
                        value: over,
                        each,
                        suffix,
                        holder_key,
                    },
                    Some(read_suffix),
                )
            }
        };
        Ok((range, Local::Entry { key, value }, suffix))
    }

    /// How the current module reads the resources called `name`. If their range is untyped, that
    /// decides between a list and a map to hold them.
    fn reads_of(&self, name: &str) -> Reads {
        let module = &self.source.modules[self.program.components.len()];
        let mut reads = Reads::default();
        for declaration in &module.declarations {
            let (range, waited_for) = match &declaration.kind {
                Declared::Resource(other) => (
                    other.range.as_ref(),
                    tree::option(&other.options, "dependsOn"),
                ),
                _ => (None, None),
            };
            for source in declaration.expressions() {
                let is =
                    |other: Option<&tree::Expr>| other.is_some_and(|other| ptr::eq(other, source));
                if is(range) && is_name(source, name) {
                    reads.needs_keys = true;
                } else if !is(waited_for) {
                    reads.note(source, name);
                }
            }
        }
        reads
    }
}

impl Reads {
    /// Notes how `source` reads `name`.
    fn note(&mut self, source: &tree::Expr, name: &str) {
        let children = source.children();
        let is_read = children.first().is_some_and(|first| is_name(first, name));
        let (needs_keys, needs_order) = match &source.kind {
            // Nothing is known of what becomes of the whole.
            Kind::Name(own) if own == name => (true, true),
            _ if !is_read => (false, false),
            Kind::Access(_, steps) => (!matches!(steps[0].kind, Kind::Int(_)), false),
            Kind::For(each) => (
                each.key_name.as_ref().is_some_and(|key| key != "_"),
                each.key.is_none() || each.is_grouped,
            ),
            Kind::Call(function, _) if function == "length" => (false, false),
            Kind::Call(function, _) if function == "element" => (false, true),
            Kind::Splat(_) => (false, true),
            _ => (true, true),
        };
        self.needs_keys |= needs_keys;
        self.needs_order |= needs_order;
        for child in &children[usize::from(is_read)..] {
            self.note(child, name);
        }
    }
}

fn is_name(source: &tree::Expr, name: &str) -> bool {
    matches!(&source.kind, Kind::Name(own) if own == name)
}
