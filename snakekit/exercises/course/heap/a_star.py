"""`a_star`: the lowest estimate first."""

import math
from functools import partial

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
from snakekit.exercises.course.heap.solutions import (
    CameFrom,
    Costs,
    a_star,
    cells_beside,
    dijkstra,
    distance,
    pop,
    push,
)
from snakekit.language import N_

AWAY_FROM_THE_GOAL = N_(
    "Your search goes on from {cell}, which costs {cost} to reach and has a `distance` of {guess} "
    "from the goal. The whole way costs only {ticks}, and the search must stop once the goal is "
    "explored."
)
LOWEST_FIRST = N_("The lowest estimate must go first: a cell's cost plus its own `distance`.")
TOO_SOON = N_(
    "The goal costs {ticks} to reach. {cell} costs {cost} and has a `distance` of {guess}, so its "
    "estimate is lower. It must be explored before the goal, but your dict lacks it."
)


def accept_a_star(came_from: CameFrom, start: Cell, goal: Cell, costs: Costs) -> str | bool:
    guess = partial(distance, other=goal)
    case = (start, goal, costs)
    flaw = flaw_in_search(came_from, case, guess, AWAY_FROM_THE_GOAL, LOWEST_FIRST)
    return flaw or skipped_cell(came_from, case, guess, TOO_SOON) or True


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
    return search_by(lambda cost, cell: distance(cell, goal), (start, goal, costs))


@MISTAKES.add
def adds_up_its_guesses(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search goes as if each estimate held the distances of all the earlier cells too. An
    estimate is the real cost so far plus one distance, and each step adds to the real cost."""
    return search_by(
        lambda cost, to: cost + costs[to] + distance(to, goal),
        (start, goal, costs),
        order=lambda estimate, to: (estimate, -distance(to, goal)),  # a tie goes to the lower cost
    )


@MISTAKES.add
def guesses_only_in_a_tie(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search goes as if it took the cheapest cell first, as `dijkstra` does, and not the one
    with the lowest estimate. A heap orders tuples by their first part, so the estimate must be
    first."""
    return search_in_order(lambda cost, cell: (cost, distance(cell, goal)), (start, goal, costs))


@MISTAKES.add
def forgets_the_cost(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search goes as if only the distance to the goal counted, and not the cost to get there.
    The estimate is the cost so far plus the distance."""
    return search_in_order(lambda cost, cell: distance(cell, goal), (start, goal, costs))


@MISTAKES.add
def orders_by_the_cell(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search goes as if it took the cells in order of their x and y, and not of their
    estimate. A heap orders tuples by their first part, so the estimate must be first."""
    return search_in_order(lambda cost, cell: cell, (start, goal, costs))


@MISTAKES.add
def guesses_too_high(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search goes as if its guess were more than the steps that are left, so it takes a dear
    way too soon. The guess must never be too high, and `distance` never is."""
    case = (start, goal, costs)
    return search_in_order(lambda cost, cell: cost + round(math.dist(cell, goal) ** 2), case)


@MISTAKES.add
def guesses_too_low(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your way is a cheapest one, but your search explores too many cells, as if its guess were a
    straight line. A snake cannot go slantwise, so the guess is `distance`: the steps across plus
    the steps down."""
    return search_in_order(lambda cost, cell: cost + math.dist(cell, goal), (start, goal, costs))


@MISTAKES.add
def appends(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search does not take the lowest estimate first. It goes as if each new item stayed at
    the end of the list. A list is a heap only while every item goes in with `push`."""
    case = (start, goal, costs)
    return search_in_order(lambda cost, cell: cost + distance(cell, goal), case, put=list.append)


@MISTAKES.add
def never_stops_early(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search explores every cell that it can reach. It must stop once the goal is explored."""
    endless = (start, (-1, -1), costs)
    return search_in_order(lambda cost, cell: cost + distance(cell, goal), endless)


@MISTAKES.add
def settles_when_pushed(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your dict keeps the first way that was found to each cell, and here a later one is cheaper. A
    cell's way is final only when that cell comes out of the heap, and not when it goes in."""
    came_from: CameFrom = {start: None}
    heap = [(0, 0, start)]
    while heap:
        _, cost, cell = pop(heap)
        if cell == goal:
            break
        for beside in cells_beside(cell, costs):
            if beside not in came_from:
                came_from[beside] = cell
                new_cost = cost + costs[beside]
                push(heap, (new_cost + distance(beside, goal), new_cost, beside))
    return came_from


@MISTAKES.add
def overwrites(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your dict has a later way to a cell, and that is a dearer one. A cell can be reached in
    several ways, and a dearer one must not replace the cheapest."""
    return search_and_overwrite(partial(distance, other=goal), (start, goal, costs))


@MISTAKES.add
def pops_an_empty_heap(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """The goal cannot be reached here, so in the end no cell is left to explore. An empty heap has
    nothing to pop: the search is over, and must return its dict."""
    return fail_unless_found(a_star(start, goal, costs), goal)


@MISTAKES.add
def guesses_from_the_cell_before(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search goes as if each estimate had the distance from the cell before. A cell's estimate
    is the cost to reach it, plus the distance from that same cell to the goal."""
    came_from: CameFrom = {}
    heap = [(0, 0, start, None)]
    while heap and goal not in came_from:
        _, cost, cell, before = pop(heap)
        if cell not in came_from:
            came_from[cell] = before
            for beside in cells_beside(cell, costs):
                new_cost = cost + costs[beside]
                push(heap, (new_cost + distance(cell, goal), new_cost, beside, cell))
    return came_from


@MISTAKES.add
def leaves_out_the_last_step(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search goes as if each estimate had the cost of the cell before. A cell's estimate needs
    the cost to reach that same cell, with the step onto it."""
    case = (start, goal, costs)
    return search_in_order(lambda cost, cell: cost - costs[cell] + distance(cell, goal), case)


@MISTAKES.add
def pushes_each_cell_once(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your dict keeps the first way that was found to each cell, and here a later one is cheaper. A
    cell's way is final only when that cell comes out of the heap, and not when it goes in."""
    came_from: CameFrom = {}
    pushed = {start: 0}
    heap = [(0, start, None)]
    while heap and goal not in came_from:
        _, cell, before = pop(heap)
        came_from[cell] = before
        for beside in cells_beside(cell, costs):
            if beside not in pushed:
                pushed[beside] = pushed[cell] + costs[beside]
                push(heap, (pushed[beside] + distance(beside, goal), beside, cell))
    return came_from


EXERCISE = Exercise(
    a_star,
    cases=fields,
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
