"""A stand-in for a union that has a list, on which the `pulumi` package fails.

That package looks at a value first, and then asks whether its annotation's origin is of the same
kind. The stand-in's origin says yes both for a list and for a dict.
"""

import types
import typing
from collections.abc import Callable
from typing import Any


class _ListOr:
    # Pulumi knows these spellings where it converts a value, but not where it tells the members of
    # an outer union apart. There the stand-in fits any value, as an unknown annotation does.
    equals: tuple[Any, ...] = (typing.List,)  # noqa: UP006

    def __eq__(self, other: object) -> bool:
        return other is self or any(other is origin for origin in self.equals)

    def __hash__(self) -> int:
        return id(self)

    def __repr__(self) -> str:
        return type(self).__name__

    def __getitem__(self: Any, element: Any) -> Any:
        return types.GenericAlias(self, element)


class MapOrList(_ListOr):
    """`MapOrList()[T]` is a list of `T`, a map that holds no object, or a scalar."""

    equals = (typing.List, typing.Dict)  # noqa: UP006


class ObjectOrList(_ListOr):
    """`ObjectOrList(load)[T]` is a list of `T`, an object of the class from `load`, or a scalar.

    It passes for that class, which it loads late because the class may hold this very union.
    """

    def __init__(self, load: Callable[[], Any]) -> None:
        self._load = load

    def __getattr__(self, name: str) -> Any:
        if name != "__mro__" and not name.startswith("_pulumi"):
            raise AttributeError(name)
        return getattr(self._load(), name)

    def __call__(self, /, **values: Any) -> Any:
        return self._load()(**values)
