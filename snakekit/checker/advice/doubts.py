"""Reasons to doubt an edit that passes every case: it may only make up for a fault elsewhere."""

import ast
from itertools import pairwise

from snakekit.checker.advice.borrowing import WORKING
from snakekit.checker.advice.code_facts import gives_a_value
from snakekit.checker.advice.edits import Change, Code, Edit
from snakekit.checker.advice.model import head, model_for
from snakekit.checker.advice.slips import GIVE_NONE
from snakekit.checker.advice.workbench import Replacements, Workbench
from snakekit.checker.calls import CALL
from snakekit.source.scope import FunctionNode, Scope, distinct


def is_doubtful(edit: Edit, bench: Workbench) -> bool:
    if edit.change is Change.SWAPS:
        is_out_of_order = undoes_the_solutions_order(edit, bench) or reads_too_soon(edit, bench)
        return is_in_a_helper(edit, bench) or is_out_of_order
    if edit.change is Change.ADDS_TO:
        return leaves_the_loop_variable_idle(edit, bench)
    if edit.change is Change.REWRITES and is_in_a_test(edit, bench):
        return True  # any line of a test, however right, could make way for one that finds the bug
    if edit.change is Change.REWRITES:
        return works_the_result_out_again(edit) and not deciding_if(edit, bench)
    return only_leaves_early(edit.replacements, bench) or ends_a_counted_loop(edit)


def ends_a_counted_loop(edit: Edit) -> bool:
    """A `while` with its own counter is meant as a loop. With one turn, a slip in it may hide."""
    match list(edit.replacements.items()):
        case [(ast.While(test) as loop, ast.If())]:
            counters = Scope(*Scope(loop).find(ast.AugAssign)).writes
            return Scope(test).has(ast.Constant) and bool(set(counters) & set(Scope(test).reads))
    return False


def leaves_the_loop_variable_idle(edit: Edit, bench: Workbench) -> bool:
    """A loop that never reads its variable likelier has a line that should, than lacks a step."""
    match bench.edited(statement_round(edit.suspects[0], bench), edit.replacements):
        case ast.For(ast.Name(name)) as loop:
            return name != "_" and name not in Scope(loop).reads
    return False


def changes_the_solutions_code(edit: Edit, bench: Workbench) -> bool:
    if edit.change not in (Change.ALTERS, Change.REWRITES):
        return False
    is_spoilt = spoils_a_line_of_the_solution(edit, bench)
    return is_spoilt or reorders_a_piece_of_the_solution(edit, bench)


def spoils_a_line_of_the_solution(edit: Edit, bench: Workbench) -> bool:
    """Return whether an edit turns a line that the solution has too into one that it has not."""
    line = statement_round(edit.suspects[0], bench)
    model, function = model_round(line, bench), function_round(line, bench)
    if model is None or function is None:
        return False
    known = [pattern_of(each, model) for each in Scope(*model.body).find(ast.stmt)]
    edited = bench.edited(line, edit.replacements)
    return pattern_of(line, function) in known and pattern_of(edited, function) not in known


def pattern_of(line: ast.stmt, function: FunctionNode) -> list[object]:
    """Return its shape, and which variables are the same. A parameter is known by its place."""
    scope = Scope(head(line))
    names = distinct([*Scope(function).parameters, *scope.variables])
    places = [names.index(each.id) for each in scope.find(ast.Name)]
    return [type(line), shape_of(line), places]


def reorders_a_piece_of_the_solution(edit: Edit, bench: Workbench) -> bool:
    """If `(y, x)` would do for the solution's own `(x, y)`, the two were mixed up earlier."""
    old = edit.suspects[0]
    model = model_round(old, bench)
    if model is None or old not in edit.replacements:
        return False
    before, after = ast.dump(old), ast.dump(edit.replacements[old])
    known = set(map(ast.dump, Scope(model).find(ast.expr)))
    return sorted(before) == sorted(after) and before in known and after not in known


def changes_the_setting_of_a_test(edit: Edit, bench: Workbench) -> bool:
    """A test chooses its board, cells and tries. With others, a wrong test can pass by luck."""
    if not is_in_a_test(edit, bench):
        return False
    is_an_assert = isinstance(statement_round(edit.suspects[0], bench), ast.Assert)
    if isinstance(edit.suspects[0], ast.expr) and not is_an_assert:
        return True
    return any(is_a_setting(node, edit, bench) for node in edit.suspects)


def is_in_a_test(edit: Edit, bench: Workbench) -> bool:
    function = function_round(edit.suspects[0], bench)
    return function is not None and function.name.startswith("test_")


def is_a_setting(node: Code, edit: Edit, bench: Workbench) -> bool:
    if not isinstance(node, ast.Constant) or type(node.value) is not int:
        return False
    match bench.parents[node], edit.replacements.get(node):
        case ast.keyword() | ast.Call(args=[_, _, *_]) | ast.Call(ast.Name("range")), _:
            return True
        case ast.Subscript(), ast.Constant():
            return True
    return False


def shares_a_row(edit: Edit, bench: Workbench) -> bool:
    """Each turn needs a new `row` for `rows.append(row)`. One for all can only pass by luck."""
    line = edit.suspects[0]
    match edit.change, line, bench.parents.get(line):
        case Change.MOVES, ast.Assign([ast.Name(row)], ast.List()), ast.For() | ast.While() as loop:
            calls = map(ast.unparse, Scope(loop).find(ast.Call))
            return any(call.endswith(f".append({row})") for call in calls)
    return False


