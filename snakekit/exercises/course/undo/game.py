"""The lesson's game: a snake that grows fast, an undo key, and a warning of traps."""

from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import product
from typing import Any

from snakekit import Game, Mode
from snakekit.bodies import Cell
from snakekit.engine.directions import DIRECTIONS, Direction
from snakekit.engine.rules import next_head, wrap
from snakekit.language import gettext, pgettext

UNDOS = 30  # in one game
CELLS_A_MEAL = 4
TRAP = "#a8323e"
ATE, GREW, CRASHED = "ate", "grew", "crashed"


class UndoMode(Mode):
    """Keeps one item for each move on a stack: the cell that the tail left, or what happened.

    With `fill`, a flood fill, the cells that are cut off from the biggest room turn red.
    """

    keys_pause = True

    def __init__(self, new_stack: Callable[..., Any], fill: Callable[..., None] | None = None):
        self.new_stack = new_stack
        self.fill = fill

    @cached_property
    def keys(self) -> Mapping[str, str]:
        return {"u": pgettext("short button of the game", "Undo")}

    def start(self, game: Game) -> None:
        self.moves = self.new_stack([])
        self.undos_left = UNDOS
        self.first_length = len(game.body)

    def tick(self, game: Game) -> str:
        tail, score = game.body[-1], game.score
        status: str = super().tick(game)
        is_growing = len(game.body) < self.first_length + CELLS_A_MEAL * score
        if status == "dead":
            self.moves.push(CRASHED)
        elif game.score > score:
            self.moves.push(ATE)
        elif is_growing and tail not in game.body:
            game.body = game.rules.body([*game.cells, tail])
            self.moves.push(GREW)
        else:
            self.moves.push(tail)
        return status

    def on_key(self, game: Game, key: str) -> None:
        if self.undos_left == 0 or len(self.moves) == 0:
            return
        self.undos_left -= 1
        move, moment = self.moves.pop(), game.moment()
        if move is None:
            raise TypeError(gettext("Your stack's `pop` gave None. Does it return the item?"))
        head, *rest = moment.cells
        if move == CRASHED:  # the game has put the snake back already
            cells = moment.cells
        elif move in (ATE, GREW):
            cells = rest
        else:
            cells = [*rest, move]
        if move == ATE:
            moment = moment._replace(food=head, score=game.score - game.points)
        direction = facing(cells, game)
        game.go_back_to(moment._replace(cells=cells, direction=direction, status="playing"))

    def colours(self, game: Game) -> dict[Cell, str]:
        if self.fill is None:
            return {}
        free = set(product(range(game.width), range(game.height))) - set(game.cells)
        rooms: list[set[Cell]] = []
        for cell in sorted(free):
            if not any(cell in room for room in rooms):
                rooms.append(set())
                self.fill(cell, free, rooms[-1])
        return dict.fromkeys(free - max(rooms, key=len, default=set()), TRAP)

    def status(self, game: Game) -> str:
        if game.status == "dead" and self.undos_left > 0:
            advice = gettext("Press U to take the crash back.")
        elif len(self.moves) > 0:
            advice = gettext("Top of the stack: {item}").format(item=self.moves.peek())
        else:
            advice = gettext("Top of the stack: nothing")
        undos = gettext("Undos left: {undos}").format(undos=self.undos_left)
        return f"{undos} · {advice}"

    def structure(self, game: Game) -> object:
        return self.moves


def facing(cells: list[Cell], game: Game) -> Direction:
    """Return the direction from the neck to the head. A snake with no neck keeps its own."""
    if len(cells) > 1:
        head, neck = cells[0], cells[1]
        for direction in DIRECTIONS:
            if wrap(next_head(neck, direction), game.width, game.height) == head:
                return direction
    unchanged: Direction = game.direction
    return unchanged
