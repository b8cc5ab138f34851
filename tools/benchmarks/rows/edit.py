"""From saving a file to its verdict."""

import itertools
from pathlib import Path
from typing import Iterator

from benchmarks import package
from benchmarks.workspace import Workspace
from benchmarks.race import Contender, race
from benchmarks.table import Table, at_most

SOURCE = """\
#include <bits/stdc++.h>
using namespace std;

int edit = EDIT;

int main() {
  long long a, b;
  cin >> a >> b;
  cout << a + b << endl;
}
"""
COMMENT = "// Attempt EDIT\n/* at A+B */\n"
PRAGMA = '#pragma GCC optimize("O3,unroll-loops")\n'
COMPILER = ("g++", "-O2", "-std=gnu++20")


def edit_to_verdict(workspace: Workspace) -> Iterator[Table]:
    edits = itertools.count()

    def edited(opening: str = "", name: str = "sum.cpp") -> Path:
        return workspace.write(name, (opening + SOURCE).replace("EDIT", str(next(edits))))

    def compile_by_hand(*flags: str) -> float:
        seconds = workspace.shell.run(*COMPILER, *flags, edited(), "-o", "sum").seconds
        workspace.shell.script("./sum <<<'20 22'").saying("42")
        return seconds

    def judge(opening: str) -> float:
        return workspace.judge("submit", edited(opening), "--tests", package.CASES).passing(1).seconds

    def bt() -> float:
        edited(name=f"{package.SOLUTIONS}/sum.cpp")
        return package.bt_run(workspace)

    package.write_package(workspace, [])
    package.write_sums(workspace, 1)
    workspace.shell.run(*COMPILER, workspace.write("all.hpp", "#include <bits/stdc++.h>\n"))
    judge("")
    judge(PRAGMA)
    if workspace.has("bt"):
        bt()
    contenders = [
        Contender("g++ -O2 alone", compile_by_hand),
        Contender("judge", lambda: judge(""), at_most(0.4)),
        Contender("judge, comments above the include", lambda: judge(COMMENT), at_most(0.4)),
        Contender("judge, #pragma GCC optimize above it", lambda: judge(PRAGMA), at_most(0.4)),
        Contender("g++ -O2 with a precompiled header", lambda: compile_by_hand("-include", "all.hpp")),
        Contender("bt run", bt, peer="bt", most_trials=3),
    ]
    yield race(workspace, "edit to verdict, A+B with <bits/stdc++.h>", contenders)
