"""An output validator that calls a check function through its driver, and compares what it returns."""

import json
import math
import os
import subprocess
import sys
import tempfile
from typing import Any, Dict, List, Optional, Tuple


def same_result(wanted: str, given: str, tolerance: float) -> bool:
    if wanted == given or (wanted.lstrip("-").isdigit() and given.lstrip("-").isdigit()):
        return wanted == given
    try:
        allowed = (tolerance + min(tolerance, 2 * sys.float_info.epsilon)) * max(1.0, abs(float(wanted)))
        return math.isfinite(allowed) and abs(float(given) - float(wanted)) <= allowed
    except ValueError:
        return False


def call_check(
    values: Dict[str, Any],
    counted: Optional[str],
    arguments: List[Tuple[str, bool]],
    driver: str,
    tolerance: float,
    ignore_case: bool,
) -> int:
    """`values` are the input's. `counted` names one that has an element for each call."""
    calls = len(values[counted]) if counted else 1
    given = [values[name][call] if each else values[name] for call in range(calls) for name, each in arguments]
    text = "".join(json.dumps(value, default=float, separators=(",", ":")) + "\n" for value in [calls, *given])
    program = os.path.join(os.path.dirname(os.path.abspath(__file__)), "..", "function", driver)
    with tempfile.TemporaryDirectory(dir=sys.argv[3]) as folder, open(sys.argv[2], "rb") as answer:
        for name, source in ("answer", answer), ("output", sys.stdin.buffer):
            with open(os.path.join(folder, name), "wb") as copy:
                copy.write(source.read())
        command = [sys.executable] * driver.endswith(".py") + [program]
        printed = subprocess.run(command, input=text.encode(), cwd=folder, stdout=subprocess.PIPE, check=True).stdout
    lines = [line.split(" ", 3) for line in printed.decode("utf-8", "replace").split("\n")[:-1]]

    why = None
    for on_answer, on_output in zip(lines[::2], lines[1::2]):
        wanted, got = ((line[3].lower() if ignore_case else line[3]).split() for line in (on_answer, on_output))
        if on_output[0] == "!":
            why = on_output[3]
        elif on_output[3] == "end":
            return 42
        elif len(wanted) != len(got) or not all(same_result(a, b, tolerance) for a, b in zip(wanted, got)):
            why = f"check returns {on_output[3][:60]} for it, and {on_answer[3][:60]} for the answer"
        if why:
            with open(os.path.join(sys.argv[3], "judgemessage.txt"), "w", encoding="utf-8") as note:
                note.write(why)
            return 43
    sys.exit("the check function rejects the answer: " + " ".join(lines[-1][3:] if lines else []))
