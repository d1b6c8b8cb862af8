//! Values whose type follows from their parts.

use super::convert::spelling;
use super::holes::own_type;
use super::outputs::Awaited;
use super::{Checked, Checker, SourceEntry, logic};
use crate::diagnostic::Span;
use crate::program::tree::{self, Kind, Operator};
use crate::program::ty::Ty;
use crate::program::typed::{Entry, Expr, ExprKind, Form};

impl<'a> Checker<'a> {
    /// The value of `source`, with the type that its parts give it.
    pub(super) fn infer(&mut self, source: &'a tree::Expr) -> Checked {
        self.scope.comments.extend(source.comments.iter().cloned());
        if let Some(stand_in) = self.stand_in(source, &Ty::String) {
            return Ok(stand_in);
        }
        self.visit(source, |this| this.infer_bare(source))
    }

    /// The value of `source`, with a type that a variable can have. See [`Ty::closed`].
    pub(super) fn closed(&mut self, source: &'a tree::Expr) -> Checked {
        let value = self.infer(source)?;
        let ty = value.ty.closed();
        self.convert(value, &ty, &source.span)
    }

    /// The value of `source`, with exactly the type `ty`. It may be plain, an output or an input.
    pub(super) fn exactly(&mut self, source: &'a tree::Expr, ty: &Ty) -> Checked {
        if let Some(stand_in) = self.stand_in(source, ty) {
            return Ok(stand_in);
        }
        let value = self.infer(source)?;
        self.convert(value, ty, &source.span)
    }

    /// The plain value of `source`, with exactly the type `ty`. The program waits for it if need
    /// be.
    pub(super) fn plain(&mut self, source: &'a tree::Expr, ty: &Ty) -> Checked {
        Ok(self.exactly(source, ty)?.in_form(Form::Plain))
    }

    /// Like [`infer`](Self::infer), but leaves the comments of `source` and the limits to the
    /// caller.
    pub(super) fn infer_bare(&mut self, source: &'a tree::Expr) -> Checked {
        let span = &source.span;
        match &source.kind {
            Kind::Null => Ok(ExprKind::Null.plain(Ty::Null)),
            Kind::Bool(flag) => Ok(Expr::bool(*flag)),
            Kind::Int(number) => Ok(Expr::int(*number)),
            Kind::Number(number) => Ok(ExprKind::Number(*number).plain(Ty::Number)),
            Kind::Text(text) => Ok(Expr::text(text)),
            Kind::Template(parts) => Ok(template(self.each(parts, Self::template_part)?)),
            Kind::List(items) => {
                let items = self.each(items, Self::infer)?;
                let ty = item_type(&items).list();
                self.list_of(items, &ty, span)
            }
            Kind::Object(entries) => {
                let mut awaited = Awaited::default();
                let entries = self.map_entries(entries, &mut awaited, Self::infer)?;
                let ty = item_type(entries.iter().map(|entry| &entry.value)).map();
                let map = self.map_of(entries, &ty, span)?;
                self.close(map, awaited, span)
            }
            Kind::Name(name) => self.named(name, span),
            Kind::Access(..) => self.access(source, false),
            Kind::Call(name, arguments) => self.call(name, arguments, span),
            Kind::Not(operand) => {
                let operand = self.exactly(operand, &Ty::Bool)?;
                self.lift([operand], span, |_, [flag]| Ok(logic::not(flag)))
            }
            Kind::Negate(operand) => self.negation(operand, span),
            Kind::Binary(operator, operands) => self.binary(*operator, operands, span),
            Kind::If(parts) => self.conditional(parts),
            Kind::For(each) => self.comprehension(each, None, span),
            Kind::Fault(fault) => Err(self.report((**fault).clone())),
            Kind::Splat(value) => self.splat(value),
            Kind::Spread(_) => Err(self.fault(span, "only `min` and `max` take a list with `...`")),
        }
    }

    /// The value of `source`, as a scalar that can be put into text.
    pub(super) fn template_part(&mut self, source: &'a tree::Expr) -> Checked {
        let value = self.infer(source)?;
        if self.is_yaml && super::yaml::has_own_spelling(&value.ty) {
            return self.spelled_as_in_yaml(value, &source.span);
        }
        let ty = Some(value.ty.present().clone())
            .filter(Ty::is_scalar)
            .unwrap_or(Ty::String);
        let part = self.convert(value, &ty, &source.span)?;
        Ok(match part.kind {
            ExprKind::Variable(_) => part,
            _ => part.gathered(),
        })
    }

