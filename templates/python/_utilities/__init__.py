"""Builds this SDK's classes and functions from the tables in its other files.

The `.pyi` files beside those describe the results to editors and type checkers.
"""

from . import hints
from .classes import enum_type, input_type, output_type, result_type
from .fields import Field
from .functions import Function, awaitable, method
from .modules import exportable_config, neighbours, package, types
from .plugin import (
    get_invoke_opts_defaults,
    get_plugin_download_url,
    get_resource_opts_defaults,
    get_version,
    register,
)
from .resources import output, resource

__all__ = [
    "Field",
    "Function",
    "awaitable",
    "enum_type",
    "exportable_config",
    "get_invoke_opts_defaults",
    "get_plugin_download_url",
    "get_resource_opts_defaults",
    "get_version",
    "hints",
    "input_type",
    "method",
    "neighbours",
    "output",
    "output_type",
    "package",
    "register",
    "resource",
    "result_type",
    "types",
]
