"""The runtime's hand-written messages against the descriptors in Pulumi's wheel."""

import re
from pathlib import Path

import pytest
from google.protobuf import empty_pb2, struct_pb2
from google.protobuf.descriptor import FieldDescriptor
from pulumi.runtime import rpc
from pulumi.runtime.proto import alias_pb2, callback_pb2, engine_pb2, provider_pb2, resource_pb2

GRPC = Path(__file__).parents[2] / "runtime/grpc"
SOURCE = (GRPC / "proto.rs").read_text()
MESSAGES = dict(re.findall(r"pub struct (\w+) \{(.*?)\}", SOURCE, re.DOTALL))
FIELD = re.compile(r'#\[prost\((.*), tag = "(\d+)"\)\]\s+pub (?:r#)?(\w+): (.*),')
KINDS = {
    FieldDescriptor.TYPE_BOOL: "bool",
    FieldDescriptor.TYPE_BYTES: "bytes",
    FieldDescriptor.TYPE_DOUBLE: "double",
    FieldDescriptor.TYPE_ENUM: "int32",
    FieldDescriptor.TYPE_MESSAGE: "message",
    FieldDescriptor.TYPE_STRING: "string",
}


def official(name):
    files = (resource_pb2, provider_pb2, engine_pb2, alias_pb2, callback_pb2, struct_pb2, empty_pb2)
    top = [message for file in files for message in file.DESCRIPTOR.message_types_by_name.values()]
    nested = [inner for message in top for inner in message.nested_types]
    return next(message for message in top + nested if message.name == name)


def kind_of(field):
    """The field as prost's attribute spells it, and the message that it holds."""
    if field.message_type and field.message_type.GetOptions().map_entry:
        key, value = field.message_type.fields
        return f'btree_map = "{KINDS[key.type]}, {KINDS[value.type]}"', value.message_type
    label = ", repeated" if field.is_repeated else ", optional" if field.has_presence else ""
    return KINDS[field.type] + label, field.message_type


def check(name, descriptor, within=()):
    fields = FIELD.findall(MESSAGES[name])
    assert len(fields) == MESSAGES[name].count("pub ")
    for kind, number, field_name, rust_type in fields:
        field = descriptor.fields_by_number[int(number)]
        assert field_name.replace("_", "") == field.name.replace("_", "").lower()
        expected, held = kind_of(field)
        assert kind == expected, f"{name}.{field_name}"
        if held and name not in within:
            check(re.findall(r"\w+", rust_type)[-1], held, (*within, name))


def test_every_message_is_found():
    assert len(MESSAGES) == SOURCE.count("Message)]") > 0


@pytest.mark.parametrize("name", MESSAGES)
def test_fields(name):
    check(name, official(name))


def test_methods():
    called = set(re.findall(r'monitor!\("(\w+)"\)', (GRPC / "client.rs").read_text()))
    service = resource_pb2.DESCRIPTOR.services_by_name["ResourceMonitor"]
    assert called and called <= set(service.methods_by_name)


def test_signatures():
    ours = dict(re.findall(r'const (\w+): &str = "(\w+)"', (GRPC / "wire.rs").read_text()))
    assert ours == {
        "SIGNATURE": rpc._special_sig_key,
        "ASSET": rpc._special_asset_sig,
        "ARCHIVE": rpc._special_archive_sig,
        "SECRET": rpc._special_secret_sig,
        "RESOURCE": rpc._special_resource_sig,
        "OUTPUT": rpc._special_output_value_sig,
    }
    assert f'"{rpc.UNKNOWN}"' in (GRPC.parent / "value.rs").read_text()
