//! Makes a value of one type serve as another, where Pulumi would.

use super::{Checked, Checker, Reported};
use crate::diagnostic::Span;
use crate::ir::{Constant, EnumId};
use crate::program::tree::Fault;
use crate::program::ty::Ty;
use crate::program::typed::{Builtin, Entry, Expr, ExprKind, For, Form, LoopVariables, Yield};

/// The name of a variable that only carries a value into a short computation.
const SHORT_LIVED: &str = "it";

impl Checker<'_> {
    /// `value` as something that a property of type `wanted` takes, though it may have another
    /// type.
    pub(super) fn accept(&mut self, value: Expr, wanted: &Ty, span: &Span) -> Checked {
        match self.is_yaml && !matches!(value.kind, ExprKind::Hole { .. }) {
            true => self.unconverted(value, wanted, span),
            false => self.adapt(value, wanted, span),
        }
    }

    /// `value` itself if a property of type `wanted` takes it, and otherwise its conversion.
    pub(super) fn adapt(&mut self, value: Expr, wanted: &Ty, span: &Span) -> Checked {
        let (from, is_input) = (&value.ty, value.form == Form::Input);
        match (from, wanted) {
            _ if matches!(value.kind, ExprKind::Hole { .. }) => {
                self.convert(value, &wanted.present().closed(), span)
            }
            (Ty::Optional(from), Ty::Optional(to)) if fits(from, to, false) => Ok(value),
            (Ty::Optional(_) | Ty::Null, Ty::Optional(_)) => {
                self.convert(value, &wanted.closed(), span)
            }
            (Ty::Any, Ty::Optional(to)) if **to != Ty::Any => {
                self.convert(value, &wanted.closed(), span)
            }
            (_, Ty::Optional(to)) => self.adapt(value, to, span),
            (_, Ty::Any) if from.is_data() && is_input && !value.is_collection() => {
                Ok(untyped_input(value))
            }
            (_, Ty::Any) if value.is_collection() || value.kind == ExprKind::Null => {
                self.convert(value, wanted, span)
            }
            (Ty::String, Ty::OpenEnum(id)) => Ok(self.variant(&value, *id, span).unwrap_or(value)),
            (Ty::Int, Ty::Number) if value.is_constant() => self.convert(value, wanted, span),
            _ if fits(from, wanted, is_input) => Ok(value),
            (Ty::Optional(inner), _) if fits(inner, wanted, false) => {
                let inner = (**inner).clone();
                self.convert(value, &inner, span)
            }
            (_, Ty::Union(union)) if from.is_scalar() => {
                let is_simple = |member: &Ty| member.is_scalar() || matches!(member, Ty::Enum(_));
                for member in union.members().filter(is_simple) {
                    if let Some(value) =
                        self.attempt(|this| this.convert(value.clone(), &member, span))?
                    {
                        return Ok(value);
                    }
                }
                Err(self.mismatch(span, &wanted.describe(self.ir), &value.ty))
            }
            _ => self.convert(value, &wanted.closed(), span),
        }
    }

    /// `value` with exactly the type `to`.
    pub(super) fn convert(&mut self, value: Expr, to: &Ty, span: &Span) -> Checked {
        if value.ty == *to {
            return Ok(value);
        }
        let Expr { kind, ty, form } = match to.is_data() {
            true => value,
            false => self.retyped_if_hole(value, to),
        };
        match (kind, to) {
            // A null, a hole and another stack's output take the type that is asked of them.
            (kind @ ExprKind::Null, Ty::Optional(_) | Ty::Any)
            | (kind @ ExprKind::Hole { .. }, _) => Ok(kind.with(form, to.clone())),
            (kind @ ExprKind::Builtin(Builtin::StackOutput { .. }), _)
                if to.innermost().is_scalar() && !self.is_yaml =>
            {
                Ok(kind.with(form, to.clone()))
            }
            (ExprKind::List { items }, Ty::Any) if ty.is_data() => self.list_of(items, to, span),
            (ExprKind::Map { entries }, Ty::Any) if ty.is_data() => self.map_of(entries, to, span),
            (ExprKind::List { items }, Ty::List(_)) => self.list_of(items, to, span),
            (ExprKind::Map { entries }, Ty::Map(_)) => self.map_of(entries, to, span),
            (ExprKind::Map { entries }, Ty::Struct(of)) => self.struct_of(*of, entries, span),
            (kind, _) => self.convert_whole(kind.with(form, ty), to, span),
        }
    }

    /// A list of type `ty`, to whose items' type each of `items` is converted.
    pub(super) fn list_of(&mut self, items: Vec<Expr>, ty: &Ty, span: &Span) -> Checked {
        let items = self.each(items, |this, item| this.convert_item(item, ty, span))?;
        Ok(collection(ExprKind::List { items }, ty.clone()))
    }

    /// A map of type `ty`, to whose values' type each value of `entries` is converted.
    pub(super) fn map_of(&mut self, entries: Vec<Entry>, ty: &Ty, span: &Span) -> Checked {
        let entries = self.each(entries, |this, Entry { key, value }| {
            let value = this.convert_item(value, ty, span)?;
            Ok(Entry { key, value })
        })?;
        Ok(collection(ExprKind::Map { entries }, ty.clone()))
    }

    fn convert_item(&mut self, item: Expr, collection: &Ty, span: &Span) -> Checked {
        match collection.item() {
            None | Some(Ty::Any) => self.adapt(item, &Ty::Any, span),
            Some(ty) => self.convert(item, ty, span),
        }
    }

    /// Converts a value whose parts cannot be converted where they are written.
    fn convert_whole(&mut self, value: Expr, to: &Ty, span: &Span) -> Checked {
        let is_scalar_literal = spelling(&value.kind).is_some();
        match to {
            Ty::Optional(inner) if value.is_collection() => {
                let value = self.convert(value, inner, span)?;
                self.lift([value], span, |_, [value]| Ok(converted(value, to)))
            }
            _ if is_scalar_literal && to.is_scalar() => {
                let folded = fold(&value.kind, to).map(|literal| literal.plain(to.clone()));
                folded.ok_or_else(|| self.mismatch(span, &to.describe(self.ir), &value.ty))
            }
            Ty::Enum(id) if is_scalar_literal => self
                .variant(&value, *id, span)
                .ok_or_else(|| self.no_variant(&value, *id, span)),
            _ if value.form == Form::Output && self.is_passed_on(&value) => {
                self.convert_reply(value, to, span)
            }
            _ => self.lift([value], span, |this, [value]| {
                this.convert_plain(value, to, span)
            }),
        }
    }

    /// Converts an output without computing on its value, which would turn each of a provider's
    /// nulls into an empty value and pass that on.
    fn convert_reply(&mut self, output: Expr, to: &Ty, span: &Span) -> Checked {
        // The plain conversion is only tried for its faults.
        let (_, plain) = self.variable(SHORT_LIVED, Form::Plain, output.ty.clone());
        self.convert_plain(plain, to, span)?;
        let may_be_absent = matches!(to, Ty::Optional(_) | Ty::Any) || to.item().is_some();
        let output = match output.ty {
            Ty::Optional(_) if !may_be_absent => {
                self.lift([output], span, |_, [optional]| Ok(optional.unwrapped()))?
            }
            _ => output,
        };
        if output.ty == *to {
            return Ok(output);
        }
        let output = output.into();
        Ok(ExprKind::Cast { output }.output(to.clone()))
    }

    fn convert_plain(&mut self, value: Expr, to: &Ty, span: &Span) -> Checked {
        match (value.ty.clone(), to) {
            (from, Ty::Any) if from.is_data() => Ok(converted(value, to)),
            (Ty::Any, _) if to.is_data() => Ok(converted(value, to)),
            (Ty::Optional(from), Ty::Optional(_)) if *from == Ty::Any && to.is_data() => {
                Ok(converted(or_null(value), to))
            }
            (Ty::Optional(_), Ty::Optional(to)) => {
                self.if_present(value, |this, present| this.convert(present, to, span))
            }
            (Ty::Optional(_), _) => self.convert(value.unwrapped(), to, span),
            (_, Ty::Optional(present)) => Ok(converted(self.convert(value, present, span)?, to)),
            (Ty::List(old), Ty::List(new)) | (Ty::Map(old), Ty::Map(new)) => {
                let (key_variable, key) = self.variable("key", Form::Plain, Ty::String);
                let (item_variable, item) = self.variable("item", Form::Plain, old.closed());
                let item = self.convert(item, new, span)?;
                let yields = match to {
                    Ty::Map(_) => Yield::Entry(Entry { key, value: item }),
                    _ => Yield::Item(item),
                };
                let each_item = For {
                    each: LoopVariables {
                        key: key_variable,
                        value: item_variable,
                    },
                    collection: value.into(),
                    yields: yields.into(),
                    condition: None,
                    checks_keys: false,
                };
                Ok(ExprKind::For(each_item).plain(to.clone()))
            }
            (from, _) if self.may_be(&from, to) => Ok(converted(value, to)),
            (from, _) => Err(self.mismatch(span, &to.describe(self.ir), &from)),
        }
    }

    /// Whether some values of the type `from` are also values of the type `to`.
    fn may_be(&self, from: &Ty, to: &Ty) -> bool {
        match (from, to) {
            (Ty::Bool, Ty::Int | Ty::Number) | (Ty::Int | Ty::Number, Ty::Bool) => false,
            (Ty::Enum(id), _) => self.may_be(&self.ir[*id].scalar.into(), to),
            (_, Ty::Enum(id)) => self.may_be(from, &self.ir[*id].scalar.into()),
            (Ty::Union(union), _) => (union.members()).any(|from| self.may_be(&from.closed(), to)),
            (_, Ty::Union(union)) => (union.members()).any(|to| self.may_be(from, &to.closed())),
            (Ty::Asset | Ty::Archive, Ty::AssetOrArchive) | (Ty::AssetOrArchive, Ty::Archive) => {
                true
            }
            (Ty::Map(_), Ty::Object(_)) | (Ty::Object(_) | Ty::Result(_), Ty::Map(_)) => true,
            (Ty::List(from), Ty::List(to)) | (Ty::Map(from), Ty::Map(to)) => self.may_be(from, to),
            (Ty::Object(_) | Ty::Result(_), Ty::Object(id)) => {
                let fields = from
                    .fields()
                    .map_or(&[][..], |list| list.properties(self.ir));
                let properties = self.ir[*id].properties.iter();
                properties
                    .filter(|property| property.must_be_given())
                    .all(|needed| fields.iter().any(|field| field.name == needed.name))
            }
            _ => from == to || from.is_scalar() && to.is_scalar(),
        }
    }

    /// The member of the enum `id` that `value` spells, if `value` is a literal.
    fn variant(&mut self, value: &Expr, id: EnumId, span: &Span) -> Option<Expr> {
        let enumeration = &self.ir[id];
        let wanted = fold(&value.kind, &enumeration.scalar.into())?;
        let mut members = enumeration.members.iter().enumerate();
        let (position, member) = members.find(|(_, member)| literal(&member.value) == wanted)?;
        self.note_deprecation(span, &member.value.to_string(), member.deprecation.as_ref());
        self.program.uses_deprecated |= enumeration.decl.deprecation.is_some();
        let variant = ExprKind::Variant {
            enumeration: id,
            position,
        };
        Some(variant.plain(Ty::Enum(id)))
    }

    fn no_variant(&mut self, value: &Expr, id: EnumId, span: &Span) -> Reported {
        let enumeration = &self.ir[id];
        let members = enumeration.members.iter();
        let known = Vec::from_iter(members.map(|member| member.value.to_string()));
        let text = spelling(&value.kind).unwrap_or_default();
        let fault = Fault::new(
            span,
            format!("`{text}` is not a value of `{}`", enumeration.decl.token),
        );
        self.report(fault.suggest(&text, known.iter().map(String::as_str)))
    }

    /// What `compute` makes of the value of `optional`. The result is absent if `optional` is.
    pub(super) fn if_present(
        &mut self,
        optional: Expr,
        compute: impl FnOnce(&mut Self, Expr) -> Checked,
    ) -> Checked {
        let ty = optional.ty.present().clone();
        let (variable, present) = self.variable(SHORT_LIVED, Form::Plain, ty);
        let body = compute(self, present)?;
        let ty = Ty::Optional(body.ty.present().clone().into());
        let computed = ExprKind::IfPresent {
            optional: optional.into(),
            variable,
            body: body.into(),
        };
        Ok(computed.plain(ty))
    }
}

