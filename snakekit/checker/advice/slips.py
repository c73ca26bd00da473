"""Lines that look like a beginner's slip, each with how to mend it. `lint.py` decides on them."""

import ast
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from snakekit.checker.advice.code_facts import gives_a_value
from snakekit.checker.advice.edits import BRANCHES, Code, call_of, changed
from snakekit.checker.advice.workbench import Replacements
from snakekit.checker.calls import MAKE
from snakekit.language import N_
from snakekit.source.scope import FunctionNode, Scope

GIVE_NONE = {"reverse", "sort", "append", "appendleft", "extend", "insert", "shuffle", "add"}
GIVE_NONE |= {"remove", "discard", "update", "clear"}
GIVE_VALUES = {"np", "numpy", "operator"}  # modules with functions of those names
GIVE_NEW = {"sorted", "reversed", "lower", "upper", "strip", "replace", "union", "join"}
COUNTERS = ("length", "size", "count")
ONE = ast.Constant(1)
LAZY = ("map", "filter")

NOT_CALLED = N_("`{code}` does nothing by itself. It runs only with round brackets after it.")
ONLY_COMPARES = N_(
    "`{code}` only compares, and its result is thrown away. To set a value, use one `=`."
)
NO_ASSERT = N_("`{code}` only compares. To make it a test, put `assert` before it.")
THROWN_AWAY = N_("`{code}` works out a value and throws it away. Keep it with `=`, or return it.")
NEVER_RUN = N_("`{code}` does nothing until something goes through its items. Use a `for` loop.")
RESULT_LOST = N_("The result of `{code}` is never returned or kept.")
NOT_RAISED = N_("`{code}` makes an error, but does not stop with it. To do that, use raise.")
PLUS_SWAPPED = N_("`{code}` sets the value to 1. To change it by 1, write `+= 1`.")
MINUS_SWAPPED = N_("`{code}` sets the value to -1. To change it by 1, write `-= 1`.")
LEFT_TO_RIGHT = N_(
    "In `{code}` the targets are set from left to right, so a variable has moved on before the "
    "attribute after it is set."
)
RESULT_IS_NONE = N_(
    "`{code}` changes things in place, and gives back None. Put it on a line of its own."
)
SPREADS = N_("`{code}` adds each part of that value by itself. To add it whole, use `append`.")
SAME_ROW = N_(
    "`{code}` holds one list many times, so a change to one row shows in all. Make each anew."
)
OWN_TEST = N_(
    "In `{code}`, the part after `or` or `and` is a test of its own. Compare on both sides."
)
SAME_OBJECT = N_(
    "`{code}` asks whether they are one object. To compare values, use `==`, not `is`."
)
WITH_ITSELF = N_("`{code}` compares a value with itself.")
WITH_ITS_NEGATIVE = N_("`{code}` has the same variable on both sides, so it is true only for 0.")
QUOTED = N_(
    "`{code}` is in quotes, so it is only text. Without them, it is the value of that name."
)
TOP_END = N_("`{code}` can give its second number too: `randint` includes both ends.")
NOT_AWAITED = N_("`{code}` does not wait unless it has `await` before it.")
ONE_TURN = N_("Your loop `{code}` always returns on its first turn, so it never gets to a second.")
COMMA_IN_ASSERT = N_("A comma does not compare, so `{code}` tests less than it seems to. Use `==`.")
BRACKETS_IN_ASSERT = N_(
    "In `{code}`, the outer brackets make a tuple, and that always counts as true. Take them away."
)
NO_SELF = N_("`{code}` sets a variable of this method's own. The object's needs `self.` before it.")
NO_COPY = N_("`{code}` makes no copy. So a change through one name shows through the other.")
NEVER_REACHED = N_("`{code}` ends the call at once, so the line under it never runs.")
HALF_A_SWAP = N_(
    "`{code}` writes over the old value, so the next line only copies the new one back."
)
SHRINKS = N_(
    "`{code}` goes through a list that the loop takes items out of, so it skips the item after "
    "each. Go through a copy."
)
COUNTS_UP = N_(
    "`{code}` counts upward, so it is empty if it starts above its end. To count down, `range` "
    "needs a third number."
)
ONE_OF_THEM = N_("In `{code}`, the brackets give just one of their values. Compare each by itself.")
STOPS_SHORT = N_("`{code}` stops just before its second number, so that one is not in it.")
FALSE_VALUE = N_(
    "`{code}` counts as false for a value that is 0 or empty too. To ask for a key, use `in`."
)
INNER_BREAK = N_("`{code}` leaves only the inner loop. The loop round that one goes on.")
BARE_LEFT = N_(
    "In `{code}`, the part before `or` or `and` is a test of its own. Compare on both sides."
)


