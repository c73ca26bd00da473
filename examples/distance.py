"""Homework after lesson 06: `snakekit assign wrap examples/distance.py=2 --out hw1`."""

from itertools import product

from snakekit import Exercise


def distance(head, food, width, height):
    """Return the fewest steps from `head` to `food` on an empty board whose edges wrap."""
    across = abs(head[0] - food[0])
    down = abs(head[1] - food[1])
    return min(across, width - across) + min(down, height - down)


def never_wraps(head, food, width, height):
    """Your answer is the distance inside the edges. Here it is shorter to go out of one side, and
    come in at the other."""
    return abs(head[0] - food[0]) + abs(head[1] - food[1])


DISTANCE = Exercise(
    solution=distance,
    cases=[((0, 0), (1, 0), 5, 4), ((2, 2), (1, 1), 5, 4), ((0, 0), (4, 3), 5, 4)],
    hidden=[((5, 1), food, 7, 4) for food in product(range(7), range(4))],
    mistakes=[never_wraps],
    hints=["Treat x and y apart.", "For each, there are two ways round. Take the shorter."],
)
