"""`place_food_quickly`, which must pass all that `place_food` did, without visiting every cell."""

from collections import deque
from dataclasses import replace
from math import isqrt
from random import Random

from snakekit import Cost
from snakekit.bodies import Body, Cell
from snakekit.exercises.course.food import place_food
from snakekit.exercises.course.food.solutions import place_food_quickly
from snakekit.exercises.course.snakes import winding


def nearly_empty(cells: int) -> tuple[deque[Cell], int, int, Random]:
    """Return the arguments for a short snake on a square board of about this many cells."""
    side = isqrt(cells)
    return deque(winding(2)), side, side, Random(1)


def tell_draw(body: Body, width: int, height: int, seed: int, way: int) -> str:
    call = place_food.tell_draw(body, width, height, seed, way)
    return call.replace("place_food", "place_food_quickly")


EXERCISE = replace(
    place_food.EXERCISE,
    solution=place_food_quickly,
    name="place_food_quickly",
    cost=[
        Cost(
            "O(1)",
            nearly_empty,
            sizes=(100, 2500),
            advice="Here n is the number of cells on the board, and the snake is on only two.",
        )
    ],
    describe=tell_draw,
    given=['place_food = recall("place_food")'],
    hints=[
        "Trying again is quick when it is lucky, and listing always ends. Which should come first, "
        "and when should you give it up?",
        "Ten times, draw a random x and y, and return that cell if it is not in the body. After "
        "the loop, return what `place_food` gives.",
    ],
    why="Each try is fair, and so is the list, so the whole is fair. While half the board is free, "
    "ten tries all fail less than once in a thousand times.",
)
