"""Rules that tell what was seen of the way that the failing case takes through the code."""

import ast
from collections import deque
from types import BuiltinMethodType, MethodType

from snakekit.checker.advice.candidates import loops_stopped_in
from snakekit.checker.advice.clues import Clues
from snakekit.checker.advice.edits import is_docstring
from snakekit.checker.advice.errors import is_raised_on_purpose
from snakekit.checker.advice.moves import links_of
from snakekit.checker.advice.pointing import REACHES, line_of, part_of, quoted
from snakekit.checker.advice.symptoms import AN_OBJECT, KIND_NAMES
from snakekit.checker.advice.watching import LAST_FEW
from snakekit.checker.advice.workbench import lines_of
from snakekit.checker.calls import MAKE
from snakekit.checker.judge.blame import may_be_badly_made
from snakekit.checker.observe.evidence import Returned
from snakekit.checker.wording import joined
from snakekit.language import N_, gettext, ngettext
from snakekit.runtime.problem import Problem
from snakekit.source.scope import FunctionNode, Scope

NUMBERS = {int, float, bool}
METHODS = (MethodType, BuiltinMethodType)
FEW_CASES = 3

# Translators: each of {left} and {right} is the name of a kind of value, such as "a tuple", in its
# dictionary form.
NEVER_EQUAL = N_("`{code}` compares {left} with {right}, and those are never equal.")
# Translators: each of {left} and {right} is the name of a kind of value, such as "a tuple", in its
# dictionary form.
MAY_NOT_BE_EQUAL = N_("`{code}` compares {left} with {right}. Can those ever be equal?")
NOT_ITS_RESULT = N_(
    "`{code}` compares a method itself, and not its result. Round brackets after it call it."
)
# Translators: {line} is a line of code in backticks, or such as "the second `x += 1`".
NO_TURN = N_("Your loop {line} never takes a turn, in this case or in any other that was tried.")
WHOLE_LISTS = N_("`{code}` compares two whole lists, and not one item of each.")
WHOLE_TUPLES = N_(
    "In `{code}`, Python joins or repeats whole tuples, and does no sums with their numbers. Work "
    "out x and y each by itself."
)
STAYS = N_("Turn after turn of `while {test}`, `{name}` stays {value}.")
A_TEST_OR_A_CASE = N_("Should one of them be, or is a case missing?")
# Translators: {line} is a line of code in backticks, or such as "the second `x += 1`". "They" are
# the values.
OR_THE_LAST_LINE = N_("So the result comes from {line}. Is it right, and should they reach it?")
NONE_IS_DUE = N_(
    "Here the result must be None, and your code has no `return None`. Is a case missing?"
)
# Translators: {line} is a line of code in backticks, or such as "the second `x += 1`".
COMES_FROM = N_(
    "With these values, the result comes from {line}. Follow your code by hand to there."
)
SET_AT_THE_START = N_(
    "`{method}` reads `self.{name}`, and here only `__init__` can have set that. So the fault may "
    "be in either of the two."
)


def unlike_sides(clues: Clues) -> str | None:
    """A test whose sides are of two kinds has the same outcome whatever their values."""
    function = clues.facts.function
    for test in Scope(function).find(ast.Compare) if function else []:
        kinds = kinds_compared(test, clues)
        if list(map(len, kinds)) != [1, 1]:
            continue
        [left], [right] = kinds
        words = words_for_sides(test, left, right, clues)
        if words and not clues.clears(lines_of(test)):
            return words
    return None


def kinds_compared(test: ast.Compare, clues: Clues) -> list[set[type]]:
    """Return those seen on each side. What `in` compares is the items of its right side."""
    sides = [clues.tests_seen.get(side, deque()) for side in [test.left, *test.comparators]]
    kinds = [{value.kind for value in values} for values in sides]
    if isinstance(test.ops[0], ast.In | ast.NotIn):
        kinds[1] = {value.item_kind for value in sides[1] if value.item_kind}
    return kinds


