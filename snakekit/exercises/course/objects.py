"""Lesson 10: `Coordinate`, `Snake`, `Judge` and `Manager`."""

from collections import deque
from itertools import product
from typing import Any

from snakekit.engine.directions import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Direction
from snakekit.exercises.course import object_trials as tried
from snakekit.exercises.course.collisions import on_boards
from snakekit.exercises.course.four_objects import Coordinate, Judge, Manager, Snake
from snakekit.exercises.exercise import Exercise
from snakekit.exercises.progress import recall
from snakekit.exercises.trial import Case, Trial
from snakekit.learner.stubs import is_unwritten
from snakekit.visuals.board import Board

TWO = [(1, 1), (0, 1)]
SQUARE = [(1, 1), (1, 2), (2, 2), (2, 1)]


def yours_or_ours(kind: type) -> Any:
    """Return the notebook's class, right or wrong. While it has a stub, return a finished one."""
    return recall(kind.__name__) if is_unwritten(kind) else kind


class EqualOnOneAxis(Coordinate):
    """Yours calls two places equal when only x, or only y, is the same. Is that `and`, or `or`?"""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Coordinate) and (self.x == other.x or self.y == other.y)


class ExpectsACoordinate(Coordinate):
    """`other` can be anything. When there is no food, it is None, which has no x. Ask with
    `isinstance` first."""

    def __eq__(self, other: Any) -> bool:
        return bool(self.x == other.x and self.y == other.y)


class MovesItself(Coordinate):
    """`moved` changed the coordinate that it was called on. The old head must stay where it is, as
    the neck. Make a new Coordinate."""

    def moved(self, direction: Direction) -> Coordinate:
        self.x, self.y = self.x + direction[0], self.y + direction[1]
        return self


