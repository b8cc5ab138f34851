"""Lets contenders take turns, so that a machine that drifts slows them all alike."""

from dataclasses import dataclass
from statistics import median
from typing import Callable

from benchmarks.workspace import Workspace
from benchmarks.table import Line, Table, Target, duration


@dataclass(frozen=True)
class Contender:
    name: str
    trial: Callable[[], float]  # Does the work once, checks the result and returns the figure.
    target: Target | None = None
    peer: str | None = None  # It takes part only if this program is on PATH.
    most_trials: int | None = None  # For the slow.


def takes_part(contender: Contender, round_number: int, rounds: int) -> bool:
    """Spreads the trials of the slow evenly over the rounds."""
    trials = min(contender.most_trials or rounds, rounds)
    return round_number in {(2 * trial + 1) * rounds // (2 * trials) for trial in range(trials)}


def race(workspace: Workspace, title: str, contenders: list[Contender], show: Callable[[float], str] = duration) -> Table:
    """The median of each contender, and its ratio to that of the first."""
    present = [contender for contender in contenders if contender.peer is None or workspace.has(contender.peer)]
    figures: dict[str, list[float]] = {contender.name: [] for contender in present}
    for round_number in range(workspace.options.rounds):
        for contender in present:
            if takes_part(contender, round_number, workspace.options.rounds):
                figures[contender.name].append(contender.trial())

    medians = {name: median(values) for name, values in figures.items()}
    baseline = medians.get(contenders[0].name)

    def line_of(contender: Contender) -> Line:
        if contender.name not in medians:
            return Line(contender.name, "not run")
        figure = medians[contender.name]
        return Line(contender.name, show(figure), figure / baseline if baseline else None, contender.target)

    return Table(title, [line_of(contender) for contender in contenders])
