"""Runs a student's Python program unedited, as python3 would: launcher.py PROGRAM [JOBS].

It stands in for the screen, hands the program the maze, and prints its search as events.
JOBS are two descriptors, with which it runs the program again and again.
"""
from __future__ import annotations

import atexit
import builtins
import contextlib
import os
import signal
import sys
import threading
import time
from importlib.machinery import PathFinder
from opcode import opname
from types import CodeType, FrameType, ModuleType
from typing import Any

import turtlemaze_tk
from turtlemaze_channel import HERE, PROGRAM, Finished, emit, given, is_students, real_open
from turtlemaze_files import MazeFiles
from turtlemaze_imports import (Libraries, compile_watched, import_or_lend,
                                watch_students_modules)
from turtlemaze_recorder import Recorder
from turtlemaze_server import serve
from turtlemaze_turtle import fill_stand_in, quicken

# What is missing here, and may well be there on the student's own computer.
SURROUNDINGS = (ImportError, EOFError, FileNotFoundError, PermissionError)
# The stack that we are given holds this many calls in every version of Python.
DEEPEST_ASKED_FOR = 50_000
IS_NOTEBOOK = PROGRAM.lower().endswith(".ipynb")
real_input, real_set_limit, real_sleep = input, sys.setrecursionlimit, time.sleep
recorder = Recorder()


def ask(prompt: Any = "") -> str:
    try:
        return real_input(prompt)
    except EOFError:
        if recorder.has_marks:
            raise Finished from None  # it only waits, to keep its window open
        if recorder.was_opened or not recorder.update_names or "file" not in str(prompt).lower():
            raise
    emit("@@note It asked for a file's name, and was given the maze's.")
    recorder.was_opened = True
    return given.maze


def fit_arguments(argparse: ModuleType) -> None:
    """A parser gets the maze where it has a place for it, and else gets no argument."""
    parse = argparse.ArgumentParser.parse_known_args

    def parse_fitted(parser: Any, args: Any = None, namespace: Any = None) -> Any:
        if (sys.argv[1:] if args is None else args) == [given.maze]:
            places = [action for action in parser._actions if action.nargs != 0 and (
                any(word in action.dest.lower() for word in ("maze", "file", "input", "map"))
                and action.required if action.option_strings
                else action.type not in (int, float) and not action.choices)]
            args = [*places[0].option_strings[:1], given.maze] if places else []
        return parse(parser, args, namespace)

    argparse.ArgumentParser.parse_known_args = parse_fitted


def set_depth(asked_for: int) -> None:
    needed = 1000 + 4 * given.open_squares  # more than a correct search can need
    real_set_limit(max(needed, min(asked_for, DEEPEST_ASKED_FOR)))


def tell_fault(kind: str, frames: list[tuple[CodeType, int]], words: str) -> None:
    own = [(code.co_filename, line) for code, line in frames if is_students(code.co_filename)]
    # A student has nothing to change in the starter's maze class.
    own = [place for place in own if os.path.basename(place[0]) != "turtle_maze.py"] or own
    file, line = own[-1] if own else (PROGRAM, 0)
    if words.startswith("RecursionError") and own:
        file, line = max(own[-40:], key=own[-40:].count)  # the call that went on and on
    emit(f"@@fault {kind}\t{line}\t{file}\t{' '.join(words.split())}")


def stop(kind: str, frame: FrameType | None) -> None:
    sys.settrace(None)
    frames: list[tuple[CodeType, int]] = []
    # The main thread may only be waiting for another, so its place is the last resort.
    others = [top for thread in threading.enumerate()[1:] if not thread.daemon
              for top in [sys._current_frames().get(thread.ident or 0)]]
    for frame in [*others, frame]:
        while frame:
            frames.append((frame.f_code, frame.f_lineno))
            frame = frame.f_back
    with contextlib.suppress(Exception):  # it may be closed, or in the middle of a write
        sys.stdout.flush()
    recorder.witness.flush()
    tell_fault(kind, frames[::-1], "")
    os._exit(1)


