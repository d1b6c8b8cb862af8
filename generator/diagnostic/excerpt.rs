//! Turns a span of a file's text into a line, a column and a short piece of source to show.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Diagnostic, Printable};

/// Offsets of bytes in a text.
pub type Span = Range<usize>;

const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// How many characters are kept of a span, and on each side of it. A line may be a whole file.
const MARKED: usize = 60;
const BESIDE: usize = 30;

/// Gives each diagnostic the place of its span, in one pass over `text`.
///
/// A span may be empty, run over several lines, or lie past the end of the text.
pub fn point_into<'a>(text: &str, spans: impl IntoIterator<Item = (&'a mut Diagnostic, Span)>) {
    let mut spans = Vec::from_iter(spans);
    spans.sort_by_key(|(_, span)| span.start);
    let (mut offset, mut line, mut column) = (0, 1, 1);
    for (diagnostic, span) in spans {
        let start = boundary(text, span.start);
        let passed = &text[offset..start];
        line += passed.matches('\n').count() + passed.matches('\r').count();
        line -= passed.matches("\r\n").count();
        column = match passed.rfind('\n').max(passed.rfind('\r')) {
            Some(line_end) => passed[line_end..].chars().count(),
            None => column + passed.chars().count(),
        };
        offset = start;
        let excerpt = Excerpt::new(text, start..boundary(text, span.end).max(start), line);
        (diagnostic.line, diagnostic.column) = (Some(line), Some(column));
        diagnostic.excerpt = Some(Box::new(excerpt));
    }
}

/// The last offset up to this one that splits neither a character nor a CRLF.
fn boundary(text: &str, offset: usize) -> usize {
    let is_boundary = |&at: &usize| {
        text.is_char_boundary(at) && !(text[..at].ends_with('\r') && text[at..].starts_with('\n'))
    };
    (0..=offset.min(text.len())).rfind(is_boundary).unwrap_or(0)
}

/// Part of one line, safe to print.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Excerpt {
    line: usize,
    text: String,
    marked: Span,
}

impl Excerpt {
    fn new(text: &str, span: Span, line: usize) -> Self {
        let marked = head(&text[span.clone()], MARKED);
        let (earlier, later) = (&text[..span.start], &text[span.start + marked.len()..]);
        let (before, after) = (tail(earlier, BESIDE), head(later, BESIDE));
        let ellipsis = |is_cut| if is_cut { "..." } else { "" };
        let opening = ellipsis(tail(earlier, BESIDE + 1) != before);
        let closing = ellipsis(head(later, BESIDE + 1) != after);

        let [before, marked, after] =
            [before, marked, after].map(|part| Printable(&part.replace('\t', " ")).to_string());
        let start = opening.len() + before.len();
        Self {
            line,
            marked: start..start + marked.len(),
            text: format!("{opening}{before}{marked}{after}{closing}"),
        }
    }
}

/// The start of the first line.
fn head(text: &str, limit: usize) -> &str {
    let kept = text
        .chars()
        .take(limit)
        .take_while(|c| !LINE_ENDS.contains(c));
    &text[..kept.map(char::len_utf8).sum()]
}

/// The end of the last line.
fn tail(text: &str, limit: usize) -> &str {
    let kept = text
        .chars()
        .rev()
        .take(limit)
        .take_while(|c| !LINE_ENDS.contains(c));
    &text[text.len() - kept.map(char::len_utf8).sum::<usize>()..]
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let snippet = Snippet::source(&self.text)
            .line_start(self.line)
            .annotation(AnnotationKind::Primary.span(self.marked.clone()));
        let group = Group::with_level(Level::ERROR).element(snippet);
        f.write_str(&Renderer::plain().render(&[group]))
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn fault() -> Diagnostic {
        Diagnostic::about(Path::new("a.pp"), "bad")
    }

    #[test]
    fn a_place_counts_characters_and_every_kind_of_line_end() {
        for text in ["a\nb\né x", "a\r\nb\r\né x", "a\rb\ré x"] {
            let found = fault().at(text, text.len() - 1..text.len());
            assert_eq!((found.line, found.column), (Some(3), Some(3)), "{text:?}");
        }
    }

    #[test]
    fn a_span_over_several_lines_shows_the_first() {
        let shown = fault().at("a = 1\nb = [\n  2,\n]\n", 10..18).to_string();
        assert_eq!(
            shown,
            "error: bad\n  --> a.pp:2:5\n  |\n2 | b = [\n  |     ^"
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn any_spans_are_placed_alike_alone_and_together(
            text in "[a é界\u{301}\t\r\n\u{1b}\u{9b}\u{202e}]{0,200}",
            spans in prop::collection::vec((0..400_usize, 0..400_usize), 1..4),
        ) {
            let spans = spans.into_iter().map(|(start, end)| start..end);
            let mut together = vec![fault(); spans.len()];
            point_into(&text, together.iter_mut().zip(spans.clone()));
            for (found, span) in together.iter().zip(spans) {
                prop_assert_eq!(found, &fault().at(&text, span));
                let shown = found.to_string().replace('\n', "");
                prop_assert!(!shown.contains(|c: char| c.is_control() || c == '\u{202e}'), "{:?}", shown);
            }
        }
    }
}
