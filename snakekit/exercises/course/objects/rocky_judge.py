"""`RockyJudge`, a judge that adds one rule to those of its base class."""

from contextlib import suppress
from random import Random
from typing import Any

from snakekit import RIGHT, Calls, Cost, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.exercises.course.objects import Judge, RockyJudge, Snake
from snakekit.exercises.course.objects.cases import HEIGHT, SQUARE, TWO, WIDTH, as_cell, places
from snakekit.exercises.course.objects.own_coordinates import as_theirs, make_theirs
from snakekit.exercises.course.snakes import any_cell, any_snake, any_step
from snakekit.language import gettext

ONE_LOOK = (
    "Here n is the number of rocks. O(1) takes two things: a set that `__init__` makes once, and "
    "one look in it."
)
ROCKS = [(1, 1), (4, 0), (2, 2)]
SAFE_SNAKE = Snake(places(TWO), RIGHT)


def judging(cells: list[Cell], rocks: list[Cell]) -> Any:
    """Return a case that asks a judge with these rocks about a snake on `cells`."""
    snake = Snake(places(cells), RIGHT)
    return Calls(WIDTH, HEIGHT, places(rocks), [snake]).is_dead(snake)


def asking_twice() -> Any:
    safe, dead = Snake(places(TWO), RIGHT), Snake(places([(2, 1)]), RIGHT)
    return Calls(WIDTH, HEIGHT, places([(2, 1)]), [safe, dead]).is_dead(safe).is_dead(dead)


def make_judge(kind: type, width: int, height: int, rocks: Any, snakes: Any = ()) -> Any:
    """`snakes` are those that it will be asked about."""
    make_theirs(snakes, kind)
    return kind(width, height, as_theirs(rocks, kind))


def tell_judge(width: int, height: int, rocks: Any, _snakes: Any = ()) -> str:
    code = ", ".join(f"Coordinate{as_cell(rock)}" for rock in rocks)
    return f"RockyJudge({width}, {height}, [{code}])"


def any_judging(rng: Random) -> Any:
    cells = any_snake(rng, WIDTH, HEIGHT, most=6)
    rocks = [any_cell(rng, WIDTH, HEIGHT) for _ in range(rng.randrange(6))]
    return judging([any_step(rng, cells[0]), *cells], [each for each in rocks if each not in cells])


def beside_rocks(count: int) -> Any:
    """Half of them are in the row of the snake's head, and half in its column."""
    rocks = [cell for far in range(2, 2 + count // 2) for cell in [(far, 1), (1, far)]]
    return Calls(count, count, places(rocks)).is_dead(SAFE_SNAKE)


def list_the_forgotten_rocks(judge: RockyJudge) -> list[Cell]:
    """Rocks may be kept in any form. One is surely lost if a judge without it is just the same."""
    forgotten = []
    for rock in ROCKS:
        other = type(judge)(WIDTH, HEIGHT, places([each for each in ROCKS if each != rock]))
        with suppress(ValueError):  # as for arrays, which have no plain `==`
            if other.__getstate__() == judge.__getstate__():
                forgotten.append(rock)
    return forgotten


def keeps_every_rock(forgotten: list[Cell], *_: object) -> bool | str:
    if not forgotten:
        return True
    return gettext(
        "Your judge has the same attributes with a rock on {cell} as without it. `__init__` must "
        "keep every rock."
    ).format(cell=forgotten[0])


MISTAKES = Mistakes()


@MISTAKES.add
class SeesNoRocks(RockyJudge):
    """The head is on a rock here, and yours says False."""

    def is_dead(self, snake: Snake) -> bool:
        return Judge.is_dead(self, snake)


@MISTAKES.add
class SeesOnlyRocks(RockyJudge):
    """This head is on no rock, but a plain Judge calls the snake dead. Your `is_dead` takes the
    place of the base class's, so walls and bites must still count in it."""

    def is_dead(self, snake: Snake) -> bool:
        return snake.body[0] in list(self.rocks)


EXERCISE = Exercise(
    RockyJudge,
    cases=lambda: [
        Calls(WIDTH, HEIGHT, []),
        Calls(WIDTH, HEIGHT, places(ROCKS)).look_at(list_the_forgotten_rocks),
        *(judging(TWO, rocks) for rocks in ([], [(1, 1)], [(2, 1)], [(1, 1), (4, 0)])),
        *(judging([(2, 1)], rocks) for rocks in ([(4, 0), (2, 1)], [(1, 2)], [(2, 0), (0, 1)])),
        asking_twice(),
        *(judging([head], [(0, 0)]) for head in [(4, 2), (5, 1), (1, 3), (-1, 1)]),
        judging([(2, 1), *SQUARE], [(0, 0)]),
    ],
    generate=any_judging,
    hidden=lambda rng: [any_judging(rng) for _ in range(12)],
    make=make_judge,
    describe=tell_judge,
    accept={"look_at": keeps_every_rock},
    cost=[Cost("O(1)", beside_rocks, sizes=(10, 100), advice=ONE_LOOK)],
    state=lambda judge: {"width": judge.width, "height": judge.height},
    errors={
        "unhashable type: 'Coordinate'": "A plain Coordinate has no hash, so a set can neither "
        "hold one nor look for one. A Rock on the same place has one."
    },
    given=[f'{name} = recall("{name}")' for name in ("Coordinate", "Snake", "Rock")],
    mistakes=MISTAKES,
    hints={
        "__init__": [
            "The base class knows how to keep the size. Which structure answers `in` with no scan?",
            "Call `Judge.__init__` with `self` and the size. Make an empty set on `self`, "
            "and add a Rock to it for each coordinate in `rocks`.",
        ],
        "is_dead": [
            "The head is a plain Coordinate, with no hash. What can you look for in its place?",
            "Make a Rock at the head's x and y. Return True if it is in your set. Otherwise return "
            "what `Judge.is_dead` says.",
        ],
    },
    why="The new class has only the new rule, and its base class has the old ones. The set is made "
    "once, so each tick costs the same with any number of rocks.",
)
