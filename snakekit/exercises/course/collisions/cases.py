"""Cells on and round the edges of a board, to use in cases."""

from itertools import product
from random import Random

from snakekit.bodies import Cell
from snakekit.exercises.course.snakes import (
    any_cell,
    any_size,
    any_step,
)

CellOnBoard = tuple[Cell, int, int]  # a cell, and the width and height of the board


def round_the_edges(width: int, height: int) -> list[CellOnBoard]:
    """Return cells in the middle, on each edge and just outside it, and then in the corners."""
    middle_x, middle_y = width // 2, height // 2
    edge_xs = (width - 1, width, 0, -1)
    edge_ys = (height - 1, height, 0, -1)
    cells = [(middle_x, middle_y)]
    cells += [(x, middle_y) for x in edge_xs]
    cells += [(middle_x, y) for y in edge_ys]
    cells += product(edge_xs, edge_ys)
    return [(cell, width, height) for cell in dict.fromkeys(cells)]  # a tiny board repeats some


def on_boards(*sizes: tuple[int, int]) -> list[CellOnBoard]:
    """Return the cells round the edges of a board of each size."""
    return [case for size in sizes for case in round_the_edges(*size)]


def one_step_on_any_board(rng: Random) -> CellOnBoard:
    """Return a cell that a head could step to: on the board, or just off it."""
    width, height = any_size(rng), any_size(rng)
    return any_step(rng, any_cell(rng, width, height)), width, height
