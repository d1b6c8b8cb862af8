"""Stands between programs and the suite's engine, which says that it is older than it is.

The runtime asks the engine for the versions that its features need. The suite's engine has all of
them, but answers as Pulumi 3.200.0 would. This answers for the versions in between, and passes
every other call on.
"""

import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import grpc
from pulumi.runtime.proto.engine_pb2 import RequirePulumiVersionRequest

CLAIMED_MINOR = 200
TRUE_MINOR = 277


def is_wrongly_refused(method: str, request: bytes) -> bool:
    if method != "/pulumirpc.Engine/RequirePulumiVersion":
        return False
    wanted = RequirePulumiVersionRequest.FromString(request).pulumi_version_range
    floor = re.fullmatch(r">=3\.(\d+)\.0", wanted)
    return floor is not None and CLAIMED_MINOR < int(floor[1]) <= TRUE_MINOR


class Relay(grpc.GenericRpcHandler):
    def __init__(self, engine: grpc.Channel) -> None:
        self.engine = engine

    def service(self, call: grpc.HandlerCallDetails) -> grpc.RpcMethodHandler:
        def answer(request: bytes, context: grpc.ServicerContext) -> bytes:
            if is_wrongly_refused(call.method, request):
                return b""
            try:
                reply: bytes = self.engine.unary_unary(call.method)(request)
            except grpc.RpcError as error:
                context.abort(error.code(), error.details())
            return reply

        return grpc.unary_unary_rpc_method_handler(answer)


@contextmanager
def with_true_version(engine: grpc.Channel) -> Iterator[str]:
    """Yields the address at which it listens."""
    server = grpc.server(ThreadPoolExecutor(), handlers=[Relay(engine)])
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    try:
        yield f"127.0.0.1:{port}"
    finally:
        server.stop(grace=None)
