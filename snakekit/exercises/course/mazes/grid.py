"""Where rooms and walls are on a board. Rooms are numbered from 0, row by row."""

from collections.abc import Iterable
from itertools import product
from random import Random
from typing import NamedTuple

from snakekit.bodies import Cell
from snakekit.exercises.course.mazes.solutions import Pair


class Grid(NamedTuple):
    """Square rooms of `side` cells, with a wall one cell thick between each two."""

    across: int
    down: int
    side: int = 1

    @property
    def width(self) -> int:
        return self.across * (self.side + 1) - 1

    @property
    def height(self) -> int:
        return self.down * (self.side + 1) - 1

    @property
    def rooms(self) -> list[int]:
        return list(range(self.across * self.down))

    @property
    def walls(self) -> list[Pair]:
        beside = [(room, room + 1) for room in self.rooms if (room + 1) % self.across]
        below = [(room - self.across, room) for room in self.rooms[self.across :]]
        return sorted(beside + below)

    def shuffled_walls(self, rng: Random) -> list[Pair]:
        walls = self.walls
        rng.shuffle(walls)
        return walls

    def corner(self, room: int) -> Cell:
        """Return a room's top left cell."""
        row, column = divmod(room, self.across)
        return (column * (self.side + 1), row * (self.side + 1))

    def cells_of(self, room: int) -> list[Cell]:
        left, top = self.corner(room)
        return list(product(range(left, left + self.side), range(top, top + self.side)))

    def cells_between(self, a: int, b: int) -> list[Cell]:
        """Return the cells of the wall between two rooms that are side by side."""
        left, top = self.corner(max(a, b))
        if a // self.across == b // self.across:
            return [(left - 1, top + step) for step in range(self.side)]
        return [(left + step, top - 1) for step in range(self.side)]

    def floor(self, passages: Iterable[Pair]) -> dict[Cell, int]:
        """Return each cell that is no wall, with a room that it belongs to or leads to."""
        floor = {cell: room for room in self.rooms for cell in self.cells_of(room)}
        for a, b in passages:
            floor |= dict.fromkeys(self.cells_between(a, b), a)
        return floor


def passages_among(walls: list[Pair], fallen: object) -> list[Pair]:
    """Return the walls that `fallen` names, either way round. It may be anything at all."""
    if not isinstance(fallen, list):
        return []
    named = [tuple(pair) for pair in fallen if isinstance(pair, tuple | list)]
    return [(a, b) for a, b in walls if (a, b) in named or (b, a) in named]
