"""Holds marks and output in one list, so that they keep their order, and writes them out.

A flush fails when the stack is full, so whoever adds a mark flushes after any other change.
"""

from __future__ import annotations

import _thread
import os
import sys
import threading

START = "\x1e" + os.environ.pop("HANOI_MARK")
UNBUFFERED = 1000  # marks at the start of a run
BUFFERED = 1000  # marks at a time, after those
OUT = os.dup(1)  # the program may close its own

pending: list[str] = []
writing = threading.RLock()
is_writing = False
is_ending = threading.Event()
has_no_flusher = threading.Event()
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
    try:
        while not is_ending.wait(0.05):
            flush()
    finally:
        has_no_flusher.set()


def start() -> None:
    _thread.start_new_thread(flush_often, ())  # the program would see a threading.Thread among its own


def finish() -> None:
    # Python may crash if a thread is still starting as it shuts down, and freezes one that is running, with any lock that it holds.
    is_ending.set()
    has_no_flusher.wait()
    stop_buffering()  # for what is printed while Python shuts down
    flush()


def forked() -> None:
    global writing, is_writing, is_ending, has_no_flusher
    writing, is_writing, is_ending, has_no_flusher = threading.RLock(), False, threading.Event(), threading.Event()
    has_no_flusher.set()
    pending.clear()
    stop_buffering()
