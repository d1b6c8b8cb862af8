//! The markup that takes whole lines: fences, examples, and the headings above them.

use super::{Dialect, Namer, inline};

const FOREIGN: [&str; 6] = ["typescript", "csharp", "go", "java", "yaml", "hcl"];

pub fn filter(text: &str, dialect: Dialect, name: Namer) -> String {
    let mut page = Page::default();
    let mut lines = text.lines();
    while let Some(line) = lines.next() {
        let bare = line.trim();
        if let Some((fence, language)) = opening_fence(bare) {
            let is_foreign =
                FOREIGN.contains(&language) || (language == "python" && dialect == Dialect::Rust);
            let mut keep = |line: &str| {
                if !is_foreign {
                    page.code(&inline::spans(line, dialect));
                }
            };
            keep(line);
            for line in lines.by_ref() {
                keep(line);
                if closes(line.trim(), fence) {
                    break;
                }
            }
            if is_foreign {
                page.lose_example();
            }
        } else if bare.starts_with("<!--") && bare.ends_with("PulumiCodeChooser -->") {
            page.blank();
        } else if let Some(shortcode) = shortcode(bare) {
            match shortcode {
                "example" => page.open_example(),
                "/example" | "/examples" => page.close_example(),
                _ => {}
            }
            page.blank();
        } else if bare.is_empty() {
            page.blank();
        } else {
            page.prose(&inline::resolve(line, dialect, name));
        }
    }
    page.finish()
}

/// The fence and its language.
fn opening_fence(line: &str) -> Option<(&str, &str)> {
    let mark = line.chars().next().filter(|c| matches!(c, '`' | '~'))?;
    let info = line.trim_start_matches(mark);
    let fence = &line[..line.len() - info.len()];
    let language = info.split_whitespace().next().unwrap_or_default();
    (fence.len() >= 3 && !info.contains('`')).then_some((fence, language))
}

fn closes(line: &str, fence: &str) -> bool {
    line.starts_with(fence) && line.trim_start_matches(&fence[..1]).is_empty()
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

    /// An example's prose goes with its code.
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
