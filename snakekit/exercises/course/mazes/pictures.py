"""Pictures of a maze, and of the forest that keeps its regions."""

from collections.abc import Callable, Mapping
from itertools import product
from random import Random
from typing import Any

from snakekit import Board, drawn_as, guarded, is_unwritten, label_of, show
from snakekit.bodies import Cell
from snakekit.exercises.course.mazes.grid import Grid, passages_among
from snakekit.exercises.course.mazes.solutions import Graph, Pair, kruskal, make_graph
from snakekit.language import gettext, ngettext, pgettext

WALL, FLOOR = "#56657f", "#d5f0dc"
# For regions. The first are the easiest to tell apart.
PALETTE = """
    #6cb8ff #ffd84d #ff9ad5 #ff9f43 #b79cff #b5e550 #5fe0e6
    #c9a27a #e06fe8 #fff3c4 #7f8fff #c7d3e0 #b3b33a #ffc2b3
""".split()  # noqa: SIM905 (a list would take a line for each)
WAVE_GRID, WAVE_SEED = Grid(9, 7), 2


def root_of(room: int, parent: Mapping[int, int]) -> int | None:
    """Follow parents, and change nothing. Return None if they never lead to a root."""
    for _ in parent:
        above = parent.get(room)
        if type(above) is not int:
            return None
        if above == room:
            return room
        room = above
    return None


def region_colours(parent: Mapping[int, int], before: Mapping[int, str]) -> dict[int, str]:
    """Return a colour for each room that is not alone. A root keeps the one it had `before`."""
    roots = {room: root_of(room, parent) for room in parent}
    joined = sorted({root for room, root in roots.items() if root is not None and root != room})
    of_root = {root: before[root] for root in joined if root in before}
    for root in joined:
        if root not in of_root:
            of_root[root] = min(PALETTE, key=list(of_root.values()).count)  # the first unused
    return {room: of_root[root] for room, root in roots.items() if root in of_root}


def forest_of(parent: Mapping[int, int], colours: Mapping[int, str]) -> Any:
    return drawn_as(parent, "forest", name="parent", colours=colours)


def maze_colours(
    width: int, height: int, floor: Mapping[Cell, int], of_room: Mapping[int, str]
) -> dict[Cell, str]:
    """Return the colours of a board: the walls, and the rooms that have one."""
    walls = {cell: WALL for cell in product(range(width), range(height)) if cell not in floor}
    return walls | {cell: of_room[room] for cell, room in floor.items() if room in of_room}


class MazePicture(Board):
    """A board with a number in each room: its own, unless `numbers` has others."""

    def __init__(
        self,
        grid: Grid,
        passages: list[Pair],
        of_room: Mapping[int, str] | None = None,
        numbers: Mapping[int, int] | None = None,
    ) -> None:
        self.grid, self.passages = grid, passages
        if numbers is None:
            numbers = {room: room for room in grid.rooms}
        if of_room is None:
            of_room = dict.fromkeys(grid.rooms, FLOOR)
        colours = maze_colours(grid.width, grid.height, grid.floor(passages), of_room)
        labels = {grid.corner(room): number for room, number in numbers.items()}
        super().__init__([], grid.width, grid.height, colours=colours, labels=labels)

    def describe(self) -> str:
        size = ngettext(
            "A maze {count} room wide and {height} high.",
            "A maze {count} rooms wide and {height} high.",
            self.grid.across,
        ).format(count=self.grid.across, height=self.grid.down)
        return f"{size} {self._tell_passages()}"

    def _tell_passages(self) -> str:
        if not self.passages:
            return gettext("Passages: none.")
        passage = pgettext("a passage between two rooms", "{first} to {second}")
        passages = ", ".join(passage.format(first=a, second=b) for a, b in self.passages)
        return gettext("Passages: {passages}.").format(passages=passages)

    def svg(self, axes: bool | None = None) -> str:
        return str(super().svg(axes=False))  # x and y would be taken for the numbers of rooms


def show_maze(across: int, down: int, passages: list[Pair]) -> Board:
    """Draw a small maze, with its rooms numbered row by row."""
    grid = Grid(across, down)
    for passage in passages:
        if not passages_among(grid.walls, [passage]):
            words = gettext("{passage!r} is not a pair of rooms that are side by side.")
            raise ValueError(words.format(passage=passage))
    return MazePicture(grid, passages_among(grid.walls, list(passages)))


def show_regions(parent: Mapping[int, int]) -> Any:
    """Draw a dict of parents as a forest, with a colour for each region."""
    return show(forest_of(parent, region_colours(parent, {})))


def show_steps(steps_from: Callable[[Graph, int], Any]) -> Board:
    """Run a search from the first room of a maze, and write what it found in each room."""
    grid = WAVE_GRID
    passages = kruskal(grid.rooms, grid.shuffled_walls(Random(WAVE_SEED)))
    outcome = guarded(steps_from, make_graph(grid.rooms, passages), 0)
    found = outcome.value if isinstance(outcome.value, dict) else {}
    steps = {room: found[room] for room in grid.rooms if type(found.get(room)) is int}
    name = label_of(steps_from)
    if is_unwritten(steps_from):
        print(gettext("{name} is not written yet.").format(name=name))
    elif outcome.problem:
        print(outcome.problem.told())
    else:
        words = ngettext(
            "{name} gave steps for {found} of {count} room.",
            "{name} gave steps for {found} of {count} rooms.",
            len(grid.rooms),
        )
        print(words.format(name=name, found=len(steps), count=len(grid.rooms)))
    colours = {room: f"hsl({(50 + 12 * count) % 360}, 75%, 72%)" for room, count in steps.items()}
    return MazePicture(grid, passages, colours, steps)
