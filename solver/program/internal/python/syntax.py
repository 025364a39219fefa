"""Looks through a syntax tree, and makes the nodes that call hooks."""

from __future__ import annotations

import ast

TYPE_CHECKING = False  # importing typing would slow every build
if TYPE_CHECKING:
    from typing import Iterator, TypeVar, Union

    Definition = Union[ast.FunctionDef, ast.AsyncFunctionDef]
    Function = Union[Definition, ast.Lambda]
    Node = TypeVar("Node", bound=ast.AST)

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Yields what a function holds, but not what functions inside it hold."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, FUNCTIONS):
            yield from own_nodes(child)


def is_name(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Name) and node.id == name


def is_member(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Attribute) and node.attr == name


def names(tree: ast.AST, name: str) -> bool:
    return any(is_name(node, name) or is_member(node, name) for node in ast.walk(tree))


def at(place: ast.expr | ast.stmt, node: Node) -> Node:
    """Puts a new node on the first line of an old one."""
    for field in "lineno", "end_lineno":
        setattr(node, field, place.lineno)
    for field in "col_offset", "end_col_offset":
        setattr(node, field, 0)
    return node


def hook(place: ast.expr | ast.stmt, name: str, *args: ast.expr | int) -> ast.expr:
    values = [ast.Constant(arg) if isinstance(arg, int) else arg for arg in args]
    return at(place, ast.Call(ast.Name(f"__hanoi_{name}__", ast.Load()), values, []))


def hook_statement(place: ast.stmt, name: str, *args: ast.expr | int) -> ast.stmt:
    return at(place, ast.Expr(hook(place, name, *args)))
