"""Follows a search line by line, and tells what it sees just as it is.

    @@deed KIND ROW COL LINE RAN [VALUE]

LINE did it, and RAN are the search's lines since the last deed, with commas between them. Where the
recorder makes no calls of it, its @line and @local have a second @, and are never judged.
"""
from __future__ import annotations

from collections import Counter
from types import CodeType, FrameType
from typing import Any, Callable

from turtlemaze_channel import emit, given
from turtlemaze_imports import loops
from turtlemaze_inspect import Square, arguments_of, names_in, square_among
from turtlemaze_values import NO_VALUES, entries_of, fields_of, is_true, shown, squares_in

# Watching is slow, and the program's time is limited.
MOST_SQUARES = 2_500
MOST_LINES = 80_000
MOST_LINES_FOR_REPLAY = 500_000


class Frontier:
    """Something that a loop takes entries out of. It is the search's if the start comes first."""

    def __init__(self, name: str) -> None:
        self.names = name.split(".")
        self.entries: list[Any] = []  # kept, so that their ids stay theirs
        self.ids: list[int] = []
        self.path: tuple[Any, ...] | None = None

    def changes(self, frame: FrameType, values: dict[str, Any]) -> list[tuple[str, Square]]:
        value = values.get(self.names[0], frame.f_globals.get(self.names[0]))
        for name in self.names[1:]:
            value = fields_of(value).get(name)
        now = entries_of(value)
        if now is None or len(now) == len(self.ids) and (
                not now or (id(now[0]), id(now[-1])) == (self.ids[0], self.ids[-1])):
            return []
        before, old = self.entries, self.ids
        self.entries, self.ids = list(now), list(map(id, now))
        if self.ids[:len(old)] == old:
            popped, pushed = [], self.entries[len(old):]
        elif self.ids in (old[1:], old[:-1]):
            popped, pushed = before[:1] if self.ids == old[1:] else before[-1:], []
        else:
            by_id = {id(entry): entry for entry in before + self.entries}
            popped = [by_id[one] for one in (Counter(old) - Counter(self.ids)).elements()]
            pushed = [by_id[one] for one in (Counter(self.ids) - Counter(old)).elements()]
        if self.path is None and not old:
            self.path = next((path for path, square in squares_in(pushed[0]).items()
                              if is_start(square)), None)
        return [(kind, square) for kind, some in (("pop", popped), ("push", pushed))
                for entry in some for square in [squares_in(entry).get(self.path or ())] if square]


def is_start(square: Square) -> bool:
    return given.start in (square, square[::-1])


class Watched:
    def __init__(self, frame: FrameType, square: Square | None) -> None:
        self.frame = frame
        self.square = square  # a loop has none
        self.line = frame.f_lineno
        self.values: dict[str, str] = {}
        self.names: list[str] | None = None  # that are shown, if not all
        self.frontiers: list[Frontier] = []
        self.is_search = square is not None  # a loop is, once it has pushed the start
        self.is_unwinding = False
        self.at = "@@"


