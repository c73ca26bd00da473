"""`Manager`, which tells the other objects when to act."""

from random import Random
from typing import Any

from snakekit import LEFT, RIGHT, UP, Board, Calls, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.engine.directions import Direction
from snakekit.exercises.course.objects import Coordinate, Judge, Manager, Snake
from snakekit.exercises.course.objects.cases import (
    HEIGHT,
    SQUARE,
    TWO,
    WIDTH,
    as_cell,
    cells_of,
    places,
)
from snakekit.exercises.course.objects.own_coordinates import as_theirs, make_theirs
from snakekit.exercises.course.snakes import WAYS, any_snake, any_step


def managing(
    cells: list[Cell], direction: Direction, food: Cell | None, steps: int, **later: int
) -> Any:
    """Return a case that makes a manager for this snake and food, and steps it."""
    snake, judge = Snake(places(cells), direction), Judge(WIDTH, HEIGHT)
    calls = Calls(snake, judge, food and Coordinate(*food), **later)
    for _ in range(steps):
        calls = calls.step()
    return calls


def make_manager(kind: Any, snake: Snake, judge: Judge, food: Any, score: int = 0) -> Any:
    """Make a manager. With `score`, it is one whose snake has eaten before."""
    make_theirs([snake], kind)
    manager = kind(snake, judge, food and as_theirs([food], kind)[0])
    if score:
        manager.score = score
    return manager


def tell_manager(snake: Snake, judge: Judge, food: Any, score: int = 0) -> str:
    body = ", ".join(f"Coordinate{cell}" for cell in cells_of(snake))
    meal = f"Coordinate{as_cell(food)}" if food else None
    code = f"Manager(Snake([{body}], {snake.direction}), Judge({WIDTH}, {HEIGHT}), {meal})"
    return f"{code}\nmanager.score = {score}" if score else code


def any_managing(rng: Random) -> Any:
    cells = any_snake(rng, WIDTH, HEIGHT, most=6)
    food = any_step(rng, cells[0])
    is_free = food not in cells and 0 <= food[0] < WIDTH and 0 <= food[1] < HEIGHT
    return managing(cells, rng.choice(WAYS), food if is_free else None, rng.randint(1, 3))


def manager_state(manager: Any) -> dict[str, Any]:
    return {
        "snake": cells_of(manager.snake),
        "food": as_cell(manager.food),
        "score": manager.score,
        "status": manager.status,
    }


MISTAKES = Mistakes()


@MISTAKES.add
class EatsTooLate(Manager):
    """Your snake does not grow on the step that reaches the food. It eats when the food equals
    `snake.ahead()`, as that is before the snake advances."""

    def step(self) -> None:
        food, self.food = self.food, None
        super().step()
        self.food = food


@MISTAKES.add
class LeavesTheFood(Manager):
    """The snake has eaten, but the food is still there. After a meal, `self.food` must be None."""

    def step(self) -> None:
        food = self.food
        super().step()
        self.food = food


@MISTAKES.add
class MovesTheDead(Manager):
    """The snake was dead, and it moved again. Once the status is "dead", `step` must change
    nothing."""

    def step(self) -> None:
        status, self.status = self.status, "playing"
        super().step()
        self.status = "dead" if status == "dead" else self.status


@MISTAKES.add
class NeverDies(Manager):
    """The judge says that this snake is dead, but `self.status` is still "playing". It must become
    "dead"."""

    def step(self) -> None:
        super().step()
        self.status = "playing"


@MISTAKES.add
class NeverScores(Manager):
    """The snake has eaten, but `self.score` has not changed. Each meal adds 1."""

    def step(self) -> None:
        score = self.score
        super().step()
        self.score = score


@MISTAKES.add
class AdvancesTwice(Manager):
    """On a step with a meal, your snake moves two cells. Each step moves it one cell, whether it
    eats or not."""

    def step(self) -> None:
        score = self.score
        super().step()
        if self.score > score:
            super().step()


@MISTAKES.add
class DiesAStepLate(Manager):
    """Your snake is found dead only on the step after the one that killed it. The judge must see it
    as it is after it has advanced."""

    def step(self) -> None:
        if self.judge.is_dead(self.snake):
            self.status = "dead"
            return
        super().step()
        self.status = "playing"


EXERCISE = Exercise(
    Manager,
    cases=lambda: [
        managing(TWO, RIGHT, (3, 2), 0),
        managing([(2, 2)], UP, None, 0),
        *(managing(TWO, RIGHT, food, steps) for steps in (1, 3) for food in [(3, 2), (2, 1), None]),
        *(managing([(4, 1), (3, 1)], RIGHT, (0, 0), steps) for steps in (1, 2)),
        *(managing(cells, RIGHT, (0, 0), 1) for cells in ([*SQUARE, (2, 0)], SQUARE)),
        managing([(2, 1), *TWO], RIGHT, (3, 1), 1, score=1),
    ],
    generate=any_managing,
    hidden=lambda: [managing([(3, 2)], LEFT, (1, 2), steps) for steps in range(1, 7)],
    make=make_manager,
    describe=tell_manager,
    state=manager_state,
    picture=lambda _, state: Board(state["snake"], WIDTH, HEIGHT, state["food"]),
    given=[f'{name} = recall("{name}")' for name in ("Coordinate", "Snake", "Judge")],
    mistakes=MISTAKES,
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
