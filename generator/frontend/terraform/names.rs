//! The bridge's spelling of properties, types and tokens.

use std::collections::HashMap;

/// `ip_v4__address` is `ipV4Address`. Leading underscores stay, and so does one at the end.
pub fn camel_case(key: &str) -> String {
    let words = key.trim_start_matches('_');
    let mut name = String::with_capacity(key.len());
    name.push_str(&key[..key.len() - words.len()]);
    for (index, word) in words.split('_').enumerate() {
        let start = name.len();
        name.push_str(word);
        if let Some(initial) = name.get_mut(start..=start).filter(|_| index > 0) {
            initial.make_ascii_uppercase();
        }
    }
    if key.ends_with('_') {
        name.push('_');
    }
    name
}

/// A property's part of a type's name: each word's first letter is a capital. Digits and
/// underscores don't end a word, so `3des` is `3Des`.
pub fn title_case(name: &str) -> String {
    let mut title = String::with_capacity(name.len());
    let mut in_word = false;
    for c in name.chars() {
        match c.is_alphabetic() && !in_word {
            true => title.extend(c.to_uppercase()),
            false => title.push(c),
        }
        in_word = c.is_alphabetic() || (in_word && (c.is_numeric() || "_.:'".contains(c)));
    }
    title
}

/// `_load-balancer_v2` is `LoadBalancerV2`.
pub fn pascal_case(text: &str) -> String {
    let mut name = String::with_capacity(text.len());
    for word in text.split(['_', '-']) {
        let mut letters = word.chars();
        name.extend(letters.next().into_iter().flat_map(char::to_uppercase));
        name.extend(letters);
    }
    name
}

/// The first word that all resources share; failing that, the provider's name.
pub fn resource_prefix<'a>(provider: &'a str, resources: impl Iterator<Item = &'a str>) -> &'a str {
    let mut prefixes = resources.filter_map(|key| Some(key.split_once('_')?.0));
    prefixes
        .next()
        .filter(|first| !first.is_empty() && prefixes.all(|prefix| prefix == *first))
        .unwrap_or(provider)
}

/// A name may not start with a digit: `1password` is `OnePassword`.
pub fn spell_leading_digit(name: String) -> String {
    const DIGITS: [&str; 10] = [
        "Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine",
    ];
    match name.chars().next().and_then(|c| c.to_digit(10)) {
        Some(digit) => format!("{}{}", DIGITS[digit as usize], pascal_case(&name[1..])),
        None => name,
    }
}

/// The module of a resource or function, each of which has its own: `index/loadBalancer`.
pub fn module(name: &str) -> String {
    let mut letters = name.chars();
    let initial = letters.next().into_iter().flat_map(char::to_lowercase);
    "index/".chars().chain(initial).chain(letters).collect()
}

/// Hands out names that differ in more than case, numbering latecomers from `V2`.
#[derive(Default)]
pub struct DistinctNames {
    next_number: HashMap<String, u32>,
}

impl DistinctNames {
    pub fn claim(&mut self, wanted: &str) -> String {
        let key = wanted.to_lowercase();
        let mut name = wanted.to_owned();
        while self.next_number.contains_key(&name.to_lowercase()) {
            let number = self.next_number.entry(key.clone()).or_default();
            name = format!("{wanted}V{number}");
            *number += 1;
        }
        self.next_number.insert(name.to_lowercase(), 2);
        name
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn camel_case_keeps_outer_underscores() {
        for (key, name) in [
            ("ip_v4__address", "ipV4Address"),
            ("sha_256", "sha256"),
            ("__meta_data", "__metaData"),
            ("type_", "type_"),
            ("x-forwarded_for", "x-forwardedFor"),
            ("größe_änderung", "größeänderung"),
        ] {
            assert_eq!(camel_case(key), name);
        }
    }

    #[test]
    fn title_case_finds_each_words_first_letter() {
        for (name, title) in [("s3bucket", "S3bucket"), ("3des", "3Des"), ("_a-b", "_A-B")] {
            assert_eq!(title_case(name), title);
        }
    }

    #[test]
    fn numbering_skips_names_that_are_taken() {
        let mut names = DistinctNames::default();
        let claimed = ["AbV2", "Ab", "AB", "ab", "ABV3"].map(|name| names.claim(name));
        assert_eq!(claimed, ["AbV2", "Ab", "ABV3", "abV4", "ABV3V2"]);
    }
}
