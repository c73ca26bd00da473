"""How a game takes a new rule, such as an undo key or a fruit that spoils."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from snakekit.bodies import Cell

if TYPE_CHECKING:
    from snakekit.engine.game import Game


class Mode:
    """The plain game. For a new rule, extend this, and give one to `Game` or `play` as `mode`.

    One object serves every game that `play` starts. Make what belongs to one game in `start`,
    and what must last, such as a table of high scores, in `__init__`.
    """

    keys: Mapping[str, str] = {}  # each extra key and the words on its button: {"u": "Undo"}
    keys_pause = False  # whether those keys also pause the live game

    # What happens.

    def start(self, game: Game) -> None:
        """A new game is set up, and has not moved yet."""

    def before_tick(self, game: Game) -> None:
        """A tick is about to be played. The snake has not turned yet."""

    def tick(self, game: Game) -> str:
        """Play one tick, and return "playing", "dead" or "won". If you skip it, turns wait."""
        return game.usual_tick()

    def on_key(self, game: Game, key: str) -> None:
        """One of `keys` was pressed. The game may be over."""

    def on_end(self, game: Game) -> None:
        """The last tick ended the game."""

    # What `play` shows. These only look, and change nothing.

    def colours(self, game: Game) -> Mapping[Cell, str]:
        """Return a CSS colour for each cell of the floor that has one."""
        return {}

    def fruits(self, game: Game) -> Mapping[Cell, str]:
        """Return a CSS colour for each cell that has a fruit. `game.food` is drawn anyway."""
        return {}

    def labels(self, game: Game) -> Mapping[Cell, str]:
        """Return one or two characters to write on each of some cells, or on their fruit."""
        return {}

    def status(self, game: Game) -> str:
        """Return a line or a few to write under the board."""
        return ""

    def is_out_of_time(self, game: Game) -> bool:
        """Return whether a time limit is reached. `play` then says so, in place of "You win!"."""
        return False

    def structure(self, game: Game) -> object:
        """Return anything that `show` can draw, to have it drawn beside the board."""
        return None
