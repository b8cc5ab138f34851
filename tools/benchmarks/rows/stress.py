"""Inputs checked in a second, when both solutions are right."""

import json
import shlex
import shutil
import sys
from pathlib import Path
from typing import Any, Iterator

from benchmarks import package
from benchmarks.commands import Word, require
from benchmarks.workspace import JUDGE, PROGRAMS, Workspace
from benchmarks.race import Contender, race
from benchmarks.table import Table, at_least, rounded

DESCRIPTION = "n: 1..10; a[n]: 1..1e9"
SOLUTION = PROGRAMS / "widest_gap.cpp"
FIRST_RELEASE = "judge-9c45a2a"  # A build of that commit, which does not pack sub-tests.
GENERATORS = """\
solution: /submissions/accepted/widest_gap_pairs.cpp
data:
  sample:
    data: {}
  secret:
    data:
      random: print_array.cpp 0 {seed}
"""


def rate(inputs_per_second: float) -> str:
    return f"{rounded(inputs_per_second)}/s"


class Search:
    def __init__(self, workspace: Workspace, brute_force: Path, brute_command: str) -> None:
        self.workspace = workspace
        self.brute_force = brute_force
        self.brute_command = brute_command
        workspace.compile("widest_gap")
        workspace.compile("print_array")
        self.judge(10)

    def shell_loop(self, inputs: int) -> float:
        loop = f"""for ((seed = 1; seed <= {inputs}; ++seed)); do
            ./print_array 0 $seed >in; ./widest_gap <in >out; {self.brute_command} <in >ans; diff -w out ans; echo same
        done"""
        return inputs / self.workspace.shell.script(loop).saying("same", inputs).seconds

    def judge(self, inputs: int, *options: str) -> float:
        against = ["--against", str(self.brute_force), "--input-format", DESCRIPTION]
        run = self.workspace.judge("stress", SOLUTION, *against, "--iterations", inputs, *options, "--json")
        report = json.loads(run.output)
        require(report["checked"] == inputs, f"the judge compared {report['checked']} of {inputs} inputs")
        return inputs / run.seconds

    def oj(self, *options: str) -> float:
        hack = ["--hack-actual", "./widest_gap", "--hack-expected", self.brute_command, "./print_array 0"]
        return self.workspace.shell.pace("oj", "generate-input", *options, *hack, step="hack...", failure="FAIL", seconds=2)

    def bt(self) -> float:
        package.write_package(self.workspace, [SOLUTION, self.brute_force])
        self.workspace.write(f"{package.NAME}/generators/generators.yaml", GENERATORS)
        self.workspace.write(f"{package.NAME}/generators/print_array.cpp", (PROGRAMS / "print_array.cpp").read_text())
        self.workspace.write(f"{package.NAME}/input_validators/any.c", "int main(void) { return 42; }\n")
        solution = self.workspace.folder / package.SOLUTIONS / SOLUTION.name
        fuzz = ["bt", "fuzz", "--problem", package.NAME, "-j", str(self.workspace.options.cores), "-v", "--no-bar"]
        return self.workspace.shell.pace(*fuzz, solution, step=SOLUTION.name, failure="Saving", seconds=3)


def two_in_cpp(workspace: Workspace) -> Iterator[Table]:
    search = Search(workspace, PROGRAMS / "widest_gap_pairs.cpp", str(workspace.compile("widest_gap_pairs")))
    cores = workspace.options.cores
    contenders = [
        Contender("shell loop", lambda: search.shell_loop(200)),
        Contender("judge stress", lambda: search.judge(3000), at_least(15)),
        Contender("oj generate-input", search.oj, peer="oj", most_trials=3),
        Contender(f"oj generate-input -j {cores}", lambda: search.oj("-j", str(cores)), peer="oj", most_trials=3),
        Contender(f"bt fuzz -j {cores}", search.bt, peer="bt", most_trials=3),
    ]
    yield race(workspace, f"inputs of '{DESCRIPTION}' on two C++ solutions", contenders, rate)


def with_python(workspace: Workspace) -> Iterator[Table]:
    brute_force = PROGRAMS / "widest_gap_pairs.py"
    # The interpreter itself, since a version manager's shim would slow the baseline.
    search = Search(workspace, brute_force, shlex.join([sys.executable, str(brute_force)]))
    contenders = [
        Contender("shell loop", lambda: search.shell_loop(50)),
        Contender("judge stress", lambda: search.judge(1000), at_least(10)),
    ]
    yield race(workspace, "the same with a Python brute force", contenders, rate)


def warm_against_cold(workspace: Workspace, name: str, source: Path, cold: str) -> Table:
    search = Search(workspace, source, cold)
    contenders = [
        Contender("shell loop", lambda: search.shell_loop(10), most_trials=3),
        Contender("judge stress -j 1", lambda: search.judge(900, "-j", "1"), at_least(10), most_trials=3),
    ]
    return race(workspace, f"one core, with a brute force in {name}", contenders, rate)


def warm_starts(workspace: Workspace) -> Iterator[Table]:
    if shutil.which("javac"):
        workspace.shell.run("javac", "-d", ".", PROGRAMS / "WidestGap.java")
        yield warm_against_cold(workspace, "Java", PROGRAMS / "WidestGap.java", "java -XX:+UseSerialGC WidestGap")
    for name, runtime, script in (("Node", "node", "widest_gap.js"), ("numpy", "python3", "widest_gap_numpy.py")):
        command = shlex.join([runtime, str(PROGRAMS / script)])
        if workspace.shell.script(f"echo '1\n1' | {command} 2>/dev/null || true").output:
            yield warm_against_cold(workspace, name, PROGRAMS / script, command)
        else:
            yield Table(f"not run, for want of {name}", [])


def subtests(workspace: Workspace) -> Iterator[Table]:
    solution = PROGRAMS / "widest_gaps.cpp"
    other = workspace.write("other.cpp", solution.read_text().replace("std::sort", "std::stable_sort"))

    def search(judge: Word, count: str, *limit: Word) -> Any:
        description = f"t: {count}; t times {{ n: 1..10; a[n]: 1..1e9 }}"
        words: list[Word] = ["stress", solution, "--against", other, "--input-format", description, *limit, "--json"]
        return json.loads(workspace.shell.run(judge, *words).output)

    def five_in_each(judge: Word) -> float:
        report = search(judge, "5", "--iterations", 900)
        return float(5 * report["checked"] / report["seconds"])

    def packed() -> float:
        report = search(JUDGE, "1..1e4")
        return float(report["packed_subtests"] / report["seconds"])

    contenders = [
        Contender(f"{FIRST_RELEASE}, five in each input", lambda: five_in_each(FIRST_RELEASE), peer=FIRST_RELEASE),
        Contender("judge, five in each input", lambda: five_in_each(JUDGE)),
        Contender("judge, packed", packed, at_least(20), most_trials=3),
    ]
    yield race(workspace, "sub-tests on two C++ solutions", contenders, rate)
