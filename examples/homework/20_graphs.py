"""Homework on graphs: `snakekit assign examples/homework/20_graphs.py --out hw20`."""

from snakekit import Cost, Exercise, drawn_as, show


def count_regions(graph):
    """Return how many regions the dict of adjacency lists `graph` has. Every edge leads both ways.

    A region is all the rooms that can reach each other. Do not change `graph`. For n rooms and
    edges, be O(n).
    """
    seen = set()
    regions = 0
    for start in graph:
        if start not in seen:
            regions += 1
            waiting = [start]
            while len(waiting) > 0:
                room = waiting.pop()
                if room not in seen:
                    seen.add(room)
                    waiting.extend(graph[room])
    return regions


def trusts_the_count_of_edges(graph):
    """Yours is the number of rooms less the number of passages. A passage that closes a cycle
    joins no two regions."""
    return len(graph) - sum(map(len, graph.values())) // 2


def skips_lone_rooms(graph):
    """Your count leaves out the rooms with no passage. Each of those is a region too."""
    return count_regions({room: others for room, others in graph.items() if others})


def any_graph(rng):
    graph = {room: [] for room in range(rng.randint(2, 9))}
    for _ in graph:
        a, b = rng.sample(list(graph), 2)
        if b not in graph[a]:
            graph[a].append(b)
            graph[b].append(a)
    return (graph,)


COUNT_REGIONS = Exercise(
    count_regions,
    cases=[({0: [1], 1: [0]},), ({0: [], 1: []},), ({0: [1, 2], 1: [0, 2], 2: [0, 1]},), ({},)],
    generate=any_graph,
    hidden=lambda rng: [any_graph(rng) for _ in range(20)],
    cost=[Cost("O(n)", lambda n: ({room: [room ^ 1] for room in range(n)},))],  # rooms in pairs
    picture=lambda result, graph: show(graph=drawn_as(graph, "graph")),
    mistakes=[trusts_the_count_of_edges, skips_lone_rooms],
    hints=["Search from each room that no earlier search has reached, and count the searches."],
)


def find_and_flatten(parent, room):
    """Return the root above `room` in the dict `parent`. A root is its own parent.

    Also make that root the parent of `room`, and of every room on the way up. Change no others.
    This is called path compression: the next search from any of them takes one step.
    """
    root = room
    while parent[root] != root:
        root = parent[root]
    while room != root:
        above = parent[room]
        parent[room] = root
        room = above
    return root


def only_finds(parent, room):
    """Your root is right, but `parent` is as it was. The rooms on the way must move up."""
    return find_and_flatten(dict(parent), room)


def moves_only_the_first(parent, room):
    """Only `room` itself has a new parent. So must each room between it and the root."""
    parent[room] = only_finds(parent, room)
    return parent[room]


def any_forest(rng):
    rooms = rng.sample(range(12), rng.randint(2, 10))
    parent = {room: rng.choice(rooms[: place + 1][-3:]) for place, room in enumerate(rooms)}
    return (parent, rooms[-1])


FIND_AND_FLATTEN = Exercise(
    find_and_flatten,
    cases=[({0: 0}, 0), ({0: 0, 1: 0, 2: 1}, 2), ({0: 0, 1: 0, 2: 1, 3: 2, 4: 3}, 3)],
    generate=any_forest,
    hidden=lambda rng: [any_forest(rng) for _ in range(20)],
    picture=lambda result, parent, room: show(parent=drawn_as(parent, "forest")),
    mistakes=[only_finds, moves_only_the_first],
    hints=["Go up twice: once to find the root, and once to change the parents."],
)
