"""A property of the schema, and functions that take such properties as parameters."""

import copy
import os
import sys
import unicodedata
import warnings
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import pulumi

from . import hints, settings
from .plugin import ROOT

Values = dict[str, Any]

_BOOLEANS = {
    **dict.fromkeys(("1", "t", "T", "true", "TRUE", "True"), True),
    **dict.fromkeys(("0", "f", "F", "false", "FALSE", "False"), False),
}
_PARSERS: dict[str, Callable[[str], Any]] = {
    "bool": _BOOLEANS.get,
    "int": int,
    "float": float,
}


class Field:
    """`wire` is the schema's spelling, and `keyword` a parameter's where `name` is taken."""

    def __init__(
        self,
        name: str,
        hint: str,
        *,
        wire: str | None = None,
        keyword: str | None = None,
        required: bool = False,
        secret: bool = False,
        as_json: bool = False,
        constant: Any = None,
        default: Any = None,
        environment: Sequence[str] = (),
        deprecated: str | None = None,
        doc: str | None = None,
    ) -> None:
        # Python reads identifiers in this form.
        self.name = unicodedata.normalize("NFKC", name)
        self.hint = hint
        self.wire = name if wire is None else wire
        self.keyword = keyword or self.name
        self.required = required
        self.secret = secret
        self.as_json = as_json
        self.constant = constant
        self.default = default
        self.environment = environment
        self.deprecated = deprecated
        self.doc = doc

    @property
    def has_default(self) -> bool:
        return self.default is not None or bool(self.environment)

    @property
    def scalar(self) -> str:
        """`bool`, `int` or `float` if the field is one; else `str`, as settings are."""
        bare = self.hint.removeprefix("Input[").removesuffix("]").removesuffix(" | None")
        return bare if bare in _PARSERS else "str"

    def by_name(self) -> "Field":
        """The field for a signature in which nothing else has its name."""
        if self.keyword == self.name:
            return self
        field = copy.copy(self)
        field.keyword = self.name
        return field

    def or_default(self, value: Any) -> Any:
        return self.over_default(self.from_environment()) if value is None else value

    def over_default(self, setting: Any) -> Any:
        """As in published SDKs, a setting of false, 0 or "" loses, unless defaults are exact."""
        is_unset = setting is None if settings.FILL_DEFAULTS else not setting
        return self.default if is_unset and self.default is not None else setting

    def from_environment(self) -> Any:
        for variable in self.environment:
            if variable in os.environ:
                try:
                    return _PARSERS.get(self.scalar, str)(os.environ[variable])
                except ValueError:
                    return None
        return None


def fields_of(cls: Any) -> Sequence[Field] | None:
    """None for anything but a generated class."""
    return getattr(cls, "__provgen_fields__", None)


def warn_deprecated(name: str, message: str | None) -> None:
    """Blames the program's own line. Does nothing without a message."""
    if message:
        frame, level = sys._getframe(), 1
        while frame.f_back and frame.f_globals.get("__name__", "").startswith(f"{ROOT}."):
            frame, level = frame.f_back, level + 1
        warnings.warn(message, DeprecationWarning, stacklevel=level)
        pulumi.log.warn(f"{name} is deprecated: {message}")


def warn_of_given(fields: Iterable[Field], values: Values) -> None:
    for field in fields:
        if values.get(field.keyword) is not None:
            warn_deprecated(field.keyword, field.deprecated)


def document(summary: str | None, fields: Iterable[Field]) -> str | None:
    entries = (f":param {field.keyword}: {field.doc}" for field in fields if field.doc)
    parameters = "\n".join(entry.replace("\n", "\n    ") for entry in entries)
    return "\n\n".join(filter(None, (summary, parameters))) or None


def optional(fields: Iterable[Field]) -> list[str]:
    return [f"{field.keyword}=None" for field in fields]


def define(
    module: str,
    qualified_name: str,
    parameters: Iterable[str],
    body: Callable[[Values], Any],
    fields: Sequence[Field],
    doc: str | None = None,
) -> Any:
    """A function with a real signature, made as `dataclasses` does. `body` gets its arguments."""
    # Hints are text, which `typing.get_type_hints` reads in the function's globals.
    scope: Values = {**vars(hints), "__name__": module, "__body__": body, "__locals__": locals}
    made: Values = {}
    name = qualified_name.rpartition(".")[2]
    exec(f"def {name}({', '.join(parameters)}): return __body__(__locals__())", scope, made)
    (function,) = made.values()
    function.__qualname__ = qualified_name
    function.__doc__ = document(doc, fields)
    function.__annotations__.update({field.keyword: field.hint for field in fields})
    return function