def report(error: BaseException) -> None:
    sys.settrace(None)
    if not isinstance(error, Exception):
        return
    recorder.flush()
    recorder.witness.flush()
    words = f"{type(error).__name__}: {error}".rstrip(": ")
    if isinstance(error, SyntaxError) and error.filename and os.path.isfile(error.filename):
        emit(f"@@fault syntax\t{error.lineno or 0}\t{error.filename}\t"
             f"{type(error).__name__}: {error.msg}")
        return
    frames = []
    is_raised = False  # on purpose, as some say that there is no path
    level = error.__traceback__
    while level:
        code = level.tb_frame.f_code
        frames.append((code, level.tb_lineno))
        is_raised = (is_students(code.co_filename) and not isinstance(error, AssertionError)
                     and opname[code.co_code[level.tb_lasti]] == "RAISE_VARARGS")
        level = level.tb_next
    is_ours = "'Anything'" in words or bool(frames) and (
        frames[-1][0].co_filename == turtlemaze_tk.__file__
        and not isinstance(error, RecursionError))
    is_lack = is_ours or isinstance(error, SURROUNDINGS)
    tell_fault("surroundings" if is_lack else "raised" if is_raised else "crash", frames,
               words + ", in the stand-in for its window" * is_ours)


def show(value: Any) -> None:
    if value is not None:
        print(repr(value))


def fill_ipython(module: ModuleType) -> None:
    vars(module).update(display=print, __getattr__=turtlemaze_tk.member)


def read_program() -> bytes:
    with real_open(os.path.join(HERE, "cells") if IS_NOTEBOOK else PROGRAM, "rb") as source:
        return source.read()


def stand_in() -> None:
    sys.path[0] = os.path.dirname(os.path.realpath(PROGRAM))
    time.sleep = lambda seconds: real_sleep(0)  # which lets another thread run
    builtins.input = ask
    watch_students_modules(recorder.watch_again)
    turtlemaze_tk.on_draw = recorder.on_draw
    recorder.witness.on_endless = lambda frame: stop("endless", frame)
    replaces = {"tkinter": turtlemaze_tk.fill_tkinter}
    if IS_NOTEBOOK:
        vars(builtins).update(__show__=show, display=print)
        replaces["IPython"] = fill_ipython
    sys.meta_path.insert(0, Libraries(
        changes={"turtle": quicken, "argparse": fit_arguments},
        stand_ins=dict.fromkeys(["turtle", "cTurtle"], fill_stand_in),
        replaces=replaces))
    threading.excepthook = lambda failure: report(failure.exc_value)


def warm_up() -> None:
    """Does once what every run would: it compiles the program's files, and loads turtle."""
    with contextlib.suppress(Exception):  # each run meets the same fault, and reports it
        names = set(compile_watched(read_program(), PROGRAM).co_names)
        for name in sorted(names):
            if os.path.isfile(file := os.path.join(sys.path[0], name + ".py")):
                with real_open(file, "rb") as source:
                    names.update(compile_watched(source.read(), file).co_names)
        spec = PathFinder.find_spec("turtle")
        if "turtle" in names and spec and spec.origin and not is_students(spec.origin):
            __import__("turtle")


def begin() -> None:
    given.load()
    sys.argv = [PROGRAM, *given.arguments]
    set_depth(0)
    sys.setrecursionlimit = set_depth
    builtins.__import__ = import_or_lend
    MazeFiles(recorder).install()
    signal.signal(signal.SIGTERM, lambda _, frame: stop("stopped", frame))
    atexit.register(recorder.finish)  # after Python has waited for the program's threads


def run() -> None:
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=PROGRAM, __builtins__=builtins)
    code = compile_watched(read_program(), PROGRAM)
    sys.settrace(recorder.on_call)
    threading.settrace(recorder.on_call)
    exec(code, vars(main))
    is_alone = all(thread.daemon for thread in threading.enumerate()[1:])
    if is_alone and not recorder.has_events and not recorder.was_opened:
        recorder.start_search_in(vars(main))


def run_to_its_end() -> None:
    begin()
    try:
        run()
    except Finished:
        pass
    except Exception as failure:
        report(failure)
        sys.exit(1)


launcher = sys.modules[__name__]  # kept alive, since the program may take its name
if __name__ == "__main__":
    stand_in()
    if sys.argv[2:]:
        warm_up()
        serve(*map(int, sys.argv[2:]))
    run_to_its_end()
