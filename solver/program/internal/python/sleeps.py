"""Stands in for time.sleep, if sleeps are to be skipped."""

from __future__ import annotations

import os
import threading
import time

from buffer import START
from calls import get_frame, local

GLANCE = 0.002  # seconds, for which a sleep watches whether other threads are at work

real_sleep = time.sleep
has_skipped = False


def sleep(seconds: float, /) -> None:
    global has_skipped
    if not isinstance(seconds, (int, float)) or not seconds > 0:
        return real_sleep(seconds)  # which returns or fails at once
    if not has_skipped:
        has_skipped = True
        local.calls.emit(f"{START}Q{local.calls.line_of(get_frame(1))}\x1d")
    # The program may count on its other threads to get on meanwhile, so the sleep lasts as long as they use the processor.
    began = time.monotonic()
    while threading.active_count() > 1 and time.monotonic() - began < seconds:
        used = time.process_time()
        real_sleep(GLANCE)
        if time.process_time() - used < GLANCE / 8:
            break


def install() -> None:
    if os.environ.pop("HANOI_SKIP_SLEEPS", None) is not None:
        vars(time).update(sleep=sleep)
