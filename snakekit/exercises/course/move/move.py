"""`move`: a new head, and a dropped tail unless the snake grows."""

from collections import deque
from random import Random

from snakekit import Board, Exercise, Mistakes
from snakekit.bodies import Body, Cell
from snakekit.engine.rules import move
from snakekit.exercises.course.snakes import (
    BODIES,
    BODY_ERRORS,
    OUR_BODIES,
    any_snake,
    any_step,
    winding,
)

Move = tuple[Body, Cell, bool]  # the arguments of `move`


def moves() -> list[Move]:
    """Return steps with and without growing: many on a deque, and one on each other body."""
    # Each is the new head, and then the body as it is before the step.
    snakes = [winding(length + 1) for length in (1, 2, 3, 4, 7, 30, 120)]
    snakes.append([(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)])  # onto the cell that the tail leaves
    snakes.append([(1, 0), (1, 1), (2, 1), (2, 0), (1, 0), (0, 0)])  # onto its own body
    snakes.append([(2, 0), (1, 0), (0, 0), (1, 0)])  # a cell that is there twice
    cases: list[Move] = []
    for head, *rest in snakes:
        cases += [(deque(rest), head, grow) for grow in (False, True)]
    for kind in OUR_BODIES:
        cases += [(kind(winding(2)), (2, 0), grow) for grow in (False, True)]
    return cases


def any_move(rng: Random) -> Move:
    cells = any_snake(rng, 6, 6, most=25)
    return rng.choice(BODIES)(cells), any_step(rng, cells[0]), rng.choice([False, True])


MISTAKES = Mistakes()


@MISTAKES.add
def keeps_tail(body: Body, head: Cell, grow: bool) -> None:
    """Your snake gets longer on a step where `grow` is False. What should happen to the tail when
    it has not eaten?"""
    body.appendleft(head)


@MISTAKES.add
def never_grows(body: Body, head: Cell, grow: bool) -> None:
    """Here `grow` is True, but your snake does not get longer. What should happen to the tail when
    it has just eaten?"""
    move(body, head, False)


@MISTAKES.add
def grows_when_hungry(body: Body, head: Cell, grow: bool) -> None:
    """It is the wrong way round: your snake grows when `grow` is False, and not when it is True."""
    move(body, head, not grow)


@MISTAKES.add
def adds_at_the_tail(body: deque[Cell], head: Cell, grow: bool) -> None:
    """Afterwards, the new cell is not at the front of the body. The head is at index 0, on the
    left, and the tail is at the other end."""
    body.append(head)
    if not grow:
        body.pop()


@MISTAKES.add
def moves_tail_first(body: deque[Cell], head: Cell, grow: bool) -> None:
    """Afterwards, the new cell is at the tail's end. The head is at index 0, on the left."""
    body.append(head)
    if not grow:
        body.popleft()


@MISTAKES.add
def removes_by_value(body: deque[Cell], head: Cell, grow: bool) -> None:
    """The tail's cell is in the body twice here, and the wrong one of the two has gone. The tail is
    known by its place, not by its value: it is the last."""
    body.appendleft(head)
    if not grow:
        body.remove(body[-1])


@MISTAKES.add
def adds_two(body: Body, head: Cell, grow: bool) -> None:
    """When your snake eats, the head goes in twice. Keeping the tail is all that growing takes."""
    move(body, head, grow)
    if grow:
        body.appendleft(head)


EXERCISE = Exercise(
    move,
    cases=moves,
    generate=any_move,
    hidden=lambda rng: [any_move(rng) for _ in range(10)],
    state=lambda body, head, grow: (list(body), head, grow),
    errors=BODY_ERRORS,
    mistakes=MISTAKES,
    hints=[
        "Only the two ends of the snake change. You wrote a method for each end.",
        "Always add `head` at the front of the body. Then, only if the snake is not growing, take "
        "the tail off. There is nothing to return.",
    ],
    why="A move is a new head and a dropped tail. To grow, the snake keeps its tail for one tick.",
    picture=lambda _, body, head, grow: Board(body, marks=[head]),
)
