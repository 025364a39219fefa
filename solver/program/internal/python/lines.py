"""Adds the hooks that report lines and variables. variables.py says what they are for.

    path.append(x)      becomes     if on: line(7)
                                    (calling(path.append) if on else path.append)(x)

The 7 is the number of a site, which has the statement's line, its effects and the names that it assigns.
Each hook is behind a test of the builtin __hanoi_on__, so that the program runs at almost its own speed once the variables end.
"""

from __future__ import annotations

import ast

from effects import ANYTHING, BINDS, HARMLESS_BUILTINS, INDEXES, RUNS
from syntax import FUNCTIONS, at, hook, hook_statement, is_name, own_nodes

TYPE_CHECKING = False  # importing typing would slow every build
if TYPE_CHECKING:
    from typing import Any, Iterator, List, Tuple

    Site = Tuple[int, int, Tuple[str, ...]]
    # The sites, the names of the globals, whether the sites may miss an effect, and whether the recorder may hold on to values.
    Plan = Tuple[List[Site], List[str], bool, bool]

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
BLOCKS = "body", "orelse", "finalbody"

# A program that uses one of these names can tell whether the recorder holds its values, or reads its frames.
NOTICES_HOLDING = {"__del__", "weakref", "gc", "getrefcount", "locals", "vars", "exec", "eval", "f_locals"}
# And with one of these, it can change a variable or a field that no statement names.
HIDES_EFFECTS = {"globals", "__dict__", "cached_property", "cell_contents"}


def is_on() -> ast.expr:
    return ast.Name("__hanoi_on__", ast.Load())


def when_on(place: ast.stmt, *hooks: ast.stmt) -> ast.stmt:
    return at(place, ast.If(is_on(), list(hooks), []))


def after_hook(place: ast.expr | ast.stmt, call: ast.expr, value: ast.expr) -> ast.expr:
    """Returns an expression that calls a hook, which gives None, and then has a value."""
    return at(place, ast.BoolOp(ast.Or(), [ast.BoolOp(ast.And(), [is_on(), call]), value]))


def header(node: ast.AST) -> Iterator[ast.AST]:
    """Yields what runs as a part of a statement itself, and not of the statements inside it."""
    yield node
    for field, value in ast.iter_fields(node):
        is_apart = field in BLOCKS and not isinstance(node, ast.IfExp) or field == "handlers"
        if not is_apart and not (field == "target" and isinstance(node, ast.comprehension)):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from header(child)


def assigned(node: ast.AST) -> str | None:
    """Returns the name that a node assigns or deletes."""
    if isinstance(node, ast.Name):
        return None if isinstance(node.ctx, ast.Load) else node.id
    if isinstance(node, ast.alias):
        return node.asname or node.name.partition(".")[0]
    is_named = isinstance(node, (*DEFINITIONS, ast.ExceptHandler)) or type(node).__name__.startswith("Match")
    return getattr(node, "name", None) or getattr(node, "rest", None) if is_named else None


def is_counting(node: ast.AugAssign) -> bool:
    """Reports whether it adds or subtracts a number, which changes no container in place."""
    return isinstance(node.op, (ast.Add, ast.Sub)) and isinstance(node.value, ast.Constant) and type(node.value.value) in (int, float)


def is_harmless(function: ast.expr, harmless: set[str]) -> bool:
    """Reports whether a call of it needs no hook. One that a call makes, such as itemgetter(0), is taken on trust."""
    if isinstance(function, ast.Attribute):
        return function.attr == "get" or is_name(function.value, "str")
    return isinstance(function, (ast.Lambda, ast.Constant, ast.Call)) or isinstance(function, ast.Name) and function.id in harmless


def passes_function(node: ast.AST, harmless: set[str]) -> bool:
    """Reports whether it may hand a builtin something that needs a hook, as map(xs.append, ys) and map(heappop, heaps) do."""
    if not isinstance(node, ast.Call):
        return False
    is_lazy = is_name(node.func, "map") or is_name(node.func, "filter") or is_name(node.func, "iter") and len(node.args) == 2
    given = (node.args[:1] if is_lazy else []) + [keyword.value for keyword in node.keywords if keyword.arg == "key"]
    return not all(is_harmless(function, harmless) for function in given)


