"""`steps_from`: breadth-first search, on any graph."""

from random import Random

from snakekit import Cost, Exercise, Mistakes
from snakekit.exercises.course.mazes.cases import any_grid, draw_graph
from snakekit.exercises.course.mazes.solutions import Graph, make_graph, steps_from


def any_maze(rng: Random, most: int = 4) -> tuple[Graph, int]:
    """Most of the walls are down, and there may be a portal."""
    grid = any_grid(rng, most)
    graph = make_graph(grid.rooms, [wall for wall in grid.walls if rng.random() < 0.75])
    entrance, end = rng.sample(grid.rooms, 2)
    if end not in graph[entrance]:
        graph[entrance].append(end)
    return graph, rng.choice(grid.rooms)


def corridor(length: int) -> tuple[Graph, int]:
    return make_graph(list(range(length)), [(room - 1, room) for room in range(1, length)]), 0


MISTAKES = Mistakes()


@MISTAKES.add
def goes_deep_first(graph: Graph, start: int) -> dict[int, int]:
    """Yours counts the edges of a longer way, as when the newest room goes first. The room that
    has waited longest must go first."""
    steps, waiting = {start: 0}, [start]
    while waiting:
        room = waiting.pop()
        for neighbour in graph[room]:
            if neighbour not in steps:
                steps[neighbour] = steps[room] + 1
                waiting.append(neighbour)
    return steps


@MISTAKES.add
def counts_rooms(graph: Graph, start: int) -> dict[int, int]:
    """Your steps go up by 1 with every room. Two rooms can be equally far: each is one more than
    the room that it was reached from."""
    return {room: count for count, room in enumerate(steps_from(graph, start))}


@MISTAKES.add
def only_neighbours(graph: Graph, start: int) -> dict[int, int]:
    """Yours reaches the neighbours of `start`, and no further. They have neighbours too."""
    return {room: count for room, count in steps_from(graph, start).items() if count <= 1}


@MISTAKES.add
def counts_visits(graph: Graph, start: int) -> dict[int, int]:
    """Your steps go up by 1 with every room that is visited. A room's steps must be one more than
    those of the room that it was reached from."""
    steps = {start: 0}
    for visits, room in enumerate(steps_from(graph, start), 1):
        for neighbour in graph[room]:
            steps.setdefault(neighbour, visits)
    return steps


EXERCISE = Exercise(
    steps_from,
    cases=[
        ({0: [1], 1: [0]}, 0),
        ({0: [1], 1: [0, 2], 2: [1]}, 2),
        ({0: [1, 2], 1: [0, 2], 2: [0, 1]}, 0),
        ({0: [1], 1: [], 2: [0]}, 0),
        ({0: [1, 2], 1: [4], 2: [3], 3: [4], 4: []}, 0),
        ({0: []}, 0),
    ],
    generate=any_maze,
    hidden=lambda rng: [any_maze(rng, most=8) for _ in range(10)],
    picture=draw_graph,
    cost=[Cost("O(n)", corridor, sizes=(10, 300), advice="Here n is the number of rooms.")],
    given=["from collections import deque"],
    mistakes=MISTAKES,
    hints=[
        "Visit near rooms first. The first time that you see a room, you have come by a shortest "
        "way. Your dict can also tell which rooms you have seen.",
        "Start with `steps = {start: 0}` and `waiting = deque([start])`. Take each room with "
        "`popleft()`. Give each neighbour that is not in `steps` the value `steps[room] + 1`, and "
        "append it to `waiting`.",
    ],
    why="A queue gives all the rooms that are 1 edge away, then all that are 2 away, and so on. "
    "Nothing here knows of cells or walls, so it works for any graph.",
)
