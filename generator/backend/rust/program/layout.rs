//! Breaks code into lines, by rustfmt's main rules and its default widths.

use super::code::{Brackets, Code, Group, Link, Primitive};
use super::literal::comment;

pub const LINE: usize = 100;
/// The most that the inside of brackets, or a chain of several links, may take of one line.
const GROUP: usize = 60;
/// The most that an `if` with its `else` may take of one line.
const CONDITIONAL: usize = 50;
pub const INDENT: usize = 4;

/// The text of `statements`, each of which starts a line.
pub fn layout(statements: &[Code]) -> String {
    let mut page = Page::default();
    for statement in statements {
        page.write(statement, 0, 0);
        page.start_line(0);
    }
    page.text
}

pub fn is_one_line(statements: &[Code]) -> bool {
    matches!(statements, [only] if width(only).is_some_and(|width| width <= LINE))
}

/// The width of `code` on one line, or `None` if it must be broken.
fn width(code: &Code) -> Option<usize> {
    let width = match code {
        Code::Blank => 0,
        Code::Text(text) | Code::Variable(text) | Code::Number { literal: text, .. } => {
            text.chars().count()
        }
        Code::Call(group) | Code::Group(group) => {
            let inside = total_width(&group.items)? + 2 * group.items.len().saturating_sub(1);
            let is_lone = group.items.len() == 1 && group.brackets != Brackets::Curly;
            let whole = group.head.len() + inside + 2 * (1 + padding(group).len());
            (inside <= GROUP || is_lone).then_some(whole)?
        }
        Code::Chain { root, links } => {
            let link_width = |link: &Link| width(&link.code).filter(|_| link.comments.is_empty());
            let whole = width(root)? + links.iter().map(link_width).sum::<Option<usize>>()?;
            (whole <= GROUP || count_dotted(links) < 2).then_some(whole)?
        }
        Code::Row { parts, .. } => total_width(parts)?,
        Code::Cast { operand, target } => width(operand)? + cast_suffix(*target).len(),
        Code::Closure { head, body } => head.len() + 1 + width(body)?,
        Code::Macro { name, argument } => name.len() + width(argument)? + 2,
        Code::Lines { .. } | Code::Block(_) => return None,
        Code::If {
            condition,
            then,
            otherwise,
        } => {
            let whole = width(condition)? + width(then)? + width(otherwise)?;
            Some(whole + "if  {  } else {  }".len()).filter(|whole| *whole <= CONDITIONAL)?
        }
    };
    Some(width)
}

fn total_width(parts: &[Code]) -> Option<usize> {
    parts.iter().map(width).sum()
}

fn count_dotted(links: &[Link]) -> usize {
    links.iter().filter(|link| link.is_dotted()).count()
}

fn delimiters(brackets: Brackets) -> (&'static str, &'static str) {
    match brackets {
        Brackets::Round => ("(", ")"),
        Brackets::Square => ("[", "]"),
        Brackets::Curly => ("{", "}"),
    }
}

/// The space inside each bracket of a group that is on one line.
fn padding(group: &Group) -> &'static str {
    match group.brackets {
        Brackets::Curly if !group.items.is_empty() => " ",
        _ => "",
    }
}

fn cast_suffix(target: Primitive) -> &'static str {
    match target {
        Primitive::F64 => " as f64",
        Primitive::I64 => " as i64",
        Primitive::Usize => " as usize",
    }
}

/// Whether a call's `last` argument may start on the call's own line, after those `before` it.
fn hangs(last: &Code, before: &[Code]) -> bool {
    let may_hang = match last {
        Code::Closure { .. } | Code::Block(_) => true,
        Code::Call(_) | Code::Group(_) | Code::Macro { .. } => before.is_empty(),
        _ => false,
    };
    may_hang && total_width(before).is_some_and(|width| width < GROUP)
}

#[derive(Default)]
struct Page {
    text: String,
    line: usize,
    column: usize,
    /// Whether the page is inside the arguments of a [macro](Group::is_macro).
    is_in_macro: bool,
}

impl Page {
    /// Adds text that has no line break.
    fn push(&mut self, text: &str) {
        self.text += text;
        self.column += text.chars().count();
    }

    fn start_line(&mut self, indent: usize) {
        self.text.push('\n');
        self.text.extend(std::iter::repeat_n(' ', indent));
        (self.line, self.column) = (self.line + 1, indent);
    }

