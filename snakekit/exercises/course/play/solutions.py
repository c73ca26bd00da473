"""The solutions to lesson 00."""

from snakekit.bodies import Cell
from snakekit.engine.directions import DOWN, RIGHT, Direction


def cell_below(cell: Cell) -> Cell:
    """Return the cell that is just below `cell`."""
    x, y = cell
    return (x, y + 1)


def same_row(first: Cell, second: Cell) -> bool:
    """Return True if the two cells are in the same row, and False if they are not."""
    x1, y1 = first
    x2, y2 = second
    return y1 == y2


def straight_snake(head: Cell, length: int) -> list[Cell]:
    """Return a list of `length` cells: first `head`, then each cell to the left of the last."""
    x, y = head
    cells = []
    for steps in range(length):
        cells.append((x - steps, y))
    return cells


def way_to_food(head: Cell, food: Cell) -> Direction:
    """Return RIGHT if `head` is in the same row as `food`, and DOWN if it is not."""
    if same_row(head, food):
        return RIGHT
    return DOWN
