//! Finds and writes Markdown's fenced code blocks.

use std::iter::from_fn;
use std::ops::Range;

use memchr::memchr;

/// A closing fence that is indented this much more than the opening one is code, as in CommonMark.
const CODE_INDENT: usize = 4;

/// A whole fenced block, or one line outside any.
pub enum Piece<'a> {
    Line(&'a str),
    Block(FencedBlock<'a>),
}

pub struct FencedBlock<'a> {
    /// The first word after the opening fence, or `""`.
    pub language: &'a str,
    /// The lines between the fences.
    pub code: &'a str,
    /// Where the block stands in the text, with its fences and without its last line break.
    pub span: Range<usize>,
    /// Whether the block has a closing fence. One that has none runs to the end of the text.
    pub is_closed: bool,
}

/// Splits Markdown into its fenced blocks and its other lines.
///
/// Unlike CommonMark, it takes an opening fence at any indent and inside HTML, where schemas put
/// their examples.
pub fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut lines = lines(text).peekable();
    from_fn(move || {
        let (start, first) = lines.next()?;
        let Some(opening) = Opening::parse(first) else {
            return Some(Piece::Line(first));
        };
        let code_start = lines.peek().map_or(text.len(), |(start, _)| *start);
        let (mut end, mut closing_start) = (start + first.len(), None);
        for (line_start, line) in lines.by_ref() {
            end = line_start + line.len();
            if opening.is_closed_by(line) {
                closing_start = Some(line_start);
                break;
            }
        }
        Some(Piece::Block(FencedBlock {
            language: opening.language,
            code: &text[code_start..closing_start.unwrap_or(text.len())],
            span: start..end,
            is_closed: closing_start.is_some(),
        }))
    })
}

pub fn fenced_blocks(text: &str) -> impl Iterator<Item = FencedBlock<'_>> {
    pieces(text).filter_map(|piece| match piece {
        Piece::Block(block) => Some(block),
        Piece::Line(_) => None,
    })
}

/// `code` as a block of plain text that nothing in it closes, with `prefix` before each line but
/// the first.
pub fn fenced_text(code: &str, prefix: &str) -> String {
    prefixed("text", code, prefix)
}

/// `code` as a block in `language` that nothing in it closes.
pub fn fenced(language: &str, code: &str) -> String {
    prefixed(language, code, "")
}

fn prefixed(language: &str, code: &str, prefix: &str) -> String {
    let fence = "`".repeat(longest_backtick_run(code).max(2) + 1);
    let mut block = String::with_capacity(code.len() + 2 * fence.len() + language.len() + 2);
    block.extend([&fence, language, "\n"]);
    for (_, line) in lines(code) {
        block.extend([prefix, line, "\n"]);
    }
    block + prefix + &fence
}

pub fn longest_backtick_run(text: &str) -> usize {
    let from_first = &text[text.find('`').unwrap_or(text.len())..];
    let runs = from_first.split(|c| c != '`');
    runs.map(str::len).max().unwrap_or(0)
}

/// Each line, without its line break, and the offset at which it starts.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut start = 0;
    from_fn(move || {
        let rest = Some(&text[start..]).filter(|rest| !rest.is_empty())?;
        let length = memchr(b'\n', rest.as_bytes()).map_or(rest.len(), |end| end + 1);
        let line = (start, rest[..length].trim_end_matches(['\r', '\n']));
        start += length;
        Some(line)
    })
}

struct Opening<'a> {
    indent: usize,
    /// Three or more backticks, or tildes.
    fence: &'a str,
    language: &'a str,
}

impl<'a> Opening<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let (indent, bare) = unindent(line);
        let mark = bare.chars().next().filter(|c| matches!(c, '`' | '~'))?;
        let info = bare.trim_start_matches(mark);
        let fence = &bare[..bare.len() - info.len()];
        (fence.len() >= 3 && !info.contains('`')).then(|| Self {
            indent,
            fence,
            language: info.split_whitespace().next().unwrap_or_default(),
        })
    }

    fn is_closed_by(&self, line: &str) -> bool {
        let (indent, bare) = unindent(line);
        bare.starts_with(self.fence)
            && indent < self.indent + CODE_INDENT
            && bare.trim_start_matches(&self.fence[..1]).trim().is_empty()
    }
}

fn unindent(line: &str) -> (usize, &str) {
    let bare = line.trim_start();
    (line.len() - bare.len(), bare)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The language, the code and the whole text of the only block, and whether it is closed.
    fn only_block(text: &str) -> (&str, &str, &str, bool) {
        let mut blocks = fenced_blocks(text);
        let block = blocks.next().unwrap();
        assert!(blocks.next().is_none());
        (
            block.language,
            block.code,
            &text[block.span],
            block.is_closed,
        )
    }

    #[test]
    fn a_block_has_its_language_code_and_place() {
        assert_eq!(
            only_block("a\r\n```yaml title\r\nb\r\n```\r\n```c```"),
            ("yaml", "b\r\n", "```yaml title\r\nb\r\n```", true)
        );
    }

    #[test]
    fn only_a_fence_like_the_opening_one_closes_a_block() {
        let code = "```\n~~~~\n````go\n      ````\n";
        let text = format!("  ````\n{code}`````");
        assert_eq!(only_block(&text), ("", code, &*text, true));
    }

    #[test]
    fn a_block_that_is_not_closed_runs_to_the_end() {
        assert_eq!(only_block("~~~sh\nb\n"), ("sh", "b\n", "~~~sh\nb", false));
        assert_eq!(only_block("```"), ("", "", "```", false));
    }
}
