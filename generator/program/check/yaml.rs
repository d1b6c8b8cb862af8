//! Where a project in Pulumi YAML means something else than the same in PCL.
//!
//! The project's stack holds what the YAML runtime sent, so its conversion must send the same.
//! [`Builtin::FollowYaml`] asks for the rules that apply only once the program runs.

use super::access::path;
use super::{Checked, Checker};
use crate::diagnostic::Span;
use crate::ir::{List, Property, ResourceKind};
use crate::program::tree::{self, Fault, Kind};
use crate::program::ty::Ty;
use crate::program::typed::{Action, Args, Builtin, Expr, ExprKind, Form, Secrecy};

/// The sizes of the numbers that YAML puts into text with no exponent, as a template does.
const WITHOUT_EXPONENT: std::ops::Range<f64> = 1e-4..1e6;

/// Whether YAML puts a value of this type into text in a way of its own, as in `1e+06` or `[a b]`.
pub fn has_own_spelling(ty: &Ty) -> bool {
    let is_data =
        |ty: &Ty| ty.is_scalar() || ty.fields().is_some() || matches!(ty, Ty::Any | Ty::Enum(_));
    match ty.present() {
        Ty::Int | Ty::Number | Ty::Object(_) | Ty::Result(_) => true,
        Ty::List(item) | Ty::Map(item) => is_data(item.innermost()),
        _ => false,
    }
}

impl<'a> Checker<'a> {
    pub(super) fn follow_yaml(&mut self) {
        let reason = "Sends what Pulumi YAML sent, so that its stacks see no change.";
        self.scope.comments.push(reason.to_owned());
        self.bind("", Builtin::FollowYaml.plain(Ty::Nothing));
    }

    /// `value` for a property of type `wanted`. YAML checks that it could be converted, and then
    /// leaves that to the provider.
    pub(super) fn unconverted(&mut self, value: Expr, wanted: &Ty, span: &Span) -> Checked {
        // A component has no id, so the engine gives a provider its URN.
        if matches!(value.ty.innermost(), Ty::Resource(_)) && *wanted.innermost() == Ty::String {
            return self.sent_as_is(value, wanted, span);
        }
        let converted = self.adapt(value.clone(), wanted, span)?;
        let is_same = match (&converted.kind, &value.ty) {
            (ExprKind::Variant { enumeration, .. }, ty) => {
                (*ty == Ty::String) == (Ty::from(self.ir[*enumeration].scalar) == Ty::String)
            }
            (ExprKind::Int(_) | ExprKind::Number(_), Ty::Int | Ty::Number) | (_, Ty::Null) => true,
            _ => converted == value || *wanted.present() == Ty::Any,
        };
        match is_same {
            true => Ok(converted),
            false => self.sent_as_is(value, wanted, span),
        }
    }

    /// `value` for a property of type `wanted`, whatever its own type and form.
    pub(super) fn sent_as_is(&mut self, value: Expr, wanted: &Ty, span: &Span) -> Checked {
        if let ExprKind::AsIs { .. } = value.kind {
            return Ok(value);
        }
        let input = self.adapt(value, &Ty::Any, span)?.into();
        Ok(ExprKind::AsIs { input }.with(Form::Input, wanted.present().closed()))
    }

    /// `args`, which were checked where their variable is written out, with each value read from
    /// the whole that `source` names.
    pub(super) fn args_from_whole(
        &mut self,
        mut args: Args,
        source: &'a tree::Expr,
    ) -> Checked<Args> {
        let (whole, list, span) = (self.infer(source)?, args.of.list(), &source.span);
        for argument in &mut args.arguments {
            let property = &list.properties(self.ir)[argument.position];
            let part = self.step(whole.clone(), Expr::text(&property.name), false, span)?;
            argument.value = self.sent_as_is(part, &Ty::taken_by(self.ir, list, property), span)?;
        }
        Ok(args)
    }