    /// The entries of a map, with values from `check`. The keys are plain, so the map must be
    /// closed over `awaited`.
    pub(super) fn map_entries(
        &mut self,
        entries: impl IntoIterator<Item = &'a SourceEntry>,
        awaited: &mut Awaited,
        mut check: impl FnMut(&mut Self, &'a tree::Expr) -> Checked,
    ) -> Checked<Vec<Entry>> {
        self.each(entries, |this, (key, value)| {
            let key = this.exactly(key, &Ty::String)?;
            Ok(Entry {
                key: this.open(key, awaited),
                value: check(this, value)?,
            })
        })
    }

    fn negation(&mut self, operand: &'a tree::Expr, span: &Span) -> Checked {
        let operand = self.infer(operand)?;
        let ty = numeric_type([&operand]);
        let operand = self.convert(operand, &ty, span)?;
        match operand.kind {
            ExprKind::Int(number) if number != i64::MIN => Ok(Expr::int(-number)),
            ExprKind::Number(number) => Ok(ExprKind::Number(-number).plain(ty)),
            _ => self.lift([operand], span, |_, [operand]| {
                let operand = operand.into();
                Ok(ExprKind::Negate { operand }.plain(ty))
            }),
        }
    }

    fn binary(&mut self, operator: Operator, sources: &'a [tree::Expr; 2], span: &Span) -> Checked {
        use Operator::*;
        let [left_span, right_span] = sources.each_ref().map(|source| &source.span);
        let [left, right] = sources.each_ref().map(|source| self.infer(source));
        let (left, right) = (left?, right?);
        let ty = match operator {
            Equal | Unequal if left.ty == Ty::Null || right.ty == Ty::Null => {
                let other = if left.ty == Ty::Null { right } else { left };
                return self.lift([other], span, |_, [other]| {
                    Ok(null_test(other, operator == Equal))
                });
            }
            Equal | Unequal => own_type(&left).unify(own_type(&right)).closed(),
            Or | And => Ty::Bool,
            Divide => Ty::Number,
            _ => numeric_type([&left, &right]),
        };
        if !ty.is_data() {
            return Err(self.mismatch(span, "a value", &ty));
        }
        let left = self.convert(left, &ty, left_span)?;
        let right = self.convert(right, &ty, right_span)?;
        if matches!(operator, Divide | Remainder) && spelling(&right.kind).as_deref() == Some("0") {
            return Err(self.fault(right_span, "this divides by zero"));
        }
        // Clippy refuses to ask whether a constant is empty.
        if let (Equal | Unequal, Some(text), Some("")) =
            (operator, self.definition(&left).as_text(), right.as_text())
        {
            return Ok(Expr::bool(text.is_empty() == (operator == Equal)));
        }
        let result = match operator {
            Add | Subtract | Multiply | Divide | Remainder => ty,
            _ => Ty::Bool,
        };
        self.lift([left, right], span, |_, [left, right]| {
            Ok(logic::binary(operator, left, right, result))
        })
    }
}

/// Text from scalars. Literals that stand side by side become one.
pub fn template(scalars: impl IntoIterator<Item = Expr>) -> Expr {
    let flat = scalars.into_iter().flat_map(|scalar| match scalar.kind {
        ExprKind::Template { parts } => parts,
        _ => vec![scalar],
    });
    let mut parts: Vec<Expr> = Vec::new();
    for part in flat {
        let previous = parts.last_mut().map(|previous| &mut previous.kind);
        match (spelling(&part.kind), previous) {
            (Some(text), Some(ExprKind::Text(before))) => *before += &text,
            (Some(text), _) if text.is_empty() => {}
            (Some(text), _) => parts.push(Expr::text(text)),
            (None, _) => parts.push(part),
        }
    }
    if parts.len() <= 1 && parts.iter().all(|only| only.ty == Ty::String) {
        return parts.pop().unwrap_or(Expr::text(""));
    }
    let form = match parts.iter().all(Expr::is_plain) {
        true => Form::Plain,
        false => Form::Output,
    };
    ExprKind::Template { parts }.with(form, Ty::String)
}

/// `value == null` if `is_for_null`, and otherwise `value != null`.
pub fn null_test(value: Expr, is_for_null: bool) -> Expr {
    let is_null = match value.ty {
        Ty::Optional(_) | Ty::Any => {
            let value = value.into();
            ExprKind::IsNull { value }.plain(Ty::Bool)
        }
        _ => Expr::bool(value.ty == Ty::Null),
    };
    match is_for_null {
        true => is_null,
        false => logic::not(is_null),
    }
}

/// The type that arithmetic on these values has.
pub fn numeric_type<'e>(values: impl IntoIterator<Item = &'e Expr>) -> Ty {
    let mut types = values.into_iter().map(|value| value.ty.present());
    match types.all(|ty| *ty == Ty::Int) {
        true => Ty::Int,
        false => Ty::Number,
    }
}

/// The type that holds all of `items`. If an item may be null, the type is `Any`, as
/// [`Form::Input`] demands.
fn item_type<'e>(items: impl IntoIterator<Item = &'e Expr>) -> Ty {
    match items
        .into_iter()
        .fold(Ty::Never, |ty, item| ty.unify(own_type(item)))
    {
        Ty::Optional(_) | Ty::Null => Ty::Any,
        ty => ty,
    }
}
