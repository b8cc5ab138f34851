"""Runs and times commands."""

import contextlib
import os
import shlex
import signal
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Mapping, Sequence

Word = str | int | Path


class WrongResult(Exception):
    """A contender did not do the work, so its time means nothing."""


def require(condition: bool, complaint: str) -> None:
    if not condition:
        raise WrongResult(complaint)


@dataclass(frozen=True)
class Run:
    command: str
    seconds: float
    output: str
    errors: str

    def saying(self, text: str, times: int = 1) -> "Run":
        said = self.output + self.errors
        count = said.count(text)
        require(count == times, f"{self.command} said '{text}' {count} times, not {times}:\n{said[-2000:]}")
        return self

    def passing(self, cases: int) -> "Run":
        """For a run of `judge submit`."""
        return self.saying(f": {cases:,} of {cases:,} case")


@dataclass(frozen=True)
class Shell:
    folder: Path
    environment: Mapping[str, str]

    def run(self, *words: Word, statuses: Sequence[int] = (0,)) -> Run:
        argv = [str(word) for word in words]
        # With pipes, this process would compete for a core to read them.
        with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
            start = time.perf_counter()
            status = subprocess.call(
                argv, cwd=self.folder, env=self.environment, stdin=subprocess.DEVNULL, stdout=output, stderr=errors
            )
            seconds = time.perf_counter() - start
            output.seek(0)
            errors.seek(0)
            run = Run(
                shlex.join(argv), seconds, output.read().decode(errors="replace"), errors.read().decode(errors="replace")
            )
        require(status in statuses, f"{run.command} ended with {status}:\n{run.output[-2000:]}{run.errors[-2000:]}")
        return run

    def script(self, text: str) -> Run:
        return self.run("bash", "-ec", text)

    def pace(self, *words: Word, step: str, failure: str, seconds: float) -> float:
        """The lines with `step` that an endless command prints in a second, not counting its start-up."""
        argv = [str(word) for word in words]
        moments: list[float] = []
        with subprocess.Popen(
            argv,
            cwd=self.folder,
            env={**self.environment, "PYTHONUNBUFFERED": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        ) as process:
            line = ""
            try:
                for line in process.stdout or ():
                    require(failure not in line, f"{shlex.join(argv)} said: {line}")
                    if step in line:
                        moments.append(time.perf_counter())
                        if moments[-1] - moments[0] >= seconds:
                            return (len(moments) - 1) / (moments[-1] - moments[0])
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
        raise WrongResult(f"{shlex.join(argv)} ended early: {line}")
