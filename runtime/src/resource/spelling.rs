//! Lets an option name a property as Rust does, `image_id`, where the engine knows only `imageId`.

use super::ResourceOptions;
use crate::sdk::{Field, Ty};

impl ResourceOptions {
    /// Gives wire names to the properties that these options name. The engine would ignore any
    /// other name, and so replace what was to be kept, or store a secret as plain text.
    pub(super) fn respell(&mut self, inputs: &'static [Field]) {
        let paths = (self.ignore_changes.iter_mut())
            .chain(&mut self.hide_diffs)
            .chain(&mut self.replace_on_changes)
            .chain(&mut self.additional_secret_outputs);
        for path in paths {
            *path = wire_path(path, Ty::Object(inputs));
        }
        // No table has the outputs that are not inputs, so each is sent in both spellings.
        let is_input = |name: &&String| inputs.iter().any(|field| field.wire == **name);
        let outputs = self.additional_secret_outputs.iter();
        let outputs = outputs.filter(|name| name.contains('_') && !is_input(name));
        let guesses = Vec::from_iter(outputs.map(|name| camel_case(name)));
        self.additional_secret_outputs.extend(guesses);
    }
}

/// Respells the properties in `path`, which starts at a value of type `ty`. A map's keys stay as
/// they are, and so does all that follows a step which the type does not have.
fn wire_path(path: &str, ty: Ty) -> String {
    let Some((step, key, rest)) = first_step(path) else {
        return path.to_owned();
    };
    let (step, inner) = match ty {
        Ty::Array(inner) | Ty::Map(inner) => (step.to_owned(), inner()),
        _ => match field(key, ty) {
            Some(field) => (step.replace(key, field.wire), (field.ty)()),
            None => return path.to_owned(),
        },
    };
    step + &wire_path(rest, inner)
}

/// Splits a path into its first step, such as `.shell`, `[0]` or `["a.b"]`, that step's key, and
/// the rest.
pub(crate) fn first_step(path: &str) -> Option<(&str, &str, &str)> {
    let (key, rest) = if let Some(inside) = path.strip_prefix("[\"") {
        inside.split_once("\"]")?
    } else if let Some(inside) = path.strip_prefix('[') {
        inside.split_once(']')?
    } else {
        let inside = path.strip_prefix('.').unwrap_or(path);
        inside.split_at(inside.find(['.', '[']).unwrap_or(inside.len()))
    };
    let step = path.strip_suffix(rest)?;
    (!key.is_empty()).then_some((step, key, rest))
}

/// The property of an object, or of a union's object, that `key` names. A wire name wins.
pub(crate) fn field(key: &str, ty: Ty) -> Option<&'static Field> {
    let types = match ty {
        Ty::Union { members, .. } => members.iter().map(|member| (member.ty)()).collect(),
        ty => vec![ty],
    };
    let mut fields = types.iter().flat_map(|ty| match *ty {
        Ty::Object(fields) => fields,
        _ => &[],
    });
    let by_wire = fields.clone().find(|field| field.wire == key);
    by_wire.or_else(|| fields.find(|field| field.name == key))
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let mut camel = words.next().unwrap_or_default().to_owned();
    for mut letters in words.map(str::chars) {
        camel.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        camel.extend(letters);
    }
    camel
}
