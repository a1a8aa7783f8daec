"""What all parts of the launcher share: whose code is whose, and the way back to turtlemaze.

Lines that begin with @@ are for `turtlemaze run` alone, and never reach a saved trace.
"""
from __future__ import annotations

import functools
import os
import sys

PROGRAM = os.path.abspath(sys.argv[1])
MAZE = os.environ["TURTLEMAZE_MAZE"]
HERE = os.path.dirname(os.path.abspath(__file__))
real_open = open

# The program may replace, wrap or close its own output, so the events have another.
_events = os.dup(1)
_own_folders = {os.path.join(os.path.dirname(name), "")
                for name in (PROGRAM, os.path.realpath(PROGRAM))}
_libraries = (os.path.join(HERE, ""), os.path.join(os.path.dirname(functools.__file__), ""))


class Finished(BaseException):
    """The program has nothing left to do but wait."""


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
