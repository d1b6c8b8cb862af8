//! The label of a `config` block, which names a type such as `map(list(string))`.

use std::collections::HashSet;

use hcl_edit::expr::{Expression, FuncCall, ObjectKey};

use crate::program::tree::{Fault, Name, Shape};
use crate::program::ty::Ty;

/// The type that `label` names, in which each object is untyped. Also its shape, if it has objects
/// and each of them has one.
pub fn declared_type(label: &Name) -> Result<(Ty, Option<Shape>), Fault> {
    let parsed = hcl_edit::parser::parse_expr(&label.text).ok();
    let ty = parsed.as_ref().and_then(type_of).ok_or_else(|| {
        let known = [
            "string",
            "bool",
            "int",
            "number",
            "any",
            "list(string)",
            "map(string)",
        ];
        Fault::new(&label.span, format!("unknown type `{}`", label.text))
            .suggest(&label.text, known)
    })?;
    let shape = parsed.as_ref().and_then(shape_of);
    Ok((ty, shape.filter(|shape| shape.objects().is_some())))
}

fn type_of(source: &Expression) -> Option<Ty> {
    let Expression::FuncCall(call) = source else {
        return match source.as_variable()?.as_str() {
            "string" | "id" => Some(Ty::String),
            "bool" => Some(Ty::Bool),
            "int" => Some(Ty::Int),
            "number" => Some(Ty::Number),
            "any" | "dynamic" => Some(Ty::Any),
            _ => None,
        };
    };
    let item = || type_of(call.args.iter().next()?);
    match call.name.name.as_str() {
        "list" | "set" => Some(item()?.list()),
        "map" => Some(item()?.map()),
        "optional" => Some(item()?.optional()),
        "tuple" => Some(Ty::Any.list()),
        "object" | "union" => Some(Ty::Any),
        _ => None,
    }
}

/// `None` for a type with optional items, since no input has those. Also for Terraform's
/// `optional(T, default)`, to which PCL gives no meaning.
fn shape_of(source: &Expression) -> Option<Shape> {
    let Expression::FuncCall(call) = source else {
        return type_of(source).map(Shape::Simple);
    };
    let inner = || shape_of(only_argument(call)?).map(Box::new);
    let item = || inner().filter(|item| !matches!(**item, Shape::Optional(_)));
    match call.name.name.as_str() {
        "list" | "set" => item().map(Shape::List),
        "map" => item().map(Shape::Map),
        "optional" => inner().map(Shape::Optional),
        "object" => object(only_argument(call)?),
        "tuple" => Some(Shape::List(Shape::Simple(Ty::Any).into())),
        _ => type_of(source).map(Shape::Simple),
    }
}

fn object(source: &Expression) -> Option<Shape> {
    let (mut attributes, mut keys) = (Vec::new(), HashSet::new());
    for (key, value) in source.as_object()?.iter() {
        let key = match key {
            ObjectKey::Ident(name) => name.as_str(),
            ObjectKey::Expression(key) => key.as_str()?,
        };
        keys.insert(key).then_some(())?;
        attributes.push((key.to_owned(), shape_of(value.expr())?));
    }
    // Converters write an object with no attributes where they know none.
    Some(match attributes.is_empty() {
        true => Shape::Simple(Ty::Any),
        false => Shape::Object(attributes),
    })
}

fn only_argument(call: &FuncCall) -> Option<&Expression> {
    call.args.iter().next().filter(|_| call.args.len() == 1)
}
