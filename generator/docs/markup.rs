//! Writes Pulumi's markup, for a front end that makes descriptions.

use std::borrow::Cow;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b':').remove(b'-').remove(b'_');
const OPENING: &str = "{{% ref ";
const CLOSING: &str = " %}}";
/// Few references have more bytes than this.
const USUAL_LENGTH: usize = 160;

/// An item that a description refers to. `is_input` says which list a property of it is in.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Provider,
    Resource { token: &'a str, is_input: bool },
    Function { token: &'a str, is_input: bool },
    Type(&'a str),
}

/// Markup that each SDK shows as its own name for `subject`, or for a property of it.
pub fn reference(subject: Subject, property: Option<&str>) -> String {
    use Subject::{Function, Provider, Resource, Type};
    let (table, token, list) = match subject {
        Provider => ("provider", "", "inputProperties"),
        Resource {
            token,
            is_input: true,
        } => ("resources/", token, "inputProperties"),
        Resource { token, .. } => ("resources/", token, "properties"),
        Function {
            token,
            is_input: true,
        } => ("functions/", token, "inputs/properties"),
        Function { token, .. } => ("functions/", token, "outputs/properties"),
        Type(token) => ("types/", token, "properties"),
    };
    let mut markup = String::with_capacity(USUAL_LENGTH);
    markup.extend([OPENING, "#/", table]);
    markup.extend(utf8_percent_encode(token, ESCAPED));
    if let Some(property) = property {
        markup.extend(["/", list, "/"]);
        markup.extend(utf8_percent_encode(property, ESCAPED));
    }
    markup + CLOSING
}

/// Defuses whatever in foreign text would be taken for markup.
pub fn as_text(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    for (markup, defused) in [
        ("{{%", "{{ %"),
        ("<span pulumi-lang-", "<span  pulumi-lang-"),
    ] {
        if text.contains(markup) {
            text = text.replace(markup, defused).into();
        }
    }
    text
}

/// Whether two descriptions read the same. They may refer to namesakes in different types.
pub fn says_the_same(one: &str, other: &str) -> bool {
    fn pieces(text: &str) -> impl Iterator<Item = (&str, &str)> {
        text.split(OPENING)
            .map(|piece| match piece.split_once(CLOSING) {
                Some((target, after)) => (target.rsplit('/').next().unwrap_or(target), after),
                None => ("", piece),
            })
    }
    one == other || pieces(one).eq(pieces(other))
}
