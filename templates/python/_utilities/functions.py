"""Provider functions, and the methods of resources."""

import asyncio
from collections.abc import Callable, Generator, Sequence
from typing import Any

import pulumi
import pulumi.runtime
from pulumi.runtime.sync_await import _sync_await

from . import plugin, settings
from .completion import complete, holds_secret
from .fields import Field, Values, define, optional, warn_deprecated, warn_of_given


def awaitable(result: Any, name: str) -> Any:
    """The subclass of a result that old programs can still `await`."""

    def __await__(self: Any) -> Generator[Any, None, Any]:
        yield from ()
        return result(**vars(self))

    return type(name, (result,), {"__module__": result.__module__, "__await__": __await__})


class Function:
    """`result` is the class of the whole reply; `value` is the hint of a reply's single entry."""

    def __init__(
        self,
        module: str,
        token: str,
        doc: str | None,
        fields: Sequence[Field],
        *,
        result: type | None = None,
        value: str | None = None,
        deprecated: str | None = None,
    ) -> None:
        self._module = module
        self._token = token
        self._doc = doc
        self._fields = fields
        self._result = result
        self._value = value
        self._deprecated = deprecated

    def plain(self, name: str, returned: type | None = None) -> Any:
        def invoke(inputs: Values, opts: Any) -> Any:
            opts = pulumi.InvokeOptions.merge(plugin.get_invoke_opts_defaults(), opts)
            reply = self._send(pulumi.runtime.invoke, inputs, opts)
            result = self._read(reply.value)
            return returned(**vars(result)) if returned else result

        return self._define(name, invoke, returned or self._value)

    def output(self, name: str) -> Any:
        def invoke(inputs: Values, opts: Any) -> pulumi.Output[Any]:
            opts = pulumi.InvokeOutputOptions.merge(plugin.get_invoke_opts_defaults(), opts)
            reply: pulumi.Output[Any] = self._send(pulumi.runtime.invoke_output, inputs, opts)
            return reply.apply(lambda value: _guarded(self._read(value)))

        generic: Any = pulumi.Output
        returns = generic[self._result] if self._result else f"Output[{self._value}]"
        function = self._define(name, invoke, returns)
        function.__annotations__.update({f.keyword: f"Input[{f.hint}]" for f in self._fields})
        return function

    def _send(self, invoke: Callable[..., Any], inputs: Values, opts: Any) -> Any:
        reference = plugin.package_reference()
        return invoke(self._token, inputs, opts=opts, typ=self._result, package_ref=reference)

    def _define(self, name: str, invoke: Callable[[Values, Any], Any], returns: Any) -> Any:
        def body(given: Values) -> Any:
            warn_deprecated(name, self._deprecated)
            warn_of_given(self._fields, given)
            inputs = {f.wire: _argument(f, f.or_default(given[f.keyword])) for f in self._fields}
            return invoke(inputs, given["opts"])

        parameters = [*optional(self._fields), "opts: 'pulumi.InvokeOptions | None' = None"]
        function = define(self._module, name, parameters, body, self._fields, self._doc)
        function.__annotations__["return"] = returns
        return function

    def _read(self, reply: Any) -> Any:
        if self._result:
            return self._result() if reply is None else reply
        return _single_entry(reply, self._value)


def method(
    module: str,
    name: str,
    token: str,
    doc: str | None,
    fields: Sequence[Field],
    *,
    result: type | None = None,
    value: str | None = None,
    lift: str | None = None,
    plain: bool = False,
    deprecated: str | None = None,
) -> Any:
    """As `Function`. `lift` is the one property of the result to return in its place."""

    def read(reply: Any) -> Any:
        if result is None:
            return _single_entry(reply, value)
        reply = result() if reply is None else reply
        return pulumi.get(reply, lift) if lift else reply

    def body(given: Values) -> Any:
        warn_deprecated(name.rpartition(".")[2], deprecated)
        warn_of_given(fields, given)
        receiver = given["__self__"]
        inputs = {"__self__": receiver, **{f.wire: _argument(f, given[f.keyword]) for f in fields}}
        reply = pulumi.runtime.call(token, inputs, receiver, result, plugin.package_reference())
        if plain:
            return read(_sync_await(asyncio.ensure_future(_plain_value(token, reply))))
        return reply.apply(_guarded).apply(read) if result or value else None

    parameters = ["__self__", "*"] if fields else ["__self__"]
    parameters += [f.keyword if f.required else f"{f.keyword}=None" for f in fields]
    return define(module, name, parameters, body, fields, doc)


async def _plain_value(token: str, reply: pulumi.Output[Any]) -> Any:
    if not await reply.is_known() or await reply.is_secret():
        raise AssertionError(f"the provider gave the plain method {token} an unknown or a secret")
    return await reply.future()


def _argument(field: Field, value: Any) -> Any:
    if settings.FILL_DEFAULTS:
        value = field.or_default(value) if field.constant is None else field.constant
    return complete(field, value)


def _guarded(result: Any) -> Any:
    is_secret = settings.NESTED_SECRETS and holds_secret(result)
    # `Output.secret` would take the result apart, so the mark comes from an empty secret.
    return pulumi.Output.secret(None).apply(lambda _: result) if is_secret else result


def _single_entry(reply: Any, hint: str | None) -> Any:
    if hint is None or not reply:
        return None
    value = next(iter(reply.values()))
    return _with_integers(value) if hint.rstrip("]").endswith("int") else value


def _with_integers(value: Any) -> Any:
    """Every number arrives as a float."""
    if isinstance(value, list):
        return [_with_integers(item) for item in value]
    if isinstance(value, dict):
        return {key: _with_integers(item) for key, item in value.items()}
    return int(value) if isinstance(value, float) and value.is_integer() else value
