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
    """If the key called `event["key"]` steers, its direction joins the back of `waiting`."""
    direction = direction_for(event["key"])
    if direction is not None:
        waiting.append(direction)


def next_direction(current: Direction, waiting: Waiting) -> Direction:
    """Return the oldest turn in `waiting` that changes the direction, or `current` if none does.

    A reversal changes nothing. Only the turns behind the one that is used stay in the queue.
    """
    while len(waiting) > 0:
        direction = turn(current, waiting.popleft())
        if direction != current:
            return direction  # the others stay in the queue, for later ticks
    return current


async def game_loop(game: Game, waiting: Waiting, canvas: Any) -> None:
    """Play `game` while `game.status` is "playing": one tick every `game.tick_ms` milliseconds.

    `game.step()` plays a tick, in `game.direction`. Each tick obeys the `next_direction` from
    `waiting`, and the player sees it, by `draw(canvas, game)`, during its `asyncio.sleep`.
    """
    while game.status == "playing":
        game.direction = next_direction(game.direction, waiting)
        game.step()
        draw(canvas, game)
        await asyncio.sleep(game.tick_ms / 1000)
