import pulumi

from .. import _utilities
from .._utilities.settings import NAME as _NAME

__config__ = pulumi.Config(_NAME)
_ExportableConfig = _utilities.exportable_config(__name__)
__getattr__ = _utilities.neighbours(__name__)
