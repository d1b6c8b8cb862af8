//! Reading a part of a value: a field, a property or an item.
//!
//! An `Output` has the attributes and the items of its value, each as another output.

use super::code::{Code, Precedence};
use super::printer::{Arrival, Obstacle, Printed, Printer, Value};
use crate::ir::List;
use crate::program::ty::Ty;
use crate::program::typed::{Expr, Property};

/// The attributes of `Output` itself, which hide those of its value.
#[rustfmt::skip]
const OF_OUTPUT: [&str; 15] = [
    "all", "apply", "concat", "format", "from_input", "future", "get", "is_known", "is_secret",
    "json_dumps", "json_loads", "recover", "resources", "secret", "unsecret",
];

impl Printer<'_> {
    pub fn field(&mut self, object: &Expr, list: List, position: usize) -> Printed {
        let name = self.sdk.property_names(list)[position].clone();
        let Value { code, arrival } = self.value(object)?;
        if arrival == Arrival::Now {
            return Ok(arrival.of(self.attribute(code, object, &name)));
        }
        let output = self.readable(arrival.of(code), &object.ty)?;
        let is_hidden = OF_OUTPUT.contains(&name.as_str()) || name.starts_with('_');
        let needs_guard = self.tolerates_null && is_optional(object);
        if !is_hidden && !needs_guard {
            return Ok(Arrival::UntypedOutput.of(output.attribute(&name)));
        }
        let field = self.attribute(Code::name("it"), object, &name);
        Ok(Arrival::Output.of(output.method("apply", [Code::lambda("it", field)])))
    }

    /// The attribute `name` of `code`, which stands for `object`, or `None` if that is absent.
    fn attribute(&mut self, code: Code, object: &Expr, name: &str) -> Code {
        if !is_optional(object) {
            return code.attribute(name);
        }
        let present = self.narrowed(code.clone()).attribute(name);
        Code::conditional(code.not_none_test(), present, "None".into())
    }

    pub fn property(&mut self, owner: &Expr, property: &Property) -> Printed {
        let name = match property {
            Property::Id => "id".to_owned(),
            Property::Urn => "urn".to_owned(),
            Property::Output { resource, position } => {
                self.sdk.property_names(List::Outputs(*resource))[*position].clone()
            }
            Property::ComponentOutput { .. } | Property::Untyped { .. } | Property::OfHook(_) => {
                return Err(Obstacle::Unsupported("a property that no schema declares"));
            }
        };
        Ok(Arrival::Output.of(self.plain(owner)?.attribute(&name)))
    }

    /// `collection[key]`.
    pub fn item(&mut self, collection: &Expr, key: &Expr) -> Printed {
        let (value, key) = (self.value(collection)?, self.plain(key)?);
        Ok(match value.arrival {
            Arrival::Now => Arrival::Now.of(self.usable(value.code, collection).index(key)),
            _ => Arrival::UntypedOutput.of(self.readable(value, &collection.ty)?.index(key)),
        })
    }

    /// The item at `key`, or `None`.
    pub fn lookup(&mut self, collection: &Expr, key: &Expr) -> Printed<Code> {
        let (mut items, key_code) = (self.collection(collection)?, self.plain(key)?);
        if collection.ty == Ty::Any {
            let empty = if key.ty == Ty::Int { "[]" } else { "{}" };
            items = items.infix("or", Code::quoted(empty.to_owned()), Precedence::Or);
        }
        if key.ty != Ty::Int {
            return Ok(items.method("get", [key_code]));
        }
        let indexes = Code::call("range", [Code::call("len", [items.clone()])]);
        let has_item = key_code
            .clone()
            .infix("in", indexes, Precedence::Comparison);
        Ok(Code::conditional(
            has_item,
            items.index(key_code),
            "None".into(),
        ))
    }
}

fn is_optional(expr: &Expr) -> bool {
    matches!(expr.ty, Ty::Optional(_))
}
