"""Judging 100 MB of output."""

import random
from typing import Iterator

from benchmarks.workspace import Workspace
from benchmarks.large_output import LargeOutput, megabyte_of_integers
from benchmarks.race import Contender, race
from benchmarks.table import Table, at_most


def judge(workspace: Workspace, case: LargeOutput, *options: str) -> float:
    return workspace.judge(*case.submit(*options)).passing(1).seconds


def integers(workspace: Workspace) -> Iterator[Table]:
    block = megabyte_of_integers()
    same = LargeOutput(workspace, "same", block, block, 100)
    crlf = LargeOutput(workspace, "crlf", block, block.replace("\n", "\r\n"), 100)
    workspace.compile("repeat")
    judge(workspace, same)

    def by_hand(check: str) -> float:
        return workspace.shell.script(f"./repeat <same/1.in >out; {check}; rm out").seconds

    contenders = [
        Contender("the program, then cmp", lambda: by_hand("cmp out same/1.ans")),
        Contender("judge, identical", lambda: judge(workspace, same), at_most(1.5)),
        Contender("judge, answer in CRLF", lambda: judge(workspace, crlf), at_most(3)),
        Contender(
            "the program, then wcmp", lambda: by_hand("wcmp crlf/1.in out crlf/1.ans"), peer="wcmp", most_trials=3
        ),
    ]
    yield race(workspace, "100 MB of integers", contenders)


def reals(workspace: Workspace) -> Iterator[Table]:
    draws = random.Random(1)
    values = [draws.uniform(100, 999) for _ in range(1_000_000 // len("123.4567890\n"))]
    printed = "".join(f"{value:.7f}\n" for value in values)
    case = LargeOutput(workspace, "reals", printed, "".join(f"{value:.9f}\n" for value in values), 100)
    workspace.shell.script(f"{workspace.compile('repeat')} <reals/1.in >out; sync out")
    judge(workspace, case, "--tolerance", "1e-6")

    def rcmp6() -> float:
        return workspace.shell.run("rcmp6", case.input, "out", case.answer).saying(f"ok {100 * len(values)}").seconds

    contenders = [
        Contender("rcmp6 alone", rcmp6, peer="rcmp6", most_trials=3),
        Contender("judge, which also runs the program", lambda: judge(workspace, case, "--tolerance", "1e-6"), at_most(0.2)),
    ]
    yield race(workspace, "100 MB of reals at 1e-6, none spelt as in the answer", contenders)
