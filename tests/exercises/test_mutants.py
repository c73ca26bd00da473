"""Every small mechanical change to a solution fails, unless it changes nothing that matters."""

import ast

import pytest

from snakekit.checker.judge.correctness import fault_in
from snakekit.checker.judge.judgement import judge
from snakekit.checker.judge.key import key_of
from snakekit.checker.observe.chance import seeded_random
from snakekit.checker.observe.measuring import ProfilingBench
from snakekit.checker.observe.observer import Observer
from snakekit.checker.observe.plan import limits_for
from snakekit.checker.observe.trial import observe
from snakekit.classroom.handing_out.given import given_code
from snakekit.exercises.catalog import course_exercises
from tests.exercises.banks import preludes
from tests.exercises.notebook import Notebook

EXERCISES = course_exercises()
IMPATIENCE = 10  # many mutants never end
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
    "TwoWayRing": {"if self.length <= 0:"},
    "place_food_quickly": {"for _ in range(9):", "for _ in range(11):"},
    "crossing": {"no return None"},
    # One pixel at the edge of the ground.
    "draw": {
        "canvas.fill_rect(1, 0, canvas.width, canvas.height)",
        "canvas.fill_rect(-1, 0, canvas.width, canvas.height)",
        "canvas.fill_rect(0, 1, canvas.width, canvas.height)",
        "canvas.fill_rect(0, -1, canvas.width, canvas.height)",
    },
    "game_loop": {
        "await asyncio.sleep(game.tick_ms / 1001)",
        "await asyncio.sleep(game.tick_ms / 999)",
    },
    # A head moves one cell at a time, so it is never further out than that.
    "Judge": {
        "if head.x < 0 or head.x == self.width or head.y < 0 or (head.y >= self.height):",
        "if head.x < 0 or head.x >= self.width or head.y < 0 or (head.y == self.height):",
    },
    "shortest_path": {"no return None"},
    "fix_bug_10": {"bigger = Slots(2 + len(self.slots))", "bigger = Slots(3 * len(self.slots))"},
    # The same four neighbours, in another order.
    "flood_fill": {
        "flood_fill((cell[0] - dx, cell[1] + dy), free, room)",
        "flood_fill((cell[0] + dx, cell[1] - dy), free, room)",
    },
    "flood_fill_with_stack": {
        "waiting.append((cell[0] - dx, cell[1] + dy))",
        "waiting.append((cell[0] + dx, cell[1] - dy))",
    },
    "TwoWayBody": {"if self.length <= 0:"},
    "insertion_sort": {"for start in range(0, len(table)):"},
    "heap_push": {"while index > 0 and heap[index] <= heap[(index - 1) // 2]:"},
    "heap_pop": {"if child + 1 < len(heap) and heap[child + 1] <= heap[child]:"},
    # No two scores are equal.
    "avl_insert": {"if score <= node.score:"},
    "tree_load": {
        "if len(scores) <= 0:",
        "while split < len(scores) and scores[split] <= scores[0]:",
    },
    "DisjointSets": {"if self.size[big] <= self.size[small]:"},
    "key_order": {"if locks[key] <= 0:", "if locks[behind] <= 0:"},
    # Every cost is out by the same amount.
    "dijkstra": {"heap = [(1, start, None)]", "heap = [(-1, start, None)]"},
    "a_star": {
        "heap = [(distance(start, goal), 1, start, None)]",
        "heap = [(distance(start, goal), -1, start, None)]",
    },
    "roomiest_way": {"if best_worth is None or worth >= best_worth:"},
    "partition": {"if table[index][0] <= table[low][0]:", "for index in range(low + 0, high):"},
    "quicksort": {"if high - low >= 1:", "if high - low > 0:"},
    "hasty": {
        f"heap = [({numbers}, start, None)]" for numbers in ("1, 0", "-1, 0", "0, 1", "0, -1")
    },
}
# These are wrong, and pass for want of a case.
NOT_CAUGHT = {
    "draw": {"canvas.fill_rect(0, 0, canvas.width, canvas.width)"},
    "Coordinate": {"return self.x <= other.x and self.y == other.y"},
}

