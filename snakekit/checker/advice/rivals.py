"""Choosing between repairs in different places. Most of them only make up for the real slip."""

import ast
from collections import Counter

from snakekit.checker.advice.doubts import (
    changes_the_setting_of_a_test,
    changes_the_solutions_code,
    function_round,
    is_as_in_the_solution,
    model_round,
    shares_a_row,
)
from snakekit.checker.advice.edits import Change, Edit, suspect_lines
from snakekit.checker.advice.workbench import Workbench
from snakekit.source.scope import Scope


def likeliest(repairs: list[Edit], bench: Workbench) -> list[Edit]:
    """Return those that are left after each test in turn. A test that none passes tells nothing."""
    if not can_be_compared(repairs, bench):
        return repairs
    most = max(edit.reach for edit in repairs)  # a learner means every line to be of use
    repairs = [edit for edit in repairs if edit.reach == most]
    for test in (is_in_a_doubtful_line, is_no_correction, is_more_like_the_solution):
        if len(repairs) > 1:
            repairs = [edit for edit in repairs if test(edit, bench)] or repairs
    return repairs


def only_makes_up(edit: Edit, bench: Workbench) -> bool:
    """Return whether an edit is of code that seems to be right as it stands."""
    if changes_the_setting_of_a_test(edit, bench) or shares_a_row(edit, bench):
        return True
    return changes_the_solutions_code(edit, bench) and not is_more_like_the_solution(edit, bench)


def can_be_compared(repairs: list[Edit], bench: Workbench) -> bool:
    """Those that share a line need not be. A line added or taken out says too little."""
    if set.intersection(*map(suspect_lines, repairs)):
        return False
    wholes = {bench.path_to(edit.suspects[0])[-1] for edit in repairs}
    changes = {edit.change for edit in repairs}
    return len(wholes) == 1 and Change.REMOVES not in changes and changes != {Change.ADDS_TO}


def is_in_a_doubtful_line(edit: Edit, bench: Workbench) -> bool:
    """A line that the solution has too is right, though it may be in the wrong place."""
    is_changed = edit.change in (Change.ALTERS, Change.REWRITES)
    return not (is_changed and is_as_in_the_solution(edit, bench))


def is_more_like_the_solution(edit: Edit, bench: Workbench) -> bool:
    """Return whether the edit brings the function nearer to the solution's."""
    model, function = model_round(edit.suspects[0], bench), function_round(edit.suspects[0], bench)
    if model is None or function is None:
        return False
    wanted, before = features_of(model), features_of(function)
    after = features_of(bench.edited(function, edit.replacements))
    return distance(after, wanted) < distance(before, wanted)


def is_no_correction(edit: Edit, _: Workbench) -> bool:
    """To add 1 to a value, or to put a variable for a number, can correct a slip made anywhere."""
    for old, new in edit.replacements.items():
        match old, new:
            case _, ast.BinOp(left) if left is old:
                return False
            case ast.Constant(int()), ast.Name():
                return False
    return True


def may_correct_its_neighbour(edit: Edit, bench: Workbench) -> bool:
    """Then the edit shows the faulty line, but not which part of it."""
    return not is_no_correction(edit, bench) and not is_more_like_the_solution(edit, bench)


def features_of(function: ast.stmt) -> Counter[object]:
    """Count its operators, constants and attributes, which say most of what it does."""
    features: Counter[object] = Counter()
    for node in Scope(function).nodes:
        match node:
            case ast.Constant(int() as detail) | ast.Attribute(attr=detail):
                features[detail] += 1
            case ast.operator() | ast.cmpop() | ast.boolop() | ast.unaryop() | ast.While():
                features[type(node)] += 1
            case ast.Return():
                features[ast.Return] += 1
    return features


def distance(one: Counter[object], other: Counter[object]) -> int:
    return (one - other).total() + (other - one).total()
