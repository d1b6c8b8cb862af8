//! Trees, types and diagnostics as short text, for tests to compare.

use super::fixture::IR;
use crate::diagnostic::{Diagnostic, Error};
use crate::program::tree::{Declaration, Declared, Expr, Kind, Program, Resource, ResourceType};
use crate::program::ty::Ty;

/// The declarations of the program's own module, a line each, or else its faults.
pub fn program(parsed: Result<Program, Error>) -> String {
    or_faults(parsed, |program| {
        let main = program.modules.last().unwrap();
        joined(main.declarations.iter().map(declaration), "\n")
    })
}

/// The value of the program's last declaration, or else its faults.
pub fn last_value(parsed: Result<Program, Error>) -> String {
    or_faults(parsed, |program| {
        let last = program.modules[0].declarations.last().unwrap();
        expr(last.expressions()[0])
    })
}

pub fn or_faults<T>(result: Result<T, impl Into<Error>>, show: impl FnOnce(T) -> String) -> String {
    result.map_or_else(|error| faults(error.into().diagnostics()), show)
}

/// A line for each diagnostic: `at SOURCE: MESSAGE; HELP`, where SOURCE is what it underlines.
pub fn faults(diagnostics: &[Diagnostic]) -> String {
    let line = |fault: &Diagnostic| {
        let severity = if fault.is_error() { "" } else { "warning " };
        let place = underlined(fault).map_or(String::new(), |source| format!("at {source}: "));
        let help = fault.help.as_ref().map(|help| format!("; {help}"));
        format!(
            "{severity}{place}{}{}",
            fault.message,
            help.unwrap_or_default()
        )
    };
    joined(diagnostics.iter().map(line), "\n")
}

/// The file, line and column of each diagnostic.
pub fn places(diagnostics: &[Diagnostic]) -> String {
    let place = |fault: &Diagnostic| {
        let (line, column) = fault.line.zip(fault.column).unwrap();
        format!("{}:{line}:{column}", fault.file)
    };
    joined(diagnostics.iter().map(place), ", ")
}

fn underlined(fault: &Diagnostic) -> Option<String> {
    let excerpt = fault.excerpt.as_ref()?.to_string();
    let mut lines = excerpt.lines().rev();
    let (carets, source) = (lines.next()?, lines.next()?);
    let marked = source.chars().zip(carets.chars());
    Some(
        marked
            .filter_map(|(c, mark)| (mark == '^').then_some(c))
            .collect(),
    )
}

pub fn declaration(declaration: &Declaration) -> String {
    let mut name = declaration.name.text.clone();
    if declaration.logical_name != name {
        name += &format!(" as '{}'", declaration.logical_name);
    }
    let line = match &declaration.kind {
        Declared::Config(config) => {
            let secret = if config.is_secret { "secret " } else { "" };
            let declared = config.ty.as_ref().map(|own| format!(": {}", ty(own)));
            let default = clause("=", config.default.as_ref());
            format!(
                "{secret}config {name}{}{default}",
                declared.unwrap_or_default()
            )
        }
        Declared::Variable(value) => format!("{name} = {}", expr(value)),
        Declared::Output(value) => format!("output {name} = {}", expr(value)),
        Declared::Requirement(range) => format!("requires {}", expr(range)),
        Declared::Resource(own) => format!("resource {name}: {}", resource(own)),
        Declared::Hook {
            is_for_errors,
            body,
        } => {
            let kind = if *is_for_errors { "error" } else { "resource" };
            format!("{kind} hook {name} {}", expr(body))
        }
    };
    comments(&declaration.comments) + &line
}

fn resource(resource: &Resource) -> String {
    let of = match &resource.of {
        ResourceType::Token(token) => token.text.clone(),
        ResourceType::Component(module) => format!("module {module}"),
        ResourceType::Group(token) => format!("group {}", token.text),
    };
    let options = Kind::Object(resource.options.clone()).at(&(0..0));
    [
        format!("{of} {}", expr(&resource.properties)),
        clause("id", resource.id.as_ref()),
        clause("range", resource.range.as_ref()),
        clause(
            "options",
            (!resource.options.is_empty()).then_some(&options),
        ),
    ]
    .concat()
}

/// Strings are in single quotes, and every operation is in parentheses.
pub fn expr(source: &Expr) -> String {
    let list = |items: &[Expr]| joined(items.iter().map(expr), ", ");
    let text = match &source.kind {
        Kind::Null => "null".to_owned(),
        Kind::Bool(flag) => flag.to_string(),
        Kind::Int(number) => number.to_string(),
        Kind::Number(number) => format!("{number:?}"),
        Kind::Text(text) => format!("'{}'", text.replace('\n', "\\n")),
        Kind::Name(name) => name.clone(),
        Kind::Template(parts) => format!("template({})", list(parts)),
        Kind::List(items) => format!("[{}]", list(items)),
        Kind::Call(name, arguments) => format!("{name}({})", list(arguments)),
        Kind::Object(entries) => {
            let entry = |(key, value): &(Expr, Expr)| format!("{}: {}", expr(key), expr(value));
            format!("{{{}}}", joined(entries.iter().map(entry), ", "))
        }
        Kind::Access(base, steps) => {
            format!("{}[{}]", expr(base), joined(steps.iter().map(expr), "]["))
        }
        Kind::Not(operand) => format!("(Not {})", expr(operand)),
        Kind::Negate(operand) => format!("(Negate {})", expr(operand)),
        Kind::Splat(value) => format!("{}[*]", expr(value)),
        Kind::Spread(list) => format!("{}...", expr(list)),
        Kind::Binary(operator, operands) => {
            let [left, right] = operands.each_ref().map(expr);
            format!("({left} {operator:?} {right})")
        }
        Kind::If(parts) => {
            let [condition, then, otherwise] = parts.each_ref().map(expr);
            format!("(if {condition} then {then} else {otherwise})")
        }
        Kind::Fault(fault) => format!("(fault: {})", fault.message),
        Kind::For(each) => format!(
            "(for {} in {}{} value {}{}{})",
            joined(
                each.key_name.iter().chain([&each.value_name]).cloned(),
                ", "
            ),
            expr(&each.collection),
            clause("key", each.key.as_ref()),
            expr(&each.value),
            if each.is_grouped { "..." } else { "" },
            clause("if", each.condition.as_ref()),
        ),
    };
    comments(&source.comments) + &text
}

/// Unlike [`Ty::describe`], this tells an optional type from a required one, and shortens tokens.
pub fn ty(own: &Ty) -> String {
    match own {
        Ty::Optional(present) => format!("optional {}", ty(present)),
        Ty::List(item) => format!("list of {}", ty(item)),
        Ty::Map(item) => format!("map of {}", ty(item)),
        _ => own
            .describe(&IR)
            .replace("farm:index:", "")
            .replace('`', ""),
    }
}

fn clause(keyword: &str, value: Option<&Expr>) -> String {
    value.map_or(String::new(), |value| format!(" {keyword} {}", expr(value)))
}

fn comments(lines: &[String]) -> String {
    joined(lines.iter().map(|line| format!("/*{line}*/ ")), "")
}

pub fn joined(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    Vec::from_iter(parts).join(separator)
}
