//! Edits a TOML list of strings, keeping its comments and its lines.
//!
//! toml_edit gives the text after an item's comma to the next item, or to the end of the list. So
//! a comment on one item is stored with what follows it.

use toml_edit::{Array, RawString, Value};

pub fn contains(list: &Array, text: &str) -> bool {
    list.iter().any(|item| item.as_str() == Some(text))
}

/// Adds `text` at the end unless the list has it, and returns whether it did.
pub fn insert(list: &mut Array, text: &str) -> bool {
    if contains(list, text) {
        return false;
    }
    let (mut before_last, mut end) = (String::new(), text_of(Some(list.trailing())));
    if let Some(last) = list.iter_mut().last() {
        before_last = text_of(last.decor().prefix());
        end.insert_str(0, &text_of(last.decor().suffix()));
        last.decor_mut().set_suffix("");
    }
    let prefix = match (end.rfind('\n'), before_last.rsplit_once('\n')) {
        (Some(last_line), line) => {
            let indent = line.map_or("    ", |(_, indent)| indent);
            format!("{}\n{indent}", end.drain(..last_line).as_str())
        }
        (None, _) if list.is_empty() => String::new(),
        (None, _) => " ".to_owned(),
    };
    list.push_formatted(Value::from(text).decorated(prefix, ""));
    list.set_trailing(end);
    true
}

/// Removes the strings that `keep` refuses, and returns whether there were any.
pub fn retain(list: &mut Array, keep: impl Fn(&str) -> bool) -> bool {
    let length = list.len();
    for place in (0..length).rev() {
        if list.get(place).and_then(Value::as_str).is_none_or(&keep) {
            continue;
        }
        let removed = list.remove(place);
        let before = text_of(removed.decor().prefix());
        let mut after = text_of(removed.decor().suffix());
        if let Some(next) = list.get_mut(place) {
            after += &text_of(next.decor().prefix());
            next.decor_mut()
                .set_prefix(joined(&before, &after, &before));
        } else {
            after += &text_of(Some(list.trailing()));
            list.set_trailing(joined(&before, &after, &after));
        }
    }
    list.len() < length
}

/// The text that stands for what was before and after a removed item. Within a line it is `space`.
fn joined(before: &str, after: &str, space: &str) -> String {
    match (before.rsplit_once('\n'), after.contains('\n')) {
        (Some((comments, _)), true) => format!("{comments}{after}"),
        (Some(_), false) => before.to_owned(),
        (None, true) => after.to_owned(),
        (None, false) => space.to_owned(),
    }
}

fn text_of(raw: Option<&RawString>) -> String {
    let text = raw.and_then(RawString::as_str);
    text.unwrap_or_default().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(before: &str, edit: impl Fn(&mut Array) -> bool) -> String {
        let mut list: Value = before.parse().unwrap();
        let is_changed = edit(list.as_array_mut().unwrap());
        assert_eq!(is_changed, list.to_string() != before);
        list.to_string().replace('"', "'")
    }

    #[test]
    fn a_new_item_is_laid_out_as_the_others_are() {
        for (before, after) in [
            ("[]", "['x']"),
            ("['x']", "['x']"),
            ("[ 'a' ]", "[ 'a', 'x' ]"),
            ("[\n\t'a', # A.\n]", "[\n\t'a', # A.\n\t'x',\n]"),
            ("[\n  'a' # A.\n ]", "[\n  'a', # A.\n  'x'\n ]"),
        ] {
            assert_eq!(edited(before, |list| insert(list, "x")), after);
        }
    }

    #[test]
    fn a_removal_keeps_every_comment() {
        for (before, after) in [
            ("['a']", "['a']"),
            ("['x', 'a', 'x', 'b', 'x']", "['a', 'b']"),
            ("[\n 'a', # A.\n 'x',\n 'b',\n]", "[\n 'a', # A.\n 'b',\n]"),
            ("[\n 'a', # A.\n 'x', # X.\n]", "[\n 'a', # A. # X.\n]"),
            ("['a', # A.\n 'x']", "['a' # A.\n ]"),
        ] {
            let without_x = |list: &mut Array| retain(list, |item| item != "x");
            assert_eq!(edited(before, without_x), after);
        }
    }
}