COORDINATE = Exercise(
    Coordinate,
    trials=[
        Trial(
            [((3, 2),), ((0, -1),)],
            scenario=tried.new_coordinate,
            describe=lambda cell: f"place = Coordinate{cell}\nanother = Coordinate(9, 9)",
            method="__init__",
        ),
        Trial(
            [((3, 2), other) for other in [(3, 2), (3, 1), (1, 2), (2, 3), (0, 0), None, "food"]],
            hidden=[((700, 0), (700, 0)), ((1, 11), (11, 1)), ((0, 0), 0)],
            scenario=tried.compare,
            describe=tried.tell_compare,
            method="__eq__",
        ),
        Trial(
            list(product([(3, 2), (0, 0)], DIRECTIONS)),
            hidden=list(product([(14, 9)], DIRECTIONS)),
            scenario=tried.move_coordinate,
            describe=lambda cell, way: f"place = Coordinate{cell}\nplace.moved({way})",
            method="moved",
        ),
    ],
    mistakes=[EqualOnOneAxis, ExpectsACoordinate, MovesItself],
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


class SharesOneBody(Snake):
    """Making a second snake changed the first, so they share one body. Make a new deque inside
    `__init__`, and store it on `self`."""

    body: deque[Coordinate] = deque()

    def __init__(self, cells: list[Coordinate], direction: Direction) -> None:
        self.body.clear()
        self.body.extend(cells)
        self.direction = direction


class KeepsTheList(Snake):
    """The body is still the caller's list. Make a deque from it: a list has no `appendleft`."""

    def __init__(self, cells: Any, direction: Direction) -> None:
        self.body, self.direction = cells, direction


class KeepsItsTail(Snake):
    """Your snake gets longer on every step. What should happen to the tail when `grow` is false?"""

    def advance(self, grow: bool) -> None:
        super().advance(True)


SNAKE = Exercise(
    Snake,
    trials=[
        Trial(
            [(TWO, RIGHT), ([(2, 0)], LEFT)],
            scenario=tried.new_snake,
            describe=lambda *case: tried.tell_snake(*case, "# and then a second snake is made"),
            method="__init__",
        ),
        Trial(
            [(TWO, RIGHT), (TWO, UP), (TWO, DOWN), ([(2, 0)], LEFT)],
            hidden=[(SQUARE, LEFT)],
            scenario=tried.look_ahead,
            describe=lambda *case: tried.tell_snake(*case, "snake.ahead()"),
            picture=tried.draw_snake,
            method="ahead",
        ),
        Trial(
            [
                *product([TWO, [(1, 1)]], [RIGHT, UP], [[False], [True]]),
                (TWO, RIGHT, [False, True, False]),
            ],
            hidden=[(SQUARE, LEFT, [True, False]), (SQUARE, RIGHT, [False])],
            scenario=tried.advance,
            describe=lambda cells, way, grows: tried.tell_snake(
                cells, way, *(f"snake.advance({grow})" for grow in grows)
            ),
            picture=tried.draw_snake,
            method="advance",
        ),
    ],
    mistakes=[SharesOneBody, KeepsTheList, KeepsItsTail],
    hints={
        "__init__": [
            "The snake needs two attributes. The class's docstring gives their names.",
            "Store `deque(cells)` in `self.body`, and the direction in `self.direction`.",
        ],
        "ahead": [
            "The head is a Coordinate, and a Coordinate already knows how to find the next one.",
            "Take `self.body[0]`, and return what its `moved` gives for the snake's direction.",
        ],
        "advance": [
            "This is `move` from lesson 05, but the snake can find its own new head.",
            "Add `self.ahead()` at the left of the body. If not growing, pop the tail.",
        ],
    },
    why="Each snake makes its own deque, so two share nothing. The head is stored once, in it.",
)


def snakes_to_judge() -> list[Case]:
    at_edges = [([cell], width, height) for cell, width, height in on_boards((5, 3), (2, 4))]
    snakes = [TWO, SQUARE, [(2, 1), *SQUARE], [(2, 1), *SQUARE, (3, 1)], [(5, 1), (4, 1)]]
    return at_edges + [(cells, 5, 3) for cells in snakes]


class AllowsOneTooFar(Judge):
    """Your snake can go one cell too far. On a board 5 wide, what is the biggest x?"""

    def is_dead(self, snake: Snake) -> bool:
        return Judge(self.width + 1, self.height + 1).is_dead(snake)


class FindsTheHeadItself(Judge):
    """Yours says that every snake is dead. The head is in the body, so it always finds itself."""

    def is_dead(self, snake: Snake) -> bool:
        return True


class SeesOnlyWalls(Judge):
    """The head is on the body here, and yours misses it. The two are equal but are not one object,
    so `==` finds them and `is` does not."""

    def is_dead(self, snake: Snake) -> bool:
        return super().is_dead(Snake([snake.body[0]], snake.direction))


JUDGE = Exercise(
    Judge,
    trials=[
        Trial(
            [(5, 3), (2, 4)],
            scenario=tried.new_judge,
            describe=lambda *size: f"judge = Judge{size}\nanother = Judge(9, 9)",
            method="__init__",
        ),
        Trial(
            snakes_to_judge,
            hidden=lambda: [([cell], width, height) for cell, width, height in on_boards((9, 14))],
            scenario=tried.judge_snake,
            describe=lambda cells, *size: tried.tell_snake(
                cells, RIGHT, f"Judge{size}.is_dead(snake)"
            ),
            picture=lambda seen, cells, width, height: not seen and Board(cells, width, height),
            method="is_dead",
        ),
    ],
    mistakes=[AllowsOneTooFar, FindsTheHeadItself, SeesOnlyWalls],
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


class EatsTooLate(Manager):
    """Your snake does not grow on the step that reaches the food. Compare the food with
    `snake.ahead()`, using `==`, before the snake advances."""

    def step(self) -> None:
        food, self.food = self.food, None
        super().step()
        self.food = food


class LeavesTheFood(Manager):
    """The snake has eaten, but the food is still there. Set it to None."""

    def step(self) -> None:
        food = self.food
        super().step()
        self.food = food


class MovesTheDead(Manager):
    """The snake was dead, and it moved again. What should `step` look at first?"""

    def step(self) -> None:
        self.status = "playing"
        super().step()


MANAGER = Exercise(
    Manager,
    trials=[
        Trial(
            [(TWO, RIGHT, (3, 2), 0), ([(2, 2)], UP, None, 0)],
            scenario=tried.manage,
            describe=tried.tell_manager,
            method="__init__",
        ),
        Trial(
            [
                (TWO, RIGHT, (3, 2), 1),
                (TWO, RIGHT, (2, 1), 1),
                (TWO, RIGHT, (2, 1), 3),
                (TWO, DOWN, None, 1),
                ([(4, 1), (3, 1)], RIGHT, (0, 0), 1),
                ([(4, 1), (3, 1)], RIGHT, (0, 0), 2),
                ([*SQUARE, (2, 0)], RIGHT, (0, 0), 1),
                (SQUARE, RIGHT, (0, 0), 1),
            ],
            hidden=[([(3, 2)], LEFT, (1, 2), steps) for steps in range(1, 7)],
            scenario=tried.manage,
            describe=tried.tell_manager,
            picture=tried.draw_manager,
            method="step",
        ),
    ],
    mistakes=[EatsTooLate, LeavesTheFood, MovesTheDead],
    hints={
        "__init__": [
            "There are five attributes: three from the parameters, and two with a start value.",
            'Store the three parameters on `self`. Set the score to 0 and the status to "playing".',
        ],
        "step": [
            "The snake must know whether to grow before it advances. The judge looks after that.",
            'Return at once unless the status is "playing". Let `grow` be whether the coordinate '
            "ahead equals the food, and advance. If it grew, add 1 to the score and set the food "
            'to None. If the judge says that it is dead, set the status to "dead".',
        ],
    },
    why="The manager knows only the order of things. For all else it asks the owner.",
)

EXERCISES = [COORDINATE, SNAKE, JUDGE, MANAGER]
