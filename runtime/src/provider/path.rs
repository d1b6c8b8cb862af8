//! The paths of properties, such as `logins[0].shell`.

use crate::output::Step;
use crate::resource::spelling::{field, first_step};
use crate::sdk::Ty;
use crate::{Error, Result};

/// A path as the engine reads it.
pub(super) fn spell<'a>(steps: impl IntoIterator<Item = &'a Step>) -> String {
    let mut path = String::new();
    for step in steps {
        let key = step.key();
        let is_word = key.starts_with(|c: char| !c.is_ascii_digit())
            && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        path += &match step {
            Step::Item(index) => format!("[{index}]"),
            _ if is_word && path.is_empty() => key,
            _ if is_word => format!(".{key}"),
            _ => format!("[\"{}\"]", key.replace('"', "\\\"")),
        };
    }
    path
}

/// The step to an object's entry, and the entry's type. It is `None` for a key that the type lacks.
pub(super) fn entry(ty: Ty, key: &str) -> Option<(Step, Ty)> {
    if let Some(field) = field(key, ty).filter(|field| field.wire == key) {
        return Some((Step::Field(field), (field.ty)()));
    }
    (!matches!(ty, Ty::Object(_))).then(|| (Step::Entry(key.to_owned()), element(ty)))
}

/// The type of a list's items or a map's entries.
pub(super) fn element(ty: Ty) -> Ty {
    match ty {
        Ty::Array(inner) | Ty::Map(inner) => inner(),
        Ty::Union { members, .. } => {
            let mut elements = members.iter().map(|member| element((member.ty)()));
            (elements.find(|ty| !matches!(ty, Ty::Any))).unwrap_or(Ty::Any)
        }
        _ => Ty::Any,
    }
}

/// A path in which `*` stands for any key or index.
pub(super) struct Pattern(Vec<String>);

impl Pattern {
    /// Reads a path that the engine sent.
    pub fn new(mut path: &str) -> Self {
        let mut keys = Vec::new();
        while let Some((_, key, rest)) = first_step(path) {
            keys.push(key.to_owned());
            path = rest;
        }
        // A rest that is no step must keep the pattern from matching more than was meant.
        keys.extend((!path.is_empty() || keys.is_empty()).then(|| path.to_owned()));
        Self(keys)
    }

    /// Reads a path that a provider's code gave, with wire names or Rust's. It must lead somewhere
    /// in `ty`, or else a misspelling would be a rule that never applies.
    pub fn within(mut ty: Ty, path: &str) -> Result<Self> {
        let Self(mut keys) = Self::new(path);
        for key in &mut keys {
            ty = match (field(key, ty), ty) {
                (Some(field), _) => {
                    *key = field.wire.to_owned();
                    (field.ty)()
                }
                (None, Ty::Array(_) | Ty::Map(_) | Ty::Union { .. } | Ty::Any) => element(ty),
                (None, Ty::Object(_)) if key == "*" => Ty::Any,
                (None, _) => return Err(Error::new(format_args!("the schema has no `{path}`"))),
            };
        }
        Ok(Self(keys))
    }

    pub fn steps(&self) -> Vec<Step> {
        let step = |key: &String| key.parse().map_or(Step::Entry(key.clone()), Step::Item);
        self.0.iter().map(step).collect()
    }

    /// Whether `steps` lead to what the pattern names, or inside it.
    pub fn covers(&self, steps: &[Step]) -> bool {
        self.0.len() <= steps.len() && self.overlaps(steps)
    }

    /// Whether `steps` lead to what the pattern names, inside it, or to something around it.
    pub fn overlaps(&self, steps: &[Step]) -> bool {
        (self.0.iter().zip(steps)).all(|(key, step)| key == "*" || *key == step.key())
    }
}
