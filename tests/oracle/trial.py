"""Runs a YAML program and its conversion on one stack, and compares what they leave."""

import json
import re
import shutil

from testkit.commands import UnexpectedStatus, run
from testkit.files import emptied
from testkit.isolation import isolated_pulumi

# What the state holds of a resource, but for times and places in the source.
FACTS = [
    *["id", "inputs", "outputs", "parent", "protect", "retainOnDelete", "deletedWith", "external"],
    *["customTimeouts", "additionalSecretOutputs", "ignoreChanges", "replaceOnChanges"],
]
# A default provider's name has the version that the SDK asks for. No preview shows its change.
DEFAULT = re.compile(r"pulumi:providers:[^:]+::default")


class Failed(Exception):
    """A command that failed, and what it printed."""


class Trial:
    """Each program is tried in the same folders, so that cargo builds an SDK only once."""

    def __init__(self, work):
        self.home = emptied(work / "home")
        self.source, self.converted, self.state = work / "yaml", work / "rust", work / "state"
        self.env = isolated_pulumi(work) | {"PULUMI_SKIP_CHECKPOINTS": "true"}

    def run(self, folder, *command):
        try:
            return run(*command, cwd=folder, env=self.env).stdout
        except UnexpectedStatus as failure:
            raise Failed(" ".join(map(str, command[:2])), failure.printed) from None

    def clear(self):
        emptied(self.source)
        emptied(self.state)
        for path in self.converted.glob("*"):
            if path.name not in ("sdks", "Cargo.lock"):
                shutil.rmtree(path) if path.is_dir() else path.unlink()

    def deploy(self, settings):
        """Deploys the YAML program to a new stack. `settings` are flags of `config set-all`."""
        self.run(self.source, "pulumi", "stack", "init", "dev")
        if settings:
            self.run(self.source, "pulumi", "config", "set-all", "--path", *settings)
        self.run(self.source, "pulumi", "up", "--yes", "--skip-preview")
        return self.resources(self.source)

    def convert(self, schemas):
        """Converts the program, and gives the folder of its crate."""
        flags = ["--schemas", schemas] if schemas else []
        self.run(self.source, "provgen", "convert", ".", self.converted, *flags)
        manifests = self.converted.rglob("Cargo.toml")
        [package] = [it.parent for it in manifests if "sdks" not in it.parts]
        return package

    def redeploy(self, is_preview_checked=True):
        """Deploys the conversion. Gives the resources, and whether its preview shows anything."""
        previewed = self.previewed(self.converted)
        # A preview takes an output that the provider left out for unknown, in YAML as in Rust.
        # So a null that must be refused may be unknown until the deployment.
        if previewed and is_preview_checked and (new := previewed - self.previewed(self.source)):
            raise Failed("pulumi preview", f"only the conversion's preview has {new}")
        # A stack's new output is no change to the engine, so the states are compared too.
        up = ("pulumi", "up", "--yes", "--skip-preview", "--expect-no-changes", "--diff")
        self.run(self.converted, *up, "--stack", "dev")
        return self.resources(self.converted), bool(previewed)

    def previewed(self, folder):
        """Each change that a preview shows."""
        preview = json.loads(self.run(folder, "pulumi", "preview", "--json", "--stack", "dev"))
        steps = ((step["op"], step["urn"]) for step in preview["steps"])
        return {it for it in steps if it[0] not in ("same", "read") and not DEFAULT.search(it[1])}

    def resources(self, folder):
        export = ("pulumi", "stack", "export", "--show-secrets", "--stack", "dev")
        # A program may export its own folder, and the conversion is in another.
        state = self.run(folder, *export).replace(str(folder), "PROJECT")
        resources = json.loads(state)["deployment"]["resources"]
        return {it["urn"]: it for it in resources if not DEFAULT.search(it["urn"])}


def differences(before, after):
    for urn in sorted(before.keys() | after.keys()):
        old, new = before.get(urn, {}), after.get(urn, {})
        for fact in FACTS:
            yield from unequal(
                f"{urn} {fact}", comparable(old.get(fact)), comparable(new.get(fact))
            )
        if "::default" not in old.get("provider", "") and old.get("provider") != new.get(
            "provider"
        ):
            yield f"{urn} has another provider"
        if lost := set(old.get("dependencies", [])) - set(new.get("dependencies", [])):
            yield f"{urn} no longer depends on {lost}"


def comparable(fact):
    """The order of an option's names means nothing, nor does an entry that is null."""
    return sorted(set(fact)) if isinstance(fact, list) else without_nulls(fact)


def without_nulls(value):
    match value:
        case {"plaintext": text}:
            inner = without_nulls(json.loads(text))
            return inner if inner is None else {"secret": inner}
        case dict():
            entries = {key: without_nulls(entry) for key, entry in value.items()}
            return {key: entry for key, entry in entries.items() if entry is not None}
        case list():
            return [without_nulls(item) for item in value]
    return value


def unequal(path, old, new):
    """The smallest parts that differ."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in sorted(old.keys() | new.keys()):
            yield from unequal(f"{path}.{key}", old.get(key), new.get(key))
    elif json.dumps(old, sort_keys=True) != json.dumps(new, sort_keys=True):
        yield f"{path}:\n  was {old!r}\n  is  {new!r}"
