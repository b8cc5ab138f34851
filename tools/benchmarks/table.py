"""Figures, their ratios and their targets, as text."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    bound: float
    is_ceiling: bool

    def is_met_by(self, ratio: float) -> bool:
        return ratio <= self.bound if self.is_ceiling else ratio >= self.bound

    def __str__(self) -> str:
        return f"at {'most' if self.is_ceiling else 'least'} {self.bound:g}"


def at_most(bound: float) -> Target:
    return Target(bound, is_ceiling=True)


def at_least(bound: float) -> Target:
    return Target(bound, is_ceiling=False)


def rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:#.3g}"


def duration(seconds: float) -> str:
    return f"{rounded(seconds)} s" if seconds >= 1 else f"{rounded(seconds * 1000)} ms"


@dataclass(frozen=True)
class Line:
    name: str
    figure: str
    ratio: float | None = None  # Nothing without the peer that it would be held against.
    target: Target | None = None

    def misses(self) -> bool:
        return self.target is not None and self.ratio is not None and not self.target.is_met_by(self.ratio)

    def __str__(self) -> str:
        outcome = "no baseline" if self.ratio is None else "MISSED" if self.misses() else "met"
        ratio = "" if self.ratio is None else rounded(self.ratio)
        target = f"{self.target}: {outcome}" if self.target else ""
        return f"  {self.name:40}{self.figure:>12}{ratio:>9}  {target}".rstrip()


@dataclass(frozen=True)
class Table:
    title: str
    lines: list[Line]

    def misses_a_target(self) -> bool:
        return any(line.misses() for line in self.lines)

    def __str__(self) -> str:
        return "\n".join([self.title, *map(str, self.lines)])
