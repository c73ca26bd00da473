"""Running the failing case once more, to see what the answer's tests are given."""

import ast
from collections import deque
from typing import Any, NamedTuple

from snakekit.checker.advice.workbench import Workbench, can_be_edited
from snakekit.source.scope import Scope

NOTE = "note a value"  # a name that no learner's code can have
LAST_FEW = 20
MOST_ITEMS = 50


class Value(NamedTuple):
    kind: type
    plain: str | None  # its text, if it is a small number or a cell, which cannot change inside
    item_kind: type | None  # of all its items, if it is a small list, set or deque of one kind


Seen = dict[ast.expr, deque[Value]]  # the last few values of each expression


def values_of_tests(bench: Workbench, case: int) -> Seen:
    """Watch the sides of each comparison, and the variables in the test of each `while`."""
    scope = Scope(*filter(can_be_edited, bench.tree.body))
    watched: list[ast.expr] = []
    for test in scope.find(ast.Compare):
        sides = [test.left, *test.comparators]
        watched += (
            sides if isinstance(test.ops[0], ast.In | ast.NotIn) else filter(is_simple, sides)
        )
    for loop in scope.find(ast.While):
        watched += [each for each in Scope(loop.test).find(ast.Name) if each not in scope.callees]
    return values_of(watched, bench, case)


def values_in_sums(bench: Workbench, case: int) -> Seen:
    sums = Scope(*filter(can_be_edited, bench.tree.body)).find(ast.BinOp)
    sides = [side for each in sums for side in (each.left, each.right)]
    return values_of([side for side in sides if isinstance(side, ast.Name)], bench, case)


def values_of(watched: list[ast.expr], bench: Workbench, case: int) -> Seen:
    seen: Seen = {node: deque(maxlen=LAST_FEW) for node in watched}
    records = list(seen.values())

    def note(number: int, value: object) -> object:
        plain = repr(value) if is_plain(value) else None
        records[number].append(Value(type(value), plain, kind_of_items(value)))
        return value

    replacements: dict[ast.AST, ast.AST] = {
        node: ast.Call(ast.Name(NOTE, ast.Load()), [ast.Constant(number), node], [])
        for number, node in enumerate(seen)
    }
    bench.lent[NOTE] = note
    bench.first_failure(replacements, [case])
    return seen


def is_simple(node: ast.expr) -> bool:
    return isinstance(node, ast.Name | ast.Constant | ast.Attribute | ast.List | ast.Tuple)


def kind_of_items(value: Any) -> type | None:
    if type(value) not in (list, set, deque) or len(value) > MOST_ITEMS:
        return None
    kinds = set(map(type, value))
    return kinds.pop() if len(kinds) == 1 else None


def is_plain(value: object) -> bool:
    parts = value if type(value) is tuple and len(value) == 2 else (value,)
    return all(type(part) is int and part.bit_length() < 64 for part in parts)
