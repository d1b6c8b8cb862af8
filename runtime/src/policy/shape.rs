//! Where a value and the SDK's type for it disagree, which a struct that is read whole would hide.

use crate::Value;
use crate::sdk::{Choice, Ty, choose};

/// Whether a struct in `value` lacks one of its fields. `value` has no mark of a secret.
pub fn lacks_a_field(value: &Value, ty: Ty) -> bool {
    let is_lacking = |(part, ty): (&Value, Ty)| part.is_null() || lacks_a_field(part, ty);
    parts(value, ty).into_iter().any(is_lacking)
}

/// A property in `value` for which its struct has no field. `value` has no mark of a secret.
pub fn undeclared_property(value: &Value, ty: Ty) -> Option<&str> {
    if let (Value::Object(entries), Ty::Object(fields)) = (value, member(value, ty)) {
        let is_declared = |key: &str| fields.iter().any(|field| field.wire == key);
        let mut given = entries.iter().filter(|(_, entry)| !entry.is_null());
        if let Some((key, _)) = given.find(|(key, _)| !is_declared(key)) {
            return Some(key);
        }
    }
    (parts(value, ty).into_iter()).find_map(|(part, ty)| undeclared_property(part, ty))
}

/// Each item, entry or field with its type. An absent field is null.
fn parts(value: &Value, ty: Ty) -> Vec<(&Value, Ty)> {
    match (value, member(value, ty)) {
        (Value::Array(items), Ty::Array(ty)) if !matches!(ty(), Ty::Any) => {
            Vec::from_iter(items.iter().map(|item| (item, ty())))
        }
        (Value::Object(entries), Ty::Map(ty)) => {
            let given = entries.values().filter(|entry| !entry.is_null());
            Vec::from_iter(given.map(|entry| (entry, ty())))
        }
        (Value::Object(_), Ty::Object(fields)) => {
            let variable = fields.iter().filter(|field| field.constant.is_none());
            Vec::from_iter(variable.map(|field| (&value[field.wire], (field.ty)())))
        }
        _ => Vec::new(),
    }
}

/// The member that `value` is, if `ty` is a union.
fn member(value: &Value, ty: Ty) -> Ty {
    if let Ty::Union {
        discriminator,
        members,
    } = ty
        && let Choice::Member(index) = choose(discriminator, members, value)
    {
        return member(value, (members[index].ty)());
    }
    ty
}