class Slip(NamedTuple):
    template: str
    node: Code
    mends: Sequence[Code] = ()  # what the learner may have meant
    is_certain: bool = False  # whether it is a slip in any code
    error: str | None = None  # words of an error that it leads to
    mend_elsewhere: Replacements | None = None  # if it is other code that has to change


def slips_in(function: FunctionNode, own_methods: set[str]) -> list[Slip]:
    """Return them from the top. `own_methods` may return what they like, whatever their names."""
    scope = Scope(function)
    slips = list(results_that_are_none(scope, own_methods))
    slips += lost_recursions(function, scope)
    for node in scope.nodes:
        if isinstance(node, ast.stmt):
            slips += slips_in_blocks(node)
            slips += inner_breaks(node)
        match node:
            case ast.Expr(ast.Compare() as test) if function.name.startswith("test_"):
                slips.append(Slip(NO_ASSERT, node, [ast.Assert(test)], is_certain=True))
            case ast.Expr(ast.Call(ast.Attribute(ast.Name("asyncio"), "sleep")) as wait):
                awaited = ast.Expr(ast.Await(wait))
                slips.append(Slip(NOT_AWAITED, node, [awaited], is_certain=True))
            case ast.Expr():
                slips += slips_in_bare_value(node)
            case ast.Assign():
                slips += slips_in_assignment(node)
                slips += missing_self(node, function, scope)
            case ast.stmt():
                slips += slips_in_statement(node)
            case ast.expr():
                slips += slips_in_expression(node)
    return sorted(slips, key=lambda slip: slip.node.lineno)


def lost_recursions(function: FunctionNode, scope: Scope) -> Iterator[Slip]:
    """A function that changes nothing is called only for its result."""
    if function.name not in scope.calls or not gives_a_value(scope):
        return
    if may_change_something(function, scope):
        return
    for line in scope.find(ast.Expr):
        match line.value:
            case ast.Call(ast.Name(function.name)):
                yield Slip(RESULT_LOST, line, is_certain=True)


def may_change_something(function: FunctionNode, scope: Scope) -> bool:
    """A number or a list that the call makes for itself does not count."""
    own = set(own_values(scope)) - {*scope.parameters, *scope.declared_global}
    harmless = {function.name, "len", "range", *(f"{name}.append" for name in own)}
    for node in scope.nodes:
        match node:
            case ast.Attribute(ctx=ast.Store() | ast.Del()):
                return True
            case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Global() | ast.Nonlocal():
                return True
            case ast.AugAssign(target) if ast.unparse(target) not in own:
                return True
            case ast.Call(callee) if ast.unparse(callee) not in harmless:
                return True
    return False


def own_values(scope: Scope) -> Iterator[str]:
    for line in scope.find(ast.Assign):
        match line:
            case ast.Assign([ast.Name(name)], ast.Constant() | ast.List()):
                yield name


def slips_in_blocks(holder: ast.stmt) -> Iterator[Slip]:
    """Yield those that show only in two lines together."""
    for branch in BRANCHES:
        for line, following in pairwise(getattr(holder, branch, [])):
            match line, following:
                case ast.Return(), _ if does_some_work(following):
                    yield Slip(NEVER_REACHED, line, is_certain=True)
                case ast.Assign([one], other), ast.Assign([target], value):
                    if is_same_code(other, target) and is_same_code(one, value):
                        yield Slip(HALF_A_SWAP, line, is_certain=True)


