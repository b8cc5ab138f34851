"""Measures the judge beside baselines, and beside the peers that are on PATH.

Exit status: 0 if every target is met, 1 if one is missed, 2 if a contender gave a wrong result.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Callable, Iterator

from benchmarks import machine
from benchmarks.commands import WrongResult
from benchmarks.workspace import ROOT, Workspace, Options
from benchmarks.rows import cases, edit, generation, output, planted, real_bugs, scaling, stress, verify
from benchmarks.table import Table

ROWS: dict[str, Callable[[Workspace], Iterator[Table]]] = {
    "tiny-cases": cases.thousand_cases,
    "one-case": cases.one_case,
    "stress": stress.two_in_cpp,
    "stress-python": stress.with_python,
    "stress-warm": stress.warm_starts,
    "stress-subtests": stress.subtests,
    "edit": edit.edit_to_verdict,
    "output": output.integers,
    "reals": output.reals,
    "generate": generation.generate,
    "validate": generation.validate,
    "verify-shipped": verify.shipped_problems,
    "verify-contest": verify.contest,
    "scale-cases": scaling.cases,
    "scale-output": scaling.output,
    "scale-generate": scaling.generation,
    "planted": planted.planted_bugs,
    "real-bugs": real_bugs.described,
    "real-bugs-drafted": real_bugs.drafted,
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tools/bench", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help="any of " + ", ".join(ROWS) + " (default: all)")
    parser.add_argument("--contest", type=Path, metavar="FOLDER", help="Kattis packages, for verify-contest")
    parser.add_argument("--bugs", type=Path, metavar="FOLDER", help="problems with wrong solutions, for real-bugs")
    parser.add_argument("--rounds", type=int, default=7, metavar="N", help="trials of each contender (default: 7)")
    parser.add_argument("--no-peers", action="store_true", help="run only the judge and the baselines")
    arguments = parser.parse_args()
    for name in arguments.rows:
        if name not in ROWS:
            parser.error(f"there is no row {name}; the rows are {', '.join(ROWS)}")
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    if arguments.contest and not verify.packages_in(arguments.contest):
        parser.error(f"{arguments.contest} holds no folder with a problem.yaml")
    if arguments.bugs and not real_bugs.problems_in(arguments.bugs):
        parser.error(f"{arguments.bugs} holds no problem with a folder wrong/; see docs/performance.md")
    return arguments


def run_row(name: str, options: Options) -> int:
    """Prints the row's tables and returns its exit status."""
    status = 0
    with tempfile.TemporaryDirectory(prefix="judge-bench-") as folder:
        try:
            for table in ROWS[name](Workspace(Path(folder), options)):
                print(f"\n{name}: {table}", flush=True)
                status = max(status, int(table.misses_a_target()))
        except WrongResult as error:
            print(f"\n{name}: WRONG RESULT: {error}", flush=True)
            return 2
    return status


def main() -> int:
    arguments = parse_arguments()
    if subprocess.run([ROOT / "tools/judge", "--version"]).returncode != 0:
        return 2
    options = Options(
        rounds=arguments.rounds,
        cores=len(os.sched_getaffinity(0)),
        peers=not arguments.no_peers,
        contest=arguments.contest.resolve() if arguments.contest else None,
        bugs=arguments.bugs.resolve() if arguments.bugs else None,
    )
    print(machine.describe(options.cores), flush=True)
    try:
        statuses = {name: run_row(name, options) for name in arguments.rows or ROWS}
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return 130
    failed = [name for name, status in statuses.items() if status != 0]
    print(f"\nMissed or wrong: {', '.join(failed)}." if failed else "\nNo target is missed.")
    return max(statuses.values())
