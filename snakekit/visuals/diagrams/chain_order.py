"""Putting linked nodes in a line, so that most links point to the next place on the right.

This is a path decomposition. From each starting node, a walk follows the onward links until it
ends or meets a node that is already taken. So each node is on exactly one path. A path that
leads to the start of an earlier one is then put just before it, which mends a chain that was
first entered in the middle. Circles and shared tails need no care: their links point elsewhere.
"""

from collections import deque

from snakekit.visuals.diagrams.nodes import NodeView


def in_chain_order(view: NodeView, starts: list[int]) -> list[int]:
    """Return every node that `starts` lead to, once, in the order to draw them."""
    paths = _find_paths(view, starts)
    path_before = _find_joins(view, paths)
    joined = set(path_before.values())
    nodes = []
    for last in paths:
        if last in joined:
            continue  # it comes with the path that it leads to
        line = deque([last])
        while line[0] in path_before:
            line.appendleft(path_before[line[0]])
        for first in line:
            nodes += paths[first]
    return nodes


def _find_paths(view: NodeView, starts: list[int]) -> dict[int, list[int]]:
    """Return each path by its first node. A link that is not the onward one may start another."""
    paths: dict[int, list[int]] = {}
    taken: set[int] = set()
    waiting = deque(starts)
    while waiting:
        first = node = waiting.popleft()
        while node not in taken:
            taken.add(node)
            paths.setdefault(first, []).append(node)
            ends = list(view.links(node).values())
            for end in ends[1:]:
                if view.is_node(end):
                    waiting.append(end.index)
            if ends and view.is_node(ends[0]):
                node = ends[0].index
    return paths


def _find_joins(view: NodeView, paths: dict[int, list[int]]) -> dict[int, int]:
    """Return, for the start of a path, the start of the first later path that leads to it."""
    path_before: dict[int, int] = {}
    earlier: set[int] = set()
    for first, path in paths.items():
        after = view.onward(path[-1])
        if view.is_node(after) and after.index in earlier:
            path_before.setdefault(after.index, first)
        earlier.add(first)
    return path_before
