"""`heap_push`: the new item climbs."""

from typing import Any

from snakekit import Cost, Exercise, Mistakes, drawn_as, show
from snakekit.exercises.course.heap.cases import BANS, any_heap, flaw_in_heap
from snakekit.exercises.course.heap.solutions import heap_push
from snakekit.language import gettext


def accept_push(result: Any, heap: list[Any], item: Any, before: Any) -> str | bool:
    if heap == before[0]:
        return gettext("The list is as it was. The item must go into `heap` itself, in place.")
    return flaw_in_heap(heap, [*before[0], before[1]]) or True


MISTAKES = Mistakes()


@MISTAKES.add
def only_appends(heap: list[Any], item: Any) -> None:
    """The new item stays at the end, but it is smaller than its parent. It must climb until it is
    not."""
    heap.append(item)


@MISTAKES.add
def climbs_once(heap: list[Any], item: Any) -> None:
    """The new item climbs one level, and no more. In its new place it has a new parent, and it must
    climb until it is not smaller than its parent."""
    heap.append(item)
    parent = (len(heap) - 2) // 2
    if len(heap) > 1 and item < heap[parent]:
        heap[-1], heap[parent] = heap[parent], item


@MISTAKES.add
def halves_the_index(heap: list[Any], item: Any) -> None:
    """Your items move as if index 1 were the parent of index 2, but both are children of index 0.
    The parent of `index` is at `(index - 1) // 2`."""
    heap.append(item)
    index = len(heap) - 1
    while heap[index] < heap[index // 2]:
        heap[index], heap[index // 2] = heap[index // 2], heap[index]
        index //= 2


@MISTAKES.add
def climbs_past_the_root(heap: list[Any], item: Any) -> None:
    """Here the new item belongs at the root, but it is not there afterwards. The root has no
    parent, so the climb ends at index 0. Python takes index -1 as the last item."""
    heap.append(item)
    index = len(heap) - 1
    while heap[index] < heap[parent := (index - 1) // 2]:
        heap[index], heap[parent] = heap[parent], heap[index]
        index = parent


@MISTAKES.add
def lifts_the_largest(heap: list[Any], item: Any) -> None:
    """Your new item climbs when it is larger than its parent. The small ones belong at the top."""
    heap.append(item)
    index = len(heap) - 1
    while index > 0 and heap[index] > heap[parent := (index - 1) // 2]:
        heap[index], heap[parent] = heap[parent], heap[index]
        index = parent


EXERCISE = Exercise(
    heap_push,
    cases=[
        ([3], 5),
        ([5], 3),
        ([], 4),
        ([2, 6], 4),
        ([2, 6, 4], 3),
        ([2, 6, 4], 1),
        ([4, 4, 4], 4),
        ([1, 5, 2, 6], 3),
        ([1, 2, 7, 3, 4, 8], 5),
        ([2, 4, 3, 7, 5, 9, 6], 0),
        ([(2, "pear"), (5, "fig")], (2, "apple")),
    ],
    generate=lambda rng: (any_heap(rng), rng.randrange(30)),
    hidden=lambda rng: [(any_heap(rng, 16, 70), rng.randrange(-5, 20)) for _ in range(12)],
    accept=accept_push,
    bans=BANS,
    cost=[Cost("O(log n)", lambda n: (list(range(n)), -1))],
    picture=lambda result, heap, item: show(heap=drawn_as(heap, "heap")),
    mistakes=MISTAKES,
    hints=[
        "Append the item, and keep its index in a variable. There are two reasons to stop "
        "climbing: it is at the root, or it is not smaller than its parent.",
        "Loop while `index > 0` and `heap[index]` is smaller than `heap[(index - 1) // 2]`. In "
        "the loop, work out the parent's index, swap the two items, and set `index` to the parent.",
    ],
    why="Only the new item can break the rule, and each swap lifts it one level. A heap of n "
    "items has about log n levels.",
)
