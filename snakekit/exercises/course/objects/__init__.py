"""Lesson 10: Snake as four kinds of object, each the only owner of its state.

The solutions are here, and not in a solutions.py: cases hold these objects, and what instructors
have stored names the module of each class in a case.
"""

from collections import deque
from typing import Any

from snakekit.engine.directions import Direction

EXERCISES = ["Coordinate", "Snake", "Judge", "Manager", "level_for", "Rock", "RockyJudge"]
STRETCH = ["Rock", "RockyJudge"]


def yours_or_ours(kind: type) -> Any:
    """Return the notebook's class, right or wrong. While it has a stub, return a finished one."""
    from snakekit import is_unwritten, recall  # slow to load, and every check reads this file

    return recall(kind.__name__) if is_unwritten(kind) else kind


class Coordinate:
    """A place on the board: `self.x` and `self.y`. It never changes once it is made."""

    def __init__(self, x: int, y: int) -> None:
        """Keep `x` in `self.x`, and `y` in `self.y`."""
        self.x = x
        self.y = y

    def __eq__(self, other: object) -> bool:
        """Return whether `other` is a Coordinate with the same x and y."""
        if not isinstance(other, Coordinate):
            return False
        return self.x == other.x and self.y == other.y

    def moved(self, direction: Direction) -> "Coordinate":
        """Return a new Coordinate, one step away in `direction`, which is a (dx, dy) tuple."""
        dx, dy = direction
        return Coordinate(self.x + dx, self.y + dy)


class Snake:
    """Owns `self.body`, a deque of coordinates with the head first, and `self.direction`."""

    def __init__(self, cells: list[Coordinate], direction: Direction) -> None:
        """Keep the coordinates in `cells` in a deque of this snake's own, and keep `direction`."""
        self.body = deque(cells)
        self.direction = direction

    def ahead(self) -> Coordinate:
        """Return the coordinate in front of the head. The snake does not move."""
        return self.body[0].moved(self.direction)

    def advance(self, grow: bool) -> None:
        """Move one step forward. The snake gets longer only if `grow` is true."""
        self.body.appendleft(self.ahead())
        if not grow:
            self.body.pop()


class Judge:
    """Owns the size of the board. It looks at a snake, and never changes it."""

    def __init__(self, width: int, height: int) -> None:
        """Keep the size in `self.width` and `self.height`."""
        self.width = width
        self.height = height

    def is_dead(self, snake: Snake) -> bool:
        """Return whether the head, `snake.body[0]`, is off the board or on the rest of the body."""
        head = snake.body[0]
        if head.x < 0 or head.x >= self.width or head.y < 0 or head.y >= self.height:
            return True
        return snake.body.count(head) > 1  # count compares with ==, so it uses __eq__


class Manager:
    """Owns `self.food`, `self.score` and `self.status`, and tells the others when to act."""

    def __init__(self, snake: Snake, judge: Judge, food: Coordinate | None) -> None:
        """Set `self.snake`, `self.judge` and `self.food`. Start at score 0, status "playing"."""
        self.snake = snake
        self.judge = judge
        self.food = food
        self.score = 0
        self.status = "playing"

    def step(self) -> None:
        """Move a living snake one step. A meal grows it, scores 1 and leaves None as the food.

        The status is "dead" from the step on which the judge finds the snake dead.
        """
        if self.status != "playing":
            return
        grow = self.snake.ahead() == self.food
        self.snake.advance(grow)
        if grow:
            self.score += 1
            self.food = None
        if self.judge.is_dead(self.snake):
            self.status = "dead"


class Rock(Coordinate):
    """A Coordinate that a set can hold. Equal rocks must have equal hashes."""

    def __hash__(self) -> int:
        """Return a whole number for this place. Other places should get other numbers."""
        return hash((self.x, self.y))  # made of just what `__eq__` compares


class RockyJudge(Judge):
    """A Judge for a board with rocks on it. More rocks must not make `is_dead` slower."""

    def __init__(self, width: int, height: int, rocks: list[Coordinate]) -> None:
        """Own the size of the board, as a Judge does, and `rocks`, a list of coordinates."""
        Judge.__init__(self, width, height)
        self.rocks = set()
        for place in rocks:
            self.rocks.add(Rock(place.x, place.y))

    def is_dead(self, snake: Snake) -> bool:
        """Return whether the head is on a rock, or a plain Judge would call the snake dead."""
        head = snake.body[0]
        return Rock(head.x, head.y) in self.rocks or Judge.is_dead(self, snake)
