"""`Judge`, which says whether a snake is dead."""

from collections.abc import Sequence
from random import Random
from typing import Any

from snakekit import RIGHT, Calls, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.engine.directions import Direction
from snakekit.exercises.course.collisions.cases import on_boards
from snakekit.exercises.course.objects import Judge, Snake
from snakekit.exercises.course.objects.cases import SQUARE, TWO, places
from snakekit.exercises.course.objects.own_coordinates import make_theirs
from snakekit.exercises.course.snakes import WAYS, any_size, any_snake, any_step


def judging(cells: list[Cell], width: int, height: int, direction: Direction = RIGHT) -> Any:
    """Return a case that asks a judge of this board about a snake on `cells`."""
    snake = Snake(places(cells), direction)
    return Calls(width, height, snakes=[snake]).is_dead(snake)


def make_judge(kind: type, width: int, height: int, snakes: Sequence[Snake] = ()) -> Any:
    """`snakes` are those that it will be asked about."""
    make_theirs(snakes, kind)
    return kind(width, height)


def any_judging(rng: Random) -> Any:
    width, height = any_size(rng, 9), any_size(rng, 9)
    cells = any_snake(rng, width, height, most=12)
    return judging([any_step(rng, cells[0]), *cells], width, height, rng.choice(WAYS))


MISTAKES = Mistakes()


@MISTAKES.add
class AllowsOneTooFar(Judge):
    """Yours says False for a head that is just beyond the wall. On a board 5 wide, what is the
    biggest x?"""

    def is_dead(self, snake: Snake) -> bool:
        return Judge(self.width + 1, self.height + 1).is_dead(snake)


@MISTAKES.add
class FindsTheHeadItself(Judge):
    """Yours says that a safe snake is dead. It is dead only if its head is off the board, or is in
    the body a second time. The head is always there once."""

    def is_dead(self, snake: Snake) -> bool:
        return True


@MISTAKES.add
class SeesOnlyWalls(Judge):
    """The head is on the body here, and yours misses it."""

    def is_dead(self, snake: Snake) -> bool:
        return super().is_dead(Snake([snake.body[0]], snake.direction))


@MISTAKES.add
class WidthForHeight(Judge):
    """Your answers fit a board that is as high as it is wide. y goes down, so it belongs with the
    height."""

    def is_dead(self, snake: Snake) -> bool:
        return Judge(self.width, self.width).is_dead(snake)


@MISTAKES.add
class NoNearWalls(Judge):
    """Yours misses a wall here. There are walls on the left and at the top too: beyond them, x or y
    is below 0."""

    def is_dead(self, snake: Snake) -> bool:
        head = snake.body[0]
        return head.x >= self.width or head.y >= self.height or snake.body.count(head) > 1


@MISTAKES.add
class SeesOnlyBites(Judge):
    """Yours says False, but this head is off the board. Beyond any wall a snake is dead, even if
    it has not bitten itself."""

    def is_dead(self, snake: Snake) -> bool:
        return snake.body.count(snake.body[0]) > 1


@MISTAKES.add
class LooksAhead(Judge):
    """Yours judges the cell ahead of the head against the walls. The snake has already moved, so it
    is the head itself that must be on the board."""

    def is_dead(self, snake: Snake) -> bool:
        is_off = super().is_dead(Snake([snake.ahead()], snake.direction))
        return is_off or snake.body.count(snake.body[0]) > 1


EXERCISE = Exercise(
    Judge,
    cases=lambda: [
        Calls(5, 3),
        Calls(2, 4),
        *(judging([cell], width, height) for cell, width, height in on_boards((5, 3), (2, 4))),
        *(judging(cells, 5, 3) for cells in [TWO, SQUARE, [(2, 1), *SQUARE], [(5, 1), (4, 1)]]),
        *(judging([(0, 0)], 1, 1, way) for way in WAYS),
        judging([(5, 1)], 5, 3).is_dead(Snake(places(TWO), RIGHT)),  # one judge for many snakes
    ],
    generate=any_judging,
    hidden=lambda rng: [any_judging(rng) for _ in range(12)],
    make=make_judge,
    describe=lambda width, height, snakes=(): f"Judge({width}, {height})",
    state=lambda judge: {"width": judge.width, "height": judge.height},
    given=['Coordinate = recall("Coordinate")', 'Snake = recall("Snake")'],
    mistakes=MISTAKES,
    hints={
        "__init__": [
            "`is_dead` will need the size later, so it must be stored on `self`.",
            "Store the width in `self.width`, and the height in `self.height`.",
        ],
        "is_dead": [
            "This is `hits_wall` and `hits_self` from lesson 06, one after the other.",
            "Return True if the head's x or y is below 0, or not below the board's size. Otherwise "
            "return whether `snake.body.count(head)` is more than 1.",
        ],
    },
    why="The judge keeps the size and borrows the snake, so one judge can serve many snakes.",
)
