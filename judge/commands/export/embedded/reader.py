"""Reads an input strictly, and checks its values."""

import math
import re
import sys
from collections import Counter
from fractions import Fraction
from functools import reduce
from itertools import groupby
from types import GeneratorType
from typing import Any, Callable, Dict, Iterator, List, NoReturn, Sequence, Tuple

Ranges = Sequence[Tuple[Any, Any]]
NUMBER = re.compile(r"(?!-0(\.0*)?$)-?(0|[1-9][0-9]*)(\.[0-9]+)?")


class Invalid(Exception):
    pass


def require(holds: Any, what: str) -> None:
    if not holds:
        raise Invalid("expected " + what)


class Values(List[Any]):
    """A list whose subscripts count from `first`."""

    def __init__(self, first: int = 1) -> None:
        super().__init__()
        self.first = first
        self.counted = 0
        self.counts: Any = Counter()

    def times(self, value: Any) -> int:
        self.counts.update(flat(self[self.counted :]))
        self.counted = len(self)
        return int(self.counts[value])


class Bag:
    def __init__(self, values: Any = None) -> None:
        self.counts = Counter([] if values is None else flat(values))
        self.size = sum(self.counts.values())

    def __len__(self) -> int:
        return self.size

    def times(self, value: Any) -> int:
        return self.counts[value]

    def change(self, value: Any, step: int) -> None:
        self.size += step
        self.counts[value] += step
        require(self.counts[value] >= 0, "a value that the bag holds")
        if not self.counts[value]:
            del self.counts[value]


def kept(value: int) -> int:
    require(abs(value) < 2**128, "a value below 2^128")
    return value


def at(values: Any, index: int) -> Any:
    offset = index - getattr(values, "first", 1)
    require(0 <= offset < len(values), "a valid subscript")
    return values[offset]


def part(values: Any, low: int, high: int) -> Any:
    first = getattr(values, "first", 1)
    require(low > high or first <= low <= high < first + len(values), "a valid slice")
    return values[low - first : high - first + 1] if low <= high else values[:0]


def flat(*parts: Any) -> List[Any]:
    result: List[Any] = []
    for each in parts:
        if isinstance(each, list):
            result.extend(flat(*each) if each and isinstance(each[0], list) else each)
        elif isinstance(each, (Bag, GeneratorType)):
            result.extend(each.counts.elements() if isinstance(each, Bag) else each)
        else:
            result.append(each)
    return result


def gcd(values: List[int]) -> int:
    result = 0
    for value in values:
        result = math.gcd(result, value)
    return result


def xor(values: List[int]) -> int:
    return reduce(int.__xor__, values, 0)


def power(base: int, exponent: int) -> Any:
    """One that is too large to work out is replaced by a number that still exceeds every value."""
    require(exponent >= 0, "a power that is not negative")
    if exponent * (abs(base).bit_length() - 1) > 13400:
        return (-1 if base < 0 and exponent % 2 else 1) << 53600
    return base**exponent


def count(values: Any, wanted: Any) -> int:
    if isinstance(values, (Values, Bag)):
        return values.times(wanted)
    if isinstance(values, list):
        return flat(values).count(wanted)
    require(len(wanted) == 1, "one character to count")
    return int(values.count(wanted))


def span(low: int, high: int) -> range:
    require(high >= low - 1, "a count that is not negative")
    return range(low, high + 1)


def until(low: int, high: int, ended: Callable[[], bool]) -> Iterator[int]:
    done = 0
    while not ended():
        done += 1
        require(done <= high, f"at most {high} repetitions")
        yield done
    require(low <= done <= high, f"{low} to {high} repetitions")


def fits(text: str, pieces: Sequence[Any]) -> bool:
    """A piece is a string, or the characters of a class with its least and greatest length."""
    spare = len(text) - sum(len(piece) if isinstance(piece, str) else max(0, piece[1]) for piece in pieces)
    if spare < 0:
        return False
    for piece in pieces:
        if isinstance(piece, str):
            length = len(piece)
            if not text.startswith(piece):
                return False
        else:
            length = min(max(0, piece[1]) + spare, piece[2])
            spare -= length - max(0, piece[1])
            if length < max(0, piece[1]) or text[:length].strip(piece[0]):
                return False
        text = text[length:]
    return not text


