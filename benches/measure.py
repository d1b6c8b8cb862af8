"""Runs a command and takes its cost; holds one comparison."""

import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from testkit.commands import SUCCESS, Variables, run


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float


def measure(
    *command: str | Path,
    runs: int = 1,
    before: Callable[[], object] = lambda: None,
    cwd: Path | None = None,
    env: Variables | None = None,
    statuses: tuple[int, ...] = SUCCESS,
    end_leftovers: bool = False,
) -> Cost:
    """The least of each figure over `runs`; `before` is called ahead of each, off the clock."""
    costs = []
    for _ in range(runs):
        before()
        costs.append(_measure_once(command, cwd, env, statuses, end_leftovers))
    return Cost(
        min(cost.seconds for cost in costs),
        min(cost.cpu_seconds for cost in costs),
        min(cost.megabytes for cost in costs),
    )


def _measure_once(
    command: tuple[str | Path, ...],
    cwd: Path | None,
    env: Variables | None,
    statuses: tuple[int, ...],
    end_leftovers: bool,
) -> Cost:
    # GNU time stands between, or the child's peak memory would start from this process's.
    with tempfile.NamedTemporaryFile("r") as report:
        timed = ["/usr/bin/time", "--quiet", "--output", report.name, "--format", "%U %S %M"]
        start = time.perf_counter()
        run(*timed, *command, cwd=cwd, env=env, statuses=statuses, end_leftovers=end_leftovers)
        seconds = time.perf_counter() - start
        user, system, kilobytes = map(float, report.read().split())
    return Cost(seconds, user + system, kilobytes / 1024)


@dataclass(frozen=True)
class Row:
    """Ours against a peer or a yardstick. The target bounds ours / theirs."""

    work: str
    unit: Literal["s", "s CPU", "MB", "µs CPU"]
    ours: float
    theirs: float
    against: str
    target: float

    @property
    def ratio(self) -> float:
        return self.ours / self.theirs

    @property
    def is_met(self) -> bool:
        return self.ratio <= self.target
