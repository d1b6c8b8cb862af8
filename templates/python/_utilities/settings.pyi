from typing import Any

NAME: str
VERSION: str | None
PLUGIN_DOWNLOAD_URL: str | None
PARAMETERIZATION: dict[str, Any] | None
HOSTED: bool
NESTED_SECRETS: bool
FILL_DEFAULTS: bool
