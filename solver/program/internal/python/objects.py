"""Keeps the reader's picture of the program's objects right.

An object gets a number when a cell first names it, and is read if it is among the 200 nearest to a value that has
just been sent. Reading keeps a copy of its first items. To read it again is to compare the items with that copy by
identity, which runs no __eq__, and to send those that differ. variables.py says which objects to read again.

The heap holds on to its objects, so that their ids stay theirs, and now and then lets go of those that no variable
leads to. That would be too late for an object with a finaliser or a weak reference. Where there may be one, the heap
holds nothing from one look to the next: it keeps only the text that it sent, and every look reads everything.
"""

from __future__ import annotations

from itertools import compress, count
from operator import is_not

from buffer import START
from values import MAX_ITEMS, MAX_OBJECTS, Numbering, Shape, change_marks, field_name, object_marks, shape_of

TYPE_CHECKING = False  # importing typing would slow every run
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable

SPARE_OBJECTS = 30  # that may be added before it is worth searching for those to let go of


class Entry:
    __slots__ = "value", "cell", "shape", "is_read", "length", "items", "cells"

    def __init__(self, value: object, cell: str) -> None:
        self.value = value
        self.cell = cell
        self.shape: Shape | None = None  # as it was last sent
        self.is_read = False
        self.length = 0
        self.items: list[Any] = []
        self.cells: list[str] = []


class Heap(Numbering):
    """The objects that one thread has reported."""

    def __init__(self, emit: Callable[[str], None], may_hold: bool) -> None:
        self.emit = emit
        self.may_hold = may_hold
        self.by_id: dict[int, Entry] = {}
        self.by_cell: dict[str, Entry] = {}
        self.numbers = count(1)
        self.named: list[str] = []  # the cells of objects that were written in this look
        self.unread = 0
        self.room = SPARE_OBJECTS
        self.work = 0  # in units of about a tenth of a microsecond
        self.has_defaultdict = False
        self.has_foreign = False

    def object_cell(self, value: object, shape: Shape) -> str:
        entry = self.by_id.get(id(value))
        if entry:
            entry.value = value
        else:
            entry = self.by_id[id(value)] = Entry(value, f"@{next(self.numbers)}")
            self.by_cell[entry.cell] = entry
            self.unread += 1
            self.room -= 1
            self.work += 10
        self.named.append(entry.cell)
        return entry.cell

    def read(self, entry: Entry) -> None:
        """Sends an object, or what has changed in it."""
        shape, kind = entry.shape, type(entry.value)
        if not shape or shape.kind is not kind:
            shape = shape_of(kind)
        length, items = shape.read(entry.value, MAX_ITEMS)
        old = entry.items
        self.work += 8 + len(items) // 3 + (shape.search_work(entry.value) if shape.search_work else 0)
        if not entry.is_read:
            self.begin(entry, shape, length)
        elif length == entry.length and len(items) == len(old) and shape is entry.shape and not any(map(is_not, items, old)):
            return
        cells, changes, is_record = entry.cells, [], shape.letter == "r"
        is_whole = shape is not entry.shape or cells and length and not items  # an I cannot take back items that are still there
        del cells[len(items):]
        for i in [*compress(count(), map(is_not, items, old)), *range(len(old), len(items))]:
            cell = field_name(items[i]) if is_record and i % 2 == 0 else self.cell(items[i])
            self.work += 4
            if cell[0] == "o" and shape_of(type(items[i])).has_finaliser:  # a generator or a file
                self.may_hold = False
            if i == len(cells):
                cells.append(cell)
            elif cell == cells[i]:
                continue
            cells[i] = cell
            changes.append(f"\x1f{i}\x1f{cell}")
        if is_whole:
            self.emit(object_marks(entry.cell[1:], shape, length, cells))
        elif changes or length != entry.length:
            self.emit(change_marks(entry.cell[1:], length, changes))
        entry.shape, entry.length, entry.items = shape, length, items
        self.work += 15

    def begin(self, entry: Entry, shape: Shape, length: int) -> None:
        entry.is_read = True
        self.unread -= 1
        self.room -= length // 1000  # a large object that is garbage takes much memory
        self.may_hold &= not shape.has_finaliser
        self.has_defaultdict |= shape.grows_when_read
        self.has_foreign |= shape.is_foreign

    def read_again(self, ids: Iterable[int]) -> None:
        for key in list(ids):
            entry = self.by_id.get(key)
            if entry and entry.is_read and entry.shape and not entry.shape.is_fixed:
                self.read(entry)

    def read_nearest(self) -> None:
        """Reads the objects that are still unread among the nearest to those just named."""
        queue = list(dict.fromkeys(self.named))
        seen, most = set(queue), len(queue) + MAX_OBJECTS
        for cell in queue:
            if not self.unread:
                break
            entry = self.by_cell[cell]
            if not entry.is_read:
                self.read(entry)
            self.work += 3 + len(entry.cells) // 2
            for link in entry.cells if len(queue) < most else ():
                if link[0] == "@" and link not in seen and len(queue) < most:
                    seen.add(link)
                    queue.append(link)

    def collect(self, roots: list[str]) -> None:
        """Lets go of the objects that some cells do not lead to."""
        reached = self.by_cell.keys() & roots
        queue, cost = list(reached), len(roots)
        for cell in queue:
            cells = self.by_cell[cell].cells
            cost += 10 + len(cells)
            links = set(filter(self.by_cell.__contains__, cells)) - reached  # in Python 3.8, keys() & cells goes through every key
            reached |= links
            queue += links
        self.work += cost
        self.room = SPARE_OBJECTS + len(reached) + len(roots) // 4
        self.forget([key for key, entry in self.by_id.items() if entry.cell not in reached])

    def release(self) -> None:
        """Lets go of every object. One that is at the same address in the next look passes for the same."""
        self.forget([key for key, entry in self.by_id.items() if not entry.is_read])
        for entry in self.by_id.values():
            entry.value, entry.items, entry.is_read = None, [], False
        self.unread = len(self.by_id)

    def forget(self, ids: list[int]) -> None:
        entries = [self.by_id.pop(key) for key in ids]
        for entry in entries:
            del self.by_cell[entry.cell]
            self.unread -= not entry.is_read
        if entries:
            self.emit("".join([f"{START}F{entry.cell[1:]}\x1d" for entry in entries]))
