"""Functions that take the schema's properties as parameters."""

import functools
from collections import UserDict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import pulumi
import pulumi.output

from .fields import Field, Values
from .hints import Form, Hint

# `pulumi.Input` refers to these, and `typing.get_type_hints` looks in a function's globals.
_SCOPE = {"Output": pulumi.Output, "T": pulumi.output.T}


class Annotations(UserDict[str, Any], dict[str, Any]):  # type: ignore[misc]
    """Made when they are first read: `typing` is slow, and most are never asked for.

    It is a `dict` only because a function's `__annotations__` must be one.
    """

    _make: Callable[[], Values]

    @classmethod
    def lazy(cls, make: Callable[[], Values]) -> "Annotations":
        annotations = cls.__new__(cls)
        annotations._make = make
        return annotations

    @functools.cached_property
    def data(self) -> Values:  # type: ignore[override]
        return self._make()

    def copy(self) -> Any:
        return dict(self.data)

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (self.data,)


def document(summary: str | None, fields: Iterable[Field]) -> str | None:
    entries = (f":param {field.keyword}: {field.doc}" for field in fields if field.doc)
    parameters = "\n".join(entry.replace("\n", "\n    ") for entry in entries)
    return "\n\n".join(filter(None, (summary, parameters))) or None


class Signature:
    """The parameters of a function, and their annotations."""

    def __init__(self, *parameters: str, **annotations: Any) -> None:
        self.parameters = list(parameters)
        self._annotations = annotations
        self._forms: dict[str, Form] = {}

    def add(self, name: str, annotation: Any) -> "Signature":
        """A parameter whose default is None."""
        self.parameters.append(f"{name}=None")
        self._annotations[name] = annotation
        return self

    def add_hinted(self, name: str, hint: Hint) -> "Signature":
        """Likewise, and it takes objects as classes or as dicts."""
        self._forms[name] = Form.EITHER
        return self.add(name, hint)

    def add_optional(self, fields: Iterable[Field]) -> "Signature":
        for field in fields:
            self.add_hinted(field.keyword, field.hint.optional)
        return self

    def add_keywords(
        self, fields: Sequence[Field], demands: Callable[[Field], bool]
    ) -> "Signature":
        self.parameters += ["*"] if fields else []
        for field in fields:
            if demands(field):
                self.parameters.append(field.keyword)
                self._annotations[field.keyword] = field.hint
            else:
                self.add(field.keyword, field.hint.optional)
        return self

    def returning(self, annotation: Any) -> "Signature":
        self._annotations["return"] = annotation
        return self

    def annotations(self) -> Values:
        return {
            name: it.annotation(self._forms.get(name, Form.CLASS)) if isinstance(it, Hint) else it
            for name, it in self._annotations.items()
        }


def define(
    module: str,
    qualified_name: str,
    signature: Signature,
    body: Callable[[Values], Any],
    doc: str | None,
) -> Any:
    """A function with a real signature, made as `dataclasses` does. `body` gets its arguments."""
    scope: Values = {**_SCOPE, "__name__": module, "__body__": body, "__locals__": locals}
    made: Values = {}
    name, parameters = qualified_name.rpartition(".")[2], ", ".join(signature.parameters)
    exec(f"def {name}({parameters}): return __body__(__locals__())", scope, made)
    (function,) = made.values()
    function.__qualname__ = qualified_name
    function.__doc__ = doc
    function.__annotations__ = Annotations.lazy(signature.annotations)
    return function
