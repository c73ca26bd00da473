"""`Coordinate`, a place on the board."""

from typing import Any

from snakekit import UP, Calls, Exercise, Mistakes
from snakekit.engine.directions import Direction
from snakekit.exercises.course.objects import Coordinate
from snakekit.exercises.course.snakes import WAYS, any_cell

MISTAKES = Mistakes()


@MISTAKES.add
class EqualOnOneAxis(Coordinate):
    """Yours calls two places equal when only x, or only y, is the same. Both must be the same."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Coordinate) and (self.x == other.x or self.y == other.y)


@MISTAKES.add
class ExpectsACoordinate(Coordinate):
    """Here `other` is not a Coordinate, so it has no x, and the answer is False. `isinstance` tells
    whether a value is a Coordinate."""

    def __eq__(self, other: Any) -> bool:
        return bool(self.x == other.x and self.y == other.y)


@MISTAKES.add
class MovesItself(Coordinate):
    """`moved` changed the coordinate that it was called on. The old head must stay where it is, as
    the neck, so the result must be a new Coordinate."""

    def moved(self, direction: Direction) -> Coordinate:
        self.x, self.y = self.x + direction[0], self.y + direction[1]
        return self


@MISTAKES.add
class IgnoresY(Coordinate):
    """Yours calls two places equal, but their y is different. Both x and y must be the same as
    those of `other`."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Coordinate) and self.x == other.x


EXERCISE = Exercise(
    Coordinate,
    cases=lambda: [
        Calls(3, 2),
        Calls(0, -1),
        *(Calls(3, 2).__eq__(Calls(*cell)) for cell in [(3, 2), (3, 1), (1, 2), (2, 3), (0, 0)]),
        *(Calls(3, 2).__eq__(other) for other in [None, "food"]),
        *(Calls(*cell).moved(way) for cell in [(3, 2), (0, 0)] for way in WAYS),
    ],
    generate=lambda rng: Calls(*any_cell(rng, 12, 2)).__eq__(Calls(*any_cell(rng, 2, 12))),
    hidden=lambda: [Calls(700, 0).__eq__(Calls(700, 0)), Calls(14, 9).moved(UP)],
    state=lambda place: {"x": place.x, "y": place.y},
    mistakes=MISTAKES,
    hints={
        "__init__": [
            "A parameter is gone when the method ends. What is stored on `self` stays.",
            "Store x in `self.x`, and y in `self.y`.",
        ],
        "__eq__": [
            "There are two questions: is `other` a Coordinate at all, and is it the same place?",
            "If `other` is not an instance of Coordinate, return False. Otherwise return whether "
            "both the x values and the y values are equal.",
        ],
        "moved": [
            "A method can make an object of its own class, by calling `Coordinate(...)`.",
            "Unpack the direction into dx and dy. Return a new Coordinate at x + dx and y + dy.",
        ],
    },
    why="A coordinate is a value, like a tuple: it is equal by what it holds, and never changes.",
)
