"""Converts programs of Pulumi's own repositories, compiles each, and deploys those in YAML."""

import argparse
import fnmatch
import re
import shutil
import sys
from collections import Counter
from pathlib import Path

import plugins
import tomllib
from testkit.files import emptied
from trial import Failed, Trial, differences

from public import schemas, sources
from public.stand_in import StandIn

EXPECTED = tomllib.loads(Path(__file__).with_name("expected.toml").read_text())
# How far a program can get, in order. One that Pulumi rejects gets nowhere.
STAGES = ["valid", "converts", "compiles", "deploys in YAML", "shows no change"]


class PublicTrial(Trial):
    def __init__(self, work, catalog):
        super().__init__(work)
        self.work, self.catalog = work, catalog

    def prepare(self, program):
        """Copies a program to where it may be written to, and installs its providers."""
        self.clear()
        shutil.copytree(
            program.folder, self.source, dirs_exist_ok=True, copy_function=shutil.copyfile
        )
        for path in [self.source, *self.source.rglob("*")]:
            path.chmod(0o755)
        # A test's stack has secrets under a passphrase that we lack.
        for stack in self.source.glob("Pulumi.*.yaml"):
            if "encryptionsalt:" in stack.read_text():
                stack.unlink()
        if (project := self.source / "Pulumi.yaml").exists():
            # `pulumi new` fills these in.
            project.write_text(re.sub(r"\$\{(PROJECT|DESCRIPTION)\}", "demo", project.read_text()))
        given = emptied(self.work / "schemas")
        for schema in self.catalog.chosen(program).values():
            shutil.copy(schema.file, given)
            self.install(schema)
        return given if any(given.iterdir()) else None

    def install(self, schema):
        """Makes this the one version of its plugin, so that Pulumi loads what provgen is given."""
        name, version, text = schema.name, schema.version, schema.text()
        installed = self.home / f"plugins/resource-{name}-v{version}"
        if not installed.exists():
            for other in self.home.glob(f"plugins/resource-{name}-v[0-9]*/"):
                shutil.rmtree(other)
            plugins.install(self.home, name, version, lambda: StandIn(version, text))

    def check_with_pulumi(self, program):
        """Has Pulumi's own converter type the program."""
        source = "yaml" if program.is_yaml else "pcl"
        flags = ["--from", source, "--language", "pcl", "--strict", "--generate-only"]
        try:
            self.run(
                self.source, "pulumi", "convert", *flags, "--out", emptied(self.work / "bound")
            )
        except Failed as failure:
            # Where this is the first error, the program was typed and could only not be written.
            if "could not generate output program" not in first_error(failure):
                raise

    def stages(self, program, notes):
        """Yields each stage that the program passes, and raises `Failed` where it stops."""
        if reason := EXPECTED["invalid"].get(program.name):
            raise Failed("reading it", f"error: {reason}")
        given, before = self.prepare(program), None
        if program.is_yaml and program.is_offline:
            try:
                before = self.deploy(sources.settings(self.source))
            except Failed as failure:
                notes.append(f"YAML does not deploy it: {first_error(failure)}")
        elif program.is_yaml:
            notes.append("YAML would need another host to deploy it")
        if before is None:
            self.check_with_pulumi(program)
        yield "valid"
        package = self.convert(given)
        yield "converts"
        self.run(package, "cargo", "clippy", "--quiet", "--no-deps", "--", "--deny=warnings")
        yield "compiles"
        if before is not None:
            yield "deploys in YAML"
            if found := "\n".join(differences(before, self.redeploy()[0])):
                raise Failed("comparing the states", found)
            yield "shows no change"


def first_error(failure):
    lines = [line.strip() for line in failure.args[1].splitlines() if line.strip()]
    return next((line for line in lines if "error" in line.lower()), lines[0] if lines else "")[
        :200
    ]


def main():
    parser = argparse.ArgumentParser(prog="check-programs", description=__doc__)
    parser.add_argument("--work", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--all", action="store_true", help="try every program, not just a sample")
    parser.add_argument("globs", nargs="*", help="the programs to try, such as `pcl/*/aws-*`")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    everything = sources.programs()
    globs = ["*"] if arguments.all else arguments.globs or EXPECTED["sample"]
    programs = [it for it in everything if any(fnmatch.fnmatch(it.name, glob) for glob in globs)]
    if not programs:
        sys.exit("no program matches")
    trial = PublicTrial(arguments.work, schemas.Catalog(everything, arguments.work / "cut"))

    counts, surprises = Counter(), []
    # Programs of the same packages follow each other, and share a build of their SDKs.
    for program in sorted(programs, key=lambda it: (it.packages, sorted(it.versions), it.name)):
        language, passed, notes, failure = program.name.partition("/")[0], [], [], None
        if missing := [name for name in program.packages if name not in trial.catalog.versions]:
            counts.update([(language, "programs"), (language, "without schemas")])
            print(f"untried {program.name}\n        no schema of `{missing[0]}` is at hand")
            continue
        try:
            passed.extend(trial.stages(program, notes))
        except Failed as stop:
            failure = stop
            notes.append(f"{stop.args[0]}: {first_error(stop)}")
        counts.update((language, stage) for stage in ["programs", *passed])
        symptom = EXPECTED["refused"].get(program.name)
        is_refused = bool(passed and failure and symptom and symptom in failure.args[1])
        counts[language, "refused on purpose"] += is_refused
        verdict = (
            "refused" if is_refused else "invalid" if not passed else "FAIL" if failure else "pass"
        )
        print("\n        ".join([f"{verdict:7} {program.name}", *notes]), flush=True)
        if verdict == "FAIL":
            print(failure.args[1][-3000:], flush=True)
        # A sample that Pulumi rejects would check nothing.
        is_sampled = program.name in EXPECTED["sample"]
        if verdict == "FAIL" or (symptom and not is_refused) or (is_sampled and not passed):
            surprises.append(program.name)

    for language in sorted({language for language, _ in counts}):
        shown = ["programs", "without schemas", *STAGES[: 5 if language == "yaml" else 3]]
        shown.append("refused on purpose")
        print(f"{language}: " + ", ".join(f"{stage} {counts[language, stage]}" for stage in shown))
    print(f"unexpected: {' '.join(surprises) or 'none'}")
    sys.exit(bool(surprises))


main()
