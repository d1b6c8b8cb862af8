//! A page's Markdown as a flat run of blocks, each with its indent.
//!
//! Authors nest lists by eye, and break them with notes, so the column of a bullet says more about
//! what they meant than CommonMark's nesting does.

use std::ops::Range;
use std::sync::LazyLock;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd};
use regex::Regex;

use super::{html, pattern};

/// How often text that Markdown takes for code or for HTML is parsed again, one inside another.
const MAX_REPARSES: usize = 4;
/// Nothing is indented further than this.
const MAX_INDENT: usize = 256;

#[derive(Debug, Clone, PartialEq)]
pub struct Block {
    pub kind: Kind,
    pub indent: usize,
    /// Markdown on one line, unless the block is code or a table.
    pub text: String,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    Heading(usize),
    Paragraph,
    /// A quote, or one of the registry's callouts, which start with `->`, `~>` or `!>`.
    Note,
    /// The first paragraph of a list's item, with the first character of its marker.
    Item(char),
    /// A block of code, with its language.
    Code(String),
    Table,
    Rule,
    /// A target for links, whose name is the text.
    Anchor,
}

impl Block {
    pub fn new(kind: Kind, text: impl Into<String>) -> Self {
        Self {
            kind,
            indent: 0,
            text: text.into(),
        }
    }

    /// Whether the block is code in Terraform's language, whatever its label says.
    pub fn is_hcl(&self) -> bool {
        static DECLARATION: LazyLock<Regex> = pattern!(
            r#"(?m)^\s*(?:(?:resource|data|provider|variable|module|output) +"|(?:import|locals|terraform) *\{)"#
        );
        match &self.kind {
            Kind::Code(language) => match language.as_str() {
                "hcl" | "terraform" | "tf" | "hcl-terraform" => true,
                "sh" | "shell" | "bash" | "console" => false,
                _ => DECLARATION.is_match(&self.text),
            },
            _ => false,
        }
    }
}

pub fn parse(markdown: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    Reader::read(markdown, 0, 0, &mut blocks);
    blocks
}

struct Reader<'a> {
    source: &'a str,
    /// The indent that `source` had in the page.
    margin: usize,
    reparses: usize,
    blocks: &'a mut Vec<Block>,
    /// The kind and the indent of the next text, if it is a heading or starts an item.
    opening: Option<(Kind, usize)>,
    /// The inline text that is being read: where it starts, what is copied, and up to where.
    run: Option<(usize, String, usize)>,
    /// Where the last inline event ends.
    end: usize,
    /// For each open link, its URL if that is defined elsewhere in the page.
    links: Vec<Option<String>>,
    quotes: usize,
}

impl<'a> Reader<'a> {
    fn read(source: &'a str, margin: usize, reparses: usize, blocks: &'a mut Vec<Block>) {
        let mut reader = Self {
            source,
            margin,
            reparses,
            blocks,
            opening: None,
            run: None,
            end: 0,
            links: Vec::new(),
            quotes: 0,
        };
        let mut events = Parser::new_ext(source, Options::ENABLE_TABLES).into_offset_iter();
        while let Some((event, range)) = events.next() {
            match event {
                Event::Start(Tag::CodeBlock(kind)) => {
                    let lines = events.by_ref().map_while(|(event, _)| match event {
                        Event::Text(line) => Some(line),
                        _ => None,
                    });
                    let code = lines.fold(String::new(), |code, line| code + &line);
                    if let Some(rest) = reader.code(&kind, range, code) {
                        return Reader::read(rest, margin, reparses + 1, reader.blocks);
                    }
                }
                Event::Start(tag @ (Tag::HtmlBlock | Tag::Table(_))) => {
                    events.find(|(event, _)| *event == Event::End(tag.to_end()));
                    reader.flush();
                    match tag {
                        Tag::HtmlBlock => reader.html(range),
                        _ => reader.push(Kind::Table, range.start, unindented(&source[range])),
                    }
                }
                event => reader.event(event, range),
            }
        }
    }

