"""Reads values without running any of the program's code, and writes them as the fields of marks.

A class can take over almost anything that is done to its instances, and a metaclass can do the same for the
class, even to its hash. So a class is known here by its id, and is read through the descriptors of type itself.
An instance is read through the methods of the built-in class that it extends, or through the descriptors that
Python made for its __dict__ and its slots. How to do that is worked out once for each class, and is its Shape.

A cell is a value as a field. The cell of an object is its number, which a Numbering gives it. A Snapshot is the
numbering for a run that reports only its calls: it describes the values of one mark afresh and remembers nothing.
"""

from __future__ import annotations

from collections import OrderedDict, defaultdict, deque
from enum import Enum
from itertools import chain, compress, islice
from types import FunctionType, GetSetDescriptorType, MemberDescriptorType, ModuleType, WrapperDescriptorType

from buffer import START
from program import NAME

TYPE_CHECKING = False  # importing typing would slow every run
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable, List, Tuple

    # Given an object and a limit, it returns the object's length and that many of its first items. Pairs are laid end to end.
    Reader = Callable[[Any, int], Tuple[int, List[Any]]]

NO_SEPARATORS = str.maketrans("\x1d\x1e\x1f", "???")
MAX_LENGTH = 200  # of a string
LEAST, MOST = -10**MAX_LENGTH, 10**MAX_LENGTH  # of the numbers that are written out
MAX_ITEMS = 100
MAX_OBJECTS = 200
FEW_FIELDS = 10  # fewer than any limit on items
KEYS_CHECKED = 10  # of an OrderedDict, for each item that may be read
CELLS_IN_A_MARK = 60  # so many of the longest strings are still less than 64 KB
KEY_METHODS = "__hash__", "__eq__", "__iter__"  # that run when an OrderedDict is read

ancestors_of, members_of, name_of, module_of = (vars(type)[name].__get__ for name in ("__mro__", "__dict__", "__name__", "__module__"))


def one_field(words: str) -> str:
    return words if words.isprintable() else words.translate(NO_SEPARATORS)


def shorten(words: str) -> str:
    return one_field(words if len(words) <= MAX_LENGTH else words[:MAX_LENGTH] + "…")


def string_cell(value: str) -> str:
    return ("s" if str.__len__(value) <= MAX_LENGTH else "t") + one_field(str.__getitem__(value, slice(MAX_LENGTH)))


def int_cell(value: int) -> str:
    value = int.__add__(value, 0)  # of a subclass, this makes a plain int
    return f"n{value}" if LEAST < value < MOST else f"o<int of {value.bit_length()} bits>"


def written_by(letter: str, write: Callable[[Any], str]) -> Callable[[Any], str]:
    def cell(value: object) -> str:
        try:
            words = write(value)
        except (ValueError, AttributeError):  # it has more digits than Python will write, or is still being made
            return "o?"
        return (letter if len(words) <= MAX_LENGTH else "o") + shorten(words)

    return cell


SCALARS: dict[type, Callable[[Any], str]] = {
    int: int_cell,
    str: string_cell,
    float: written_by("n", float.__repr__),
    complex: written_by("n", complex.__repr__),
    range: written_by("w", repr),
    bytes: written_by("w", lambda value: repr(bytes.__getitem__(value, slice(MAX_LENGTH)))),
    FunctionType: written_by("o", lambda value: f"<function {value.__name__}>"),
}
COLLECTIONS: dict[type, str] = {list: "l", deque: "l", bytearray: "l", tuple: "t", set: "e", frozenset: "e"}


def collection_reader(base: Any) -> Reader:
    length, items = base.__len__, base.__iter__
    return lambda value, limit: (length(value), list(islice(items(value), limit)))


def read_list(value: list[Any], limit: int) -> tuple[int, list[Any]]:
    return len(value), value[:limit]


def end_to_end(pairs: Iterable[tuple[Any, Any]], limit: int) -> list[Any]:
    return list(chain.from_iterable(islice(pairs, limit)))


def read_dict(value: dict[Any, Any], limit: int) -> tuple[int, list[Any]]:
    return dict.__len__(value), end_to_end(dict.items(value), limit)


def read_ordered_dict(value: OrderedDict[Any, Any], limit: int) -> tuple[int, list[Any]]:
    """Going through it in its own order hashes its keys, and any other order may be false. So it may show no items."""
    length = dict.__len__(value)
    is_readable = length <= KEYS_CHECKED * limit and are_plain_keys([*dict.keys(value)])
    return length, end_to_end(OrderedDict.items(value), limit) if is_readable else []