def words_for_sides(test: ast.Compare, left: type, right: type, clues: Clues) -> str | None:
    code = part_of(test, clues.source.split("\n"))
    if isinstance(test.ops[0], ast.Lt | ast.LtE | ast.Gt | ast.GtE):
        sides = map(ast.unparse, [test.left, *test.comparators])
        are_given = set(sides) <= set(clues.facts.parameters or ())
        return (
            gettext(WHOLE_LISTS).format(code=code) if are_given and left is right is list else None
        )
    if isinstance(test.ops[0], ast.Is | ast.IsNot):
        return None
    if (left in METHODS) != (right in METHODS):
        return gettext(NOT_ITS_RESULT).format(code=code)
    names = {"code": code, "left": name_of(left), "right": name_of(right)}
    if is_tuple_and_object(left, right) or is_tuple_and_object(right, left):
        return gettext(MAY_NOT_BE_EQUAL).format(**names)
    return gettext(NEVER_EQUAL).format(**names) if are_never_equal(left, right) else None


def is_tuple_and_object(one: type, other: type) -> bool:
    """The object's own `__eq__` may take a tuple, so we can only ask."""
    is_pythons = other.__module__ in ("builtins", "collections")
    return one is tuple and not is_pythons and not issubclass(other, tuple)


def name_of(kind: type) -> str:
    return gettext(KIND_NAMES.get(kind, AN_OBJECT)).format(name=kind.__name__)


def are_never_equal(left: type, right: type) -> bool:
    are_known = left in KIND_NAMES and right in KIND_NAMES
    return are_known and left is not right and not {left, right} <= NUMBERS


def sum_of_cells(clues: Clues) -> str | None:
    """A cell is a tuple, so Python's `+` and `*` make it longer."""
    function = clues.facts.function
    for each in Scope(function).find(ast.BinOp) if function else []:
        left, right = (is_a_cell(side, clues) for side in (each.left, each.right))
        is_joined = isinstance(each.op, ast.Add) and left and right
        is_repeated = isinstance(each.op, ast.Mult) and (left or right)
        if (is_joined or is_repeated) and not clues.clears(lines_of(each)):
            code = part_of(each, clues.source.split("\n"))
            return gettext(WHOLE_TUPLES).format(code=code)
    return None


def is_a_cell(node: ast.expr, clues: Clues) -> bool:
    values = clues.sums_seen.get(node, ())
    return bool(values) and all(value.kind is tuple and value.plain for value in values)


def stuck_variable(clues: Clues) -> str | None:
    """Name the one in its test that the loop sets, if that has stopped changing all the same."""
    for loop in loops_stopped_in(clues.failure.problem, clues.tree):
        names = [name for name in Scope(loop.test).find(ast.Name) if name.id in Scope(loop).writes]
        if len({name.id for name in names}) != 1:  # of two, one may rightly wait for the other
            continue
        values = clues.tests_seen.get(names[0], deque())
        if len(values) == LAST_FEW and len(set(values)) == 1 and values[0].plain:
            test = ast.unparse(loop.test)
            return gettext(STAYS).format(test=test, name=names[0].id, value=values[0].plain)
    return None


def loop_without_a_turn(clues: Clues) -> str | None:
    function = clues.facts.function
    if not function or not clues.rerun:
        return None
    for loop in Scope(function).find(ast.While):
        if clues.may_have_run([loop.lineno]) and clues.never_runs(lines_of(loop.body[0])):
            return gettext(NO_TURN).format(line=quoted(loop.lineno, clues))
    return None


def raise_reached(clues: Clues) -> str | None:
    """A traceback shows the learner's own `raise`, and not the test that led to it."""
    function, problem = clues.facts.function, clues.failure.problem
    if not function or not problem or not clues.rerun or not is_raised_on_purpose(problem):
        return None
    if not clues.failure.is_in_a_call or isinstance(clues.failure.expected, Problem):
        return None
    guards = [test for test in Scope(function).find(ast.If) if isinstance(test.body[0], ast.Raise)]
    match [test for test in guards if test.body[0].lineno in clues.rerun.lines - {test.lineno}]:
        case [test] if problem.lines[-1].function == function.name:
            line = quoted(test.body[0].lineno, clues)
            return gettext(REACHES).format(line=line, test=quoted(test.lineno, clues))
    return None


def no_case_fits(clues: Clues) -> str | None:
    """The function is a list of cases, and the failing one falls through them all."""
    function = clues.facts.function
    if not function or not clues.rerun or clues.exercise.is_class or clues.exercise.run:
        return None
    tests = cases_of(function)
    if len(tests) < FEW_CASES or not all(test.lineno in clues.rerun.lines for test in tests):
        return None
    if any(test.body[0].lineno in clues.rerun.lines for test in tests):
        return None
    if Scope(function).has(ast.For, ast.While) or not all(map(gives_a_fixed_value, tests)):
        return None
    return joined(none_is_true(tests, clues), question_after_the_cases(function, clues))


