"""Checks the examples that provgen makes of Terraform providers' pages.

Each in Rust must compile, and each in Python must pass mypy. On the same mocks both must run, and
send the same resources, calls, inputs and options.
"""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

import in_python
import in_rust
import replies
from providers import Examples, Provider, python_examples, rust_examples
from testkit.commands import UnexpectedStatus, run
from testkit.files import PROVGEN, ROOT, emptied

WORK = ROOT / "target/page-examples"
RUNTIME = WORK / "runtime/rust/provgen-runtime"
# How many resources' pages of each provider CI checks. `None` is all of them.
SAMPLES = {"garden": None, "alicloud": 4, "azurerm": 4, "github": 8}
ALL = [*SAMPLES, "kubernetes", "local", "random", "tls"]
# The share of the resources with an example on their page that must have one in both languages.
TARGET = 0.9
# The examples that fail in both languages, since they need more of a reply than the mocks know.
BEYOND_MOCKS = {
    # It looks up one resource's id in another's map.
    "resource_alicloud_edas_application_scale_1",
}
# The settings whose defaults are placeholders that the page tells its reader to replace.
TO_REPLACE = {
    "resource_alicloud_express_connect_router_grant_association_1": {"test:ecr_owner_uid": "18"},
}


def check(name: str, sample: int | None) -> list[str]:
    """Returns what is wrong with one provider's examples."""
    folder = emptied(WORK / name)
    provider = Provider.unpacked(name, folder)
    pages = provider.pages_with_examples()
    chosen = list(pages.values())[:: len(pages) // sample + 1] if sample else []
    only = [f"--only={ty}" for ty in sorted(set().union(*chosen))]
    out = folder / "sdks"
    provider.provgen(
        "gen", out, "--lang=rust,python", "--package-version=1.0.0", "--runtime", RUNTIME, *only
    )
    rust, python = rust_examples(out / "rust" / name), python_examples(out / "python" / name)
    in_both = {member for member in python if len(python[member]) == len(rust.get(member, []))}
    faults = [f"{member} has unlike examples" for member in python.keys() - in_both]
    if not sample:
        shown = sum(("resource", resource) in in_both for resource in pages)
        print(f"{name}: {shown} of {len(pages)} resources have an example in both languages")
        faults += ["too few examples are shown"] * (shown < TARGET * len(pages))
    rust, python = named(rust, in_both), named(python, in_both)
    print(f"{name}: checking {len(python)} examples", flush=True)
    return faults + (compare(provider, rust, python, out) if python else ["there is no example"])


def named(examples: Examples, members: set[tuple[str, str]]) -> dict[str, str]:
    """The examples of these members, each under a name that a Python module can have."""
    return {
        f"{kind.split()[0]}_{''.join(c if c.isalnum() else '_' for c in name)}_{number}": code
        for kind, name in sorted(members)
        for number, code in enumerate(examples[kind, name], 1)
    }


def compare(
    provider: Provider, rust: dict[str, str], python: dict[str, str], out: Path
) -> list[str]:
    config = {name: replies.config(code) | TO_REPLACE.get(name, {}) for name, code in rust.items()}
    made_up = replies.Replies(provider.pulumi_schema(), python.values())
    given = {"replies": made_up.by_token(), "config": config}
    faults, sdk = [], out / "python" / provider.name
    try:
        in_python.check_types(python, sdk)
    except UnexpectedStatus as error:
        faults.append(error.printed)
    by_python = in_python.run_all(python, given, sdk)
    requests = (request for sent in by_python.values() if type(sent) is list for request in sent)
    names = {request["name"] for request in requests if "name" in request}
    given["ids"] = {name: replies.id_of(name) for name in names}
    (out / "given.json").write_text(json.dumps(given))
    try:
        by_rust = in_rust.run_all(rust, out / "given.json", out / "rust" / provider.name, RUNTIME)
    except UnexpectedStatus as error:
        return [*faults, error.printed]
    for name in python:
        sent = {"Rust": by_rust[name], "Python": by_python[name]}
        errors = [
            f"{name}, {language}: {own}" for language, own in sent.items() if type(own) is str
        ]
        if not errors:
            faults += difference(name, *map(settled, sent.values()))
        elif name not in BEYOND_MOCKS or len(errors) < len(sent):
            faults += errors
    return faults


def settled(requests: list[dict[str, Any]]) -> list[str]:
    """The requests in order, without what the two kinds of mocks spell differently."""

    def short(urn: str) -> str:
        token, name = urn.split("::")[2:4]
        return f"{token.split('$')[-1]} {name}"

    def canonical(request: dict[str, Any]) -> str:
        # Python sends each of a provider's inputs as JSON, which the provider decodes.
        if request["token"].startswith("pulumi:providers:"):
            request["inputs"] = {key: decoded(value) for key, value in request["inputs"].items()}
        request["provider"] = request["provider"] and short(request["provider"])
        request["dependencies"] = sorted(map(short, request.get("dependencies") or []))
        kept = json.dumps({key: value for key, value in request.items() if value})
        return json.dumps(json.loads(kept, parse_int=float), sort_keys=True)

    return sorted(map(canonical, requests))


def decoded(value: Any) -> Any:
    try:
        return json.loads(value)
    except (TypeError, ValueError):
        return value


def difference(name: str, rust: list[str], python: list[str]) -> list[str]:
    if rust == python and rust:
        return []
    lines = [f"  Rust   {request}" for request in rust if request not in python]
    lines += [f"  Python {request}" for request in python if request not in rust]
    return ["\n".join([f"{name} sends {len(rust)} and {len(python)} requests", *lines])]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="check every page, and not a sample")
    parser.add_argument("providers", nargs="*", metavar="PROVIDER", help=", ".join(ALL))
    arguments = parser.parse_args()
    run(PROVGEN, "gen", ROOT / "schemas/scaleway.json", RUNTIME.parents[1], "--no-config")
    status = 0
    for name in arguments.providers or (ALL if arguments.all else SAMPLES):
        for fault in check(name, None if arguments.all else SAMPLES.get(name)):
            print(f"error: {name}: {fault}", flush=True)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
