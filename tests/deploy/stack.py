"""A stack, driven through Pulumi's command line."""

import json
import os
import subprocess
import time

# Long enough for a cold build on a busy machine. It only keeps a hang from lasting for ever.
TIMEOUT = 900
SECRET = "1b47061264138c4ac30d75fd1eb44270"


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Stack:
    def __init__(self, folder, name, env=None):
        self.folder, self.name, self.env = folder, name, env or os.environ
        self.run("stack", "init")

    def start(self, *args, scenario=""):
        return subprocess.Popen(
            ["pulumi", "--non-interactive", "--color=never", *args, "--stack", self.name],
            cwd=self.folder,
            env={**self.env, "SCENARIO": scenario, "RUST_BACKTRACE": "0"},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )

    def run(self, *args, scenario="", succeeds=True):
        process = self.start(*args, scenario=scenario)
        try:
            output, errors = process.communicate(timeout=TIMEOUT)
        finally:
            # The bridge leaves its Terraform provider running, and aws's holds 400 MB.
            subprocess.run(["pkill", "--session", str(process.pid)], check=False)
        assert (process.returncode == 0) == succeeds, output + errors
        return output

    def up(self, *args, **options):
        return self.run("up", "--yes", "--skip-preview", *args, **options)

    def outputs(self):
        return json.loads(self.run("stack", "output", "--json", "--show-secrets"))

    def planned(self):
        """The changes that a preview shows, each as (operation, type, name)."""
        steps = json.loads(self.run("preview", "--json"))["steps"]
        changes = (step for step in steps if step["op"] != "same")
        return sorted((it["op"], kind_of(it["urn"]), name_of(it["urn"])) for it in changes)

    def state(self, *args):
        return json.loads(self.run("stack", "export", *args))["deployment"]

    def resources(self, *args):
        """Each resource's state, by its name; the stack's own is under `stack`."""
        resources = self.state(*args).get("resources", [])
        return {name_of(resource["urn"]): resource for resource in resources}


def name_of(urn):
    *_, token, name = urn.split("::")
    return "stack" if token == "pulumi:pulumi:Stack" else name


def kind_of(urn):
    return urn.split("::")[2].rpartition(":")[2]


def is_secret(value):
    return isinstance(value, dict) and SECRET in value.values()


def plaintext(secret):
    return json.loads(secret["plaintext"])