fn converted(value: Expr, to: &Ty) -> Expr {
    let value = value.into();
    ExprKind::Convert { value }.plain(to.clone())
}

/// An optional untyped value as an untyped one, which is null if it was absent.
pub fn or_null(value: Expr) -> Expr {
    let (optional, fallback) = (value.into(), ExprKind::Null.plain(Ty::Any).into());
    ExprKind::Coalesce { optional, fallback }.plain(Ty::Any)
}

/// An input, for a property that takes any type. One with no inputs inside it needs no conversion.
fn untyped_input(input: Expr) -> Expr {
    fn is_of_outputs(input: &Expr) -> bool {
        match &input.kind {
            ExprKind::For(For { yields, .. }) => yields.value().form != Form::Input,
            ExprKind::Apply(apply) => is_of_outputs(&apply.body),
            _ => false,
        }
    }
    if input.ty.is_scalar() || input.ty == Ty::Any || is_of_outputs(&input) {
        return input;
    }
    let input = input.into();
    ExprKind::Untyped { input }.with(Form::Input, Ty::Any)
}

/// A list or a map that is written out, in the form that its items give it.
pub fn collection(literal: ExprKind, ty: Ty) -> Expr {
    let mut collection = literal.plain(ty);
    // An untyped value can hold a resource only once the engine has replied.
    if !collection.children().into_iter().all(Expr::is_plain) || hides_resource(&collection) {
        collection.form = Form::Input;
    }
    collection
}

