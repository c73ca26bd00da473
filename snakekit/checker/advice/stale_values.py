"""Slips in how long a variable keeps its value: it goes stale, or one turn spoils the next."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from snakekit.checker.advice.edits import BRANCHES, changed, nothing_for
from snakekit.checker.advice.model import substituted
from snakekit.checker.advice.slips import Slip
from snakekit.checker.advice.workbench import Replacements
from snakekit.checker.calls import MAKE
from snakekit.language import N_
from snakekit.source.scope import FunctionNode, Scope

LOOKED_UP = ast.Attribute | ast.Subscript | ast.BinOp | ast.Call

GOES_STALE = N_("`{code}` keeps the value of that moment. It does not follow later changes.")
CARRIES_OVER = N_(
    "`{code}` writes over the old value, so each turn of the loop starts from what the last one "
    "left. Keep the new value under another name."
)
OVERWRITES = N_("`{code}` writes over the old value, and the next line still needs that.")
ONLY_A_VARIABLE = N_(
    "`{code}` sets only a variable of your own, and not the attribute of that name."
)


def slips_in_variables(function: FunctionNode, whole: ast.stmt) -> Iterator[Slip]:
    """`whole` is the function itself, or its class."""
    yield from stale_variables(function)
    yield from overwritten_values(function)
    yield from variables_for_attributes(function)
    for loop in Scope(function).find(ast.For):
        yield from values_carried_over(loop)
    if function.name == MAKE:
        yield from stale_attributes(function, whole)


def stale_variables(function: FunctionNode) -> Iterator[Slip]:
    """A value from a loop's last turn, used after the loop, is likelier wrong than stale."""
    scope = Scope(function)
    loops = [set(Scope(loop).nodes) for loop in [*scope.find(ast.For), *scope.find(ast.While)]]
    mentions: dict[str, list[ast.Name]] = defaultdict(list)
    for mention in scope.find(ast.Name):
        mentions[mention.id].append(mention)
    for line in scope.find(ast.Assign):
        match line:
            case ast.Assign([ast.Name(name) as target], value) if isinstance(value, LOOKED_UP):
                uses = [each for each in mentions[name] if each is not target]
                is_set_once = are_only_read(uses) and name not in scope.parameters
                if is_set_once and all(loop.issuperset(uses) for loop in loops if line in loop):
                    yield Slip(GOES_STALE, line, mend_elsewhere=dict.fromkeys(uses, value))


def overwritten_values(function: FunctionNode) -> Iterator[Slip]:
    """As in `dx = dy`, and then `dy = -dx`. The mend makes the two assignments at one moment."""
    for holder, branch in product(Scope(function).find(ast.stmt), BRANCHES):
        for first, second in pairwise(getattr(holder, branch, [])):
            match first, second:
                case ast.Assign([ast.Name(name) as one]), ast.Assign([ast.Name() as other]):
                    if name in Scope(second.value).reads and other.id in Scope(first.value).reads:
                        targets = ast.Tuple([one, other], ast.Store())
                        values = ast.Tuple([first.value, second.value], ast.Load())
                        both = changed(first, targets=[targets], value=values)
                        mend: Replacements = {first: both, second: nothing_for(second)}
                        yield Slip(OVERWRITES, first, mend_elsewhere=mend)


def are_only_read(uses: Sequence[ast.Name | ast.Attribute]) -> bool:
    return bool(uses) and all(isinstance(use.ctx, ast.Load) for use in uses)


def stale_attributes(init: FunctionNode, whole: ast.stmt) -> Iterator[Slip]:
    """Such an attribute could be worked out anew each time, from the one that has its source."""
    settings = []
    for line in Scope(init).find(ast.Assign):
        match line:
            case ast.Assign([ast.Attribute(ast.Name("self")) as target], value):
                settings.append((line, target, value))
    holders: dict[str, ast.expr] = {}
    for _, target, value in settings:
        match value:
            case ast.Name(name) | ast.Call(ast.Name("list" | "deque" | "set"), [ast.Name(name)]):
                holders[name] = changed(target, ctx=ast.Load())
    attributes = Scope(whole).find(ast.Attribute)
    for line, target, value in settings:
        uses = [each for each in attributes if each.attr == target.attr and each is not target]
        is_derived = isinstance(value, ast.Subscript) or "len" in Scope(value).calls
        if is_derived and are_only_read(uses):
            anew = substituted(value, holders)
            yield Slip(GOES_STALE, line, mend_elsewhere=dict.fromkeys(uses, anew))


def values_carried_over(loop: ast.For) -> Iterator[Slip]:
    """The mend puts the old values back at the end of each turn."""
    for line in loop.body:
        if not isinstance(line, ast.Assign | ast.AugAssign):
            continue
        scope = Scope(line)
        names = [each for each in scope.writes if each in scope.reads or scope.has(ast.AugAssign)]
        is_a_sum = isinstance(line, ast.AugAssign) or isinstance(line.value, ast.BinOp | ast.Tuple)
        if is_a_sum and names and len(names) == len(scope.writes):
            kept = [assignment(f"old {name}", name) for name in names]
            put_back = [assignment(name, f"old {name}") for name in names]
            turn = ast.Try([*kept, *loop.body], [], [], put_back)
            yield Slip(CARRIES_OVER, line, mend_elsewhere={loop: changed(loop, body=[turn])})


def assignment(name: str, source: str) -> ast.stmt:
    return ast.Assign([ast.Name(name, ast.Store())], ast.Name(source, ast.Load()))


def variables_for_attributes(function: FunctionNode) -> Iterator[Slip]:
    """As in `score = game.score + 1`. For `self`, `slips.py` has better words."""
    for line in Scope(function).find(ast.Assign):
        for attribute in Scope(line.value).find(ast.Attribute):
            match line.targets, attribute.value:
                case [ast.Name(attribute.attr) as variable], ast.Name(owner) if owner != "self":
                    both = [changed(attribute, ctx=ast.Store()), variable]
                    yield Slip(ONLY_A_VARIABLE, line, [changed(line, targets=both)])
