//! Computing with outputs: what is done to an output is done to its value, once that arrives.

use super::{Checked, Checker, Purpose};
use crate::diagnostic::Span;
use crate::program::ty::Ty;
use crate::program::typed::{Apply, Binding, Builtin, Expr, ExprKind, Form, Property};

/// How many of a statement's opened outputs are searched for one that has a variable already.
const RECENT: usize = 32;

/// The outputs that an expression waits for, each with the variable that holds its value.
#[derive(Default)]
pub struct Awaited(Vec<Binding>);

impl Awaited {
    fn has(&self, binding: &Binding) -> bool {
        (self.0.iter()).any(|known| known.variable == binding.variable)
    }

    fn add(&mut self, binding: Binding) {
        if !self.has(&binding) {
            self.0.push(binding);
        }
    }
}

impl Checker<'_> {
    /// What `compute` makes of the plain values of `values`, each of which may be plain, an output
    /// or an input.
    pub(super) fn lift<const N: usize>(
        &mut self,
        values: [Expr; N],
        span: &Span,
        compute: impl FnOnce(&mut Self, [Expr; N]) -> Checked,
    ) -> Checked {
        let mut awaited = Awaited::default();
        let values = values.map(|value| self.open(value, &mut awaited));
        let body = compute(self, values)?;
        self.close(body, awaited, span)
    }

    /// The plain value of `value`. It may be used only in a body that is [closed](Self::close) over
    /// `awaited`, which gains the outputs that it needs.
    pub(super) fn open(&mut self, value: Expr, awaited: &mut Awaited) -> Expr {
        if value.is_plain() {
            return value;
        }
        let output = value.in_form(Form::Output);
        match output.kind {
            // One wait serves both computations.
            ExprKind::Apply(apply) if apply.body.is_plain() => {
                for binding in [*apply.first].into_iter().chain(apply.others) {
                    awaited.add(binding);
                }
                *apply.body
            }
            _ => self.open_as(&self.name_for(&output), self.non_null(output), awaited),
        }
    }

    /// The plain value of `value` if it needs only scalars that are in `awaited` anyway, and
    /// otherwise `value` itself.
    pub(super) fn if_arrived(&mut self, value: Expr, awaited: &Awaited) -> Expr {
        if value.is_plain() || awaited.0.is_empty() {
            return value;
        }
        let mut needed = Awaited::default();
        let plain = self.open(value.clone(), &mut needed);
        let has_arrived =
            |need: &Binding| awaited.has(need) && need.output.ty.present().is_scalar();
        match needed.0.iter().all(has_arrived) {
            true => plain,
            false => value,
        }
    }

    /// Like [`open`](Self::open), for an output whose value gets a variable called `name`.
    pub(super) fn open_as(&mut self, name: &str, output: Expr, awaited: &mut Awaited) -> Expr {
        let ty = output.ty.clone();
        let binding = self.binding_for(name, output);
        let plain = ExprKind::Variable(binding.variable).plain(ty);
        awaited.add(binding);
        plain
    }

    /// `output`, made to fail where a computation could mistake a provider's null for a value.
    pub(super) fn non_null(&self, output: Expr) -> Expr {
        if !self.may_hide_null(&output) {
            return output;
        }
        let (ty, output) = (output.ty.clone(), output.into());
        ExprKind::NonNull { output }.output(ty)
    }

    /// `output` with a variable for its value. An output that is opened twice in one statement gets
    /// the same variable.
    fn binding_for(&mut self, name: &str, output: Expr) -> Binding {
        let mut recent = self.scope.opened.iter().rev().take(RECENT);
        if let Some(known) = recent.find(|known| known.output == output) {
            return known.clone();
        }
        let (variable, _) = self.variable(name, Form::Plain, output.ty.clone());
        if self.holds_resource(&output) {
            self.scope.resource_holders.insert(variable);
        }
        let binding = Binding { variable, output };
        self.scope.opened.push(binding.clone());
        binding
    }

    /// `body`, computed once the outputs in `awaited` have arrived.
    pub(super) fn close(&mut self, body: Expr, awaited: Awaited, span: &Span) -> Checked {
        let mut bindings = awaited.0.into_iter();
        let Some(first) = bindings.next() else {
            return Ok(body);
        };
        let others = Vec::from_iter(bindings);
        if others.is_empty() && body.is_variable(first.variable) {
            return Ok(first.output);
        }
        if body.waits() {
            let message = "this needs a plain value inside what is computed from an output";
            return Err(self.fault(span, message));
        }
        let (form, ty) = (body.form.max(Form::Output), body.ty.clone());
        let apply = Apply {
            first: first.into(),
            others,
            body: body.into(),
        };
        Ok(ExprKind::Apply(apply).with(form, ty))
    }

    /// Whether `value` is what a provider replied, or holds such values untouched.
    pub(super) fn is_reply(&self, value: &Expr) -> bool {
        match &value.kind {
            _ if value.is_plain() => false,
            ExprKind::Property { property, .. } => matches!(
                property,
                Property::Output { .. }
                    | Property::ComponentOutput { .. }
                    | Property::Untyped { .. }
            ),
            ExprKind::Invoke { .. }
            | ExprKind::Method { .. }
            | ExprKind::Builtin(
                Builtin::StackOutput { .. }
                | Builtin::Deferred { .. }
                | Builtin::OptionalInput { .. }
                | Builtin::WholeInput { .. }
                | Builtin::PartOrOutput { .. },
            ) => true,
            ExprKind::Variable(variable) => self.scope.replies.contains(variable),
            ExprKind::Field { .. }
            | ExprKind::Attribute { .. }
            | ExprKind::OutputItem { .. }
            | ExprKind::Cast { .. }
            | ExprKind::InForm { .. }
            | ExprKind::List { .. }
            | ExprKind::Map { .. }
            | ExprKind::If { .. }
            | ExprKind::Coalesce { .. }
            | ExprKind::Attempt { .. }
            | ExprKind::Untyped { .. }
            | ExprKind::Builtin(Builtin::Secret { .. } | Builtin::Unsecret { .. }) => {
                value.children().iter().any(|child| self.is_reply(child))
            }
            _ => false,
        }
    }

    /// Whether `value` must reach a provider as it came. In YAML that goes for a setting too.
    pub(super) fn is_passed_on(&self, value: &Expr) -> bool {
        self.purpose != Purpose::Example
            && !matches!(value.kind, ExprKind::Apply(_))
            && (self.is_yaml || self.is_reply(value))
    }

    /// Whether a computation on `output` could mistake a provider's null for an empty value.
    ///
    /// Objects are let through, since only some of their properties may be needed. So are lists in
    /// PCL, where an absent list is empty.
    fn may_hide_null(&self, output: &Expr) -> bool {
        let has_scalars = self.is_yaml && output.ty.item().is_some_and(Ty::is_scalar);
        let was_untyped =
            matches!(&output.kind, ExprKind::Cast { output } if *output.ty.innermost() == Ty::Any);
        (output.ty.is_scalar() || has_scalars)
            && (self.is_reply(output) || was_untyped)
            && self.purpose != Purpose::Example
    }

    /// What to call a variable that holds `value`.
    pub(super) fn name_for(&self, value: &Expr) -> String {
        match &value.kind {
            ExprKind::Variable(variable) => self.program.variables[*variable].name.clone(),
            ExprKind::Field { list, position, .. } => {
                list.properties(self.ir)[*position].name.clone()
            }
            ExprKind::Attribute { of, attribute, .. } => {
                self.program.structs[*of].attributes[*attribute].key.clone()
            }
            ExprKind::Property {
                property: Property::Id,
                ..
            } => "id".to_owned(),
            ExprKind::Property {
                property: Property::Output { resource, position },
                ..
            } => self.ir[*resource].outputs[*position].name.clone(),
            ExprKind::InForm { value: inner }
            | ExprKind::Unwrap { optional: inner }
            | ExprKind::Cast { output: inner }
            | ExprKind::NonNull { output: inner } => self.name_for(inner),
            _ => "value".to_owned(),
        }
    }
}
