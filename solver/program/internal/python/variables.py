"""Reports lines and variables, and does as little as it can to keep them right.

A look brings the reader's picture up to date. To read everything in every look would be far too slow, so each open
call has a Scope, which notes the effects of the statement that the call is in the middle of. The names that the
statement assigns are known from the source. The objects that it may change are known as it runs, because lines.py
passes whatever is called to the hook calling, and whatever has an item or a field assigned to the hook changing.
A function of the program's has no effects as a call, since it has hooks of its own. A method of a list changes
that list. What is not understood, such as a library's function, may have changed anything.

A look reads only what those effects name. They stand until the call's next statement, because in xs.append(f(n))
there are looks inside f before xs changes. When a hook is reached from another call than the one that was running,
as after an exception or a yield, anything may have changed.
"""

from __future__ import annotations

import builtins
import math
import sys
from collections import deque
from enum import Enum
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType

from buffer import START, pending
from calls import Calls, Function, get_frame, local
from effects import ANYTHING, BINDS, HARMLESS_BUILTINS, INDEXES, RUNS, TOUCHES
from objects import Heap
from program import CODE, MODULE, NAME, PLAN
from values import LEAST, MOST, members_of, module_name, shape_of

TYPE_CHECKING = False  # importing typing would slow every run
if TYPE_CHECKING:
    from typing import Any, Iterable, Mapping, Sequence

STATEMENTS, GLOBAL_NAMES, HIDES_EFFECTS, MAY_HOLD = PLAN
SITES = [(f"{START}S{line}\x1f0\x1d" if line else "", line, effects, names) for line, effects, names in STATEMENTS]
GLOBALS = vars(MODULE)
FILE = CODE.co_filename
MISSING = object()
NO_THREAD = 999_999_999  # a number that no thread has
MAX_TOUCHED = 50  # objects that are noted for one statement
SHARES_LOCALS = sys.version_info < (3, 13)  # then a frame's f_locals is the dictionary that locals() returns

HARMLESS = {id(function): function for function in [*map(vars(builtins).get, HARMLESS_BUILTINS), *vars(math).values(), deque]}

lines_left = 100_000
calls_left = 100_000
work_left = 12_000_000  # in the heap's units
watchers: list[Watcher] = []


class Layout:
    """The variables of a function, and the names that marks give them."""

    def __init__(self, function: Function, frame: FrameType) -> None:
        code = frame.f_code
        enclosing = [name for name in code.co_freevars if name != "__class__"]
        own = [name for name in code.co_varnames + code.co_cellvars if name not in function.comprehension_names]
        self.labels = {**{name: name for name in own}, **{name: "^" + name for name in enclosing}}
        receivers = [name for name in own[:min(1, code.co_argcount)] if name in ("self", "cls") and name not in function.parameters]
        self.labels.update({name: "-" + name for name in receivers})
        self.unshown = receivers + enclosing  # these are in an E besides the arguments
        self.first_effects = RUNS | (ANYTHING if function.has_hidden_effects else 0)
        self.shared = {*code.co_cellvars, *enclosing}
        self.arguments = dict.fromkeys(function.parameters, "?")  # as cells that were sent, but are equal to no other


class Scope:
    """The variables of an open call, or of the program itself, as they were last sent."""

    __slots__ = "frame", "layout", "depth", "caller", "cells", "effects", "names", "touched", "mapping"
    frame: FrameType | None
    layout: Layout
    depth: int  # 0 for the program itself
    caller: Scope  # the one that runs when this one returns
    cells: dict[str, str]
    effects: int  # of the statement that it is in
    names: Sequence[str]  # that the statement assigns
    touched: set[int]  # the ids of objects, if the effects have TOUCHES
    mapping: dict[str, Any]  # the dictionary behind the frame's f_locals


def outer_scope() -> Scope:
    scope = Scope()
    scope.frame, scope.depth, scope.cells, scope.effects, scope.names = None, 0, {}, RUNS, ()
    return scope


