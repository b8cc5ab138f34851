"""Verifying whole problems, from an empty cache and again with nothing changed."""

import json
from pathlib import Path
from typing import Iterator

from benchmarks.commands import Word, require
from benchmarks.workspace import ROOT, Workspace
from benchmarks.race import Contender, race
from benchmarks.table import Table, at_most


def packages_in(folder: Path) -> list[Path]:
    return sorted(path.parent for pattern in ("problem.yaml", "*/problem.yaml") for path in folder.glob(pattern))


class Verification:
    def __init__(self, workspace: Workspace, problems: list[Path]) -> None:
        self.workspace = workspace
        self.arguments: list[Word] = [*problems, "-j", workspace.options.cores]
        self.solutions: set[int] = set()  # How many each trial found to be as expected.

    def agree(self, solutions: int) -> None:
        self.solutions.add(solutions)
        require(
            len(self.solutions) == 1 and solutions > 0,
            f"the trials passed {sorted(self.solutions)} solutions; leave out those that not all contenders can run",
        )

    def warm(self) -> float:
        run = self.workspace.judge("verify", *self.arguments, "--json")
        self.agree(sum(result["as_expected"] is True for result in json.loads(run.output)["results"]))
        return run.seconds

    def cold(self) -> float:
        self.workspace.empty_the_cache()
        return self.warm()

    def verifyproblem(self) -> float:
        # It fails a package for faults that have no bearing here, such as a solution with no toolchain.
        run = self.workspace.shell.run("verifyproblem", *self.arguments, "-p", "data", "submissions", statuses=(0, 1))
        self.agree(run.output.count(" OK: "))
        return run.seconds


def shipped_problems(workspace: Workspace) -> Iterator[Table]:
    verification = Verification(workspace, packages_in(ROOT / "problems"))
    contenders = [
        Contender("judge verify, cold", verification.cold, most_trials=3),
        Contender("judge verify, warm", verification.warm, at_most(1 / 20), most_trials=3),
    ]
    yield race(workspace, "the shipped problems", contenders)


def contest(workspace: Workspace) -> Iterator[Table]:
    if workspace.options.contest is None:
        yield Table("not run: name a folder of Kattis packages with --contest", [])
        return
    problems = packages_in(workspace.options.contest)
    verification = Verification(workspace, problems)
    contenders = [
        Contender("verifyproblem", verification.verifyproblem, peer="verifyproblem", most_trials=3),
        Contender("judge verify, cold", verification.cold, at_most(0.5), most_trials=3),
        Contender("judge verify, warm", verification.warm, at_most(0.05), most_trials=3),
    ]
    lines = race(workspace, "", contenders).lines
    yield Table(f"{len(problems)} problems, {max(verification.solutions)} solutions, -j {workspace.options.cores}", lines)
