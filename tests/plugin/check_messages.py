"""The plugin's protobuf messages agree with the descriptors in Pulumi's own wheel."""

import re
from pathlib import Path

import pytest
from google.protobuf.descriptor_pb2 import FieldDescriptorProto
from pulumi.runtime.proto import language_pb2, plugin_pb2
from pulumi.runtime.proto.codegen import hcl_pb2, loader_pb2

PLUGIN = Path(__file__).parents[2] / "plugin"
SOURCE = (PLUGIN / "proto.rs").read_text()
OURS = dict(re.findall(r"^pub struct (\w+) \{(.*?)^\}", SOURCE, re.DOTALL | re.MULTILINE))
FIELD = re.compile(r'#\[prost\((.*), tag = "(\d+)"\)\]\s*(?:#.*\s*)?pub (\w+): (.*),')

OFFICIAL = {"LinkDependency": language_pb2.LinkRequest.LinkDependency.DESCRIPTOR}
for module in (language_pb2, plugin_pb2, hcl_pb2, loader_pb2):
    OFFICIAL.update(module.DESCRIPTOR.message_types_by_name)

# The loader has its own name for a message with the same fields.
TWINS = {"Parameterization": "PackageParameterization"}


def kind(field):
    return FieldDescriptorProto.Type.Name(field.type).removeprefix("TYPE_").lower()


def attribute(field):
    """What `#[prost(...)]` must say of an official field."""
    if field.message_type and field.message_type.GetOptions().map_entry:
        return 'btree_map = "{}, {}"'.format(*map(kind, field.message_type.fields))
    if field.enum_type:
        return f'enumeration = "{field.enum_type.name}"'
    return kind(field) + (", repeated" if field.is_repeated else "")


@pytest.mark.parametrize(("official", "ours"), [(name, name) for name in OURS] + [*TWINS.items()])
def test_fields(official, ours):
    fields = FIELD.findall(OURS[ours])
    assert len(fields) == OURS[ours].count("pub ")
    for declared, tag, name, rust_type in fields:
        field = OFFICIAL[official].fields_by_number[int(tag)]
        assert re.sub("([A-Z])", r"_\1", field.name).lower() == name
        assert re.sub(', optional|, required| = "vec"', "", declared) == attribute(field)
        if declared.startswith("message"):
            held = field.message_type.name
            assert re.findall(r"\w+", rust_type)[-1] == TWINS.get(held, held)


def test_severities():
    severities = re.findall(r"Diag(\w+) = (\d+),", SOURCE)
    assert severities
    for name, number in severities:
        assert hcl_pb2.DiagnosticSeverity.Value(f"DIAG_{name.upper()}") == int(number)


def test_methods():
    served = set(re.findall(r'Some\("(\w+)"\) =>', (PLUGIN / "server.rs").read_text()))
    official = language_pb2.DESCRIPTOR.services_by_name["LanguageRuntime"].methods_by_name
    assert "Run" in served
    assert served <= set(official)
