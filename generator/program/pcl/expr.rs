//! Turns HCL's expressions into those of the tree.

use hcl_edit::Span as _;
use hcl_edit::expr::{
    BinaryOperator, Expression, ForExpr, FuncCall, ObjectKey, Traversal, TraversalOperator,
    UnaryOperator,
};

use super::{comments, template};
use crate::diagnostic::Span;
use crate::program::limits;
use crate::program::tree::{Expr, Fault, For, Kind, Operator};

/// The variable for each item of a splat. The space keeps it apart from any name in a program.
const SPLAT_ITEM: &str = "item ";

/// Converts an expression. If the parser gave it no span, it is placed at `around`.
pub fn expr(source: &Expression, around: &Span) -> Result<Expr, Fault> {
    let span = &source.span().unwrap_or(around.clone());
    let inner = |source| expr(source, span);
    let kind = match source {
        Expression::Null(_) => Kind::Null,
        Expression::Bool(flag) => Kind::Bool(*flag.value()),
        Expression::Number(number) => match (number.as_i64(), number.as_f64()) {
            (Some(whole), _) if !number.is_f64() => Kind::Int(whole),
            (_, Some(number)) if number.is_finite() => Kind::Number(number),
            _ => return Err(Fault::new(span, "this number is too large")),
        },
        Expression::String(text) => Kind::Text(text.value().clone()),
        Expression::Array(items) => Kind::List(items.iter().map(inner).collect::<Result<_, _>>()?),
        Expression::Object(object) => {
            let entries = object
                .iter()
                .map(|(key, value)| entry(key, value.expr(), span));
            Kind::Object(entries.collect::<Result<_, _>>()?)
        }
        Expression::StringTemplate(parts) => template::quoted(parts, span)?,
        Expression::HeredocTemplate(heredoc) => template::heredoc(heredoc, span)?,
        Expression::Parenthesis(group) => inner(group.inner())?.kind,
        Expression::Variable(name) => Kind::Name(name.as_str().to_owned()),
        Expression::Conditional(conditional) => Kind::If(
            [
                inner(&conditional.cond_expr)?,
                inner(&conditional.true_expr)?,
                inner(&conditional.false_expr)?,
            ]
            .into(),
        ),
        Expression::FuncCall(function) => call(function, span)?,
        Expression::Traversal(path) => traversal(path, span)?.kind,
        Expression::UnaryOp(unary) => match unary.operator.value() {
            UnaryOperator::Neg => Kind::Negate(inner(&unary.expr)?.into()),
            UnaryOperator::Not => Kind::Not(inner(&unary.expr)?.into()),
        },
        Expression::BinaryOp(binary) => {
            let operands = [inner(&binary.lhs_expr)?, inner(&binary.rhs_expr)?];
            Kind::Binary(operator(*binary.operator.value()), operands.into())
        }
        Expression::ForExpr(each) => comprehension(each, span)?,
    };
    Ok(Expr {
        comments: comments::around(source),
        ..kind.at(span)
    })
}

fn entry(key: &ObjectKey, value: &Expression, span: &Span) -> Result<(Expr, Expr), Fault> {
    let mut value = expr(value, span)?;
    value.comments.splice(..0, comments::around(key));
    let key = match key {
        ObjectKey::Ident(name) => {
            Kind::Text(name.as_str().to_owned()).at(&name.span().unwrap_or(span.clone()))
        }
        ObjectKey::Expression(key) => Expr {
            comments: Vec::new(),
            ..expr(key, span)?
        },
    };
    Ok((key, value))
}

fn call(source: &FuncCall, span: &Span) -> Result<Kind, Fault> {
    if source.name.is_namespaced() {
        return Err(Fault::new(span, "PCL's functions have no namespace"));
    }
    let arguments = source.args.iter().map(|argument| expr(argument, span));
    let mut arguments: Vec<Expr> = arguments.collect::<Result<_, _>>()?;
    if let Some(last) = arguments.pop_if(|_| source.args.expand_final()) {
        match last.kind {
            Kind::List(items) => arguments.extend(items),
            _ => arguments.push(Kind::Spread(last.clone().into()).at(&last.span)),
        }
    }
    Ok(Kind::Call(source.name.name.as_str().to_owned(), arguments))
}

