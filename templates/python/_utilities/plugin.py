"""What the engine is told about the provider plugin."""

import contextlib
import functools
import importlib
import sys
from collections.abc import Awaitable
from typing import Any

import pulumi
import pulumi.runtime
import semver

from . import settings

ROOT = __name__.rsplit(".", 2)[0]
# Programs patch the four functions below where published SDKs have them, so calls go through there.
utilities: Any = sys.modules[f"{ROOT}._utilities"]


def get_version() -> str | None:
    return settings.VERSION


def get_plugin_download_url() -> str | None:
    return settings.PLUGIN_DOWNLOAD_URL


def get_resource_opts_defaults() -> pulumi.ResourceOptions:
    return pulumi.ResourceOptions(
        version=utilities.get_version(), plugin_download_url=utilities.get_plugin_download_url()
    )


def get_invoke_opts_defaults() -> pulumi.InvokeOptions:
    return pulumi.InvokeOptions(
        version=utilities.get_version(), plugin_download_url=utilities.get_plugin_download_url()
    )


@functools.cache
def warn_of_no_version() -> None:
    """Warns once, where the user sees what the stack is about to do."""
    # A hosted package runs on the version that its host's own SDK asks for.
    if settings.PARAMETERIZATION is None and not settings.HOSTED:
        pulumi.log.warn(
            f"{ROOT} has no version, so Pulumi runs the newest {settings.NAME} plugin that it "
            "finds, which may not be the one that made this stack. "
            f"Set `version` under `[packages.{settings.NAME}]` in provgen.toml, or pass "
            "`--package-version`, and generate the SDK again."
        )


def package_reference() -> Awaitable[str] | None:
    """Stands in for the version and URL in the requests of a parameterized package."""
    if settings.PARAMETERIZATION is None:
        return None
    return pulumi.runtime.register_package(
        base_provider_download_url=utilities.get_plugin_download_url() or "",
        package_name=settings.NAME,
        package_version=utilities.get_version() or "",
        **settings.PARAMETERIZATION,
    )


class _Resources(pulumi.runtime.ResourceModule, pulumi.runtime.ResourcePackage):
    def __init__(self, classes: dict[str, str]) -> None:
        self._classes = classes
        self._version = semver.Version.parse(settings.VERSION) if settings.VERSION else None

    def version(self) -> semver.Version | None:
        return self._version

    def construct(self, name: str, typ: str, urn: str) -> Any:
        if typ not in self._classes:
            if settings.HOSTED:
                # The host serves more types in this module than any one package has.
                return pulumi.CustomResource(typ, name, None, pulumi.ResourceOptions(urn=urn))
            raise LookupError(f"{ROOT} has no resource of type {typ}")
        root: Any = importlib.import_module(ROOT)
        cls = functools.reduce(getattr, self._classes[typ].split("."), root)
        return cls(name, pulumi.ResourceOptions(urn=urn))

    def construct_provider(self, name: str, typ: str, urn: str) -> Any:
        return self.construct(name, typ, urn)


def register(classes: dict[str, str]) -> None:
    """Lets references from the engine become resources. Takes each class's path by token."""
    resources = _Resources(classes)
    if f"pulumi:providers:{settings.NAME}" in classes:
        pulumi.runtime.register_resource_package(settings.NAME, resources)
    tokens = (token for token in classes if not token.startswith("pulumi:providers:"))
    for module in {token.split(":")[1] for token in tokens}:
        # Two packages of one host may have the same module, and Pulumi takes only the first.
        with contextlib.suppress(*([ValueError] if settings.HOSTED else [])):
            pulumi.runtime.register_resource_module(settings.NAME, module, resources)
