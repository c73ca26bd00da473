"""Lesson 19 by hand: an item climbs, an item sinks, and the cheapest cell comes first."""

from random import Random
from typing import Any

from snakekit import Drill, drawn_as
from snakekit.bodies import Cell
from snakekit.exercises.course.drill_cases import cells_of, letter_of, numbers
from snakekit.exercises.course.heap import dijkstra, heap_pop, heap_push, solutions
from snakekit.exercises.course.heap.solutions import Costs

WIDTH, HEIGHT = 3, 3
EXPLORED = 5
LOOKED_AT = 14  # neighbours of those cells, in all, so that each case is the same work
SIDES = [(1, 0), (0, 1), (2, 1), (1, 2)]  # to start from: each has three neighbours


def heap_of(items: list[int]) -> list[int]:
    heap: list[int] = []
    for item in items:
        solutions.heap_push(heap, item)
    return heap


def heap_and_climber(rng: Random) -> tuple[list[int], int]:
    """The item is one of the smallest, so it climbs, but not always to the root."""
    items = numbers(rng, rng.randint(8, 10))
    item = rng.choice(sorted(items)[:3])
    items.remove(item)
    return heap_of(items), item


def as_a_heap(_: object, heap: list[int], *__: object) -> dict[str, object]:
    return {"heap": drawn_as(heap, "heap")}


def sorts_it_in(heap: list[int], item: int) -> None:
    heap[:] = sorted([*heap, item])


def field_with_no_tie(rng: Random) -> tuple[Cell, Cell, Costs]:
    """No two cells that are explored have the same cost from the start, so there is one order."""
    cells = cells_of(WIDTH, HEIGHT)
    while True:
        costs = dict(zip(cells, rng.choices(range(1, 8), k=len(cells)), strict=True))
        start = rng.choice(SIDES)
        order = order_with_no_tie(start, costs)
        if sum(len(solutions.cells_beside(cell, costs)) for cell in order) == LOOKED_AT:
            return start, order[-1], costs


def order_with_no_tie(start: Cell, costs: Costs) -> list[Cell]:
    """Return the first cells to be explored, or [] as soon as two are equally cheap."""
    order: list[Cell] = []
    waiting = {start: 0}
    while len(order) < EXPLORED:
        cheapest = min(waiting.values())
        cell, *tied = (each for each in waiting if waiting[each] == cheapest)
        if tied:
            return []
        order.append(cell)
        del waiting[cell]
        for beside in solutions.cells_beside(cell, costs):
            if beside not in order:  # the first way to a cell is the cheapest, as it pays the same
                waiting.setdefault(beside, cheapest + costs[beside])
    return order


def as_a_field(came_from: Any, start: Cell, goal: Cell, costs: Costs) -> dict[str, object]:
    boxes = {cell: f"{letter_of(cell, WIDTH)}{cost}" for cell, cost in costs.items()}
    shown: dict[str, object] = {
        "costs": [[boxes[x, y] for x in range(WIDTH)] for y in range(HEIGHT)],
        "start": letter_of(start, WIDTH),
        "goal": letter_of(goal, WIDTH),
    }
    if came_from:
        shown["explored"] = [letter_of(cell, WIDTH) for cell in came_from]
    return shown


DRILLS = [
    Drill(
        heap_push.EXERCISE,
        rule="This is a min-heap. The new item takes the next free place. Then it swaps with "
        "its parent, for as long as it is smaller than its parent.",
        generate=heap_and_climber,
        view=as_a_heap,
        asks="heap",
        mistakes={
            heap_push.only_appends: "You get that if the new item stays at the end. It is smaller "
            "than its parent, so it must climb.",
            heap_push.climbs_once: "You get that if the item climbs only one level. In its new "
            "place it has a new parent: compare the two again.",
            heap_push.halves_the_index: "You get that if the parent of an index is half of it. "
            "Follow the lines: the parent of `index` is at `(index - 1) // 2`.",
            sorts_it_in: "You get that by sorting. A heap is not sorted: only the items on one "
            "way up to the root can move.",
        },
    ),
    Drill(
        heap_pop.EXERCISE,
        rule="This is a min-heap. The root's item is taken out and returned, and the item with "
        "the highest index moves to the root. Then that item swaps with its smaller "
        "child, for as long as that child is smaller than it.",
        generate=lambda rng: (heap_of(numbers(rng, rng.randint(8, 10))),),
        view=as_a_heap,
        asks=["returned", "heap"],
        mistakes={
            heap_pop.never_sinks: "You get that if the last item stays at the root. It has a "
            "smaller child there, so it must sink.",
            heap_pop.sinks_once: "You get that if the item sinks only one level. In its new place "
            "it has new children: compare again.",
            heap_pop.takes_the_first_child: "You get that if the item swaps with its left child "
            "whenever it can. The smaller child must move up, as it becomes the other's parent.",
            heap_pop.needs_two_children: "You get that if the item stops above an only child. "
            "That child is smaller, so the two must swap.",
            heap_pop.shifts_everything: "You get that if every item shifts one place. That gives "
            "them all new parents. Only the last item moves to the root, and then it sinks.",
        },
    ),
    Drill(
        dijkstra.EXERCISE,
        rule="In the grid, `B4` would mean that a step onto the cell B costs 4. A step goes "
        "up, down, left or right. A cell's distance is the lowest total cost of getting "
        "to it from `start`.\n"
        "Dijkstra's search explores `start` first. Then it always explores the cell with "
        "the lowest distance, among those not yet explored. It stops once it has explored "
        "`goal`. List the letter of every cell that it explores, in that order. This is "
        "not a path.",
        generate=field_with_no_tie,
        view=as_a_field,
        asks="explored",
        mistakes={
            dijkstra.forgets_the_cost_so_far: "You get that by comparing only the last step. Add "
            "up the costs along the whole way from `start`.",
            dijkstra.counts_steps: "You get that by counting steps. A far cell with a cheap way "
            "comes before a near cell with a dear one.",
            dijkstra.never_stops_early: "You get that by exploring every cell. The search ends as "
            "soon as `goal` is explored.",
        },
    ),
]