class Watcher:
    """The variables of one thread."""

    def __init__(self, calls: Calls) -> None:
        self.calls, self.emit = calls, calls.emit
        self.heap = Heap(calls.emit, MAY_HOLD)
        self.program = outer_scope()
        self.unknown = outer_scope()  # stands for code that is in no open call
        self.running = self.unknown
        self.scopes = [self.program]
        self.by_frame: dict[FrameType | None, Scope] = {}
        self.layouts: dict[Function, Layout] = {}
        self.needs_look = BINDS | TOUCHES | ANYTHING  # the effects that call for a look
        self.needs_all = ANYTHING  # and those after which it reads every object
        self.trusts_effects = True
        watchers.append(self)
        if HIDES_EFFECTS or not MAY_HOLD or calls.thread:
            self.distrust()
            watchers[0].distrust()  # one thread may change another's objects

    def distrust(self) -> None:
        self.trusts_effects = False
        self.needs_look |= RUNS
        self.needs_all |= RUNS

    def find(self, frame: FrameType | None) -> Scope:
        """Returns the scope of the nearest open call at or below a frame."""
        while frame and frame not in self.by_frame and frame.f_code is not CODE:
            frame = frame.f_back
        scope = self.by_frame.get(frame, self.program)
        if scope is not self.running or not frame:
            scope.effects |= ANYTHING
        return scope

    def enter(self, function: Function, frame: FrameType, values: Sequence[Any], fields: str | None) -> str | None:
        """Opens a call's scope and returns the fields of its E, or None if the variables end here.

        The fields are given if the arguments are all numbers and short strings.
        """
        global calls_left
        calls_left -= 1
        if calls_left < 0:
            stop()
            return None
        caller = self.running
        if caller.frame is not frame.f_back or not caller.frame:
            caller = self.find(frame.f_back)
        layout = self.layouts.get(function) or self.layouts.setdefault(function, Layout(function, frame))
        scope = Scope()  # it has no __init__, which would be one more call for each of the program's
        scope.frame, scope.layout, scope.depth = frame, layout, len(self.scopes)
        scope.cells, scope.effects = layout.arguments.copy(), layout.first_effects
        scope.caller = self.unknown if function.suspends else caller
        if not MAY_HOLD and SHARES_LOCALS:
            scope.mapping = frame.f_locals
            scope.mapping.clear()
        if fields is None or layout.unshown:
            variables = dict(zip(function.parameters, values))
            if layout.unshown:
                known = locals_of(scope)
                variables.update([(name, known[name]) for name in layout.unshown if name in known and is_variable(known[name])])
            cells = self.look(caller, variables.values())
            if cells is None:
                return None
            scope.cells = dict(zip(variables, cells))
            fields = "".join([f"\x1f{layout.labels.get(name, name)}\x1f{cell}" for name, cell in scope.cells.items()])
        elif caller.effects & self.needs_look and self.look(caller) is None:
            return None
        self.scopes.append(scope)
        self.running = self.by_frame[frame] = scope
        return fields

    def before_step(self, frame: FrameType, values: Sequence[Any]) -> list[str] | None:
        """Looks before a call returns, yields or is cut short. It returns the cells of the values, as look does."""
        scope = self.running
        if scope.frame is not frame:
            scope = self.find(frame)
        return self.look(scope, values) if values or scope.effects & self.needs_look else []

    def before_close(self, is_first: bool) -> None:
        scope = self.running = self.scopes[-1]
        scope.effects, scope.names = RUNS | (ANYTHING if is_first else BINDS), list(scope.layout.labels)

    def leave_unchanged(self, frame: FrameType) -> bool:
        """Closes the innermost call's scope if that needs no look, and reports whether it did."""
        scope = self.running
        if scope.frame is not frame or scope.effects & self.needs_look:
            return False
        del self.by_frame[frame], self.scopes[-1]
        scope.frame, self.running = None, scope.caller
        return True

    def leave(self, was_running: bool) -> None:
        scope = self.scopes.pop()
        del self.by_frame[scope.frame]
        scope.frame = None  # a scope that it called may outlast it
        self.running = scope.caller if was_running else self.unknown

    def suspend(self) -> None:
        self.running = self.unknown

    def last_look(self) -> None:
        self.scopes[-1].effects |= ANYTHING
        if self.look(self.scopes[-1]) is not None:
            self.emit(f"{START}S0\x1f0\x1d")

    def look(self, scope: Scope, values: Iterable[Any] = ()) -> list[str] | None:
        """Sends what a call's statement has changed. It returns the cells of some values, or None if the variables end here."""
        global work_left
        heap = self.heap
        if work_left < 0:
            stop()
            return None
        try:
            cells = list(map(heap.cell, values)) if values else []
            effects = scope.effects
            if effects & self.needs_all:
                self.read_all(scope)
            else:
                if effects & BINDS:
                    self.read_variables(scope, scope.names)
                if effects & TOUCHES:
                    heap.read_again(scope.touched)
            if heap.named or not heap.may_hold:
                self.settle_heap(cells)
        except Exception:  # the stack is full, or another thread has changed what was being read
            stop()
            return None
        work_left -= heap.work + 10
        heap.work = 0
        return cells

    def read_all(self, scope: Scope) -> None:
        if scope.depth and scope.frame:
            self.read_variables(scope, scope.layout.labels)
        for other in self.scopes[:0:-1] if not self.trusts_effects else ():
            self.heap.work += 1
            if other is not scope and (other.layout.shared or not self.heap.may_hold):
                variables = locals_of(other)
                for name in other.layout.labels:
                    self.send(other, name, variables.get(name, MISSING))
        self.read_globals()
        self.heap.read_again(self.heap.by_id)

    def settle_heap(self, cells: list[str]) -> None:
        heap = self.heap
        if heap.unread:
            heap.read_nearest()
        heap.named.clear()
        if not heap.may_hold:
            self.distrust()
            heap.release()
        elif heap.room < 0:
            heap.collect(cells + [cell for scope in self.scopes for cell in scope.cells.values()])
        if heap.has_defaultdict or heap.has_foreign:
            self.needs_all |= RUNS if heap.has_foreign else INDEXES
            self.needs_look |= self.needs_all

    def read_variables(self, scope: Scope, names: Iterable[str]) -> None:
        """Sends variables that a call may have assigned: globals, its own, and those that it shares with calls that wait."""
        variables, labels = (locals_of(scope), scope.layout.labels) if scope.depth else ({}, {})
        for name in names:
            if name not in labels:
                self.send(self.program, name, GLOBALS.get(name, MISSING))
            elif self.send(scope, name, variables.get(name, MISSING)) and name in scope.layout.shared:
                self.heap.work += len(self.scopes)
                for other in self.scopes[1:]:
                    if other is not scope and name in other.layout.shared:
                        self.send(other, name, locals_of(other).get(name, MISSING))

    def read_globals(self) -> None:
        variables = {}
        for name in GLOBAL_NAMES:
            value = variables[name] = GLOBALS.get(name, MISSING)
            if issubclass(type(value), type) and module_name(value) == NAME:
                variables.update(class_variables(name, value))
                self.heap.work += 3 * len(members_of(value))
        for name in {**self.program.cells, **variables}:
            self.send(self.program, name, variables.get(name, MISSING))

    def send(self, scope: Scope, name: str, value: Any) -> bool:
        """Sends a variable if it has changed, and reports whether it had."""
        self.heap.work += 6
        if type(value) is int and LEAST < value < MOST:
            cell = f"n{value}"
        elif value is not MISSING and (is_variable(value) or scope.depth and name in scope.layout.arguments):
            cell = self.heap.cell(value)
        else:
            cell = ""
        if cell == scope.cells.get(name, ""):
            return False
        scope.cells[name] = cell
        self.heap.work += 15
        if scope.depth:
            self.emit(f"{START}V{len(self.scopes) - 1 - scope.depth}\x1f{scope.layout.labels[name]}\x1f{cell}\x1d")
        else:
            self.emit(f"{START}G{name}\x1f{cell}\x1d")
        return True

    def switch_to(self, frame: FrameType) -> Scope:
        """Returns the scope of a frame that has taken over from another without a call or a return."""
        self.calls.close_failed(frame)
        if frame.f_code is CODE:
            self.program.frame = frame
        self.running = self.program if frame is self.program.frame else self.by_frame.get(frame, self.unknown)
        self.running.effects |= ANYTHING
        return self.running


