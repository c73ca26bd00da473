"""Grids and graphs that the exercises share."""

from random import Random
from typing import Any

from snakekit import drawn_as, show
from snakekit.exercises.course.mazes.grid import Grid

LIST_HAS_NO_ADD = {"'list' object has no attribute 'add'": "A list has no `add`. Use `append`."}


def any_grid(rng: Random, most: int = 4) -> Grid:
    return Grid(rng.randint(2, most), rng.randint(1, most - 1))


def draw_graph(_: object, graph: dict[Any, list[Any]], *others: object) -> Any:
    return show(graph=drawn_as(graph, "graph"))
