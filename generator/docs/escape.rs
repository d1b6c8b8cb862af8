//! Makes Markdown safe for rustdoc and for a README: it holds no doctest, no HTML, no control
//! character and no link but to the web.
//!
//! The text is patched, not rendered anew, so what is already safe stays as its author wrote it.

use std::borrow::Cow;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd};

use super::fences::fenced_text;
use crate::scan::{all_bytes, has_run};

/// The languages whose fences keep their label. Rustdoc takes many other labels to mean Rust.
const LANGUAGES: &[&str] = &[
    "bash", "console", "json", "python", "sh", "shell", "text", "toml", "xml", "yaml",
];

/// The most times that a text is patched. One patch can expose another fault, as when Markdown
/// inside HTML becomes live.
const MAX_PASSES: usize = 6;

pub fn escape(markdown: &str) -> Cow<'_, str> {
    let markdown = markdown.trim();
    if is_inert(markdown) {
        return Cow::Borrowed(markdown);
    }
    let clean = without_controls(markdown);
    let mut text = clean.clone();
    for _ in 0..MAX_PASSES {
        let edits = Scan::edits(&text);
        if edits.is_empty() {
            return Cow::Owned(text);
        }
        text = apply(&text, edits).trim().to_owned();
    }
    Cow::Owned(fenced_text(&clean, ""))
}

/// Whether the text has no markup to look at. Most descriptions are such, and need no parsing.
fn is_inert(text: &str) -> bool {
    let is_plain = |byte| matches!(byte, b' '..=b'}' | b'\n') & !matches!(byte, b'<' | b'[' | b'*');
    all_bytes(text, is_plain)
        && !(has_run::<3>(text, b'`') | has_run::<4>(text, b' ') | has_run::<2>(text, b'-'))
}

/// Removes control characters, and those that reorder text, which rustc refuses. Tabs become
/// spaces, so that indents can be counted.
fn without_controls(text: &str) -> String {
    if all_bytes(text, |byte| matches!(byte, b' '..=b'~' | b'\n')) {
        return text.to_owned();
    }
    let mut clean = String::with_capacity(text.len());
    let mut column = 0;
    for c in text.chars() {
        let (c, count) = match c {
            '\t' => (' ', 4 - column % 4),
            '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => continue,
            '\n' => (c, 1),
            _ if c.is_control() => (' ', 1),
            _ => (c, 1),
        };
        clean.extend(std::iter::repeat_n(c, count));
        column = if c == '\n' { 0 } else { column + count };
    }
    clean.trim().to_owned()
}

type Edit = (Range<usize>, Cow<'static, str>);

/// Makes the edits. Of two that overlap, the second waits for the next pass.
fn apply(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    let (mut patched, mut done) = (String::with_capacity(text.len() + 16), 0);
    for (range, replacement) in edits {
        if range.start >= done {
            patched.extend([&text[done..range.start], &replacement]);
            done = range.end;
        }
    }
    patched + &text[done..]
}

fn is_web(url: &str) -> bool {
    url.starts_with("https://") || url.starts_with("http://")
}

struct Scan<'a> {
    text: &'a str,
    edits: Vec<Edit>,
}

