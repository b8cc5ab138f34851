"""Calls a Python function with the JSON values on standard input."""

import os
import sys

HERE = os.path.dirname(os.path.abspath(__file__))
# A solution named heapq.py must not hide that module.
sys.path[:] = [folder for folder in sys.path if os.path.abspath(folder) != HERE]

import bisect
import builtins
import collections
import contextlib
import copy
import functools
import heapq
import io
import itertools
import json
import math
import operator
import re
import string
import typing
from types import ModuleType
from typing import Any, Dict, List, Optional, Tuple

# What LeetCode imports for a solution, both by name and with a star. Later ones win.
COMMON_MODULES = [typing, string, re, collections, heapq, bisect, copy, math, itertools, functools, operator, io, sys, json]
# These are slow to load, so they wait until one of their names appears.
RARE_MODULES = {
    "datetime": "datetime date timedelta",
    "random": "random randint randrange choice choices shuffle sample uniform getrandbits seed",
    "statistics": "statistics mean fmean median median_low median_high mode multimode",
    "sortedcontainers": "sortedcontainers SortedList SortedDict SortedSet",
}


class ListNode:
    def __init__(self, val: int = 0, next: Optional["ListNode"] = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: int = 0, left: Optional["TreeNode"] = None, right: Optional["TreeNode"] = None) -> None:
        self.val = val
        self.left = left
        self.right = right


LINKS = {"ListNode": ["next"], "TreeNode": ["left", "right"]}
last_nodes: List[Any] = []


def implicit_names(source: str) -> Dict[str, Any]:
    words = set(re.findall(r"\w+", source))
    modules = {}
    for name, clues in RARE_MODULES.items():
        if words.intersection(clues.split()):
            with contextlib.suppress(ImportError):
                modules[name] = __import__(name)
    modules.update((module.__name__, module) for module in COMMON_MODULES)
    names: Dict[str, Any] = {}
    exec("\n".join(f"from {name} import *" for name in modules), names)
    names = {name: value for name, value in names.items() if not hasattr(builtins, name)}
    return {**names, **modules, "ListNode": ListNode, "TreeNode": TreeNode}


def load(file: str) -> Dict[str, Any]:
    path = os.path.join(HERE, file)
    with open(path, "rb") as stream:
        source = stream.read()
    module = sys.modules["solution"] = ModuleType("solution")
    vars(module).update(implicit_names(source.decode(errors="replace")), __file__=path)
    try:
        exec(compile(source, path, "exec"), vars(module))
    except SystemExit:  # As from unittest.main(), below the function.
        pass
    return vars(module)


def linked(values: List[Optional[int]], node_class: Any, links: List[str]) -> Any:
    nodes: List[Any] = []
    for place, value in enumerate(values, -1):
        if value is not None:
            nodes.append(node_class(value))
            if place >= 0:
                setattr(nodes[place // len(links)], links[place % len(links)], nodes[-1])
    last_nodes[:] = nodes
    return nodes[0] if nodes else None


def from_json(value: Any, kind: str, names: Dict[str, Any]) -> Any:
    if kind.endswith("[]") and kind.startswith(("double", *LINKS)):
        return [from_json(item, kind[:-2], names) for item in value]
    if kind in LINKS and not isinstance(value, list):
        return next((node for node in last_nodes if node.val == value), None) or names[kind](value)
    if kind in LINKS:
        return linked(value, names[kind], LINKS[kind])
    return float(value) if kind == "double" else value


def to_json(value: Any) -> Any:
    """Called for whatever the json module does not know."""
    if hasattr(value, "left"):
        nodes = [value]
        for node in nodes:
            if node is not None:
                nodes += [node.left, node.right]
        return [None if node is None else node.val for node in nodes]
    if hasattr(value, "next"):
        values = {}
        while value is not None:
            if id(value) in values:
                sys.exit("the list in the result has a cycle")
            values[id(value)] = value.val
            value = value.next
        return list(values.values())
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__iter__") else float(value)


def run(file: str, class_name: str, calls: List[Tuple[str, List[str], str, int]]) -> None:
    """Each of `calls` has a name, which is empty for a constructor, the types, and what to print."""
    results = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.setrecursionlimit(10**6)
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    lines = collections.deque(sys.stdin.buffer.readlines())
    names = load(file)
    is_class = not calls[0][0]
    while True:
        texts = []
        instance = names[class_name]() if class_name and not is_class else None
        for _ in range(int(lines.popleft()) if is_class else 1):
            name, parameters, result_type, changed = calls[int(lines.popleft()) if is_class else 0]
            arguments = [from_json(json.loads(lines.popleft()), kind, names) for kind in parameters]
            if not name:
                instance = result = names[class_name](*arguments)
            else:
                result = (getattr(instance, name) if class_name else names[name])(*arguments)
            if changed != -1:
                result = arguments[changed] if changed >= 0 else None
            elif is_class and result_type == "bool" and result in (0, 1):
                result = bool(result)
            texts.append(json.dumps(result, default=to_json))
        print(f"[{','.join(texts)}]" if is_class else texts[0], file=results, flush=True)
        if not lines:
            return
