"""Stands in for time.sleep and asyncio.sleep, if sleeps are to be skipped."""

from __future__ import annotations

import os
import threading
import time

from buffer import START
from calls import get_frame, local
from console import stand_in
from program import CODE

GLANCE = 0.002  # seconds, for which a sleep watches whether other threads are at work

real_sleep = time.sleep
has_skipped = False


def note_skipped() -> None:
    global has_skipped
    if not has_skipped:
        has_skipped = True
        local.calls.emit(f"{START}Q{local.calls.line_of(get_frame(2))}\x1d")


def sleep(_: object, seconds: float, /) -> None:
    if not isinstance(seconds, (int, float)) or not seconds > 0:
        return real_sleep(seconds)  # which returns or fails at once
    note_skipped()
    # The program may count on its other threads to get on meanwhile, so the sleep lasts as long as they use the processor.
    began = time.monotonic()
    while threading.active_count() > 1 and time.monotonic() - began < seconds:
        used = time.process_time()
        real_sleep(GLANCE)
        if time.process_time() - used < GLANCE / 8:
            break


def install_in_asyncio() -> None:
    import asyncio

    real_wait = asyncio.sleep

    async def wait(delay: float, result: object = None) -> object:
        # Among several tasks, the lengths of the sleeps decide the order of what they do.
        if isinstance(delay, (int, float)) and delay > 0 and len(asyncio.all_tasks()) == 1:
            note_skipped()
            delay = 0
        return await real_wait(delay, result)

    vars(asyncio).update(sleep=wait)


def install() -> None:
    if os.environ.pop("HANOI_SKIP_SLEEPS", None) is not None:
        stand_in(time, sleep=sleep)
        if "asyncio" in CODE.co_names:  # it is slow to import
            install_in_asyncio()
