"""Deploys random YAML programs, converts each, and expects the same stack of the conversion."""

import argparse
import sys
from collections import Counter
from pathlib import Path

import provider
from programs import Program
from trial import Failed, Trial, differences


class RandomTrial(Trial):
    def __init__(self, work):
        super().__init__(work)
        provider.install(self.home)
        self.schema = work / "acme.json"
        self.schema.write_text(provider.SCHEMA)

    def write(self, program):
        for name, text in program.files.items():
            path = self.source / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
            path.chmod(0o755 if name.endswith(".sh") else 0o644)

    def verdict(self, program):
        """The verdict on a program, and the details if the verdict is a failure."""
        self.clear()
        self.write(program)
        try:
            before = self.deploy(program.settings)
        except Failed as failure:
            return "invalid", failure.args[1]
        try:
            self.run(self.convert(self.schema), "cargo", "fmt")
            after, has_unknowns = self.redeploy(is_preview_checked=not program.refusals)
        except Failed as failure:
            command, printed = failure.args
            errors = printed[printed.find("error") :]
            if any(name in errors for name in program.refusals) and "error[" not in errors:
                return "refused by name", None
            return f"`{command}` failed", printed
        if program.refusals:
            return "not refused", str(program.refusals)
        found = "\n".join(differences(before, after))
        if found:
            return "different", found
        return "same, with YAML's own unknowns in the preview" if has_unknowns else "same", None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, required=True, help="the folder to work in")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--seeds", type=int, default=4, help="how many programs to try")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    trial, verdicts, faults = RandomTrial(arguments.work), Counter(), 0
    for seed in range(arguments.first, arguments.first + arguments.seeds):
        verdict, details = trial.verdict(Program(seed))
        verdicts[verdict] += 1
        faults += details is not None
        print(f"seed {seed}: {verdict}\n{details or ''}".rstrip(), flush=True)
    print(", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()))
    sys.exit(faults > 0)


if __name__ == "__main__":
    main()
