//! What components are given, and the nulls that this brings into them.
//!
//! PCL lets any input be null, but few ever are. So an input keeps its declared type unless some
//! instance may be given null. A component is checked before its users, so the program is checked
//! again whenever they show more such inputs. That also goes for an input whose structs have no room
//! for what it is given.

use std::collections::{HashMap, HashSet};

use super::{Checked, Checker};
use crate::program::tree;
use crate::program::ty::Ty;
use crate::program::typed::{
    Action, Builtin, ComponentId, Expr, ExprKind, Form, InputId, Module, Registration, Resource,
    VariableId,
};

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
    /// The inputs that keep their types in this round, though they have a null among their items.
    only_sent: HashSet<InputOf>,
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
        self.only_sent.clear();
        std::mem::take(&mut self.has_grown)
    }
}

impl<'a> Checker<'a> {
    /// The value of `source`, as something that `input` takes. It may be optional.
    pub(super) fn given_to_component(&mut self, source: &'a tree::Expr, input: InputOf) -> Checked {
        let taken = self.program.components[input.0].inputs[input.1].clone();
        let declared = self.nulls.items.get(&input).unwrap_or(&taken.ty).clone();
        self.scope.receiver = Some(input);
        let give = |this: &mut Self| this.given(source, &declared.clone().optional());
        let value = match declared.holds_struct() {
            true => self.attempt(give),
            false => give(self).map(Some),
        };
        self.scope.receiver = None;
        let Some(value) = value? else {
            self.forgo_structs(input);
            return Ok(ExprKind::Null.plain(declared.optional()));
        };
        let is_optional = matches!(value.ty, Ty::Optional(_));
        if taken.ty != Ty::Any {
            if !taken.is_nullable && (is_optional || is_cast_from_nullable(&value)) {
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

    /// Notes that the current value may have a null item, if the value is for a component.
    ///
    /// A typed input carries such a null to a provider, but a computation would take it for an empty
    /// value. So the input becomes untyped, unless the component only sends it.
    pub(super) fn note_null_item(&mut self) {
        let Some(input) = self.scope.receiver else {
            return;
        };
        if self.nulls.may_hold_null(input) || self.nulls.only_sent.contains(&input) {
            return;
        }
        let component = &self.program.components[input.0];
        let declared = &component.inputs[input.1];
        if declared.ty.holds_struct() {
            self.forgo_structs(input);
        } else if is_only_sent(&component.body, declared.variable) {
            self.nulls.only_sent.insert(input);
        } else {
            self.nulls.items.insert(input, declared.ty.clone());
            self.nulls.has_grown = true;
        }
    }

    /// Leaves the objects of `input` untyped from the next round on.
    pub(super) fn forgo_structs(&mut self, (component, input): InputOf) {
        let variable = self.program.components[component].inputs[input].variable;
        let name = self.program.variables[variable].name.clone();
        self.nulls.has_grown |= self.untyped_configs.insert((component.index(), name));
    }
}

/// Whether `value`, as a whole, may be null though its type is not optional.
fn is_cast_from_nullable(value: &Expr) -> bool {
    match &value.kind {
        ExprKind::Apply(apply) => is_cast_from_nullable(&apply.body),
        ExprKind::Builtin(Builtin::CastInput { value }) => {
            matches!(value.ty, Ty::Any | Ty::Optional(_)) && !value.is_collection()
        }
        _ => false,
    }
}

/// Whether `body` does nothing with `input` but send it to providers.
fn is_only_sent(body: &Module, mut input: VariableId) -> bool {
    body.statements
        .iter()
        .all(|statement| match &statement.action {
            Action::Let {
                variable, value, ..
            } if value.defaulted_input() == Some(input) => {
                input = *variable;
                true
            }
            Action::Repeat(repeat) => {
                let is_sent = sends_values(&repeat.resource);
                let mut values = repeat.resource.children().into_iter();
                !repeat.range.value().uses(input)
                    && values.all(|value| only_sends(value, input, is_sent))
            }
            action => (action.children().into_iter()).all(|value| only_sends(value, input, false)),
        })
}

/// Whether each read of `input` in `value` goes straight to a provider. `is_sent` tells whether
/// `value` itself does.
fn only_sends(value: &Expr, input: VariableId, is_sent: bool) -> bool {
    let are_children_sent = match &value.kind {
        ExprKind::Variable(variable) => return is_sent || *variable != input,
        ExprKind::Args(_) | ExprKind::Invoke { .. } | ExprKind::Method { .. } => true,
        ExprKind::Resource(resource) => sends_values(resource),
        ExprKind::List { .. } | ExprKind::Map { .. } | ExprKind::Untyped { .. } => is_sent,
        _ => false,
    };
    (value.children().into_iter()).all(|child| only_sends(child, input, are_children_sent))
}

fn sends_values(resource: &Resource) -> bool {
    !matches!(resource.registration, Registration::Component { .. })
}
