"""Breadth-first search on a board. `make_cycle` is in the engine."""

from collections import deque
from typing import Any

from snakekit.bodies import Cell
from snakekit.engine.directions import DOWN, LEFT, RIGHT, UP

Path = list[Cell] | None  # None when there is no way through


def neighbours(cell: Cell, blocked: set[Cell], width: int, height: int) -> list[Cell]:
    """Return a list of the cells one step from `cell` that are on the board and not blocked."""
    x, y = cell
    found = []
    for dx, dy in [UP, DOWN, LEFT, RIGHT]:
        beside = (x + dx, y + dy)
        on_board = 0 <= x + dx < width and 0 <= y + dy < height
        if on_board and beside not in blocked:
            found.append(beside)
    return found


def shortest_path(start: Cell, goal: Cell, blocked: set[Cell], width: int, height: int) -> Path:
    """Return a shortest list of steps: without `start`, ending with `goal`. None if none exists."""
    came_from: dict[Cell, Any] = {start: None}
    queue = deque([start])
    while queue:
        cell = queue.pop()  # the oldest, so near cells come before far ones
        if cell == goal:
            path = []
            while cell != start:
                path.append(cell)
                cell = came_from[cell]
            path.reverse()
            return path
        for beside in neighbours(cell, blocked, width, height):
            if beside not in came_from:
                came_from[beside] = cell
                queue.appendleft(beside)
    return None
