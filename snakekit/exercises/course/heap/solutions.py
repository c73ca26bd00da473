"""The solutions of lesson 19: a binary heap in a list, and the searches that run on it."""

from typing import Any

from snakekit.bodies import Cell

Costs = dict[Cell, int]  # the ticks that it takes to step onto each cell that is not blocked
CameFrom = dict[Cell, Any]


def heap_push(heap: list[Any], item: Any) -> None:
    """Add `item` to the list `heap` in O(log n), so that no item is smaller than its parent.

    The parent of `index` is at `(index - 1) // 2`.
    """
    heap.append(item)
    index = len(heap) - 1
    while index > 0 and heap[index] < heap[(index - 1) // 2]:
        parent = (index - 1) // 2
        heap[index], heap[parent] = heap[parent], heap[index]
        index = parent


def heap_pop(heap: list[Any]) -> Any:
    """Remove and return the smallest item in O(log n), and leave a heap. It is never empty.

    The children of `index` are at `2 * index + 1` and `2 * index + 2`.
    """
    heap[0], heap[-1] = heap[-1], heap[0]
    smallest = heap.pop()  # from the end, so that nothing shifts
    index = 0
    while 2 * index + 1 < len(heap):
        child = 2 * index + 1
        if child + 1 < len(heap) and heap[child + 1] < heap[child]:
            child += 1  # only the smaller child can be the parent of the other
        if heap[index] <= heap[child]:
            return smallest
        heap[index], heap[child] = heap[child], heap[index]
        index = child
    return smallest


push, pop = heap_push, heap_pop  # in the lesson, these are the learner's once they have passed


def cells_beside(cell: Cell, costs: Costs) -> list[Cell]:
    """Return the cells that are one step from `cell`, and are in `costs`."""
    x, y = cell
    found = []
    for beside in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
        if beside in costs:
            found.append(beside)
    return found


def distance(cell: Cell, other: Cell) -> int:
    """Return how many steps apart two cells are on an empty board."""
    return abs(cell[0] - other[0]) + abs(cell[1] - other[1])


def dijkstra(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Explore the cheapest cell first, until `goal` is explored or no cell is left.

    A step onto a cell costs `costs[cell]`. A cell that is not in `costs` is blocked.
    Return a dict: for each explored cell, the cell before it on a cheapest way from `start`.
    For `start`, that is None. With n cells, the work must be O(n log n):
    keep the cells that wait in a heap, with `push(heap, item)` and `pop(heap)`.
    """
    came_from: CameFrom = {}
    heap = [(0, start, None)]
    while len(heap) > 0 and goal not in came_from:
        cost, cell, before = pop(heap)
        if cell not in came_from:  # if it is, a way that costs no more came out earlier
            came_from[cell] = before
            for beside in cells_beside(cell, costs):
                push(heap, (cost + costs[beside], beside, cell))
    return came_from


def a_star(start: Cell, goal: Cell, costs: Costs) -> CameFrom:
    """Do as `dijkstra` does, but explore the cell with the lowest estimate first.

    A cell's estimate is the cost so far, plus its `distance` from `goal`.
    """
    came_from: CameFrom = {}
    heap = [(distance(start, goal), 0, start, None)]
    while len(heap) > 0 and goal not in came_from:
        _, cost, cell, before = pop(heap)  # the estimate only sets the order
        if cell not in came_from:
            came_from[cell] = before
            for beside in cells_beside(cell, costs):
                new_cost = cost + costs[beside]
                push(heap, (new_cost + distance(beside, goal), new_cost, beside, cell))
    return came_from


def hasty(start: Cell, goal: Cell, costs: Costs, weight: int) -> CameFrom:
    """Do as `a_star` does, but trust the guess `weight` times as much.

    A cell's estimate is the cost so far, plus `weight` times its `distance` from `goal`.
    """
    came_from: CameFrom = {}
    heap = [(0, 0, start, None)]  # alone in the heap, it comes out first with any estimate
    while len(heap) > 0 and goal not in came_from:
        _, cost, cell, before = pop(heap)
        if cell not in came_from:
            came_from[cell] = before
            for beside in cells_beside(cell, costs):
                new_cost = cost + costs[beside]
                push(heap, (new_cost + weight * distance(beside, goal), new_cost, beside, cell))
    return came_from
