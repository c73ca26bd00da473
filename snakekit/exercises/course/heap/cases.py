"""What the two heap exercises share, and what the two searches share."""

from collections import Counter
from collections.abc import Callable
from itertools import product
from random import Random
from typing import Any

from snakekit import Cost
from snakekit.bodies import Cell
from snakekit.exercises.course.heap.fields import (
    MUD_TICKS,
    Field,
    draw_search,
    field,
    flaw_in_way,
    lowest_costs,
    path_to,
)
from snakekit.exercises.course.heap.solutions import (
    CameFrom,
    Costs,
    cells_beside,
    heap_push,
    pop,
    push,
)

SORTS = "A heap needs far less work than a sorted list. Swap along one way through the tree."

BANS = {
    "heapq": "That is Python's own heap. You will race against it soon.",
    "bisect": SORTS,
    "sorted": SORTS,
    "sort": SORTS,
}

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
USE_THE_HEAP = "Let the heap find the next cell, with `push` and `pop`."
RECALL_HEAP = 'push = recall("heap_push")\npop = recall("heap_pop")'


def flaw_in_heap(heap: list[Any], items: list[Any]) -> str | None:
    """Say what is wrong, unless `heap` is a heap of exactly these items."""
    if lost := Counter(map(repr, items)) - Counter(map(repr, heap)):
        return f"{min(lost)} should be in the list afterwards, but it is missing."
    if extra := Counter(map(repr, heap)) - Counter(map(repr, items)):
        return f"Afterwards, the list has one {min(extra)} too many."
    for index in range(1, len(heap)):
        parent = (index - 1) // 2
        if heap[index] < heap[parent]:
            return (
                f"Afterwards, {heap[index]} at index {index} is smaller than its parent, "
                f"{heap[parent]} at index {parent}."
            )
    return None


def any_heap(rng: Random, fewest: int = 1, most: int = 15) -> list[int]:
    heap: list[int] = []
    for _ in range(rng.randint(fewest, most)):
        heap_push(heap, rng.randrange(1, 40))
    return heap


def any_field(rng: Random) -> Field:
    cells = list(product(range(rng.randint(2, 6)), range(rng.randint(2, 5))))
    start, goal = rng.sample(cells, 2)
    costs = {cell: rng.choice([1, 1, 1, 1, MUD_TICKS, MUD_TICKS, 0]) for cell in cells}
    return start, goal, {cell: cost for cell, cost in costs.items() if cost} | {start: 1, goal: 1}


def hidden_fields(rng: Random) -> list[Field]:
    uneven = [
        ((0, 0), (5, 4), {cell: rng.randint(1, 9) for cell in product(range(6), range(5))})
        for _ in range(6)
    ]
    return [*map(field, HIDDEN_FIELDS), *uneven]


def lane_beside_a_swamp(cells: int) -> Field:
    """Return a field whose swamp waits until the end, so that a scan of what waits is slow."""
    costs = {(x, y): 1 + y * cells for x in range(cells // 2) for y in (0, 1)}
    return (0, 0), (cells // 2 - 1, 0), costs


def flaw_in_search(
    came_from: CameFrom, case: Field, guess: Callable[[Cell], int], waste: str
) -> str | None:
    """Say what is wrong, unless the way is a cheapest one and no cell was explored in vain.

    A search may also list the cells that wait, so it is judged by where it went on from.
    """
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


SEARCH_OPTIONS: dict[str, Any] = {
    "cases": lambda: map(field, FIELDS),
    "generate": any_field,
    "hidden": hidden_fields,
    "picture": draw_search,
    "bans": {"sorted": USE_THE_HEAP, "sort": USE_THE_HEAP},
    "cost": Cost(
        "O(n log n)",
        lane_beside_a_swamp,
        sizes=(16, 600),
        advice="Here n is the number of cells.",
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
