"""Lesson 05: `next_head`, `turn` and `move`."""

from collections import deque
from itertools import product
from random import Random
from typing import Any

from snakekit import DOWN, LEFT, RIGHT, UP, Board, Exercise
from snakekit.bodies import Body, Cell
from snakekit.engine.directions import Direction
from snakekit.engine.rules import move, next_head, turn
from snakekit.exercises.course.snakes import (
    BODIES,
    BODY_ERRORS,
    WAYS,
    any_cell,
    any_snake,
    any_step,
    winding,
)


def y_goes_up(head: Cell, direction: Direction) -> Cell:
    """Up and down are the wrong way round. On the board, y grows downward, and the direction
    already has the right sign."""
    return (head[0] + direction[0], head[1] - direction[1])


def steps_backward(head: Cell, direction: Direction) -> Cell:
    """Your snake steps away from where it is facing. Should the direction be taken off?"""
    return (head[0] - direction[0], head[1] - direction[1])


def swaps_the_step(head: Cell, direction: Direction) -> Cell:
    """x and y are swapped in the step. A direction is (dx, dy): first across, then down."""
    return (head[0] + direction[1], head[1] + direction[0])


def joins_tuples(head: Cell, direction: Direction) -> Any:
    """+ joins two tuples into a longer one. It does not add the numbers that are in them."""
    return head + direction


NEXT_HEAD = Exercise(
    next_head,
    cases=lambda: product([(2, 1), (1, 3), (0, 0), (31, 23), (-1, 7), (250, 99)], WAYS),
    generate=lambda rng: (any_cell(rng), rng.choice(WAYS)),
    hidden=lambda: product([(4, 9), (19, 0), (0, 12), (1000, -5)], WAYS),
    mistakes=[y_goes_up, steps_backward, swaps_the_step, joins_tuples],
    hints=[
        "A direction says how much x changes in one step, and how much y changes.",
        "Unpack `head` into x and y, and `direction` into dx and dy. Add each pair, and return the "
        "two sums as a tuple.",
    ],
    why="A direction is the step itself, so one sum serves all four directions, with no `if`.",
    picture=lambda ahead, head, direction: Board(
        [head], direction=direction, marks=[ahead] if ahead else []
    ),
)


def allows_reversal(current: Direction, wanted: Direction) -> Direction:
    """Your snake can turn straight back into its own neck. How can you tell from the numbers that
    two directions are opposite?"""
    return wanted


def never_turns(current: Direction, wanted: Direction) -> Direction:
    """Your snake never turns. Only a reversal should be ignored."""
    return current


def only_reverses(current: Direction, wanted: Direction) -> Direction:
    """It is the wrong way round: yours allows a reversal, and ignores every other turn."""
    return wanted if wanted == (-current[0], -current[1]) else current


def heading(result: Direction | None, current: Direction, _: Direction) -> Board:
    """The mark is on the cell that the head will enter."""
    snake, marks = (
        [(1, 1), (1 - current[0], 1 - current[1])],
        [next_head((1, 1), result or current)],
    )
    return Board(snake, 3, 3, direction=result or current, marks=marks)


TURN = Exercise(
    turn,
    cases=lambda: product(WAYS, [UP, LEFT, DOWN, RIGHT]),  # all sixteen, so none can be hidden
    mistakes=[allows_reversal, never_turns, only_reverses],
    hints=[
        "Write LEFT and RIGHT as numbers, one under the other. Then UP and DOWN. What do you see?",
        "The opposite of (dx, dy) is (-dx, -dy). If `wanted` is the opposite of `current`, return "
        "`current`. Otherwise return `wanted`.",
    ],
    why="Opposite directions cancel, so changing both signs gives the one turn to refuse.",
    picture=heading,
)


def moves() -> list[Any]:
    snakes = [winding(length + 1) for length in (1, 2, 3, 4, 7, 30, 120)]
    snakes.append([(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)])  # onto the cell that the tail leaves
    snakes.append([(1, 0), (1, 1), (2, 1), (2, 0), (1, 0), (0, 0)])  # onto its own body
    snakes.append([(2, 0), (1, 0), (0, 0), (1, 0)])  # a cell that is there twice
    on_deques = [(deque(rest), head, grow) for head, *rest in snakes for grow in (False, True)]
    return on_deques + [(kind(winding(2)), (2, 0), g) for kind in BODIES[1:] for g in (False, True)]


def any_move(rng: Random) -> Any:
    cells = any_snake(rng, 6, 6, most=25)
    return rng.choice(BODIES)(cells), any_step(rng, cells[0]), rng.choice([False, True])


def keeps_tail(body: Body, head: Cell, grow: bool) -> None:
    """Your snake gets longer on every step. What should happen to the tail when it has not
    eaten?"""
    body.appendleft(head)


def never_grows(body: Body, head: Cell, grow: bool) -> None:
    """Your snake never gets longer. What should happen to the tail when it has just eaten?"""
    move(body, head, False)


def grows_when_hungry(body: Body, head: Cell, grow: bool) -> None:
    """It is the wrong way round: your snake grows when `grow` is False, and not when it is True."""
    move(body, head, not grow)


def adds_at_the_tail(body: deque[Cell], head: Cell, grow: bool) -> None:
    """The new cell goes in at the tail's end. The head is at index 0, on the left."""
    body.append(head)
    if not grow:
        body.pop()


def moves_tail_first(body: deque[Cell], head: Cell, grow: bool) -> None:
    """Your snake is stored back to front. The head is at index 0, on the left."""
    body.append(head)
    if not grow:
        body.popleft()


def removes_by_value(body: deque[Cell], head: Cell, grow: bool) -> None:
    """The tail's cell is in the body twice here, and `remove` takes the first that it finds. Take
    the tail by its place, not by its value."""
    body.appendleft(head)
    if not grow:
        body.remove(body[-1])


def adds_two(body: Body, head: Cell, grow: bool) -> None:
    """When your snake eats, the head goes in twice. Keeping the tail is all that growing takes."""
    move(body, head, grow)
    if grow:
        body.appendleft(head)


MOVE = Exercise(
    move,
    cases=moves,
    generate=any_move,
    hidden=lambda rng: [any_move(rng) for _ in range(10)],
    state=lambda body, head, grow: (list(body), head, grow),
    errors=BODY_ERRORS,
    mistakes=[
        keeps_tail,
        never_grows,
        grows_when_hungry,
        adds_at_the_tail,
        moves_tail_first,
        removes_by_value,
        adds_two,
    ],
    hints=[
        "Only the two ends of the snake change. You wrote a method for each end.",
        "Always add `head` at the front of the body. Then, only if the snake is not growing, take "
        "the tail off. There is nothing to return.",
    ],
    why="A move is a new head and a dropped tail. To grow, the snake keeps its tail for one tick.",
    picture=lambda _, body, head, grow: Board(body, marks=[head]),
)