class Witness:
    def __init__(self) -> None:
        self.script: list[Any] = []  # what is yet to be printed
        self.open: list[Watched] = []
        self.file = ""
        self.ran: list[int] = []
        self.lines = 0
        self.recursive: dict[CodeType, bool] = {}
        self.on_endless: Callable[[FrameType], None] = lambda frame: None

    @property
    def is_on(self) -> bool:
        return given.open_squares <= MOST_SQUARES and self.lines < MOST_LINES

    def flush(self, events: str = "") -> None:
        if self.script or events:
            emit("\n".join([*map(str, self.script), events]).rstrip("\n"))
            self.script.clear()

    def show_file(self, code: CodeType) -> None:
        if code.co_filename != self.file:
            self.file = code.co_filename
            self.script.append(f"@@file {self.file}")

    def deed(self, kind: str, square: Square, frame: FrameType | None, line: int = 0,
             value: str = "") -> None:
        if self.is_on:
            is_here = frame is not None and frame.f_code.co_filename == self.file
            line = line or (frame.f_lineno if frame and is_here else 0)
            ran = ",".join(map(str, self.ran[-100:])) or "-"
            self.script.append(f"@@deed {kind} {square[0]} {square[1]} {line} {ran} {value}")
        self.ran.clear()

    # The recorder calls these three for the search that it has found.

    def enter(self, frame: FrameType, square: Square, event: Any = None) -> None:
        code = frame.f_code
        if not self.open or not self.open[-1].square:
            self.script.append(f"@@routine {code.co_name}")
        watched = Watched(frame, square)
        watched.at = "@" if event else "@@"
        self.script.append(f"{watched.at}line {code.co_firstlineno}")
        self.deed("call", square, frame.f_back)
        self.script += [event] if event else []
        self.open.append(watched)
        self.note_values(watched)

    def on_line(self, frame: FrameType) -> None:
        watched = self.open[-1]
        self.look(watched)
        watched.line = frame.f_lineno
        self.lines += 1
        if self.lines == given.most_lines:
            self.on_endless(frame)
        if self.lines >= (MOST_LINES_FOR_REPLAY if watched.square else MOST_LINES):
            frame.f_trace_lines = False
        elif watched.is_search and frame.f_code.co_filename == self.file:
            self.ran.append(watched.line)
            self.script.append(f"{watched.at}line {watched.line}")

    def leave(self, value: Any, is_unwinding: bool) -> None:
        watched = self.open[-1]
        self.look(watched)
        self.open.pop()
        if watched.is_search and not is_unwinding:
            self.deed("return", watched.square or (0, 0), watched.frame,
                      value=f"{is_true(value):d} {shown(value, 4)}")

    def look(self, watched: Watched) -> None:
        """Sees what the line that has just run has changed."""
        changes = []
        if watched.frontiers and self.is_on:
            values = watched.frame.f_locals
            changes = [(frontier, change) for frontier in watched.frontiers
                       for change in frontier.changes(watched.frame, values)]
        if changes and not watched.is_search:
            watched.is_search = True
            watched.frontiers = [changes[0][0]]
            self.show_file(watched.frame.f_code)
            self.script += [f"@@loop {watched.frame.f_code.co_name}", f"@@line {watched.line}"]
        if watched.is_search:
            self.note_values(watched)
        for frontier, (kind, square) in changes:
            if frontier in watched.frontiers:
                self.deed(kind, square, watched.frame, watched.line)
        if changes:
            self.flush()

    def note_values(self, watched: Watched) -> None:
        if not given.shows_variables:
            return
        if not self.is_on:
            self.script += [f"{watched.at}local {name} ?" for name in watched.values]
            watched.values.clear()
            return
        values = watched.frame.f_locals
        for name in watched.names or list(values):
            value = values.get(name, type)
            if not isinstance(value, NO_VALUES) and name.isidentifier():
                text = shown(value)
                if watched.values.get(name) != text:
                    watched.values[name] = text
                    self.script.append(f"{watched.at}local {name} {text}")

    # Any other function of the student's

    def on_call(self, frame: FrameType) -> Any:
        code = frame.f_code
        inner = self.open[-1] if self.open else None
        if not self.is_on:
            return None
        if code not in self.recursive:
            self.recursive[code] = code.co_name in names_in(code) and code.co_name[:2] != "__"
        is_asked = inner is not None and inner.is_search and frame.f_back is inner.frame
        found = square_among(arguments_of(frame)) if self.recursive[code] or is_asked else None
        if found and self.recursive[code] and self.is_next_call(frame, found[0]):
            self.show_file(code)
            self.enter(frame, found[0])
            self.flush()
            return self.in_search
        loop = loops.get((code.co_filename, code.co_name))
        if loop and not (inner and inner.is_search):
            watched = Watched(frame, None)
            watched.frontiers = [Frontier(name) for name in loop.containers]
            watched.names = loop.names if code.co_name == "<module>" else None
            self.open.append(watched)
            return self.in_search
        if not found or not is_asked:
            return None
        square = found[0]

        def in_helper(_frame: FrameType, event: str, value: Any) -> Any:
            if event == "return" and (value is None or isinstance(value, bool)):
                self.deed("ask", square, frame.f_back, value=f"{bool(value):d} {code.co_name}")
            return in_helper
        frame.f_trace_lines = False
        return in_helper

    def is_next_call(self, frame: FrameType, square: Square) -> bool:
        if self.open and self.open[-1].is_search:
            return self.open[-1].frame.f_code is frame.f_code
        caller = frame.f_back
        return is_start(square) and not (caller and caller.f_code is frame.f_code)

    def in_search(self, frame: FrameType, event: str, value: Any) -> Any:
        if not self.open or self.open[-1].frame is not frame:
            return None
        watched = self.open[-1]
        if event == "line":
            self.on_line(frame)
        if event == "return":
            self.leave(value, watched.is_unwinding)
        watched.is_unwinding = event == "exception"
        if event == "return" or len(self.script) > 1000:
            self.flush()
        return self.in_search
