"""`hasty`: A* with a guess that is too high, which is known as weighted A*.

Its way need not be the cheapest, so a tie could change which way is right. These fields have none.
"""

from collections.abc import Callable
from random import Random

from snakekit import Cost, Exercise, Mistakes, source_of
from snakekit.bodies import Cell
from snakekit.exercises.course.heap.cases import (
    RECALL_HEAP,
    SEARCH_OPTIONS,
    any_field,
    lane_beside_a_swamp,
    search_in_order,
)
from snakekit.exercises.course.heap.fields import draw_search, field, flaw_in_way, path_to
from snakekit.exercises.course.heap.solutions import (
    CameFrom,
    Costs,
    a_star,
    cells_beside,
    distance,
    hasty,
    pop,
    push,
)
from snakekit.language import gettext, ngettext

Case = tuple[Cell, Cell, Costs, int]  # a field, and a weight

FIELDS = [
    ("SG", 2),
    ("S~G ...", 3),
    ("S~G ...", 1),
    ("S#G", 2),
    ("S3G ...", 2),
    ("S~~G .##. ....", 5),
    ("S~~G .##. ....", 9),
    ("...S~G", 5),
    ("S6.G .##. ....", 2),
    ("S.~G .#.. ....", 2),
    ("S6G ...", 3),
    ("G~. ~2S", 3),
    (".3S G~2", 3),
]


def has_one_outcome(case: Case) -> bool:
    """Return whether every right search goes the same way.

    It does unless two ways tie for the lowest estimate, or a cheaper way turns up to a cell that
    has been explored: some searches would then explore it again.
    """
    start, goal, costs, weight = case
    explored: Costs = {}
    waiting = [(0, 0, start)]
    while waiting and goal not in explored:
        (estimate, cost, cell), *others = sorted(waiting)
        if others and others[0][0] == estimate:
            return False
        explored[cell] = cost
        waiting = [each for each in others if each[2] != cell]
        for beside in cells_beside(cell, costs):
            new_cost = cost + costs[beside]
            if beside not in explored:
                waiting.append((new_cost + weight * distance(beside, goal), new_cost, beside))
            elif new_cost < explored[beside]:
                return False
    return True


def any_case(rng: Random) -> Case:
    while True:
        case = (*any_field(rng), rng.randint(2, 6))
        if distance(case[0], case[1]) > 1 and has_one_outcome(case):
            return case


def goes_as_due(
    came_from: CameFrom, start: Cell, goal: Cell, costs: Costs, weight: int, expected: CameFrom
) -> bool | str:
    if (flaw := flaw_in_way(came_from, start, goal, costs)) or goal not in came_from:
        return flaw or True
    if flaw := flaw_in_order(came_from, start, goal, expected):
        rule = ngettext(
            "The lowest estimate goes first: the cost so far, plus {count} times the `distance`.",
            "The lowest estimate goes first: the cost so far, plus {count} times the `distance`.",
            weight,
        )
        return f"{flaw} {rule.format(count=weight)}"
    return True


def flaw_in_order(came_from: CameFrom, start: Cell, goal: Cell, expected: CameFrom) -> str | None:
    """A search may also list the cells that wait, so it is judged by where it went on from."""
    way, right_way = path_to(goal, start, came_from), path_to(goal, start, expected)
    if way != right_way:
        words = gettext("Your way is {way}, but this search should find {right_way}.")
        return words.format(way=way, right_way=right_way)
    for cell, before in came_from.items():
        if cell != start and before not in expected:
            words = gettext("Your search goes on from {cell}, but the goal comes out before that.")
            return words.format(cell=before)
    for cell in expected:
        if cell != start and cell not in came_from:
            words = gettext("{cell} comes out before the goal, but your dict lacks it.")
            return words.format(cell=cell)
    return None


def search_with(estimate: Callable[[int, int], int], case: Case) -> CameFrom:
    """Search with `estimate(cost so far, distance)` as the order."""
    goal = case[1]
    return search_in_order(lambda cost, cell: estimate(cost, distance(cell, goal)), case[:3])


MISTAKES = Mistakes()


@MISTAKES.add
def ignores_the_weight(start: Cell, goal: Cell, costs: Costs, weight: int) -> CameFrom:
    """Yours explores the same cells as `a_star`, whatever the weight. In each estimate, the
    distance must count `weight` times, and the cost so far only once."""
    return a_star(start, goal, costs)


@MISTAKES.add
def always_doubles(start: Cell, goal: Cell, costs: Costs, weight: int) -> CameFrom:
    """Your search goes as if the weight were 2, and here it is not."""
    return hasty(start, goal, costs, 2)


@MISTAKES.add
def weighs_the_cost(start: Cell, goal: Cell, costs: Costs, weight: int) -> CameFrom:
    """Your search goes as if the cost so far counted `weight` times. It is the distance that
    must."""
    return search_with(lambda cost, steps: weight * cost + steps, (start, goal, costs, weight))


@MISTAKES.add
def forgets_the_cost(start: Cell, goal: Cell, costs: Costs, weight: int) -> CameFrom:
    """Your search goes as if the distance to the goal counted for too much. The estimate is the
    cost so far, plus `weight` times the distance."""
    return search_with(lambda cost, steps: steps, (start, goal, costs, weight))


@MISTAKES.add
def guesses_from_the_cell_before(start: Cell, goal: Cell, costs: Costs, weight: int) -> CameFrom:
    """Your search goes as if each estimate had the distance from the cell before. A cell's estimate
    needs the distance from that same cell to the goal."""
    came_from: CameFrom = {}
    heap = [(0, 0, start, None)]
    while heap and goal not in came_from:
        _, cost, cell, before = pop(heap)
        if cell not in came_from:
            came_from[cell] = before
            for beside in cells_beside(cell, costs):
                new_cost = cost + costs[beside]
                push(heap, (new_cost + weight * distance(cell, goal), new_cost, beside, cell))
    return came_from


@MISTAKES.add
def forgets_the_cost_so_far(start: Cell, goal: Cell, costs: Costs, weight: int) -> CameFrom:
    """Your search goes as if only the last step to a cell counted. A cell's cost is that of the
    whole way from the start."""
    case = (start, goal, costs)
    return search_in_order(lambda _, cell: costs[cell] + weight * distance(cell, goal), case)


EXERCISE = Exercise(
    hasty,
    cases=lambda: [(*field(drawing), weight) for drawing, weight in FIELDS],
    generate=any_case,
    hidden=lambda rng: [any_case(rng) for _ in range(15)],
    accept=goes_as_due,
    cost=[Cost("O(n log n)", lambda n: (*lane_beside_a_swamp(n), 2), sizes=(16, 600))],
    bans=SEARCH_OPTIONS["bans"],
    given=[source_of(cells_beside), source_of(distance), RECALL_HEAP],
    picture=lambda came_from, start, goal, costs, _: draw_search(came_from, start, goal, costs),
    mistakes=MISTAKES,
    errors=SEARCH_OPTIONS["errors"],
    hints=[
        "Start from the lines of your `a_star`. Where does it use its guess?",
        "In the tuple that you push, the estimate is the new cost plus "
        "`weight * distance(beside, goal)`. The cost in that tuple stays as it was.",
    ],
    why="A high guess makes each step toward the goal look good, so fewer cells are explored. But "
    "the goal may now come out while a cheaper way still waits.",
)
