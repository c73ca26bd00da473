"""The rules of Snake, one small function each. Each is also the solution to an exercise."""

from random import Random

from snakekit.bodies import Body, Cell
from snakekit.engine.directions import Direction


def next_head(head: Cell, direction: Direction) -> Cell:
    """Return the cell that is one step from `head` in `direction`."""
    x, y = head
    dx, dy = direction
    return (x + dx, y + dy)


def turn(current: Direction, wanted: Direction) -> Direction:
    """Return `wanted`, or `current` if `wanted` would reverse the snake."""
    dx, dy = current
    if wanted == (-dx, -dy):
        return current
    return wanted


def move(body: Body, head: Cell, grow: bool) -> None:
    """Change `body` so that the snake has stepped onto `head`. It gets longer only if `grow`."""
    body.appendleft(head)
    if not grow:
        body.pop()  # the cells between stay put: only the two ends change


def hits_wall(cell: Cell, width: int, height: int) -> bool:
    """Return whether `cell` is off a board of this width and height."""
    x, y = cell
    return x < 0 or x >= width or y < 0 or y >= height


def hits_self(body: Body) -> bool:
    """Return whether the head shares its cell with another part of `body`."""
    head = body[0]
    return body.count(head) > 1  # the head itself counts once


def wrap(cell: Cell, width: int, height: int) -> Cell:
    """Return `cell`, brought back in from the opposite side if it is off the board."""
    x, y = cell
    return (x % width, y % height)


def eats(head: Cell, food: Cell | None) -> bool:
    """Return whether the head is on the food."""
    return head == food


def place_food(body: Body, width: int, height: int, rng: Random) -> Cell | None:
    """Return a free cell chosen with `rng`, each equally likely, or None if the board is full."""
    taken = set(body)
    free = []
    for y in range(height):
        for x in range(width):
            if (x, y) not in taken:
                free.append((x, y))
    if not free:
        return None
    return rng.choice(free)


def level_for(score: int) -> int:
    """Return level 1 below 10 points, 2 below 30, 3 below 60, 4 below 100, 5 below 150, else 6."""
    level = 1
    for needed in (10, 30, 60, 100, 150):
        if score >= needed:
            level += 1
    return level