fn traversal(source: &Traversal, span: &Span) -> Result<Expr, Fault> {
    if source.operators.len() > limits::DEPTH {
        return Err(limits::too_deep(span));
    }
    let steps = source
        .operators
        .iter()
        .map(|step| (step.value(), step.span().unwrap_or(span.clone())));
    follow(expr(&source.expr, span)?, &Vec::from_iter(steps), span)
}

/// Follows the steps in `rest` from `base`. A splat becomes a `for` over the steps that it covers:
/// all that follow for `[*]`, and those before the next index in brackets for `.*`.
fn follow(base: Expr, mut rest: &[(&TraversalOperator, Span)], span: &Span) -> Result<Expr, Fault> {
    let access = |base: Expr, steps: Vec<Expr>| match steps.is_empty() {
        true => base,
        false => Kind::Access(base.into(), steps).at(span),
    };
    let mut steps = Vec::new();
    while let [(operator, place), after @ ..] = rest {
        rest = after;
        steps.push(match operator {
            TraversalOperator::GetAttr(name) => Kind::Text(name.as_str().to_owned()).at(place),
            TraversalOperator::Index(key) => expr(key, place)?,
            TraversalOperator::LegacyIndex(index) => {
                Kind::Int(i64::try_from(*index.value()).unwrap_or(i64::MAX)).at(place)
            }
            TraversalOperator::AttrSplat(_) | TraversalOperator::FullSplat(_) => {
                let is_full = matches!(operator, TraversalOperator::FullSplat(_));
                let is_past =
                    |(step, _): &(_, _)| !is_full && matches!(step, &&TraversalOperator::Index(_));
                let (covered, after) =
                    rest.split_at(rest.iter().position(is_past).unwrap_or(rest.len()));
                let each = For {
                    key_name: None,
                    value_name: SPLAT_ITEM.to_owned(),
                    collection: Kind::Splat(access(base, steps).into()).at(span),
                    key: None,
                    value: follow(Kind::Name(SPLAT_ITEM.to_owned()).at(place), covered, span)?,
                    is_grouped: false,
                    condition: None,
                };
                return follow(Kind::For(each.into()).at(span), after, span);
            }
        });
    }
    Ok(access(base, steps))
}

fn comprehension(source: &ForExpr, span: &Span) -> Result<Kind, Fault> {
    let (intro, inner) = (&source.intro, |source| expr(source, span));
    Ok(Kind::For(Box::new(For {
        key_name: intro.key_var.as_ref().map(|name| name.as_str().to_owned()),
        value_name: intro.value_var.as_str().to_owned(),
        collection: inner(&intro.collection_expr)?,
        key: source.key_expr.as_ref().map(inner).transpose()?,
        value: inner(&source.value_expr)?,
        is_grouped: source.grouping,
        condition: source
            .cond
            .as_ref()
            .map(|test| inner(&test.expr))
            .transpose()?,
    })))
}

fn operator(source: BinaryOperator) -> Operator {
    match source {
        BinaryOperator::Or => Operator::Or,
        BinaryOperator::And => Operator::And,
        BinaryOperator::Eq => Operator::Equal,
        BinaryOperator::NotEq => Operator::Unequal,
        BinaryOperator::Less => Operator::Less,
        BinaryOperator::LessEq => Operator::AtMost,
        BinaryOperator::Greater => Operator::Greater,
        BinaryOperator::GreaterEq => Operator::AtLeast,
        BinaryOperator::Plus => Operator::Add,
        BinaryOperator::Minus => Operator::Subtract,
        BinaryOperator::Mul => Operator::Multiply,
        BinaryOperator::Div => Operator::Divide,
        BinaryOperator::Mod => Operator::Remainder,
    }
}
