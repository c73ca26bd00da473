"""`a_star`: the lowest estimate first."""

from functools import partial

from snakekit import Exercise, Mistakes, source_of
from snakekit.bodies import Cell
from snakekit.exercises.course.heap.cases import (
    RECALL_HEAP,
    SEARCH_OPTIONS,
    flaw_in_search,
    search_by,
)
from snakekit.exercises.course.heap.solutions import (
    CameFrom,
    Costs,
    a_star,
    cells_beside,
    dijkstra,
    distance,
)

AWAY_FROM_THE_GOAL = (
    "Your search goes on from {}, whose estimate is more than the whole way to the goal costs. "
    "Take the lowest estimate first, and stop once the goal is explored."
)


def accept_a_star(came_from: CameFrom, start: Cell, goal: Cell, costs: Costs) -> str | bool:
    guess = partial(distance, other=goal)
    flaw = flaw_in_search(came_from, (start, goal, costs), guess, AWAY_FROM_THE_GOAL)
    return flaw or True


MISTAKES = Mistakes()


@MISTAKES.add
def does_not_guess(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Yours explores the same cells as `dijkstra`. The cell with the lowest estimate must go first:
    the cost so far, plus the distance from that cell to the goal. A heap orders tuples by their
    first part."""
    return dijkstra(start, goal, costs)


@MISTAKES.add
def only_guesses(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search goes as if only the distance to the goal counted, and not the cost to get there.
    The estimate is the cost so far plus the distance."""
    return search_by(lambda cost, cell: distance(cell, goal), start, goal, costs)


@MISTAKES.add
def adds_up_its_guesses(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search goes as if each estimate held the distances of all the earlier cells too. An
    estimate is the real cost so far plus one distance, and each step adds to the real cost."""
    return search_by(lambda cost, to: cost + costs[to] + distance(to, goal), start, goal, costs)


EXERCISE = Exercise(
    a_star,
    **SEARCH_OPTIONS,
    accept=accept_a_star,
    given=[source_of(cells_beside), source_of(distance), RECALL_HEAP],
    mistakes=MISTAKES,
    hints=[
        "Three places change: the first tuple, the line that pops, and the line that pushes. Each "
        "tuple is now `(estimate, cost, cell, before)`.",
        "For each `beside`, the new cost is `cost + costs[beside]`. Its estimate is the new cost "
        "plus `distance(beside, goal)`. Push both. The estimate that you pop is not used again.",
    ],
    why="No way is shorter than `distance`, so an estimate is never too high. When the goal comes "
    "out, nothing that still waits can lead to a cheaper way.",
)
