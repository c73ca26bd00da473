"""Ten parts of the game, each with a kind of bug seen in real ones, and a game that shows it.

Lesson 13 shows this code to the learner, so no comment here gives a bug away.
"""

from collections import deque
from random import Random
from typing import Any, NamedTuple

from snakekit.bodies import Body, Cell, RingBody, Slots
from snakekit.engine.autopilot import autopilot, make_cycle
from snakekit.engine.directions import DOWN, LEFT, Direction
from snakekit.engine.game import Game
from snakekit.engine.parts import Part, Rules


def bug_1(current: Direction, wanted: Direction) -> Direction:
    dx, dy = current
    opposite = (-dx, dy)
    if wanted == opposite:
        return current
    return wanted


def bug_2(cell: Cell, width: int, height: int) -> Cell:
    x, y = cell
    last_x = width - 1
    last_y = height - 1
    if x < 0:
        x = last_x - 1
    elif x > last_x:
        x = 0
    if y < 0:
        y = last_y
    elif y > last_y:
        y = 0
    return (x, y)


def bug_3(body: Body) -> bool:
    head = body[0]
    far_cells = list(body)[5:]  # the nearest cells are too close to be hit
    return head in far_cells


def bug_4(body: deque[Cell], head: Cell, grow: bool) -> None:
    body.appendleft(head)
    if not grow:
        tail = body[-1]
        body.remove(tail)


def bug_5(body: Body, width: int, height: int, rng: Random) -> Cell | None:
    if len(body) == width * height:
        return None
    while True:
        cell = (rng.randrange(width), rng.randrange(height))
        if cell != body[0]:
            return cell


def bug_6(body: Body, width: int, height: int, rng: Random) -> Cell | None:
    free = []
    for y in range(height - 1):
        for x in range(width):
            if (x, y) not in body:
                free.append((x, y))
    if not free:
        return None
    return rng.choice(free)


def bug_7(body: Body, width: int, height: int, rng: Random) -> Cell | None:
    if len(body) == width * height:
        return None
    rng = Random(7)
    while True:
        cell = (rng.randrange(width), rng.randrange(height))
        if cell not in body:
            return cell


def bug_8(game: Game, rules: Rules) -> str:
    head = rules.next_head(game.body[0], game.direction)
    if game.wraps:
        head = rules.wrap(head, game.width, game.height)
    if game.tail_kills and head == game.body[-1]:
        return "dead"
    grow = rules.eats(head, game.food)
    rules.move(game.body, head, grow)
    for index in range(1, len(game.body)):
        if game.body[index] == head or rules.hits_wall(head, game.width, game.height):
            return "dead"
    if grow:
        game.score += game.points
        game.food = rules.place_food(game.body, game.width, game.height, game.rng)
        if game.food is None:
            return "won"
    return "playing"


def bug_9(game: Game, rules: Rules) -> str:
    head = rules.next_head(game.body[0], game.direction)
    if game.wraps:
        head = rules.wrap(head, game.width, game.height)
    if rules.hits_wall(head, game.width, game.height):
        return "dead"
    if game.tail_kills and head == game.body[-1]:
        return "dead"
    rules.move(game.body, head, False)
    if rules.hits_self(game.body):
        return "dead"
    if rules.eats(head, game.food):
        rules.move(game.body, rules.next_head(head, game.direction), True)
        game.score += game.points
        game.food = rules.place_food(game.body, game.width, game.height, game.rng)
        if game.food is None:
            return "won"
    return "playing"


def bug_10(self: RingBody) -> None:
    bigger = Slots(2 * len(self.slots))
    for index in range(self.length):
        bigger[index] = self.slots[index]
    self.slots = bigger
    self.head = 0
    self.tail = self.length - 1


def ring_with(grow: Part) -> type:
    """Return a kind of ring that grows by calling `grow(ring)`."""
    return type("RingBody", (RingBody,), {"grow": grow})


class Bug(NamedTuple):
    """A wrong `part` of the game, and the options for `play` that make it easy to see."""

    part: str
    code: Part
    game: dict[str, Any]


def row(length: int, y: int) -> list[Cell]:
    """Return a snake that faces right, with its tail at the left wall."""
    return [(x, y) for x in reversed(range(length))]


SMALL = {"preset": "wrap", "width": 10, "height": 6, "tick_ms": 350}
WALLED = SMALL | {"preset": "classic"}
WATCHED = {"preset": "classic", "width": 6, "height": 4, "tick_ms": 120, "pilot": autopilot}
AS_LONG_AS_A_ROW = row(4, 3) + row(6, 4)[::-1]
MEALS = [(4, 3), (5, 3), (6, 3), (7, 3), (8, 3), (2, 1)]

BUGS = {
    1: Bug("turn", bug_1, SMALL | {"cells": [(4, 2), (4, 1), (4, 0)], "direction": DOWN}),
    2: Bug(
        "wrap",
        bug_2,
        SMALL | {"cells": [(3, 2), (4, 2), (5, 2)], "direction": LEFT, "foods": [(9, 2)]},
    ),
    3: Bug("hits_self", bug_3, SMALL | {"cells": row(8, 3), "tick_ms": 500}),
    4: Bug("move", bug_4, SMALL | {"cells": AS_LONG_AS_A_ROW, "foods": [(7, 1)], "body": deque}),
    5: Bug("place_food", bug_5, WATCHED | {"cells": make_cycle(6, 4)[13::-1], "tick_ms": 400}),
    6: Bug("place_food", bug_6, WATCHED | {"seed": 8}),  # most seeds end less early
    7: Bug("place_food", bug_7, WATCHED),
    8: Bug("tick", bug_8, WALLED | {"cells": [(5, 3)], "foods": [(2, 1)]}),
    9: Bug("tick", bug_9, SMALL | {"cells": row(2, 3), "foods": [(4, 3), (8, 3)], "tick_ms": 600}),
    10: Bug("grow", bug_10, SMALL | {"cells": row(4, 3), "foods": MEALS, "structure": True}),
}
