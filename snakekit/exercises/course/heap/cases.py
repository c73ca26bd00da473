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
    cells_beside,
    heap_push,
    pop,
    push,
)
from snakekit.language import gettext, ngettext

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
    "~.. G~S",  # a dearer way to a cell turns up while it waits
    "G33S #...",  # the first way to a cell is not the cheapest
    "G~~. ~#S.",  # a cell on the way comes out of the heap twice
    "....... .S..... ....... ....... ....... ....... ......G",  # a guess that is too low shows
]

MUDDY_GOALS = ["..SG", "G. S. .. .."]
HIDDEN_FIELDS = ["G~~S .~.. ....", ".#S ~#. G#.", "~~~~~ S~#~G .~#~. .....", "G~......S ........."]
USE_THE_HEAP = "Let the heap find the next cell, with `push` and `pop`."
RECALL_HEAP = 'push = recall("heap_push")\npop = recall("heap_pop")'


def flaw_in_heap(heap: list[Any], items: list[Any]) -> str | None:
    """Say what is wrong, unless `heap` is a heap of exactly these items."""
    if lost := Counter(map(repr, items)) - Counter(map(repr, heap)):
        words = gettext("{item} should be in the list afterwards, but it is missing.")
        return words.format(item=min(lost))
    if extra := Counter(map(repr, heap)) - Counter(map(repr, items)):
        return gettext("Afterwards, the list has one {item} too many.").format(item=min(extra))
    for index in range(1, len(heap)):
        parent = (index - 1) // 2
        if heap[index] < heap[parent]:
            words = gettext(
                "Afterwards, {item} at index {index} is smaller than its parent, {parent} at index "
                "{parent_index}."
            )
            return words.format(
                item=heap[index], index=index, parent=heap[parent], parent_index=parent
            )
    return None


def any_heap(rng: Random, fewest: int = 1, most: int = 15) -> list[int]:
    heap: list[int] = []
    for _ in range(rng.randint(fewest, most)):
        heap_push(heap, rng.randrange(1, 40))
    return heap


def fields() -> list[Field]:
    """Only a goal in the mud shows whether a step is paid for on arriving, or on leaving."""
    muddy = [
        (start, goal, costs | {goal: MUD_TICKS}) for start, goal, costs in map(field, MUDDY_GOALS)
    ]
    return [*map(field, FIELDS), *muddy]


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
    came_from: CameFrom, case: Field, guess: Callable[[Cell], int], waste: str, order: str
) -> str | None:
    """Say what is wrong, unless the way is a cheapest one and no cell was explored in vain.

    A search may also list the cells that wait, so it is judged by where it went on from.
    `waste` is the sentence for such a cell, and `order` says which cell must go first.
    Both are messages, still in English.
    """
    start, goal, costs = case
    if (flaw := flaw_in_way(came_from, *case)) or goal not in came_from:
        return flaw
    lowest = lowest_costs(start, costs)
    ticks = sum(costs[cell] for cell in path_to(goal, start, came_from))
    if ticks > lowest[goal]:
        return why_too_dear(came_from, case, ticks, order)
    for cell, before in came_from.items():
        if cell != start and before in lowest and lowest[before] + guess(before) > ticks:
            sums = {"cost": lowest[before], "guess": guess(before), "ticks": ticks}
            return " ".join([gettext(waste).format(cell=before, **sums), gettext(order)])
    return None


def skipped_cell(
    came_from: CameFrom, case: Field, guess: Callable[[Cell], int], words: str
) -> str | None:
    """Say which cell is not explored, though it must come out of the heap before the goal."""
    start, goal, costs = case
    lowest = lowest_costs(start, costs)
    for cell, cost in lowest.items():
        if cell != start and cell not in came_from and cost + guess(cell) < lowest.get(goal, 0):
            sums = {"cost": cost, "guess": guess(cell), "ticks": lowest[goal]}
            return gettext(words).format(cell=cell, **sums)
    return None


def why_too_dear(came_from: CameFrom, case: Field, ticks: int, order: str) -> str:
    """Name the first step that no cheapest way has. A dict keeps the order of its keys."""
    start, goal, costs = case
    lowest = lowest_costs(start, costs)
    path = path_to(goal, start, came_from)
    cell = next(each for each in path if lowest[came_from[each]] + costs[each] > lowest[each])
    better = min(cells_beside(cell, costs), key=lowest.__getitem__)
    words = ngettext(
        "Your way to the goal takes {count} tick, but there is one that takes {lowest}. Yours "
        "comes to {cell} from {before}, and it is cheaper to come from {better}.",
        "Your way to the goal takes {count} ticks, but there is one that takes {lowest}. Yours "
        "comes to {cell} from {before}, and it is cheaper to come from {better}.",
        ticks,
    )
    dear = words.format(
        count=ticks, lowest=lowest[goal], cell=cell, before=came_from[cell], better=better
    )
    keys = list(came_from)
    if better == start or better in keys[: keys.index(cell)]:
        return dear
    too_soon = gettext("{cell} gets into your dict while {better} is not there yet.")
    return " ".join([dear, too_soon.format(cell=cell, better=better), gettext(order)])


def search_by(
    step: Callable[[int, Cell], int],
    case: Field,
    *,
    order: Callable[[int, Cell], Any] = lambda cost, cell: cost,
    put: Any = push,
    take: Any = pop,
) -> CameFrom:
    """Search as `dijkstra` does, but with `step(cost, cell)` as the cost after a step to `cell`.

    The heap is sorted by what `order` makes of that new cost and that cell.
    """
    start, goal, costs = case
    came_from: CameFrom = {}
    heap = [(order(0, start), 0, start, None)]
    while heap and goal not in came_from:
        _, cost, cell, before = take(heap)
        if cell not in came_from:
            came_from[cell] = before
            for beside in cells_beside(cell, costs):
                new_cost = step(cost, beside)
                put(heap, (order(new_cost, beside), new_cost, beside, cell))
    return came_from


def search_in_order(order: Callable[[int, Cell], Any], case: Field, **heap_work: Any) -> CameFrom:
    """Search with the real costs, taking first the cell with the lowest `order(cost, cell)`."""
    costs = case[2]
    return search_by(lambda cost, cell: cost + costs[cell], case, order=order, **heap_work)


def search_and_overwrite(guess: Callable[[Cell], int], case: Field) -> CameFrom:
    """Search in the right order, but explore a cell again each time that it comes out."""
    start, goal, costs = case
    came_from: CameFrom = {}
    heap = [(guess(start), 0, start, None)]
    while heap and goal not in came_from:
        _, cost, cell, before = pop(heap)
        came_from[cell] = before
        for beside in cells_beside(cell, costs):
            if beside not in came_from:
                new_cost = cost + costs[beside]
                push(heap, (new_cost + guess(beside), new_cost, beside, cell))
    return came_from


def fail_unless_found(came_from: CameFrom, goal: Cell) -> CameFrom:
    """Do what a search does that pops on from an empty heap."""
    if goal not in came_from:
        pop([])
    return came_from


SEARCH_OPTIONS: dict[str, Any] = {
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
        "heap_push() takes": "`push` takes two things, the heap and one item. A tuple counts as "
        "one only in brackets of its own.",
        "no attribute 'push'": "`push` is a function, and not a method. Write `push(heap, item)`.",
    }
    | dict.fromkeys(
        ["name 'push'", "name 'pop'"], "Run the code cell that recalls `push` and `pop`."
    ),
}
