//! A program's text and numbers, as Rust that means nothing more.

/// How clippy knows a number for a constant of `std::f64::consts`.
const CONSTANTS: [&str; 19] = [
    "0.301", "0.318", "0.392", "0.434", "0.523", "0.524", "0.636", "0.693", "0.707", "0.785",
    "1.047", "1.128", "1.414", "1.44", "1.57", "2.30", "2.718", "3.14", "6.28",
];

/// In a doc comment, a line that starts with `#` or a fence has a meaning even inside a string, so
/// there a string must not `span_lines`.
pub fn string(text: &str, span_lines: bool) -> String {
    let escaped = format!("{text:?}");
    let is_long = span_lines && text.trim_end().contains('\n');
    let is_visible = |c: char| {
        matches!(c, '"' | '\'' | '\\') || c == '\n' && is_long || c.escape_debug().len() == 1
    };
    if escaped.len() == text.len() + 2 || !text.chars().all(is_visible) {
        return escaped;
    }
    let after_quotes = text.split('"').skip(1);
    let hashes = after_quotes
        .map(|it| it.len() - it.trim_start_matches('#').len() + 1)
        .max();
    match hashes.unwrap_or(0) {
        count @ ..8 => format!("r{0}\"{text}\"{0}", "#".repeat(count)),
        _ => escaped,
    }
}

/// Where nothing else gives it a type, it would be an `i32`.
pub fn integer(number: i64) -> String {
    match i32::try_from(number) {
        Ok(_) => number.to_string(),
        Err(_) => format!("{number}_i64"),
    }
}

pub fn is_near_constant(number: f64) -> bool {
    let digits = number.abs().to_string();
    CONSTANTS.iter().any(|it| digits.starts_with(it))
}

/// rustc refuses the characters that reorder text, even in a comment.
pub fn comment<'a>(mark: &'a str, text: &'a str) -> impl Iterator<Item = String> {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let lines = text.trim_end().split('\n');
    lines.map(move |line| {
        format!("{mark} {}", line.replace(is_unsafe, " "))
            .trim_end()
            .to_owned()
    })
}