    /// Writes `code` on one line if it fits, and otherwise breaks it. `tail` is the room to leave
    /// on its last line.
    fn write(&mut self, code: &Code, indent: usize, tail: usize) {
        if width(code).is_some_and(|width| self.column + width + tail <= LINE) {
            return self.flat(code);
        }
        match code {
            Code::Blank | Code::Text(_) | Code::Variable(_) | Code::Number { .. } => {
                self.flat(code)
            }
            Code::Lines { lines, is_indented } => {
                self.lines(lines, if *is_indented { indent } else { 0 })
            }
            Code::Call(group) | Code::Group(group) => self.group(group, indent, tail),
            Code::Macro { name, argument } => {
                self.push(&format!("{name}("));
                self.write(argument, indent, tail + 1);
                self.push(")");
            }
            Code::Chain { root, links } => self.chain(root, links, indent, tail),
            Code::Row { parts, .. } => {
                let mut rest = &parts[..];
                while let Some(part) = rest.split_off_first() {
                    let after = rest.iter().map_while(width).sum::<usize>();
                    self.write(part, indent, if after < GROUP { after + tail } else { 0 });
                }
            }
            Code::Cast { operand, target } => {
                let suffix = cast_suffix(*target);
                self.write(operand, indent, suffix.len() + tail);
                self.push(suffix);
            }
            Code::Closure { head, body } => {
                self.push(head);
                self.push(" ");
                self.braced(body, indent);
            }
            Code::Block(lines) => self.block(lines, indent),
            Code::If {
                condition,
                then,
                otherwise,
            } => {
                self.push("if ");
                self.write(condition, indent, 2);
                self.push(" ");
                self.braced(then, indent);
                self.push(" else ");
                match **otherwise {
                    Code::If { .. } if width(otherwise).is_none() => {
                        self.write(otherwise, indent, tail)
                    }
                    _ => self.braced(otherwise, indent),
                }
            }
        }
    }

    fn lines(&mut self, lines: &[String], indent: usize) {
        for (number, line) in lines.iter().enumerate() {
            if number > 0 {
                self.start_line(indent);
            }
            self.push(line);
        }
    }

    fn braced(&mut self, code: &Code, indent: usize) {
        match code {
            Code::Block(lines) => self.block(lines, indent),
            code => self.block(std::slice::from_ref(code), indent),
        }
    }

    fn block(&mut self, lines: &[Code], indent: usize) {
        self.push("{");
        for line in lines {
            let is_blank = matches!(line, Code::Blank);
            self.start_line(if is_blank { 0 } else { indent + INDENT });
            self.write(line, indent + INDENT, 0);
        }
        self.start_line(indent);
        self.push("}");
    }

    fn group(&mut self, group: &Group, indent: usize, tail: usize) {
        let (open, close) = delimiters(group.brackets);
        let was_in_macro = self.is_in_macro;
        self.is_in_macro |= group.is_macro;
        self.push(&group.head);
        self.push(open);
        match group.items.split_last() {
            None => {}
            Some((last, before)) if group.brackets == Brackets::Round && hangs(last, before) => {
                for item in before {
                    self.flat(item);
                    self.push(", ");
                }
                self.write(last, indent, tail + 1);
            }
            Some(_) => {
                for (number, item) in (1..).zip(&group.items) {
                    self.start_line(indent + INDENT);
                    self.write(item, indent + INDENT, 1);
                    if number < group.items.len() || !self.is_in_macro {
                        self.push(",");
                    }
                }
                self.start_line(indent);
            }
        }
        self.push(close);
        self.is_in_macro = was_in_macro;
    }

    fn chain(&mut self, root: &Code, links: &[Link], indent: usize, tail: usize) {
        let is_one_call =
            count_dotted(links) < 2 && links.iter().all(|link| link.comments.is_empty());
        let first_line = self.line;
        self.write(root, indent, 0);
        let is_root_broken = self.line > first_line;
        let inner = if is_one_call || is_root_broken {
            indent
        } else {
            indent + INDENT
        };
        for link in links {
            // A line break after so short a root would save no room.
            let is_short =
                !is_root_broken && self.column <= indent + INDENT && link.comments.is_empty();
            if link.is_dotted() && (!is_one_call || is_root_broken) && !is_short {
                for line in link.comments.iter().flat_map(|text| comment("//", text)) {
                    self.start_line(inner);
                    self.push(&line);
                }
                self.start_line(inner);
            }
            self.write(&link.code, inner, tail);
        }
    }

    /// Writes `code` with no line break of the page's choosing.
    fn flat(&mut self, code: &Code) {
        match code {
            Code::Blank => {}
            Code::Text(text) | Code::Variable(text) | Code::Number { literal: text, .. } => {
                self.push(text)
            }
            Code::Call(group) | Code::Group(group) => {
                let ((open, close), padding) = (delimiters(group.brackets), padding(group));
                self.push(&group.head);
                self.push(open);
                for (position, item) in group.items.iter().enumerate() {
                    self.push(if position == 0 { padding } else { ", " });
                    self.flat(item);
                }
                self.push(padding);
                self.push(close);
            }
            Code::Chain { root, links } => {
                self.flat(root);
                links.iter().for_each(|link| self.flat(&link.code));
            }
            Code::Row { parts, .. } => parts.iter().for_each(|part| self.flat(part)),
            Code::Cast { operand, target } => {
                self.flat(operand);
                self.push(cast_suffix(*target));
            }
            Code::Closure { head, body } => {
                self.push(head);
                self.push(" ");
                self.flat(body);
            }
            Code::Macro { name, argument } => {
                self.push(&format!("{name}("));
                self.flat(argument);
                self.push(")");
            }
            Code::Lines { lines, .. } => self.lines(lines, 0),
            Code::Block(lines) => self.block(lines, 0),
            Code::If {
                condition,
                then,
                otherwise,
            } => {
                for (before, part) in [("if ", condition), (" { ", then), (" } else { ", otherwise)]
                {
                    self.push(before);
                    self.flat(part);
                }
                self.push(" }");
            }
        }
    }
}
