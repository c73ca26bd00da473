"""The solution to lesson 07's stretch. The rules are in the engine."""

from random import Random

from snakekit.bodies import Body, Cell
from snakekit.engine.rules import place_food


def place_food_quickly(body: Body, width: int, height: int, rng: Random) -> Cell | None:
    """Return a free cell chosen with `rng`, each equally likely, or None if the board is full.

    For a short snake, a bigger board must not mean more work.
    """
    for _ in range(10):
        cell = (rng.randrange(width), rng.randrange(height))
        if cell not in body:
            return cell
    return place_food(body, width, height, rng)  # slow, but it always ends