def inner_breaks(outer: ast.stmt) -> Iterator[Slip]:
    """The mend leaves the outer loop too, unless the inner one ran to its end."""
    if not isinstance(outer, ast.For | ast.While):
        return
    *above, inner = outer.body
    if isinstance(inner, ast.For | ast.While) and not inner.orelse:
        both = changed(outer, body=[*above, changed(inner, orelse=[ast.Continue()]), ast.Break()])
        for line in Scope(inner).find(ast.Break):
            yield Slip(INNER_BREAK, line, mend_elsewhere={outer: both})


def does_some_work(line: ast.stmt) -> bool:
    """What is left of a stub does none, nor does a spare `return`."""
    match line:
        case ast.Expr(ast.Call()) | ast.Return(ast.Call()):
            return True
    return isinstance(line, ast.Assign | ast.AugAssign | ast.If | ast.For | ast.While)


def is_same_code(one: ast.expr, other: ast.expr) -> bool:
    return ast.unparse(one) == ast.unparse(other)


def slips_in_bare_value(line: ast.Expr) -> Iterator[Slip]:
    value = line.value
    match value:
        case ast.Name():
            yield Slip(NOT_CALLED, line, [ast.Expr(ast.Call(value, [], []))])
            yield Slip(RESULT_LOST, line, [ast.Return(value)])
        case ast.Constant(bool()):
            yield Slip(RESULT_LOST, line, [ast.Return(value)])
        case ast.Attribute():
            yield Slip(NOT_CALLED, line, [ast.Expr(ast.Call(value, [], []))], is_certain=True)
        case ast.Compare(ast.Call()):
            yield Slip(RESULT_LOST, line, ways_to_keep(value), is_certain=True)
        case ast.Compare(target, [ast.Eq()], [other]):
            yield Slip(RESULT_LOST, line, [ast.Return(value)])
            yield Slip(ONLY_COMPARES, line, assignments(target, other), is_certain=True)
        case ast.BinOp() | ast.Compare() | ast.Tuple() if not Scope(value).has(ast.Call):
            yield Slip(THROWN_AWAY, line, ways_to_keep(value), is_certain=True)
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in GIVE_NEW:
            yield Slip(THROWN_AWAY, line, ways_to_keep(value))
        case ast.Call(ast.Name(name)) if name in LAZY:
            yield Slip(NEVER_RUN, line, [ast.Expr(call_of("list", value))], is_certain=True)
        case ast.Call(ast.Name(name)) if name.endswith("Error"):
            yield Slip(NOT_RAISED, line, [ast.Raise(value)], is_certain=True)
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            if name != "print" and name not in GIVE_NONE:
                yield Slip(RESULT_LOST, line, ways_to_keep(value))
        case ast.BinOp():
            yield Slip(RESULT_LOST, line, ways_to_keep(value))


def ways_to_keep(value: ast.expr) -> list[Code]:
    """It may be meant for what it was made from, or else for the caller."""
    match value:
        case ast.Call(ast.Attribute(source, method)) if method in GIVE_NEW:
            return [*assignments(source, value), ast.Return(value)]
        case ast.Call(ast.Attribute(owner), [source, *_]):
            return [*assignments(source, value), *assignments(owner, value), ast.Return(value)]
        case ast.BinOp(source) | ast.Call(args=[source, *_]):
            return [*assignments(source, value), ast.Return(value)]
    return [ast.Return(value)]


def assignments(target: ast.expr, value: ast.expr) -> list[Code]:
    if not isinstance(target, ast.Name | ast.Attribute | ast.Subscript):
        return []
    return [ast.Assign([changed(target, ctx=ast.Store())], value)]


