"""One tick of the game: the function that joins the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from snakekit.engine.game import Game
    from snakekit.engine.parts import Rules


def tick(game: Game, rules: Rules) -> str:
    """Move the snake one cell, feed it if it finds food, and return "playing", "dead" or "won"."""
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
