"""Code that Python reads in another way than a beginner means it. `lint.py` decides on each."""

import ast
from collections.abc import Iterator

from snakekit.checker.advice.edits import changed
from snakekit.checker.advice.slips import Slip
from snakekit.language import N_
from snakekit.source.scope import FunctionNode, Scope

NO_POWER = N_("In `{code}`, `^` does not make a power. For that, Python has `**`.")
NO_AND = N_("In `{code}`, the comma makes a tuple of two tests. To need both, write `and`.")
ZERO_IS_FALSE = N_(
    "In a test, `{code}` counts as false when it is 0 or empty, too. To ask only for None, use "
    "`is None` or `is not None`."
)
FIRST_EQUAL = N_("`{code}` takes out the first item that is equal, and that may not be the last.")
NOT_RUN = N_("`{code}` calls an `async` function. That runs only with `await` before it.")


def surprises_in(function: FunctionNode) -> Iterator[Slip]:
    scope = Scope(function)
    coroutines = [each.name for each in scope.find(ast.AsyncFunctionDef)]
    for node in scope.nodes:
        match node:
            case ast.BinOp(base, ast.BitXor()):
                is_certain = ast.unparse(base) == "2"  # a hash function may mean its `^`
                yield Slip(NO_POWER, node, [changed(node, op=ast.Pow())], is_certain)
            case ast.Tuple([ast.Compare(), ast.Compare()] as tests):
                yield Slip(NO_AND, node, [ast.BoolOp(ast.And(), tests)])
            case ast.If(test) | ast.IfExp(test) | ast.While(test):
                yield from zero_for_none(test, scope)
            case ast.Expr(ast.Call(ast.Attribute(owner, "remove"), [_])):
                pop = ast.Call(ast.Attribute(owner, "pop", ast.Load()), [], [])
                yield Slip(FIRST_EQUAL, node, [ast.Expr(pop)])
            case ast.Expr(ast.Call(ast.Name(name)) as call) if name in coroutines:
                yield Slip(NOT_RUN, node, [ast.Expr(ast.Await(call))])


def zero_for_none(test: ast.expr, scope: Scope) -> Iterator[Slip]:
    """Only a variable that may be None is meant to be tested for that."""
    is_negated = isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not)
    variable = test.operand if isinstance(test, ast.UnaryOp) else test
    if isinstance(variable, ast.Name) and variable.id in set_to_none(scope):
        comparison = ast.Is() if is_negated else ast.IsNot()
        mend = ast.Compare(variable, [comparison], [ast.Constant(None)])
        yield Slip(ZERO_IS_FALSE, variable, mend_elsewhere={test: mend})


def set_to_none(scope: Scope) -> Iterator[str]:
    for node in scope.nodes:
        match node:
            case ast.Assign([ast.Name(name)], ast.Constant(None)):
                yield name
            case ast.arguments(args=[*_, ast.arg(name)], defaults=[*_, ast.Constant(None)]):
                yield name
