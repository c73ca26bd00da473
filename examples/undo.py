"""Homework after lesson 05, on a stack: `snakekit assign examples/undo.py --out hw2`."""

from collections import deque

from snakekit import Board, Exercise

PATH = [(4, 0), (3, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2)]


def undo(body, dropped):
    """Take back the last move, in place. `body` is a deque, so it has `popleft` and `append`.

    `dropped` is a stack: a list with one item for each move, the latest last. The item is the
    cell that the tail left, or None if the snake grew. Take the latest item off it.
    """
    body.popleft()
    tail = dropped.pop()
    if tail is not None:
        body.append(tail)


def oldest_first(body, dropped):
    """Yours takes back the first move, not the last. Which end of `dropped` has the latest?"""
    undo(body, [dropped.pop(0)])


def always_restores(body, dropped):
    """You put None on the snake. When it grew, its tail did not move."""
    body.popleft()
    body.append(dropped.pop())


UNDO = Exercise(
    solution=undo,
    cases=[
        (deque(PATH[:2]), [PATH[2]]),
        (deque(PATH[:2]), [None]),
        (deque(PATH[:3]), [PATH[4], PATH[3]]),
    ],
    hidden=[(deque(PATH[:n]), [None, PATH[n]][::step]) for n in range(2, 7) for step in (1, -1)],
    mistakes=[oldest_first, always_restores],
    hints=["A move added a head, and perhaps dropped a tail. Do the opposite of each."],
    picture=lambda result, body, dropped: Board(body, 5, 3),
)


def bite(body, cell):
    """Bite off `cell` and all behind it, in place. Return those cells as a list, tail first.

    If `cell` is not part of `body`, change nothing and return an empty list.
    """
    lost = []
    while cell in body:
        lost.append(body.pop())
    return lost


BITE = Exercise(
    solution=bite,
    cases=[(deque(PATH[:2]), PATH[1]), (deque(PATH[:4]), PATH[2]), (deque(PATH[:2]), (0, 0))],
    hidden=[(deque(PATH[:6]), cell) for cell in PATH[1:]],
    hints=["A deque cannot be sliced. Which of its methods takes one cell off the tail?"],
    picture=lambda result, body, cell: Board(body, 5, 3, marks=[cell]),
)
