"""Whether cost grows in proportion to size. Each figure is per unit, so a linear cost has the ratio 1."""

from functools import partial
from typing import Iterator

from benchmarks.workspace import JUDGE, PROGRAMS, Workspace
from benchmarks.large_output import LargeOutput, megabyte_of_integers
from benchmarks.race import Contender, race
from benchmarks.rows.generation import time_to_generate
from benchmarks.shapes import MILLION, SHAPES, Shape
from benchmarks.table import Line, Table, at_most, rounded

TOLERANCE = at_most(1.5)


def cases(workspace: Workspace) -> Iterator[Table]:
    def submit(count: int) -> float:
        run = workspace.judge("submit", PROGRAMS / "sum.cpp", "--tests", f"{count}.yaml")
        return run.passing(count).seconds / count

    for count in (1000, 10_000, 100_000):
        entries = (f"  - {{input: {number} {7 * number}, output: {8 * number}}}\n" for number in range(count))
        workspace.write(f"{count}.yaml", "cases:\n" + "".join(entries))
    submit(1000)
    contenders = [
        Contender("1,000 cases", lambda: submit(1000)),
        Contender("10,000 cases", lambda: submit(10_000), TOLERANCE, most_trials=3),
        Contender("100,000 cases", lambda: submit(100_000), TOLERANCE, most_trials=1),
    ]
    yield race(workspace, "time for each case of one YAML file", contenders)


def output(workspace: Workspace) -> Iterator[Table]:
    block = megabyte_of_integers()
    sizes = {size: LargeOutput(workspace, str(size), block, block, size) for size in (10, 100, 1000)}
    meter = workspace.compile("peak_memory")
    workspace.judge(*sizes[10].submit())
    peaks = dict.fromkeys(sizes, 0)

    def submit(size: int) -> float:
        run = workspace.shell.run(meter, JUDGE, *sizes[size].submit()).passing(1)
        peaks[size] = max(peaks[size], int(run.errors.split()[-1]))
        return run.seconds / size

    targets = {size: None if size == 10 else TOLERANCE for size in sizes}
    contenders = [Contender(f"{size:,} MB", partial(submit, size), targets[size], most_trials=3) for size in sizes]
    yield race(workspace, "time for each MB of output", contenders)
    yield Table(
        "the judge's peak resident memory",
        [
            Line(f"{size:,} MB", f"{rounded(peak / 1024)} MiB", peak / peaks[10], targets[size])
            for size, peak in peaks.items()
        ],
    )


def generation(workspace: Workspace) -> Iterator[Table]:
    def generate(shape: Shape, size: int) -> float:
        return time_to_generate(workspace, shape, size, shape.judge_gen(size, seed=1)) * MILLION / size

    for shape in SHAPES:
        workspace.compile(f"scan_{shape.name}")
        contenders = [
            Contender("1 million", partial(generate, shape, MILLION), most_trials=3),
            Contender("10 million", partial(generate, shape, 10 * MILLION), TOLERANCE, most_trials=3),
        ]
        yield race(workspace, f"time for each million elements of one {shape.name}", contenders)
