"""A maze being built, one wall at a time, for a game to show."""

from collections.abc import Callable
from typing import Any

from snakekit.bodies import Cell
from snakekit.exercises.course.mazes.grid import Grid
from snakekit.exercises.course.mazes.pictures import region_colours, root_of
from snakekit.exercises.course.mazes.solutions import Pair
from snakekit.language import N_, gettext, pgettext

ASKED, STAYS = "#ffffff", "#e02424"
DISAGREE = N_("kruskal and DisjointSets.union disagree about the wall {wall}. Run their checks.")


class Building:
    """Plays Kruskal's algorithm again on a real union-find, so that its forest can be watched.

    Each wall takes two steps: one to point at it, and one in which it falls or stays.
    """

    def __init__(
        self, grid: Grid, walls: list[Pair], passages: list[Pair], regions: Callable[..., Any]
    ) -> None:
        self.grid, self.walls, self.passages = grid, walls, passages
        self.regions = regions(grid.rooms)
        self.fallen: list[Pair] = []
        self.tried = 0
        self.is_pointing = False
        self.news = gettext("Each room is a region of its own.")
        self.wall_colours: dict[Cell, str] = {}
        self.room_colours: dict[int, str] = {}

    @property
    def is_done(self) -> bool:
        return len(self.fallen) == len(self.passages)

    @property
    def status(self) -> str:
        regions = len(self.grid.rooms) - len(self.fallen)
        words = gettext("Regions: {regions}. Walls down: {walls}.")
        return f"{words.format(regions=regions, walls=len(self.fallen))}\n{self.news}"

    def step(self) -> None:
        a, b = wall = self.walls[self.tried]
        cells = self.grid.cells_between(a, b)
        self.is_pointing = not self.is_pointing
        if self.is_pointing:
            first, second = (root_of(room, self.regions.parent) for room in wall)
            # Translators: the roots of the trees that the wall's two rooms are in.
            words = gettext("Wall {wall}: roots {first} and {second}.")
            self.news = words.format(wall=wall, first=first, second=second)
            self.wall_colours = dict.fromkeys(cells, ASKED)
            return
        falls = bool(self.regions.union(a, b))
        self.room_colours = region_colours(self.regions.parent, self.room_colours)
        if falls != (wall in self.passages):
            raise ValueError(gettext(DISAGREE).format(wall=wall))
        self.tried += 1
        if falls:
            self.fallen.append(wall)
        fate = pgettext("a wall", "It falls.") if falls else pgettext("a wall", "It stays.")
        self.news += f" {fate}"
        self.wall_colours = {} if falls else dict.fromkeys(cells, STAYS)