class Reader:
    def __init__(self, data: bytes, arguments: List[str]) -> None:
        """An argument such as n=1..100 narrows that name; for text, its length."""
        self.lines = data.decode("latin-1").split("\n")
        self.line = 0
        self.words: List[str] = []  # The rest of the line, last word first.
        self.seen: List[Any] = []  # All that was read; literals and ends of lines are tuples.
        self.totals: Dict[Any, Any] = {}
        self.narrowed: Dict[str, Tuple[Fraction, Fraction]] = {}
        for argument in arguments:
            match = re.fullmatch(r"(\w+)=(\S+)\.\.(\S+)", argument)
            if match:
                self.narrowed[match[1]] = (Fraction(match[2]), Fraction(match[3]))

    def at_eof(self) -> bool:
        return self.line == len(self.lines) - 1 and not self.lines[-1]

    def at_eol(self) -> bool:
        return not self.words

    def start_line(self) -> None:
        self.line += 1
        require(self.line < len(self.lines), "a line, with a newline at its end")
        text = self.lines[self.line - 1]
        self.words = text.split(" ")[::-1] if text else []

    def end_line(self) -> None:
        require(not self.words, "the end of the line")
        self.seen.append(())

    def starts_with(self, literal: str) -> bool:
        return self.words[-1:] == literal.split(" ")[:1] if literal else not self.words

    def literal(self, literal: str) -> None:
        for word in literal.split(" ") if literal else []:
            require(self.words and self.words.pop() == word, repr(literal))
        self.seen.append((literal,))

    def takes_word(self, sentinel: str) -> bool:
        found = self.starts_with(sentinel)
        if found:
            self.literal(sentinel)
        return found

    def takes_line(self, sentinel: str) -> bool:
        found = self.line < len(self.lines) - 1 and self.lines[self.line] == sentinel
        if found:
            self.line += 1
            self.seen.append((sentinel,))
        return found

    def refuse(self, name: str, word: str) -> NoReturn:
        raise Invalid(f"{name} cannot be {word[:40]!r}" if word else f"expected {name}")

    def keep(self, name: str, value: Any, measure: Any) -> Any:
        if name in self.narrowed:
            low, high = self.narrowed[name]
            require(low <= measure <= high, f"{name} within {low}..{high} in this group")
        self.seen.append(value)
        return value

    def number(self, name: str, ranges: Ranges, decimals: Tuple[int, int] = (0, 0), only: Any = None) -> Any:
        """With `only`, just that value will do, even if it lies outside the ranges."""
        word = self.words.pop() if self.words else ""
        match = NUMBER.fullmatch(word)
        if match and decimals[0] <= len(match[3] or ".") - 1 <= decimals[1] and len(word) < 2000:
            value = Fraction(word) if match[3] else int(word)
            if value == only:
                self.seen.append(value)
                return value
            for low, high in ranges if only is None else []:
                if low <= value <= high:
                    return self.keep(name, value, value)
        self.refuse(name, word)

    def text(self, name: str, options: Sequence[Any], rest_of_line: bool = False) -> Any:
        taken = len(self.words) if rest_of_line else min(1, len(self.words))
        text = " ".join([self.words.pop() for _ in range(taken)])
        well_spaced = text == text.strip(" ") and (text or (rest_of_line and not taken))
        if well_spaced and any(fits(text, pieces) for pieces in options):
            return self.keep(name, text, len(text))
        self.refuse(name, text)

    def total(self, key: Any, amount: Any, most: Any) -> None:
        self.totals[key] = self.totals.get(key, 0) + amount
        require(self.totals[key] <= most, f"a total of at most {most}")


def distinct(values: List[Any]) -> bool:
    return len(set(values)) == len(values)


def ordered(values: List[Any]) -> bool:
    return all(left <= right for left, right in zip(values, values[1:]))


def permutation(values: List[int], ranges: Ranges) -> bool:
    size, reached = 0, min(math.ceil(low) for low, _ in ranges) - 1
    for low, high in sorted((math.ceil(low), math.floor(high)) for low, high in ranges):
        start = max(low, reached + 1)
        if start <= high:
            size, reached = size + high - start + 1, high
    return len(values) == size and distinct(values)


def unique(values: List[Any], pick: Callable[[List[Any]], Any]) -> bool:
    return not values or values.count(pick(values)) == 1


def runs(values: Sequence[Any], most: int) -> bool:
    return all(sum(1 for _ in run) <= most for _, run in groupby(values))


def once(values: List[Any], characters: str) -> bool:
    text = "".join(value for value in values if isinstance(value, str))
    return all(text.count(character) == 1 for character in characters)


def symmetric(rows: List[List[Any]]) -> bool:
    return [list(row) for row in rows] == [list(column) for column in zip(*rows)]


def simple(edges: List[Any], directed: bool) -> bool:
    return all(u != v for u, v in edges) and distinct([(u, v) if directed or u < v else (v, u) for u, v in edges])


def connected(edges: List[Any], low: int, high: int) -> bool:
    leader: Dict[int, int] = {}

    def find(vertex: int) -> int:
        while vertex in leader:
            leader[vertex] = leader.get(leader[vertex], leader[vertex])
            vertex = leader[vertex]
        return vertex

    for u, v in edges:
        u, v = find(u), find(v)
        if u != v:
            leader[u] = v
    return len(leader) >= high - low


