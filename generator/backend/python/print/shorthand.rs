//! Names for the commonest hints of stubs. mypy reads a name several times faster than the
//! hint that it stands for, and these make up half of all hints.

use super::text::{HEADER, format_to};

const SHORTHANDS: [(&str, &str); 12] = [
    ("InputStr", "Input[str]"),
    ("InputStrOrNone", "Input[str | None]"),
    ("InputBool", "Input[bool]"),
    ("InputBoolOrNone", "Input[bool | None]"),
    ("InputInt", "Input[int]"),
    ("InputIntOrNone", "Input[int | None]"),
    ("InputFloat", "Input[float]"),
    ("InputFloatOrNone", "Input[float | None]"),
    ("InputStrList", "Input[Sequence[InputStr]]"),
    ("InputStrListOrNone", "Input[Sequence[InputStr] | None]"),
    ("InputStrMap", "Input[Mapping[str, InputStr]]"),
    ("InputStrMapOrNone", "Input[Mapping[str, InputStr] | None]"),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    SHORTHANDS.iter().map(|(name, _)| *name)
}

pub fn of(hint: &str) -> Option<&'static str> {
    let found = SHORTHANDS.iter().find(|(_, long)| *long == hint);
    found.map(|(name, _)| *name)
}

pub fn definitions() -> String {
    let mut out = String::from(HEADER);
    out.push_str("from collections.abc import Mapping, Sequence\nfrom pulumi import Input\n\n");
    for (name, hint) in SHORTHANDS {
        format_to!(out, "{name} = {hint}\n");
    }
    out
}
