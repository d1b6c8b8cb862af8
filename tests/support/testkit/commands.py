"""The one way that the Python tests and the benchmark run a program."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Container, Mapping
from pathlib import Path

# Changes to this process's environment. `None` removes a variable.
Variables = Mapping[str, str | Path | None]

SUCCESS = (0,)
FAILURE = range(1, 256)
ANY_STATUS = range(-255, 256)
# Seconds enough for a cold build on a busy machine. It only keeps a hang from lasting for ever.
TIMEOUT = 900


class UnexpectedStatus(subprocess.CalledProcessError):
    """A program ended with a status that the caller did not allow."""

    @property
    def printed(self) -> str:
        return f"{self.stdout}{self.stderr}"

    def __str__(self) -> str:
        command = " ".join(map(str, self.cmd))
        return f"`{command}` exited with {self.returncode}:\n{self.printed}"


def start(
    *command: str | Path,
    cwd: Path | None = None,
    env: Variables | None = None,
    merge_stderr: bool = False,
    own_session: bool = False,
) -> subprocess.Popen[str]:
    """Starts a program with a pipe for each stream, for a test that acts while it runs."""
    return subprocess.Popen(
        command,
        cwd=cwd,
        env=environment(env or {}),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT if merge_stderr else subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        start_new_session=own_session,
    )


def run(
    *command: str | Path,
    cwd: Path | None = None,
    env: Variables | None = None,
    input: str = "",
    statuses: Container[int] = SUCCESS,
    timeout: float | None = None,
    merge_stderr: bool = False,
    end_leftovers: bool = False,
) -> subprocess.CompletedProcess[str]:
    """Runs a program to its end, and raises `UnexpectedStatus` unless it has one of `statuses`.

    `end_leftovers` ends every process that the program leaves behind. Pulumi's bridge leaves its
    Terraform provider running, and aws's holds 400 MB.
    """
    with start(
        *command, cwd=cwd, env=env, merge_stderr=merge_stderr, own_session=end_leftovers
    ) as process:
        try:
            stdout, stderr = process.communicate(input, timeout)
        finally:
            process.kill()
            if end_leftovers:
                end_session(process)
    if process.returncode not in statuses:
        raise UnexpectedStatus(process.returncode, command, stdout, stderr or "")
    return subprocess.CompletedProcess(command, process.returncode, stdout, stderr or "")


def end_session(leader: subprocess.Popen[str]) -> None:
    """Ends what is left of a program that was started in a session of its own."""
    run("pkill", "--session", str(leader.pid), statuses=ANY_STATUS)


def environment(changes: Variables) -> dict[str, str]:
    """This process's environment, with these changes. In it, git never reaches GitHub."""
    variables = {**os.environ, **github_in(Path(os.devnull)), **changes}
    return {name: str(value) for name, value in variables.items() if value is not None}


def github_in(folder: Path) -> Variables:
    """The changes that make git look for GitHub's repositories in a folder. `add` clones there."""
    return {
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": f"url.file://{folder}/.insteadOf",
        "GIT_CONFIG_VALUE_0": "https://github.com/",
    }


def without_variables(prefix: str) -> Variables:
    """The changes that remove each variable whose name has this prefix."""
    return {name: None for name in os.environ if name.startswith(prefix)}


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"{condition} is still false after {TIMEOUT} s")
        time.sleep(0.05)


def has_ended(pid: int | str) -> bool:
    """Whether a process is gone, or is only waiting for its parent to collect its status."""
    state = run("ps", "-o", "stat=", "-p", str(pid), statuses=ANY_STATUS).stdout
    return state.strip()[:1] in ("", "Z")


def pip_install(folder: Path, *arguments: str | Path) -> Path:
    """Installs distributions into a folder for PYTHONPATH, unless an earlier run has made it."""
    if not folder.exists():
        run(sys.executable, "-m", "pip", "install", "--no-compile", "--target", folder, *arguments)
    return folder