def are_plain_keys(keys: list[Any]) -> bool:
    """Reports whether Python hashes and compares them, and their parts, by itself."""
    while keys:
        kinds = [*map(type, keys)]
        distinct = [*map(shape_of, dict(zip(map(id, kinds), kinds)).values())]
        if not all(shape.is_plain_key for shape in distinct):
            return False
        groups = {id(shape.kind) for shape in distinct if shape.is_fixed}
        keys = [*chain.from_iterable(compress(keys, map(groups.__contains__, map(id, kinds))))] if groups else []
    return True


def table_work(base: Any) -> Callable[[Any], int]:
    """The first items of a hash table may lie beyond any number of places that are empty."""
    return lambda value: int(base.__sizeof__(value)) // 3000


def ordered_dict_work(value: OrderedDict[Any, Any]) -> int:
    return 4 * min(dict.__len__(value), KEYS_CHECKED * MAX_ITEMS)


def named_tuple_reader(names: tuple[str, ...]) -> Reader:
    return lambda value, limit: (len(names), end_to_end(zip(names, tuple.__iter__(value)), limit))


def record_reader(slots: list[tuple[str, Any]], dictionary: Any) -> Reader:
    def read_plain(value: object, limit: int) -> tuple[int, list[Any]]:
        fields = dictionary.__get__(value)
        if type(fields) is not dict or len(fields) > FEW_FIELDS:
            return read_dict(fields, limit)
        items: list[Any] = []
        for field in fields.items():  # for so few, this takes half the time
            items += field
        return len(fields), items

    def read(value: object, limit: int) -> tuple[int, list[Any]]:
        fields = []
        for name, slot in slots:
            try:
                fields.append((name, slot.__get__(value)))
            except AttributeError:
                pass  # it has not been set
        if dictionary:
            fields += dict.items(dictionary.__get__(value))
        return len(fields), end_to_end(fields, limit)

    return read if slots else read_plain


def module_name(kind: type) -> str:
    try:
        name = module_of(kind)
    except AttributeError:
        return ""
    return name if type(name) is str else ""


class Shape:
    """How the instances of one class are read: as one cell by write, or if that is None, as objects by read."""

    write: Callable[[Any], str] | None = None
    read: Reader
    search_work: Callable[[Any], int] | None = None  # what a read may take besides its items, in the heap's units
    letter = ""  # the kind of object, as an O mark gives it

    def __init__(self, kind: type) -> None:
        self.kind = kind  # which keeps its id from being used again
        self.name = shorten(name_of(kind))
        self.module = module_name(kind)
        members: dict[str, Any] = {}
        # A library's class may do anything in a method, where the program's own has hooks and Python's containers change only themselves.
        self.is_foreign = issubclass(kind, (type, ModuleType))
        for ancestor in reversed(ancestors_of(kind)):
            members.update(members_of(ancestor))
            self.is_foreign |= module_name(ancestor) not in (NAME, "builtins", "collections", "abc", "typing")
        self.has_finaliser = "__del__" in members
        self.is_descriptor = "__get__" in members
        is_code = issubclass(kind, (type, ModuleType)) or "__call__" in members and self.module != NAME
        self.is_variable = not is_code and self.module not in ("typing", "__future__")
        self.is_fixed = issubclass(kind, (tuple, frozenset))
        self.is_plain_key = all(type(members[name]) is WrapperDescriptorType for name in members.keys() & KEY_METHODS)
        self.grows_when_read = issubclass(kind, defaultdict)
        self.choose(kind, members)
        self.header = f"{self.letter}\x1f{self.name if self.letter == 'r' else ''}"

    def choose(self, kind: type, members: dict[str, Any]) -> None:
        slots, dictionary = self.descriptors(kind)
        names = members.get("_fields")
        scalars = [write for base, write in SCALARS.items() if issubclass(kind, base)]
        collections = [base for base in COLLECTIONS if issubclass(kind, base)]
        if issubclass(kind, Enum) and dictionary:
            self.write = lambda value: "w" + shorten(str(dictionary.__get__(value).get("_name_")))
        elif scalars:
            self.write = scalars[0]
        elif self.module in ("fractions", "decimal") and self.name in ("Fraction", "Decimal"):
            self.write = written_by("n", str)
        elif issubclass(kind, tuple) and type(names) is tuple:
            self.letter, self.read = "r", named_tuple_reader(names)
        elif collections:
            self.letter, self.read = COLLECTIONS[collections[0]], read_list if kind is list else collection_reader(collections[0])
            self.search_work = table_work(collections[0]) if self.letter == "e" else None
        elif issubclass(kind, OrderedDict):
            self.letter, self.read, self.search_work = "m", read_ordered_dict, ordered_dict_work
        elif issubclass(kind, dict):
            self.letter, self.read, self.search_work = "m", read_dict, table_work(dict)
        elif (slots or dictionary) and self.is_variable and self.module not in ("builtins", "io", "_io", "console"):
            self.letter, self.read = "r", record_reader(slots, dictionary)
        else:
            self.write = lambda _: f"o<{self.name}>"

    @staticmethod
    def descriptors(kind: type) -> tuple[list[tuple[str, Any]], Any]:
        """Returns the descriptors of a class's slots, with their names, and that of its __dict__ or None."""
        slots, dictionary = [], None
        for ancestor in reversed(ancestors_of(kind)):
            members = members_of(ancestor)
            for name, member in members.items():
                is_slot = type(member) is MemberDescriptorType
                if not (is_slot or type(member) is GetSetDescriptorType) or member.__objclass__ is not ancestor:
                    continue
                if name == "__dict__":
                    dictionary = member
                elif is_slot and "__slots__" in members:
                    slots.append((name, member))
        return slots, dictionary


