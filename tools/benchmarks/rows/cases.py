"""What a case costs when the program does next to nothing."""

from typing import Iterator

from benchmarks import package
from benchmarks.commands import require
from benchmarks.workspace import PROGRAMS, Workspace
from benchmarks.race import Contender, race
from benchmarks.table import Table, at_most


class Sums:
    """A+B on so many cases, with every build done ahead wherever a contender keeps one."""

    def __init__(self, workspace: Workspace, count: int) -> None:
        self.workspace = workspace
        self.count = count
        self.source = workspace.write("sum.cpp", (PROGRAMS / "sum.cpp").read_text())
        package.write_package(workspace, [self.source])
        package.write_sums(workspace, count)
        self.inputs = sorted((workspace.folder / package.CASES).glob("*.in"))
        self.answers = "".join(path.with_suffix(".ans").read_text() for path in self.inputs)
        for path in self.inputs:  # As oj wants them.
            workspace.write(f"test/{path.name}", path.read_text())
            workspace.write(f"test/{path.stem}.out", path.with_suffix(".ans").read_text())
        workspace.compile("sum")
        workspace.compile("spawn_loop")
        self.judge(1)
        if workspace.has("bt"):
            package.bt_run(workspace)

    def spawn_loop(self) -> float:
        run = self.workspace.shell.run("./spawn_loop", "./sum", *self.inputs)
        require(run.output == self.answers, "the spawn loop printed wrong sums")
        return run.seconds

    def shell_loop(self) -> float:
        loop = f"for f in {package.CASES}/*.in; do ./sum <$f >out; diff -w out ${{f%.in}}.ans; echo same; done"
        return self.workspace.shell.script(loop).saying("same", self.count).seconds

    def judge(self, jobs: int) -> float:
        run = self.workspace.judge("submit", self.source, "--tests", package.CASES, "-j", jobs)
        return run.passing(self.count).seconds

    def oj(self) -> float:
        return self.workspace.shell.run("oj", "test", "-c", "./sum").saying(f"success: {self.count} cases").seconds

    def bt(self) -> float:
        return package.bt_run(self.workspace)

    def verifyproblem(self) -> float:
        return package.verifyproblem(self.workspace)


def thousand_cases(workspace: Workspace) -> Iterator[Table]:
    sums = Sums(workspace, 1000)
    contenders = [
        Contender("bare spawn loop", sums.spawn_loop),
        Contender("judge -j 1", lambda: sums.judge(1), at_most(1.0)),
        Contender("judge -j 2", lambda: sums.judge(2), at_most(0.6)),
        Contender("shell loop with diff", sums.shell_loop, most_trials=3),
        Contender("oj test", sums.oj, peer="oj", most_trials=3),
        Contender("verifyproblem, which compiles", sums.verifyproblem, peer="verifyproblem", most_trials=3),
        Contender("bt run", sums.bt, peer="bt", most_trials=3),
    ]
    yield race(workspace, "1,000 tiny cases in C++, build cached", contenders)


def one_case(workspace: Workspace) -> Iterator[Table]:
    sums = Sums(workspace, 1)
    contenders = [
        Contender("oj test", sums.oj, peer="oj"),
        Contender("judge", lambda: sums.judge(workspace.options.cores), at_most(1 / 20)),
        Contender("bt run", sums.bt, peer="bt"),
    ]
    yield race(workspace, "one case, nothing changed", contenders)
