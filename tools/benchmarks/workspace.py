"""Where a row works: an empty folder, with a cache of its own and none of the user's settings."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

from benchmarks.commands import Run, Shell, Word

ROOT = Path(__file__).resolve().parents[2]
JUDGE = ROOT / "build/bin/judge"
PROGRAMS = Path(__file__).resolve().parent / "programs"


@dataclass(frozen=True)
class Options:
    rounds: int
    cores: int
    peers: bool
    contest: Path | None
    bugs: Path | None


class Workspace:
    def __init__(self, folder: Path, options: Options) -> None:
        self.folder = folder
        self.options = options
        (folder / "tmp").mkdir()
        own = {"JUDGE_CACHE_DIR": "cache", "XDG_CONFIG_HOME": "config", "TMPDIR": "tmp"}
        self.shell = Shell(folder, {**os.environ, **{name: str(folder / path) for name, path in own.items()}})

    def has(self, peer: str) -> bool:
        return self.options.peers and shutil.which(peer) is not None

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def compile(self, program: str) -> Path:
        """Builds one of the programs as a person would by hand."""
        self.shell.run("g++", "-O2", "-std=gnu++20", PROGRAMS / f"{program}.cpp", "-o", program)
        return self.folder / program

    def judge(self, *words: Word, statuses: Sequence[int] = (0,)) -> Run:
        return self.shell.run(JUDGE, *words, statuses=statuses)

    def empty_the_cache(self) -> None:
        shutil.rmtree(self.folder / "cache", ignore_errors=True)
