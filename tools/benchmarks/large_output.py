"""A case whose output is one block of text many times over, so that the program's own time hides nothing."""

import random
from pathlib import Path

from benchmarks.commands import Word
from benchmarks.workspace import PROGRAMS, Workspace


def megabyte_of_integers() -> str:
    draws = random.Random(1)
    return "".join(f"{draws.randrange(10**8, 10**9)}\n" for _ in range(100_000))


class LargeOutput:
    def __init__(self, workspace: Workspace, name: str, printed: str, expected: str, times: int) -> None:
        self.input = workspace.write(f"{name}/1.in", f"{times}\n{printed}")
        self.answer: Path = self.input.with_suffix(".ans")
        block = expected.encode()
        with self.answer.open("wb") as answer:
            for _ in range(times):
                answer.write(block)
        # Or the kernel would write it to the disk during somebody's trial.
        workspace.shell.run("sync", self.answer)

    def submit(self, *options: str) -> list[Word]:
        limits = ["--time-limit", "30s", "--output-limit", "1GiB"]
        return ["submit", PROGRAMS / "repeat.cpp", "--tests", self.input.parent, *limits, *options]
