"""Holds `provgen diff` on real bumps to a second reading of the schemas, made from their raw JSON.

usage: corpus.py PROVGEN CORPUS
"""

import json
import lzma
import sys
import tempfile
from functools import cache
from pathlib import Path

from testkit.commands import run
from testkit.files import corpus_crds

ALL = ("wire", "rust", "python")
# Each is also checked backwards, which turns its additions into removals.
BUMPS = [
    ("large/alicloud-3.63.0", "large/alicloud-3.64.0"),
    ("large/alicloud-3.86.0", "large/alicloud-3.87.0"),
    ("real/scaleway-1.22.0", "real/scaleway-1.23.0"),
    ("real/scaleway-1.23.0", "real/scaleway-1.24.0"),
]
# These follow from the generated SDKs, not from the schema alone; the fixtures cover them.
NOT_READ = {"descriptions-changed", "parameter-moved", "name-changed", "name-removed"}


class Schema:
    def __init__(self, file):
        self.raw = json.loads(file.read_bytes())
        self.types = self.raw.get("types", {})
        self.lists = dict(self.property_lists())
        self.sent, self.read = self.reached("inputs", "state"), self.reached("outputs", "config")

    def property_lists(self):
        """Yields ((token, list), (properties, required names))."""

        def of(holder, properties="properties", required="required"):
            return holder.get(properties, {}), holder.get(required, [])

        name = self.raw["name"]
        yield (name, "config"), of(self.raw.get("config", {}), "variables", "defaults")
        provider = {f"pulumi:providers:{name}": self.raw.get("provider", {})}
        for token, resource in (provider | self.raw["resources"]).items():
            yield (token, "inputs"), of(resource, "inputProperties", "requiredInputs")
            outputs, required = of(resource)
            if token in provider:
                outputs = {k: v for k, v in outputs.items() if v.get("type") == "string"}
            yield (token, "outputs"), (outputs, required)
            yield (token, "state"), (of(resource.get("stateInputs", {}))[0], [])
        for token, function in self.raw["functions"].items():
            yield (token, "inputs"), of(function.get("inputs", {}))
            yield (token, "outputs"), of(function.get("outputs", {}))
        for token, declared in self.types.items():
            yield (token, None), of(declared)

    def reached(self, *kinds):
        pending = [it[0] for (_, kind), it in self.lists.items() if kind in kinds]
        found = set()
        while pending:
            for token in {t for p in pending.pop().values() for t in references(p)} - found:
                found.add(token)
                pending.append(self.types[token].get("properties", {}))
        return found


def references(spec):
    if spec.get("$ref", "").startswith("#/types/"):
        yield spec["$ref"].removeprefix("#/types/").replace("%2F", "/")
    for inner in [spec.get("items"), spec.get("additionalProperties"), *spec.get("oneOf", [])]:
        yield from references(inner) if inner else ()


def shape(spec):
    if "$ref" in spec:
        return spec["$ref"]
    if "oneOf" in spec:
        return frozenset(map(shape, spec["oneOf"]))
    if spec["type"] in ("array", "object"):
        inner = spec.get("items") or spec.get("additionalProperties") or {"type": "string"}
        return spec["type"], shape(inner)
    return spec["type"]


def item_changes(old, new):
    for section, kind in [("resources", "resource"), ("functions", "function"), ("types", "type")]:
        before, after = old.raw[section], new.raw[section]
        for token in after.keys() - before.keys():
            yield f"{kind}-added", token, ()
        for token in before.keys() - after.keys():
            yield f"{kind}-removed", token, ("rust", "python") if kind == "type" else ALL
        for token in before.keys() & after.keys():
            for rule in deprecation(before[token], after[token]):
                yield rule, token, ()
            takes_args = [
                bool(it[token].get("inputs", {}).get("properties")) for it in (before, after)
            ]
            if takes_args[0] != takes_args[1]:
                yield "signature-changed", token, ("rust",)


def deprecation(old, new):
    was, is_now = (bool(it.get("deprecationMessage")) for it in (old, new))
    if was != is_now:
        yield "deprecated" if is_now else "deprecation-removed"


def list_changes(old, new, sent, read):
    """Yields (rule, property, breaks). A break of None is left to the fixtures."""
    (before, required_before), (after, required_after) = old, new

    def demanded(name, properties, required):
        fills = {"default", "defaultInfo", "const"} & properties[name].keys()
        return sent and name in required and not fills

    for name in after.keys() - before.keys():
        must = demanded(name, *new)
        yield ("required-property-added", name, ALL) if must else ("property-added", name, ())
    for name in before.keys() - after.keys():
        yield "property-removed", name, ALL
    for name in before.keys() & after.keys():
        was, now = before[name], after[name]
        if demanded(name, *new) and not demanded(name, *old):
            yield "now-required", name, ALL
        elif name in required_after and name not in required_before:
            yield "now-required", name, ("rust",) if read else ()
        elif name in required_before and name not in required_after:
            yield "now-optional", name, ALL if read else ()
        if shape(was) != shape(now):
            yield "type-changed", name, None
        for rule, keys, breaks in [
            ("default-changed", ["default", "defaultInfo"], ("wire",) if sent else ()),
            ("secret-changed", ["secret"], ()),
            ("replace-changed", ["replaceOnChanges", "willReplaceOnChanges"], ()),
        ]:
            if any(was.get(key) != now.get(key) for key in keys):
                yield rule, name, breaks
        for rule in deprecation(was, now):
            yield rule, name, ()