/// Whether `value` is an untyped list or map that is written out, with a resource among its items.
pub fn hides_resource(value: &Expr) -> bool {
    let is_resource = |item: &Expr| item.ty.innermost().is_resource();
    value.is_collection()
        && *value.ty.innermost() == Ty::Any
        && value.children().into_iter().any(is_resource)
}

/// Whether a property of type `to` takes a value of type `from` with no conversion. If the value
/// `is_input`, the types of its items must be the very same.
fn fits(from: &Ty, to: &Ty, is_input: bool) -> bool {
    match (from, to) {
        (Ty::Never | Ty::Null, _) => false,
        (Ty::Int, Ty::Number) | (Ty::String, Ty::OpenEnum(_)) => true,
        (Ty::Enum(from), Ty::OpenEnum(to)) => from == to,
        (_, Ty::Any) => from.is_data(),
        _ if from == to => true,
        (_, Ty::Union(union)) => union.members().any(|member| match member {
            Ty::List(_) | Ty::Map(_) => *from == member && !member.is_declared(),
            _ => fits(from, &member, is_input),
        }),
        _ if is_input => false,
        (Ty::Asset | Ty::Archive, Ty::AssetOrArchive) => true,
        (Ty::List(from), Ty::List(to)) | (Ty::Map(from), Ty::Map(to)) => fits(from, to, false),
        _ => false,
    }
}

