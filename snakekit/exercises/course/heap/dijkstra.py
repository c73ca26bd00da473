"""`dijkstra`: the cheapest cell first."""

from snakekit import Exercise, Mistakes, source_of
from snakekit.bodies import Cell
from snakekit.exercises.course.heap.cases import (
    RECALL_HEAP,
    SEARCH_OPTIONS,
    flaw_in_search,
    search_by,
)
from snakekit.exercises.course.heap.solutions import CameFrom, Costs, cells_beside, dijkstra

PAST_THE_GOAL = (
    "Your search goes on from {}, which costs more to reach than the goal does. Take the cheapest "
    "cell first, and stop once the goal is explored."
)


def accept_dijkstra(came_from: CameFrom, start: Cell, goal: Cell, costs: Costs) -> str | bool:
    flaw = flaw_in_search(came_from, (start, goal, costs), lambda cell: 0, PAST_THE_GOAL)
    return flaw or True


MISTAKES = Mistakes()


@MISTAKES.add
def counts_steps(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search goes as if every step cost the same, even through mud. A step onto a cell costs
    what `costs` has for that cell."""
    return search_by(lambda cost, cell: cost + 1, start, goal, costs)


@MISTAKES.add
def forgets_the_cost_so_far(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search goes as if only the last step to a cell counted. A cell's cost is that of the
    whole way from the start."""
    return search_by(lambda cost, cell: costs[cell], start, goal, costs)


@MISTAKES.add
def pops_the_last(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search does not take the cheapest cell first. It goes as if it took the last item of the
    list. `pop(heap)` gives the smallest item, and `heap.pop()` the last."""
    return search_by(lambda cost, cell: cost + costs[cell], start, goal, costs, take=list.pop)


@MISTAKES.add
def never_stops_early(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search explores every cell that it can reach. It must stop once the goal is explored."""
    return dijkstra(start, (-1, -1), costs)


EXERCISE = Exercise(
    dijkstra,
    **SEARCH_OPTIONS,
    accept=accept_dijkstra,
    given=[source_of(cells_beside), RECALL_HEAP],
    mistakes=MISTAKES,
    hints=[
        "The loop goes on while `len(heap) > 0 and goal not in came_from`. Its first line is "
        "`cost, cell, before = pop(heap)`. All the rest of it is for a cell that is new.",
        "If `cell not in came_from`, set `came_from[cell] = before`. Then, for each `beside` in "
        "`cells_beside(cell, costs)`, push `(cost + costs[beside], beside, cell)`. Return "
        "`came_from` after the loop.",
    ],
    why="The heap gives the cheapest way that is waiting, and more steps can only add to a cost. "
    "So the first way to a cell that comes out is a cheapest one.",
)
