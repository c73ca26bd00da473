"""Compiling a budget into code, so that it counts its own lines and needs no tracer.

Code can go on for ever only by looping or by calling. So each function and each turn of a loop
starts with a checkpoint, which adds the lines of its block and seldom does more:

    while todo:
        budget.lines += 3
        if budget.lines > budget.next_checkpoint:
            budget.checkpoint(True)
        cell = todo.pop()
        room.add(cell)

The invariant is that a loop's checkpoint is outside every `try` of its body. Once the budget is
spent each checkpoint raises, so no `except:` can keep a loop going.
"""

import ast
from collections.abc import Callable
from typing import Any, TypeVar

from snakekit.runtime.recompiling import nodes_in

BUDGET = "<the budget>"  # a placeholder, as `recompiling.with_constants` takes

Node = TypeVar("Node", bound=ast.AST)
Function = ast.FunctionDef | ast.AsyncFunctionDef


def add_checkpoints(tree: ast.Module) -> None:
    for node in nodes_in(tree):
        if check := CHECKS.get(type(node)):
            check(node)
    note_calls_of_methods(tree)


def note_calls_of_methods(tree: ast.Module) -> None:
    for statement in tree.body:
        if isinstance(statement, ast.ClassDef):
            for member in statement.body:
                if isinstance(member, Function):
                    name = f"{statement.name}.{member.name}"
                    member.body.insert(0, Writer(member).note_call(name))


def check_function(function: Function) -> None:
    has_docstring = ast.get_docstring(function, clean=False) is not None
    statements = function.body[1:] if has_docstring else function.body
    function.body[:0] = Writer(function).checkpoint(max(lines_of(statements), 1))


def check_loop(loop: ast.For | ast.AsyncFor | ast.While) -> None:
    """The checkpoint has the loop's first line, which is then the one that a stop quotes."""
    is_while = isinstance(loop, ast.While)
    loop.body[:0] = Writer(loop).checkpoint(1 + lines_of(loop.body), is_while)


def count_branches(statement: ast.If) -> None:
    """A branch's first line is counted with its `if`, so most need no count of their own."""
    for branch in (statement.body, statement.orelse):
        if len(branch) > 2:
            branch.insert(0, Writer(branch[0]).count(lines_of(branch) - 1))


def check_comprehension(loop: ast.comprehension) -> None:
    loop.ifs.insert(0, Writer(loop.target).call("spend"))


def check_lambda(function: ast.Lambda) -> None:
    write = Writer(function)
    function.body = write.node(ast.BoolOp, ast.And(), [write.call("spend"), function.body])


CHECKS: dict[type, Callable[[Any], None]] = {
    ast.FunctionDef: check_function,
    ast.AsyncFunctionDef: check_function,
    ast.Lambda: check_lambda,
    ast.While: check_loop,
    ast.For: check_loop,
    ast.AsyncFor: check_loop,
    ast.comprehension: check_comprehension,
    ast.If: count_branches,
}


def lines_of(statements: list[ast.stmt]) -> int:
    """Return about how many lines a block runs, without those that count themselves."""
    return sum(2 if isinstance(each, ast.If) else 1 for each in statements)


class Writer:
    """Makes nodes that have the position of `place`."""

    def __init__(self, place: ast.stmt | ast.expr) -> None:
        self.position = {"lineno": place.lineno, "col_offset": place.col_offset}

    def node(self, kind: type[Node], *fields: Any) -> Node:
        return kind(*fields, **self.position)

    def budget(self, attribute: str, context: type[ast.expr_context] = ast.Load) -> ast.Attribute:
        return self.node(ast.Attribute, self.node(ast.Constant, BUDGET), attribute, context())

    def call(self, method: str, *values: object) -> ast.Call:
        arguments = [self.node(ast.Constant, value) for value in values]
        return self.node(ast.Call, self.budget(method), arguments, [])

    def count(self, lines: int) -> ast.stmt:
        total = self.budget("lines", ast.Store)
        return self.node(ast.AugAssign, total, ast.Add(), self.node(ast.Constant, lines))

    def checkpoint(self, lines: int, is_while: bool = False) -> list[ast.stmt]:
        spent, allowed = self.budget("lines"), self.budget("next_checkpoint")
        is_due = self.node(ast.Compare, spent, [ast.Gt()], [allowed])
        ask = self.node(ast.Expr, self.call("checkpoint", is_while))
        return [self.count(lines), self.node(ast.If, is_due, [ask], [])]

    def note_call(self, name: str) -> ast.stmt:
        add = self.node(ast.Attribute, self.budget("called"), "add", ast.Load())
        return self.node(ast.Expr, self.node(ast.Call, add, [self.node(ast.Constant, name)], []))