def locals_of(scope: Scope) -> Mapping[str, Any]:
    frame: Any = scope.frame
    if MAY_HOLD or not SHARES_LOCALS:
        variables: Mapping[str, Any] = frame.f_locals
        return variables
    # Reading f_locals fills a dictionary that the program may have from locals(), and that would keep its values alive.
    before = scope.mapping.copy()
    variables = frame.f_locals.copy()
    scope.mapping.clear()
    scope.mapping.update(before)
    return variables


def is_variable(value: object) -> bool:
    kind = type(value)
    return kind is list or kind is str or kind is not FunctionType and shape_of(kind).is_variable


def class_variables(name: str, kind: type) -> dict[str, Any]:
    """Returns the attributes of a class that are data, by their dotted names."""
    members = members_of(kind)
    if issubclass(kind, (Enum, tuple)):
        return {}
    fields = members.get("__dataclass_fields__", {})  # their defaults are attributes of the class
    return {
        f"{name}.{key}": value
        for key, value in members.items()
        if not key.startswith(("__", "_abc_", "_is_protocol")) and not shape_of(type(value)).is_descriptor
        and (key not in fields or fields[key]._field_type.name != "_FIELD")
    }


def stop() -> None:
    """Ends the variables of every thread."""
    if not watchers:
        return
    vars(builtins)["__hanoi_on__"] = False
    # The reader holds back the marks of a thread that waits for another, but never those of a new thread.
    is_alone = len(watchers) == 1 and not watchers[0].calls.thread
    pending.append(f"{START}Z\x1d" if is_alone else f"{START}T{NO_THREAD}\x1d{START}Z\x1d{START}T0\x1d")
    Calls.make_watcher = None
    for watcher in watchers:
        watcher.calls.watcher = None
    watchers.clear()