    /// The id of `value`, if that is a resource which YAML gives to a property that takes text.
    pub(super) fn id_if_text_is_wanted(
        &mut self,
        value: Expr,
        wanted: &Ty,
        span: &Span,
    ) -> Checked {
        let Ty::Resource(id) = *value.ty.present() else {
            return Ok(value);
        };
        let choices = match wanted {
            Ty::Union(union) => Vec::from_iter(union.members()),
            ty => vec![ty.clone()],
        };
        let is_text = |ty: &Ty| matches!(ty, Ty::String | Ty::OpenEnum(_));
        let has_id = self.source.is_yaml && self.ir[id].kind != ResourceKind::Component;
        match has_id && choices.iter().any(is_text) && !choices.contains(&Ty::Resource(id)) {
            true => self.step(value, Expr::text("id"), false, span),
            false => Ok(value),
        }
    }

    /// Whether `source` starts from a variable that has a resource in it.
    pub(super) fn names_resources(&self, source: &tree::Expr) -> bool {
        let value = path(source).and_then(|(name, _)| self.scope.globals.get(name)?.as_ref());
        value.is_some_and(|value| value.ty.innermost().is_resource() || self.holds_resource(value))
    }

    /// A value that [has its own spelling](has_own_spelling), as a part of a template.
    pub(super) fn spelled_as_in_yaml(&mut self, value: Expr, span: &Span) -> Checked {
        if self.may_be_large_default(&value) {
            let message = "YAML writes this setting's default into text in one way, \
                           and a value from the stack in another";
            let help = "declare the setting under `config` in Pulumi.yaml, or as a string";
            return Err(self.report(Fault::new(span, message).help(help)));
        }
        let size = match self.definition(&value).kind {
            ExprKind::Int(number) => Some(number.unsigned_abs() as f64),
            ExprKind::Number(number) => Some(number.abs()),
            _ => None,
        };
        Ok(match size {
            Some(size) if size == 0.0 || WITHOUT_EXPONENT.contains(&size) => value,
            _ => {
                let output = value.in_form(Form::Output).into();
                ExprKind::Cast { output }.output(Ty::String)
            }
        })
    }

    /// Notes a setting whose default is a large integer that the engine does not know of. That is
    /// the one kind of number which YAML never gives an exponent.
    pub(super) fn note_large_default(&mut self, config: &tree::Config, variable: &Expr) {
        let default = config.default.as_ref().map(|default| &default.kind);
        if let Some(id) = variable.as_variable()
            && let Some(Kind::Int(default)) = default
            && default.unsigned_abs() as f64 >= WITHOUT_EXPONENT.end
            && config.ty == Some(Ty::Int)
            && !config.is_in_project
        {
            self.scope.large_defaults.insert(id);
        }
    }

    pub(super) fn may_be_large_default(&self, value: &Expr) -> bool {
        let known = &self.scope.large_defaults;
        !known.is_empty()
            && value.ty != Ty::String
            && value.any(&|part| matches!(part.kind, ExprKind::Variable(id) if known.contains(&id)))
    }

    /// The value that a variable was declared with. Anything else is its own definition.
    pub(super) fn definition<'e>(&'e self, value: &'e Expr) -> &'e Expr {
        let Some(id) = value.as_variable() else {
            return value;
        };
        let statement = self.scope.definitions.get(&id);
        match statement.map(|position| &self.scope.statements[*position].action) {
            Some(Action::Let { value, .. }) => value,
            _ => value,
        }
    }

    /// Warns of a secret property inside an object. YAML sends it as plain text, and we do not.
    pub(super) fn note_nested_secret(
        &mut self,
        list: List,
        property: &Property,
        value: &Expr,
        span: &Span,
    ) {
        let is_marked = self.definition(value).any(&|part| match &part.kind {
            ExprKind::Setting(setting) => setting.secrecy == Secrecy::Secret,
            kind => matches!(kind, ExprKind::Builtin(Builtin::Secret { .. })),
        });
        if property.secret && matches!(list, List::Fields(_)) && !is_marked {
            let message = format!(
                "`{}` is sent as a secret, as its schema asks; if YAML sent it as plain text, \
                 the first preview may show an update",
                property.name
            );
            self.warn(span, message);
        }
    }
}
