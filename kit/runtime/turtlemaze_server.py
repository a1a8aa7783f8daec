"""Starts a program many times for little more than the price of once: each run is a fork."""
from __future__ import annotations

import contextlib
import gc
import os
import signal
from types import FrameType

from turtlemaze_channel import HERE


def serve(requests: int, reports: int) -> None:
    """Returns in a new child for each byte on `requests`, and tells `reports` how that ended."""
    child = 0

    def pass_on(number: int, _frame: FrameType | None) -> None:
        if not child:
            os._exit(1)
        os.kill(child, number)

    usual = signal.signal(signal.SIGTERM, pass_on)
    gc.freeze()  # or each child's collector would copy every page
    while os.read(requests, 1):
        child = os.fork()
        if child == 0:
            os.setpgid(0, 0)
            signal.signal(signal.SIGTERM, usual)
            os.close(requests)
            os.close(reports)
            answers = os.open(os.path.join(HERE, "answers"), os.O_RDONLY)
            os.dup2(answers, 0)
            os.close(answers)
            return
        status = os.waitpid(child, 0)[1]
        with contextlib.suppress(OSError):
            os.killpg(child, signal.SIGKILL)
        child = 0
        os.write(reports, status.to_bytes(4, "big"))
    os._exit(0)
