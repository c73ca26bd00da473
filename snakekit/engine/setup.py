"""Setting up a board: refusing what cannot be played, and placing the snake."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice, pairwise
from numbers import Integral
from typing import Any

from snakekit.bodies import Cell
from snakekit.engine.directions import DIRECTIONS, Direction
from snakekit.engine.errors import BadOption
from snakekit.engine.mode import Mode
from snakekit.engine.presets import Preset
from snakekit.engine.rules import hits_wall, next_head, wrap
from snakekit.language import nrecorded, recorded

MAX_CELLS = 1_000_000

BAD_WIDTH = recorded("The width must be a whole number, 1 or more, not {size!r}.")
BAD_HEIGHT = recorded("The height must be a whole number, 1 or more, not {size!r}.")
BAD_MODE = recorded("mode= needs an object, as in mode=MyMode(), but it got {value!r}.")
BAD_DIRECTION = recorded(
    "A direction is UP, DOWN, LEFT or RIGHT, each a pair of whole numbers, not {value!r}."
)
# Translators: {name} is the name of an option: cells or foods.
NOT_A_LIST = recorded("{name} must be a list of (x, y) cells, not {value!r}.")
NOT_A_CELL = recorded("{name} must be a list of (x, y) cells, but it has {value!r}.")
OFF_THE_BOARD = recorded("{name} has {cell}, which is off the {width}×{height} board.")
# Translators: the first word, "cells", is the name of an option, and stays as it is.
NO_HEAD = recorded("cells is empty, but a snake needs at least a head.")
# Translators: the first word, "cells", is the name of an option, and stays as it is.
ON_ITSELF = recorded("cells has the same cell twice, but a snake cannot start on itself.")
# Translators: the first word, "cells", is the name of an option, and stays as it is.
GAP = recorded(
    "cells has a gap between {cell} and {behind}, but a snake is in one piece. "
    "Each cell must share a side with the next."
)
# Translators: {preset} is a name in code, such as levels.
TOO_NARROW = recorded("The {preset} snake needs a width of {length} or more, not {width}.")


def check_size(width: int, height: int) -> None:
    """Raise BadOption unless a board of this size can be played on."""
    for size, message in ((width, BAD_WIDTH), (height, BAD_HEIGHT)):
        if not isinstance(size, int) or size < 1:
            raise BadOption(message.format(size=size))
    if width * height > MAX_CELLS:
        message = nrecorded(
            "A board can have {count:,} cell at most, not {width}×{height}.",
            "A board can have {count:,} cells at most, not {width}×{height}.",
            MAX_CELLS,
        )
        raise BadOption(message.format(count=MAX_CELLS, width=width, height=height))


def checked_mode(mode: object) -> Mode:
    if not isinstance(mode, Mode):
        raise BadOption(BAD_MODE.format(value=mode))
    return mode


def checked_direction(direction: Any) -> Direction:
    """Return `direction` as a tuple, if it is one of the four."""
    match direction:
        case (Integral() as dx, Integral() as dy) if (int(dx), int(dy)) in DIRECTIONS:
            return (int(dx), int(dy))
    raise BadOption(BAD_DIRECTION.format(value=direction))


def checked_cells(cells: Iterable[Any], width: int, height: int, name: str) -> Iterator[Cell]:
    """Yield each of `cells` as a tuple, if it is on the board. `name` is for the error message."""
    if not isinstance(cells, Iterable):
        raise BadOption(NOT_A_LIST.format(name=name, value=cells))
    for cell in cells:
        match cell:
            case (int(x), int(y)) if hits_wall((x, y), width, height):
                raise BadOption(
                    OFF_THE_BOARD.format(name=name, cell=(x, y), width=width, height=height)
                )
            case (int(x), int(y)):
                yield (x, y)
            case _:
                raise BadOption(NOT_A_CELL.format(name=name, value=cell))


def checked_foods(foods: Iterable[Any], width: int, height: int) -> Iterator[Cell]:
    """Check a list now. A generator may never end, so it is read one meal at a time."""
    checked = checked_cells(foods, width, height, "foods")
    return iter(list(checked)) if isinstance(foods, Collection) else checked


def checked_snake(cells: Iterable[Any], width: int, height: int, wraps: bool) -> list[Cell]:
    """Return `cells` as tuples, if a snake can start on them."""
    snake = list(islice(checked_cells(cells, width, height, "cells"), width * height + 1))
    if not snake:
        raise BadOption(NO_HEAD)
    if len(set(snake)) < len(snake):
        raise BadOption(ON_ITSELF)
    for cell, behind in pairwise(snake):
        if not follows(cell, behind, width, height, wraps):
            raise BadOption(GAP.format(cell=cell, behind=behind))
    return snake


def follows(cell: Cell, behind: Cell, width: int, height: int, wraps: bool) -> bool:
    """Return whether `behind` can come after `cell`. A board may also be filled row by row."""
    (x, y), (next_x, next_y) = cell, behind
    across, down = abs(x - next_x), abs(y - next_y)
    if wraps:
        across, down = min(across, width - across), min(down, height - down)
    return across + down == 1 or (x == width - 1 and behind == (0, y + 1))


def starting_snake(preset: Preset, width: int, height: int) -> list[Cell]:
    """Return the preset's snake: where it always starts if it fits there, or else centred."""
    if not any(hits_wall(cell, width, height) for cell in preset.cells):
        return list(preset.cells)
    length = len(preset.cells)
    if length > width:
        raise BadOption(TOO_NARROW.format(preset=preset.name, length=length, width=width))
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