# Any test that catches its bug is right, and so is any hash that spreads cells well.
OPEN_ENDED = ["hash_cell", *(name for name in EXERCISES if name.startswith("test_bug_"))]
OPEN_ENDED += ["enemies"]  # it may search anywhere


@pytest.fixture(autouse=True)
def no_hotspots(monkeypatch):
    """To find where a slow mutant does its work takes long, and changes no verdict."""
    monkeypatch.setattr(ProfilingBench, "hotspot", lambda *_: None)


def changed_values(node):
    """Yield (attribute, new value) for each way to break `node` itself."""
    match node:
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op):
            yield from (("op", other()) for other in SWAPS.get(type(op), []))
        case ast.Compare(ops=[op, *rest]):
            yield from (("ops", [other(), *rest]) for other in SWAPS.get(type(op), []))
        case ast.Constant(number) if type(number) is int:
            yield from [("value", number + 1), ("value", number - 1)]
        case ast.Name(name) if name in TWINS:
            yield "id", TWINS[name]
        case ast.Attribute(attr=name) if name in TWINS:
            yield "attr", TWINS[name]
        case ast.If(test):
            yield "test", ast.UnaryOp(ast.Not(), test)


def lines_left_out(node):
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.If | ast.For | ast.While):
        for part in ("body", "orelse"):
            lines = getattr(node, part, [])
            for place, line in enumerate(lines):
                if not (isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant)):
                    yield part, [*lines[:place], ast.Pass(), *lines[place + 1 :]]


def mutants(source):
    tree = ast.parse(source)
    for node in list(ast.walk(tree)):
        for attribute, value in [*changed_values(node), *lines_left_out(node)]:
            original = getattr(node, attribute)
            setattr(node, attribute, value)
            yield ast.unparse(tree)
            setattr(node, attribute, original)


def is_right_on_each_case(key, answer):
    """Stop at the first failure: a whole check of each mutant would take minutes."""
    observer = Observer(answer, key.plan)
    with seeded_random(), observer.guard:
        for case in key.cases:
            limits = limits_for(key.plan.limits(case).lines // IMPATIENCE)
            if fault_in(key, case, observer.observe(observer.case(case), limits)):
                return False
    return True


def passes(exercise, notebook, source):
    notebook.run(source)
    key, answer = key_of(exercise), notebook.value(exercise.name)
    if not is_right_on_each_case(key, answer):
        return False
    judgements = judge(key, observe(answer, key.plan), source)
    return all(judgement.status == "passed" for judgement in judgements)


def notebook_for(exercise):
    """Return one that has all that the solution needs: if not, every mutant would fail."""
    given = [code for code in given_code(exercise, ()) if not code.startswith("play_bug(")]
    notebook = Notebook(*given, prelude=preludes()[exercise.name])
    assert passes(exercise, notebook, exercise.source)
    return notebook


def change_in(mutant, original):
    """Return the first line that differs, or for one that was left out, "no" and that line."""
    pairs = zip(mutant.splitlines(), original.splitlines(), strict=False)
    new, old = next((new.strip(), old.strip()) for new, old in pairs if new != old)
    return f"no {old}" if new == "pass" else new


@pytest.mark.parametrize("name", [name for name in EXERCISES if name not in OPEN_ENDED])
def test_only_harmless_mutants_pass(name):
    exercise = EXERCISES[name]
    notebook, original = notebook_for(exercise), ast.unparse(ast.parse(exercise.source))
    tried = list(mutants(original))
    survivors = {change_in(each, original) for each in tried if passes(exercise, notebook, each)}
    assert tried
    assert survivors == STILL_RIGHT.get(name, set()) | NOT_CAUGHT.get(name, set())


@pytest.mark.parametrize("name", OPEN_ENDED)
def test_not_every_mutant_of_an_open_ended_answer_passes(name):
    exercise = EXERCISES[name]
    notebook = notebook_for(exercise)
    assert not all(passes(exercise, notebook, mutant) for mutant in mutants(exercise.source))
