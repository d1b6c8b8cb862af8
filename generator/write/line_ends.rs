//! Tells a file that git checked out with CRLF, as it does on Windows, from one that was edited.

use std::borrow::Cow;

/// How the names end of the files that mean the same with either line end. Any other file is an
/// overlay's data, such as a shell script, and must stay exact.
const TEXT_ENDINGS: [&str; 7] = [
    ".json",
    ".md",
    ".py",
    ".pyi",
    ".rs",
    ".toml",
    "LICENSE-NOTICE.txt",
];

/// The content of the file at `path`, with LF for each CRLF where that changes no meaning.
pub fn normalized<'a>(path: &str, content: &'a [u8]) -> Cow<'a, [u8]> {
    if memchr::memchr(b'\r', content).is_some()
        && TEXT_ENDINGS.iter().any(|ending| path.ends_with(ending))
        && let Ok(text) = str::from_utf8(content)
    {
        return text.replace("\r\n", "\n").into_bytes().into();
    }
    content.into()
}
