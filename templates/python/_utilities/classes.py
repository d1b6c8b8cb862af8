"""Input, output and result classes, and enums."""

import enum
import inspect
import sys
from collections.abc import Callable, Sequence
from typing import Any

import pulumi
from pulumi.output import Output, T

from . import hints, settings
from .fields import Field, Values, fields_of, warn_of_given
from .hints import Form
from .signatures import Annotations, Signature, define, document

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

    signature = Signature("__self__", *(f"{field.keyword}=None" for field in fields))
    initializer = define(module, f"{name}.__init__", signature, initialize, document(None, fields))
    members = {field.name: _property(field) for field in fields}
    return pulumi.output_type(_class(module, name, object, doc, fields, initializer, members))


def typed_dict(cls: type) -> Any:
    """The dict form of an input class."""

    def annotation(field: Field) -> Any:
        hint = field.hint.present.annotation(Form.DICT)
        return hint if field.required else NotRequired[hint]

    token = hints.unfinished.set((*hints.unfinished.get(), cls))
    try:
        keys = {field.name: annotation(field) for field in fields_of(cls) or ()}
    finally:
        hints.unfinished.reset(token)
    create: Any = TypedDict
    form = create(f"{cls.__name__}Dict", keys)
    form.__module__, form.__doc__ = cls.__module__, cls.__doc__
    # `pulumi.Input` refers to these. `typing.get_type_hints` looks for them here, and for a
    # property in this module.
    form.Output, form.T = Output, T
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


class _EnumType(enum.EnumMeta):
    def __call__(cls, value: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().__call__(value, *args, **kwargs)
        except ValueError:
            # A value newer than the SDK is kept, where it would fail the read of a whole reply.
            if sys._getframe(1).f_globals.get("__name__", "").startswith("pulumi.runtime."):
                return value
            raise

    def __getitem__(cls, name: str) -> Any:
        alias = vars(cls).get(name)
        return alias if isinstance(alias, cls) else super().__getitem__(name)


class _Enum(enum.Enum, metaclass=_EnumType):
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
    signature = Signature("__self__").add_keywords(fields, lambda f: f.keyword in demanded)
    function = define(module, f"{name}.__init__", signature, initialize, document(doc, fields))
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
    getter = pulumi.getter(name=field.wire)(get)
    return as_property(getter, lambda: field.hint.annotation(Form.WIRE), field.deprecated)


def _setter(field: Field) -> Callable[[Any, Any], None]:
    def set(self: Any, value: Any) -> None:
        pulumi.set(self, field.name, value)

    set.__name__ = field.name
    set.__annotations__ = Annotations.lazy(lambda: {"value": field.hint.annotation()})
    return set


def as_property(
    getter: Callable[[Any], Any], annotation: Callable[[], Any], deprecated: str | None
) -> property:
    getter.__annotations__ = Annotations.lazy(lambda: {"return": annotation()})
    return property(pulumi.deprecated(deprecated)(getter) if deprecated else getter)
