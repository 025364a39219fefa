"""Stands in for the program's standard input and output, so that what it prints goes among the marks, with its line."""

from __future__ import annotations

import builtins
import codecs
import io
import os
import sys
from types import FrameType, MethodType, ModuleType

import buffer
from buffer import START, flush, pending
from calls import get_frame, local

TYPE_CHECKING = False  # importing typing would slow every run
if TYPE_CHECKING:
    from typing import Any, TextIO

LONG_OUTPUT = 10000  # characters, which do not wait
MOST_ITEMS = 20  # of a print that has a format ready

real_print, real_open, real_system = print, open, os.system


def stand_in(module: ModuleType, **functions: Any) -> None:
    """Replaces built-in functions. A plain function would become a method if a class kept it, so each is already bound, to the module."""
    for name, function in functions.items():
        function.__name__ = function.__qualname__ = name  # as an error in calling it says
        setattr(module, name, MethodType(function, module))


def output(words: str, frame: FrameType | None) -> None:
    calls = local.calls
    line = frame.f_lineno if frame and frame is calls.frames[-1] else calls.line_of(frame)
    calls.emit(f"{START}L{line}\x1d{words}")
    if len(pending) > buffer.room or len(words) > LONG_OUTPUT:
        flush()


class Output(io.BufferedIOBase):
    name = "<stdout>"

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        if data:
            output(str(data, "utf-8", "surrogateescape"), get_frame().f_back)
        return len(data)


def text_output() -> TextIO:
    output: Any = Output()
    return io.TextIOWrapper(output, "utf-8", "surrogateescape", "\n", write_through=True)


STDOUT = text_output()
LINE_FORMATS = [" ".join(["%s"] * count) + "\n" for count in range(MOST_ITEMS)]


def quick_print(_: object, /, *items: object, sep: Any = None, end: Any = None, file: Any = None, flush: Any = False) -> None:
    """Is print, with one mark for all its items."""
    if file is None:
        file = sys.stdout
    if file is STDOUT and sep is None and end is None and len(items) < MOST_ITEMS:
        return output(LINE_FORMATS[len(items)] % items, get_frame(1))
    is_recorded = file is STDOUT or isinstance(file, (SavedText, codecs.StreamWriter))
    if is_recorded and (sep is None or type(sep) is str) and (end is None or type(end) is str):
        words = (" " if sep is None else sep).join(map(str, items)) + ("\n" if end is None else end)
        if file is STDOUT:
            return output(words, get_frame(1))
        file.write(words)
        items, end = (), ""  # all that is left to do is any flush
    real_print(*items, sep=sep, end=end, file=file, flush=flush)
    if type(file) is io.TextIOWrapper and isinstance(file.buffer, Output):
        file.flush()  # the program's own wrapper of sys.stdout.buffer


def note_saved(words: str) -> None:
    if words:
        output(f"{START}M1\x1d{words}{START}M0\x1d", get_frame(1).f_back)


class SavedText(io.TextIOWrapper):
    """Is a contest's output file. What is written to it goes among the marks as well."""

    def write(self, words: str) -> int:
        count = super().write(words)
        note_saved(words)
        return count


class SavedBytes(io.BufferedWriter):
    def write(self, data: Any) -> int:
        count = super().write(data)
        note_saved(str(data, "utf-8", "surrogateescape"))
        return count


def contest_open(
    _: object, /, file: Any, mode: str = "r", buffering: int = -1, encoding: Any = None, errors: Any = None, newline: Any = None,
    closefd: bool = True, opener: Any = None,
) -> object:
    if file == 1 and "r" not in mode and "+" not in mode:
        return Output() if "b" in mode else text_output()
    opened: Any = real_open(file, mode, buffering, encoding, errors, newline, closefd, opener)
    name = os.path.basename(os.fspath(file)) if isinstance(file, (str, os.PathLike)) else ""
    if not (name in ("out.txt", "output.txt") or str(name).endswith(".out")) or not opened.writable():
        return opened
    if type(opened) is io.TextIOWrapper:
        settings: Any = opened.encoding, opened.errors, newline, opened.line_buffering
        saved = SavedText(opened.detach(), *settings)
        vars(saved).update(mode=mode)
        return saved
    return SavedBytes(opened.detach()) if type(opened) is io.BufferedWriter else opened


def note_end() -> None:
    local.calls.emit(f"{START}W{local.calls.line_of(get_frame(1))}\x1d")
    if len(pending) > buffer.room:
        flush()


class InputBytes(io.BufferedReader):
    def readline(self, size: int | None = -1) -> bytes:
        if not (line := super().readline(size)):
            note_end()
        return line

    def __next__(self) -> bytes:
        if line := super().readline():
            return line
        raise StopIteration  # a loop over the lines expects their end


class Input(io.TextIOWrapper):
    has_ended = False

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        if not (line := super().readline(size)):
            note_end()
        return line

    def read(self, size: int | None = -1) -> str:
        if not (words := super().read(size)):
            note_end()
        return words

    def __next__(self) -> str:  # type: ignore[override]
        if line := super().readline():
            return line
        if self.has_ended:  # a loop over the lines expects their end, but only once
            note_end()
        self.has_ended = True
        raise StopIteration


class Pause:
    """Stands around a read whose line is thrown away. If the input is used up, the key counts as pressed."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, *_: object) -> bool:
        if kind is EOFError:
            local.calls.emit(f"{START}P\x1d")
        return kind is EOFError


def system(_: object, /, command: str) -> int:
    if command.strip().lower() in ("pause", "cls", "clear"):
        return 0
    flush()
    return real_system(command)


def install() -> None:
    vars(builtins).update(__hanoi_pause__=Pause)
    stand_in(builtins, print=quick_print, open=contest_open)
    stand_in(os, system=system)
    vars(sys).update(stdout=STDOUT, __stdout__=STDOUT, stdin=Input(InputBytes(io.FileIO(0, closefd=False)), "utf-8"))