shapes: dict[int, Shape] = {}


def shape_of(kind: type) -> Shape:
    return shapes.get(id(kind)) or shapes.setdefault(id(kind), Shape(kind))


def field_name(name: object) -> str:
    return "w" + shorten(name) if type(name) is str else "w?"


def object_marks(number: str, shape: Shape, length: int, cells: list[str]) -> str:
    """Returns an O, and for a long object the I marks that go on with it."""
    words = "\x1f".join([f"{START}O{number}\x1f{shape.header}\x1f{length}", *cells]) + "\x1d"
    if len(words) <= CELLS_IN_A_MARK * MAX_LENGTH or len(cells) <= CELLS_IN_A_MARK:
        return words
    rest = [f"\x1f{i}\x1f{cells[i]}" for i in range(CELLS_IN_A_MARK, len(cells))]
    return object_marks(number, shape, length, cells[:CELLS_IN_A_MARK]) + change_marks(number, length, rest)


def change_marks(number: str, length: int, changes: list[str]) -> str:
    words = f"{START}I{number}\x1f{length}{''.join(changes[:CELLS_IN_A_MARK])}\x1d"
    return words if len(changes) <= CELLS_IN_A_MARK else words + change_marks(number, length, changes[CELLS_IN_A_MARK:])


class Numbering:
    def cell(self, value: Any) -> str:
        kind = type(value)
        if kind is int and LEAST < value < MOST:
            return f"n{value}"
        if kind is str and len(value) <= MAX_LENGTH and value.isprintable():
            return f"s{value}"
        if value is None:
            return "zNone"
        if kind is float:
            return f"n{value!r}"
        if kind is bool:
            return "bTrue" if value else "bFalse"
        shape = shapes.get(id(kind)) or shape_of(kind)
        return shape.write(value) if shape.write else self.object_cell(value, shape)

    def object_cell(self, value: object, shape: Shape) -> str:
        raise NotImplementedError


snapshot_budget = 300_000


class Snapshot(Numbering):
    """The objects that one mark's values lead to, the nearest first. Every snapshot uses the same numbers, from 1.

    Once a run's snapshots have had their budget of cells, each takes only about as much as fits on a row of a trace.
    """

    def __init__(self) -> None:
        self.items, self.levels, self.room = (MAX_ITEMS, MAX_OBJECTS, 2500) if snapshot_budget > 0 else (20, 3, 40)
        self.level = 0  # of the object whose items are being written; 0 is the mark itself
        self.cells: dict[int, str] = {}
        self.objects: list[tuple[Shape, int, int, list[Any]]] = []

    def object_cell(self, value: object, shape: Shape) -> str:
        if cell := self.cells.get(id(value)):
            return cell
        if self.level and (self.room <= 0 or self.level == self.levels or len(self.objects) >= MAX_OBJECTS):
            return "@0"
        try:
            length, items = shape.read(value, self.items)
        except RecursionError:
            raise  # before Python 3.10, going deeper after one is fatal
        except RuntimeError:  # another thread changed the value
            return "o?"
        self.room -= len(items)
        self.objects.append((shape, self.level + 1, length, items))
        cell = self.cells[id(value)] = f"@{len(self.objects)}"
        return cell

    def marks(self) -> str:
        """Returns the marks that must come before the one that has these cells."""
        global snapshot_budget
        words, cell = "", self.cell
        for number, (shape, self.level, length, items) in enumerate(self.objects, 1):
            if shape.letter == "r":
                cells: list[str] = []
                fields = iter(items)
                for name in fields:
                    is_plain = type(name) is str and name.isidentifier() and len(name) <= MAX_LENGTH
                    cells += "w" + name if is_plain else field_name(name), cell(next(fields))
            else:
                cells = [f"n{item}" if type(item) is int and LEAST < item < MOST else cell(item) for item in items]
            words += object_marks(str(number), shape, length, cells)
            snapshot_budget -= len(cells) + 5
        return words