class Expressions(ast.NodeTransformer):
    """Passes what is called or changed through a hook. Annotations and the statements of a class are left as they are."""

    def __init__(self, harmless: set[str]) -> None:
        self.harmless = harmless
        self.in_class = False

    def through(self, name: str, node: ast.expr) -> ast.expr:
        if self.in_class:
            return node
        if any(isinstance(part, (ast.Call, ast.Lambda, ast.Yield, ast.YieldFrom)) for part in ast.walk(node)):
            return hook(node, name, node)  # a second copy would double at each link of a chain of calls
        return ast.copy_location(ast.IfExp(is_on(), hook(node, name, node), node), node)

    def visit(self, node: Any) -> Any:
        if isinstance(node, ast.arg):
            return node
        annotations = {field: getattr(node, field) for field in ("annotation", "returns") if hasattr(node, field)}
        vars(node).update(dict.fromkeys(annotations))
        outside = self.in_class
        self.in_class = isinstance(node, ast.ClassDef) or outside and not isinstance(node, FUNCTIONS)
        self.generic_visit(node)
        self.in_class = outside
        vars(node).update(annotations)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.lineno != node.func.end_lineno:
            # Python puts this call on the line of the method's name, but only while it looks like the call of a method.
            node.func.value = after_hook(node.func, hook(node.func, "unsure"), node.func.value)
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") not in self.harmless:
            node.func = self.through("calling", node.func)
        elif isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load):
            node.value = self.through("changing", node.value)
        return node


