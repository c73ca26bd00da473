"""`Judge` and `Manager`."""

from random import Random
from typing import Any

from snakekit import LEFT, RIGHT, UP, Board, Calls, Exercise
from snakekit.bodies import Cell
from snakekit.engine.directions import Direction
from snakekit.exercises.course.collisions.cases import on_boards
from snakekit.exercises.course.objects import Coordinate, Judge, Manager, Snake
from snakekit.exercises.course.objects.coordinate_and_snake import (
    HEIGHT,
    SQUARE,
    TWO,
    WIDTH,
    as_cell,
    cells_of,
    places,
)
from snakekit.exercises.course.snakes import WAYS, any_size, any_snake, any_step


def judging(cells: list[Cell], width: int, height: int) -> Any:
    return Calls(width, height).is_dead(Snake(places(cells), RIGHT))


def any_judging(rng: Random) -> Any:
    width, height = any_size(rng, 9), any_size(rng, 9)
    cells = any_snake(rng, width, height, most=12)
    return judging([any_step(rng, cells[0]), *cells], width, height)


class AllowsOneTooFar(Judge):
    """Your snake can go one cell too far. On a board 5 wide, what is the biggest x?"""

    def is_dead(self, snake: Snake) -> bool:
        return Judge(self.width + 1, self.height + 1).is_dead(snake)


class FindsTheHeadItself(Judge):
    """Yours says that every snake is dead. The head is in the body, so it always finds itself."""

    def is_dead(self, snake: Snake) -> bool:
        return True


class SeesOnlyWalls(Judge):
    """The head is on the body here, and yours misses it."""

    def is_dead(self, snake: Snake) -> bool:
        return super().is_dead(Snake([snake.body[0]], snake.direction))


JUDGE = Exercise(
    Judge,
    cases=lambda: [
        Calls(5, 3),
        Calls(2, 4),
        *(judging([cell], *size) for cell, *size in on_boards((5, 3), (2, 4))),
        *(judging(cells, 5, 3) for cells in [TWO, SQUARE, [(2, 1), *SQUARE], [(5, 1), (4, 1)]]),
    ],
    generate=any_judging,
    hidden=lambda rng: [any_judging(rng) for _ in range(12)],
    state=lambda judge: {"width": judge.width, "height": judge.height},
    given=['Coordinate = recall("Coordinate")', 'Snake = recall("Snake")'],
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


def managing(cells: list[Cell], direction: Direction, food: Cell | None, steps: int) -> Any:
    calls = Calls(Snake(places(cells), direction), Judge(WIDTH, HEIGHT), food and Coordinate(*food))
    for _ in range(steps):
        calls = calls.step()
    return calls


def put_food_ahead(manager: Any) -> None:
    manager.food = manager.snake.ahead()


def any_managing(rng: Random) -> Any:
    cells = any_snake(rng, WIDTH, HEIGHT, most=6)
    food = any_step(rng, cells[0])
    is_free = food not in cells and 0 <= food[0] < WIDTH and 0 <= food[1] < HEIGHT
    return managing(cells, rng.choice(WAYS), food if is_free else None, rng.randint(1, 3))


def manager_state(manager: Any) -> dict[str, Any]:
    state = {"snake": cells_of(manager.snake), "food": as_cell(manager.food)}
    return state | {"score": manager.score, "status": manager.status}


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
        status, self.status = self.status, "playing"
        super().step()
        self.status = "dead" if status == "dead" else self.status


MANAGER = Exercise(
    Manager,
    cases=lambda: [
        managing(TWO, RIGHT, (3, 2), 0),
        managing([(2, 2)], UP, None, 0),
        *(managing(TWO, RIGHT, food, steps) for steps in (1, 3) for food in [(3, 2), (2, 1), None]),
        *(managing([(4, 1), (3, 1)], RIGHT, (0, 0), steps) for steps in (1, 2)),
        *(managing(cells, RIGHT, (0, 0), 1) for cells in ([*SQUARE, (2, 0)], SQUARE)),
        managing(TWO, RIGHT, (2, 1), 1).look_at(put_food_ahead).step(),
    ],
    generate=any_managing,
    hidden=lambda: [managing([(3, 2)], LEFT, (1, 2), steps) for steps in range(1, 7)],
    state=manager_state,
    picture=lambda _, state: Board(state["snake"], WIDTH, HEIGHT, state["food"]),
    given=[f'{name} = recall("{name}")' for name in ("Coordinate", "Snake", "Judge")],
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
