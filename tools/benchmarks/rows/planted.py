"""How well the search does on the bugs under planted/, beside plain uniform generation."""

from typing import Iterator

from benchmarks.commands import require
from benchmarks.workspace import ROOT, Workspace
from benchmarks.table import Line, Table, at_least

SEEDS = 5


def share(percentage: str) -> float:
    return int(percentage.rstrip("%")) / 100


def planted_bugs(workspace: Workspace) -> Iterator[Table]:
    workspace.shell.run("cmake", "--build", ROOT / "build", "--target", "planted_bugs")
    _, _, *bugs, total, _ = workspace.shell.run(ROOT / "build/bin/planted_bugs", SEEDS).output.splitlines()
    name, found, runs, tokens, fewest, uniform_found, uniform_runs, uniform_tokens, uniform_fewest = total.split()
    require(name == "all", f"planted_bugs gave no total: {total}")
    lines = [
        Line("search: found", found, share(found), at_least(1)),
        Line("search: median runs", runs),
        Line("search: median tokens, shrunk", tokens),
        Line("search: fewest tokens possible", fewest, share(fewest), at_least(0.9)),
        Line("uniform: found", uniform_found),
        Line("uniform: median runs", uniform_runs),
        Line("uniform: median tokens, as found", uniform_tokens),
        Line("uniform: fewest tokens possible", uniform_fewest),
    ]
    yield Table(f"{len(bugs)} bugs with {SEEDS} seeds each, in a loop within one process, not `judge stress`", lines)
