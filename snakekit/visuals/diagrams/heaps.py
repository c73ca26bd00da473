"""A binary heap: its array, and under that the tree that the array stands for."""

from snakekit.runtime.snapshot import Value
from snakekit.visuals.diagrams.arrays import Array
from snakekit.visuals.diagrams.bubbles import MAX_LETTERS, Bubble
from snakekit.visuals.diagrams.forest import Forest
from snakekit.visuals.diagrams.graph_model import Edge, Graph, Side
from snakekit.visuals.diagrams.rows import draw_row
from snakekit.visuals.diagrams.sketch import Sketch
from snakekit.visuals.diagrams.subjects import Container
from snakekit.visuals.diagrams.told import is_called, words_in
from snakekit.visuals.diagrams.trees import draw_forest
from snakekit.visuals.diagrams.view import View, shortened

HEAP_TOP = 511  # nine levels, which is one more than a tree shows
STORAGE_WORDS = ("list", "array", "arr", "items", "data")  # `heap_list` is a heap; `heap_sizes` not
HUGE = 2**31 - 1  # from here up, a number may stand for infinity


def fits(container: Container) -> bool:
    """Return whether this is said to be a heap, with no doubt about which slots are in its tree."""
    if container.told.shape:
        return container.told.shape == "heap"
    return _is_called_heap(container) and not _is_in_doubt(container)


def _is_called_heap(container: Container) -> bool:
    for name in container.name.split(", "):
        words = [word for word in words_in(name) if word not in STORAGE_WORDS]
        if words[-1:] == ["heap"]:
            return True
    return is_called("heap", container.owner.kinds)


def _is_in_doubt(container: Container) -> bool:
    """Return whether the heap may end before its list does, or leave slot 0 out."""
    view, values = container.view, container.entry.items
    size = _end_of(values) + container.entry.missing
    if any(0 <= number < size for number in container.numbers):
        return True
    first = values[0]
    if first is None or _kind_of(view, first) != _kind_of(view, values[min(1, len(values) - 1)]):
        return True
    if type(first) in (int, float) and abs(first) >= HUGE:
        return True
    is_bare = container.owner is container.entry and container.entry.kinds == ("list",)
    if is_bare or size in container.numbers:
        # It starts at slot 0, as in `heapq`, unless it is in order only from slot 1.
        return _is_blank(view, first) and _root_must_be_in_slot_1(values[:size])
    return _is_blank(view, first) or first == size - 1


def _end_of(values: list[Value]) -> int:
    """Return the index after the last slot that does not hold None."""
    end = len(values)
    while end > 0 and values[end - 1] is None:
        end -= 1
    return end


def _kind_of(view: View, value: Value) -> str:
    if type(value) in (int, float):
        return "number"
    return view.entry(value).kinds[0] or type(value).__name__


def _is_blank(view: View, value: Value) -> bool:
    """Return whether a value is like those that fill an unused slot 0, such as 0 or (0, None)."""
    parts = view.members(value) or view.entry(value).items or [value]
    return all(part in (None, 0, -1, "") for part in parts)


def _root_must_be_in_slot_1(values: list[Value]) -> bool:
    if not all(type(value) in (int, float) for value in values):
        return False
    return _is_in_order(values[1:]) and not _is_in_order(values)


def _is_in_order(heap: list[float]) -> bool:
    """Return whether the smallest, or else the largest, is on top of each subtree."""
    steps = [heap[child] - heap[(child - 1) // 2] for child in range(1, len(heap))]
    return all(step >= 0 for step in steps) or all(step <= 0 for step in steps)


def draw(sketch: Sketch, container: Container) -> None:
    """Draw the array and the tree."""
    view, values, told = container.view, container.entry.items, container.told
    root = told.start if type(told.start) is int else 0
    stop = min(root + told.size, len(values)) if type(told.size) is int else _end_of(values)
    array = Array(view, values, container.pointers, container.changed)
    array.unused = {*range(min(root, len(values))), *range(stop, len(values))}
    draw_row(sketch, array)
    graph = _graph_of(array, root, stop)
    if changes := container.tree_changes:
        graph.changes = [changes.among_slots(view, container.name, values[:HEAP_TOP])]
    draw_forest(sketch, Forest(graph))


def _graph_of(array: Array, root: int, stop: int) -> Graph:
    """Return the top of the heap in the slots from `root` up to `stop`. Its nodes are indices."""

    def bubble(index: int) -> Bubble:
        text = shortened(array.text(index), MAX_LETTERS)
        return Bubble(text, (f"[{index}]",), array.style(index))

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
