"""The large inputs that are generated and validated."""

import shlex
from dataclasses import dataclass

from benchmarks.workspace import JUDGE

MILLION = 10**6


@dataclass(frozen=True)
class Shape:
    name: str  # The programs print_NAME and scan_NAME do the same by hand.
    description: str

    def judge_gen(self, size: int, seed: int) -> str:
        options = ["--input-format", self.description, "--set", f"n={size}", "--seed", str(seed)]
        return shlex.join([str(JUDGE), "gen", *options])


# Every value has nine digits or ten, so that a seed which favours small ones does not spare the judge work.
SHAPES = [Shape("array", "n: 1..1e7; a[n]: 1e8..1e9"), Shape("tree", "n: 2..1e7; n-1 times { u v: 1..n } tree")]