class Statements:
    """Puts a hook before each statement of the module and of the functions that are marked."""

    def __init__(self) -> None:
        self.sites: list[Site] = []

    def hook(self, node: ast.stmt, around: int) -> ast.expr:
        """Makes a site for a statement. It has the effects of what is around it too."""
        nodes = list(header(node))
        names = tuple(dict.fromkeys(filter(None, map(assigned, nodes))))
        effects = RUNS | around | (BINDS if names else 0) | (INDEXES if any(isinstance(n, ast.Subscript) for n in nodes) else 0)
        if (
            any(isinstance(n, (*IMPORTS, ast.ClassDef, ast.With, ast.AsyncWith, ast.AsyncFor, ast.Await, ast.YieldFrom)) for n in nodes)
            or getattr(node, "decorator_list", None)
            or isinstance(node, ast.AugAssign) and not isinstance(node.target, ast.Name) and not is_counting(node)
            or any(name.startswith("__") for name in names)  # a class changes such a name, and a global with one is not shown
        ):
            effects |= ANYTHING
        self.sites.append((0 if isinstance(node, (*DEFINITIONS, *IMPORTS)) else node.lineno, effects, names))
        return hook(node, "line", len(self.sites) - 1)

    def before(self, node: ast.stmt, around: int) -> ast.stmt:
        hooks: list[ast.stmt] = [at(node, ast.Expr(self.hook(node, around)))]
        if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name) and not is_counting(node):
            hooks.append(hook_statement(node, "changing", ast.Name(node.target.id, ast.Load())))
        return when_on(node, *hooks)

    def body(self, owner: ast.Module | ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        start = 0 if ast.get_docstring(owner) is None else 1
        owner.body[start:] = self.block(owner.body[start:], 0, None)

    def block(self, block: list[ast.stmt], around: int, loop: ast.stmt | None) -> list[ast.stmt]:
        """Returns statements with their hooks. The loop is the for that a continue among them would go on with."""
        marked = []
        for node in block:
            is_future = isinstance(node, ast.ImportFrom) and node.module == "__future__"
            if isinstance(node, ast.While):
                node.test = after_hook(node, self.hook(node, around), node.test)
            elif not is_future and not isinstance(node, (ast.Global, ast.Nonlocal)):
                marked.append(self.before(node, around))
            if isinstance(node, ast.Continue) and loop:
                marked.append(self.before(loop, around))
            if not isinstance(node, DEFINITIONS) and not is_pause(node):
                self.inside(node, around, loop)
            marked.append(node)
        return marked

    def inside(self, node: Any, around: int, loop: ast.stmt | None) -> None:
        """The end of a with, an except or a finally has effects that follow whichever of its statements ran last."""
        if isinstance(node, (ast.For, ast.AsyncFor)):
            node.body = [*self.block(node.body, around, node), self.before(node, around)]
        elif isinstance(node, ast.While):
            node.body = self.block(node.body, around, None)
        elif hasattr(node, "body"):
            node.body = self.block(node.body, ANYTHING if isinstance(node, (ast.With, ast.AsyncWith)) else around, loop)
        for case in getattr(node, "cases", []):
            case.body = self.block(case.body, around, loop)
        for handler in getattr(node, "handlers", []):
            handler.body = [when_on(handler, hook_statement(handler, "unsure")), *self.block(handler.body, ANYTHING, loop)]
        if hasattr(node, "orelse"):
            node.orelse = self.block(node.orelse, around, loop)
        if hasattr(node, "finalbody"):
            node.finalbody = self.block(node.finalbody, ANYTHING, loop)


def is_pause(node: ast.stmt) -> bool:
    """Reports whether it is the with that mark.py puts around a read."""
    return isinstance(node, ast.With) and is_name(getattr(node.items[0].context_expr, "func", node), "__hanoi_pause__")


def global_names(tree: ast.Module, nodes: list[ast.AST]) -> list[str]:
    names = [*map(assigned, own_nodes(tree)), *(name for node in nodes if isinstance(node, ast.Global) for name in node.names)]
    return [name for name in dict.fromkeys(names) if name and not (name.startswith("__") and name.endswith("__"))]


def harmless_names(nodes: list[ast.AST]) -> set[str]:
    """Returns the names that can only mean a hook, a harmless builtin or a function of the file's, so that a call needs no hook."""
    functions = {node for node in nodes if isinstance(node, ast.FunctionDef) and not node.decorator_list}
    others = {node.arg if isinstance(node, ast.arg) else assigned(node) for node in nodes if node not in functions}
    names = set() if "*" in others else {*HARMLESS_BUILTINS, *(function.name for function in functions)}
    return {name for name in names if name not in others} | {f"__hanoi_{name}__" for name in ("line", "changing", "unsure", "pause")}


def assigns_unseen(node: ast.AST, marked: set[Any]) -> bool:
    """Reports whether it may assign a variable of another scope at a time when it is in no open call."""
    if isinstance(node, ast.GeneratorExp):
        return any(isinstance(inner, ast.NamedExpr) for inner in ast.walk(node))
    if isinstance(node, ast.AsyncFunctionDef) or isinstance(node, DEFINITIONS) and node not in marked:
        return any(isinstance(inner, (ast.Global, ast.Nonlocal)) for inner in own_nodes(node))
    return False


def mark_lines(tree: ast.Module, marked: set[Any]) -> Plan:
    nodes = list(ast.walk(tree))
    words = {word for node in nodes for word in map(vars(node).get, ("id", "attr", "name", "module")) if isinstance(word, str)}
    may_hold = not words & NOTICES_HOLDING
    harmless = harmless_names(nodes)
    hides_effects = bool(words & HIDES_EFFECTS) or any(passes_function(node, harmless) or assigns_unseen(node, marked) for node in nodes)
    names = global_names(tree, nodes)
    statements = Statements()
    for node in nodes:
        if isinstance(node, ast.Module) or isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)) and node in marked:
            statements.body(node)
    if may_hold and not hides_effects:  # otherwise every look reads everything
        Expressions(harmless).visit(tree)
        for node in nodes:
            if isinstance(node, ast.FunctionDef) and node not in marked:  # a wrapper has no sites to list its effects
                node.body.insert(0 if ast.get_docstring(node) is None else 1, when_on(node, hook_statement(node, "unsure")))
    # Outside a function, Python finds a name faster if it is declared global.
    for i, first in enumerate(tree.body):
        if not isinstance(first, (ast.Expr, ast.ImportFrom)):  # only a docstring and the imports from __future__ have no hook before them
            tree.body.insert(i, at(first, ast.Global(["__hanoi_on__"])))
            break
    return statements.sites, names, hides_effects, may_hold