pub fn literal(constant: &Constant) -> ExprKind {
    match constant {
        Constant::Boolean(flag) => ExprKind::Bool(*flag),
        Constant::Integer(number) => ExprKind::Int(*number),
        Constant::Number(number) => ExprKind::Number(*number),
        Constant::String(text) => ExprKind::Text(text.clone()),
    }
}

/// A scalar literal as text. `None` for any other expression.
pub fn spelling(literal: &ExprKind) -> Option<String> {
    match literal {
        ExprKind::Bool(flag) => Some(flag.to_string()),
        ExprKind::Int(number) => Some(number.to_string()),
        ExprKind::Number(number) => Some(number.to_string()),
        ExprKind::Text(text) => Some(text.clone()),
        _ => None,
    }
}

/// A scalar literal as a literal of the type `to`, if it can be read as one.
fn fold(literal: &ExprKind, to: &Ty) -> Option<ExprKind> {
    let text = spelling(literal)?;
    match to {
        Ty::Bool => text.parse().ok().map(ExprKind::Bool),
        Ty::Int => text.parse().ok().map(ExprKind::Int),
        Ty::Number => text
            .parse()
            .ok()
            .filter(|number: &f64| number.is_finite())
            .map(ExprKind::Number),
        _ => Some(ExprKind::Text(text)),
    }
}
