"""The namespace of the tables' type hints.

Pulumi reads hints to translate names and build outputs. They stay text until then, so that a
type is only loaded when a value of it may be sent or read.
"""

import enum
import functools
import importlib
import typing
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal

import pulumi
from pulumi import Input, Output
from pulumi.output import T

from .plugin import ROOT

__all__ = ["Input", "Literal", "Mapping", "Output", "Sequence", "T", "pulumi"]

imported = importlib.import_module
sdk = imported(ROOT)


@functools.cache
def annotation(hint: str) -> Any:
    return typing.ForwardRef(hint, module=__name__)


@functools.cache
def evaluate(hint: str) -> Any:
    return eval(hint, globals())


@functools.cache
def lenient(members: type[enum.Enum]) -> Any:
    """The enum as an output: a value newer than the SDK is kept, where it would fail the read."""

    class Reader(enum.EnumMeta):
        def __call__(cls, value: Any) -> Any:  # type: ignore[override]
            try:
                return members(value)
            except ValueError:
                return value

        def __iter__(cls) -> Iterator[Any]:
            return iter(members)

    name, bases = members.__name__, (enum.Enum,)
    return Reader(name, bases, Reader.__prepare__(name, bases))


@functools.cache
def or_list(form: type) -> Any:
    """An object or a list. Pulumi fails on a list whose hint is a union, but not on one that
    equals `list`, whose elements it leaves as they are."""

    class Either(type):
        __hash__ = type.__hash__

        def __eq__(cls, other: object) -> bool:
            return other is cls or other is list

        def __call__(cls, **values: Any) -> Any:
            return form(**values)

    return Either(form.__name__, (form,), {})
