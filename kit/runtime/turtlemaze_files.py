"""Gives a program the maze, whichever file it asks for and however it asks."""
from __future__ import annotations

import builtins
import io
import os
import pathlib
import sys
from typing import Any

from turtlemaze_channel import emit, given, is_library, is_students, real_open
from turtlemaze_inspect import constants_in, plain
from turtlemaze_recorder import NAMED_MARKS, Recorder

real_stat = os.stat


def name_of(file: Any) -> str:
    """Empty for what has no name, such as a descriptor."""
    return os.fsdecode(file) if isinstance(file, (str, bytes, os.PathLike)) else ""


def is_there(name: str) -> bool:
    try:
        real_stat(name)
    except (OSError, ValueError):
        return False
    return True


def is_asked_by_student() -> bool:
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__", "").startswith(
            (__name__, "pathlib", "codecs", "fileinput", "genericpath")):
        frame = frame.f_back
    return is_students(frame.f_code.co_filename)


def is_turtle_maze(name: str) -> bool:
    if not os.path.isfile(name):
        return False
    with real_open(name, "rb") as file:
        symbols = set(file.read(1 << 16))
    return set(b"+S") <= symbols <= set(b"+SG \r\n")


class MazeFiles:
    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.suffixes = (".txt", os.path.splitext(given.maze)[1].lower() or ".txt")
        self.results: set[str] = set()  # that the program has written since it read the maze

    def install(self) -> None:
        path_open, path_stat = pathlib.Path.open, pathlib.Path.stat

        def open_file(file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
            return real_open(self.to_open(file, mode), mode, *more, **named)

        # Before Python 3.11, pathlib keeps its own copies of open and stat.
        def open_path(path: pathlib.Path, mode: str = "r", *more: Any, **named: Any) -> Any:
            if sys.version_info < (3, 11):
                path = pathlib.Path(self.to_open(path, mode))
            return path_open(path, mode, *more, **named)

        builtins.open = io.open = open_file
        os.stat = lambda path, **named: real_stat(self.to_stat(path), **named)
        setattr(pathlib.Path, "open", open_path)
        setattr(pathlib.Path, "stat",
                lambda path, **named: path_stat(pathlib.Path(self.to_stat(path)), **named))

    def to_open(self, file: Any, mode: str) -> Any:
        name = name_of(file)
        if not name or name == given.costs:
            return file
        whole = os.path.abspath(name)
        if "r" not in mode:
            if self.recorder.was_opened:
                self.results.add(whole)
            return file
        if whole in self.results or (is_library(whole) and name != given.maze):
            return file
        if name == given.maze or name.lower().endswith(self.suffixes) or (
                is_asked_by_student() and (not is_there(name) or is_turtle_maze(name))):
            return self.maze_file()
        return file

    def to_stat(self, path: Any) -> Any:
        """A program may look whether its maze is there. Of any other file it is told the truth."""
        name = name_of(path)
        stem, suffix = os.path.splitext(os.path.basename(name).lower())
        if not suffix or is_there(name) or is_library(os.path.abspath(name)):
            return path
        if self.recorder.was_opened:
            is_maze = suffix in self.suffixes and stem.rstrip("0123456789_-") == "maze"
        else:
            is_maze = suffix in self.suffixes or ("maze" in stem and is_asked_by_student())
        return given.maze if is_maze else path

    def goal_letter(self) -> str | None:
        """The letter by which the program knows a goal: none for one that looks for a gap."""
        codes, spaces = self.recorder.codes, self.recorder.spaces
        letters = {word for code in codes for word in code.co_consts if isinstance(word, str)}
        names = {plain(name) for code in codes for name in code.co_names}
        if "G" in letters or "foundgoal" in names:
            return "G"
        for name, value in (pair for space in spaces for pair in constants_in(space)):
            if isinstance(value, str) and len(value) == 1 and value.isalpha():
                if any(part in name for part in NAMED_MARKS):
                    letters.discard(value)
                elif any(part in name for part in ("GOAL", "FINISH", "END", "EXIT", "TARGET")):
                    return str(value)
        return next((letter for letter in "EF" if letter in letters), None)

    def maze_file(self) -> str:
        """A turtle program gets a turtle maze with the goals as it knows them."""
        self.recorder.on_open()
        if not self.recorder.update_names or given.format != "turtle":
            return given.maze
        emit("@@fitted")
        letter = self.goal_letter()
        if letter is None:
            emit("@@exits")
        elif letter != "G":
            emit(f"@@note It knows a goal by the letter {letter}, so it was given the maze so.")
        name = os.path.join(os.environ["TMPDIR"], "with-its-goals")
        with real_open(name, "w") as file:
            file.writelines(row.replace("G", letter or " ") + "\n" for row in given.rows)
        return name
