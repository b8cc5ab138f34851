"""Descriptions against programs that were written for one input format."""

from statistics import mean
from typing import Callable, Iterator

from benchmarks.workspace import Workspace
from benchmarks.race import Contender, race
from benchmarks.shapes import MILLION, SHAPES, Shape
from benchmarks.table import Table, at_most

SEEDS = range(1, 6)  # The judge's work depends on the modes that a seed picks.


def time_to_generate(workspace: Workspace, shape: Shape, size: int, command: str) -> float:
    seconds = workspace.shell.script(f"{command} >input").seconds
    workspace.shell.script(f"./scan_{shape.name} <input; rm input").saying(f"valid, n = {size}\n")
    return seconds


def generate_shape(workspace: Workspace, shape: Shape) -> Table:
    workspace.compile(f"print_{shape.name}")
    workspace.compile(f"scan_{shape.name}")

    def over_seeds(command: Callable[[int], str]) -> float:
        return mean(time_to_generate(workspace, shape, MILLION, command(seed)) for seed in SEEDS)

    contenders = [
        Contender("printf", lambda: over_seeds(lambda seed: f"./print_{shape.name} {MILLION} {seed}"), most_trials=3),
        Contender(
            "judge gen", lambda: over_seeds(lambda seed: shape.judge_gen(MILLION, seed)), at_most(1.5), most_trials=3
        ),
    ]
    return race(workspace, f"a million-element {shape.name}, the mean of {len(SEEDS)} seeds", contenders)


def validate_shape(workspace: Workspace, shape: Shape) -> Table:
    workspace.shell.script(f"{workspace.compile(f'print_{shape.name}')} {MILLION} 1 >input")
    scanner = workspace.compile(f"scan_{shape.name}")

    def judge() -> float:
        return workspace.judge("validate", "--input-format", shape.description, "input").saying("is valid").seconds

    contenders = [
        Contender("scanf", lambda: workspace.shell.script(f"{scanner} <input").saying(f"n = {MILLION}\n").seconds),
        Contender("judge validate", judge, at_most(1.5)),
    ]
    return race(workspace, f"a million-element {shape.name}", contenders)


def generate(workspace: Workspace) -> Iterator[Table]:
    return (generate_shape(workspace, shape) for shape in SHAPES)


def validate(workspace: Workspace) -> Iterator[Table]:
    return (validate_shape(workspace, shape) for shape in SHAPES)
