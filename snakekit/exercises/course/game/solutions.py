"""The keys and the game loop. `tick` and `direction_for` are in the engine."""

import asyncio
from collections import deque
from typing import Any

from snakekit.engine.directions import Direction, direction_for
from snakekit.engine.game import Game
from snakekit.engine.rules import turn
from snakekit.exercises.course.draw.solutions import draw

Waiting = deque[Direction]


def on_key(event: dict[str, Any], waiting: Waiting) -> None:
    """If the key in `event` steers, add its direction to the back of the queue `waiting`."""
    direction = direction_for(event["key"])
    if direction is not None:
        waiting.append(direction)


def next_direction(current: Direction, waiting: Waiting) -> Direction:
    """Take turns from the front of `waiting` until one changes the direction.

    Return that direction, or `current` if the queue runs out first.
    """
    while len(waiting) > 0:
        direction = turn(current, waiting.popleft())
        if direction != current:
            return direction  # the others stay in the queue, for later ticks
    return current


async def game_loop(game: Game, waiting: Waiting, canvas: Any) -> None:
    """Play `game` until it is over. On each tick: input, update, draw, wait."""
    while game.status == "playing":
        game.direction = next_direction(game.direction, waiting)
        game.step()
        draw(canvas, game)
        await asyncio.sleep(game.tick_ms / 1000)
