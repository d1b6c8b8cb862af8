//! How Pulumi spells one name in Python, oddities included: users' programs depend on them.

use crate::files::is_windows_device;
use unicode_ident::{is_xid_continue, is_xid_start};

/// Published before a plural `s` joined the acronym before it.
const WITHOUT_PLURALS: [&str; 3] = ["openXJsonSerDe", "GetPublicIPs", "GetUptimeCheckIPs"];

/// `podCIDRs` is `pod_cidrs`, and `READ_WRITE` is `rea_d__write`.
pub fn snake_case(name: &str) -> String {
    let has_plurals = !WITHOUT_PLURALS.contains(&name);
    let joins_acronym = |c: char| c.is_numeric() || (c == 's' && has_plurals);
    identifier(split_words(name, joins_acronym))
}

/// Splits before a capital, and before an acronym's last letter unless what follows joins it.
fn split_words(name: &str, joins_acronym: impl Fn(char) -> bool) -> String {
    let mut words = String::with_capacity(name.len() + 4);
    let (mut capitals, mut last) = (0, 0);
    for c in name.chars().map(legal) {
        if c.is_uppercase() {
            if capitals == 0 && !words.is_empty() {
                words.push('_');
            }
            capitals += 1;
            last = words.len();
            words.extend(c.to_lowercase());
        } else {
            if capitals > 1 && !joins_acronym(c) {
                words.insert(last, '_');
            }
            capitals = 0;
            words.push(c);
        }
    }
    words
}

/// `key-store` is `KeyStore`.
pub fn pascal_case(name: &str) -> String {
    let mut joined = String::with_capacity(name.len());
    for word in name.split('-') {
        let mut letters = word.chars().map(legal);
        joined.extend(letters.next().into_iter().flat_map(char::to_uppercase));
        joined.extend(letters);
    }
    joined
}

/// The published name of an enum's member, and a tidy one that splits no word in capitals.
pub fn enum_member(name: &str, enumeration: &str) -> [String; 2] {
    const DIGITS: [&str; 10] = [
        "Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine",
    ];
    let name = match name.as_bytes() {
        [] => "EmptyString",
        [b'*'] => "Asterisk",
        [digit @ b'0'..=b'9'] => DIGITS[usize::from(digit - b'0')],
        _ => name,
    };
    let tidy = identifier(split_words(name, |c| !c.is_lowercase() || c == 's'));
    [snake_case(name), tidy].map(|mut member| {
        if member.starts_with('_') {
            member.insert_str(0, &snake_case(enumeration));
        }
        let words = member.split_inclusive('_').filter(|word| *word != "_");
        match words.collect::<String>().to_uppercase() {
            member if member.starts_with(is_xid_start) => member,
            member => format!("VALUE_{member}"),
        }
    })
}

/// The name itself, if Python takes it.
pub fn sanitize(name: &str) -> String {
    identifier(name.chars().map(legal).collect())
}

fn legal(c: char) -> char {
    if is_xid_continue(c) { c } else { '_' }
}

fn identifier(mut name: String) -> String {
    // Python would mangle two leading underscores, or take the name for one of its own.
    if name.starts_with("__") {
        name = format!("_{}", name.trim_start_matches('_'));
    }
    if !name.starts_with(|c| c == '_' || is_xid_start(c)) {
        name.insert(0, '_');
    }
    if is_keyword(&name) {
        name.push('_');
    }
    name
}

/// Python 2's `exec` and `print` count too.
#[rustfmt::skip]
fn is_keyword(name: &str) -> bool {
    matches!(
        name,
        "False" | "None" | "True" | "and" | "as" | "assert" | "async" | "await" | "break" | "class"
        | "continue" | "def" | "del" | "elif" | "else" | "except" | "exec" | "finally" | "for"
        | "from" | "global" | "if" | "import" | "in" | "is" | "lambda" | "nonlocal" | "not" | "or"
        | "pass" | "print" | "raise" | "return" | "try" | "while" | "with" | "yield"
    )
}

/// A name that every file system takes for a file or folder.
pub fn portable(mut stem: String) -> String {
    const LONGEST: usize = 120;
    if stem.len() > LONGEST {
        let hash = stable_hash(&stem);
        let end = (0..LONGEST - 8).rfind(|end| stem.is_char_boundary(*end));
        stem = format!("{}_{hash:08x}", &stem[..end.unwrap_or(0)]);
    }
    if is_windows_device(&stem) {
        stem.push('_');
    }
    stem
}

/// FNV-1a. Unlike the standard hasher, it is the same in every release of Rust.
pub fn stable_hash(name: &str) -> u32 {
    name.bytes().fold(0x811c_9dc5_u32, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn snake_case_keeps_the_published_oddities() {
        for (name, published) in [
            ("clusterId", "cluster_id"),
            ("podCIDRs", "pod_cidrs"),
            ("SHA256Hash", "sha256_hash"),
            ("XMLBody", "xml_body"),
            ("isIPv6Enabled", "is_i_pv6_enabled"),
            ("GetPublicIPs", "get_public_i_ps"),
            ("READ_WRITE", "rea_d__write"),
            ("2faCode", "_2fa_code"),
            ("$ref", "_ref"),
            ("lambda", "lambda_"),
            ("größe", "größe"),
        ] {
            assert_eq!(snake_case(name), published);
        }
    }

    #[test]
    fn enum_members_have_a_published_and_a_tidy_name() {
        assert_eq!(
            enum_member("READ_WRITE", "Scope"),
            ["REA_D_WRITE", "READ_WRITE"]
        );
        assert_eq!(
            enum_member("-1", "DiskSize"),
            ["DISK_SIZE_1", "DISK_SIZE_1"]
        );
        assert_eq!(enum_member("7", "Size"), ["SEVEN", "SEVEN"]);
    }
}