    fn event(&mut self, event: Event, range: Range<usize>) {
        match event {
            Event::Start(Tag::Paragraph) if self.run.is_none() => {}
            Event::Start(Tag::Item) => {
                self.flush();
                let marked = self.source[range.start..].trim_start();
                let marker = marked.chars().next().unwrap_or('*');
                let indent = self.indent(self.source.len() - marked.len());
                self.opening = Some((Kind::Item(marker), indent));
            }
            Event::Start(Tag::Heading { level, .. }) => {
                self.flush();
                let source = self.source[range].trim();
                // A rule right under a sentence is not meant to underline it.
                let is_sentence = !source.starts_with('#') && source.contains(['.', ':', '>']);
                self.opening = (!is_sentence).then_some((Kind::Heading(level as usize), 0));
            }
            Event::Start(Tag::BlockQuote(_)) => {
                self.flush();
                self.quotes += 1;
            }
            Event::End(TagEnd::BlockQuote(_)) => self.quotes -= 1,
            Event::Rule => {
                self.flush();
                self.push(Kind::Rule, range.start, String::new());
            }
            Event::Start(Tag::Paragraph | Tag::List(_))
            | Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::List(_)) =>
            {
                self.flush();
            }
            event => self.inline(event, range),
        }
    }

    fn inline(&mut self, event: Event, range: Range<usize>) {
        let start = range.start - usize::from(self.source[..range.start].ends_with('\\'));
        self.run.get_or_insert((start, String::new(), start));
        match event {
            Event::Start(Tag::Link {
                link_type,
                dest_url,
                ..
            }) => {
                use LinkType::{Collapsed, Reference, Shortcut};
                let is_indirect = matches!(link_type, Reference | Collapsed | Shortcut);
                self.links.push(is_indirect.then(|| dest_url.into_string()));
                self.end = range.start + 1;
                return;
            }
            Event::End(TagEnd::Link) => {
                if let Some(url) = self.links.pop().flatten() {
                    let end =
                        range.end + 2 * usize::from(self.source[range.end..].starts_with("[]"));
                    self.replace(self.end..end, &format!("]({url})"));
                    self.end = end;
                    return;
                }
            }
            Event::InlineHtml(tag) => {
                self.anchors(&tag);
                self.replace(range.clone(), &html::without_tags(&tag));
            }
            Event::HardBreak => self.replace(range.clone(), "\n"),
            _ => {}
        }
        self.end = range.end;
    }

    fn replace(&mut self, range: Range<usize>, with: &str) {
        if let Some((_, text, copied)) = &mut self.run {
            text.push_str(self.source.get(*copied..range.start).unwrap_or_default());
            text.push_str(with);
            *copied = range.end;
        }
    }

    /// Ends the inline text. A line that starts a note or introduces a list begins a block of its
    /// own, although no blank line is before it.
    fn flush(&mut self) {
        static OPENER: LazyLock<Regex> = pattern!(
            r"^\s*[-~!]>|^#{2,}\w|^(?:The|An?|Each|`)[^.]* (?:supports?|exports?|contains)\b[^.]*:\s*$"
        );
        self.replace(self.end..self.end, "");
        let (start, text, _) = self.run.take().unwrap_or_default();
        let (mut kind, mut indent) =
            (self.opening.take()).unwrap_or_else(|| (Kind::Paragraph, self.indent(start)));
        // Most texts are one line with nothing to trim, and need no copy.
        if self.quotes == 0 && text.trim().len() == text.len() && !text.contains('\n') {
            return self.text(kind, indent, text);
        }
        let mut joined = String::with_capacity(text.len());
        for (number, line) in text.lines().enumerate() {
            if number > 0 && !joined.ends_with(['-', ')']) && OPENER.is_match(line) {
                self.text(kind, indent, std::mem::take(&mut joined));
                (kind, indent) = (Kind::Paragraph, self.margin + width_of_indent(line));
            }
            let is_quoted = |c: char| c.is_whitespace() || c == '>' && self.quotes > 0;
            joined.push_str(if joined.is_empty() { "" } else { " " });
            joined.push_str(line.trim_start_matches(is_quoted).trim_end());
        }
        self.text(kind, indent, joined);
    }

    fn text(&mut self, mut kind: Kind, mut indent: usize, mut text: String) {
        if kind == Kind::Paragraph {
            let title = text.trim_start_matches('#');
            if text.is_empty() {
                return;
            } else if let Some(note) = callout(&text) {
                (kind, text) = (Kind::Note, note);
            } else if self.quotes > 0 {
                (kind, indent) = (Kind::Note, indent.saturating_sub("> ".len()));
            } else if text.len() - title.len() > 1 {
                // The registry takes `##Import` for a heading.
                (kind, text) = (Kind::Heading(text.len() - title.len()), title.to_owned());
            }
        }
        self.blocks.push(Block { kind, indent, text });
    }

    /// Returns the rest of the page if the block has swallowed it, for want of a closing fence.
    fn code(
        &mut self,
        kind: &CodeBlockKind,
        range: Range<usize>,
        mut code: String,
    ) -> Option<&'a str> {
        static SECTION: LazyLock<Regex> = pattern!(r"(?m)^## (?:Argument|Attribute)s? Reference");
        self.flush();
        let may_reparse = self.reparses < MAX_REPARSES;
        let CodeBlockKind::Fenced(label) = kind else {
            let starts = ["* ", "- ", "+ ", "-> ", "~> ", "```"];
            match may_reparse
                && starts
                    .iter()
                    .any(|start| code.trim_start().starts_with(start))
            {
                true => Reader::read(
                    &code,
                    self.indent(range.start),
                    self.reparses + 1,
                    self.blocks,
                ),
                false => self.push(Kind::Code(String::new()), range.start, code),
            }
            return None;
        };
        let language = label.split_whitespace().next().unwrap_or_default();
        let kind = Kind::Code(language.to_lowercase());
        let swallowed = SECTION.find(&code).map(|heading| heading.start());
        let swallowed = swallowed.filter(|_| may_reparse);
        code.truncate(swallowed.unwrap_or(code.len()));
        self.push(kind, range.start, code);
        let heading = swallowed.and_then(|_| SECTION.find_at(self.source, range.start))?;
        Some(&self.source[heading.start()..])
    }

    fn html(&mut self, range: Range<usize>) {
        let source = &self.source[range.clone()];
        self.anchors(source);
        let text = html::without_tags(source);
        if text != source && self.reparses < MAX_REPARSES {
            let margin = self.indent(range.start);
            Reader::read(text.trim(), margin, self.reparses + 1, self.blocks);
        } else {
            let words = Vec::from_iter(text.split_whitespace());
            self.text(Kind::Paragraph, self.indent(range.start), words.join(" "));
        }
    }

    fn anchors(&mut self, source: &str) {
        let anchors = html::anchors(source).map(|name| Block::new(Kind::Anchor, name));
        self.blocks.extend(anchors);
    }

    fn push(&mut self, kind: Kind, start: usize, text: String) {
        let indent = self.indent(start);
        self.blocks.push(Block { kind, indent, text });
    }

    /// The column of the character at `offset`.
    fn indent(&self, offset: usize) -> usize {
        let before = self.source[..offset].chars().rev().take(MAX_INDENT);
        self.margin + before.take_while(|c| *c != '\n').map(width).sum::<usize>()
    }
}

fn width(c: char) -> usize {
    if c == '\t' { 4 } else { 1 }
}

fn width_of_indent(line: &str) -> usize {
    line.chars()
        .take_while(|c| c.is_whitespace())
        .map(width)
        .sum()
}

fn unindented(text: &str) -> String {
    Vec::from_iter(text.lines().map(str::trim)).join("\n")
}

/// The text of a callout. A warning that does not say what it is gets a label, for its lost colour.
fn callout(text: &str) -> Option<String> {
    let (mark, note) = text.split_at_checked(2)?;
    match (mark, note.trim_start()) {
        ("!>", note) if !note.starts_with("**") => Some(format!("**Warning:** {note}")),
        ("->" | "~>" | "!>", note) => Some(note.to_owned()),
        _ => None,
    }
}
