"""What all parts of the launcher share: whose code is whose, and the way back to turtlemaze.

Lines that begin with @@ are for `turtlemaze run` alone, and never reach a saved trace.
"""
from __future__ import annotations

import functools
import os
import sys

PROGRAM = os.path.abspath(sys.argv[1])
HERE = os.path.dirname(os.path.abspath(__file__))
real_open = open

# The program may replace, wrap or close its own output, so the events have another.
_events = os.dup(1)
_own_folders = {os.path.join(os.path.dirname(name), "")
                for name in (PROGRAM, os.path.realpath(PROGRAM))}
_libraries = (os.path.join(HERE, ""), os.path.join(os.path.dirname(functools.__file__), ""))


class Finished(BaseException):
    """The program has nothing left to do but wait."""


class Given:
    """What differs from one run to the next. The file `job` has a NAME=VALUE for each."""

    def load(self) -> None:
        with real_open(os.path.join(HERE, "job"), "rb") as file:
            job = dict(os.fsdecode(entry).split("=", 1) for entry in file.read().split(b"\0"))
        self.maze = os.environ["TURTLEMAZE_MAZE"] = job["maze"]
        self.costs = os.environ["TURTLEMAZE_COSTS"] = job["costs"]
        self.arguments = [self.maze] * int(job["argument"])
        self.format = job["format"]
        self.rows = job["rows"].splitlines()  # in the turtle format, with the goals
        self.start = next((row, text.index("S")) for row, text in enumerate(self.rows)
                          if "S" in text) if "S" in job["rows"] else (0, 0)
        self.open_squares = sum(len(row) - row.count("+") for row in self.rows)
        self.shows_variables = bool(int(job["variables"]))
        self.most_lines = int(job["lines"])  # of the search; 0 for any number


given = Given()


def emit(text: str) -> None:
    unsent = f"\n{text}\n".encode(errors="replace")
    while unsent:
        unsent = unsent[os.write(_events, unsent):]


def is_library(file: str) -> bool:
    return file.startswith(_libraries) or "site-packages" in file or "dist-packages" in file


@functools.lru_cache(maxsize=None)
def is_students(file: str) -> bool:
    return file.startswith(tuple(_own_folders)) and not is_library(file)


def add_students_folder(folder: str) -> None:
    _own_folders.add(os.path.join(folder, ""))
    is_students.cache_clear()
