//! The programs in a description, and how an SDK's own take their places.

use std::ops::Range;

use super::fences::{fenced, fenced_blocks};

/// Holds an example's place while the description is made safe, which would spoil the example.
const MARK: char = '\u{E000}';

/// A program in a description that provgen can convert.
pub struct FencedExample<'a> {
    pub syntax: Syntax,
    pub code: &'a str,
    /// Where the example stands, with its fences.
    span: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    PulumiYaml,
    /// Terraform's HCL.
    Hcl,
}

/// The examples of a description. A block that declares nothing is only a snippet.
pub fn examples(description: &str) -> impl Iterator<Item = FencedExample<'_>> {
    let blocks = fenced_blocks(description).filter(|block| block.is_closed);
    blocks.filter_map(|block| {
        let (syntax, declares): (_, fn(&str) -> bool) = match block.language {
            "yaml" => (Syntax::PulumiYaml, starts_section),
            "terraform" => (Syntax::Hcl, starts_block),
            _ => return None,
        };
        block.code.lines().any(declares).then_some(FencedExample {
            syntax,
            code: block.code,
            span: block.span,
        })
    })
}

fn starts_section(line: &str) -> bool {
    line.starts_with("resources:") || line.starts_with("variables:")
}

fn starts_block(line: &str) -> bool {
    let mut words = line.split_whitespace();
    matches!(words.next(), Some("resource" | "data" | "provider"))
        && (words.next()).is_some_and(|label| !label.starts_with(['=', '{']))
}

/// The description with the code that `convert` gives for each example, in a fence with the tag
/// `language`. All other text goes through `resolve`. It is `None` if no example has code.
pub fn illustrate(
    description: &str,
    language: &str,
    mut convert: impl FnMut(&FencedExample) -> Option<String>,
    resolve: impl FnOnce(&str) -> String,
) -> Option<String> {
    let (mut marked, mut shown, mut done) = (String::new(), Vec::new(), 0);
    for example in examples(description) {
        if let Some(code) = convert(&example) {
            marked.extend(description[done..example.span.start].split(MARK));
            marked += &placeholder(shown.len());
            shown.push(code);
            done = example.span.end;
        }
    }
    if shown.is_empty() {
        return None;
    }
    marked.extend(description[done..].split(MARK));
    let fill = |text: String, (at, code): (usize, &String)| {
        text.replacen(&placeholder(at), &fenced(language, code), 1)
    };
    let filled = shown.iter().enumerate().fold(resolve(&marked), fill);
    Some(filled).filter(|text| !text.contains(MARK))
}

fn placeholder(index: usize) -> String {
    format!("```text\n{MARK}{index}\n```")
}
