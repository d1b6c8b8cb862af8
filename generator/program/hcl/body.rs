//! A block's attributes and nested blocks, as an object with Pulumi's names and shapes.

use hcl_edit::Span as _;
use hcl_edit::structure::{Block, Structure};

use super::expr::Loop;
use super::{Read, Reader, Value, call, labels, lowered, span_of, text};
use crate::diagnostic::Span;
use crate::ir::List;
use crate::program::pcl::comments;
use crate::program::tree::{Expr, Fault, Kind, Operator};
use crate::program::ty::Ty;

const DYNAMIC: &str = "dynamic";

impl Reader<'_> {
    /// The contents of `block` as the properties of `list`, but for those that are `skipped`.
    pub(super) fn object(&mut self, block: &Block, list: List, skipped: &[&str]) -> Read<Expr> {
        let (mut entries, mut done) = (Vec::new(), skipped.to_vec());
        for structure in &block.body {
            let (key, span) = match structure {
                Structure::Attribute(attribute) => (attribute.key.as_str(), attribute.key.span()),
                Structure::Block(nested) => (kind_of(nested), nested.ident.span()),
            };
            if done.contains(&key) {
                continue;
            }
            let span = span.unwrap_or_default();
            if matches!(key, "provisioner" | "connection") && !matches!(list, List::Fields(_)) {
                return Err(Fault::new(&span, "Pulumi has no provisioners"));
            }
            let (name, ty) = self.dictionary.property(list, key, &span)?;
            let blocks = Vec::from_iter(block.body.blocks().filter(|other| kind_of(other) == key));
            let value = match structure {
                Structure::Attribute(attribute) if blocks.is_empty() => {
                    self.attribute(attribute, &ty)?.expr
                }
                Structure::Attribute(_) => return Err(both_ways(key, &span)),
                Structure::Block(_) if block.body.has_attribute(key) => {
                    return Err(both_ways(key, &span));
                }
                Structure::Block(first) => Expr {
                    comments: comments::around(first),
                    ..self.blocks(&blocks, &ty, &span)?
                },
            };
            done.push(key);
            entries.push((text(name, &span), value));
        }
        Ok(Kind::Object(entries).at(&span_of(block)))
    }

    /// All the blocks of one kind, as one value of type `ty`.
    fn blocks(&mut self, blocks: &[&Block], ty: &Ty, span: &Span) -> Read<Expr> {
        let Some(fields) = ty.item().unwrap_or(ty).fields() else {
            let message = format!("expected {}, found a block", ty.describe(self.ir));
            return Err(Fault::new(span, message));
        };
        let is_dynamic = |block: &&Block| block.ident.as_str() == DYNAMIC;
        match (ty, blocks) {
            (Ty::List(_), [only]) if is_dynamic(only) => self.dynamic_list(only, fields),
            (Ty::Object(_), [only]) if is_dynamic(only) => self.dynamic_object(only, fields),
            _ if blocks.iter().any(is_dynamic) => Err(Fault::new(
                span,
                "a `dynamic` block is supported only as the one block of its kind",
            )),
            (Ty::List(_), _) => {
                let items = blocks.iter().map(|block| self.object(block, fields, &[]));
                Ok(Kind::List(items.collect::<Read<_>>()?).at(span))
            }
            (Ty::Map(_), _) => {
                let entries = blocks.iter().map(|block| {
                    let [key] = labels(block)?;
                    Ok((text(key, span), self.object(block, fields, &[])?))
                });
                Ok(Kind::Object(entries.collect::<Read<_>>()?).at(span))
            }
            (_, [only]) => self.object(only, fields, &[]),
            _ => Err(Fault::new(span, "only one such block is allowed")),
        }
    }

    fn dynamic_list(&mut self, block: &Block, fields: List) -> Read<Expr> {
        let Dynamic {
            over,
            iterator,
            content,
        } = self.dynamic(block)?;
        let each = Loop::new(over, "key", &iterator);
        let bound = each.bound(&format!("{iterator}.key"), &format!("{iterator}.value"));
        let (item, needs_key) = self.with_bound(bound, |this| this.object(content, fields, &[]))?;
        Ok(Kind::For(each.yielding(item, needs_key).into()).at(&span_of(block)))
    }

    /// A `dynamic` block of which there may be only one: an object, or null if there is no item.
    fn dynamic_object(&mut self, block: &Block, fields: List) -> Read<Expr> {
        let Dynamic {
            over,
            iterator,
            content,
        } = self.dynamic(block)?;
        let span = &span_of(block);
        let Ty::List(item) = over.ty else {
            return Err(Fault::new(&over.expr.span, "expected a list"));
        };
        let (list, zero) = (over.expr, Kind::Int(0).at(span));
        let length_of = |expr: &Expr| match &expr.kind {
            Kind::List(items) => Some(items.len()),
            _ => None,
        };
        // `flag ? [item] : []` is the usual way to write an optional block.
        let (has_item, list) = match list.kind {
            Kind::If(parts) if [&parts[1], &parts[2]].map(length_of) == [Some(1), Some(0)] => {
                let [flag, one, _] = *parts;
                (flag, one)
            }
            _ => {
                let operands = [call("length", [list.clone()], span), zero.clone()];
                (
                    Kind::Binary(Operator::Greater, operands.into()).at(span),
                    list,
                )
            }
        };
        let first = match list.kind {
            Kind::List(mut items) if items.len() == 1 => items.remove(0).kind,
            _ => Kind::Access(list.into(), vec![zero]),
        };
        let first = (format!("{iterator}.value"), Value::new(first, *item, span));
        let (object, _) = self.with_bound([first], |this| this.object(content, fields, &[]))?;
        Ok(Kind::If([has_item, object, Kind::Null.at(span)].into()).at(span))
    }

    fn dynamic<'b>(&mut self, block: &'b Block) -> Read<Dynamic<'b>> {
        let lacks = |what| Fault::new(&span_of(block), format!("this block needs `{what}`"));
        let for_each = block.body.get_attribute("for_each");
        let over = self.iterated(lowered(for_each.ok_or_else(|| lacks("for_each"))?)?)?;
        let iterator = block.body.get_attribute("iterator");
        let iterator = iterator.and_then(|iterator| iterator.value.as_variable());
        Ok(Dynamic {
            over,
            iterator: (iterator.map_or(kind_of(block), |name| name.as_str())).to_owned(),
            content: (block.body.get_blocks("content").next()).ok_or_else(|| lacks("content"))?,
        })
    }
}

/// The parts of a `dynamic` block.
struct Dynamic<'b> {
    over: Value,
    /// The name under which `content` finds each `key` and `value`.
    iterator: String,
    content: &'b Block,
}

/// The kind of block that a nested block is, or that a `dynamic` one makes.
fn kind_of(block: &Block) -> &str {
    match (block.ident.as_str(), &block.labels[..]) {
        (DYNAMIC, [kind]) => kind.as_str(),
        (kind, _) => kind,
    }
}

fn both_ways(key: &str, span: &Span) -> Fault {
    Fault::new(span, format!("`{key}` is both an attribute and a block"))
}
