//! Strings, in which `${a.b[0]}` stands for a value and `$$` for a dollar sign.

use crate::diagnostic::Span;
use crate::program::limits;
use crate::program::tree::{Expr, Fault, Kind};

pub fn parse(mut rest: &str, span: &Span) -> Result<Expr, Fault> {
    let (mut parts, mut text) = (Vec::new(), String::new());
    while let Some((before, after)) = rest.split_once('$') {
        text += before;
        if let Some(path) = after.strip_prefix('{') {
            if !text.is_empty() {
                parts.push(Kind::Text(std::mem::take(&mut text)).at(span));
            }
            rest = path;
            parts.push(reference(&mut rest, span)?);
        } else {
            text.push('$');
            rest = after.strip_prefix('$').unwrap_or(after);
        }
    }
    text += rest;
    if !text.is_empty() || parts.is_empty() {
        parts.push(Kind::Text(text).at(span));
    }
    Ok(match <[Expr; 1]>::try_from(parts) {
        Ok([only]) => only,
        Err(parts) => Kind::Template(parts).at(span),
    })
}

/// The steps of a path that stands alone, such as `ids[0]`.
pub fn path(text: &str, span: &Span) -> Option<Vec<Expr>> {
    let mut rest = &*format!("{text}}}");
    let steps = steps(&mut rest, span).ok()?;
    (rest.is_empty() && !steps.is_empty()).then_some(steps)
}

fn malformed(span: &Span, what: &str) -> Fault {
    Fault::new(span, format!("a `${{` in this string {what}"))
        .help("write `$${` for these characters themselves")
}

/// Parses the path after a `${`, and moves `rest` past the closing brace.
fn steps(rest: &mut &str, span: &Span) -> Result<Vec<Expr>, Fault> {
    let malformed = |what| malformed(span, what);
    let mut steps = Vec::new();
    loop {
        // Pulumi skips any number of dots before a step, even before a bracket.
        *rest = rest.trim_start_matches('.');
        if let Some(after) = rest.strip_prefix('}') {
            *rest = after;
            return Ok(steps);
        }
        if steps.len() > limits::DEPTH {
            return Err(limits::too_deep(span));
        }
        let (step, after) = match rest.strip_prefix('[') {
            Some(inside) => subscript(inside).ok_or_else(|| malformed("has a bad subscript"))?,
            None => {
                let end = rest
                    .find(['.', '[', '}'])
                    .ok_or_else(|| malformed("is not closed"))?;
                (Kind::Text(rest[..end].to_owned()), &rest[end..])
            }
        };
        steps.push(step.at(span));
        *rest = after;
    }
}

/// The value that the path after a `${` leads to.
fn reference(rest: &mut &str, span: &Span) -> Result<Expr, Fault> {
    let mut steps = steps(rest, span)?.into_iter();
    let root = match steps.next().map(|step| step.kind) {
        Some(Kind::Text(name)) if name == "pulumi" => {
            const KNOWN: [&str; 5] = ["cwd", "organization", "project", "rootDirectory", "stack"];
            let step = steps.next();
            let name = step.as_ref().and_then(Expr::as_text).unwrap_or_default();
            if !KNOWN.contains(&name) {
                let message = format!("`pulumi` has no property `{name}`");
                return Err(Fault::new(span, message).suggest(name, KNOWN));
            }
            Kind::Call(name.to_owned(), Vec::new())
        }
        Some(Kind::Text(name)) if !name.is_empty() => Kind::Name(name),
        _ => return Err(malformed(span, "names nothing")),
    };
    Ok(match steps.len() {
        0 => root.at(span),
        _ => Kind::Access(root.at(span).into(), steps.collect()).at(span),
    })
}

/// Parses the index or the quoted key after a `[`, and gives the text after the closing bracket.
fn subscript(inside: &str) -> Option<(Kind, &str)> {
    let Some(mut rest) = inside.strip_prefix('"') else {
        let (index, rest) = inside.split_once(']')?;
        return Some((Kind::Int(index.parse().ok()?), rest));
    };
    let mut key = String::new();
    loop {
        let (before, after) = rest.split_once('"')?;
        match before.strip_suffix('\\') {
            Some(before) => key.extend([before, "\""]),
            None => return Some((Kind::Text(key + before), after.strip_prefix(']')?)),
        }
        rest = after;
    }
}
