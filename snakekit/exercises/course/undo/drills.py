"""Lesson 14 by hand: the last in is the first out, so a fill goes deep before it goes wide."""

from random import Random
from typing import Any

from snakekit import DOWN, LEFT, RIGHT, UP, Calls, Drill
from snakekit.bodies import Cell
from snakekit.exercises.course.drill_cases import (
    cells_of,
    letter_of,
    lettered_board,
    letters,
    shuffled,
    with_calls,
)
from snakekit.exercises.course.undo import flood_fill, flood_fill_with_stack, solutions, stack

WIDTH, HEIGHT = 3, 3
CELLS = cells_of(WIDTH, HEIGHT)


def pushes_and_pops(rng: Random) -> Calls:
    """It ends with two pops, so what is returned is not just what was pushed last."""
    items, pushes = letters(rng, rng.randint(8, 9)), rng.randint(2, 4)
    while True:
        methods = shuffled(rng, *["push"] * pushes, *["pop"] * (5 - pushes))
        if "push" in methods[methods.index("pop") :]:
            return with_calls(Calls(items[4:]), [*methods, "pop", "pop"], items[:4])


class Room(list[Cell]):
    """It stands in for the set, and keeps the order in which its cells were added."""

    add = list.append


def joined_board(rng: Random) -> tuple[Cell, set[Cell], Room]:
    while True:
        start, *others = rng.sample(CELLS, 7)
        free, room = {start, *others}, set[Cell]()
        solutions.flood_fill(start, free, room)
        if room == free:
            return start, free, Room()


def as_letters(room: Room, **start: Any) -> dict[str, object]:
    return {**start, "room": [letter_of(cell, WIDTH) for cell in room]} if room else start


def recursion_view(_: object, cell: Cell, free: set[Cell], room: Room) -> dict[str, object]:
    return as_letters(room, free=lettered_board(free, WIDTH, HEIGHT), cell=letter_of(cell, WIDTH))


def stack_view(_: object, start: Cell, free: set[Cell], room: Room) -> dict[str, object]:
    return as_letters(room, free=lettered_board(free, WIDTH, HEIGHT), start=letter_of(start, WIDTH))


def goes_wide_first(start: Cell, free: set[Cell], room: Room) -> None:
    room.add(start)
    for x, y in room:  # this also reaches the cells that are added on the way
        for dx, dy in [UP, DOWN, LEFT, RIGHT]:
            if (x + dx, y + dy) in free and (x + dx, y + dy) not in room:
                room.add((x + dx, y + dy))


ROOM = "The call fills `room`, which starts empty, with cells of the grid. Dark cells are walls.\n"
WIDE = "You get that by taking all of a cell's neighbours before any of theirs, as a queue would. "

DRILLS = [
    Drill(
        stack.EXERCISE,
        rule="This is a stack, whose top is the right-hand end of `items`. `push` puts an item "
        "on top. `pop` removes the top item, and returns it.",
        generate=pushes_and_pops,
        view=lambda _, pile: {"items": pile.items},
        asks=["returned", "items"],
        boxes={"items": 7},
        mistakes={
            stack.PopsOldest: "You get that if the oldest item comes out first, as from a queue. "
            "From a stack, the newest does.",
            stack.PushesUnder: "You get that if a new item goes in at index 0. That is the "
            "bottom: the top is the other end.",
        },
    ),
    Drill(
        flood_fill.EXERCISE,
        rule=ROOM
        + "It adds `cell`, and then calls itself on each neighbour that is no wall and is "
        "not in `room` yet: first up, then down, then left, then right. List the letters "
        "in the order that they are added.",
        generate=joined_board,
        view=recursion_view,
        asks="room",
        mistakes={
            goes_wide_first: WIDE + "The fill from one neighbour ends before the next begins.",
            solutions.flood_fill_with_stack: "You get that by trying right first, and up last. "
            "The order is up, down, left, right.",
        },
    ),
    Drill(
        flood_fill_with_stack.EXERCISE,
        rule=ROOM
        + "A stack holds only `start` at first. Pop a cell. If it is no wall and is not in "
        "`room` yet, add it, and push its neighbours: first up, then down, then left, "
        "then right. Repeat until the stack is empty. List the letters in the order that "
        "they are added.",
        generate=joined_board,
        view=stack_view,
        asks="room",
        mistakes={
            goes_wide_first: WIDE + "A stack gives back the newest cell first.",
            solutions.flood_fill: "You get that if the cell above comes out first. It was pushed "
            "first, so it comes out last of the four.",
        },
    ),
]
