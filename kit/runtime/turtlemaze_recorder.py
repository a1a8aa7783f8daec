"""Watches a program's calls of updatePosition, and of the recursive search that makes them."""
from __future__ import annotations

import sys
from types import CodeType, FrameType
from typing import Any

from turtlemaze_channel import Finished, emit, given, is_students
from turtlemaze_imports import unwritten
from turtlemaze_inspect import (Square, arguments_of, constants_in, is_like_update, names_in,
                                names_row_first, plain, square_among, with_nested)
from turtlemaze_values import is_true, shown
from turtlemaze_witness import Witness

# What a mark means, by a part of its constant's name, or else by the textbook's character.
NAMED_MARKS = {"DEAD": "dead", "PATH": "path", "ROUTE": "path", "SOLUTION": "path",
               "TRIED": "mark", "VISIT": "mark", "CRUMB": "mark", "OBST": "wall", "WALL": "wall",
               "EMPTY": "unmark", "CLEAR": "unmark"}
USUAL_MARKS = {"O": "path", ".": "mark", "-": "dead", "+": "wall", " ": "unmark"}
# Beyond this, only the lines that make events are recorded.
MOST_SQUARES_FOR_EVERY_LINE = 10_000
# Drawing this much after the path is laid is a dance that never ends.
LONGEST_DANCE = 100_000


class Call:
    """A call of the search. It is printed only once it does something, after its lines so far."""

    def __init__(self, frame: FrameType, square: Square, recorder: Recorder) -> None:
        self.frame = frame
        self.recorder = recorder
        self.square = square
        self.is_printed = self.has_updated = self.has_marked = self.is_unwinding = False
        self.has_called = False
        self.hopes = False  # it has marked its square as path, before it can know

    def __str__(self) -> str:
        return "@call {} {}".format(*self.square[::-1 if self.recorder.takes_column_first else 1])


