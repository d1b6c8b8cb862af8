//! Expressions. [`Printer::value`] hands each kind to the module that prints it.

use super::code::{Brackets, Code, Precedence};
use super::layout::flat;
use super::literal::{self, Piece};
use super::printer::{Arrival, Obstacle, Printed, Printer, Value};
use super::statement::is_vague;
use crate::program::ty::Ty;
use crate::program::typed::{Builtin, Entry, Expr, ExprKind, Form, Operator};

/// The most bytes in one expression. Some code repeats its parts, so nesting multiplies it.
const MAX_SIZE: usize = 1 << 20;

impl Printer<'_> {
    pub fn value(&mut self, expr: &Expr) -> Printed {
        let value = self.unbounded_value(expr)?;
        match value.code.size <= MAX_SIZE {
            true => Ok(value),
            false => Err(Obstacle::Unsupported("so large an expression")),
        }
    }

    fn unbounded_value(&mut self, expr: &Expr) -> Printed {
        let unsupported = |what| Err(Obstacle::Unsupported(what));
        Ok(Arrival::Now.of(match &expr.kind {
            ExprKind::Null => "None".into(),
            ExprKind::Bool(flag) => if *flag { "True" } else { "False" }.into(),
            ExprKind::Int(number) => literal::integer(*number),
            ExprKind::Number(number) => literal::float(*number),
            ExprKind::Text(text) => literal::string(text),
            ExprKind::Variable(variable) => return Ok(self.locals[variable].value.clone()),
            ExprKind::Template { parts } => return self.template(parts),
            ExprKind::List { items } => {
                let items = self.values(items)?;
                let arrival = Arrival::of_collection(items.iter().map(|item| item.arrival));
                return Ok(arrival.of(Brackets::Square.around(items.into_iter().map(|it| it.code))));
            }
            ExprKind::Map { entries } => return self.dict(entries),
            ExprKind::Args(args) => return self.object(args),

            ExprKind::Field {
                object,
                list,
                position,
            } => return self.field(object, *list, *position),
            ExprKind::Property { owner, property } => return self.property(owner, property),
            ExprKind::Index { collection, key } | ExprKind::OutputItem { collection, key } => {
                return self.item(collection, key);
            }
            ExprKind::Lookup { collection, key } => self.lookup(collection, key)?,

            ExprKind::Apply(apply) => return self.apply(apply),
            ExprKind::For(each) => return self.comprehension(each),
            ExprKind::If {
                condition,
                then,
                otherwise,
            } => {
                let (then, otherwise) = (self.value(then)?, self.value(otherwise)?);
                return Ok(choice(self.plain(condition)?, then, otherwise));
            }
            ExprKind::Not { operand } => match &operand.kind {
                ExprKind::IsNull { value } => self.plain(value)?.not_none_test(),
                _ => prefixed("not ", self.plain(operand)?, Precedence::Not),
            },
            ExprKind::Negate { operand } => prefixed("-", self.plain(operand)?, Precedence::Prefix),
            ExprKind::Binary {
                operator,
                left,
                right,
            } => self.binary(*operator, left, right)?,

            ExprKind::IsNull { value } => self.plain(value)?.none_test(),
            ExprKind::IfPresent {
                optional,
                variable,
                body,
            } => return self.if_present(optional, *variable, body),
            ExprKind::Coalesce { optional, fallback } => return self.coalesce(optional, fallback),
            ExprKind::Unwrap { optional } => return self.unwrap(optional),

            ExprKind::Convert { value } => self.convert(value, &expr.ty)?,
            ExprKind::InForm { value } if expr.form == Form::Plain => self.plain(value)?,
            ExprKind::InForm { value: same }
            | ExprKind::Untyped { input: same }
            | ExprKind::NonNull { output: same } => return self.value(same),
            ExprKind::Attempt { value } => return self.attempt(value),
            ExprKind::Builtin(builtin) => return self.builtin(builtin),

            ExprKind::Setting(setting) => return self.setting(setting, &expr.ty, None),
            ExprKind::Resource(resource) => self.resource(resource)?,
            ExprKind::Invoke {
                function,
                args,
                options,
            } => return self.invoke(*function, args, options),

            ExprKind::Variant { .. } => return unsupported("an enum"),
            ExprKind::Cast { .. } | ExprKind::AsIs { .. } => {
                return unsupported("YAML's conversions");
            }
            ExprKind::Recover { .. } | ExprKind::Hole { .. } => return unsupported("a failure"),
            ExprKind::Method { .. } | ExprKind::Exists { .. } => return unsupported("a method"),
            ExprKind::Hook(_) => return unsupported("a hook"),
            ExprKind::Struct { .. } | ExprKind::Attribute { .. } => {
                return unsupported("a declared object");
            }
        }))
    }

    pub fn values(&mut self, exprs: &[Expr]) -> Printed<Vec<Value>> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    /// The code of a value that must be there now.
    pub fn plain(&mut self, expr: &Expr) -> Printed<Code> {
        let Value { code, arrival } = self.value(expr)?;
        (arrival == Arrival::Now)
            .then_some(code)
            .ok_or(Obstacle::Wait)
    }

    /// A plain list or dict whose items will be used, so that mypy must not take them for `object`.
    pub fn collection(&mut self, expr: &Expr) -> Printed<Code> {
        let code = self.plain(expr)?;
        Ok(self.usable(code, expr))
    }

    /// The `code` of `expr`, with a cast if mypy would allow nothing to be done with its items.
    pub fn usable(&mut self, code: Code, expr: &Expr) -> Code {
        if is_vague(expr) {
            self.cast_to_any(code)
        } else {
            code
        }
    }

    fn dict(&mut self, entries: &[Entry]) -> Printed {
        let (mut items, mut arrivals) = (Vec::new(), Vec::new());
        for Entry { key, value } in entries {
            let Value { code, arrival } = self.value(value)?;
            items.push(Code::entry(self.plain(key)?, code));
            arrivals.push(arrival);
        }
        Ok(Arrival::of_collection(arrivals).of(Brackets::Curly.around(items)))
    }

    /// An f-string, or a call of `format` if an f-string cannot hold the parts.
    pub fn template(&mut self, parts: &[Expr]) -> Printed {
        let mut fields = Vec::new();
        for part in parts.iter().filter(|part| part.as_text().is_none()) {
            let mut value = self.unchecked(part)?;
            if part.ty == Ty::Bool {
                value = self.then(value, &Ty::Bool, "flag", |flag| {
                    Code::call("str", [flag]).method("lower", [])
                });
            }
            fields.push(value);
        }
        let is_plain = fields.iter().all(|field| field.arrival == Arrival::Now);
        let is_inline = is_plain && fields.iter().all(|field| field.code.fits_f_string);
        let mut inline = fields.iter().filter(|_| is_inline);
        let pieces = Vec::from_iter(parts.iter().map(|part| match part.as_text() {
            Some(text) => Piece::Text(text.to_owned()),
            None => {
                let code = inline.next().map(|field| flat(&field.code));
                // Pulumi's numbers are floats, and a whole one must not end in `.0`.
                let spec = if part.ty == Ty::Number { ":.15g" } else { "" };
                Piece::Field(code.unwrap_or_default() + spec)
            }
        }));
        if is_inline {
            return Ok(Arrival::Now.of(literal::f_string(&pieces)));
        }
        let format = literal::format_string(&pieces);
        let fields = fields.into_iter().map(|field| field.code);
        Ok(match is_plain {
            true => Arrival::Now.of(format.method("format", fields)),
            false => {
                let arguments = [format].into_iter().chain(fields);
                Arrival::Output.of(Code::call(self.pulumi("Output.format"), arguments))
            }
        })
    }

    fn binary(&mut self, operator: Operator, left: &Expr, right: &Expr) -> Printed<Code> {
        use Precedence::{And, Comparison, Or, Product, Sum};
        let (symbol, precedence) = match operator {
            Operator::Or => ("or", Or),
            Operator::And => ("and", And),
            Operator::Equal => ("==", Comparison),
            Operator::Unequal => ("!=", Comparison),
            Operator::Less => ("<", Comparison),
            Operator::AtMost => ("<=", Comparison),
            Operator::Greater => (">", Comparison),
            Operator::AtLeast => (">=", Comparison),
            Operator::Add => ("+", Sum),
            Operator::Subtract => ("-", Sum),
            Operator::Multiply => ("*", Product),
            Operator::Divide => ("/", Product),
            // Python's remainder has the sign of the divisor, and Terraform's that of the dividend.
            Operator::Remainder if !self.is_natural(left) || !self.is_natural(right) => {
                let operands = [self.plain(left)?, self.plain(right)?];
                let remainder = Code::call(self.standard("import math", "math.fmod"), operands);
                return Ok(match left.ty {
                    Ty::Int => Code::call("int", [remainder]),
                    _ => remainder,
                });
            }
            Operator::Remainder => ("%", Product),
        };
        Ok(self
            .plain(left)?
            .infix(symbol, self.plain(right)?, precedence))
    }

    /// Whether a number is sure not to be negative.
    fn is_natural(&self, number: &Expr) -> bool {
        match &number.kind {
            ExprKind::Int(number) => *number >= 0,
            ExprKind::Variable(variable) => self.indexes.contains(variable),
            ExprKind::Builtin(Builtin::Length { .. }) => true,
            ExprKind::Binary {
                operator: Operator::Add | Operator::Multiply,
                left,
                right,
            } => self.is_natural(left) && self.is_natural(right),
            _ => false,
        }
    }
}

/// `then if condition else otherwise`.
pub fn choice(condition: Code, then: Value, otherwise: Value) -> Value {
    let arrival = match (then.arrival, otherwise.arrival) {
        (one, other) if one == other => one,
        (one, other) if one.is_output() && other.is_output() => Arrival::Output,
        (Arrival::Now, Arrival::Parts) | (Arrival::Parts, Arrival::Now) => Arrival::Parts,
        _ => Arrival::Unknown,
    };
    arrival.of(Code::conditional(condition, then.code, otherwise.code))
}

fn prefixed(operator: &str, operand: Code, precedence: Precedence) -> Code {
    (Code::from(operator).then(operand.at_least(precedence))).binding(precedence)
}
