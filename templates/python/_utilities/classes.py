"""Input, output and result classes, and enums."""

import enum
import inspect
import re
import sys
from collections.abc import Callable, Sequence
from typing import Any

import pulumi

from . import hints, settings
from .fields import Field, Values, define, fields_of, optional, warn_of_given

if sys.version_info >= (3, 11):
    from typing import NotRequired, TypedDict
else:
    from typing_extensions import NotRequired, TypedDict


def input_type(module: str, name: str, doc: str | None, fields: Sequence[Field]) -> Any:
    members = {field.name: _property(field).setter(_setter(field)) for field in fields}
    initializer = _initializer(module, name, doc, [f.by_name() for f in fields], is_input=True)
    return pulumi.input_type(_class(module, name, object, doc, fields, initializer, members))


def output_type(module: str, name: str, doc: str | None, fields: Sequence[Field]) -> Any:
    members = {field.name: _property(field) for field in fields}
    initializer = _initializer(module, name, doc, fields, is_input=False)
    return pulumi.output_type(_class(module, name, _OutputDict, doc, fields, initializer, members))


def result_type(module: str, name: str, doc: str | None, fields: Sequence[Field]) -> Any:
    def initialize(values: Values) -> None:
        values.pop("__self__").__dict__.update(values)

    parameters = ["__self__", *optional(fields)]
    initializer = define(module, f"{name}.__init__", parameters, initialize, fields)
    members = {field.name: _property(field) for field in fields}
    return pulumi.output_type(_class(module, name, object, doc, fields, initializer, members))


def typed_dict(cls: type) -> Any:
    """The dict form of an input class."""

    def annotation(field: Field) -> Any:
        hint = hints.annotation(re.sub(r"\bsdk[\w.]*\._inputs\.\w+", r"\g<0>Dict", field.hint))
        return hint if field.required else NotRequired[hint]

    keys = {field.name: annotation(field) for field in fields_of(cls) or ()}
    create: Any = TypedDict
    form = create(f"{cls.__name__}Dict", keys)
    form.__module__, form.__doc__ = cls.__module__, cls.__init__.__doc__  # type: ignore[misc]
    return form


def enum_type(
    module: str,
    name: str,
    doc: str | None,
    token: str,
    members: dict[str, Any],
    scalar: str,
    aliases: dict[str, str] | None = None,
) -> Any:
    cls: Any
    if scalar == "boolean":
        # Nothing can inherit from `bool`, and Pulumi would send any other member as a number.
        cls = type(name, (), {"__module__": module, **members})
    else:
        base = {"integer": int, "number": float, "string": str}[scalar]
        create: Any = _Enum
        cls = create(name, members, module=module, type=base)
    cls.__doc__ = doc
    for alias, member in (aliases or {}).items():
        setattr(cls, alias, getattr(cls, member))
    return pulumi.type_token(token)(cls)


class _AliasedMembers(enum.EnumMeta):
    def __getitem__(cls, name: str) -> Any:
        alias = vars(cls).get(name)
        return alias if isinstance(alias, cls) else super().__getitem__(name)


class _Enum(enum.Enum, metaclass=_AliasedMembers):
    pass


class _OutputDict(dict[str, Any]):
    """Keyed by Python names. A subclass's properties may hide any of dict's methods."""

    def __getitem__(self, key: str) -> Any:
        _warn_of_wire_name(self, key)
        return super().__getitem__(key)

    def get(self, key: str, default: Any = None) -> Any:
        _warn_of_wire_name(self, key)
        return super().get(key, default)

    def __reduce__(self) -> tuple[Any, ...]:
        return dict.__new__, (type(self),), None, None, iter(dict.items(self))


def _warn_of_wire_name(output: _OutputDict, key: str) -> None:
    if key not in output:
        for field in fields_of(type(output)) or ():
            if field.wire == key != field.name:
                owner = type(output).__name__
                pulumi.log.warn(f"Key '{key}' not found in {owner}: use its '{field.name}'.")


def _class(
    module: str,
    name: str,
    base: type,
    doc: str | None,
    fields: Sequence[Field],
    initializer: Callable[..., None],
    members: dict[str, property],
) -> type:
    namespace = {
        "__module__": module,
        "__qualname__": name,
        "__doc__": doc,
        "__provgen_fields__": fields,
        "__init__": initializer,
    }
    return type(name.rpartition(".")[2], (base,), {**namespace, **members})


def _initializer(
    module: str, name: str, doc: str | None, fields: Sequence[Field], is_input: bool
) -> Any:
    def initialize(values: Values) -> None:
        instance = values["__self__"]
        if is_input:
            warn_of_given(fields, values)
        for field in fields:
            value = field.or_default(values[field.keyword])
            has_constant = field.constant is not None
            if field.required or value is not None or (has_constant and settings.FILL_DEFAULTS):
                pulumi.set(instance, field.name, field.constant if has_constant else value)

    demanded = {field.keyword for field in fields if field.required and not field.has_default}
    constants = {field.keyword for field in fields if field.constant is not None} & demanded
    parameters = ["__self__", "*"] if fields else ["__self__"]
    parameters += [f.keyword if f.keyword in demanded else f"{f.keyword}=None" for f in fields]
    function = define(module, f"{name}.__init__", parameters, initialize, fields, doc)
    if constants:
        # The signature stays the published one, though a constant may be left out.
        function.__signature__ = inspect.signature(function)
        function.__kwdefaults__ = {**(function.__kwdefaults__ or {}), **dict.fromkeys(constants)}
    return function


def _property(field: Field) -> property:
    name = field.name

    def get(self: Any) -> Any:
        return pulumi.get(self, name)

    get.__name__, get.__doc__ = name, field.doc
    return as_property(pulumi.getter(name=field.wire)(get), field.hint, field.deprecated)


def _setter(field: Field) -> Callable[[Any, Any], None]:
    return lambda self, value: pulumi.set(self, field.name, value)


def as_property(getter: Callable[[Any], Any], hint: str, deprecated: str | None) -> property:
    getter.__annotations__ = {"return": hints.annotation(hint)}
    return property(pulumi.deprecated(deprecated)(getter) if deprecated else getter)
