"""Let the head take a shortcut, and mend the cycle so that it still visits every cell.

There is only one kind of change. Where the cycle runs both ways along two sides of a square, it
can use the other two sides instead. One such flip cuts a cycle in two. A second one joins them.

Here the head H goes straight to C. That cuts off the loop a b c d, which is joined on after P:

    b → c   Q →         b → c → Q →
    ↑   ↓   ↑           ↑
    a   d   P           a ← d ← P
    ↑   ↓   ↑                   ↑
    H   C → ·           H → C → ·
"""

from snakekit.bodies import Cell

Cycle = list[Cell]  # each cell is beside the next, and the last is beside the first

MAX_TRIES = 1000  # places to try for a join: on a huge board, trying them all takes too long


def starting_at(cell: Cell, cycle: Cycle) -> Cycle:
    """Return the same cycle, listed from `cell`."""
    start = cycle.index(cell)
    return cycle[start:] + cycle[:start]


def across(cell: Cell, neighbour: Cell) -> Cell:
    """Return the cell across from `cell`, in the square that may be flipped on this step.

    A step has a square on each side. Colour the squares like a chessboard: we flip only one
    colour. Then each row and column stays a one-way street, so lanes that touch run opposite
    ways, and a loop has many places where it can be joined on.
    """
    x, y = cell
    dx, dy = neighbour[0] - x, neighbour[1] - y
    return (x - dy, y - dx) if (x + y) % 2 == 0 else (x + dy, y + dx)


def with_step_to(cell: Cell, cycle: Cycle, free: set[Cell]) -> Cycle | None:
    """Return a cycle that goes from the head straight to `cell`, or None if none is found.

    `cycle` starts at the head. The snake stays along it, since only `free` cells change places.
    """
    cut = cycle.index(cell)
    loop = cycle[1:cut]
    if not loop:
        return cycle
    if loop[-1] != across(cycle[1], cycle[0]):
        return None  # the cells that are skipped do not close into a loop
    outside = free.difference(loop)
    for index in range(len(loop) - 1, 0, -1)[:MAX_TRIES]:
        way_in, way_out = loop[index], loop[index - 1]
        door = across(way_in, way_out)
        if door in outside:
            join = cycle.index(door) + 1
            if cycle[join % len(cycle)] == across(way_out, way_in):
                return cycle[:1] + cycle[cut:join] + starting_at(way_in, loop) + cycle[join:]
    return None
