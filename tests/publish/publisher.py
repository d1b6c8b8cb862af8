"""A team's project of two SDKs, of which acme refers to base, and a registry for it on loopback."""

import shutil

from testkit.commands import SUCCESS, run, without_variables
from testkit.files import PROVGEN, ROOT, write_files

SETTINGS = """
schemas = "schemas"
out = "sdks"
lang = ["rust", "python"]
runtime-name = "team-runtime"

[packages.acme]
split-crates = true
max-crates = 4
overlay = "acme"
license = "The team's own terms"
repository = "https://example.com/sdks"

[packages.base]
crate-name = "team-base"
distribution-name = "team-base"
overlay = "base"
license = "MIT"
repository = "https://example.com/sdks"
"""
# A schema that pins another package, as many real ones do.
PIN = "language: {python: {requires: {pulumi-base: 1.0.1}}}\n"


class Publisher:
    def __init__(self, folder, flags, env):
        self.folder, self.flags = folder, flags
        self.env = {**without_variables("CARGO_REGISTR"), **without_variables("UV_"), **env}
        shutil.copytree(ROOT / "tests/rust_split/schemas", folder / "schemas")
        with (folder / "schemas/acme.yaml").open("a") as schema:
            schema.write(PIN)
        self.write({"acme/dependencies.toml": ""})
        self.set_base('version = "1.0.1"')
        self.set_answer(41)

    def write(self, files):
        write_files(self.folder, files)

    def set_base(self, *keys):
        self.write({"provgen.toml": SETTINGS + "\n".join(keys)})

    def set_answer(self, answer):
        """Changes base's SDKs and not its schema."""
        self.write(
            {
                "base/rust/answer.rs": f"pub const ANSWER: u8 = {answer};\n",
                "base/python/answer.py": f"ANSWER = {answer}\n",
            }
        )

    def add_crds(self):
        """Adds the package `garden`, whose version is not that of the plugin which deploys it."""
        source = f"crds:{ROOT / 'schemas/garden-crds.yaml'}"
        command = PROVGEN, "add", source, "--name=garden", "--version=0.3.0"
        run(*command, cwd=self.folder, env=self.env)

    def publish(self, *flags, statuses=SUCCESS):
        command = [PROVGEN, "publish", *self.flags, *flags]
        return run(*command, cwd=self.folder, env=self.env, statuses=statuses)

    def refusal(self, *flags):
        return self.publish(*flags, statuses=[2]).stderr
