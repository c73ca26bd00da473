"""A test for each bug. Each is given the code to try."""

from collections import deque
from random import Random

from snakekit.bodies import RingBody
from snakekit.engine.directions import DOWN, LEFT, RIGHT, UP
from snakekit.engine.game import Game
from snakekit.engine.parts import Part


def test_bug_1(turn: Part) -> None:
    """Fail if `turn(current, wanted)` lets the snake reverse."""
    assert turn(RIGHT, LEFT) == RIGHT
    assert turn(LEFT, RIGHT) == LEFT
    assert turn(UP, DOWN) == UP
    assert turn(DOWN, UP) == DOWN


def test_bug_2(wrap: Part) -> None:
    """Fail if `wrap(cell, width, height)` brings a cell back in at the wrong place."""
    assert wrap((4, 1), 4, 3) == (0, 1)
    assert wrap((-1, 1), 4, 3) == (3, 1)
    assert wrap((1, 3), 4, 3) == (1, 0)
    assert wrap((1, -1), 4, 3) == (1, 2)


def test_bug_3(hits_self: Part) -> None:
    """Fail if `hits_self(body)` misses a snake that has hit itself in a tight turn."""
    body = deque([(1, 1), (1, 0), (2, 0), (2, 1), (1, 1)])
    assert hits_self(body)


def test_bug_4(move: Part) -> None:
    """Fail if `move(body, head, grow)` goes wrong when the head enters the tail's cell."""
    body = deque([(0, 1), (1, 1), (1, 0), (0, 0)])
    move(body, (0, 0), False)
    assert list(body) == [(0, 0), (0, 1), (1, 1), (1, 0)]


def test_bug_5(place_food: Part) -> None:
    """Fail if `place_food(body, width, height, rng)` can put the food on the snake."""
    body = deque([(2, 0), (1, 0), (0, 0)])
    rng = Random(1)
    for _ in range(100):
        assert place_food(body, 3, 2, rng) not in body


def test_bug_6(place_food: Part) -> None:
    """Fail if `place_food(body, width, height, rng)` never chooses some of the free cells."""
    body = deque([(0, 0)])
    rng = Random(1)
    places = set()
    for _ in range(100):
        places.add(place_food(body, 2, 2, rng))
    assert places == {(1, 0), (0, 1), (1, 1)}


def test_bug_7(place_food: Part) -> None:
    """Fail if `place_food(body, width, height, rng)` gives the same cell for every seed."""
    places = set()
    for seed in range(20):
        places.add(place_food(deque([(0, 0)]), 4, 3, Random(seed)))
    assert len(places) > 1


def test_bug_8(tick: Part) -> None:
    """Fail if, in a `Game(..., tick=tick)`, a new snake can go through the wall."""
    game = Game(width=4, height=3, cells=[(3, 1)], direction=RIGHT, tick=tick)
    game.step()
    assert game.status == "dead"


def test_bug_9(tick: Part) -> None:
    """Fail if, in a `Game(..., tick=tick)`, the snake is in the wrong place after a meal."""
    game = Game(width=4, height=3, cells=[(0, 1)], direction=RIGHT, foods=[(1, 1)], tick=tick)
    game.step()
    assert game.cells == [(1, 1), (0, 1)]


def test_bug_10(grow: Part) -> None:
    """Fail if `grow(ring)` can change the order of the cells in a `RingBody`."""
    ring = RingBody([(1, 0), (0, 0)], capacity=3)
    ring.appendleft((2, 0))  # the head goes round to the last slot
    grow(ring)
    assert list(ring) == [(2, 0), (1, 0), (0, 0)]
