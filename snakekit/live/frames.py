"""All that is shown of one board at one moment, read from a game that may hold anything."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from ipywidgets import Color
from traitlets import TraitError

from snakekit.bodies import Cell
from snakekit.engine.directions import Direction
from snakekit.engine.game import Game
from snakekit.live import nonsense
from snakekit.live.parts import is_cell, is_direction

MAX_STATUS = 2_000  # characters


class Extras(NamedTuple):
    """What a mode adds to the board."""

    colours: dict[Cell, str] = {}
    fruits: dict[Cell, str] = {}
    labels: dict[Cell, str] = {}
    status: str = ""
    is_out_of_time: bool = False


class Frame(NamedTuple):
    """A `Moment` of a game, and what its mode showed then."""

    cells: list[Cell]
    food: Cell | None
    direction: Direction
    score: int
    level: int
    status: str
    extras: Extras = Extras()


def frame_of(game: Game, cells: list[Any]) -> Frame:
    """Return the game as plain values. A learner's code may have put anything anywhere."""
    for cell in cells:
        if not is_cell(cell):
            raise nonsense.stop(nonsense.IN_THE_BODY, cell)
    if game.food is not None and not is_cell(game.food):
        raise nonsense.stop(nonsense.FOOD, game.food)
    if not is_direction(game.direction):
        raise nonsense.stop(nonsense.DIRECTION, game.direction)
    for name, number in (("score", game.score), ("level", game.level)):
        if not isinstance(number, int):
            raise nonsense.stop(nonsense.NUMBER, number, name=name)
    if game.status not in ("playing", "dead", "won"):
        raise nonsense.stop(nonsense.STATUS, game.status)
    food, (dx, dy) = game.food and (game.food[0], game.food[1]), game.direction
    return Frame([(x, y) for x, y in cells], food, (dx, dy), game.score, game.level, game.status)


def extras_of(game: Game) -> Extras:
    """Ask the game's mode what to show. That may run a learner's code."""
    status = game.mode.status(game)
    if not isinstance(status, str):
        raise nonsense.stop(nonsense.MODE_STATUS, status)
    colours = coloured_cells("colours", game.mode.colours(game))
    fruits = coloured_cells("fruits", game.mode.fruits(game))
    labels = labelled_cells(game.mode.labels(game))
    is_out_of_time = bool(game.mode.is_out_of_time(game))
    return Extras(colours, fruits, labels, status[:MAX_STATUS], is_out_of_time)


def labelled_cells(answer: object) -> dict[Cell, str]:
    """A longer label would spill into cells that are not painted again when it goes."""
    if isinstance(answer, Mapping) and all(
        is_cell(cell) and isinstance(text, str) and len(text) <= 2 for cell, text in answer.items()
    ):
        return {(x, y): str(text) for (x, y), text in answer.items()}
    raise nonsense.stop(nonsense.MODE_LABELS, answer, example='{(3, 4): "A"}')


def coloured_cells(method: str, answer: object) -> dict[Cell, str]:
    if isinstance(answer, Mapping) and all(
        is_cell(cell) and isinstance(colour, str) for cell, colour in answer.items()
    ):
        for colour in set(answer.values()):
            check_colour(method, colour)
        return {(x, y): str(colour) for (x, y), colour in answer.items()}
    raise nonsense.stop(nonsense.MODE_COLOURS, answer, name=method, example='{(3, 4): "gold"}')


@lru_cache(maxsize=1024)
def check_colour(method: str, colour: str) -> None:
    try:
        Color().validate(None, colour)
    except TraitError:
        raise nonsense.stop(nonsense.MODE_COLOUR, colour, name=method) from None
