"""Finds how a program's functions can be called from outside, and what a judge's editor would have imported for them."""

from __future__ import annotations

import ast

from syntax import is_member, is_name

TYPE_CHECKING = False  # importing typing would slow every build
if TYPE_CHECKING:
    from syntax import Function

TYPING_NAMES = "Any Callable DefaultDict Deque Dict Generator Iterable Iterator List Optional Sequence Set Tuple Union".split()


def describe(function: Function, name: str, around: list[ast.AST], lines: list[bytes]) -> dict[str, object]:
    """Returns a build.Function. The nodes around the function begin with its module."""
    args = function.args
    positional = [*args.posonlyargs, *args.args]
    required = len(positional) - len(args.defaults)
    parameters = [
        {"Name": arg.arg, "Type": spelling(arg.annotation, lines), "HasDefault": i >= required} for i, arg in enumerate(positional)
    ]
    if isinstance(around[-1], ast.ClassDef) and not is_decorated(function, "staticmethod"):
        del parameters[:1]
    return {
        "First": function.lineno, "Last": function.end_lineno or function.lineno,
        "Name": name, "Callee": callee(function, name, around), "Parameters": parameters or None,
    }


def spelling(node: ast.expr | None, lines: list[bytes]) -> str:
    if not node:
        return ""
    own = lines[node.lineno - 1:node.end_lineno]
    own[-1] = own[-1][:node.end_col_offset]
    return " ".join(b" ".join(own)[node.col_offset:].decode().split())


def is_decorated(node: ast.AST, name: str) -> bool:
    decorators = [d.func if isinstance(d, ast.Call) else d for d in getattr(node, "decorator_list", [])]
    return any(is_name(d, name) or is_member(d, name) for d in decorators)


def definition(name: str, scope: ast.AST) -> ast.AST | None:
    """Returns the last statement of a module or a class that defines a name."""
    for node in reversed(list(ast.iter_child_nodes(scope))):
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)) and node.name == name:
            return node
        if isinstance(node, ast.Assign) and is_name(node.targets[0], name) and isinstance(node.value, ast.Lambda):
            return node
    return None


def callee(function: Function, name: str, around: list[ast.AST]) -> str:
    module, parent = around[0], around[-1]
    if isinstance(function, ast.AsyncFunctionDef) or None in function.args.kw_defaults:
        return ""
    if definition(name, module) in (function, parent):
        return "" if name == "main" and not function.args.args else name
    if not isinstance(parent, ast.ClassDef) or definition(parent.name, module) is not parent or definition(name, parent) is not function:
        return ""
    if name.startswith("__") or is_decorated(function, "property") or is_decorated(function, "setter"):
        return ""
    if is_decorated(function, "staticmethod") or is_decorated(function, "classmethod"):
        return f"{parent.name}.{name}"
    return f"{parent.name}().{name}" if needs_no_arguments(parent, module) else ""


def needs_no_arguments(class_: ast.ClassDef, module: ast.AST) -> bool:
    """Reports whether a class is sure to make an object with no arguments."""
    if isinstance(init := definition("__init__", class_), ast.FunctionDef):
        args = init.args
        return len(args.posonlyargs) + len(args.args) - len(args.defaults) <= 1 and None not in args.kw_defaults
    if is_decorated(class_, "dataclass") and any(isinstance(node, ast.AnnAssign) and not node.value for node in class_.body):
        return False
    bases = [definition(getattr(base, "id", ""), module) for base in class_.bases if not is_name(base, "object")]
    return all(isinstance(base, ast.ClassDef) and base.lineno < class_.lineno and needs_no_arguments(base, module) for base in bases)


def missing_types(module: ast.Module) -> list[str]:
    """Returns the names of typing that a file uses and does not import, if it does nothing but define things."""
    if not all(map(only_defines, module.body)):
        return []
    used: set[str] = set()
    bound: set[str] = set()
    for node in ast.walk(module):
        if isinstance(node, ast.Name):
            (used if isinstance(node.ctx, ast.Load) else bound).add(node.id)
        elif isinstance(node, ast.alias):
            bound.add(node.asname or node.name)
        elif isinstance(node, (ast.ClassDef, ast.FunctionDef)):
            bound.add(node.name)
    return [] if "*" in bound else [name for name in TYPING_NAMES if name in used - bound]


def only_defines(node: ast.stmt) -> bool:
    if isinstance(node, (ast.Assign, ast.AnnAssign, ast.Expr)):
        return not any(isinstance(inner, ast.Call) for inner in ast.walk(node))
    return isinstance(node, (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef))
