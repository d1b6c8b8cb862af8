//! Strings and numbers, as Python writes them.

use super::code::{Brackets, Code, Precedence};

/// One piece of a string literal.
pub enum Piece {
    Text(String),
    /// A field of an f-string or of a format, without its braces. It has no quote or backslash.
    Field(String),
}

pub fn string(text: &str) -> Code {
    literal("", &[Piece::Text(text.to_owned())], false)
}

pub fn f_string(pieces: &[Piece]) -> Code {
    literal("f", pieces, true)
}

/// A string for `format` to fill in.
pub fn format_string(pieces: &[Piece]) -> Code {
    literal("", pieces, true)
}

pub fn integer(number: i64) -> Code {
    signed(number.to_string(), number < 0)
}

/// A whole number has no point, since Python takes an `int` for a `float`.
pub fn float(number: f64) -> Code {
    match number.fract() == 0.0 && number.abs() < 1e15 {
        true => integer(number as i64),
        false => signed(format!("{number:?}"), number < 0.0),
    }
}

fn signed(literal: String, is_negative: bool) -> Code {
    let precedence = if is_negative {
        Precedence::Prefix
    } else {
        Precedence::Atom
    };
    Code::from(literal).binding(precedence)
}

fn literal(prefix: &str, pieces: &[Piece], has_fields: bool) -> Code {
    let text = String::from_iter(pieces.iter().map(|piece| match piece {
        Piece::Text(text) if has_fields => text.replace('{', "{{").replace('}', "}}"),
        Piece::Text(text) => text.clone(),
        Piece::Field(field) => format!("{{{field}}}"),
    }));
    if !text.trim_end_matches('\n').contains('\n') {
        return one_line(prefix, &text);
    }
    if can_stand_as_it_is(&text) {
        // A docstring can hold these quotes with no escapes.
        return Code::quoted(format!("{prefix}'''{text}'''"));
    }
    let lines = text
        .split_inclusive('\n')
        .map(|line| one_line(prefix, line));
    Brackets::IfBroken
        .around_clauses(lines)
        .binding(Precedence::Prefix)
}

/// Whether text of several lines survives between triple quotes, in a fence, in a docstring,
/// and gives `doctest` nothing to run.
fn can_stand_as_it_is(text: &str) -> bool {
    let is_safe = |line: &str| {
        !line.contains(|c| c == '\\' || is_hidden(c))
            && !line.ends_with(' ')
            && !["```", "~~~", ">>>"]
                .iter()
                .any(|mark| line.trim_start().starts_with(mark))
    };
    !text.contains("'''") && !text.ends_with('\'') && text.split('\n').all(is_safe)
}

fn one_line(prefix: &str, text: &str) -> Code {
    let quote = if text.contains('"') && !text.contains('\'') {
        '\''
    } else {
        '"'
    };
    let mut literal = format!("{prefix}{quote}");
    for c in text.chars() {
        match c {
            '\n' | '\r' | '\t' | '\\' => literal.extend(c.escape_default()),
            _ if c == quote => literal.extend(['\\', c]),
            _ if is_hidden(c) => literal += &format!("\\u{:04x}", u32::from(c)),
            _ => literal.push(c),
        }
    }
    literal.push(quote);
    Code::quoted(literal)
}

/// Whether a reader could not see `c`, or a tool would take it for a line break.
fn is_hidden(c: char) -> bool {
    let turns_text = matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    c.is_control() || c.is_whitespace() && c != ' ' || turns_text
}