def slips_in_assignment(line: ast.Assign) -> Iterator[Slip]:
    match line:
        case ast.Assign(
            [ast.Name() | ast.Attribute() as target], ast.UnaryOp(ast.UAdd(), ast.Constant(1))
        ):
            yield Slip(PLUS_SWAPPED, line, [ast.AugAssign(target, ast.Add(), ONE)], is_certain=True)
        case ast.Assign(
            [ast.Name() | ast.Attribute() as target], ast.UnaryOp(ast.USub(), ast.Constant(1))
        ):
            is_a_count = isinstance(target, ast.Attribute) and target.attr in COUNTERS
            yield Slip(MINUS_SWAPPED, line, [ast.AugAssign(target, ast.Sub(), ONE)], is_a_count)
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if is_set_too_late(targets):
            backwards = ast.Assign(
                [ast.Tuple(targets[::-1], ast.Store())], ast.Tuple(values[::-1], ast.Load())
            )
            yield Slip(LEFT_TO_RIGHT, line, [backwards])
        case ast.Assign([ast.Name() | ast.Attribute()], ast.Name() | ast.Attribute() as value):
            copied = ast.Call(ast.Attribute(value, "copy", ast.Load()), [], [])
            yield Slip(NO_COPY, line, [changed(line, value=copied)])


def is_set_too_late(targets: list[ast.expr]) -> bool:
    moved = set()
    for target in targets:
        match target:
            case ast.Name(name):
                moved.add(name)
            case ast.Attribute(ast.Name(name)) if name in moved:
                return True
    return False


def missing_self(line: ast.Assign, function: FunctionNode, scope: Scope) -> Iterator[Slip]:
    match line.targets, scope.parameters:
        case [ast.Name(name) as variable], ["self", *_]:
            attribute = ast.Attribute(ast.Name("self", ast.Load()), name, ast.Store())
            is_idle = name not in scope.reads or ast.unparse(line.value) == name
            is_certain = is_idle and (name in scope.attributes or function.name == MAKE)
            mend = changed(line, targets=[attribute, variable])
            yield Slip(NO_SELF, line, [mend], is_certain, error=f"attribute '{name}'")


def slips_in_statement(line: ast.stmt) -> Iterator[Slip]:
    match line:
        case ast.Return(ast.Call(ast.Name(name)) | ast.Name(name)) if name.endswith("Error"):
            yield Slip(NOT_RAISED, line, [ast.Raise(line.value)], is_certain=True)
        case ast.Assert(ast.Tuple([_, ast.Constant(str()) | ast.JoinedStr()])):
            yield Slip(BRACKETS_IN_ASSERT, line, is_certain=True)
        case ast.Assert(ast.Tuple([_, *_])) | ast.Assert(ast.Call(), ast.Tuple()):
            yield Slip(COMMA_IN_ASSERT, line, is_certain=True)
        case ast.Assert(ast.Call() as call, ast.Name() as other):
            yield Slip(COMMA_IN_ASSERT, line, [ast.Assert(ast.Compare(call, [ast.Eq()], [other]))])
        case ast.AugAssign(_, ast.Add(), ast.Name() | ast.Subscript() | ast.Tuple() | ast.Call()):
            yield Slip(SPREADS, line, [changed(line, value=ast.List([line.value], ast.Load()))])
        case ast.For() | ast.While() if always_returns(line.body):
            if not Scope(line).has(ast.Continue, ast.Break):
                yield Slip(ONE_TURN, line, is_certain=True)
        case ast.For(iter=items) if takes_from(ast.unparse(items), line):
            yield Slip(SHRINKS, line, [changed(line, iter=call_of("list", items))])


def takes_from(name: str, loop: ast.For) -> bool:
    return any(ast.unparse(callee) == f"{name}.remove" for callee in Scope(loop).callees)


def always_returns(body: list[ast.stmt]) -> bool:
    match body:
        case [*_, ast.Return()]:
            return True
        case [*_, ast.If(body=first, orelse=second)]:
            return always_returns(first) and always_returns(second)
    return False


