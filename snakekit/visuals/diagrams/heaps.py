"""A binary heap: its array, and under that the tree that the array stands for."""

import re

from snakekit.runtime.snapshot import Entry
from snakekit.visuals.diagrams.arrays import Array
from snakekit.visuals.diagrams.bubbles import MAX_LETTERS, Bubble
from snakekit.visuals.diagrams.forest import Forest
from snakekit.visuals.diagrams.graph_model import Edge, Graph, Side
from snakekit.visuals.diagrams.rows import draw_row
from snakekit.visuals.diagrams.sketch import Sketch
from snakekit.visuals.diagrams.subjects import Container
from snakekit.visuals.diagrams.trees import draw_forest
from snakekit.visuals.diagrams.view import shortened

HEAP_NAMES = re.compile("Heap|(?<![a-zA-Z])heap")
HEAP_TOP = 511  # nine levels, which is one more than a tree shows


def fits(container: Container) -> bool:
    """Return whether the container or its owner's class is called a heap."""
    return any(HEAP_NAMES.search(name) for name in (container.name, *container.owner.kinds))


def draw(sketch: Sketch, container: Container) -> None:
    """Draw the array and the tree."""
    view, values = container.view, container.entry.items
    array = Array(view, values, container.pointers, container.changed)
    draw_row(sketch, array)
    graph = _graph_of(array, _root_slot(array, container.owner))
    if changes := container.tree_changes:
        graph.changes = [changes.among_slots(view, container.name, values[:HEAP_TOP])]
    draw_forest(sketch, Forest(graph))


def _root_slot(array: Array, owner: Entry) -> int:
    """Return 1 if slot 0 is left out: it holds None, or a 0 that the heap's size does not count."""
    first = array.values[0]
    sizes = [size for name, size in owner.fields.items() if "size" in name.lower()]
    is_left_out = first is None or (first == 0 and len(array.values) - 1 in sizes)
    return 1 if is_left_out else 0


def _graph_of(array: Array, root: int) -> Graph:
    """Return the top of a heap as a graph whose nodes are the indices."""

    def bubble(index: int) -> Bubble:
        text = shortened(array.text(index), MAX_LETTERS)
        return Bubble(text, (f"[{index}]",), array.style(index))

    stop = len(array.values)
    while stop > root and array.values[stop - 1] is None:
        stop -= 1
    top = range(root, min(stop, root + HEAP_TOP))
    graph = Graph({index: [] for index in top}, bubble, is_cut=array.view.is_cut)
    for index in top:
        left = 2 * index + 1 - root
        for child, side in ((left, Side.LEFT), (left + 1, Side.RIGHT)):
            if child in top:
                graph.edges[index].append(Edge(child, side=side))
    if stop > top.stop:
        for index in top[HEAP_TOP // 2 :]:  # the lowest level stands in for all that is under it
            graph.stand_ins[index] = _subtree_size(index - root, stop - root)
    for index in array.pointers.values():
        if index in top and index not in graph.stand_ins:
            graph.names[index] = array.names_at(index)
    return graph


def _subtree_size(index: int, size: int) -> int:
    """Return how many items are at `index` or under it, in a heap whose root is in slot 0."""
    count, width = 0, 1
    while index < size:
        count += min(width, size - index)
        index, width = 2 * index + 1, 2 * width
    return count
