//! How one schema name is spelled in Rust. Users' programs depend on these rules, so they stay.

use heck::ToSnakeCase;

use crate::files::is_windows_device;
use crate::ir::{Constant, EnumMember};
use crate::scan::all_bytes;

/// Strict and reserved keywords, as of edition 2024.
const KEYWORDS: &[&str] = &[
    "Self", "abstract", "as", "async", "await", "become", "box", "break", "const", "continue",
    "crate", "do", "dyn", "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if",
    "impl", "in", "let", "loop", "macro", "match", "mod", "move", "mut", "override", "priv", "pub",
    "ref", "return", "self", "static", "struct", "super", "trait", "true", "try", "type", "typeof",
    "unsafe", "unsized", "use", "virtual", "where", "while", "yield",
];
/// The length of the longest keyword. Most names are longer, and need no search.
const MAX_KEYWORD: usize = 8;

/// Leaves room for a number and an extension within the 143 bytes that eCryptfs allows.
const MAX_FILE_STEM: usize = 100;

/// `podCIDRs` is `pod_cidrs`. A keyword, or one of `reserved`, gets a trailing `_`.
pub fn snake(name: &str, reserved: &[&str]) -> String {
    let snake = plain_snake(name).unwrap_or_else(|| any_snake(name));
    escape(snake, reserved)
}

/// The same as [`snake`], but only for a name in plain camelCase. No two such names give one result.
pub fn distinct_snake(name: &str, reserved: &[&str]) -> Option<String> {
    let snake = plain_snake(name).filter(|_| name.starts_with(char::is_lowercase))?;
    Some(escape(snake, reserved))
}

/// A quick way for nearly all names: letters and digits, with a small letter between any two
/// capitals.
fn plain_snake(name: &str) -> Option<String> {
    let initial = name.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let mut snake = String::with_capacity(name.len() + name.len() / 2);
    snake.push(initial.to_ascii_lowercase().into());
    let mut follows_small = initial.is_ascii_lowercase();
    for byte in name[1..].bytes() {
        match byte {
            b'a'..=b'z' => follows_small = true,
            b'0'..=b'9' => {}
            b'A'..=b'Z' if follows_small => {
                snake.push('_');
                follows_small = false;
            }
            _ => return None,
        }
        snake.push(byte.to_ascii_lowercase().into());
    }
    Some(snake)
}

/// The start of a name, up to the `count`th capital that follows a small letter. It has at least
/// `count` words, which are spelled as they are in the whole name.
pub fn first_humps(name: &str, count: usize) -> &str {
    let is_gap = |end: &usize| {
        let bytes = name.as_bytes();
        bytes[end - 1].is_ascii_lowercase() && bytes[*end].is_ascii_uppercase()
    };
    let end = (1..name.len()).filter(is_gap).nth(count - 1);
    &name[..end.unwrap_or(name.len())]
}

fn any_snake(name: &str) -> String {
    let mut snake = soften_acronyms(&ascii(name)).to_snake_case();
    if snake.starts_with(|c: char| c.is_ascii_digit()) {
        snake.insert(0, '_');
    }
    snake
}

/// `getShelf` is `GetShelf`, and `DBCluster` stays. Digits that punctuation parted stay apart.
pub fn pascal(name: &str) -> String {
    if name.starts_with(char::is_uppercase) && all_bytes(name, |b| b.is_ascii_alphanumeric()) {
        return escape(name.to_owned(), &[]);
    }
    let mut pascal = String::with_capacity(name.len());
    for word in ascii(name).split(|c: char| !c.is_ascii_alphanumeric()) {
        let Some(first) = word.chars().next() else {
            continue;
        };
        match pascal.chars().last() {
            None if first.is_ascii_digit() => pascal.push('V'),
            Some(last) if last.is_ascii_digit() && first.is_ascii_digit() => pascal.push('_'),
            _ => {}
        }
        pascal.push(first.to_ascii_uppercase());
        pascal.push_str(&word[1..]);
    }
    escape(pascal, &[])
}

/// A member's name, or else its value: `READ_WRITE` is `ReadWrite`, and -1.5 is `Minus1_5`.
pub fn variant(member: &EnumMember) -> String {
    let text = match (&member.name, &member.value) {
        (Some(text), _) | (None, Constant::String(text)) => text.clone(),
        (None, value) => value.to_string().replace('-', "minus "),
    };
    match text.contains(char::is_lowercase) {
        true => pascal(&text),
        false => pascal(&text.to_lowercase()),
    }
}

/// The type parameter that tracks a required property: `vpc_id` gives `HasVpcId`.
pub fn marker(setter: &str) -> String {
    let mut marker = String::with_capacity("Has".len() + setter.len());
    marker.push_str("Has");
    for word in setter.split('_').filter(|word| !word.is_empty()) {
        let start = marker.len();
        marker.push_str(word);
        marker[start..=start].make_ascii_uppercase();
    }
    marker
}

/// The constant for a function's token. It is as distinct as the function's name, and no type has
/// a `_` before a letter.
pub fn token(function: &str) -> String {
    format!("{}_TOKEN", function.trim_end_matches('_').to_uppercase())
}

