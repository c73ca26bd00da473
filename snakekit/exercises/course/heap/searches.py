"""`dijkstra` and `a_star`."""

from collections.abc import Callable
from itertools import product
from random import Random
from typing import Any

from snakekit import Cost, Exercise, source_of
from snakekit.bodies import Cell
from snakekit.exercises.course.heap import (
    RECALL_HEAP,
    CameFrom,
    Costs,
    a_star,
    cells_beside,
    dijkstra,
    distance,
    pop,
    push,
)
from snakekit.exercises.course.heap.fields import (
    MUD_TICKS,
    draw_search,
    field,
    flaw_in_way,
    lowest_costs,
    path_to,
)

FIELDS = [
    "SG",
    "S.G",
    "S~G ...",
    "S~G",
    "S.",
    "S#G ..#",
    "G~S .~. ...",
    "SG... .....",
    "...S.G",
    "S~G .#. .#. .#. ...",
    "S#G .#. ...",
    "..... .~~~. S~~~G .~~~.",
    "..... .###. S~..G",
    ".... S2#G",
    "3... S44G",
    "S......~~G .########. ..........",
    "....... ....... ...S..G ....... .......",
]
HIDDEN_FIELDS = ["G~~S .~.. ....", ".#S ~#. G#.", "~~~~~ S~#~G .~#~. .....", "G~......S ........."]
TOO_DEAR = "Your way to the goal takes {} ticks, but there is one that takes {}."
PAST_THE_GOAL = (
    "Your search goes on from {}, which costs more to reach than the goal does. Take the cheapest "
    "cell first, and stop once the goal is explored."
)
AWAY_FROM_THE_GOAL = (
    "Your search goes on from {}, whose estimate is more than the whole way to the goal costs. "
    "Take the lowest estimate first, and stop once the goal is explored."
)
USE_THE_HEAP = "Let the heap find the next cell, with `push` and `pop`."


def any_field(rng: Random) -> Any:
    cells = list(product(range(rng.randint(2, 6)), range(rng.randint(2, 5))))
    start, goal = rng.sample(cells, 2)
    costs = {cell: rng.choice([1, 1, 1, 1, MUD_TICKS, MUD_TICKS, 0]) for cell in cells}
    return start, goal, {cell: cost for cell, cost in costs.items() if cost} | {start: 1, goal: 1}


def hidden_fields(rng: Random) -> list[Any]:
    uneven = [
        ((0, 0), (5, 4), {cell: rng.randint(1, 9) for cell in product(range(6), range(5))})
        for _ in range(6)
    ]
    return [*map(field, HIDDEN_FIELDS), *uneven]


