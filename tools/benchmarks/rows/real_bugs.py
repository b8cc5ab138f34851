"""How many real wrong solutions `judge stress` refutes, how soon, and with how small an input."""

import json
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any, Iterator

from benchmarks.commands import Word
from benchmarks.table import Line, Table, at_least, duration
from benchmarks.workspace import Workspace

ANY_STATUS = (0, 1, 2)
UNSETTLED = "its fix fails there too"


@dataclass(frozen=True)
class Finding:
    seconds: float
    shrunk_bytes: int


def problems_in(folder: Path) -> list[Path]:
    return sorted(path.parent for path in folder.glob("*/wrong"))


def report_of(workspace: Workspace, *words: Word) -> Any:
    return json.loads(workspace.judge(*words, "--json", statuses=ANY_STATUS).output)


def passes(workspace: Workspace, problem: Path, solution: Path, *options: Word) -> bool:
    return bool(report_of(workspace, "submit", problem, solution, *options)["ok"])


def refute(workspace: Workspace, problem: Path, right: Path, wrong: Path, described: Path) -> Finding | str:
    """The finding, or why there is none that counts."""
    report = report_of(workspace, "stress", problem, wrong, "--against", right)
    failure = report.get("failure")
    if not failure:
        return str(report["error"]["message"]) if report["error"] else f"missed in {report['iterations']} inputs"
    found = workspace.folder / "found"
    shutil.rmtree(found, ignore_errors=True)
    shutil.copytree(Path(failure["input_file"]).parent, found)
    if failure["verdict"] == "JE":
        return "the right program failed"
    if not report_of(workspace, "validate", described, found)["ok"]:
        return "the input is invalid"
    # An accepted program can be wrong too, so the author's own fix must agree with it.
    if not passes(workspace, problem, problem / "fixed" / wrong.name, "--tests", found):
        return UNSETTLED
    return Finding(report["seconds"], (found / Path(failure["input_file"]).name).stat().st_size)


def without_description(workspace: Workspace, problem: Path) -> Path:
    """A copy whose problem.yaml ends before `input_format`."""
    copy = Path(shutil.copytree(problem, workspace.folder / problem.name))
    settings = (problem / "problem.yaml").read_text().partition("input_format:")[0]
    (copy / "problem.yaml").write_text(settings or "format: 1\n")
    return copy


def measure(workspace: Workspace, drafted: bool, target: float) -> Iterator[Table]:
    folder = workspace.options.bugs
    if folder is None:
        yield Table("not run, for want of --bugs FOLDER", [])
        return
    results: dict[str, Finding | str] = {}
    for described in problems_in(folder):
        problem = without_description(workspace, described) if drafted else described
        right = next(problem.glob("right.*"))
        if not passes(workspace, problem, right):
            continue
        for wrong in sorted((problem / "wrong").iterdir()):
            if passes(workspace, problem, wrong):
                name = f"{problem.name}/{wrong.name}"
                results[name] = refute(workspace, problem, right, wrong, described)
                print(f"{name}: {results[name]}", file=sys.stderr, flush=True)

    findings = [result for result in results.values() if isinstance(result, Finding)]
    # With a true description, such an input shows a fault that an accepted program has too.
    unsettled = list(results.values()).count(UNSETTLED)
    counted = len(results) - (0 if drafted else unsettled)
    lines = [
        Line("refuted", f"{len(findings)} of {counted}", len(findings) / max(counted, 1), at_least(target)),
        Line(f"{UNSETTLED}{'' if drafted else ', not counted'}", str(unsettled)),
    ]
    if findings:
        lines.append(Line("median time to the finding", duration(median(one.seconds for one in findings))))
        lines.append(Line("median size, shrunk", f"{median(one.shrunk_bytes for one in findings):g} B"))
    yield Table("wrong solutions that pass their samples, with the default budget", lines)


def described(workspace: Workspace) -> Iterator[Table]:
    return measure(workspace, drafted=False, target=0.95)


def drafted(workspace: Workspace) -> Iterator[Table]:
    return measure(workspace, drafted=True, target=0.7)
