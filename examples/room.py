"""Homework after lesson 12, on a queue: `snakekit assign examples/room.py=4 --out hw3`."""

from collections import deque
from itertools import product

from snakekit import DOWN, LEFT, RIGHT, UP, Board, Exercise

HOOK = [(2, 0), (2, 1), (2, 2), (1, 2), (0, 2)]


def room(start, body, width, height):
    """Return how many free cells can be reached from the free cell `start`, itself included.

    A step goes up, down, left or right. It cannot leave the board or land on `body`.
    """
    seen = {start}
    waiting = deque([start])
    while waiting:
        x, y = waiting.popleft()
        for dx, dy in (UP, DOWN, LEFT, RIGHT):
            cell = (x + dx, y + dy)
            on_board = 0 <= cell[0] < width and 0 <= cell[1] < height
            if on_board and cell not in body and cell not in seen:
                seen.add(cell)
                waiting.append(cell)
    return len(seen)


def counts_every_free_cell(start, body, width, height):
    """You count every free cell, but the snake can cut the board in two."""
    return width * height - len(body)


ROOM = Exercise(
    solution=room,
    cases=[((0, 0), [(1, 1)], 3, 2), ((0, 0), [(1, 0), (1, 1)], 3, 2), ((3, 3), HOOK, 4, 4)],
    hidden=[(cell, HOOK, 6, 4) for cell in product(range(6), range(4)) if cell not in HOOK],
    mistakes=[counts_every_free_cell],
    hints=[
        "Keep a set of the cells that you have seen, and a queue of those still to visit.",
        "Take a cell from the queue. Add each free, unseen neighbour to both. Repeat until empty.",
    ],
    picture=lambda result, start, body, width, height: Board(body, width, height, marks=[start]),
)
