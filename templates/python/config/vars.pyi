import types as _types

import pulumi as _pulumi

from . import *  # noqa: F403

__config__: _pulumi.Config

class _ExportableConfig(_types.ModuleType): ...
