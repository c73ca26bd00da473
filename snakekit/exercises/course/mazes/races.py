"""Three ways to ask whether two rooms are joined already, timed on whole mazes."""

from collections.abc import Callable
from random import Random
from typing import Any

from snakekit import Results, best_time, label_of, race, yours_or_ours
from snakekit.exercises.course.mazes.grid import Grid
from snakekit.exercises.course.mazes.solutions import DisjointSets, Graph, Pair, kruskal
from snakekit.language import gettext, pgettext

Regions = Callable[[list[int]], Any]

GRIDS = {25: Grid(5, 5), 400: Grid(20, 20), 2_500: Grid(50, 50)}


class Searcher:
    """Keeps the graph so far, and searches it for each wall, as flood fill would."""

    def __init__(self, rooms: list[int]) -> None:
        self.graph: Graph = {room: [] for room in rooms}

    def union(self, a: int, b: int) -> bool:
        seen, waiting = {a}, [a]
        for room in waiting:
            if room == b:
                return False
            for neighbour in self.graph[room]:
                if neighbour not in seen:
                    seen.add(neighbour)
                    waiting.append(neighbour)
        self.graph[a].append(b)
        self.graph[b].append(a)
        return True


class IgnoresSizes(DisjointSets):
    def union(self, a: int, b: int) -> bool:
        first, second = self.find(a), self.find(b)
        self.parent[first] = second
        return first != second


def race_mazes(union_find: type) -> Results:
    """Time the walls of a maze, for a search, a careless union-find, and this one."""
    union_find = yours_or_ours(union_find)
    entrants = {
        gettext("a search for each wall"): Searcher,
        gettext("union-find that ignores sizes"): IgnoresSizes,
        label_of(union_find): union_find,
    }
    title = gettext("Microseconds for one wall of a maze")
    axis = pgettext("how many, in a race", "Rooms")
    return race(title, entrants, list(GRIDS), time_a_wall, axis=axis, trial=flaw_in_maze)


def build(kind: Regions, rooms: list[int], walls: list[Pair]) -> list[Pair]:
    regions = kind(rooms)
    return [wall for wall in walls if regions.union(*wall)]


def flaw_in_maze(kind: Regions) -> str | None:
    grid = GRIDS[min(GRIDS)]
    walls = grid.shuffled_walls(Random(0))
    if build(kind, grid.rooms, walls) == kruskal(grid.rooms, walls):
        return None
    return gettext("It knocks down the wrong walls. Run your check.")


def time_a_wall(kind: Regions, size: int) -> float:
    rooms, walls = GRIDS[size].rooms, GRIDS[size].shuffled_walls(Random(0))
    seconds: float = best_time(lambda: build(kind, rooms, walls))
    return seconds / len(walls) * 1e6