impl<'a> Scan<'a> {
    fn edits(text: &'a str) -> Vec<Edit> {
        let mut scan = Self {
            text,
            edits: Vec::new(),
        };
        let parser = Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH);
        // Rustdoc resolves a link's definition, used or not, and takes `[^1]:` for a footnote.
        for (label, definition) in parser.reference_definitions().iter() {
            if !is_web(&definition.dest) || label.starts_with('^') {
                scan.escape_each('[', definition.span.clone());
            }
        }
        let mut events = parser.into_offset_iter();
        // Where the text of the innermost open link ends so far.
        let mut inner_end = 0;
        let mut dead_links = Vec::new();
        while let Some((event, range)) = events.next() {
            match &event {
                Event::Start(Tag::CodeBlock(kind)) => {
                    let lines = events.by_ref().map_while(|(event, _)| match event {
                        Event::Text(line) => Some(line.into_string()),
                        _ => None,
                    });
                    scan.code_block(kind, range.clone(), &lines.collect::<String>());
                }
                Event::Html(html) | Event::InlineHtml(html) => scan.html(html, range.clone()),
                Event::Text(_) if scan.is_autolink(&range) => {}
                Event::Text(_) => scan.prose(range.clone()),
                // One tilde means "about", a range or a home folder.
                Event::Start(Tag::Strikethrough) if !text[range.start..].starts_with("~~") => {
                    scan.escape_each('~', range.clone());
                }
                Event::Start(Tag::Emphasis) => scan.emphasis(range.clone()),
                Event::Start(
                    Tag::Link {
                        link_type,
                        dest_url,
                        ..
                    }
                    | Tag::Image {
                        link_type,
                        dest_url,
                        ..
                    },
                ) => {
                    let is_live = *link_type == LinkType::Email || is_web(dest_url);
                    dead_links.push(!is_live);
                    inner_end = range.start
                        + if text[range.start..].starts_with('!') {
                            2
                        } else {
                            1
                        };
                    if !is_live {
                        scan.edits.push((range.start..inner_end, "".into()));
                    }
                    continue;
                }
                Event::End(TagEnd::Link | TagEnd::Image) if dead_links.pop() == Some(true) => {
                    scan.edits
                        .push((inner_end.min(range.end)..range.end, "".into()));
                }
                _ => {}
            }
            inner_end = range.end;
        }
        scan.edits
    }

    fn code_block(&mut self, kind: &CodeBlockKind, range: Range<usize>, code: &str) {
        let source = self.text[range.clone()].trim_end();
        let line_start = self.text[..range.start]
            .rfind('\n')
            .map_or(0, |newline| newline + 1);
        let mut lead = &self.text[line_start..range.start];
        match kind {
            CodeBlockKind::Indented => lead = lead.strip_suffix("    ").unwrap_or(lead),
            CodeBlockKind::Fenced(label) => {
                let is_closed = source.lines().count() > code.lines().count() + 1;
                if is_closed && LANGUAGES.contains(&label.as_ref()) {
                    return;
                }
            }
        }
        // Later lines stay in the same quotes and list items, without the items' markers.
        let prefix: String = lead
            .chars()
            .map(|c| if c == '>' { c } else { ' ' })
            .collect();
        let range = line_start + lead.len()..range.start + source.len();
        self.edits.push((range, fenced_text(code, &prefix).into()));
    }

    fn html(&mut self, html: &str, range: Range<usize>) {
        let html = html.trim();
        if html.starts_with("<!--") && html.find("-->") == Some(html.len() - 3) {
            self.edits.push((range, "".into()));
        } else if !(matches!(html, "<br>" | "<br/>" | "<br />") && self.follows_text(range.start)) {
            self.escape_each('<', range);
        }
    }

    /// Escapes `[` and `--`. Rustdoc would look for an item behind a bracket, and print `--force`
    /// with one long dash.
    fn prose(&mut self, range: Range<usize>) {
        self.escape_each('[', range.clone());
        let pairs = self.text.as_bytes()[range.clone()].windows(2);
        for (index, _) in (range.start + 1..)
            .zip(pairs)
            .filter(|(_, pair)| pair == b"--")
        {
            self.edits.push((index..index, "\\".into()));
        }
    }

    /// Whether the text is the URL in `<https://...>`, where a backslash escapes nothing.
    fn is_autolink(&self, range: &Range<usize>) -> bool {
        self.text[..range.start].ends_with('<') && self.text[range.end..].starts_with('>')
    }

    /// Escapes asterisks that start inside a word. They are a glob's, as in `arn:*:s3:*`.
    fn emphasis(&mut self, range: Range<usize>) {
        let before = self.text[..range.start].chars().next_back();
        let is_in_word = before.is_some_and(|c| !c.is_whitespace() && !"([*_\">|".contains(c));
        if is_in_word {
            self.escape_each('*', range);
        }
    }

    fn follows_text(&self, index: usize) -> bool {
        index > 0 && !self.text[..index].ends_with('\n')
    }

    fn escape_each(&mut self, mark: char, range: Range<usize>) {
        for (offset, _) in self.text[range.clone()].match_indices(mark) {
            let index = range.start + offset;
            let backslashes = self.text[..index]
                .bytes()
                .rev()
                .take_while(|byte| *byte == b'\\');
            if backslashes.count() % 2 == 0 {
                self.edits.push((index..index, "\\".into()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::escape;

    #[test]
    fn safe_markdown_is_kept() {
        for text in [
            "A *very* **fine** `Vec<[u8]>`, see [docs](https://example.com/a_b).",
            "## Import\n\n```sh\n$ pulumi import <id> [x]\n```",
            "* one\n* two\n    * three",
            "<https://xn--a.example> `--b` ~~c~~ [d]\n\n[d]: https://example.com",
            r"C:\new\d+ ends in \",
        ] {
            assert_eq!(escape(text), text);
        }
    }

    #[test]
    fn code_is_never_rust() {
        for (text, expected) in [
            ("```\nx\n```", "```text\nx\n```"),
            ("~~~rust,no_run\n```\n~~~", "````text\n```\n````"),
            ("a\n\n\tb | c\n\nd", "a\n\n```text\nb | c\n```\n\nd"),
            ("* a\n\n        b", "* a\n\n  ```text\n    b\n  ```"),
            (">     a", "> ```text\n> a\n> ```"),
            ("a\n```sh\nb", "a\n```text\nb\n```"),
        ] {
            assert_eq!(escape(text), expected);
        }
    }

    #[test]
    fn markup_that_rustdoc_would_act_on_stays_text() {
        for (text, expected) in [
            ("See [nowhere] and <name>.", r"See \[nowhere] and \<name>."),
            ("<script>\n[x]\n</script>", "\\<script>\n\\[x]\n\\</script>"),
            ("[a `b`](Vec) and [c](javascript:alert(1))", "a `b` and c"),
            ("bins/*/items/* match", r"bins/\*/items/\* match"),
            ("--force, ~5 to 10~", r"-\-force, \~5 to 10\~"),
            ("[a]: Vec", r"\[a]: Vec"),
            ("a <!-- hidden --> b\u{202E}", "a  b"),
        ] {
            assert_eq!(escape(text), expected);
        }
    }
}
