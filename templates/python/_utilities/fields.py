"""A property of the schema."""

import copy
import os
import sys
import unicodedata
import warnings
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import pulumi

from . import hints
from .hints import Hint
from .plugin import ROOT

Values = dict[str, Any]

_BOOLEANS = {
    **dict.fromkeys(("1", "t", "T", "true", "TRUE", "True"), True),
    **dict.fromkeys(("0", "f", "F", "false", "FALSE", "False"), False),
}
_PARSERS: dict[Hint, Callable[[str], Any]] = {
    hints.BOOL: _BOOLEANS.__getitem__,
    hints.INT: int,
    hints.FLOAT: float,
}


class _EmptyKey(str):
    """The wire name "". Pulumi sends the Python name in place of a wire name that is false."""

    def __bool__(self) -> bool:
        return True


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
        self.wire = name if wire is None else wire or _EmptyKey()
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
        """Only None is unset. False, 0 and "" are the user's, from the environment too."""
        if value is None:
            value = self.from_environment()
        return self.default if value is None else value

    def filled(self, value: Any) -> Any:
        return self.or_default(value) if self.constant is None else self.constant

    def from_environment(self) -> Any:
        for variable in self.environment:
            if (text := os.environ.get(variable)) is None:
                continue
            try:
                return _PARSERS.get(self.hint.bare, str)(text)
            except (KeyError, ValueError):
                # With no default nothing is sent, and the provider may read the variable itself.
                if text and self.default is not None:
                    kind = self.hint.bare.annotation().__name__
                    message = f"{variable}, the default of {self.name}, is not a valid {kind}"
                    raise ValueError(message) from None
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
