#!/usr/bin/env python3
"""An output validator for the comparisons that the default one lacks.

Usage: compare.py INPUT ANSWER FEEDBACK_DIR MODE [case_sensitive] [float_tolerance ERROR] < OUTPUT
MODE is tokens, lines, token-lines, unordered-lines or unordered-tokens.
"""

import math
import os
import re
import sys
from typing import Dict, List, Optional, Set

Item = List[bytes]
INTEGER = re.compile(rb"[+-]?[0-9]{1,4000}")
REAL = re.compile(rb"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")


def items_of(text: bytes, mode: str) -> List[Item]:
    if mode.endswith("tokens"):
        return [[token] for token in text.split()]
    lines = text.rstrip().split(b"\n")
    return [line.split() if mode == "token-lines" else re.split(rb"(\s+)", line.rstrip()) for line in lines]


def same_token(wanted: bytes, given: bytes, tolerance: Optional[float]) -> bool:
    if wanted == given or tolerance is None or not (REAL.fullmatch(wanted) and REAL.fullmatch(given)):
        return wanted == given
    if INTEGER.fullmatch(wanted) and INTEGER.fullmatch(given):
        return int(wanted) == int(given)
    allowed = (tolerance + min(tolerance, 2 * sys.float_info.epsilon)) * max(1.0, abs(float(wanted)))
    return math.isfinite(allowed) and abs(float(given) - float(wanted)) <= allowed


def same_item(wanted: Item, given: Item, tolerance: Optional[float]) -> bool:
    return len(wanted) == len(given) and all(same_token(a, b, tolerance) for a, b in zip(wanted, given))


def can_pair_up(answer: List[Item], output: List[Item], tolerance: Optional[float]) -> bool:
    """Pairs the items in sorted order, then mends what is left over with augmenting paths."""

    def rank(item: Item) -> List[object]:
        return [(1, float(token)) if tolerance is not None and REAL.fullmatch(token) else (0, token) for token in item]

    answer, output = sorted(answer, key=rank), sorted(output, key=rank)
    partner: Dict[int, int] = {i: i for i in range(len(answer)) if same_item(answer[i], output[i], tolerance)}

    def place(wanted: int, visited: Set[int]) -> bool:
        for given in range(len(output)):
            if given not in visited and same_item(answer[wanted], output[given], tolerance):
                visited.add(given)
                if given not in partner or place(partner[given], visited):
                    partner[given] = wanted
                    return True
        return False

    left_over = [i for i in range(len(answer)) if i not in partner]
    sys.setrecursionlimit(len(answer) + 1000)
    return all(tolerance is not None and place(wanted, set()) for wanted in left_over)


def difference(answer: List[Item], output: List[Item], mode: str, tolerance: Optional[float]) -> str:
    if len(answer) != len(output):
        return f"expected {len(answer)} {mode.split('-')[-1]}, got {len(output)}"
    if mode.startswith("unordered"):
        return "" if can_pair_up(answer, output, tolerance) else "the output is no reordering of the answer"
    wrong = (i for i in range(len(answer)) if not same_item(answer[i], output[i], tolerance))
    return next((f"{'token' if mode == 'tokens' else 'line'} {i + 1} differs" for i in wrong), "")


def main() -> int:
    _, _, answer_path, feedback, mode, *flags = sys.argv
    with open(answer_path, "rb") as file:
        answer, output = file.read(), sys.stdin.buffer.read()
    if "case_sensitive" not in flags:
        answer, output = answer.lower(), output.lower()
    tolerance = float(flags[flags.index("float_tolerance") + 1]) if "float_tolerance" in flags else None
    message = difference(items_of(answer, mode), items_of(output, mode), mode, tolerance)
    with open(os.path.join(feedback, "judgemessage.txt"), "w") as note:
        note.write(message)
    return 43 if message else 42


sys.exit(main())