# The hooks.


def line(number: int) -> None:
    """Comes before a statement, or before a loop's test."""
    global lines_left
    watcher = local.calls.watcher
    if not watcher:
        return
    scope = watcher.running
    if scope.frame is not get_frame(1):
        scope = watcher.switch_to(get_frame(1))
        if scope is watcher.unknown:
            return
    if scope.effects & watcher.needs_look and watcher.look(scope) is None:
        return
    mark, at, scope.effects, scope.names = SITES[number]
    if at:
        lines_left -= 1
        if lines_left < 0:
            return stop()
        watcher.emit(mark if scope is watcher.scopes[-1] else f"{START}S{at}\x1f{len(watcher.scopes) - 1 - scope.depth}\x1d")


def calling(function: Any) -> Any:
    """Is given whatever is about to be called. One comprehension can call it without end, so it counts as work."""
    global work_left
    work_left -= 2
    if work_left < 0:
        stop()
    kind = type(function)
    if kind is FunctionType and function.__code__.co_filename == FILE or id(function) in HARMLESS:
        return function
    if kind is BuiltinFunctionType and function.__self__ is not None:
        changing(function.__self__)
    elif kind is MethodType and type(function.__func__) is FunctionType:
        calling(function.__func__)
    elif kind is not type or module_name(function) != NAME or shape_of(function).is_foreign:
        unsure()
    return function


def changing(value: Any) -> Any:
    """Is given an object that is about to be changed in place."""
    global work_left
    work_left -= 3
    kind, watcher = type(value), local.calls.watcher
    if kind is int or kind is str or not watcher:
        return value
    scope = watcher.running
    if kind is not list and shape_of(kind).is_foreign:
        scope.effects |= ANYTHING
    elif scope.effects & TOUCHES and len(scope.touched) < MAX_TOUCHED:
        scope.touched.add(id(value))
    elif scope.effects & TOUCHES:
        scope.effects |= ANYTHING
    else:
        scope.effects |= TOUCHES
        scope.touched = {id(value)}
    return value


def unsure() -> None:
    if watcher := local.calls.watcher:
        watcher.running.effects |= ANYTHING


def install() -> None:
    vars(builtins).update(__hanoi_on__=True, __hanoi_line__=line, __hanoi_calling__=calling)
    vars(builtins).update(__hanoi_changing__=changing, __hanoi_unsure__=unsure)
    HARMLESS[id(print)] = print
    Calls.make_watcher = Watcher
    local.calls.watcher = Watcher(local.calls)
