"""What the exercises and the races share: a poor hash, and the snakes that show it up."""

from typing import Any

from snakekit.bodies import Cell


def x_plus_y(cell: Cell) -> int:
    """A poor hash, but one that a reader can work out."""
    x, y = cell
    return x + y


def stairs_down(length: int) -> list[Cell]:
    return [((step + 1) // 2, step // 2) for step in range(length)]


def stairs_up(length: int) -> list[Cell]:
    return [(x, (length - 1) // 2 - y) for x, y in stairs_down(length)]


def filled(kind: type, cells: list[Cell]) -> Any:
    """Return a `FreeCells`, or something like one, to which `cells` have been added."""
    free = kind()
    for cell in cells:
        free.add(cell)
    return free