def lane_beside_a_swamp(cells: int) -> Any:
    """Every cell of the swamp waits until the end, so a scan of those that wait is slow."""
    costs = {(x, y): 1 + y * cells for x in range(cells // 2) for y in (0, 1)}
    return (0, 0), (cells // 2 - 1, 0), costs


def flaw_in_search(came_from: Any, case: Any, guess: Callable[[Cell], int], waste: str) -> Any:
    """A search may also list the cells that wait, so it is judged by where it went on from."""
    start, goal, costs = case
    if (flaw := flaw_in_way(came_from, *case)) or goal not in came_from:
        return flaw
    lowest = lowest_costs(start, costs)
    ticks = sum(costs[cell] for cell in path_to(goal, start, came_from))
    if ticks > lowest[goal]:
        return TOO_DEAR.format(ticks, lowest[goal])
    for cell, before in came_from.items():
        if cell != start and lowest.get(before, 0) + guess(before) > ticks:
            return waste.format(before)
    return None


def accept_dijkstra(came_from: Any, *case: Any) -> Any:
    return flaw_in_search(came_from, case, lambda cell: 0, PAST_THE_GOAL) or True


def accept_a_star(came_from: Any, *case: Any) -> Any:
    flaw = flaw_in_search(came_from, case, lambda cell: distance(cell, case[1]), AWAY_FROM_THE_GOAL)
    return flaw or True


def search_by(
    order: Callable[[int, Cell], int], start: Cell, goal: Cell, costs: Costs, take: Any = pop
) -> CameFrom:
    """Search as `dijkstra` does, but with `order(cost, cell)` as the cost of a step to `cell`."""
    came_from: CameFrom = {}
    heap = [(0, start, None)]
    while heap and goal not in came_from:
        cost, cell, before = take(heap)
        if cell not in came_from:
            came_from[cell] = before
            for beside in cells_beside(cell, costs):
                push(heap, (order(cost, beside), beside, cell))
    return came_from


def counts_steps(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search finds the way with the fewest steps, even through mud. A step onto `beside`
    costs `costs[beside]`."""
    return search_by(lambda cost, cell: cost + 1, start, goal, costs)


def forgets_the_cost_so_far(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search puts cells in order by the cost of their last step alone. Add the cost so far."""
    return search_by(lambda cost, cell: costs[cell], start, goal, costs)


def pops_the_last(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search takes the last item of the list, as `heap.pop()` does. For the smallest item,
    call `pop(heap)`."""
    return search_by(lambda cost, cell: cost + costs[cell], start, goal, costs, take=list.pop)


def never_stops_early(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your search explores every cell that it can reach. Stop once the goal is in `came_from`."""
    return dijkstra(start, (-1, -1), costs)


def does_not_guess(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Yours explores the same cells as `dijkstra`. Does the estimate come first in each tuple,
    where the heap looks? Does it use the distance from `beside` to the goal?"""
    return dijkstra(start, goal, costs)


def only_guesses(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Yours always takes the cell nearest to the goal, whatever it cost to get there. The estimate
    is the cost so far plus the distance."""
    return search_by(lambda cost, cell: distance(cell, goal), start, goal, costs)


def adds_up_its_guesses(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Your estimates hold the distances of all the earlier cells too. Keep the real cost in the
    tuple as well, and add each step to that."""
    return search_by(lambda cost, to: cost + costs[to] + distance(to, goal), start, goal, costs)


IN_COMMON: dict[str, Any] = {
    "cases": lambda: map(field, FIELDS),
    "generate": any_field,
    "hidden": hidden_fields,
    "picture": draw_search,
    "bans": {"sorted": USE_THE_HEAP, "sort": USE_THE_HEAP},
    "cost": Cost(
        "O(n log n)",
        lane_beside_a_swamp,
        sizes=(16, 600),
        advice=f"Here n is the number of cells. {USE_THE_HEAP}",
    ),
    "errors": {
        "values to unpack": "Give every tuple in the heap the same parts, the first too.",
        "heap_push() takes": "`push` takes the heap and one item. The item is a tuple, so it needs "
        "round brackets of its own: `push(heap, (..., ..., ...))`.",
        "no attribute 'push'": "`push` is a function, and not a method. Write `push(heap, item)`.",
        "index out of range": "When the goal cannot be reached, the heap runs empty. Do you test "
        "`len(heap)` before each `pop`?",
    }
    | dict.fromkeys(
        ["name 'push'", "name 'pop'"], "Run the code cell that recalls `push` and `pop`."
    ),
}

DIJKSTRA = Exercise(
    dijkstra,
    **IN_COMMON,
    accept=accept_dijkstra,
    given=[source_of(cells_beside), RECALL_HEAP],
    mistakes=[counts_steps, forgets_the_cost_so_far, pops_the_last, never_stops_early],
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

A_STAR = Exercise(
    a_star,
    **IN_COMMON,
    accept=accept_a_star,
    given=[source_of(cells_beside), source_of(distance), RECALL_HEAP],
    mistakes=[does_not_guess, only_guesses, adds_up_its_guesses],
    hints=[
        "Three places change: the first tuple, the line that pops, and the line that pushes. Each "
        "tuple is now `(estimate, cost, cell, before)`.",
        "For each `beside`, the new cost is `cost + costs[beside]`. Its estimate is the new cost "
        "plus `distance(beside, goal)`. Push both. The estimate that you pop is not used again.",
    ],
    why="No way is shorter than `distance`, so an estimate is never too high. When the goal comes "
    "out, nothing that still waits can lead to a cheaper way.",
)
