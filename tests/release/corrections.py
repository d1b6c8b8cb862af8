"""Holds a suite's failures against the corrections in releases.toml."""

import json

import pytest
from release import HERE, read_toml

SETTINGS = read_toml(HERE / "releases.toml")


def expect_only_corrected(release, suite, failed, result):
    """Fails unless the tests that `failed` in the command's `result` are just those listed."""
    output = result.stdout + result.stderr
    if result.returncode and not failed:
        pytest.fail(f"{suite} did not build, or did not run to its end:\n{output}", pytrace=False)

    tables = SETTINGS["corrected"].get(release.commit, {})
    listed = {*tables.get(suite, ()), *tables.get(suite.partition("-")[0], ())}
    faults = []
    if broken := sorted(failed - listed):
        faults += [
            output,
            "Each of these is a break, unless it pins a result that was wrong.",
            "If it does, give the reason in tests/release/releases.toml:\n",
            f"[corrected.{release.commit}.{suite}]",
            *(f'{json.dumps(test)} = ""' for test in broken),
        ]
    for test in sorted(listed - failed):
        faults.append(f"{test} does not fail in {suite}: take it off tests/release/releases.toml")
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)
