//! The markup that takes whole lines: fences, examples, and the headings above them.

use super::fences::{Piece, pieces};
use super::{Dialect, Namer, inline};

/// The languages whose examples no SDK of ours shows as they are.
const FOREIGN: [&str; 7] = [
    "typescript",
    "csharp",
    "go",
    "java",
    "yaml",
    "hcl",
    "terraform",
];

/// Drops the examples in other languages, and the headings and prose that are left with no example.
pub fn filter(text: &str, dialect: Dialect, name: Namer) -> String {
    let mut page = Page {
        text: String::with_capacity(text.len() + 1),
        ..Page::default()
    };
    for piece in pieces(text) {
        match piece {
            Piece::Block(block) if is_foreign(block.language, dialect) => page.lose_example(),
            Piece::Block(block) => text[block.span]
                .lines()
                .for_each(|line| page.code(&inline::spans(line, dialect))),
            Piece::Line(line) => filter_line(&mut page, line, dialect, name),
        }
    }
    page.finish()
}

fn is_foreign(language: &str, dialect: Dialect) -> bool {
    FOREIGN.contains(&language) || (language == "python" && dialect == Dialect::Rust)
}

fn filter_line(page: &mut Page, line: &str, dialect: Dialect, name: Namer) {
    let bare = line.trim();
    if bare.is_empty() || bare.starts_with("<!--") && bare.ends_with("PulumiCodeChooser -->") {
        page.blank();
    } else if let Some(shortcode) = shortcode(bare) {
        match shortcode {
            "example" => page.open_example(),
            "/example" | "/examples" => page.close_example(),
            _ => {}
        }
        page.blank();
    } else {
        page.prose(&inline::resolve(line, dialect, name));
    }
}

/// The name of a shortcode that has the line to itself.
fn shortcode(line: &str) -> Option<&str> {
    let inside = line.strip_prefix("{{%")?.strip_suffix("%}}")?.trim();
    (!inside.starts_with("ref") && !inside.contains("%}}")).then_some(inside)
}

fn heading_level(line: &str) -> Option<usize> {
    let title = line.trim_start_matches('#');
    let level = line.len() - title.len();
    ((1..=6).contains(&level) && title.starts_with(' ')).then_some(level)
}

/// The text kept so far, and what is needed to take back the parts that turn out empty.
#[derive(Default)]
struct Page {
    text: String,
    /// The open headings, outermost first.
    sections: Vec<Section>,
    example: Option<Example>,
    /// Where the last line that is not a heading ends.
    content_end: usize,
    /// Where the last line of code ends.
    code_end: usize,
}

struct Section {
    level: usize,
    start: usize,
    lost_example: bool,
}

struct Example {
    start: usize,
    content_end_before: usize,
    lost_code: bool,
}

impl Page {
    fn line(&mut self, line: &str) {
        self.text.push_str(line);
        self.text.push('\n');
    }

    fn blank(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    fn code(&mut self, line: &str) {
        self.line(line);
        self.content_end = self.text.len();
        self.code_end = self.text.len();
    }

    fn prose(&mut self, line: &str) {
        if let Some(level) = heading_level(line) {
            self.close_sections(level);
            self.sections.push(Section {
                level,
                start: self.text.len(),
                lost_example: false,
            });
            self.line(line);
        } else {
            self.line(line);
            self.content_end = self.text.len();
        }
    }

    fn lose_example(&mut self) {
        for section in &mut self.sections {
            section.lost_example = true;
        }
        if let Some(example) = &mut self.example {
            example.lost_code = true;
        }
        self.blank();
    }

    fn close_sections(&mut self, level: usize) {
        while let Some(section) = self.sections.pop_if(|section| section.level >= level) {
            if section.lost_example && self.content_end <= section.start {
                self.take_back(section.start);
            }
        }
    }

    fn open_example(&mut self) {
        self.close_example();
        self.example = Some(Example {
            start: self.text.len(),
            content_end_before: self.content_end,
            lost_code: false,
        });
    }

    /// Takes back the open example's prose, if all of its code was dropped.
    fn close_example(&mut self) {
        if let Some(example) = self.example.take()
            && example.lost_code
            && self.code_end <= example.start
        {
            self.take_back(example.start);
            self.content_end = example.content_end_before;
        }
    }

    fn take_back(&mut self, start: usize) {
        self.text.truncate(start);
        self.sections.retain(|section| section.start < start);
        if let Some(example) = &mut self.example {
            example.start = example.start.min(start);
        }
    }

    fn finish(mut self) -> String {
        self.close_sections(1);
        self.text.truncate(self.text.trim_end().len());
        self.text
    }
}
