"""`make_graph`: from a list of edges to adjacency lists."""

from random import Random
from typing import Any

from snakekit import Cost, Exercise, Mistakes, drawn_as, show
from snakekit.exercises.course.mazes.cases import LIST_HAS_NO_ADD, any_grid
from snakekit.exercises.course.mazes.solutions import Graph, Pair, make_graph
from snakekit.language import gettext

Case = tuple[list[int], list[Pair]]


def any_maze(rng: Random, most: int = 4) -> Case:
    grid = any_grid(rng, most)
    walls = grid.shuffled_walls(rng)
    passages = walls[: rng.randint(1, len(walls))]
    return grid.rooms, [rng.choice([(a, b), (b, a)]) for a, b in passages]


def corridor(length: int) -> Case:
    return list(range(length)), [(room - 1, room) for room in range(1, length)]


def accept_graph(graph: Any, rooms: list[int], passages: list[Pair], expected: Graph) -> str | bool:
    if not isinstance(graph, dict):
        return gettext("Return a dict, with a key for each room.")
    for room in rooms:
        if room not in graph:
            return gettext("Your dict lacks room {room}.").format(room=room)
        if not isinstance(graph[room], list):
            return gettext("The neighbours of room {room} must be in a list.").format(room=room)
        if sorted(graph[room], key=repr) != sorted(expected[room], key=repr):
            words = gettext("Room {room} must have the neighbours {neighbours}, in any order.")
            return words.format(room=room, neighbours=expected[room])
    return len(graph) == len(rooms) or gettext("Your dict has a key that is not one of the rooms.")


def draw(graph: object, rooms: list[int], passages: list[Pair]) -> Any:
    return show(drawn_as(graph, "graph")) if isinstance(graph, dict) else None


MISTAKES = Mistakes()


@MISTAKES.add
def one_way(rooms: list[int], passages: list[Pair]) -> Graph:
    """Your passages lead one way only. For `(a, b)`, `b` is a neighbour of `a`, and `a` is also a
    neighbour of `b`."""
    return {room: [b for a, b in passages if a == room] for room in rooms}


@MISTAKES.add
def skips_lone_rooms(rooms: list[int], passages: list[Pair]) -> Graph:
    """Your dict has only the rooms that have a passage. A room with none is a vertex too, and its
    list is empty."""
    return {room: others for room, others in make_graph(rooms, passages).items() if others}


@MISTAKES.add
def shares_one_list(rooms: list[int], passages: list[Pair]) -> Graph:
    """Every room has the very same list, so each gets the neighbours of all. Each room needs a new
    list of its own."""
    return dict.fromkeys(rooms, [room for a, b in passages for room in (b, a)])


@MISTAKES.add
def keeps_the_last(rooms: list[int], passages: list[Pair]) -> Graph:
    """Each room has only the neighbour from its last passage. A new neighbour must join those that
    the room has already."""
    return {room: others[-1:] for room, others in make_graph(rooms, passages).items()}


@MISTAKES.add
def stops_after_one(rooms: list[int], passages: list[Pair]) -> Graph:
    """Your graph has only the first passage. It needs all of them."""
    return make_graph(rooms, passages[:1])


EXERCISE = Exercise(
    make_graph,
    cases=[
        ([0, 1], [(0, 1)]),
        ([0, 1, 2], [(0, 1), (1, 2)]),
        ([0, 1, 2], [(2, 0)]),
        ([0], []),
        ([0, 1, 2, 3], [(0, 1), (1, 3), (3, 2), (2, 0)]),
        ([7, 3, 5], [(3, 7), (3, 5)]),
    ],
    generate=any_maze,
    hidden=lambda rng: [corridor(50), *(any_maze(rng, most=7) for _ in range(10))],
    accept=accept_graph,
    picture=draw,
    cost=[Cost("O(n)", corridor, advice="Here n is the number of rooms and passages.")],
    errors=LIST_HAS_NO_ADD,
    mistakes=MISTAKES,
    hints=[
        "What does the graph look like before there is any passage? Make that first. Then, which "
        "lists does one passage change?",
        "Set `graph[room] = []` for each room. Then, `for a, b in passages`, append `b` to "
        "`graph[a]`, and `a` to `graph[b]`.",
    ],
    why="Each passage is written down at both of its ends. So a room's neighbours are one look-up "
    "away, with no scan of the passages.",
)
