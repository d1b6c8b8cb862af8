//! Breaks code into lines, much as ruff and black do.

use super::code::{Brackets, Code, Group, Item, Part};

/// The usual limit of 88 columns, which no margin of a docstring counts toward.
const WIDTH: usize = 88;
const INDENT: usize = 4;

/// The text of one statement, with no line break at its end.
pub fn layout(code: &Code) -> String {
    let mut page = Page::default();
    page.code(code, 0, 0);
    page.text
}

/// The code on one line, however long.
pub fn flat(code: &Code) -> String {
    let mut page = Page::default();
    page.flat(code);
    page.text
}

/// The lines of a comment, each with its `#`.
pub fn comment(text: &str) -> impl Iterator<Item = String> {
    text.split(['\n', '\r']).map(|line| {
        let line = format!("# {}", line.replace(char::is_control, " "));
        line.trim_end().to_owned()
    })
}

#[derive(Default)]
struct Page {
    text: String,
    column: usize,
}

impl Page {
    fn put(&mut self, text: &str) {
        self.text.push_str(text);
        self.column = match text.rsplit_once('\n') {
            Some((_, last)) => last.chars().count(),
            None => self.column + text.chars().count(),
        };
    }

    fn new_line(&mut self, indent: usize) {
        self.text.push('\n');
        self.text.extend(std::iter::repeat_n(' ', indent));
        self.column = indent;
    }

    /// Writes `code`, which `trailing` more columns follow on its last line.
    fn code(&mut self, code: &Code, indent: usize, trailing: usize) {
        for (at, part) in code.parts.iter().enumerate() {
            match part {
                Part::Text(text) | Part::Lines(text) => self.put(text),
                Part::Group(group) => {
                    let after = unbreakable_width(&code.parts[at + 1..], trailing);
                    self.group(group, indent, after);
                }
            }
        }
    }

    fn group(&mut self, group: &Group, indent: usize, trailing: usize) {
        if group.items.is_empty() || group.width.saturating_add(self.column + trailing) <= WIDTH {
            return self.flat_group(group);
        }
        let [open, close] = group.brackets.pair();
        self.put(open);
        if let Some(only) = hugged(group) {
            self.code(only, indent, trailing + close.len());
            return self.put(close);
        }
        let comma = if group.has_commas { "," } else { "" };
        for Item { comments, code } in &group.items {
            for line in comments.iter().flat_map(|text| comment(text)) {
                self.new_line(indent + INDENT);
                self.put(&line);
            }
            self.new_line(indent + INDENT);
            self.code(code, indent + INDENT, comma.len());
            self.put(comma);
        }
        self.new_line(indent);
        self.put(close);
    }

    fn flat(&mut self, code: &Code) {
        for part in &code.parts {
            match part {
                Part::Text(text) | Part::Lines(text) => self.put(text),
                Part::Group(group) => self.flat_group(group),
            }
        }
    }

    fn flat_group(&mut self, group: &Group) {
        let [open, close] = match group.brackets {
            Brackets::IfBroken => ["", ""],
            brackets => brackets.pair(),
        };
        self.put(open);
        for (at, item) in group.items.iter().enumerate() {
            if at > 0 {
                self.put(if group.has_commas { ", " } else { " " });
            }
            self.flat(&item.code);
        }
        self.put(close);
    }
}

/// The columns that `parts` take before a line can break in them, or after them.
fn unbreakable_width(parts: &[Part], trailing: usize) -> usize {
    let mut width = 0;
    for part in parts {
        match part {
            Part::Text(text) => width += text.len(),
            Part::Lines(text) => return width + text.find('\n').unwrap_or_default(),
            Part::Group(group) if group.items.is_empty() => width += group.width,
            Part::Group(_) => return width + 1,
        }
    }
    width + trailing
}

/// A group's only item, if that is a dict or a list, whose brackets can share the group's lines.
fn hugged(group: &Group) -> Option<&Code> {
    let [Item { comments, code }] = &group.items[..] else {
        return None;
    };
    let is_display = |inner: &Group| matches!(inner.brackets, Brackets::Curly | Brackets::Square);
    let can_hug = matches!(&code.parts[..], [Part::Group(inner)] if is_display(inner));
    (can_hug && comments.is_empty()).then_some(code)
}
