"""Marks secrets and fills in defaults below the top level, if the SDK was generated to."""

import inspect
from collections.abc import Mapping
from typing import Any

import pulumi

from . import hints, settings
from .fields import Field, Values, fields_of
from .hints import Hint


def complete(field: Field, value: Any, fill: bool = True) -> Any:
    fill = fill and settings.FILL_DEFAULTS
    if value is None or not (fill or settings.NESTED_SECRETS):
        return value
    return _complete(field.hint, value, fill)


def holds_secret(value: Any) -> bool:
    """Whether a value read from the provider has something that the schema calls secret."""
    fields = fields_of(type(value))
    if fields is not None:
        values = ((field, pulumi.get(value, field.name)) for field in fields)
        return any(item is not None and (f.secret or holds_secret(item)) for f, item in values)
    if isinstance(value, dict):
        return any(map(holds_secret, dict.values(value)))
    return isinstance(value, list) and any(map(holds_secret, value))


def _complete(hint: Hint, value: Any, fill: bool) -> Any:
    """The hint may be another SDK's, which has classes of its own in place of `hints`'."""
    if fields_of(type(value)) is not None and not isinstance(value, dict):
        return _complete_object(type(value), vars(value), fill)
    if isinstance(value, pulumi.Output):
        return value.apply(lambda known: _complete(hint, known, fill))
    if inspect.isawaitable(value):
        return _complete(hint, pulumi.Output.from_input(value), fill)
    if isinstance(value, Mapping):
        entries = {key: value[key] for key in value}
        classes = [cls for cls in hint.classes() if fields_of(cls) is not None]
        cls = next((cls for cls in classes if _fits(cls, entries)), None)
        element = hint.in_map()
        if cls or (len(classes) == 1 and element is None):
            return _complete_object(cls or classes[0], entries, fill)
        return {key: _complete(element or hints.ANY, item, fill) for key, item in entries.items()}
    if isinstance(value, list | tuple):
        return [_complete(hint.in_list() or hints.ANY, item, fill) for item in value]
    return value


def _fits(cls: type, entries: Values) -> bool:
    """Whether the class has all these keys, with none of its constants contradicted."""
    fields = {key: field for field in fields_of(cls) or () for key in (field.wire, field.name)}
    return all(
        key in fields and (fields[key].constant is None or fields[key].constant == value)
        for key, value in entries.items()
    )


def _complete_object(cls: type, entries: Values, fill: bool) -> Any:
    fields = fields_of(cls) or ()
    values = {}
    for field in fields:
        value = entries.get(field.name, entries.get(field.wire))
        if fill:
            value = field.or_default(value) if field.constant is None else field.constant
        value = complete(field, value, fill)
        if value is not None:
            is_secret = field.secret and settings.NESTED_SECRETS
            values[field] = pulumi.Output.secret(value) if is_secret else value
    known = {key for field in fields for key in (field.name, field.wire)}
    unknown = {key: value for key, value in entries.items() if key not in known}
    if unknown:
        return {**{field.wire: value for field, value in values.items()}, **unknown}
    instance: Any = object.__new__(cls)
    vars(instance).update({field.name: values.get(field) for field in fields})
    return instance
