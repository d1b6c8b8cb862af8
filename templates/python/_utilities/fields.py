"""A property of the schema."""

import copy
import os
import sys
import unicodedata
import warnings
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import pulumi

from . import hints, settings
from .hints import Hint
from .plugin import ROOT

Values = dict[str, Any]

_BOOLEANS = {
    **dict.fromkeys(("1", "t", "T", "true", "TRUE", "True"), True),
    **dict.fromkeys(("0", "f", "F", "false", "FALSE", "False"), False),
}
_PARSERS: dict[Hint, Callable[[str], Any]] = {
    hints.BOOL: _BOOLEANS.get,
    hints.INT: int,
    hints.FLOAT: float,
}


class Field:
    """`wire` is the schema's spelling, and `keyword` a parameter's where `name` is taken."""

    def __init__(
        self,
        name: str,
        hint: Hint,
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
                    return _PARSERS.get(self.hint.bare, str)(os.environ[variable])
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
