"""Makes a provider of this process an installed plugin.

Starting Python for each instance would take most of the time. So the plugin that Pulumi starts is
a script that asks this process for an instance, and prints its port.
"""

import socketserver
import threading
from concurrent import futures

import grpc
from google.protobuf import empty_pb2
from pulumi.runtime.proto import plugin_pb2, provider_pb2_grpc
from pulumi.runtime.proto import provider_pb2 as messages


class Provider(provider_pb2_grpc.ResourceProviderServicer):
    """A provider with no diff of its own, so that any other input is a change."""

    def __init__(self, version, schema):
        self.version, self.schema = version, schema

    def GetPluginInfo(self, request, context):
        return plugin_pb2.PluginInfo(version=self.version)

    def GetSchema(self, request, context):
        return messages.GetSchemaResponse(schema=self.schema)

    def Configure(self, request, context):
        return messages.ConfigureResponse(acceptSecrets=True, acceptResources=True)

    def Check(self, request, context):
        return messages.CheckResponse(inputs=request.news)

    def Diff(self, request, context):
        return messages.DiffResponse()

    CheckConfig, DiffConfig = Check, Diff

    def Update(self, request, context):
        return messages.UpdateResponse(properties=request.news)

    def Cancel(self, request, context):
        return empty_pb2.Empty()


def install(home, name, version, new_provider):
    """Installs a plugin in this Pulumi home. `new_provider` makes each of its instances."""

    class Instance(socketserver.StreamRequestHandler):
        """Serves a provider for as long as the plugin that asked for it lives."""

        def handle(self):
            server = grpc.server(futures.ThreadPoolExecutor(4))
            provider_pb2_grpc.add_ResourceProviderServicer_to_server(new_provider(), server)
            port = server.add_insecure_port("127.0.0.1:0")
            server.start()
            self.wfile.write(f"{port}\n".encode())
            self.rfile.read()
            server.stop(0)

    launcher = socketserver.ThreadingTCPServer(("127.0.0.1", 0), Instance)
    launcher.daemon_threads = True
    threading.Thread(target=launcher.serve_forever, args=[None], daemon=True).start()
    plugin = home / f"plugins/resource-{name}-v{version}/pulumi-resource-{name}"
    plugin.parent.mkdir(parents=True)
    port = launcher.server_address[1]
    plugin.write_text(f"#!/usr/bin/env bash\nexec cat </dev/tcp/127.0.0.1/{port}\n")
    plugin.chmod(0o755)
