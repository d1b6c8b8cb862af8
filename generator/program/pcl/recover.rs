//! Keeps what is whole of a file that has a syntax error.

use hcl_edit::parser::parse_body;

use super::BLOCKS;
use crate::diagnostic::Span;
use crate::program::tree::{Declaration, Fault, Name, Slot};

/// A declaration may have so many lines that look like the start of another, as a heredoc's can.
const MOST_FALSE_STARTS: usize = 32;

/// `text` with spaces in place of each declaration that does not parse, and what stands for each.
pub fn without_broken_parts(file: usize, text: &str) -> (String, Vec<Declaration>) {
    let (mut whole, mut faulty) = (text.to_owned(), Vec::new());
    for (span, fault) in broken_parts(text) {
        whole.replace_range(span.clone(), &" ".repeat(span.len()));
        faulty.push(faulty_declaration(file, text, span, fault));
    }
    (whole, faulty)
}

/// What stands for the declaration at `span`, which has `fault`.
pub fn faulty_declaration(file: usize, text: &str, span: Span, fault: Fault) -> Declaration {
    let (slot, name) = header(&text[span.clone()]).unwrap_or((Slot::Nameless, ""));
    let name = Name {
        text: name.to_owned(),
        span: span.start..span.start,
    };
    Declaration::faulty(file, slot, name, fault.at(&span))
}

/// Each stretch of `text` that does not parse, with its first fault.
fn broken_parts(text: &str) -> Vec<(Span, Fault)> {
    let lines = text.match_indices('\n').map(|(at, _)| at + 1);
    let starts = lines.filter(|at| header(&text[*at..]).is_some());
    let bounds = Vec::from_iter([0].into_iter().chain(starts).chain([text.len()]));
    let (mut broken, mut next) = (Vec::<(Span, Fault)>::new(), 0);
    while let [start, ends @ ..] = &bounds[next..]
        && let Some(end) = ends.first()
    {
        next += 1;
        let Err(cause) = parse_body(&text[*start..*end]) else {
            continue;
        };
        let mut later_ends = ends[1..].iter().take(MOST_FALSE_STARTS);
        if let Some(skipped) = later_ends.position(|end| parse_body(&text[*start..*end]).is_ok()) {
            next += skipped + 1;
            continue;
        }
        let at = start + cause.location().offset();
        let fault = Fault::new(&(at..at), format!("invalid PCL: {}", cause.message()));
        broken.push((*start..*end, fault));
    }
    broken
}

/// What the first line of `text` declares, if it looks like the start of a declaration.
fn header(text: &str) -> Option<(Slot, &str)> {
    fn word(text: &str) -> (&str, &str) {
        let is_part = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-');
        text.split_at(text.find(|c| !is_part(c)).unwrap_or(text.len()))
    }
    let (first, rest) = word(text);
    let rest = rest.trim_start_matches([' ', '"']);
    let (label, after) = word(rest);
    match first {
        "" => None,
        name if rest.starts_with('=') => Some((Slot::Value, name)),
        "config" => Some((Slot::Setting, label)),
        "output" => Some((Slot::Output, label)),
        "component" | "read" | "resource" => Some((Slot::Value, label)),
        "hook" => Some((Slot::Value, word(after.trim_start_matches([' ', '"'])).0)),
        _ => BLOCKS.contains(&first).then_some((Slot::Nameless, "")),
    }
}
