"""Snakes to try, and how to go between cells and coordinates."""

from typing import Any

from snakekit.bodies import Cell
from snakekit.exercises.course.objects import Coordinate

WIDTH, HEIGHT = 5, 3
TWO = [(1, 1), (0, 1)]
SQUARE = [(1, 1), (1, 2), (2, 2), (2, 1)]


def places(cells: list[Cell]) -> list[Coordinate]:
    return [Coordinate(x, y) for x, y in cells]


def as_cell(place: Any) -> Any:
    """Return a coordinate as a cell. A tuple goes in a list, so it cannot pass for one."""
    if hasattr(place, "x"):
        return (place.x, place.y)
    return [place] if isinstance(place, tuple) else place


def cells_of(snake: Any) -> list[Any]:
    return [as_cell(place) for place in snake.body]
