"""A Kattis package, for the peers that read nothing else."""

from pathlib import Path

from benchmarks.desk import Desk

NAME = "problem"
CASES = f"{NAME}/data/secret"
SOLUTIONS = f"{NAME}/submissions/accepted"


def write_package(desk: Desk, solutions: list[Path]) -> None:
    version = "problem_format_version: 2025-09\n"
    desk.write(f"{NAME}/problem.yaml", f"{version}name: Problem\nuuid: 5f3c1a52-7d0e-4b8a-9c61-2e4f6a8b0d13\n")
    desk.write(f"{NAME}/statement/problem.en.tex", "\\problemname{Problem}\n")
    for solution in solutions:
        desk.write(f"{SOLUTIONS}/{solution.name}", solution.read_text())


def bt_run(desk: Desk) -> float:
    return desk.shell.run("bt", "run", "--problem", NAME, "-G", "-j", 1, "--no-bar").saying(" AC ").seconds


def write_sums(desk: Desk, count: int) -> None:
    """Cases of A+B, which are also loose files for those who read no packages."""
    for number in range(count):
        desk.write(f"{CASES}/{number:04}.in", f"{number} {7 * number}\n")
        desk.write(f"{CASES}/{number:04}.ans", f"{8 * number}\n")
