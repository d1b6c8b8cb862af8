//! Stand-ins for the required properties that a provider leaves out of a reply.
//!
//! Terraform lets any computed attribute be null, yet the bridge's schemas call each one required.

use crate::Value;
use crate::sdk::Ty;

/// Gives each missing required property in `value` its type's empty value, and says whether there
/// was one to give. Lists and maps need none, since an absent one reads as empty.
pub(crate) fn fill(ty: Ty, value: &mut Value) -> bool {
    fill_within(ty, value, &mut Vec::new())
}

/// `invented` names the missing objects that lead here, since a type may require itself.
fn fill_within(ty: Ty, value: &mut Value, invented: &mut Vec<&'static str>) -> bool {
    let mut has_filled = false;
    match (ty, value) {
        (_, Value::Secret(inner)) => has_filled = fill_within(ty, inner, invented),
        (Ty::Array(ty), Value::Array(items)) => {
            for item in items {
                has_filled |= fill_within(ty(), item, invented);
            }
        }
        (Ty::Map(ty), Value::Object(entries)) => {
            for entry in entries.values_mut() {
                has_filled |= fill_within(ty(), entry, invented);
            }
        }
        (Ty::Object(fields), Value::Object(entries)) => {
            for field in fields.iter().filter(|field| field.constant.is_none()) {
                let ty = (field.ty)();
                if let Some(present) = entries.get_mut(field.wire).filter(|it| !it.is_null()) {
                    has_filled |= fill_within(ty, present, invented);
                } else if field.required
                    && !(matches!(ty, Ty::Object(_)) && invented.contains(&field.wire))
                    && let Some(mut stand_in) = empty(ty)
                {
                    invented.push(field.wire);
                    fill_within(ty, &mut stand_in, invented);
                    invented.pop();
                    entries.insert(field.wire.to_owned(), stand_in);
                    has_filled = true;
                }
            }
        }
        _ => {}
    }
    has_filled
}

fn empty(ty: Ty) -> Option<Value> {
    match ty {
        Ty::Bool => Some(Value::Bool(false)),
        Ty::Integer | Ty::Number => Some(Value::Number(0.0)),
        Ty::String => Some(Value::String(String::new())),
        Ty::Object(_) => Some(Value::Object(Default::default())),
        _ => None,
    }
}
