"""A Kattis package, for the peers that read nothing else."""

from pathlib import Path

from benchmarks.workspace import Workspace

NAME = "problem"
CASES = f"{NAME}/data/secret"
SOLUTIONS = f"{NAME}/submissions/accepted"


def declare_version(workspace: Workspace, version: str) -> None:
    """The peers know the same format by different names."""
    identity = "name: Problem\nuuid: 5f3c1a52-7d0e-4b8a-9c61-2e4f6a8b0d13\n"
    workspace.write(f"{NAME}/problem.yaml", f"problem_format_version: {version}\n{identity}")


def write_package(workspace: Workspace, solutions: list[Path]) -> None:
    declare_version(workspace, "2025-09")
    workspace.write(f"{NAME}/statement/problem.en.tex", "\\problemname{Problem}\n")
    for solution in solutions:
        workspace.write(f"{SOLUTIONS}/{solution.name}", solution.read_text())


def verifyproblem(workspace: Workspace) -> float:
    declare_version(workspace, "2023-07-draft")
    return workspace.shell.run("verifyproblem", NAME, "-p", "submissions").saying("OK: AC").seconds


def bt_run(workspace: Workspace) -> float:
    declare_version(workspace, "2025-09")
    return workspace.shell.run("bt", "run", "--problem", NAME, "-G", "-j", 1, "--no-bar").saying(" AC ").seconds


def write_sums(workspace: Workspace, count: int) -> None:
    """Cases of A+B, which are also loose files for those who read no packages."""
    for number in range(count):
        workspace.write(f"{CASES}/{number:04}.in", f"{number} {7 * number}\n")
        workspace.write(f"{CASES}/{number:04}.ans", f"{8 * number}\n")
