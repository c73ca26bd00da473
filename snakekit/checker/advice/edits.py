"""What an edit of an answer is. None changes the learner's tree: each says how one could."""

import ast
from copy import copy
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from snakekit.checker.advice.workbench import Replacements

BRANCHES = ("body", "orelse")

Code = ast.expr | ast.stmt
Node = TypeVar("Node", bound=ast.AST)


class Change(Enum):
    """What an edit does to its suspects."""

    ALTERS = auto()
    MOVES = auto()
    SWAPS = auto()
    REMOVES = auto()
    REWRITES = auto()
    ADDS_TO = auto()  # the suspect is the statement whose block gets one more line


class Edit(NamedTuple):
    replacements: Replacements
    change: Change
    suspects: list[Code]  # the learner's own code that is at fault, if this edit is the repair
    reach: int = 0  # once it is known to be a repair, how many of the lines then run


def suspect_lines(edit: Edit) -> set[int]:
    return {suspect.lineno for suspect in edit.suspects}


def changed(node: Node, **fields: object) -> Node:
    other = copy(node)
    vars(other).update(fields)
    return other


def is_docstring(line: ast.stmt) -> bool:
    return isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant)


def call_of(name: str, argument: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), [argument], [])


def nothing_for(line: ast.stmt) -> ast.stmt:
    return ast.copy_location(ast.Pass(), line)
