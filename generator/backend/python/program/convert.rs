//! From one type to another, and values that may be absent.

use super::code::{Code, Precedence};
use super::helpers::{ATTEMPT, TO_TEXT};
use super::literal;
use super::printer::{Arrival, Obstacle, Printed, Printer, Value};
use super::value::choice;
use crate::program::ty::Ty;
use crate::program::typed::{Apply, Expr, ExprKind, VariableId};

impl Printer<'_> {
    /// A plain value, converted to the type `to`.
    pub fn convert(&mut self, value: &Expr, to: &Ty) -> Printed<Code> {
        if value.ty.innermost().fields().is_some() && value.ty != *to.present() {
            return Err(Obstacle::Unsupported("an object as another type"));
        }
        let code = match (&value.ty, to) {
            (Ty::Bool | Ty::Number, Ty::String) => self.template(std::slice::from_ref(value))?.code,
            _ => self.plain(value)?,
        };
        Ok(match (&value.ty, to) {
            (Ty::Int, Ty::String) => Code::call("str", [code]),
            (Ty::Any, Ty::String) => Code::call(self.helper(&TO_TEXT), [code]),
            (Ty::String | Ty::Number | Ty::Any, Ty::Int) => Code::call("int", [code]),
            (Ty::String | Ty::Any, Ty::Number) => Code::call("float", [code]),
            (Ty::String, Ty::Bool) => {
                code.infix("==", literal::string("true"), Precedence::Comparison)
            }
            (Ty::Any, Ty::Optional(to)) if **to == Ty::String || **to == Ty::Number => {
                let function = match **to {
                    Ty::String => self.helper(&TO_TEXT),
                    _ => "float".into(),
                };
                let converted = Code::call(function, [code.clone()]);
                Code::conditional(code.not_none_test(), converted, "None".into())
            }
            _ => code,
        })
    }

    /// The value of an optional expression.
    pub fn unwrap(&mut self, optional: &Expr) -> Printed {
        let Value { code, arrival } = self.value(optional)?;
        let (ty, is_now) = (optional.ty.present(), arrival == Arrival::Now);
        let hint = match ty {
            _ if arrival == Arrival::UntypedOutput => return Ok(arrival.of(code)),
            Ty::List(_) | Ty::Map(_) => {
                let empty = Code::quoted(if let Ty::List(_) = ty { "[]" } else { "{}" }.to_owned());
                let or_empty = |items: Code| items.infix("or", empty, Precedence::Or);
                return Ok(self.then(arrival.of(code), &optional.ty, "items", or_empty));
            }
            Ty::Bool => "bool",
            Ty::Int => "int",
            Ty::Number => "float",
            Ty::String => "str",
            _ => self.typing("Any"),
        };
        self.uses_pulumi |= !is_now;
        let hint = if is_now {
            hint.to_owned()
        } else {
            format!("pulumi.Output[{hint}]")
        };
        Ok(arrival.of(self.cast(&hint, code)))
    }

    /// The value of `expr` for a place whose hint allows `None`, so that a scalar needs no cast.
    pub fn unchecked(&mut self, expr: &Expr) -> Printed {
        match &expr.kind {
            ExprKind::Unwrap { optional } if expr.ty.is_scalar() => self.value(optional),
            ExprKind::Apply(apply) if apply.others.is_empty() => match &apply.body.kind {
                ExprKind::Unwrap { optional }
                    if expr.ty.is_scalar() && optional.is_variable(apply.first.variable) =>
                {
                    self.value(&apply.first.output)
                }
                _ => self.value(expr),
            },
            _ => self.value(expr),
        }
    }

    /// `body`, with the value of `optional` in `variable`, or else `None`.
    pub fn if_present(&mut self, optional: &Expr, variable: VariableId, body: &Expr) -> Printed {
        let value = self.value(optional)?;
        let is_present = value.code.clone().not_none_test();
        let is_lifted = value.arrival != Arrival::Now;
        let present = match is_lifted {
            true => value,
            false => Arrival::Now.of(self.narrowed(value.code)),
        };
        let present = self.repeating(optional, present);
        let body = self.scoped([variable], |this| {
            this.locals.insert(variable, present);
            this.value(body)
        })?;
        Ok(match is_lifted {
            true => body,
            false => choice(is_present, body, Arrival::Now.of("None".into())),
        })
    }

    /// `value`, or `None` if computing it fails.
    pub fn attempt(&mut self, value: &Expr) -> Printed {
        if let ExprKind::Apply(apply) = &value.kind {
            // What fails is the function that the outputs are given to.
            let ty = apply.body.ty.clone().optional();
            let body = ExprKind::Attempt {
                value: apply.body.clone(),
            }
            .with(apply.body.form, ty);
            return self.apply(&Apply {
                body: body.into(),
                ..apply.clone()
            });
        }
        let compute = Code::lambda("", self.plain(value)?);
        Ok(Arrival::Now.of(Code::call(self.helper(&ATTEMPT), [compute])))
    }

    pub fn coalesce(&mut self, optional: &Expr, fallback: &Expr) -> Printed {
        if let ExprKind::Setting(setting) = &optional.kind {
            return self.setting(setting, &optional.ty, Some(fallback));
        }
        let otherwise = self.value(fallback)?;
        if let ExprKind::Lookup { collection, key } = &optional.kind
            && matches!(&collection.ty, Ty::Map(item) if **item != Ty::Any)
            && otherwise.arrival == Arrival::Now
        {
            let arguments = [self.plain(key)?, otherwise.code];
            return Ok(Arrival::Now.of(self.collection(collection)?.method("get", arguments)));
        }
        let code = self.plain(optional)?;
        let present = Arrival::Now.of(self.narrowed(code.clone()));
        Ok(choice(code.not_none_test(), present, otherwise))
    }

    /// The `code` of an optional value, where a test has found it to be present. mypy keeps what it has
    /// learnt only about a path of names.
    pub fn narrowed(&mut self, code: Code) -> Code {
        if code.is_path {
            code
        } else {
            self.cast_to_any(code)
        }
    }
}
