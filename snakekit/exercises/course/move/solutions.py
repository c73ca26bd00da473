"""The solution to lesson 05's stretch. The rules are in the engine."""

from snakekit.engine.directions import Direction


def turn_left(direction: Direction) -> Direction:
    """Return the direction that is to the snake's own left. From RIGHT, that is UP."""
    dx, dy = direction
    return (dy, -dx)
