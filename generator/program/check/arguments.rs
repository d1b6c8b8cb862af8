//! What components are given, and the nulls that this brings into them.
//!
//! PCL lets any input be null, but few ever are. So an input keeps its declared type unless some
//! instance may be given null. A component is checked before its users, so the program is checked
//! again whenever they show more such inputs.

use std::collections::{HashMap, HashSet};

use super::holes::own_type;
use super::{Checked, Checker};
use crate::diagnostic::Span;
use crate::program::tree::{self, Kind};
use crate::program::ty::Ty;
use crate::program::typed::{ComponentId, Expr, ExprKind, Form, InputId};

/// How often the program is checked before every input is taken to be nullable. Each round follows
/// a null through one more component.
const ROUNDS: usize = 16;

pub type InputOf = (ComponentId, InputId);

/// The inputs that may be given a null which their declared types have no room for.
#[derive(Default)]
pub struct GivenNulls {
    wholes: HashSet<InputOf>,
    /// The inputs with a null among their items, each with its declared type.
    items: HashMap<InputOf, Ty>,
    /// Whether the current round has added an input.
    has_grown: bool,
    rounds: usize,
}

impl GivenNulls {
    pub fn may_be_null(&self, input: InputOf) -> bool {
        self.rounds >= ROUNDS || self.wholes.contains(&input)
    }

    pub fn may_hold_null(&self, input: InputOf) -> bool {
        self.items.contains_key(&input)
    }

    /// Ends a round of checking, and returns whether another is needed.
    pub fn end_round(&mut self) -> bool {
        self.rounds += 1;
        std::mem::take(&mut self.has_grown)
    }
}

impl<'a> Checker<'a> {
    /// The value of `source`, as something that `input` takes. It may be optional.
    pub(super) fn given_to_component(&mut self, source: &'a tree::Expr, input: InputOf) -> Checked {
        let taken = self.program.components[input.0].inputs[input.1].clone();
        let declared = self.nulls.items.get(&input).unwrap_or(&taken.ty).clone();
        self.scope.receiver = Some(input);
        let value = self.given(source, &declared.clone().optional());
        self.scope.receiver = None;
        let value = value?;
        let is_optional = matches!(value.ty, Ty::Optional(_));
        if taken.ty != Ty::Any {
            if is_optional && !taken.is_nullable {
                self.nulls.has_grown |= self.nulls.wholes.insert(input);
            }
            return Ok(value);
        }
        if declared == Ty::Any || value.form != Form::Input || is_optional {
            return Ok(value);
        }
        let input = value.into();
        Ok(ExprKind::Untyped { input }.with(Form::Input, Ty::Any))
    }

    /// An item of type `ty`, in a list or a map.
    ///
    /// A component would take a null item for an empty value, so its input becomes untyped if it is
    /// given one. A scalar that is only optional is required instead, which keeps the input's type.
    pub(super) fn given_item(&mut self, source: &'a tree::Expr, ty: &Ty) -> Checked {
        let keeps_null = ty.item().is_some() || ty.is_scalar() && matches!(source.kind, Kind::Null);
        let Some(input) = self.scope.receiver.filter(|_| keeps_null) else {
            return self.given(source, ty);
        };
        let value = self.given(source, &ty.clone().optional())?;
        if matches!(value.ty, Ty::Optional(_)) {
            self.note_null_item(input);
        }
        Ok(null_if_absent(value, ty))
    }

    /// Like [`accept`](Self::accept), but a component gets a null item as it is, where a plain
    /// conversion would make an empty list or map of it.
    pub(super) fn accept_given(&mut self, value: Expr, wanted: &Ty, span: &Span) -> Checked {
        let is_lossy = loses_null_item(own_type(&value), wanted);
        let Some(input) = self.scope.receiver.filter(|_| is_lossy) else {
            return self.accept(value, wanted, span);
        };
        // The plain conversion is only tried for its faults.
        self.accept(value.clone(), wanted, span)?;
        self.note_null_item(input);
        let output = value.in_form(Form::Output).into();
        Ok(ExprKind::Cast { output }.output(wanted.clone()))
    }

    fn note_null_item(&mut self, input: InputOf) {
        if !self.nulls.may_hold_null(input) {
            let declared = &self.program.components[input.0].inputs[input.1].ty;
            self.nulls.items.insert(input, declared.clone());
            self.nulls.has_grown = true;
        }
    }
}

/// Whether a value of the type `from` may have a null item where `to` has a list or a map.
fn loses_null_item(from: &Ty, to: &Ty) -> bool {
    let Some(to) = to.present().item().filter(|to| to.item().is_some()) else {
        return false;
    };
    match from.present().item() {
        Some(Ty::Any | Ty::Optional(_)) => true,
        Some(from) => loses_null_item(from, to),
        None => *from.present() == Ty::Any,
    }
}

/// An optional `value` as an input of type `ty` that may be null. Any other value stays as it is.
pub fn null_if_absent(value: Expr, ty: &Ty) -> Expr {
    if !matches!(value.ty, Ty::Optional(_)) || *ty == Ty::Any {
        return value;
    }
    let value = value.into();
    ExprKind::InForm { value }.with(Form::Input, ty.clone())
}
