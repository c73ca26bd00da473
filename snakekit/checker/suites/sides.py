"""Which side of an assertion is the expected one, where the test's code proves that.

People write `assertEqual` either way round, so order tells nothing. This is a *taint analysis*: a
variable is tainted if the answer may have made or changed its value. It errs towards too many.
"""

import ast
import builtins
from collections.abc import Collection, Iterator
from typing import NamedTuple

from snakekit.source.names import root_of
from snakekit.source.scope import Scope

EQUALITIES = {
    *("assertEqual", "assertIs", "assertAlmostEqual", "assertCountEqual", "assertSequenceEqual"),
    *("assertListEqual", "assertTupleEqual", "assertSetEqual", "assertDictEqual"),
    "assertMultiLineEqual",
}
WANTED_BY = {"assertTrue": True, "assertFalse": False, "assertIsNone": None}
WITH_ONE_OPERAND = {*WANTED_BY, "assertIsNotNone"}
HARMLESS = {*vars(builtins), "pytest", "approx", "math"}


class Assertion(NamedTuple):
    operands: list[ast.expr]
    is_equality: bool = False
    wants: tuple[object, ...] = ()  # the one value that it accepts, if it names none
    has_message: bool = False
    is_exact: bool = True  # whether order counts, in an equality


def assertion_in(statement: ast.stmt) -> Assertion | None:
    match statement:
        case ast.Assert(ast.Compare(left, [operator], [right]), message):
            is_equality = isinstance(operator, ast.Eq | ast.Is)
            return Assertion([left, right], is_equality, has_message=bool(message))
        case ast.Assert(ast.UnaryOp(ast.Not(), operand), message):
            return Assertion([operand], wants=(False,), has_message=bool(message))
        case ast.Assert(test, message):
            return Assertion([test], wants=(True,), has_message=bool(message))
        case ast.Expr(ast.Call(ast.Attribute(ast.Name("self"), name), arguments, keywords)):
            count = 1 if name in WITH_ONE_OPERAND else 2
            if not name.startswith("assert") or len(arguments) < count:
                return None
            has_message = any(each.arg == "msg" for each in keywords)
            has_message |= len(arguments) > count and name != "assertAlmostEqual"
            wants = (WANTED_BY[name],) if name in WANTED_BY else ()
            is_exact = name != "assertCountEqual"
            return Assertion(arguments[:count], name in EQUALITIES, wants, has_message, is_exact)
    return None


def is_fixed(value: ast.expr, function: ast.FunctionDef, given: Collection[str]) -> bool:
    """`given` are the variables from outside the function that are known to hold plain data."""
    scope = Scope(function)
    own = set(scope.writes) - set(scope.parameters)
    tainted = {*scope.reads, *scope.parameters} - own - {*given, *HARMLESS}
    while more := {name for node in scope.nodes for name in spread_by(node, tainted)} - tainted:
        tainted |= more
    return tainted.isdisjoint(Scope(value).reads)


def spread_by(node: ast.AST, tainted: set[str]) -> Iterator[str]:
    match node:
        case ast.Assign(targets, source):
            if not tainted.isdisjoint(Scope(source).reads):
                yield from Scope(*targets).variables
        case (
            ast.For(target, source)
            | ast.AugAssign(target, _, source)
            | ast.comprehension(target, source)
        ):
            if not tainted.isdisjoint(Scope(source).reads):
                yield from Scope(target).variables
        case ast.AnnAssign(target) | ast.NamedExpr(target) | ast.withitem(_, ast.expr() as target):
            yield from Scope(target).variables
        case ast.Call(callee, arguments, keywords) if not is_harmless(callee):
            passed = [*arguments, *(each.value for each in keywords)]
            yield from filter(None, map(root_of, [callee, *passed]))


def is_harmless(callee: ast.expr) -> bool:
    match callee:
        case ast.Attribute(ast.Name("self"), name):
            return name in EQUALITIES or name in WITH_ONE_OPERAND or name == "subTest"
    return root_of(callee) in HARMLESS