def no_branch_taken(clues: Clues) -> str | None:
    """A change to any test of an `if` and its `elif`s would do, so they leave a gap."""
    function = clues.facts.function
    for chain in Scope(function).find(ast.If) if function and clues.rerun else []:
        tests = links_of(chain)
        if len(tests) < 2 or tests[-1].orelse or not clues.may_have_run([tests[-1].lineno]):
            continue
        is_taken = clues.may_have_run(test.body[0].lineno for test in tests)
        if not is_taken and all(clues.is_repaired_at([test.lineno]) for test in tests):
            return joined(none_is_true(tests, clues), gettext(A_TEST_OR_A_CASE))
    return None


def none_is_true(tests: list[ast.If], clues: Clues) -> str:
    words = ngettext(
        "With these values, none of your {count} test is true, from {first} on.",
        "With these values, none of your {count} tests is true, from {first} on.",
        len(tests),
    )
    return words.format(count=len(tests), first=quoted(tests[0].lineno, clues))


def question_after_the_cases(function: FunctionNode, clues: Clues) -> str:
    """A fixed result for all other values is a case too, and may be the wrong one."""
    for line in Scope(function).find(ast.Return):
        is_fixed = isinstance(line.value, ast.Constant) and line.value.value is not None
        if is_fixed and clues.rerun and line.lineno in clues.rerun.lines:
            return gettext(OR_THE_LAST_LINE).format(line=quoted(line.lineno, clues))
    return gettext(A_TEST_OR_A_CASE)


def cases_of(function: FunctionNode) -> list[ast.If]:
    """Return each `if` and `elif` that is in no other statement."""
    lines = [line for line in function.body if isinstance(line, ast.If)]
    return [link for line in lines for link in links_of(line)]


def gives_a_fixed_value(case: ast.If) -> bool:
    """Where the cases do some work, what follows them may be a case too, and have the fault."""
    match case.body:
        case [ast.Return(value) | ast.Assign(value=value)]:
            return isinstance(value, ast.Name | ast.Constant)
    return False


def none_is_due(clues: Clues) -> str | None:
    failure, function = clues.failure, clues.facts.function
    expected = failure.expected if failure.is_in_a_call else None
    if not function or not isinstance(expected, Returned) or expected.has_result:
        return None
    if not failure.has_results or failure.method != clues.method or clues.facts.falls_off:
        return None
    return None if means_to_give_none(function) else gettext(NONE_IS_DUE)


def means_to_give_none(function: ast.stmt) -> bool:
    """Return whether None is returned, or is set or tested for in a variable that is returned."""
    returned = set(Scope(*Scope(function).find(ast.Return)).reads)
    for node in Scope(function).nodes:
        match node:
            case ast.Return(None | ast.Constant(None) | ast.IfExp()):
                return True
            case ast.Assign([ast.Name(name)], ast.Constant(None)) if name in returned:
                return True
            case ast.Compare(ast.Name(name), _, [ast.Constant(None)]) if name in returned:
                return True
    return False


def return_reached(clues: Clues) -> str | None:
    """Of several `return`s, the failing case ran only one."""
    function, lines = clues.facts.function, clues.source.split("\n")
    if not function or not clues.rerun or clues.exercise.is_class or clues.exercise.run:
        return None
    returns = Scope(function).find(ast.Return)
    reached = [line for line in returns if line.lineno in clues.rerun.lines]
    if len(returns) < 2 or len(reached) != 1 or not clues.failure.has_results:
        return None
    if not line_of(reached[0], lines).startswith("return"):
        return None  # it shares its line with a test, which ran even if it did not
    return gettext(COMES_FROM).format(line=quoted(reached[0].lineno, clues))


def left_by_init(clues: Clues) -> str | None:
    """What a class stores is its own affair, so `__init__` gets its tick without a look inside."""
    is_the_first_call = clues.failure.fault.step == 1
    functions = {function.name: function for function in clues.functions}
    if not is_the_first_call or not may_be_badly_made(clues.failure.key) or MAKE not in functions:
        return None
    method = functions.get(clues.method)
    lines = [ast.unparse(line) for line in method.body if not is_docstring(line)] if method else []
    for name in Scope(functions[MAKE]).attributes_written:
        if lines == [f"return self.{name}"]:
            return gettext(SET_AT_THE_START).format(method=clues.method, name=name)
    return None