def tree(edges: List[Any], low: int, high: int, directed: bool = False) -> bool:
    if directed and not distinct([low] + [v for _, v in edges]):
        return False
    within = all(low <= end <= high for edge in edges for end in edge)
    return within and len(edges) == high - low and connected(edges, low, high)


def parent_tree(parents: List[int], root: int) -> bool:
    return tree(list(enumerate(parents, root + 1)), root, root + len(parents))


def acyclic(edges: List[Any]) -> bool:
    after: Dict[int, List[int]] = {}
    waiting: Dict[int, int] = {}
    for u, v in edges:
        after.setdefault(u, []).append(v)
        waiting[v] = waiting.get(v, 0) + 1
    ready = [vertex for vertex in after if vertex not in waiting]
    while ready:
        for vertex in after.get(ready.pop(), []):
            waiting[vertex] -= 1
            if not waiting[vertex]:
                ready.append(vertex)
    return not any(waiting.values())


def reachable(edges: List[Any], low: int, high: int, source: int) -> bool:
    after: Dict[int, List[int]] = {}
    for u, v in edges:
        after.setdefault(u, []).append(v)
    reached, waiting = set(), [source]
    while waiting:
        reached.add(waiting[-1])
        waiting.extend(after.pop(waiting.pop(), []))
    return low <= source <= high and len(reached) == high - low + 1


def ends(ranges: Ranges) -> Tuple[int, int]:
    filled = [(low, high) for low, high in ranges if low <= high]
    return min(low for low, _ in filled), max(high for _, high in filled)


def rooted(parents: List[int], low: int, high: int) -> bool:
    first = high - len(parents) + 1
    edges = [(v, p) for v, p in enumerate(parents, first) if (p >= first if low < first else p != v)]
    return tree(edges, first, high)


def binary_tree(children: List[Any], high: int) -> bool:
    first = high - len(children) + 1
    edges = [(v, child) for v, pair in enumerate(children, first) for child in pair if child >= first]
    return distinct([child for _, child in edges]) and tree(edges, first, high)


def prime(number: int) -> bool:
    bases = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
    if not 1 < number < 2**62 or any(number % base == 0 for base in bases):
        return number in bases
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    powers = [pow(base, (number - 1) >> twos, number) for base in bases]
    return all(x == 1 or any(pow(x, 1 << k, number) == number - 1 for k in range(twos)) for x in powers)


def subsequence(values: Sequence[Any], source: Sequence[Any]) -> bool:
    rest = iter(source)
    return all(value in rest for value in values)


def one_edit(values: Sequence[Any], source: Sequence[Any]) -> bool:
    short, long = sorted([list(values), list(source)], key=len)
    same = next((k for k, (a, b) in enumerate(zip(short, long)) if a != b), len(short))
    return short[same + (len(short) == len(long)) :] == long[same + 1 :]


def balanced(text: str) -> bool:
    due = [""]
    for character in text:
        if character in "([{":
            due.append(")]}"["([{".index(character)])
        elif character in ")]}" and character != due.pop():
            return False
    return len(due) == 1


def turn(a: Any, b: Any, c: Any) -> Any:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def corners(points: List[Any]) -> List[Any]:
    return list(zip(points[-1:] + points[:-1], points, points[1:] + points[:1]))


def area(points: List[Any]) -> Any:
    return sum(turn((0, 0), a, b) for a, b, _ in corners(points))


def convex_polygon(points: List[Any]) -> bool:
    turns = [turn(*corner) for corner in corners(points)]
    return sum(a > b < c for a, b, c in corners(points)) == 1 and bool(min(turns) * max(turns) > 0)


def simple_polygon(points: List[Any]) -> bool:
    if len(points) < 3 or any(not (a < b < c or a > b > c or turn(a, b, c)) for a, b, c in corners(points)):
        return False
    sides = sorted((min(a, b), max(a, b), k) for k, (a, b, _) in enumerate(corners(points)))
    for place, (a, b, k) in enumerate(sides):
        for later in range(place + 1, len(sides)):
            c, d, other = sides[later]
            if c > b:
                break
            apart = abs(k - other) not in (1, len(sides) - 1)
            if apart and turn(a, b, c) * turn(a, b, d) <= 0 and turn(c, d, a) * turn(c, d, b) <= 0:
                return False
    return True


def validate(check: Callable[[Reader], None]) -> int:
    """The exit status of a Kattis input validator."""
    reader = Reader(sys.stdin.buffer.read(), sys.argv[1:])
    try:
        check(reader)
        require(reader.at_eof(), "the end of the input")
    except (Invalid, ArithmeticError, ValueError) as fault:
        print(f"line {reader.line}: {fault}", file=sys.stderr)
        return 43
    return 42