/// `S3Bucket` and `getS3Object` both give `s3`.
pub fn leading_word(name: &str) -> String {
    first_word(&snake(name, &[])).to_owned()
}

/// The same as [`leading_word`], for a name that is in snake_case already.
pub fn first_word(snake: &str) -> &str {
    let rest = snake.strip_prefix("get_").unwrap_or(snake);
    let mut words = rest.split('_');
    words.find(|word| !word.is_empty()).unwrap_or(snake)
}

/// A module name that every file system takes.
pub fn file_stem(snake: &str) -> String {
    let stem = &snake[..snake.len().min(MAX_FILE_STEM)];
    match is_windows_device(stem) {
        true => format!("{stem}_"),
        false => escape(stem.to_owned(), &["lib", "main"]),
    }
}

/// The folder of a public module. Long names are told apart by a checksum of the whole.
pub fn folder(module: &str) -> String {
    let stem = file_stem(module);
    if module.len() <= MAX_FILE_STEM {
        return stem;
    }
    let sum = module.bytes().fold(0_u64, |sum, byte| {
        sum.wrapping_mul(31).wrapping_add(byte.into())
    });
    format!("{stem}_{sum:x}")
}

fn escape(mut name: String, reserved: &[&str]) -> String {
    let is_keyword = name.len() <= MAX_KEYWORD && KEYWORDS.contains(&name.as_str());
    if is_keyword || reserved.contains(&name.as_str()) {
        name.push('_');
    }
    name
}

/// The name in ASCII, with at least one letter or digit.
fn ascii(name: &str) -> std::borrow::Cow<'_, str> {
    let ascii = deunicode::deunicode_with_tofu_cow(name, " ");
    if ascii.contains(|c: char| c.is_ascii_alphanumeric()) {
        return ascii;
    }
    let spell = |symbol| match symbol {
        '*' => "star ".to_owned(),
        '_' => "underscore ".to_owned(),
        other => format!("u{:x} ", u32::from(other)),
    };
    if name.is_empty() {
        "empty".into()
    } else {
        name.chars().map(spell).collect()
    }
}

/// Keeps a plural's `s` or a version's `v6` with its acronym, by writing `CIDRs` as `Cidrs`.
fn soften_acronyms(name: &str) -> String {
    let mut softened = name.to_owned();
    let mut run_start = 0;
    for (index, byte) in name
        .bytes()
        .enumerate()
        .filter(|(_, byte)| !byte.is_ascii_uppercase())
    {
        let next = name.as_bytes().get(index + 1);
        let is_suffix = match byte {
            b's' => !next.is_some_and(u8::is_ascii_lowercase),
            b'v' => next.is_some_and(u8::is_ascii_digit),
            _ => false,
        };
        if is_suffix && index > run_start + 1 {
            softened[run_start + 1..index].make_ascii_lowercase();
        }
        run_start = index + 1;
    }
    softened
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn properties_are_snake_case() {
        for (name, expected) in [
            ("podCIDRs", "pod_cidrs"),
            ("isIPv6Enabled", "is_ipv6_enabled"),
            ("ipv4Address", "ipv4_address"),
            ("URLsToCheck", "urls_to_check"),
            ("HTTPSettings", "http_settings"),
            ("XMLBody", "xml_body"),
            ("publicIpV6", "public_ip_v6"),
            ("2faCode", "_2fa_code"),
            ("disk.size", "disk_size"),
            ("größe", "grosse"),
            ("$ref", "ref_"),
            ("Self", "self_"),
            ("*", "star"),
            ("<=", "u3c_u3d"),
            ("", "empty"),
        ] {
            assert_eq!(snake(name, &[]), expected);
        }
    }

    #[test]
    fn the_quick_way_agrees_with_the_general_one() {
        let mut names = vec![String::new()];
        for _ in 0..6 {
            let longer = |name: &String| {
                "asvA1_"
                    .chars()
                    .map(|c| format!("{name}{c}"))
                    .collect::<Vec<_>>()
            };
            names = names.iter().flat_map(longer).collect();
            for name in &names {
                assert!(
                    plain_snake(name).is_none_or(|plain| plain == any_snake(name)),
                    "{name}"
                );
                let words = |name| any_snake(name).split('_').take(2).collect::<String>();
                assert_eq!(words(first_humps(name, 2)), words(name), "{name}");
            }
        }
        assert_eq!(plain_snake("poolID"), None);
        assert_eq!(plain_snake("poolIpv4").unwrap(), "pool_ipv4");
    }

    #[test]
    fn every_keyword_is_escaped() {
        for keyword in KEYWORDS {
            assert_eq!(escape(keyword.to_string(), &[]), format!("{keyword}_"));
        }
    }

    #[test]
    fn types_keep_their_capitals() {
        for (name, expected) in [
            ("DBCluster", "DBCluster"),
            ("getShelf", "GetShelf"),
            ("the-thing_v1.2", "TheThingV1_2"),
            ("Self", "Self_"),
        ] {
            assert_eq!(pascal(name), expected);
        }
    }
}