class Recorder:
    def __init__(self) -> None:
        self.witness = Witness()
        self.codes: list[CodeType] = []
        self.spaces: list[dict[str, Any]] = []
        self.update_names: set[str] = set()
        self.searches: dict[CodeType, bool] = {}
        self.calls: list[Call] = []
        self.roles: dict[Any, str] = {}
        self.marked: set[Square] = set()
        self.path: set[Square] = set()
        self.turtle: Square | None = None
        self.danced = 0
        self.doubts: set[str] = set()
        self.has_failed = self.has_dead_ends = False
        self.takes_column_first = self.was_opened = self.has_events = self.is_over = False
        self.may_begin_again = False  # it has read the maze anew, after a search with no path

    @property
    def has_marks(self) -> bool:
        return bool(self.marked or self.path)

    def on_open(self) -> None:
        self.was_opened = True
        self.is_over = bool(self.path)  # what follows is another run
        self.may_begin_again = bool(self.marked) and not self.calls

    def on_draw(self) -> None:
        self.danced += bool(self.path)
        if self.danced > LONGEST_DANCE:
            raise Finished

    # Tracing

    def on_call(self, frame: FrameType, _event: str, _value: Any) -> Any:
        code = frame.f_code
        if not is_students(code.co_filename) or self.is_over:
            return None
        if code.co_name == "<module>":
            self.learn(frame)
        if code.co_name in self.update_names:
            self.on_update(frame)
            return None
        found = square_among(arguments_of(frame)) if self.is_search(code) else None
        if not found:
            return self.witness.on_call(frame)
        self.begin_again_if_due()
        self.flush()
        if self.calls:
            self.calls[-1].has_called = True
        else:
            self.witness.show_file(code)
        self.calls.append(Call(frame, found[0], self))
        self.witness.enter(frame, found[0], self.calls[-1])
        frame.f_trace_lines = given.open_squares <= MOST_SQUARES_FOR_EVERY_LINE
        return self.in_search

    def watch_again(self) -> None:
        """Takes up the call of the function that calls this, after a time without a tracer."""
        frame = sys._getframe(1)
        open_frames = set()
        outer = frame.f_back if self.witness.open else None
        while outer:
            open_frames.add(outer)
            outer = outer.f_back
        self.calls = [call for call in self.calls if call.frame in open_frames]
        self.witness.open = [one for one in self.witness.open if one.frame in open_frames]
        frame.f_trace = self.on_call(frame, "call", None)
        sys.settrace(self.on_call)

    def begin_again_if_due(self) -> None:
        if self.may_begin_again:
            self.witness.flush("@@again")
            emit("@@note It searched again after finding no path. Its last search was judged.")
            self.marked.clear()
            self.turtle = None
            self.may_begin_again = self.has_failed = False

    def learn(self, module: FrameType) -> None:
        emit(f"@@uses {module.f_code.co_filename}")
        self.codes += with_nested(module.f_code)
        self.spaces.append(module.f_globals)
        self.update_names = (
            {code.co_name for code in self.codes if plain(code.co_name) == "updateposition"}
            or {code.co_name for code in self.codes if is_like_update(code)})

    def is_search(self, code: CodeType) -> bool:
        """Whether it calls itself and updates positions, even through a helper, or is meant to."""
        if code not in self.searches:
            updaters = self.update_names | {
                other.co_name for other in self.codes if self.update_names & set(other.co_names)}
            names = names_in(code)
            self.searches[code] = (code.co_filename, code.co_name) in unwritten or (
                code.co_name in names and not code.co_name.startswith("__")
                and bool(names & (updaters - {code.co_name})))
        return self.searches[code]

    def in_search(self, frame: FrameType, event: str, value: Any) -> Any:
        if not self.calls or self.calls[-1].frame is not frame or self.is_over:
            return None
        call = self.calls[-1]
        if event == "line":
            self.witness.on_line(frame)
        if event != "return":
            call.is_unwinding = event == "exception"
            if len(self.witness.script) > 1000:
                self.tell("")
            return self.in_search
        self.witness.leave(value, call.is_unwinding)
        if not call.is_unwinding:
            self.on_return(call, value)
        elif not self.has_events:
            self.flush()  # a crash in the very first call is inside the search too
        self.calls.pop()
        return None

    def on_return(self, call: Call, value: Any) -> None:
        if call.hopes:
            self.record("path", call.square, call)
        is_on_path = call.square in self.path and call.has_marked
        if value is False and is_on_path:
            self.doubts.add("A call returns False although its square is on the path.")
        self.has_failed |= call.has_marked and not is_true(value) and call.square not in self.path
        if is_true(value) and len(self.calls) == 1 and not self.path:
            self.doubts.add("It returns True, but marks no square as part of the path.")
        self.tell(f"@return {str(is_true(value)).lower()} {shown(value, 4)}")

    def on_update(self, frame: FrameType) -> None:
        found = square_among(arguments_of(frame))
        caller = frame.f_back
        if not found or not caller or caller.f_code.co_name in self.update_names:
            return
        square, rest = found
        call = self.calls[-1] if self.calls else None
        if call and not call.has_updated and square != call.square:
            self.takes_column_first |= (square == call.square[::-1]
                                        and not names_row_first(call.frame.f_code))
        if call:
            call.has_updated = True
        if rest and rest[0] is not None:
            self.begin_again_if_due()
        role = self.role_of(rest[0] if rest else None, caller, square)
        if not self.witness.file:
            self.witness.show_file(caller.f_code)
        if role != "move":
            self.witness.deed(role, square, caller)
        if role == "path" and not self.marked and not call and not self.may_be_goal(square):
            role = "move"  # some put the path's mark on the start at once
        if call and square == call.square and role != "move":
            call.hopes = (role == "path" and square not in self.marked and not call.has_called
                          and not self.may_be_goal(square))
            role = "mark" if call.hopes else role
        if role == "dead" and not self.is_open(square):
            self.doubts.add("It marks walls as dead ends.")
            role = "move"
        self.has_dead_ends |= role in ("dead", "unmark")
        is_traced = call and call.frame.f_trace_lines
        if not is_traced and caller.f_code.co_filename == self.witness.file:
            self.witness.script.append(f"@line {caller.f_lineno}")
        self.record(role, square, call)

    def role_of(self, mark: Any, caller: FrameType, square: Square) -> str:
        if mark is None or not getattr(mark, "__hash__", None):
            return "move"
        if mark not in self.roles:
            names = [name for space in [caller.f_globals, *self.spaces]
                     for name, value in constants_in(space)
                     if type(value) is type(mark) and value == mark]
            self.roles[mark] = next(
                (role for name in names for part, role in NAMED_MARKS.items() if part in name),
                USUAL_MARKS.get(mark, ""))
        is_new = self.is_open(square) and square not in self.marked
        return self.roles[mark] or ("mark" if is_new else "move")

    def is_open(self, square: Square) -> bool:
        row, col = square
        return (0 <= row < len(given.rows) and 0 <= col < len(given.rows[0])
                and given.rows[row][col] != "+")

    def may_be_goal(self, square: Square) -> bool:
        row, col = square
        is_inside = 0 < row < len(given.rows) - 1 and 0 < col < len(given.rows[0]) - 1
        return not is_inside or given.rows[row][col] == "G"

    def record(self, role: str, square: Square, call: Call | None) -> None:
        place = f"{square[0]} {square[1]}"
        if role == "mark" and call:
            role = "" if call.has_marked and square in self.marked else role
            call.has_marked = True
        if role == "path" and square in self.path or role == "unmark" and square not in self.marked:
            role = ""
        events = []
        walks = not call and role != "wall" and square != self.turtle and self.is_open(square)
        if walks and (self.turtle or role != "move" or given.rows[square[0]][square[1]] == "S"):
            self.turtle = square
            events.append(f"@move {place}")
        if role in ("mark", "dead", "path", "unmark"):
            events.append(f"@{role} {place}")
        if role == "mark":
            self.marked.add(square)
        if role == "path":
            self.path.add(square)
            self.danced = 0
        if events:
            self.tell("\n".join(events))

    # Printing

    def tell(self, events: str) -> None:
        if self.calls:
            self.calls[-1].is_printed = True
        self.has_events = True
        self.witness.flush(events)

    def flush(self) -> None:
        if self.calls and not self.calls[-1].is_printed:
            self.tell("")

    def finish(self) -> None:
        self.witness.flush()
        if self.has_events and not self.was_opened:
            emit("@@ownmaze")
        if self.has_failed and self.path and not self.has_dead_ends:
            self.doubts.add("It marks no dead ends.")
        for doubt in sorted(self.doubts):
            emit(f"@@note {doubt}")

    # A program with no main part

    def start_search_in(self, space: dict[str, Any]) -> None:
        def code_of(value: Any) -> CodeType | None:
            code = getattr(value, "__dict__", None) is not None and getattr(value, "__code__", None)
            return code if isinstance(code, CodeType) and is_students(code.co_filename) else None

        main = code_of(space.get("main"))
        searches = [value for value in space.values() for code in [code_of(value)]
                    if code and code.co_argcount == 3 and self.update_names & names_in(code)]
        mazes = [value for value in space.values() if isinstance(value, type)
                 and self.update_names & set(vars(value))]
        if self.update_names and main and main.co_argcount == 0:
            emit("@@note It never calls its main(), so that was called for it.")
            space["main"]()
        elif searches and mazes:
            emit(f"@@note It has no main part, so {searches[0].__name__} was called on the start.")
            searches[0](mazes[0](given.maze), *given.start)
