"""Holds marks and output in one list, so that they keep their order, and writes them out.

A flush fails when the stack is full, so whoever adds a mark flushes after any other change.
"""

from __future__ import annotations

import os
import sys
import threading
import time

START = "\x1e" + os.environ.pop("HANOI_MARK")
UNBUFFERED = 1000  # marks at the start of a run
BUFFERED = 1000  # marks at a time, after those
OUT = os.dup(1)  # the program may close its own

pending: list[str] = []
writing = threading.RLock()
is_writing = False
written = 0
room = 0  # how many marks may wait


def flush() -> None:
    global is_writing, written, room
    with writing:
        if is_writing:
            return  # a signal or the garbage collector has interrupted a flush
        is_writing = True
        try:
            count = len(pending)
            data = encoded("".join(pending[:count]))
            while data:
                data = data[os.write(OUT, data):]
            del pending[:count]
        finally:
            is_writing = False
        # A short run is not buffered at all, so it loses nothing however it dies.
        written += count
        room = 0 if written < UNBUFFERED else BUFFERED


def encoded(words: str) -> bytes:
    try:
        return words.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:
        return words.encode("utf-8", "replace")


def stop_buffering() -> None:
    global written, room
    written = room = -sys.maxsize


def flush_often() -> None:
    while written >= 0:  # Python freezes this thread as it shuts down, which must not be while it holds the lock
        flush()
        time.sleep(0.05)


def finish() -> None:
    with writing:
        stop_buffering()  # for what is printed while Python shuts down
        flush()


def forked() -> None:
    global writing, is_writing
    writing, is_writing = threading.RLock(), False
    pending.clear()
    stop_buffering()
