"""`kruskal`: a wall falls only between two regions."""

from random import Random
from typing import Any

from snakekit import Cost, Exercise, Mistakes
from snakekit.exercises.course.mazes.cases import LIST_HAS_NO_ADD, any_grid
from snakekit.exercises.course.mazes.grid import Grid, passages_among
from snakekit.exercises.course.mazes.pictures import MazePicture
from snakekit.exercises.course.mazes.solutions import Pair, kruskal
from snakekit.language import gettext

Case = tuple[list[int], list[Pair]]


def any_walls(rng: Random, most: int = 4) -> Case:
    grid = any_grid(rng, most)
    return grid.rooms, grid.shuffled_walls(rng)


def ladder(size: int) -> Case:
    """Two long corridors, and then the walls between them, from both ends by turns."""
    grid = Grid(size // 3, 2)
    along = [(a, b) for a, b in grid.walls if b == a + 1]
    between = [(a, b) for a, b in grid.walls if b != a + 1]
    return grid.rooms, along + between[::2] + between[1::2]


def accept_walls(fallen: Any, rooms: list[int], walls: list[Pair], expected: list[Pair]) -> Any:
    if not isinstance(fallen, list):
        return gettext("Return a list of the walls that fall.")
    for item in fallen:
        if not passages_among(walls, [item]):
            words = gettext("Your list has {item!r}, which is not one of the walls.")
            return words.format(item=item)
    passages = passages_among(walls, fallen)
    for wall in walls:
        if wall in passages and wall not in expected:
            words = gettext(
                "The wall {wall} must stay: by its turn, there is a way between its rooms."
            )
            return words.format(wall=wall)
        if wall in expected and wall not in passages:
            words = gettext(
                "The wall {wall} must fall: by its turn, there is no way between its rooms."
            )
            return words.format(wall=wall)
    return len(fallen) == len(passages) or gettext("Your list has a wall twice.")


def draw(fallen: object, rooms: list[int], walls: list[Pair]) -> MazePicture:
    across = max((b - a for a, b in walls), default=1)
    grid = Grid(across, len(rooms) // across) if across > 1 else Grid(len(rooms), 1)
    return MazePicture(grid, passages_among(walls, fallen))


MISTAKES = Mistakes()


@MISTAKES.add
def fells_them_all(rooms: list[int], walls: list[Pair]) -> list[Pair]:
    """Every wall falls in yours, so the maze has a cycle. Each wall must be judged by the regions
    that all the earlier walls have made."""
    return list(walls)


@MISTAKES.add
def gives_those_that_stay(rooms: list[int], walls: list[Pair]) -> list[Pair]:
    """Your list has the walls that stay. It must have those that fall."""
    fallen = kruskal(rooms, walls)
    return [wall for wall in walls if wall not in fallen]


@MISTAKES.add
def fells_none(rooms: list[int], walls: list[Pair]) -> list[Pair]:
    """No wall falls in yours. A wall must fall if its rooms are in two regions when its turn
    comes."""
    return []


@MISTAKES.add
def stops_after_one(rooms: list[int], walls: list[Pair]) -> list[Pair]:
    """Only the first wall falls in yours. Every wall must have its turn."""
    return walls[:1]


@MISTAKES.add
def wants_a_new_room(rooms: list[int], walls: list[Pair]) -> list[Pair]:
    """In yours, a wall stays if both of its rooms have a passage already. But they may still be in
    two regions, with no way between them."""
    fallen: list[Pair] = []
    for wall in walls:
        if set(wall) - {room for passage in fallen for room in passage}:
            fallen.append(wall)
    return fallen


@MISTAKES.add
def goes_backwards(rooms: list[int], walls: list[Pair]) -> list[Pair]:
    """Yours is the maze that comes of taking the last wall first. The walls take their turns in
    the order given."""
    return kruskal(rooms, walls[::-1])


EXERCISE = Exercise(
    kruskal,
    cases=[
        ([0, 1], [(0, 1)]),
        ([0, 1, 2], [(1, 2), (0, 1)]),
        ([0, 1, 2, 3], [(0, 1), (1, 3), (2, 3), (0, 2)]),
        ([0, 1, 2, 3], [(0, 1), (2, 3), (1, 3), (0, 2)]),
        ([0, 1, 2, 3, 4, 5], [(0, 1), (3, 4), (0, 3), (1, 4), (2, 5), (4, 5), (1, 2)]),
        ([0], []),
    ],
    generate=any_walls,
    hidden=lambda rng: [any_walls(rng, most=8) for _ in range(10)],
    accept=accept_walls,
    picture=draw,
    cost=[Cost("O(n log n)", ladder, sizes=(18, 360), advice="Here n is the number of walls.")],
    given=['Regions = recall("DisjointSets")'],
    errors=LIST_HAS_NO_ADD | {"name 'Regions'": "Run the code cell that recalls `Regions`."},
    mistakes=MISTAKES,
    hints=[
        "`Regions(rooms)` starts with each room alone. What does its `union` return for a wall "
        "that must fall? And what has it done by then?",
        "Make `regions = Regions(rooms)` once, and an empty list. `for a, b in walls`: if "
        "`regions.union(a, b)`, append `(a, b)`. Return the list after the loop.",
    ],
    why="A wall falls only between two regions, so it never closes a cycle. And every wall has its "
    "turn, so none is left standing between two regions.",
)
