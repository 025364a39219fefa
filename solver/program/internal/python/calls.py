"""Marks calls, returns and yields.

Most calls say nothing when an exception ends them. The next thing that happens
finds their frames gone from the stack, and marks them then.

Calls must nest, and a generator's life does not. A generator stays open while it waits, above the call that uses its
items, for as long as that can be shown (see Calls.line_of). Otherwise it is closed, and begins a new call if it is resumed.
Which calls are marked never depends on whether variables are reported.
"""

from __future__ import annotations

import builtins
import itertools
import os
import sys
import threading
from types import CodeType, FrameType

import buffer
from buffer import START, flush, pending
from program import CODE, DESCRIPTIONS
from values import LEAST, MAX_LENGTH, MOST, Snapshot

TYPE_CHECKING = False  # importing typing would slow every run
if TYPE_CHECKING:
    from typing import Any, Callable, ClassVar, Sequence

    from variables import Watcher

HOOK_FRAMES = 14  # the most that a hook needs of the stack
# Before Python 3.11, the limit also counts exec, and the comparison that the last call of a recursion makes to find that it is the last.
COUNTS_C_CALLS = sys.version_info < (3, 11)
FRAMES_BELOW = 2 + COUNTS_C_CALLS  # the program's first: record.py, its run, and exec
DEEP = 30  # open calls, past which each one makes sure that its hooks will have those frames
REMEMBERED = 2000  # lists of arguments for each function, since a recursion often repeats them
COROUTINE = 0x80  # the flag of an async def that has no yield

get_frame = sys._getframe


class Function:
    def __init__(
        self, name: str, line: int, parameters: list[str], suspends: bool, names_itself: bool,
        has_hidden_effects: bool, comprehension_names: list[str],
    ) -> None:
        self.mark = f"{START}E{name}\x1f{line}\x1f"
        self.parameters = parameters
        self.labels = [f"\x1f{parameter}\x1f" for parameter in parameters]
        self.fields: dict[tuple[int | str, ...], str] = {}  # of arguments that it has had
        self.suspends = suspends
        self.names_itself = names_itself
        self.has_hidden_effects = has_hidden_effects  # it may assign a variable before any statement's hook has said so
        self.comprehension_names = comprehension_names  # Python 3.12 counts these among the function's own variables

    def simple_fields(self, values: tuple[int | str, ...]) -> str | None:
        """Returns the fields of arguments that are numbers and strings, or None if one is too long to be sent as it is."""
        fields = ""
        for label, value in zip(self.labels, values):
            if isinstance(value, str):
                if len(value) > MAX_LENGTH or not value.isprintable():
                    return None
                fields = f"{fields}{label}s{value}"
            elif LEAST < value < MOST:
                fields = f"{fields}{label}n{value}"
            else:
                return None
        if len(self.fields) < REMEMBERED:
            self.fields[values] = fields
        return fields


FUNCTIONS = [Function(*description) for description in DESCRIPTIONS]
HAS_RECURSION = any(function.names_itself for function in FUNCTIONS)
thread_numbers = itertools.count()
generators: dict[CodeType, Function] = {}  # those that have been closed while they waited


class Calls:
    """The open calls of one thread."""

    make_watcher: ClassVar[type[Watcher] | None] = None

    def __init__(self, thread: int) -> None:
        self.frames: list[FrameType | None] = [None]
        self.functions: dict[FrameType, Function] = {}
        self.kept: dict[FrameType, tuple[int, object]] = {}
        self.thread = thread
        self.spare_frames = HOOK_FRAMES + COUNTS_C_CALLS + (FRAMES_BELOW if thread else 0)  # that each call must find above itself
        self.emit: Callable[[str], None] = pending.append
        if thread:
            self.emit = lambda words: pending.append(f"{START}T{thread}\x1d{words}{START}T0\x1d")
        self.watcher: Watcher | None = self.make_watcher(self) if self.make_watcher else None

    def line_of(self, frame: FrameType | None, callee: Function | None = None) -> int:
        """Closes the calls that are over, and returns the line of the innermost that is not. With no callee, it is for output."""
        line = 0
        while frame and frame not in self.functions:
            if frame.f_code.co_filename == CODE.co_filename:
                line = frame.f_lineno
            frame = frame.f_back
        begins_work = callee and (callee.suspends or callee.names_itself)
        count = len(self.frames)
        while True:
            top = self.frames[-1]
            if top is None or top is frame:
                return (top.f_lineno if top else line) or 0
            # What is done with a recursive generator's item is shown at its yield. So is what is printed of a plain
            # one's, unless the program has a recursion: then that generator is a helper, and is not shown.
            function = self.functions[top]
            if function.suspends and (not begins_work if function.names_itself else not callee and not HAS_RECURSION):
                return top.f_lineno or 0
            self.close(top, len(self.frames) == count)

    def open(self, function: Function, frame: FrameType, line: int, values: Sequence[Any]) -> None:
        fields = self.watcher.enter(function, frame, values, None) if self.watcher else None
        objects = ""
        if fields is None:
            snapshot, fields = Snapshot(), ""
            for label, value in zip(function.labels, values):
                fields += label + snapshot.cell(value)
            objects = snapshot.marks()
        self.emit(f"{objects}{function.mark}{line}{fields}\x1d")
        self.frames.append(frame)
        self.functions[frame] = function

    def step(self, frame: FrameType, mark: str, values: Sequence[Any] = ()) -> None:
        """Ends and sends an R, an X or a Y, with its value if it has one."""
        cells = self.watcher.before_step(frame, values) if self.watcher else None
        if not values:
            self.emit(mark + "\x1d")
        elif cells:
            self.emit(f"{mark}\x1f{cells[0]}\x1d")
        else:
            snapshot = Snapshot()
            cell = snapshot.cell(values[0])
            self.emit(f"{snapshot.marks()}{mark}\x1f{cell}\x1d")

    def close(self, top: FrameType, is_first: bool) -> None:
        """Marks the end of a call that did not mark it. Several in a row may be closed, with nothing run after the first."""
        function = self.functions[top]
        if function.suspends and not top.f_code.co_flags & COROUTINE:
            generators[top.f_code] = function
        if self.watcher:
            self.watcher.before_close(is_first)
        self.step(top, f"{START}{'R' if function.suspends else 'X'}{top.f_lineno or 0}")
        if self.watcher:
            self.watcher.leave(False)
        del self.functions[top]
        self.frames.pop()

    def close_above(self, frame: FrameType | None) -> None:
        count = len(self.frames)
        while (top := self.frames[-1]) and top is not frame:
            self.close(top, len(self.frames) == count)

    def close_failed(self, frame: FrameType | None) -> None:
        """Closes the innermost calls that an exception has ended, now that a frame is running."""
        top = self.frames[-1]
        if not top or top is frame or self.functions[top].suspends:
            return
        stack = set()
        while frame:
            stack.add(frame)
            frame = frame.f_back
        count = len(self.frames)
        while (top := self.frames[-1]) and top not in stack and not self.functions[top].suspends:
            self.close(top, len(self.frames) == count)

    def finish(self, frame: FrameType, mark: str, value: Any = None) -> None:
        if self.frames[-1] is not frame:
            if frame not in self.functions:
                return  # it was closed while it waited
            self.close_above(frame)
        if value is not None:
            if type(value) is int and LEAST < value < MOST or type(value) is bool:
                mark, value = f"{mark}\x1f{'b' if type(value) is bool else 'n'}{value}", None
        if value is None and (not self.watcher or self.watcher.leave_unchanged(frame)):
            self.emit(mark + "\x1d")
        else:
            self.step(frame, mark, () if value is None else (value,))
            if self.watcher:
                self.watcher.leave(True)
        del self.functions[frame]
        self.frames.pop()
        if len(pending) > buffer.room:
            flush()

    def reopen(self, frame: FrameType | None) -> None:
        """Begins a new call for a generator that was closed, and for each closed one that has resumed it."""
        closed = []
        while frame and frame not in self.functions and frame.f_code in generators:
            closed.append(frame)
            frame = frame.f_back
        for frame in reversed(closed):
            function = generators[frame.f_code]
            line = self.line_of(frame.f_back, function)
            self.open(function, frame, line, list(map(frame.f_locals.get, function.parameters)))


