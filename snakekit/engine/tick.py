"""One tick of the game: the function that joins the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from snakekit.engine.game import Game
    from snakekit.engine.parts import Rules


def tick(game: Game, rules: Rules) -> str:
    """Move the snake one cell, feed it if it finds food, and return "playing", "dead" or "won".

    The snake is `game.body`, going in `game.direction` on a board `game.width` by `game.height`.
    A bite kills it. So does a wall, unless `game.wraps`; and so does the cell that its tail is
    leaving, if `game.tail_kills`. To eat `game.food` grows it, and adds `game.points` to
    `game.score`. New food is drawn with `game.rng`, and to have no room for it is to win.

    `rules` has `eats`, `hits_self`, `hits_wall`, `move`, `next_head`, `place_food` and `wrap`.
    """
    head = rules.next_head(game.body[0], game.direction)
    if game.wraps:
        head = rules.wrap(head, game.width, game.height)
    if rules.hits_wall(head, game.width, game.height):
        return "dead"
    if game.tail_kills and head == game.body[-1]:  # ask now: the move will drop this cell
        return "dead"
    grow = rules.eats(head, game.food)
    rules.move(game.body, head, grow)
    if rules.hits_self(game.body):
        return "dead"
    if grow:
        game.score += game.points
        game.food = rules.place_food(game.body, game.width, game.height, game.rng)
        if game.food is None:
            return "won"
    return "playing"
