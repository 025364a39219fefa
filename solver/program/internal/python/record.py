"""Runs the copy that mark.py made, and marks how it ends (see ../marks/doc.go).

The copy calls hooks, which are put among the builtins. calls.py has those for calls, and variables.py those for
lines. values.py reads a value, and objects.py follows the changes to objects. console.py takes the program's
output, sleeps.py skips its sleeps, and buffer.py writes it all out.
"""

from __future__ import annotations

import atexit
import builtins
import os
import signal
import sys
import threading
from types import FrameType

import buffer
import calls
import console
import sleeps
from buffer import START, flush
from calls import get_frame, local
from console import output, stand_in
from program import CALL, CODE, FOLDER, MISSING_TYPES, MODULE, NAME, PLAN
from values import Snapshot, module_name, shorten

TYPE_CHECKING = False  # importing typing would slow every run
if TYPE_CHECKING:
    from typing import NoReturn

OWN_FRAMES = calls.FRAMES_BELOW + calls.HOOK_FRAMES  # that we add to the program's stack
OWN_MODULES = "__main__", "buffer", "calls", "console", "effects", "objects", "program", "sleeps", "values", "variables"
# multiprocessing imports one of these to start a process that reads the program afresh, with no marks.
SPAWNERS = "multiprocessing.popen_spawn_posix", "multiprocessing.popen_spawn_win32", "multiprocessing.popen_forkserver"

real_exit, real_get_limit, real_set_limit = os._exit, sys.getrecursionlimit, sys.setrecursionlimit


def note_spawning() -> None:
    if any(name in sys.modules for name in SPAWNERS):
        local.calls.emit(f"{START}B\x1d")


def note_line(frame: FrameType | None) -> None:
    note_spawning()
    output("", frame)
    flush()


def exit_at_once(_: object, /, status: int) -> NoReturn:
    note_line(get_frame(1))
    real_exit(status)


def stop(number: int, frame: FrameType | None) -> None:
    note_line(frame)
    signal.signal(number, signal.SIG_DFL)
    os.kill(os.getpid(), number)


def note_ending(error: BaseException) -> None:
    if isinstance(error, MemoryError):
        reserve.clear()
    calls, lines, innermost = local.calls, [], None
    place = error.__traceback__
    while place:
        if place.tb_frame.f_code.co_filename == CODE.co_filename:
            lines.append(place.tb_lineno)
        if place.tb_frame in calls.functions:
            innermost = place.tb_frame
        place = place.tb_next
    lines = lines or [calls.frames[-1].f_lineno if calls.frames[-1] else 0]  # there may have been no memory for a traceback
    if calls.watcher:
        calls.watcher.last_look()
    if isinstance(error, SystemExit) and not calls.thread:
        calls.close_above(innermost)
        calls.emit(f"{START}L{innermost.f_lineno if innermost else lines[0]}\x1d")
        return
    calls.close_above(None)
    calls.emit(f"{START}L{lines[0]}\x1d")
    if isinstance(error, RecursionError):
        # The last frame only began. The one before it made the call that there was no room for.
        calls.emit(f"{START}D{lines[-2:][0]}\x1d")
    elif not isinstance(error, SystemExit):
        calls.emit(f"{START}C{lines[-1]}\x1f{type(error).__name__}\x1f{message_of(error)}\x1d")


def message_of(error: BaseException) -> str:
    if module_name(type(error)) != NAME:
        return shorten(str(error))
    cell = Snapshot().cell(error.args[0]) if error.args else "s"  # its __str__ may be the program's code
    return "…" if cell[0] == "@" else cell[1:]


def finish() -> None:
    note_spawning()
    if not exited:
        local.calls.close_above(None)
    # Python puts its own builtins back as it shuts down, and then runs finalisers, which may still reach a hook.
    vars(MODULE).update({name: hook for name, hook in vars(builtins).items() if name.startswith("__hanoi_")})
    buffer.finish()


def forked() -> None:
    buffer.forked()
    calls.forked()


def get_limit(_: object, /) -> int:
    return real_get_limit() - OWN_FRAMES


def set_limit(_: object, limit: int, /) -> None:
    real_set_limit(limit + OWN_FRAMES if type(limit) is int and 0 < limit < 2**31 - OWN_FRAMES else limit)


def install() -> None:
    calls.install()
    console.install()
    sleeps.install()
    if PLAN:
        import variables

        variables.install()
    if MISSING_TYPES:
        import typing

        vars(builtins).update({name: getattr(typing, name) for name in MISSING_TYPES})
    stand_in(os, _exit=exit_at_once)
    set_limit(sys, real_get_limit())
    stand_in(sys, getrecursionlimit=get_limit, setrecursionlimit=set_limit)
    threading.excepthook = lambda failure: note_ending(failure.exc_value or SystemExit())
    signal.signal(signal.SIGTERM, stop)
    atexit.register(finish)
    if sys.platform != "win32":
        os.register_at_fork(before=flush, after_in_child=forked)
    buffer.start()


def run() -> None:
    global exited
    for name in OWN_MODULES:  # the program may import files of its own by these names
        recorder.append(sys.modules.pop(name, None))
    MODULE.__file__ = sys.argv[0] = os.path.join(FOLDER, CODE.co_filename)
    sys.modules["__main__"] = sys.modules[NAME] = MODULE
    sys.path[0] = FOLDER or os.getcwd()
    try:
        exec(CODE, vars(MODULE))
        if CALL:
            exec(CALL, vars(MODULE))
    except SystemExit as error:
        exited = True
        note_ending(error)
        raise
    except BaseException as error:
        note_ending(error)
        sys.exit(1)
    local.calls.close_failed(None)
    if local.calls.watcher:
        local.calls.watcher.last_look()


recorder: list[object] = []  # keeps our modules alive
reserve = [bytes(4 << 20)]  # memory for the marks of a program that has used up the rest; it is never touched, so costs no time
exited = False
install()
run()
