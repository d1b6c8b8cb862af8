//! The aliases that spare mypy work on stubs.

use super::text::{HEADER, format_to};

/// Names for the commonest hints. mypy reads a name several times faster than the hint that it
/// stands for, and these make up half of all hints.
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

/// The name under which stubs import [`NESTED_INPUT`].
pub const NESTED: &str = "_NestedInput";

/// `Input`, for a dict's key that holds more dicts.
///
/// To word an error, mypy walks every type below the one that it names, and remembers none.
/// `Input[T]` names `T` three times, so each level of dicts would triple that work. Of a recursive
/// alias, mypy walks only the argument.
const NESTED_INPUT: &str = r#"
_T = TypeVar("_T")
_T_co = TypeVar("_T_co", covariant=True)

@final
@type_check_only
class _Never(Output[NoReturn], Generic[_T_co]):
    """Adds no value to a union that has an `Output`."""

# The same values as `Input`. It is recursive only so that mypy words its errors quickly.
NestedInput = _T | Awaitable[_T] | Output[_T] | _Never[NestedInput[None]]
"#;

const IMPORTS: &str = "\
from collections.abc import Awaitable, Mapping, Sequence
from pulumi import Input, Output
from typing import Generic, NoReturn, TypeVar, final, type_check_only

";

pub fn names() -> impl Iterator<Item = &'static str> {
    SHORTHANDS.iter().map(|(name, _)| *name)
}

pub fn of(hint: &str) -> Option<&'static str> {
    let found = SHORTHANDS.iter().find(|(_, long)| *long == hint);
    found.map(|(name, _)| *name)
}

pub fn definitions() -> String {
    let mut out = [HEADER, IMPORTS].concat();
    for (name, hint) in SHORTHANDS {
        format_to!(out, "{name} = {hint}\n");
    }
    out + NESTED_INPUT
}
