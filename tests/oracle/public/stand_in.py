"""A provider for any schema. It echoes its inputs, and makes up the outputs that are left."""

import json
from urllib.parse import unquote

import grpc
import plugins
from google.protobuf import json_format
from pulumi.runtime import rpc
from pulumi.runtime.proto import provider_pb2 as messages
from pulumi.runtime.proto import resource_pb2, resource_pb2_grpc

SCALARS = {"string": "text", "integer": 1, "number": 1.5, "boolean": True}
# Objects inside more objects than this have only their required properties.
DEPTH = 3


class StandIn(plugins.Provider):
    def __init__(self, version, schema):
        super().__init__(version, schema)
        self.spec = json.loads(schema)

    def Configure(self, request, context):
        # As for most real providers, the engine sends a resource's id unless the schema wants more.
        wants_resources = "#/resources/" in self.schema
        return messages.ConfigureResponse(acceptSecrets=True, acceptResources=wants_resources)

    def Create(self, request, context):
        outputs = self.outputs(request.type, request.properties)
        return messages.CreateResponse(id=f"id-{request.name}", properties=outputs)

    def Read(self, request, context):
        outputs = self.outputs(request.type, request.properties)
        return messages.ReadResponse(id=request.id, properties=outputs)

    def Construct(self, request, context):
        with grpc.insecure_channel(request.monitorEndpoint) as channel:
            component = resource_pb2_grpc.ResourceMonitorStub(channel).RegisterResource(
                resource_pb2.RegisterResourceRequest(
                    type=request.type,
                    name=request.name,
                    parent=request.parent,
                    object=request.inputs,
                )
            )
        state = self.outputs(request.type, request.inputs)
        return messages.ConstructResponse(urn=component.urn, state=state)

    def Invoke(self, request, context):
        function = self.spec["functions"][request.tok]
        returned = function.get("outputs") or function.get("returnType") or {"properties": {}}
        result = self.sample(returned, 0)
        for name, kind in returned.get("properties", {}).items():
            if kind.get("secret") and name in result:
                result[name] = {
                    rpc._special_sig_key: rpc._special_secret_sig,
                    "value": result[name],
                }
        is_object = "properties" in returned or "$ref" in returned
        return messages.InvokeResponse(**{"return": result if is_object else {"result": result}})

    def outputs(self, token, inputs):
        resource = {"properties": {}} | self.spec["resources"][token]
        return self.sample(resource, 0) | json_format.MessageToDict(inputs)

    def sample(self, kind, depth):
        """A value of a type, or `None` for one that cannot be made up, such as an asset."""
        if reference := kind.get("$ref"):
            if reference.endswith(("#/Any", "#/Json")):
                return "text"
            kind = self.spec.get("types", {}).get(unquote(reference.removeprefix("#/types/")))
            return kind and self.sample(kind, depth)
        if "const" in kind:
            return kind["const"]
        if "enum" in kind:
            return kind["enum"][0]["value"]
        if "oneOf" in kind:
            return self.sample(kind["oneOf"][0], depth)
        if "properties" in kind:
            names = kind["properties"] if depth < DEPTH else kind.get("required", [])
            values = {name: self.sample(kind["properties"][name], depth + 1) for name in names}
            return {name: value for name, value in values.items() if value is not None}
        if kind.get("type") == "array":
            item = self.sample(kind["items"], depth) if depth <= DEPTH else None
            return [] if item is None else [item, item]
        return {} if kind.get("type") == "object" else SCALARS.get(kind.get("type"))
