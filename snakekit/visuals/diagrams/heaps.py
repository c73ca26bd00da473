"""The tree that a binary heap's array stands for."""

from snakekit.visuals.diagrams.rows import Row
from snakekit.visuals.diagrams.view import shortened
from snakekit.visuals.diagrams.webs import MAX_LETTERS, Bubble, Edge, Web

HEAP_TOP = 511  # nine levels, which is one more than a tree shows


def web_of_heap(row: Row, first: int) -> Web:
    """Return the tree that a heap's array stands for. Its root is in slot `first`, 0 or 1."""

    def bubble(index: int) -> Bubble:
        return Bubble(shortened(row.text(index), MAX_LETTERS), (f"[{index}]",), row.style(index))

    size = len(row.values)
    while size > first and row.values[size - 1] is None:
        size -= 1
    edges: dict[int, list[Edge]] = {
        index: [] for index in range(first, min(size, first + HEAP_TOP))
    }
    for child in list(edges)[1:]:
        parent, is_right = divmod(child - 1 + first, 2)
        edges[parent].append((child, "", 1 if is_right else -1))
    lowest = range(first + HEAP_TOP // 2, first + HEAP_TOP) if size > first + HEAP_TOP else range(0)
    names = {
        at: row.names_at(at) for at in row.pointers.values() if at in edges and at not in lowest
    }
    weights = {at: _heap_size(at - first, size - first) for at in lowest}
    return Web(edges, bubble, names, weights=weights, is_cut=row.view.is_cut)


def _heap_size(root: int, size: int) -> int:
    """Return how many of a heap's items are at `root` or under it."""
    count, width = 0, 1
    while root < size:
        count += min(width, size - root)
        root, width = 2 * root + 1, 2 * width
    return count
