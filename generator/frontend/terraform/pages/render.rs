//! Writes blocks as Markdown again.

use super::blocks::{Block, Kind};
use crate::docs::fenced;

/// The languages whose code keeps its label. In a description, others mark a program's example.
const LANGUAGES: [&str; 7] = ["bash", "console", "json", "sh", "shell", "toml", "xml"];
/// Lists are flat below this depth.
const MAX_DEPTH: usize = 8;

/// The blocks as Markdown, without any HCL, which no reader of an SDK can use.
pub fn render<'a>(blocks: impl IntoIterator<Item = &'a Block>) -> String {
    let mut markdown = String::new();
    // For each open item, its indent in the page and that of its text here.
    let mut items: Vec<(usize, usize)> = Vec::new();
    let mut follows_item = false;
    for block in blocks {
        let text = &block.text;
        if text.trim().is_empty() || block.kind == Kind::Anchor || block.is_hcl() {
            continue;
        }
        items.truncate(items.partition_point(|(indent, _)| *indent < block.indent));
        items.truncate(MAX_DEPTH);
        let margin = items.last().map_or(0, |(_, margin)| *margin);
        let is_item = matches!(block.kind, Kind::Item(_));
        if !markdown.is_empty() {
            markdown.push_str(if is_item && follows_item {
                "\n"
            } else {
                "\n\n"
            });
        }
        follows_item = is_item;
        let written = match &block.kind {
            Kind::Heading(level) => &format!("{} {text}", "#".repeat((*level).clamp(2, 6))),
            Kind::Note => &format!("> {text}"),
            Kind::Item(marker) => {
                let marker = if marker.is_ascii_digit() { "1. " } else { "- " };
                items.push((block.indent, margin + marker.len()));
                &format!("{marker}{text}")
            }
            Kind::Code(language) if LANGUAGES.contains(&language.as_str()) => {
                &fenced(language, text)
            }
            Kind::Code(_) => &fenced("text", text),
            _ => text,
        };
        for (number, line) in written.lines().enumerate() {
            markdown.push_str(if number > 0 { "\n" } else { "" });
            markdown.extend(std::iter::repeat_n(' ', margin));
            markdown.push_str(line);
        }
    }
    markdown
}
