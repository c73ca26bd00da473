"""The solutions of lesson 20: a graph, union-find, Kruskal's maze, and two walks of a graph."""

from collections import deque

from snakekit.exercises.course.mazes.base import ForestBase

Pair = tuple[int, int]  # the rooms on the two sides of a wall or a passage
Graph = dict[int, list[int]]
KeyGraph = dict[str, list[str]]  # for each key, the keys that lie behind its door


def make_graph(rooms: list[int], passages: list[Pair]) -> Graph:
    """Return a dict that has, for every room, a list of its neighbours in any order.

    A passage `(a, b)` leads both ways. Change neither list. For n rooms and passages, be O(n).
    """
    graph: Graph = {}
    for room in rooms:
        graph[room] = []
    for a, b in passages:
        graph[a].append(b)
        graph[b].append(a)
    return graph


class DisjointSets(ForestBase):
    """Each region is one tree in the dict `self.parent`. A root is its own parent."""

    def find(self, room: int) -> int:
        """Return the root of the tree that `room` is in, however tall that tree is."""
        while self.parent[room] != room:
            room = self.parent[room]
        return room

    def union(self, a: int, b: int) -> bool:
        """Join the regions of two rooms and return True, or return False if they are one already.

        For n rooms, the average call must be O(log n), in whatever order the calls come.
        """
        big, small = self.find(a), self.find(b)
        if big == small:
            return False
        if self.size[big] < self.size[small]:
            big, small = small, big
        self.parent[small] = big
        self.size[big] += self.size[small]
        return True


Regions = DisjointSets  # in the lesson, this is the learner's once it has passed


def kruskal(rooms: list[int], walls: list[Pair]) -> list[Pair]:
    """Return a list of the walls that fall. Each wall is a pair of rooms, `(a, b)`.

    The walls take their turns in the order given. One falls if there is no way between its
    rooms yet. Change neither list. For n walls, be O(n log n).
    """
    regions = Regions(rooms)
    fallen = []
    for a, b in walls:
        if regions.union(a, b):
            fallen.append((a, b))
    return fallen


def count_locks(graph: KeyGraph) -> dict[str, int]:
    """Return a dict that says how many doors each key lies behind."""
    locks = {}
    for key in graph:
        locks[key] = 0
    for key in graph:
        for behind in graph[key]:
            locks[behind] += 1
    return locks


def key_order(graph: KeyGraph) -> list[str]:
    """Return a list of the keys, once each, in any order in which you can get them.

    Each key in the list `graph[key]` must come after `key`. Leave out the keys that you can
    never get. Do not change `graph`. For n keys and edges, be O(n).
    """
    locks = count_locks(graph)
    order = []
    for key in graph:
        if locks[key] == 0:
            order.append(key)
    for key in order:  # this also reaches the keys that are appended on the way
        for behind in graph[key]:
            locks[behind] -= 1
            if locks[behind] == 0:
                order.append(behind)
    return order


def steps_from(graph: Graph, start: int) -> dict[int, int]:
    """Return a dict: for each room that you can reach from `start`, the fewest edges to it.

    For `start`, that is 0. An edge may lead one way only. Do not change `graph`.
    For n rooms and edges, be O(n).
    """
    steps = {start: 0}
    waiting = deque([start])
    while len(waiting) > 0:
        room = waiting.popleft()
        for neighbour in graph[room]:
            if neighbour not in steps:
                steps[neighbour] = steps[room] + 1
                waiting.append(neighbour)
    return steps
