"""`dijkstra`: the cheapest cell first."""

from snakekit import Exercise, Mistakes, source_of
from snakekit.bodies import Cell
from snakekit.exercises.course.heap.cases import (
    RECALL_HEAP,
    SEARCH_OPTIONS,
    fail_unless_found,
    fields,
    flaw_in_search,
    search_and_overwrite,
    search_by,
    search_in_order,
    skipped_cell,
)
from snakekit.exercises.course.heap.solutions import CameFrom, Costs, cells_beside, dijkstra
from snakekit.language import N_

PAST_THE_GOAL = N_(
    "Your search goes on from {cell}, which costs {cost} to reach. The goal costs only {ticks}, "
    "and the search must stop once that is explored."
)
CHEAPEST_FIRST = N_("The cell that is cheapest to reach from the start must go first.")
TOO_SOON = N_(
    "The goal costs {ticks} to reach, and {cell} costs only {cost}. So {cell} must be explored "
    "before the goal, but your dict lacks it."
)


def accept_dijkstra(came_from: CameFrom, start: Cell, goal: Cell, costs: Costs) -> str | bool:
    case = (start, goal, costs)
    flaw = flaw_in_search(came_from, case, lambda cell: 0, PAST_THE_GOAL, CHEAPEST_FIRST)
    return flaw or skipped_cell(came_from, case, lambda cell: 0, TOO_SOON) or True


MISTAKES = Mistakes()


@MISTAKES.add
def counts_steps(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search goes as if every step cost the same, even through mud. A step onto a cell costs
    what `costs` has for that cell."""
    return search_by(lambda cost, cell: cost + 1, (start, goal, costs))


@MISTAKES.add
def forgets_the_cost_so_far(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search goes as if only the last step to a cell counted. A cell's cost is that of the
    whole way from the start."""
    return search_by(lambda cost, cell: costs[cell], (start, goal, costs))


@MISTAKES.add
def pops_the_last(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search does not take the cheapest cell first. It goes as if it took the last item of the
    list. `pop(heap)` gives the smallest item, and `heap.pop()` the last."""
    return search_in_order(lambda cost, cell: cost, (start, goal, costs), take=list.pop)


@MISTAKES.add
def never_stops_early(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search explores every cell that it can reach. It must stop once the goal is explored."""
    return dijkstra(start, (-1, -1), costs)


@MISTAKES.add
def orders_by_the_cell(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search goes as if it took the cells in order of their x and y, and not of their cost. A
    heap orders tuples by their first part, so the cost must be first."""
    return search_in_order(lambda cost, cell: cell, (start, goal, costs))


@MISTAKES.add
def appends(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search does not take the cheapest cell first. It goes as if each new item stayed at the
    end of the list. A list is a heap only while every item goes in with `push`."""
    return search_in_order(lambda cost, cell: cost, (start, goal, costs), put=list.append)


@MISTAKES.add
def overwrites(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your dict has a later way to a cell, and that is a dearer one. A cell can be reached in
    several ways, and a dearer one must not replace the cheapest."""
    return search_and_overwrite(lambda cell: 0, (start, goal, costs))


@MISTAKES.add
def pops_an_empty_heap(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """The goal cannot be reached here, so in the end no cell is left to explore. An empty heap has
    nothing to pop: the search is over, and must return its dict."""
    return fail_unless_found(dijkstra(start, goal, costs), goal)


EXERCISE = Exercise(
    dijkstra,
    cases=fields,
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
