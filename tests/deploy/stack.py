"""A stack, driven through Pulumi's command line."""

import json
import os
import subprocess

# Long enough for a cold build on a busy machine. It only keeps a hang from lasting for ever.
TIMEOUT = 900
SECRET = "1b47061264138c4ac30d75fd1eb44270"


class Stack:
    def __init__(self, folder, name):
        self.folder, self.name = folder, name
        self.run("stack", "init")

    def start(self, *args, scenario=""):
        return subprocess.Popen(
            ["pulumi", "--non-interactive", "--color=never", *args, "--stack", self.name],
            cwd=self.folder,
            env={**os.environ, "SCENARIO": scenario, "RUST_BACKTRACE": "0"},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def run(self, *args, scenario="", succeeds=True):
        process = self.start(*args, scenario=scenario)
        output, errors = process.communicate(timeout=TIMEOUT)
        assert (process.returncode == 0) == succeeds, output + errors
        return output

    def up(self, *args, **options):
        return self.run("up", "--yes", "--skip-preview", *args, **options)

    def state(self, *args):
        return json.loads(self.run("stack", "export", *args))["deployment"]

    def resources(self, *args):
        """Each resource's state, by its name; the stack's own is under `stack`."""
        resources = self.state(*args).get("resources", [])
        return {name_of(resource["urn"]): resource for resource in resources}


def name_of(urn):
    *_, token, name = urn.split("::")
    return "stack" if token == "pulumi:pulumi:Stack" else name


def is_secret(value):
    return isinstance(value, dict) and SECRET in value.values()


def plaintext(secret):
    return json.loads(secret["plaintext"])
