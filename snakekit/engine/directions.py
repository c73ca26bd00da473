"""The four directions, and the keys that ask for them."""

Direction = tuple[int, int]  # (dx, dy): what one step adds to x and to y

UP = (0, -1)
DOWN = (0, 1)
LEFT = (-1, 0)
RIGHT = (1, 0)
DIRECTIONS = (UP, DOWN, LEFT, RIGHT)


def direction_for(key: str) -> Direction | None:
    """Return the direction for an arrow key or for W, A, S or D in either case, or else None.

    The arrow keys are called "ArrowUp", "ArrowDown", "ArrowLeft" and "ArrowRight".
    """
    directions = {
        "arrowup": UP,
        "arrowdown": DOWN,
        "arrowleft": LEFT,
        "arrowright": RIGHT,
        "w": UP,
        "s": DOWN,
        "a": LEFT,
        "d": RIGHT,
    }
    return directions.get(key.lower())
