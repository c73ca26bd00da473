"""Lesson 14 by hand: the last in is the first out, so a fill goes deep before it goes wide."""

from random import Random
from typing import Any

from snakekit import DOWN, LEFT, RIGHT, UP, Calls, Drill
from snakekit.bodies import Cell
from snakekit.exercises.course.drill_cases import cells_of, letter_of, lettered_board, letters
from snakekit.exercises.course.undo import flood_fill, flood_fill_with_stack, solutions, stack

WIDTH, HEIGHT = 3, 3
CELLS = cells_of(WIDTH, HEIGHT)


def pushes_and_pops(rng: Random) -> Calls:
    items = letters(rng, 6)
    calls = Calls(items[:3])
    for sign in rng.choice(["-++-+-", "+--++-", "-+-++-", "--+++-", "-+++--"]):
        calls = calls.push(items.pop()) if sign == "+" else calls.pop()
    return calls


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
    return {**start, "added": [letter_of(cell, WIDTH) for cell in room]} if room else start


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


WIDE = "You get that by taking all of a cell's neighbours before any of theirs, as a queue would. "

DRILLS = [
    Drill(
        stack.EXERCISE,
        rule="The last item of `items` is on top. `push` puts an item on top. `pop` removes the "
        "top item, and returns it.",
        generate=pushes_and_pops,
        view=lambda _, pile: {"items": pile.items},
        asks=["returned", "items"],
        mistakes={
            stack.PopsOldest: "You get that if the oldest item comes out first, as from a queue. "
            "From a stack, the newest does.",
            stack.PushesUnder: "You get that if a new item goes in at index 0. That is the "
            "bottom: the top is the other end.",
        },
    ),
    Drill(
        flood_fill.EXERCISE,
        rule="The fill adds `cell`. Then it does a whole fill from each neighbour that has a "
        "letter and is not added yet: first up, then down, then left, then right. List the letters "
        "in the order that they are added.",
        generate=joined_board,
        view=recursion_view,
        asks="added",
        mistakes={
            goes_wide_first: WIDE + "The fill from one neighbour ends before the next begins.",
            solutions.flood_fill_with_stack: "You get that by trying right first, and up last. "
            "The order is up, down, left, right.",
        },
    ),
    Drill(
        flood_fill_with_stack.EXERCISE,
        rule="A stack starts with `start`. Pop a cell. If it has a letter and is not added yet, "
        "add it, and push its neighbours: up, down, left, and last right. Go on until the stack is "
        "empty. List the letters in the order that they are added.",
        generate=joined_board,
        view=stack_view,
        asks="added",
        mistakes={
            goes_wide_first: WIDE + "A stack gives back the newest cell first.",
            solutions.flood_fill: "You get that if the cell above comes out first. It was pushed "
            "first, so it comes out last of the four.",
        },
    ),
]
