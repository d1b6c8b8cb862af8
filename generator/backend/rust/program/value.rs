//! Expressions. [`Printer::value`] hands each kind to the module that prints it.

use super::attempt::OnFailure;
use super::choice::is_static_text;
use super::code::{Adapter, Code, Precedence};
use super::literal;
use super::printer::{Held, Hold, Printer};
use crate::ir::Item;
use crate::program::ty::Ty;
use crate::program::typed::{Builtin, Expr, ExprKind, Form, Operator};

impl Printer<'_> {
    /// The Rust for `expr` with no needless borrow or clone, and how that code holds its value.
    pub fn value(&mut self, expr: &Expr) -> Held {
        Hold::Owned.of(match &expr.kind {
            ExprKind::Null => match &expr.ty {
                Ty::Optional(ty) => format!("None::<{}>", self.ty(ty)).into(),
                _ => format!("{}::Null", self.ty(&Ty::Any)).into(),
            },
            ExprKind::Bool(flag) => flag.to_string().into(),
            ExprKind::Int(number) => literal::typed_integer(*number),
            ExprKind::Number(number) => {
                self.needs.has_near_constant |= literal::is_near_constant(*number);
                literal::float(*number)
            }
            ExprKind::Text(text) => return Hold::Str.of(self.string(text)),
            ExprKind::Variant {
                enumeration,
                position,
            } => {
                let ty = self.imports.sdk(&self.model.path(Item::Enum(*enumeration)));
                let variants = self.model.variant_names(&self.model.ir[*enumeration]);
                format!("{ty}::{}", variants[*position]).into()
            }
            ExprKind::Variable(variable) => return self.variable(*variable),
            ExprKind::Template { parts } => self.template(parts, expr.form),
            ExprKind::List { .. } | ExprKind::Map { .. } if !expr.is_plain() => self.input(expr),
            ExprKind::List { items } if is_table(expr) => {
                return Hold::Array.of(Code::array(self.alike(items, Self::receiver)));
            }
            ExprKind::List { items } if !items.is_empty() && expr.ty != Ty::Any => {
                return Hold::Items.of(Code::array(self.owned_items(items, expr)));
            }
            ExprKind::List { items } => self.owned_list(items, expr),
            ExprKind::Map { entries } => self.owned_map(entries, expr),
            ExprKind::Args(args) => self.args(args),
            ExprKind::Struct { of, values } => self.struct_literal(*of, values, expr.form),

            ExprKind::Field { .. } | ExprKind::Attribute { .. } if !expr.is_plain() => {
                self.output_field(expr)
            }
            ExprKind::Field {
                object,
                list,
                position,
            } => {
                let field = self.spellings.getter(self.model, *list, *position);
                return Hold::Place.of(self.receiver(object).field(&field));
            }
            ExprKind::Attribute {
                object,
                of,
                attribute,
            } => {
                let field = self.attribute_name(*of, *attribute);
                return Hold::Place.of(self.receiver(object).field(field));
            }
            ExprKind::Property { owner, property } => return self.property(owner, property),
            ExprKind::Index { collection, key } => return self.index(collection, key, &expr.ty),
            ExprKind::Lookup { collection, key } => self.lookup(collection, key, expr),
            ExprKind::OutputItem { collection, key } => self.output_item(collection, key),

            ExprKind::Apply(apply) => self.apply(apply, &apply.body),
            ExprKind::For(each_item) => self.comprehension(each_item, false),
            ExprKind::If {
                condition,
                then,
                otherwise,
            } if is_static_text(expr) => {
                let condition = self.owned(condition);
                let [then, otherwise] = [then, otherwise].map(|branch| self.receiver(branch));
                return Hold::Str.of(Code::conditional(condition, then, otherwise));
            }
            ExprKind::If {
                condition,
                then,
                otherwise,
            } => self.choice(condition, then, otherwise, expr),
            ExprKind::Not { operand } => match &operand.kind {
                ExprKind::IsNull { value } if value.ty != Ty::Any => self.presence(value, true),
                _ => self.owned(operand).prefixed("!"),
            },
            ExprKind::Negate { operand } => {
                self.owned(operand).at_least(Precedence::Atom).prefixed("-")
            }
            ExprKind::Binary {
                operator,
                left,
                right,
            } => self.binary(*operator, left, right),

            ExprKind::IsNull { value } => match value.ty {
                Ty::Any => self.receiver(value).method("is_null", []),
                _ => self.presence(value, false),
            },
            ExprKind::IfPresent {
                optional,
                variable,
                body,
            } => self.if_present(optional, *variable, body),
            ExprKind::Coalesce { optional, fallback } => match &optional.kind {
                // Indexing an untyped value gives null by itself, except inside an attempt.
                ExprKind::Lookup { collection, key }
                    if collection.ty == Ty::Any
                        && fallback.kind == ExprKind::Null
                        && self.on_failure == OnFailure::Stop =>
                {
                    return self.index(collection, key, &expr.ty);
                }
                _ => self.coalesce(optional, fallback, expr.form),
            },
            ExprKind::Unwrap { optional } => return self.unwrap(optional),

            ExprKind::Convert { value } => self.convert(value, &expr.ty),
            ExprKind::Cast { output } => {
                let cast = format!("cast::<{}>", self.ty(&expr.ty));
                self.receiver(output).method(&cast, [])
            }
            ExprKind::NonNull { output } => self.receiver(output).method("non_null", []),
            ExprKind::AsIs { input } => Code::call(
                self.imports.runtime("yaml") + "::as_is",
                [self.input(input)],
            ),
            ExprKind::Untyped { input } => self.boxed(input, Some(&input.ty)).method("untyped", []),
            ExprKind::InForm { value } => self.in_form(value, expr.form, &expr.ty),

            ExprKind::Recover {
                output,
                error,
                fallback,
            } => self.recover(output, *error, fallback),
            ExprKind::Attempt { value } => self.attempt(value),
            ExprKind::Hole { message } => {
                let (todo, ty) = (self.imports.pulumi("todo"), self.ty(&expr.ty));
                Code::call(format!("{todo}::<{ty}>"), [self.string(message)])
            }
            ExprKind::Builtin(builtin) => return self.builtin(builtin, &expr.ty),

            ExprKind::Setting(setting) => self.setting(setting, &expr.ty),
            ExprKind::Resource(resource) => self.resource(resource, &expr.ty),
            ExprKind::Invoke {
                function,
                args,
                options,
            } => self.invoke(*function, args, options),
            ExprKind::Method {
                receiver,
                resource,
                position,
                args,
            } => self.method_call(receiver, *resource, *position, args),
            ExprKind::Exists {
                resource,
                id,
                state,
                options,
            } => self.exists(*resource, id, state, options),
            ExprKind::Hook(hook) => self.hook(hook, &expr.ty),
        })
    }

    pub fn string(&self, text: &str) -> Code {
        literal::string(text, self.line_breaks)
    }

    fn template(&mut self, parts: &[Expr], form: Form) -> Code {
        if let [only] = parts
            && only.is_plain()
        {
            return self.receiver(only).uncast().adapted(Adapter::ToString);
        }
        let (mut format, mut arguments) = (String::new(), Vec::new());
        for part in parts {
            match &part.kind {
                ExprKind::Text(text) => format += &text.replace('{', "{{").replace('}', "}}"),
                ExprKind::Variable(id) => format += &format!("{{{}}}", self.locals[id].name),
                _ => {
                    format += "{}";
                    arguments.push(match form {
                        Form::Plain => self.receiver(part).without(Adapter::ToString).uncast(),
                        _ => self.receiver(part),
                    });
                }
            }
        }
        self.needs.recurse(3 * arguments.len());
        arguments.insert(0, self.string(&format));
        match form {
            Form::Plain => Code::format("format!", arguments),
            _ => Code::format(self.imports.pulumi("format!"), arguments),
        }
    }

    fn binary(&mut self, operator: Operator, left: &Expr, right: &Expr) -> Code {
        use Precedence::{And, Cast, Comparison, Or, Prefix, Product, Sum};
        let (symbol, precedence, tighter) = match operator {
            Operator::Or => (" || ", Or, And),
            Operator::And => (" && ", And, Comparison),
            Operator::Equal => (" == ", Comparison, Sum),
            Operator::Unequal => (" != ", Comparison, Sum),
            Operator::Less => (" < ", Comparison, Sum),
            Operator::AtMost => (" <= ", Comparison, Sum),
            Operator::Greater => (" > ", Comparison, Sum),
            Operator::AtLeast => (" >= ", Comparison, Sum),
            Operator::Add => (" + ", Sum, Product),
            Operator::Subtract => (" - ", Sum, Product),
            Operator::Multiply => (" * ", Product, Cast),
            Operator::Divide => (" / ", Product, Cast),
            Operator::Remainder => (" % ", Product, Cast),
        };
        if left.ty == Ty::String && right.as_text() == Some("") {
            let is_empty = self.receiver(left).method("is_empty", []);
            return match operator {
                Operator::Equal => is_empty,
                _ => is_empty.prefixed("!"),
            };
        }
        if left.ty == Ty::String.optional()
            && let ExprKind::Convert { value } = &right.kind
            && let Some(text) = value.as_text()
        {
            let left = self.receiver(left).method("as_deref", []);
            let right = Code::call("Some", [self.string(text)]);
            return Code::infix(left, symbol, right, precedence);
        }
        if let Some(test) = self.emptiness(operator, left, right) {
            return test;
        }
        let (left, right) = match (self.sides(left, right), &right.kind) {
            // Clippy has its own rules for comparing a length with 0 or 1.
            ((length, number), ExprKind::Int(2..)) if precedence == Comparison => {
                (length.uncast(), number)
            }
            (sides, _) => sides,
        };
        let least = match precedence {
            // After the type of a cast, `<` would open that type's arguments.
            _ if operator == Operator::Less && left.ends_in_cast() => Prefix,
            Comparison => tighter,
            _ => precedence,
        };
        let (left, right) = (left.at_least(least), right.at_least(tighter));
        Code::infix(left, symbol, right, precedence)
    }

    /// `is_empty` or its opposite, if that is what a comparison of a collection's length means.
    fn emptiness(&mut self, operator: Operator, left: &Expr, right: &Expr) -> Option<Code> {
        use Operator::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
        let (ExprKind::Builtin(Builtin::Length { value }), ExprKind::Int(bound)) =
            (&left.kind, &right.kind)
        else {
            return None;
        };
        let is_for_empty = match (operator, bound) {
            _ if value.ty == Ty::Any => return None,
            (Equal | AtMost, 0) | (Less, 1) => true,
            (Unequal | Greater, 0) | (AtLeast, 1) => false,
            _ => return None,
        };
        let is_empty = match self.value(value) {
            // Clippy refuses to ask that of a constant.
            Held {
                hold: Hold::Array | Hold::Items | Hold::Str,
                ..
            } => return None,
            Held { code, .. } => code.method("is_empty", []),
        };
        Some(match is_for_empty {
            true => is_empty,
            false => is_empty.prefixed("!"),
        })
    }

    /// The two sides of an operator, held so that Rust can combine them.
    fn sides(&mut self, left: &Expr, right: &Expr) -> (Code, Code) {
        let [held_left, held_right] = [left, right].map(|side| match self.compared_json(side) {
            Some(json) => Hold::Owned.of(json),
            None => self.value(side),
        });
        let has_str = held_left.hold == Hold::Str || held_right.hold == Hold::Str;
        let mut side = |held: Held, expr: &Expr| match held.hold {
            Hold::Ref if !has_str => held.code.prefixed("*"),
            Hold::Array | Hold::Items => self.owned(expr),
            _ => held.code,
        };
        match (&left.kind, &right.kind) {
            // One side gives the other its type.
            (_, ExprKind::Int(number)) => (side(held_left, left), literal::integer(*number)),
            (ExprKind::Int(number), _) => (literal::integer(*number), side(held_right, right)),
            _ => (side(held_left, left), side(held_right, right)),
        }
    }
}

/// Whether `value` is a list or a map of scalar literals, and has at least one.
pub fn is_table(value: &Expr) -> bool {
    value.ty.item().is_some_and(Ty::is_scalar)
        && value.is_constant()
        && !value.is_empty_collection()
}
