//! Terraform's addresses, such as `var.name` and `tls_key.main`, and the steps that follow them.

use super::expr::has_fields;
use super::{Read, Reader, UNASKED, Value, call, lowered, text};
use crate::diagnostic::Span;
use crate::ir::List;
use crate::program::tree::{Expr, Fault, Kind};
use crate::program::ty::Ty;

/// The first words of the addresses that have a meaning only inside some blocks.
const CONTEXTUAL: [&str; 3] = ["count", "each", "self"];

impl Reader<'_> {
    /// The value at the end of a path that starts with `name`.
    pub(super) fn reference(
        &mut self,
        name: &str,
        mut steps: Vec<Expr>,
        wanted: &Ty,
        span: &Span,
    ) -> Read {
        let (address, used) = address(name, &steps);
        let is_meant = |bound: &str| bound == name || bound == address;
        if let Some(bound) = self
            .bound
            .iter_mut()
            .rfind(|bound| is_meant(&bound.address))
        {
            bound.is_read = true;
            let rest = steps.split_off(if bound.address == name { 0 } else { used });
            let start = bound.value.clone();
            return self.follow(start, rest, span);
        }
        if used == 0 || CONTEXTUAL.contains(&name) {
            return Err(Fault::new(span, format!("`{address}` is not declared")));
        }
        self.check_unambiguous(&address, span)?;
        let rest = steps.split_off(used);
        let key = &address[name.len() + 1..];
        let asked = match &rest[..] {
            [] => wanted.clone(),
            [step, ..] if step.as_text().is_some() => Ty::Any.map(),
            _ => Ty::Never.list(),
        };
        let start = match (
            name,
            self.locals.get(key).copied(),
            self.known.get(&address),
        ) {
            // Only the place where an object is used says what Pulumi calls its keys.
            ("local", Some(local), _) if has_fields(&asked) => {
                return self.at_top(span, |this| this.value(lowered(local)?, wanted));
            }
            (_, _, Some(known)) => known.clone(),
            ("local", Some(local), None) => self.local(&address, local)?,
            ("var", ..) => self.variable(key, &asked, span)?,
            ("path", ..) => Value::new(Kind::Text(".".to_owned()), Ty::String, span),
            ("terraform", ..) if key == "workspace" => {
                Value::new(call("stack", [], span).kind, Ty::String, span)
            }
            _ => return self.supplied(&address, &rest, wanted, span),
        };
        let value = self.follow(start, rest, span)?;
        if has_fields(wanted) && !has_fields(&value.ty) {
            let message = "this has Terraform's names for its keys, where Pulumi's are needed";
            return Err(Fault::new(span, message));
        }
        Ok(value)
    }

    pub(super) fn check_unambiguous(&self, address: &str, span: &Span) -> Read<()> {
        match self.ambiguous.contains(address) {
            true => Err(Fault::new(span, format!("`{address}` is declared twice"))),
            false => Ok(()),
        }
    }

    /// Follows `steps` from `start`, by Pulumi's names.
    pub(super) fn follow(&mut self, start: Value, steps: Vec<Expr>, span: &Span) -> Read {
        let (mut ty, mut translated) = (start.ty.clone(), Vec::new());
        let mut is_set = false;
        for step in steps {
            let property = (properties_of(&ty).zip(step.as_text()))
                .and_then(|(list, key)| self.dictionary.find(list, key));
            is_set = property.is_some_and(|property| property.was_set);
            let (step, next) = self.step(&ty, step)?;
            translated.extend(step);
            ty = next;
        }
        if translated.is_empty() {
            return Ok(start.at(span));
        }
        let path = match start.expr.kind {
            Kind::Access(base, earlier) => Kind::Access(base, [earlier, translated].concat()),
            _ => Kind::Access(start.at(span).expr.into(), translated),
        };
        Ok(Value {
            is_set,
            ..Value::new(path, ty, span)
        })
    }

    /// One step into a `ty`, unless Pulumi needs none, and the type that it leads to.
    pub(super) fn step(&mut self, ty: &Ty, step: Expr) -> Read<(Option<Expr>, Ty)> {
        match (properties_of(ty), &step.kind) {
            // A list of at most one block is that block in Pulumi.
            (Some(List::Fields(_)), Kind::Int(0)) => Ok((None, ty.clone())),
            (Some(list @ List::Outputs(_)), Kind::Text(key))
                if key == "id" && self.shares_id(list) =>
            {
                Ok((Some(step), Ty::String))
            }
            (Some(list), Kind::Text(key)) => {
                let (name, ty) = self.dictionary.property(list, key, &step.span)?;
                Ok((Some(text(name, &step.span)), ty))
            }
            _ => {
                let key_ty = if matches!(ty, Ty::List(_)) {
                    &Ty::Int
                } else {
                    UNASKED
                };
                let item = ty.item().cloned().unwrap_or(Ty::Any);
                Ok((Some(self.value(step, key_ty)?.expr), item))
            }
        }
    }

    /// Whether the id that Pulumi gives a resource with these `outputs` is Terraform's `id`. If that
    /// is a property too, the bridge copies it only if it is a string that is always there.
    fn shares_id(&self, outputs: List) -> bool {
        let property = self.dictionary.find(outputs, "id");
        property.is_none_or(|id| Ty::read_from(self.ir, outputs, id) == Ty::String)
    }
}

/// The properties that a path may name in a `ty`.
fn properties_of(ty: &Ty) -> Option<List> {
    match ty {
        Ty::Resource(id) => Some(List::Outputs(*id)),
        _ => ty.fields(),
    }
}

/// The address that a path starts with, and how many of its `steps` that takes.
pub fn address(name: &str, steps: &[Expr]) -> (String, usize) {
    let wanted = if name == "data" { 2 } else { 1 };
    let words = steps.iter().take(wanted).map_while(Expr::as_text);
    let words = Vec::from_iter([name].into_iter().chain(words));
    (words.join("."), words.len() - 1)
}

/// The name that a path starts from, and its steps.
pub fn path(source: &Expr) -> Option<(&str, &[Expr])> {
    match &source.kind {
        Kind::Name(name) => Some((name, &[])),
        Kind::Access(base, steps) => match &base.kind {
            Kind::Name(name) => Some((name, steps)),
            _ => None,
        },
        _ => None,
    }
}

/// Steps as they are written in a path, such as `.rules[0].name`. It is `None` if one is computed.
pub fn spelt(steps: &[Expr]) -> Option<String> {
    let is_word = |key: &str| key.chars().all(|c| c.is_alphanumeric() || c == '_');
    let spell = |step: &Expr| match &step.kind {
        Kind::Int(index) => Some(format!("[{index}]")),
        Kind::Text(key) if is_word(key) => Some(format!(".{key}")),
        Kind::Text(key) => Some(format!("[\"{}\"]", key.replace('"', "\\\""))),
        _ => None,
    };
    steps.iter().map(spell).collect()
}