def is_in_a_helper(edit: Edit, bench: Workbench) -> bool:
    """To swap two steps of a helper changes every call of it, and one call may be the fault."""
    whole = bench.path_to(edit.suspects[0])[-1]
    return getattr(whole, "name", None) != bench.key.exercise.name


def undoes_the_solutions_order(edit: Edit, bench: Workbench) -> bool:
    """Return whether two lines already make their calls in the order that the solution does."""
    model = model_round(edit.suspects[0], bench)
    if model is None:
        return False
    first, second = (set(names_called(line)) for line in edit.suspects)
    order = names_called(model)
    earlier = [order.index(name) for name in first - second if name in order]
    later = [order.index(name) for name in second - first if name in order]
    is_called_once = all(order.count(name) <= 1 for name in first ^ second)
    return bool(earlier and later) and is_called_once and max(earlier) < min(later)


def reads_too_soon(edit: Edit, bench: Workbench) -> bool:
    """Return whether a swap puts a test above the solution's own line that works its value out."""
    first, second = edit.suspects
    model = model_round(first, bench)
    if model is None or not isinstance(first, ast.Assign) or not isinstance(second, ast.If):
        return False
    pairs = (pair for loop in Scope(model).find(ast.While) for pair in pairwise(loop.body))
    is_alike = any(
        shape_of(one) == shape_of(first) and type(other) is ast.If for one, other in pairs
    )
    return is_alike and not set(Scope(first).writes).isdisjoint(Scope(second.test).reads)


def names_called(code: Code) -> list[str]:
    """Return them from the top, but for `len`, which changes nothing."""
    calls = sorted(Scope(code).find(ast.Call), key=lambda call: call.lineno)
    return [name for name in map(name_called, calls) if name != "len"]


def name_called(call: ast.Call) -> str:
    match call.func:
        case ast.Name(name) | ast.Attribute(attr=name):
            return name
    return ""


def works_the_result_out_again(edit: Edit) -> bool:
    """A `return` that only hands a value over is right, if the lines that made the value are."""
    [(old, new)] = edit.replacements.items()
    if not isinstance(old, ast.Return) or not isinstance(new, ast.Return):
        return False
    if isinstance(old.value, ast.Name) and set(Scope(new).reads) == {old.value.id}:
        return False  # it is the same value, in another form
    return Scope(new).has(*WORKING) and not Scope(old).has(*WORKING)


def deciding_if(edit: Edit, bench: Workbench) -> ast.If | None:
    """Return the `if` round an edited `return True` or `return False`. Either may be at fault."""
    if edit.change not in (Change.ALTERS, Change.REWRITES) or len(edit.suspects) != 1:
        return None
    line = statement_round(edit.suspects[0], bench)
    match bench.parents[line]:
        case ast.If(body=[ast.Return(ast.Constant(bool())) as only]) as test if only is line:
            return test
    return None


def only_leaves_early(replacements: Replacements, bench: Workbench) -> bool:
    """To return a result that is none, or that nobody wants, only skips the lines after it."""
    match list(replacements.items()):
        case [(ast.Expr() as line, ast.Return(ast.Call() as call))]:
            return has_no_result(call, bench.tree) or is_in_a_task_with_no_result(line, bench)
    return False


def is_in_a_task_with_no_result(line: ast.stmt, bench: Workbench) -> bool:
    key = bench.key
    functions = [each.name for each in bench.path_to(line) if isinstance(each, ast.FunctionDef)]
    if not functions:
        return False
    method = CALL if functions[0] == key.exercise.name else functions[0]
    return method in key.plan.methods and method not in key.methods_with_results


def has_no_result(call: ast.Call, tree: ast.Module) -> bool:
    name = name_called(call)
    if ast.unparse(call.func) not in (name, f"self.{name}"):  # it is no function of the learner's
        return name in GIVE_NONE
    scopes = [Scope(each) for each in Scope(tree).find(ast.FunctionDef) if each.name == name]
    return bool(scopes) and not any(map(gives_a_value, scopes))


def is_as_in_the_solution(edit: Edit, bench: Workbench) -> bool:
    """Return whether the solution has the line that this edits, but for its variables' names."""
    line = statement_round(edit.suspects[0], bench)
    model = model_round(line, bench)
    return model is not None and shape_of(line) in map(shape_of, Scope(model).find(ast.stmt))


def shape_of(line: ast.stmt) -> list[object]:
    shape: list[object] = []
    for node in ast.walk(head(line)):
        match node:
            case ast.Constant(detail) | ast.Attribute(attr=detail) | ast.Call(ast.Name(detail)):
                shape.append(detail)
            case _:
                shape.append(type(node))
    return shape


def statement_round(node: Code, bench: Workbench) -> ast.stmt:
    return next(each for each in bench.path_to(node) if isinstance(each, ast.stmt))


def model_round(node: Code, bench: Workbench) -> FunctionNode | None:
    """Return the solution's version of the function that a node is in."""
    function = function_round(node, bench)
    return model_for(bench.key.exercise, function.name) if function else None


def function_round(node: Code, bench: Workbench) -> FunctionNode | None:
    return next((each for each in bench.path_to(node) if isinstance(each, FunctionNode)), None)
