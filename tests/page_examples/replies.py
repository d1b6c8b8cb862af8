"""What the mocks answer, and how the stack is configured. Both languages are given the same."""

import base64
import json
import re
import zlib
from collections.abc import Iterable
from typing import Any
from urllib.parse import unquote

SETTING = re.compile(r'\.require(?:_secret)?::<(.*?)>\(\s*"(.*?)"')
KEY = re.compile(r'\["([\w.-]+)"\]')
UNTYPED = "pulumi.json#/Any"
# What stands for an untyped value. Examples read one by its keys.
MAP_OF_MAPS = {
    "type": "object",
    "additionalProperties": {"type": "object", "additionalProperties": {"type": "string"}},
}
# How many items a list has at each depth. Pages count on several zones, and on one of all else.
LENGTHS = (6, 3, 1, 1, 1, 1)


class Replies:
    """Makes up values for a Pulumi schema. Each map has every key that the `examples` read."""

    def __init__(self, schema: dict[str, Any], examples: Iterable[str]) -> None:
        self.schema = schema
        self.keys = sorted({"a_key"}.union(*map(KEY.findall, examples)))

    def by_token(self) -> dict[str, Any]:
        """A value for every output of each resource and function."""
        resources, functions = (
            self.schema["resources"].items(),
            self.schema.get("functions", {}).items(),
        )
        return {
            **{token: self.fields(own, token, 0) for token, own in resources},
            **{token: self.fields(own["outputs"], token, 0) for token, own in functions},
        }

    def fields(self, owner: dict[str, Any], path: str, depth: int) -> dict[str, Any]:
        properties = owner.get("properties", {}) if depth < len(LENGTHS) else {}
        return {name: self.made(ty, f"{path}.{name}", depth) for name, ty in properties.items()}

    def made(self, ty: dict[str, Any], path: str, depth: int) -> Any:
        """A value that differs from those at other paths, so that reading the wrong one shows."""
        token = unquote(ty.get("$ref", "").removeprefix("#/types/"))
        if named := self.schema.get("types", {}).get(token):
            return self.fields(named, path, depth + 1)
        if ty.get("$ref") == UNTYPED:
            return self.made(MAP_OF_MAPS, path, depth)
        number = zlib.crc32(path.encode())
        match ty.get("type"):
            case "array":
                paths = (f"{path}[{at}]" for at in range(LENGTHS[depth]))
                return [self.made(ty["items"], path, depth) for path in paths]
            case "object":
                item = ty["additionalProperties"]
                return {key: self.made(item, f"{path}.{key}", depth) for key in self.keys}
            case "boolean":
                return number % 2 == 0
            case "number":
                return 2 + number % 3
        if path.endswith(".outputContent"):
            # An Azure template's outputs, which examples decode.
            return json.dumps({key: {"value": text(path + key)} for key in self.keys})
        return text(path)


def id_of(name: str) -> str:
    """The id of the resource that has this name. Some examples read an id as a number."""
    return str(zlib.crc32(name.encode()))


def text(path: str) -> str:
    """Digits, which can also be read as a number or as JSON, unless the name asks for more."""
    number, name = zlib.crc32(path.encode()), path.rsplit(".", 1)[-1].lower()
    if re.search("cidr|address_?(space|prefix)", name):
        return f"10.{number % 256}.0.0/16"
    if "certificate_authority" in name:
        return base64.b64encode(str(number).encode()).decode()
    return str(number)


def config(rust: str) -> dict[str, str]:
    """A value for each setting that an example requires. Only Rust's code says their types."""
    return {f"test:{key}": as_text(setting(ty, key)) for ty, key in SETTING.findall(rust)}


def setting(ty: str, key: str) -> Any:
    outer, _, inner = ty.removesuffix(">").partition("<")
    match outer:
        case "Vec":
            return [setting(inner, f"{at}{key}") for at in range(3)]
        case "BTreeMap":
            return {name: setting(inner.split(", ", 1)[1], name + key) for name in ("b", "a")}
        case "bool":
            return True
        case "i64" | "f64":
            return 2
    return text(key)


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)