class Local(threading.local):
    def __init__(self) -> None:
        self.calls = Calls(next(thread_numbers))


local = Local()


def need_frames(count: int) -> None:
    """Takes one more frame than the count, so two more with the hook that calls it."""
    if count:
        need_frames(count - 1)


# The hooks.


def enter(number: int, *values: Any) -> None:
    calls, function, frame = local.calls, FUNCTIONS[number], get_frame(1)
    if len(calls.frames) > DEEP:
        need_frames(calls.spare_frames - 2)  # so the stack overflows here, at the call where it does with no marks
    caller = frame.f_back
    line = caller.f_lineno if caller and caller is calls.frames[-1] else calls.line_of(caller, function)
    # Most arguments are numbers and strings. What follows does for them what Calls.open does, in half the time.
    fields = None
    for value in values:
        if type(value) is not str and type(value) is not int:
            break
    else:
        fields = function.fields.get(values) or function.simple_fields(values)
        if calls.watcher and fields is not None:
            fields = calls.watcher.enter(function, frame, values, fields)
    if fields is None:
        calls.open(function, frame, line, values)
    else:
        calls.emit(f"{function.mark}{line}{fields}\x1d")
        calls.frames.append(frame)
        calls.functions[frame] = function
    if len(pending) > buffer.room:
        flush()


def leave(line: int, value: object = None) -> object:
    local.calls.finish(get_frame(1), f"{START}R{line}", value)
    return value


def keep(line: int, value: object = None) -> object:
    """Is leave for a call whose with or finally has yet to run. Then settle follows, or fail."""
    local.calls.kept[get_frame(1)] = line, value
    return value


def fail() -> None:
    """Ends a call at once, as an exception leaves it. A generator's could not be told later from one that waits."""
    _, error, place = sys.exc_info()
    local.calls.kept.pop(get_frame(1), None)
    if place and not isinstance(error, SystemExit):
        local.calls.finish(get_frame(1), f"{START}{'R' if isinstance(error, GeneratorExit) else 'X'}{place.tb_lineno}")


def settle() -> None:
    if kept := local.calls.kept.pop(get_frame(1), None):
        local.calls.finish(get_frame(1), f"{START}R{kept[0]}", kept[1])


def yielding(line: int, value: object = None) -> object:
    calls, frame = local.calls, get_frame(1)
    calls.reopen(frame)  # an exception that is thrown into a generator resumes it with no hook
    if frame in calls.functions:
        calls.close_failed(frame)
        up = 0
        while calls.frames[-1 - up] is not frame:
            up += 1
        calls.step(frame, f"{START}Y{line}\x1f{up}", (value,))
    if calls.watcher:
        calls.watcher.suspend()
    if len(pending) > buffer.room:
        flush()
    return value


def resumed(sent: object) -> object:
    local.calls.reopen(get_frame(1))
    return sent


def forked() -> None:
    """Makes a new process pass for a thread."""
    global thread_numbers
    thread_numbers = itertools.count(os.getpid() * 100)
    local.calls = Calls(next(thread_numbers))


def install() -> None:
    for hook in enter, leave, keep, fail, settle, yielding, resumed:
        setattr(builtins, f"__hanoi_{hook.__name__}__", hook)
