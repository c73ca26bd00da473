"""A game with a fruit that turns the snake round, and a bite that cuts it."""

from itertools import product
from typing import Any

from snakekit import Game, Mode, drawn_as
from snakekit.bodies import Cell
from snakekit.engine.directions import DIRECTIONS
from snakekit.engine.rules import next_head, wrap
from snakekit.exercises.course.both_ways.base import TwoWayBase
from snakekit.language import gettext, ngettext

TICKS = 350
PLUM_POINTS = 3
PURPLE = "#a23bd6"


class Twists(Mode):
    """Score all that you can before the ticks run out. A twist needs its method in the body."""

    def start(self, game: Game) -> None:
        words = ngettext(
            "A purple plum is worth {count} point.",
            "A purple plum is worth {count} points.",
            PLUM_POINTS,
        )
        self.news = words.format(count=PLUM_POINTS)
        self.place_plum(game)

    def tick(self, game: Game) -> str:
        status = super().tick(game)
        if status == "dead" and game.body.count(game.body[0]) > 1:
            status = self.bite(game)
        if status == "playing" and game.body[0] == self.plum:
            self.eat_plum(game)
        if self.plum in (game.food, None):
            self.place_plum(game)
        return "won" if status == "playing" and game.ticks + 1 >= TICKS else status

    def bite(self, game: Game) -> str:
        body: Any = game.body
        if not hasattr(body, "cut"):
            self.news = gettext("You bit yourself, and this body has no cut method.")
            return "dead"
        dropped = body.cut(body[0])
        game.score = max(0, game.score - dropped)
        words = gettext("Ouch! Cells cut off, at a point each: {dropped}.")
        self.news = words.format(dropped=dropped)
        return "playing"

    def eat_plum(self, game: Game) -> None:
        body: Any = game.body
        self.plum: Cell | None = None
        if not hasattr(body, "reverse"):
            self.news = gettext("The plum did nothing: this body has no reverse method.")
            return
        body.reverse()
        game.direction = onward(game)
        game.score += PLUM_POINTS
        self.news = gettext("Turned round! Your tail is now your head.")

    def place_plum(self, game: Game) -> None:
        taken = {*game.body, game.food}
        free = [
            cell for cell in product(range(game.width), range(game.height)) if cell not in taken
        ]
        self.plum = game.rng.choice(free) if free else None

    def fruits(self, game: Game) -> dict[Cell, str]:
        return {self.plum: PURPLE} if self.plum else {}

    def status(self, game: Game) -> str:
        clock = gettext("Ticks left: {ticks}").format(ticks=TICKS - game.ticks)
        return f"{clock}\n{self.news}"

    def is_out_of_time(self, game: Game) -> bool:
        return bool(game.ticks >= TICKS)

    def structure(self, game: Game) -> object:
        body = game.body
        if not isinstance(body, TwoWayBase):
            return body
        head, tail = body.front.next, body.back.prev
        if body.flipped:
            head, tail = tail, head
        return drawn_as(body, "chain", marks={"head": head, "tail": tail})


def onward(game: Game) -> Cell:
    """Return the direction from the neck to the head. A snake of one cell goes back."""
    if len(game.body) > 1:
        head, neck = game.body[0], game.body[1]
        for direction in DIRECTIONS:
            if wrap(next_head(neck, direction), game.width, game.height) == head:
                return direction
    dx, dy = game.direction
    return (-dx, -dy)
