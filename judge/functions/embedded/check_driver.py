from typing import Any, NoReturn


def judge_check(function: Any, names: "list[str]") -> None:
    """Calls a check function on the answer and on the output. Nothing here may clash with the user's names."""
    import json
    import linecache
    import math
    import os
    import re
    import sys
    from builtins import dict, float, int, iter, len, map, max, min, next, open, range, set, sorted, str

    results = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="backslashreplace")
    os.dup2(2, 1)
    token = re.compile(r"\s*(\S*)", re.ASCII)
    whole = re.compile(r"-?(0|[1-9][0-9]{0,4000})")
    real = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")

    class Rejected(BaseException):
        """Not an Exception, so that the function does not catch it by accident."""

    def within(value: Any, low: Any, high: Any) -> Any:
        return (low is None or low <= value) and (high is None or value <= high)

    class Output:
        def __init__(self, name: str) -> None:
            with open(name, encoding="latin-1", newline="") as file:
                self.text = file.read()
            self.begin = self.end = self.at = 0  # What was read last, and where reading goes on.

        def refuse(self, what: str, low: Any = None, high: Any = None) -> NoReturn:
            bounds = ("" if low is None else f" from {low}") + ("" if high is None else f" up to {high}")
            got = self.text[self.begin : self.end][:40]
            found = f'got "{got}"' if self.begin < len(self.text) else "but it ends"
            raise Rejected(f"expected {what}{bounds}, {found}")

        def take(self) -> str:
            match: Any = token.match(self.text, self.at)
            self.begin, self.end = match.span(1)
            self.at = self.end
            return self.text[self.begin : self.end]

        def int(self, low: Any = None, high: Any = None) -> Any:
            word = self.take()
            if not whole.fullmatch(word) or not within(int(word), low, high):
                self.refuse("an integer", low, high)
            return int(word)

        def ints(self, count: Any, low: Any = None, high: Any = None) -> Any:
            return [self.int(low, high) for _ in range(count)]

        def real(self, low: Any = None, high: Any = None) -> float:
            word = self.take()
            if not real.fullmatch(word) or not math.isfinite(float(word)) or not within(float(word), low, high):
                self.refuse("a number", low, high)
            return float(word)

        def word(self, low: Any = None, high: Any = None) -> str:
            word = self.take().encode("latin-1").decode("utf-8", "replace")
            if not word or not within(len(word), low, high):
                self.refuse("a word" if low is None and high is None else "a word with a length", low, high)
            return word

        def line(self, low: Any = None, high: Any = None) -> str:
            """The rest of the line, or the next one if this one has been read to its end."""
            in_line = self.at > 0 and self.text[self.at - 1] != "\n"
            self.begin = self.at
            self.at = self.text.find("\n", self.begin) + 1 or len(self.text)
            line = self.text[self.begin : self.at].rstrip(" \t\r\n")
            self.end = self.begin + len(line)
            if in_line and not line and self.begin < len(self.text):
                return self.line(low, high)
            line = (line.lstrip(" \t") if in_line else line).encode("latin-1").decode("utf-8", "replace")
            if self.begin == len(self.text) or not within(len(line), low, high):
                self.refuse("a line" if low is None and high is None else "a line with a length", low, high)
            return line

    def shown(value: Any) -> str:
        value = value.tolist() if hasattr(value, "tolist") else value
        if isinstance(value, str):
            return json.dumps(value)
        if isinstance(value, (set, frozenset, dict)):
            value = sorted(value.items() if isinstance(value, dict) else value)
        if hasattr(value, "__iter__"):
            return " ".join(["[", *map(shown, value), "]"])
        return "nothing" if value is None else str(value).replace("\n", " ")

    def call(out: Output, arguments: Any) -> str:
        if arguments is None:
            if out.take():
                out.refuse("no more output")
            return "end"
        values = iter(arguments)
        try:
            return shown(function(*[out if name == "out" else json.loads(next(values)) for name in names]))
        except AssertionError as failure:
            place: Any = failure.__traceback__
            while place.tb_next:
                place = place.tb_next
            file, number = place.tb_frame.f_code.co_filename, place.tb_lineno
            why = str(failure) or linecache.getline(file, number).strip()
            raise Rejected(f"{os.path.basename(file)}:{number} fails: {why}".replace("\n", " ")) from None

    lines = sys.stdin.buffer.read().split(b"\n")
    width = len(names) - 1
    outputs = [Output("answer"), Output("output")]
    for arguments in [*(lines[1 + i * width : 1 + (i + 1) * width] for i in range(int(lines[0]))), None]:
        for out in outputs:
            first: Any = token.match(out.text, out.at)
            start = out.begin = out.end = first.start(1)
            try:
                result = call(out, arguments)
            except Rejected as why:
                print("!", out.begin, out.end, why, file=results, flush=True)
                return
            print("=", min(start, out.end), max(start, out.end), result, file=results)
    results.flush()
