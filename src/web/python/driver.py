"""Takes the launcher through a run in Pyodide, where there are no processes and no threads."""
from __future__ import annotations

import atexit
import contextlib
import importlib
import os
import sys
import threading
from types import SimpleNamespace

# Loading these takes longer than most runs, so it is done once for all of them.
for library in ("ast", "collections", "copy", "dataclasses", "enum", "heapq", "math", "opcode",
                "pathlib", "queue", "random", "signal", "typing"):
    importlib.import_module(library)


def run_at_once(thread: threading.Thread) -> None:
    """Students start a thread for the sake of its larger stack."""
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception as failure:
        threading.excepthook(threading.ExceptHookArgs((type(failure), failure, None, thread)))


def prepare(program: str) -> None:
    setattr(threading.Thread, "start", run_at_once)
    setattr(threading.Thread, "join", lambda thread, timeout=None: None)
    setattr(threading, "stack_size", lambda size=0: 0)
    sys.modules["resource"] = SimpleNamespace(  # type: ignore[assignment]
        RLIMIT_STACK=3, RLIM_INFINITY=-1, setrlimit=lambda *_: None, getrlimit=lambda _: (-1, -1))
    sys.argv = ["/kit/launcher.py", program]
    sys.path[0] = "/kit"
    launcher = importlib.import_module("launcher")
    launcher.stand_in()
    # Libraries that the page lacks, and that a program only draws its result with.
    drawing = dict.fromkeys(["PIL", "matplotlib"], lambda module: vars(module).update(
        __getattr__=launcher.turtlemaze_tk.member))
    sys.meta_path.append(launcher.Libraries(changes={}, stand_ins={}, replaces=drawing))
    launcher.warm_up()


def run() -> None:
    status = 0
    try:
        sys.modules["launcher"].run_to_its_end()
    except SystemExit as end:
        status = end.code if isinstance(end.code, int) else int(end.code is not None)
        if not isinstance(end.code, (int, type(None))):
            print(end.code, file=sys.stderr)
    except BaseException:
        status = 1
    atexit._run_exitfuncs()
    with contextlib.suppress(Exception):  # the program may have closed it
        sys.stdout.flush()
    os._exit(status)
