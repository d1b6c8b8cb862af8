//! Templates: text with interpolations and directives, in quotes or in a heredoc.
//!
//! HCL settles white space on a flat row of tokens, in which each line of a heredoc is a text of
//! its own. So the parser's tree is flattened, trimmed and then built anew.

use std::vec::IntoIter;

use hcl_edit::expr::Expression;
use hcl_edit::template::{Directive, Element, ForTemplateExpr, HeredocTemplate, Strip, Template};

use super::expr::expr;
use crate::diagnostic::Span;
use crate::program::tree::{Expr, Fault, For, Kind};

enum Token<'a> {
    Text(String),
    /// What stands between `${` or `%{` and its `}`.
    Mark(Mark<'a>, Strip),
}

enum Mark<'a> {
    Value(&'a Expression),
    If(&'a Expression),
    Else,
    For(&'a ForTemplateExpr),
    End,
}

pub fn quoted(source: &Template, span: &Span) -> Result<Kind, Fault> {
    let mut tokens = Vec::from_iter(source.iter().flat_map(tokens_of));
    strip(&mut tokens);
    whole(tokens, span)
}

pub fn heredoc(source: &HeredocTemplate, span: &Span) -> Result<Kind, Fault> {
    // The parser has taken the margin off only the text outside directives, so that is put back.
    let margin = " ".repeat(source.indent().unwrap_or(0));
    let mut tokens = Vec::new();
    for (at, element) in source.template.iter().enumerate() {
        let Element::Literal(text) = element else {
            tokens.extend(tokens_of(element));
            continue;
        };
        let is_last = at + 1 == source.template.len();
        let mut indented = String::new();
        for (number, line) in text.split_inclusive('\n').enumerate() {
            if (at == 0 || number > 0) && line != "\n" {
                indented += &margin;
            }
            indented += line;
        }
        if !is_last && (text.ends_with('\n') || at == 0 && text.is_empty()) {
            indented += &margin;
        }
        tokens.push(Token::Text(indented));
    }
    let mut tokens = Vec::from_iter(tokens.into_iter().flat_map(|token| match token {
        Token::Text(text) => {
            let lines = text.split_inclusive('\n');
            lines.map(|line| Token::Text(line.to_owned())).collect()
        }
        mark => vec![mark],
    }));
    strip(&mut tokens);
    if source.indent().is_some() {
        dedent(&mut tokens);
    }
    whole(tokens, span)
}

fn tokens_of(element: &Element) -> Vec<Token<'_>> {
    fn section<'a>(mark: Mark<'a>, strip: Strip, body: &'a Template) -> Vec<Token<'a>> {
        let head = [Token::Mark(mark, strip)].into_iter();
        head.chain(body.iter().flat_map(tokens_of)).collect()
    }
    let directive: &Directive = match element {
        Element::Literal(text) => return vec![Token::Text(text.as_str().to_owned())],
        Element::Interpolation(hole) => {
            return vec![Token::Mark(Mark::Value(&hole.expr), hole.strip)];
        }
        Element::Directive(directive) => directive,
    };
    let (mut tokens, end) = match directive {
        Directive::If(choice) => {
            let then = &choice.if_expr;
            let mut tokens = section(Mark::If(&then.cond_expr), then.strip, &then.template);
            if let Some(otherwise) = &choice.else_expr {
                tokens.extend(section(Mark::Else, otherwise.strip, &otherwise.template));
            }
            (tokens, choice.endif_expr.strip)
        }
        Directive::For(each) => {
            let head = &each.for_expr;
            let tokens = section(Mark::For(head), head.strip, &head.template);
            (tokens, each.endfor_expr.strip)
        }
    };
    tokens.push(Token::Mark(Mark::End, end));
    tokens
}

/// Takes the white space off each text that has a `~` beside it.
fn strip(tokens: &mut [Token]) {
    for at in 1..tokens.len() {
        match &mut tokens[at - 1..=at] {
            [Token::Text(text), Token::Mark(_, marks)] if marks.strip_start() => {
                *text = text.trim_end().to_owned();
            }
            [Token::Mark(_, marks), Token::Text(text)] if marks.strip_end() => {
                *text = text.trim_start().to_owned();
            }
            _ => {}
        }
    }
}

/// Takes off the margin that all lines share. A blank line has no say, and neither has a line whose
/// break above was stripped.
fn dedent(tokens: &mut [Token]) {
    let (mut lines, mut starts_line) = (Vec::new(), true);
    for token in tokens {
        let Token::Text(text) = token else {
            if starts_line {
                return;
            }
            continue;
        };
        let ends_line = text.ends_with('\n');
        if starts_line && !(ends_line && text.trim().is_empty()) {
            lines.push(text);
        }
        starts_line = ends_line;
    }
    let margins = lines
        .iter()
        .map(|line| line.chars().take_while(|c| c.is_whitespace()).count());
    let margin = margins.min().unwrap_or(0);
    for line in lines {
        *line = line.chars().skip(margin).collect();
    }
}

/// A whole template. One that is a single interpolation is that value, whatever its type.
fn whole(tokens: Vec<Token>, span: &Span) -> Result<Kind, Fault> {
    match &tokens[..] {
        [Token::Mark(Mark::Value(only), _)] => Ok(expr(only, span)?.kind),
        _ => Ok(section(&mut tokens.into_iter(), span)?.0.kind),
    }
}

/// The text up to the end of the template or of a directive's part, and whether an `else` ends it.
fn section(tokens: &mut IntoIter<Token>, span: &Span) -> Result<(Expr, bool), Fault> {
    let text = |text: &str| Kind::Text(text.to_owned()).at(span);
    let (mut parts, mut has_else, mut is_text) = (Vec::<Expr>::new(), false, true);
    while let Some(token) = tokens.next() {
        let mark = match (token, parts.last_mut().map(|part| &mut part.kind)) {
            (Token::Mark(mark, _), _) => mark,
            (Token::Text(more), Some(Kind::Text(before))) => {
                *before += &more;
                continue;
            }
            (Token::Text(more), _) => {
                parts.extend((!more.is_empty()).then(|| text(&more)));
                continue;
            }
        };
        parts.push(match mark {
            Mark::Value(value) => {
                is_text = false;
                expr(value, span)?
            }
            Mark::If(condition) => {
                let (then, otherwise) = match section(tokens, span)? {
                    (then, true) => (then, section(tokens, span)?.0),
                    (then, false) => (then, text("")),
                };
                Kind::If([expr(condition, span)?, then, otherwise].into()).at(span)
            }
            Mark::For(head) => {
                let each = For {
                    key_name: head.key_var.as_ref().map(|name| name.as_str().to_owned()),
                    value_name: head.value_var.as_str().to_owned(),
                    collection: expr(&head.collection_expr, span)?,
                    key: None,
                    value: section(tokens, span)?.0,
                    is_grouped: false,
                    condition: None,
                };
                let arguments = vec![text(""), Kind::For(each.into()).at(span)];
                Kind::Call("join".to_owned(), arguments).at(span)
            }
            Mark::Else | Mark::End => {
                has_else = matches!(mark, Mark::Else);
                break;
            }
        });
    }
    let joined = match parts.len() {
        0 | 1 if is_text => parts.pop().unwrap_or_else(|| text("")),
        _ => Kind::Template(parts).at(span),
    };
    Ok((joined, has_else))
}
