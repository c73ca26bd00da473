"""Slips in how long a variable keeps its value: it goes stale, or one turn spoils the next."""

import ast
import builtins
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

LOOKED_UP = ast.Attribute | ast.Subscript | ast.BinOp | ast.Call | ast.GeneratorExp
KEPT = "kept by a mend"  # a name that no learner's code can have

GOES_STALE = N_("`{code}` keeps the value of that moment. It does not follow later changes.")
USED_UP = N_("`{code}` gives its items only once. After that it is empty, and a list is not.")
MADE_ONCE = N_("`{code}` makes one list, which every use shares. Make each anew.")
CARRIES_OVER = N_(
    "`{code}` writes over the old value, so each turn of the loop starts from what the last one "
    "left. Keep the new value under another name."
)
OVERWRITES = N_("`{code}` writes over the old value, and the next line still needs that.")
ONLY_A_VARIABLE = N_(
    "`{code}` sets only a variable of your own, and not the attribute of that name."
)
NOT_THE_PLACE = N_(
    "`{code}` gives a variable of your own a new value. That does not change the place that the "
    "variable was read from."
)
RUNS_TWICE = N_(
    "Your code runs `{code}` twice, and each run has a result of its own. Run it once, and keep "
    "the result in a variable."
)
MOVED_ON = N_(
    "By the time of `{code}`, your loop has moved that variable on. Keep its first value under "
    "another name."
)


def slips_in_variables(function: FunctionNode, whole: ast.stmt) -> Iterator[Slip]:
    """`whole` is the function itself, or its class."""
    yield from stale_variables(function)
    yield from overwritten_values(function)
    yield from variables_for_attributes(function)
    yield from variables_for_places(function)
    yield from variables_for_lists(function)
    yield from calls_made_twice(function)
    yield from parameters_moved_on(function)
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
                    mend: Replacements = dict.fromkeys(uses, value)
                    yield Slip(why_once_is_too_few(value), line, mend_elsewhere=mend)


def why_once_is_too_few(value: ast.expr) -> str:
    """Return words for a value that must be worked out anew at each use."""
    match value:
        case ast.GeneratorExp():
            return USED_UP
        case ast.Call(ast.Name("reversed" | "map" | "filter" | "zip" | "iter")):
            return USED_UP
        case ast.BinOp(ast.List()):
            return MADE_ONCE
    return GOES_STALE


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
    sums = list(filter(adds_to_its_own_variables, loop.body))
    for lines in [*([line] for line in sums), *pairwise(sums)]:  # as for x, and then for y
        names = Scope(*lines).writes
        kept = [assignment(f"old {name}", name) for name in names]
        put_back = [assignment(name, f"old {name}") for name in names]
        turn = ast.Try([*kept, *loop.body], [], [], put_back)
        yield Slip(CARRIES_OVER, lines[0], mend_elsewhere={loop: changed(loop, body=[turn])})


def adds_to_its_own_variables(line: ast.stmt) -> bool:
    scope = Scope(line)
    match line:
        case ast.AugAssign(ast.Name()):
            return True
        case ast.Assign(value=ast.BinOp() | ast.Tuple()):
            return bool(scope.writes) and set(scope.writes) <= set(scope.reads)
    return False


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


def variables_for_places(function: FunctionNode) -> Iterator[Slip]:
    """As in `after = node.next`, and then `after = None`. The mend sets `node.next` instead."""
    scope = Scope(function)
    mend: dict[ast.AST, ast.AST] = {}
    for line in scope.find(ast.Assign):
        match line:
            case ast.Assign([ast.Name(name) as first], ast.Attribute() | ast.Subscript() as place):
                last = last_mention_set(name, scope)
                if last and last is not first:
                    mend[last] = changed(place, ctx=ast.Store())
    lines = [line for line in scope.find(ast.Assign) if not mend.keys().isdisjoint(ast.walk(line))]
    if lines:
        yield Slip(NOT_THE_PLACE, lines[0], mend_elsewhere=mend)


def variables_for_lists(function: FunctionNode) -> Iterator[Slip]:
    """As in `row = self.row_for(cell)`, and then `row = []`. The mend changes the list in place."""
    scope = Scope(function)
    for line in scope.find(ast.Assign):
        match line.targets:
            case [ast.Name(name) as last] if last is last_mention_set(name, scope):
                if name not in scope.parameters:  # `causes.py` has better words for that
                    whole = ast.Subscript(ast.Name(name, ast.Load()), ast.Slice(), ast.Store())
                    yield Slip(NOT_THE_PLACE, line, mend_elsewhere={last: whole})


def last_mention_set(name: str, scope: Scope) -> ast.Name | None:
    """Return where a variable is last set, if no later line reads it."""
    mentions = [each for each in scope.find(ast.Name) if each.id == name]
    last_line = max(each.lineno for each in mentions)
    settings = (each for each in mentions if isinstance(each.ctx, ast.Store))
    return next((each for each in settings if each.lineno == last_line), None)


def calls_made_twice(function: FunctionNode) -> Iterator[Slip]:
    """As for `Node(cell)`, or `rng.choice(free)`. The mend uses the first result both times."""
    scope = Scope(function)
    unused = [line.value for line in scope.find(ast.Expr)]
    alike: dict[str, list[ast.expr]] = defaultdict(list)
    for node in scope.find(ast.expr):
        if isinstance(node, ast.Call | ast.Tuple) and may_give_something_new(node):
            alike[ast.dump(node)].append(node)
    for calls in alike.values():
        for first, second in pairwise(sorted(calls, key=lambda call: call.lineno)):
            kept = ast.NamedExpr(ast.Name(KEPT, ast.Store()), first)
            mend: Replacements = {first: kept, second: ast.Name(KEPT, ast.Load())}
            if second not in unused:
                yield Slip(RUNS_TWICE, second, mend_elsewhere=mend)


def may_give_something_new(code: ast.expr) -> bool:
    """One of Python's own functions, such as `len`, only looks at what it is given."""
    return any(not hasattr(builtins, ast.unparse(callee)) for callee in Scope(code).callees)


def parameters_moved_on(function: FunctionNode) -> Iterator[Slip]:
    """As when a loop walks `node` down a tree, and `return node` is meant for the root."""
    scope = Scope(function)
    moved = set(scope.parameters).intersection(Scope(*scope.find(ast.While)).writes)
    match function.body:
        case [*above, ast.Return(ast.Name(name)) as line] if name in moved:
            body = [assignment(KEPT, name), *above, changed(line, value=ast.Name(KEPT, ast.Load()))]
            yield Slip(MOVED_ON, line, mend_elsewhere={function: changed(function, body=body)})
