"""Every small mechanical change to a solution fails, unless it changes nothing that matters."""

import ast

import pytest

from snakekit.checker.judge.correctness import fault_in
from snakekit.checker.judge.key import key_of
from snakekit.checker.observe.observer import Observer
from snakekit.checker.observe.trial import observe
from snakekit.checker.pipeline import result_for_evidence
from snakekit.exercises.catalog import course_exercises
from tests.exercises.notebook import Notebook

NAMES = (
    "shift ArrayBody LinkedBody RingBody next_head turn move hits_wall hits_self wrap eats "
    "place_food direction_for tick level_for"
)
SWAPS = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mod: [ast.FloorDiv],
    ast.Mult: [ast.Add],
    ast.Lt: [ast.LtE, ast.Eq, ast.Gt],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.Eq],
    ast.Eq: [ast.NotEq, ast.LtE],
    ast.Is: [ast.IsNot],
    ast.NotIn: [ast.In],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
PAIRS = ["x y", "dx dy", "width height", "head tail", "current wanted", "UP DOWN", "LEFT RIGHT"]
TWINS = {a: b for pair in PAIRS for a, b in (pair.split(), pair.split()[::-1])}

# The changed line of each mutant that is still a right answer.
STILL_RIGHT = {
    # Slot 0 gets a cell from slot -1, and then the head goes on top of it.
    "shift": {"for index in range(len(cells) - 1, -1, -1):"},
    "ArrayBody": {"for index in range(self.length, -1, -1):", "if self.length <= 0:"},
    "LinkedBody": {"if self.tail is None:", "if self.head is None:"},  # both or neither are None
    "RingBody": {"bigger = Slots(3 * len(self.slots))", "if self.length <= 0:"},
}


def changes(node):
    """Yield (attribute, new value) for each way to break `node`."""
    if isinstance(node, ast.BinOp | ast.AugAssign | ast.BoolOp):
        yield from (("op", op()) for op in SWAPS.get(type(node.op), []))
    if isinstance(node, ast.Compare):
        yield from (("ops", [op()]) for op in SWAPS.get(type(node.ops[0]), []))
    if isinstance(node, ast.Constant) and type(node.value) is int:
        yield from [("value", node.value + 1), ("value", node.value - 1)]
    if isinstance(node, ast.Name) and node.id in TWINS:
        yield "id", TWINS[node.id]
    if isinstance(node, ast.Attribute) and node.attr in TWINS:
        yield "attr", TWINS[node.attr]
    if isinstance(node, ast.If):
        yield "test", ast.UnaryOp(ast.Not(), node.test)
    for part in ("body", "orelse") if isinstance(node, ast.FunctionDef | ast.If | ast.For) else ():
        lines = getattr(node, part, [])
        for place, line in enumerate(lines):
            if not (isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant)):
                yield part, [*lines[:place], ast.Pass(), *lines[place + 1 :]]


def mutants(source):
    tree = ast.parse(source)
    for node in list(ast.walk(tree)):
        for attribute, value in list(changes(node)):
            original = getattr(node, attribute)
            setattr(node, attribute, value)
            yield ast.unparse(tree)
            setattr(node, attribute, original)


def is_right_on_each_case(key, answer):
    """Stop at the first failure: a whole check of each mutant would take minutes."""
    observer = Observer(answer, key.plan)
    with observer.guard:
        return not any(
            fault_in(key, c, observer.observe_unless_stuck(c)) for c in range(len(key.plan.cases))
        )


@pytest.mark.parametrize("name", NAMES.split())
def test_only_harmless_mutants_pass(name):
    exercise = course_exercises()[name]
    key, original = key_of(exercise), ast.unparse(ast.parse(exercise.source)).splitlines()
    tried, survivors = 0, set()
    for source in mutants(exercise.source):
        tried += 1
        answer = Notebook(source).value(name)
        if (
            is_right_on_each_case(key, answer)
            and result_for_evidence(key, observe(answer, key.plan)).passed
        ):
            pairs = zip(source.splitlines(), original, strict=False)
            survivors.add(next(new.strip() for new, old in pairs if new != old))
    assert tried >= 3
    assert survivors == STILL_RIGHT.get(name, set())
