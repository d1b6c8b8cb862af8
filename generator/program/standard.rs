//! Calls of the package `std` in an example.
//!
//! That package serves Terraform's functions to examples that were converted from Terraform. A
//! reader would use their own language's, so an example is better shown without it.

use std::collections::HashSet;

use super::index::split;
use super::tree::{Declared, Expr, Kind, Program, entry};

pub const PACKAGE: &str = "std";
/// The one property of every function's result.
const RESULT: &str = "result";

/// Each function's name in `std` and in the tree, and its inputs in the order of the tree's
/// arguments. An input that starts with `..` is a list of arguments.
#[rustfmt::skip]
const BUILT_IN: &[(&str, &str, &[&str])] = &[
    ("base64decode", "fromBase64", &["input"]),
    ("base64encode", "toBase64", &["input"]),
    ("cidrhost", "tf::cidrhost", &["input", "host"]),
    ("cidrsubnet", "tf::cidrsubnet", &["input", "newbits", "netnum"]),
    ("concat", "tf::concat", &["..input"]),
    ("contains", "tf::contains", &["input", "element"]),
    ("element", "element", &["input", "index"]),
    ("file", "readFile", &["input"]),
    ("filebase64", "filebase64", &["input"]),
    ("filebase64sha256", "filebase64sha256", &["input"]),
    ("join", "join", &["separator", "input"]),
    ("jsondecode", "tf::jsondecode", &["input"]),
    ("jsonencode", "toJSON", &["input"]),
    ("length", "length", &["input"]),
    ("lookup", "lookup", &["map", "key", "default"]),
    ("lower", "tf::lower", &["input"]),
    ("max", "max", &["..input"]),
    ("merge", "tf::merge", &["..input"]),
    ("min", "min", &["..input"]),
    ("replace", "tf::replace", &["text", "search", "replace"]),
    ("reverse", "tf::reverse", &["input"]),
    ("sha1", "sha1", &["input"]),
    ("split", "split", &["separator", "text"]),
    ("substr", "tf::substr", &["input", "offset", "length"]),
    ("tonumber", "tf::tonumber", &["input"]),
    ("toset", "tf::toset", &["input"]),
    ("tostring", "tf::tostring", &["input"]),
    ("trimprefix", "tf::trimprefix", &["input", "prefix"]),
    ("trimspace", "tf::trimspace", &["input"]),
    ("trimsuffix", "tf::trimsuffix", &["input", "suffix"]),
    ("upper", "tf::upper", &["input"]),
];

/// What takes the place of a call.
#[derive(Clone, Copy, PartialEq)]
pub enum Replacement {
    /// The built-in function that does the same, or else a stand-in.
    BuiltIn,
    /// A name that the example does not declare, with a comment that says what it stands for.
    StandIn,
}

/// `program` with no call of `std` whose result it reads.
pub fn without_calls(mut program: Program, replacement: Replacement) -> Program {
    for module in &mut program.modules {
        // A variable that holds a whole result comes to hold only its value.
        let mut results = HashSet::new();
        module.declarations.retain_mut(|declaration| {
            let Declared::Variable(value) = &mut declaration.kind else {
                return true;
            };
            let Some(replaced) = replaced(value, replacement) else {
                return true;
            };
            results.insert(declaration.name.text.clone());
            *value = replaced;
            !matches!(value.kind, Kind::Name(_))
        });
        let declarations = module.declarations.iter_mut();
        let mut pending = Vec::from_iter(declarations.flat_map(|each| each.expressions_mut()));
        while let Some(expr) = pending.pop() {
            read_result(expr, &results, replacement);
            pending.extend(expr.children_mut());
        }
    }
    program
}

/// Replaces `expr` if it reads the result of a call, or of one of the variables `results`.
fn read_result(expr: &mut Expr, results: &HashSet<String>, replacement: Replacement) {
    if let Kind::Access(base, steps) = &expr.kind
        && let [first, rest @ ..] = steps.as_slice()
        && first.as_text() == Some(RESULT)
        && let Some(value) = match &base.kind {
            Kind::Name(name) if results.contains(name) => Some((**base).clone()),
            _ => replaced(base, replacement),
        }
    {
        expr.comments.extend(value.comments.iter().cloned());
        expr.kind = match rest {
            [] => value.kind,
            _ => Kind::Access(value.kind.at(&value.span).into(), rest.to_vec()),
        };
    }
}

/// What stands for the result of `call`, if that is a call of `std`.
fn replaced(call: &Expr, replacement: Replacement) -> Option<Expr> {
    let Kind::Call(invoke, arguments) = &call.kind else {
        return None;
    };
    let [token, inputs, ..] = arguments.as_slice() else {
        return None;
    };
    let token = token.as_text().filter(|_| invoke == "fn::invoke")?;
    let [PACKAGE, _, name] = split(token)? else {
        return None;
    };
    let built_in = match &inputs.kind {
        Kind::Object(inputs) if replacement == Replacement::BuiltIn => built_in(name, inputs),
        _ => None,
    };
    Some(match built_in {
        Some(kind) => kind.at(&call.span),
        None => Expr {
            comments: vec![format!("This value is the result of `{token}`.")],
            ..Kind::Name(format!("{name} {RESULT}")).at(&call.span)
        },
    })
}

fn built_in(name: &str, inputs: &[(Expr, Expr)]) -> Option<Kind> {
    if name == "format" {
        return formatted(entry(inputs, "input")?, items(entry(inputs, "args")?)?);
    }
    let (_, own_name, parameters) = BUILT_IN.iter().find(|(known, ..)| *known == name)?;
    let mut arguments = Vec::new();
    for parameter in *parameters {
        match parameter.strip_prefix("..") {
            Some(list) => arguments.extend_from_slice(items(entry(inputs, list)?)?),
            None => arguments.push(entry(inputs, parameter)?.clone()),
        }
    }
    Some(Kind::Call((*own_name).to_owned(), arguments))
}

/// The template that `format` stands for, if it only puts each value in as it is.
fn formatted(format: &Expr, values: &[Expr]) -> Option<Kind> {
    let text = |text: &str| Kind::Text(text.to_owned()).at(&format.span);
    let (mut pieces, mut values) = (format.as_text()?.split('%'), values.iter());
    let mut parts = vec![text(pieces.next()?)];
    for piece in pieces {
        parts.extend([
            values.next()?.clone(),
            text(piece.strip_prefix(['s', 'd', 'v'])?),
        ]);
    }
    values.next().is_none().then_some(Kind::Template(parts))
}

fn items(list: &Expr) -> Option<&[Expr]> {
    match &list.kind {
        Kind::List(items) => Some(items),
        _ => None,
    }
}
