//! Values that have a fallback for when they are absent or fail: `try`, `can` and `recover`.

use super::holes::own_type;
use super::infer::null_test;
use super::{Checked, Checker, Local};
use crate::diagnostic::Span;
use crate::program::limits;
use crate::program::tree;
use crate::program::ty::Ty;
use crate::program::typed::{Builtin, Expr, ExprKind, Form};

impl<'a> Checker<'a> {
    /// `try`: the first of `attempts` that does not fail, or else `last`.
    pub(super) fn first_present(
        &mut self,
        attempts: &'a [tree::Expr],
        last: &'a tree::Expr,
    ) -> Checked {
        if attempts.len() > limits::DEPTH {
            return Err(self.report(limits::too_deep(&last.span)));
        }
        let (values, last) = (self.each(attempts, Self::leniently)?, self.infer(last)?);
        let mut attempts = values.into_iter().zip(attempts).rev();
        attempts.try_fold(last, |rest, (value, source)| {
            self.coalesce(value, rest, &source.span)
        })
    }

    pub(super) fn can(&mut self, source: &'a tree::Expr) -> Checked {
        let value = self.leniently(source)?;
        match value.ty {
            Ty::Optional(_) => self.lift([value], &source.span, |_, [value]| {
                Ok(null_test(value, false))
            }),
            // Whether a hole would fail is not known.
            _ if has_hole(&value) => self.lift([value], &source.span, |_, [value]| {
                let attempt = ExprKind::Attempt {
                    value: value.clone().into(),
                };
                Ok(null_test(
                    attempt.plain(Ty::Optional(value.ty.into())),
                    false,
                ))
            }),
            _ => Ok(Expr::bool(true)),
        }
    }

    /// The value of `source`, which is absent where computing it would fail.
    fn leniently(&mut self, source: &'a tree::Expr) -> Checked {
        let value = self.access(source, true)?;
        if !may_fail(&value) {
            return Ok(value);
        }
        if value.waits() {
            let message = "this needs a plain value inside what may fail";
            return Err(self.fault(&source.span, message));
        }
        let ty = value.ty.closed();
        let value = self.convert(value, &ty, &source.span)?.gathered();
        let (form, ty) = (value.form, Ty::Optional(ty.present().clone().into()));
        Ok(ExprKind::Attempt {
            value: value.into(),
        }
        .with(form, ty))
    }

    /// `value` if it is present, or else `fallback`, in a type that holds both.
    pub(super) fn coalesce(&mut self, value: Expr, fallback: Expr, span: &Span) -> Checked {
        let ty = match &value.ty {
            Ty::Optional(present) if fallback.kind != ExprKind::Null => {
                present.unify(own_type(&fallback)).closed()
            }
            _ => return Ok(value),
        };
        let fallback = self.convert(fallback, &ty, span)?.gathered();
        self.lift([value], span, |this, [mut optional]| {
            // An item of a collection may be optional itself.
            let wanted = match optional.ty.present() {
                Ty::Optional(_) => &ty,
                _ => ty.present(),
            };
            if optional.ty.present() != wanted {
                optional =
                    this.if_present(optional, |this, value| this.convert(value, wanted, span))?;
            }
            let form = fallback.form;
            let (optional, fallback) = (optional.into(), fallback.into());
            Ok(ExprKind::Coalesce { optional, fallback }.with(form, ty))
        })
    }

    pub(super) fn recover(&mut self, source: &'a tree::Expr, fallback: &'a tree::Expr) -> Checked {
        let output = self.infer(source)?;
        let (error, value) = self.variable("error", Form::Plain, Ty::Error);
        let value = value.into();
        let message = ExprKind::Convert { value }.plain(Ty::String);
        let locals = vec![("error", Local::Value(message))];
        let replacement = self.with_locals(locals, |this| this.infer(fallback))?;
        if replacement.waits() {
            let message = "this needs a plain value inside what is computed from an output";
            return Err(self.fault(&fallback.span, message));
        }
        let ty = output.ty.unify(own_type(&replacement)).closed();
        let recovered = ExprKind::Recover {
            output: self
                .convert(output, &ty, &source.span)?
                .in_form(Form::Output)
                .into(),
            error,
            fallback: self
                .convert(replacement, &ty, &fallback.span)?
                .gathered()
                .into(),
        };
        Ok(recovered.output(ty))
    }
}

fn has_hole(value: &Expr) -> bool {
    value.any(&|part| matches!(part.kind, ExprKind::Hole { .. }))
}

/// Whether computing `value` may fail.
fn may_fail(value: &Expr) -> bool {
    let is_fallible = match &value.kind {
        ExprKind::Attempt { .. } => return false,
        ExprKind::Index { .. }
        | ExprKind::OutputItem { .. }
        | ExprKind::Cast { .. }
        | ExprKind::NonNull { .. }
        | ExprKind::Invoke { .. }
        | ExprKind::Method { .. }
        | ExprKind::Exists { .. }
        | ExprKind::Unwrap { .. } => true,
        ExprKind::Template { .. } => !value.is_plain(),
        ExprKind::For(each_item) => each_item.checks_keys || each_item.collection.ty == Ty::Any,
        ExprKind::Convert { value: from } => match (&from.ty, &value.ty) {
            (_, Ty::Any) => false,
            (Ty::Any, _) => true,
            (_, Ty::Optional(_) | Ty::AssetOrArchive) | (Ty::Int, Ty::Number) => false,
            (from, to) => !(from.is_scalar() && *to == Ty::String),
        },
        ExprKind::Builtin(Builtin::Length { value }) => value.ty == Ty::Any,
        ExprKind::Builtin(Builtin::Utility(utility)) => utility.may_fail(),
        ExprKind::Builtin(builtin) => matches!(
            builtin,
            Builtin::CastInput { .. }
                | Builtin::Element { .. }
                | Builtin::FileAsset { .. }
                | Builtin::FileBase64 { .. }
                | Builtin::FileBase64Sha256 { .. }
                | Builtin::FromBase64 { .. }
                | Builtin::ReadFile { .. }
                | Builtin::SingleOrNone { .. }
                | Builtin::StackOutput { .. }
                | Builtin::Values { .. }
                | Builtin::WorkingDirectory
        ),
        _ => false,
    };
    is_fallible || value.children().into_iter().any(may_fail)
}