def slips_in_expression(node: ast.expr) -> Iterator[Slip]:
    match node:
        case ast.BoolOp(_, [ast.Compare(_, [ast.Eq() | ast.NotEq()]) as first, *others]):
            yield from tests_of_their_own(node, first, others)
        case ast.BoolOp(_, [ast.Name() as bare, ast.Compare(ast.Name()) as test]):
            yield Slip(BARE_LEFT, node, [changed(node, values=[changed(test, left=bare), test])])
        case ast.Compare(ast.BoolOp(_, values) as either):
            tests = [changed(node, left=value) for value in values]
            yield Slip(ONE_OF_THEM, node, [changed(either, values=tests)])
        case ast.Call(ast.Name("range"), [start, end]) if not isinstance(start, ast.Constant):
            yield Slip(COUNTS_UP, node, [changed(node, args=[start, end, ast.Constant(-1)])])
        case ast.Compare(_, [ast.In()], [ast.Call(ast.Name("range"), [start, end]) as numbers]):
            longer = changed(numbers, args=[start, ast.BinOp(end, ast.Add(), ONE)])
            yield Slip(STOPS_SHORT, numbers, [longer])
        case ast.UnaryOp(ast.Not(), ast.Call(ast.Attribute(table, "get"), [key]) as found):
            yield Slip(FALSE_VALUE, found, [ast.Compare(key, [ast.In()], [table])])
        case ast.Compare(_, [ast.Is() | ast.IsNot() as op], [other]) if not is_singleton(other):
            equality = ast.Eq() if isinstance(op, ast.Is) else ast.NotEq()
            yield Slip(SAME_OBJECT, node, [changed(node, ops=[equality])])
        case ast.Compare(ast.Name(name), [ast.Eq()], [ast.UnaryOp(ast.USub(), ast.Name(other))]):
            if name == other:
                yield Slip(WITH_ITS_NEGATIVE, node, is_certain=True)
        case ast.Constant(str(text)) if text.isidentifier() and text.isupper():
            yield Slip(QUOTED, node, [ast.Name(text, ast.Load())])
        case ast.Call(ast.Attribute(attr="randint"), [low, high]):
            lower = ast.BinOp(high, ast.Sub(), ONE)
            yield Slip(TOP_END, node, [changed(node, args=[low, lower])])
        case ast.Compare(ast.Name() | ast.Attribute() | ast.Subscript() as left, [_], [right]):
            if ast.dump(left) == ast.dump(right):
                yield Slip(WITH_ITSELF, node, is_certain=True)
        case ast.BinOp(ast.List([ast.List() | ast.BinOp(ast.List()) as row]), ast.Mult(), count):
            turns = ast.comprehension(ast.Name("_", ast.Store()), call_of("range", count), [], 0)
            yield Slip(SAME_ROW, node, [ast.ListComp(row, [turns])])


def tests_of_their_own(
    node: ast.BoolOp, first: ast.Compare, others: list[ast.expr]
) -> Iterator[Slip]:
    """As in `key == "w" or "W"`."""
    if all(isinstance(each, ast.Constant | ast.Tuple | ast.Name) for each in others):
        compared = [changed(first, comparators=[each]) for each in others]
        is_certain = not isinstance(others[0], ast.Name)
        yield Slip(OWN_TEST, node, [changed(node, values=[first, *compared])], is_certain)


def is_singleton(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and (node.value is None or type(node.value) is bool)


def results_that_are_none(scope: Scope, own_methods: set[str]) -> Iterator[Slip]:
    """Yield each use of the result of a method of Python's own that has none."""
    used: list[ast.expr | None] = []
    for node in scope.nodes:
        match node:
            case ast.Assign(value=value) | ast.Return(value) | ast.For(iter=value):
                used.append(value)
            case ast.Call(args=arguments):
                used += arguments
    for value in used:
        match value:
            case ast.Call(ast.Attribute(owner, method)) if method in GIVE_NONE - own_methods:
                if ast.unparse(owner) not in GIVE_VALUES:
                    yield Slip(RESULT_IS_NONE, value, is_certain=True, error="NoneType")
