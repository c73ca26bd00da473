"""`heap_pop`: the last item takes the root's place, and sinks."""

from typing import Any

from snakekit import Cost, Exercise, Mistakes, drawn_as, show
from snakekit.exercises.course.heap.cases import BANS, any_heap, flaw_in_heap
from snakekit.exercises.course.heap.solutions import heap_pop
from snakekit.language import gettext


def accept_pop(result: Any, heap: list[Any], before: Any) -> str | bool:
    smallest, *rest = before[0]
    if result is None:
        return gettext("Yours returns None here. It must always return the item that it removed.")
    if result != smallest:
        words = gettext("The smallest item was {smallest}, at index 0. Return that one.")
        return words.format(smallest=smallest)
    return flaw_in_heap(heap, rest) or True


def last_to_the_root(heap: list[Any]) -> Any:
    """Do the part of a pop that comes before the sinking."""
    heap[0], heap[-1] = heap[-1], heap[0]
    return heap.pop()


def sink(heap: list[Any], index: int, children: list[int]) -> int | None:
    """Swap with the smallest of `children` if it is smaller, and return where the item went."""
    smallest = index
    for child in children:
        if child < len(heap) and heap[child] < heap[smallest]:
            smallest = child
    if smallest == index:
        return None
    heap[index], heap[smallest] = heap[smallest], heap[index]
    return smallest


MISTAKES = Mistakes()


@MISTAKES.add
def shifts_everything(heap: list[Any]) -> Any:
    """All the other items have shifted one place, so they have new parents. The last item should
    fill the root's place, and then sink."""
    return heap.pop(0)


@MISTAKES.add
def never_sinks(heap: list[Any]) -> Any:
    """The last item is at the root afterwards, above a smaller child. It must sink until no child
    is smaller."""
    return last_to_the_root(heap) if len(heap) > 1 else heap.pop()


@MISTAKES.add
def sinks_once(heap: list[Any]) -> Any:
    """The item sinks one level, and no more. In its new place it has new children, and it must sink
    until none of them is smaller."""
    smallest = last_to_the_root(heap)
    sink(heap, 0, [1, 2])
    return smallest


@MISTAKES.add
def sinks_to_the_left(heap: list[Any]) -> Any:
    """Here the right child is the smallest, but it has not moved up. The item must swap with the
    smaller of its two children."""
    smallest = last_to_the_root(heap)
    index: int | None = 0
    while index is not None:
        index = sink(heap, index, [2 * index + 1])
    return smallest


@MISTAKES.add
def takes_the_first_child(heap: list[Any]) -> Any:
    """Here both children are smaller than the item, and the left one has moved up. It must be the
    smaller of the two, because it becomes the parent of the other."""
    smallest = last_to_the_root(heap)
    index: int | None = 0
    while index is not None:
        index = sink(heap, index, [2 * index + 1]) or sink(heap, index, [2 * index + 2])
    return smallest


@MISTAKES.add
def needs_two_children(heap: list[Any]) -> Any:
    """Your item stops above an only child, even a smaller one. A left child may be there when
    the right one is not."""
    smallest = last_to_the_root(heap)
    index: int | None = 0
    while index is not None and 2 * index + 2 < len(heap):
        index = sink(heap, index, [2 * index + 1, 2 * index + 2])
    return smallest


@MISTAKES.add
def counts_from_one(heap: list[Any]) -> Any:
    """Your item sinks as if the children of `index` were at `2 * index` and `2 * index + 1`. That
    fits a root at index 1. Here the root is at 0, so they are at `2 * index + 1` and `2 * index +
    2`."""
    smallest = last_to_the_root(heap)
    index: int | None = 0
    while index is not None:
        index = sink(heap, index, [2 * index, 2 * index + 1])
    return smallest


@MISTAKES.add
def takes_the_last_child(heap: list[Any]) -> Any:
    """Here both children are smaller than the item, and the right one has moved up. It must be the
    smaller of the two, because it becomes the parent of the other."""
    smallest = last_to_the_root(heap)
    index: int | None = 0
    while index is not None:
        index = sink(heap, index, [2 * index + 2]) or sink(heap, index, [2 * index + 1])
    return smallest


EXERCISE = Exercise(
    heap_pop,
    cases=[
        ([3, 5],),
        ([4],),
        ([1, 5, 3],),
        ([1, 3, 5],),
        ([1, 2, 3, 4],),
        ([1, 3, 2, 4],),
        ([4, 4, 4, 4],),
        ([0, 2, 6, 3, 4, 7],),
        ([1, 2, 3, 8, 9, 4],),
        ([1, 5, 2, 6, 7, 4, 3, 9],),
        ([(2, "apple"), (5, "fig"), (2, "pear"), (6, "plum")],),
    ],
    generate=lambda rng: (any_heap(rng),),
    hidden=lambda rng: [(any_heap(rng, 16, 70),) for _ in range(12)],
    accept=accept_pop,
    bans=BANS,
    cost=[Cost("O(log n)", lambda n: (list(range(n)),))],
    picture=lambda result, heap: show(heap=drawn_as(heap, "heap")),
    mistakes=MISTAKES,
    hints=[
        "Swap `heap[0]` with `heap[-1]`. Now `heap.pop()` gives the smallest item: keep it. The "
        "item at index 0 has a child as long as `2 * index + 1 < len(heap)`.",
        "In the loop, set `child` to the left child's index. If `child + 1` is in the list too, "
        "and its item is smaller, add 1 to `child`. If `heap[index] <= heap[child]`, return. If "
        "not, swap them and set `index` to `child`. Return the smallest item after the loop too.",
    ],
    why="A list is quick to shorten only at its end, so the last item fills the root's place. It "
    "sinks one level with each swap, and there are about log n levels.",
)