def expected_changes(old, new):
    """Maps (rule, path) to what breaks."""
    changes = {(rule, path): breaks for rule, path, breaks in item_changes(old, new)}
    for token, kind in old.lists.keys() & new.lists.keys():
        sent = kind in ("inputs", "state") or (token in old.sent and token in new.sent and not kind)
        read = kind == "outputs" or (token in old.read and token in new.read and not kind)
        lists = old.lists[token, kind], new.lists[token, kind]
        for rule, name, breaks in list_changes(*lists, sent, read):
            changes[rule, ".".join(filter(None, [token, kind, name]))] = breaks
    return changes


def is_echo(rule, path, changes):
    """Whether this is a change in state that an input or an output has too."""
    rules = [rule, f"required-{rule}"]
    twins = [path.replace(".state.", f".{kind}.") for kind in ("inputs", "outputs")]
    return ".state." in path and any((r, twin) in changes for r in rules for twin in twins)


def faults(report, expected):
    changes = [it for it in report["changes"] if it["rule"] not in NOT_READ]
    rule = {"reference-changed": "type-changed"}
    reported = {
        (rule.get(it["rule"], it["rule"]), it["path"]): tuple(it["breaks"]) for it in changes
    }
    for key in sorted(reported.keys() | expected.keys()):
        if key not in expected:
            yield f"reported, but not in the schemas: {key}"
        elif key not in reported:
            if not is_echo(*key, expected):
                yield f"not reported: {key}"
        elif expected[key] not in (None, reported[key]):
            yield f"{key} breaks {expected[key]}, not {reported[key]}"


def known_facts(bump, report):
    """What the providers' releases are known for."""
    changes = report["changes"]
    if bump == BUMPS[0]:
        types = [it for it in changes if it["rule"] == "type-added" and ":cs/" in it["path"]]
        if not any(user.startswith("alicloud:cs/") for it in types for user in it["reaches"]):
            yield "no new type reaches a resource of cs"
    if bump == BUMPS[1]:
        added = [it["path"] for it in changes if it["rule"] == "resource-added"]
        if "alicloud:ess/instanceRefresh:InstanceRefresh" not in added:
            yield "ess.InstanceRefresh is not added"


def gateway_faults(diff, scratch):
    """Gateway API 1.6 demands a `spec` of two kinds, which breaks only the programs without one."""
    releases = [corpus_crds(f"gateway-api-{version}", scratch) for version in ("1.2.1", "1.6.1")]
    program = scratch / "main.py"
    program.write_text(
        "from pulumi_crds.gateway import v1\nv1.GRPCRoute('a')\nv1.HTTPRoute('b', spec={})\n"
    )
    route, grant = "v1:GRPCRoute.inputs.spec", "v1beta1:ReferenceGrant.inputs.spec"
    for flags, expected in [((), [route, grant]), (("--used-by", program), [route])]:
        changes = diff(*releases, *flags)["changes"]
        demands = [it for it in changes if it["rule"] == "now-required" and "wire" in it["breaks"]]
        if [it["path"].partition("/")[2] for it in demands] != expected:
            yield f"Gateway API's bump demands {demands}, not {expected}"


def main(provgen, corpus, scratch):
    @cache
    def unpack(name):
        file = scratch / f"{Path(name).name}.json"
        file.write_bytes(lzma.decompress((corpus / f"{name}.json.xz").read_bytes()))
        return file

    def diff(old, new, *flags):
        command = [provgen, "diff", old, new, *flags, "--no-config", "--format=json"]
        result = run(*command, statuses=(0, 1))
        report = json.loads(result.stdout)
        breaks = any(change["breaks"] for change in report["changes"])
        assert result.returncode == report["breaking"] == breaks
        return report

    found = []
    for bump in BUMPS:
        schemas = {name: Schema(unpack(name)) for name in bump}
        for old, new in (bump, bump[::-1]):
            report = diff(unpack(old), unpack(new))
            found += faults(report, expected_changes(schemas[old], schemas[new]))
            found += known_facts((old, new), report)
            breaking = sum(bool(it["breaks"]) for it in report["changes"])
            print(f"{old} to {new}: {len(report['changes'])} changes, {breaking} breaking")
    found += gateway_faults(diff, scratch)
    real = [unpack(f"real/{it.name.removesuffix('.json.xz')}") for it in corpus.glob("real/*.xz")]
    for file in [*real, *corpus.glob("upstream/*")]:
        found += [f"{file.name} differs from itself: {it}" for it in diff(file, file)["changes"]]
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1], Path(sys.argv[2]), Path(folder))
