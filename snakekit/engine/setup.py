"""Setting up a board: refusing what cannot be played, and placing the snake."""

from collections.abc import Iterable
from typing import Any

from snakekit.bodies import Cell
from snakekit.engine.directions import DIRECTIONS, Direction
from snakekit.engine.errors import BadOption
from snakekit.engine.presets import Preset
from snakekit.engine.rules import hits_wall, next_head, wrap

MOST_CELLS = 1_000_000


def check_size(width: int, height: int) -> None:
    """Raise BadOption unless a board of this size can be played on."""
    for name, size in (("width", width), ("height", height)):
        if not isinstance(size, int) or size < 1:
            raise BadOption(f"The {name} must be a whole number, 1 or more, not {size!r}.")
    if width * height > MOST_CELLS:
        raise BadOption(f"A board can have {MOST_CELLS:,} cells at most, not {width}×{height}.")


def checked_direction(direction: Any) -> Direction:
    """Return `direction` as a tuple, if it is one of the four."""
    if not isinstance(direction, tuple | list) or tuple(direction) not in DIRECTIONS:
        raise BadOption(f"A direction is UP, DOWN, LEFT or RIGHT, not {direction!r}.")
    return (direction[0], direction[1])


def checked_cells(cells: Iterable[Any], width: int, height: int, name: str) -> list[Cell]:
    """Return `cells` as tuples, if all are on the board. `name` is for the error message."""
    checked = []
    for cell in cells:
        match cell:
            case (int(x), int(y)) if hits_wall((x, y), width, height):
                raise BadOption(f"{name} has {(x, y)}, which is off the {width}×{height} board.")
            case (int(x), int(y)):
                checked.append((x, y))
            case _:
                raise BadOption(f"{name} must be a list of (x, y) cells, but it has {cell!r}.")
    return checked


def checked_snake(cells: Iterable[Any], width: int, height: int) -> list[Cell]:
    """Return `cells` as tuples, if a snake can start on them."""
    snake = checked_cells(cells, width, height, "cells")
    if not snake:
        raise BadOption("cells is empty, but a snake needs at least a head.")
    if len(set(snake)) < len(snake):
        raise BadOption("cells has the same cell twice, but a snake cannot start on itself.")
    return snake


def starting_snake(preset: Preset, width: int, height: int) -> list[Cell]:
    """Return the preset's snake: where it always starts if it fits there, or else centred."""
    if not any(hits_wall(cell, width, height) for cell in preset.cells):
        return list(preset.cells)
    length = len(preset.cells)
    if length > width:
        raise BadOption(f"The {preset.name} snake needs a width of {length} or more, not {width}.")
    leftmost = min(x for x, _ in preset.cells)  # every preset's snake lies along one row
    slide = width // 2 - length // 2 - leftmost
    return [(x + slide, height // 2) for x, _ in preset.cells]


def starting_direction(preset: Preset, snake: list[Cell], width: int, height: int) -> Direction:
    """Return the preset's direction, or its opposite if that would lead into the snake's neck."""
    dx, dy = preset.direction
    ahead = next_head(snake[0], preset.direction)
    if preset.wraps:
        ahead = wrap(ahead, width, height)
    return (-dx, -dy) if ahead in snake[1:2] else (dx, dy)
