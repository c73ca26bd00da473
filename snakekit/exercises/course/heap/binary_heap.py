"""`heap_push` and `heap_pop`."""

from collections import Counter
from random import Random
from typing import Any

from snakekit import Cost, Exercise, show
from snakekit.exercises.course.heap import heap_pop, heap_push

SORTS = "A heap needs far less work than a sorted list. Swap along one way through the tree."
BANS = {
    "heapq": "That is Python's own heap. You will race against it soon.",
    "bisect": SORTS,
    "sorted": SORTS,
    "sort": SORTS,
}


def flaw_in_heap(heap: list[Any], items: list[Any]) -> str | None:
    """Say what is wrong, unless `heap` is a heap of exactly these items."""
    if lost := Counter(map(repr, items)) - Counter(map(repr, heap)):
        return f"{min(lost)} should be in the list afterwards, but it is missing."
    if extra := Counter(map(repr, heap)) - Counter(map(repr, items)):
        return f"Afterwards, the list has one {min(extra)} too many."
    for index in range(1, len(heap)):
        parent = (index - 1) // 2
        if heap[index] < heap[parent]:
            return (
                f"Afterwards, {heap[index]} at index {index} is smaller than its parent, "
                f"{heap[parent]} at index {parent}."
            )
    return None


def accept_push(result: Any, heap: list[Any], item: Any, before: Any) -> str | bool:
    if heap == before[0]:
        return "The list is as it was. Change `heap` itself, in place, and not a copy of it."
    return flaw_in_heap(heap, [*before[0], before[1]]) or True


def accept_pop(result: Any, heap: list[Any], before: Any) -> str | bool:
    smallest, *rest = before[0]
    if result is None:
        return "Yours returns None. Wherever it stops, it must return the item that it removed."
    if result != smallest:
        return f"The smallest item was {smallest}, at index 0. Return that one."
    return flaw_in_heap(heap, rest) or True


def any_heap(rng: Random, fewest: int = 1, most: int = 15) -> list[int]:
    heap: list[int] = []
    for _ in range(rng.randint(fewest, most)):
        heap_push(heap, rng.randrange(1, 40))
    return heap


def only_appends(heap: list[Any], item: Any) -> None:
    """The new item stays at the end, even when it is smaller than its parent. Let it climb."""
    heap.append(item)


def climbs_once(heap: list[Any], item: Any) -> None:
    """The new item climbs one level, and no more. After a swap, where is it? Is `index` there?"""
    heap.append(item)
    parent = (len(heap) - 2) // 2
    if len(heap) > 1 and item < heap[parent]:
        heap[-1], heap[parent] = heap[parent], item


def halves_the_index(heap: list[Any], item: Any) -> None:
    """Yours takes index 1 as the parent of index 2, but both are children of index 0. The parent
    is at `(index - 1) // 2`."""
    heap.append(item)
    index = len(heap) - 1
    while heap[index] < heap[index // 2]:
        heap[index], heap[index // 2] = heap[index // 2], heap[index]
        index //= 2


def climbs_past_the_root(heap: list[Any], item: Any) -> None:
    """An item that reaches the root does not stay there. The root has no parent, so stop at index
    0. Python takes index -1 as the last item."""
    heap.append(item)
    index = len(heap) - 1
    while heap[index] < heap[parent := (index - 1) // 2]:
        heap[index], heap[parent] = heap[parent], heap[index]
        index = parent


def lifts_the_largest(heap: list[Any], item: Any) -> None:
    """Your new item climbs when it is larger than its parent. The small ones belong at the top."""
    heap.append(item)
    index = len(heap) - 1
    while index > 0 and heap[index] > heap[parent := (index - 1) // 2]:
        heap[index], heap[parent] = heap[parent], heap[index]
        index = parent


HEAP_PUSH = Exercise(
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
    cost=[
        Cost(
            "O(log n)",
            lambda n: (list(range(n)), -1),
            advice="Look only at the new item's parent, then at that one's parent, and so on.",
        )
    ],
    picture=lambda result, heap, item: show(heap=heap),
    errors={
        "not float": "An index must be a whole number. Divide with `//`, and not with `/`.",
        "index out of range": "After `append`, the new item is at index `len(heap) - 1`. From "
        "there, each parent has a smaller index, down to 0.",
    },
    mistakes=[only_appends, climbs_once, halves_the_index, climbs_past_the_root, lifts_the_largest],
    hints=[
        "Append the item, and keep its index in a variable. There are two reasons to stop "
        "climbing: it is at the root, or it is not smaller than its parent.",
        "Loop while `index > 0` and `heap[index]` is smaller than `heap[(index - 1) // 2]`. In "
        "the loop, work out the parent's index, swap the two items, and set `index` to the parent.",
    ],
    why="Only the new item can break the rule, and each swap lifts it one level. A heap of n "
    "items has about log n levels.",
)


def last_to_the_root(heap: list[Any]) -> Any:
    """Do the part of a pop that comes before the sinking."""
    heap[0], heap[-1] = heap[-1], heap[0]
    return heap.pop()


def sink(heap: list[Any], index: int, children: list[int]) -> int:
    """Swap with the smallest of `children` if it is smaller. Return where to, or else 0."""
    child = min([index, *(at for at in children if at < len(heap))], key=heap.__getitem__)
    if child == index:
        return 0
    heap[index], heap[child] = heap[child], heap[index]
    return child


def shifts_everything(heap: list[Any]) -> Any:
    """All the other items shift one place, so they get new parents. Fill the root's place with
    the last item, and let that one sink."""
    return heap.pop(0)


def never_sinks(heap: list[Any]) -> Any:
    """The last item goes to the root and stays there, even above a smaller child. Let it sink."""
    return last_to_the_root(heap) if len(heap) > 1 else heap.pop()


def sinks_once(heap: list[Any]) -> Any:
    """The item sinks one level, and no more. After a swap, where is it? Is `index` there?"""
    smallest = last_to_the_root(heap)
    if heap:
        sink(heap, 0, [1, 2])
    return smallest


def sinks_to_the_left(heap: list[Any]) -> Any:
    """Your item only ever swaps with its left child. What if the right child is smaller?"""
    smallest, index = last_to_the_root(heap), 0
    while heap and (index := sink(heap, index, [2 * index + 1])):
        pass
    return smallest


def takes_the_first_child(heap: list[Any]) -> Any:
    """When both children are smaller than your item, it swaps with the left one. Compare the two
    children first: the one that moves up becomes the parent of the other."""
    smallest, index = last_to_the_root(heap), 0
    while heap and (
        index := sink(heap, index, [2 * index + 1]) or sink(heap, index, [2 * index + 2])
    ):
        pass
    return smallest


def needs_two_children(heap: list[Any]) -> Any:
    """Your item stops above an only child, even a smaller one. A left child may be there when
    the right one is not."""
    smallest, index = last_to_the_root(heap), 0
    while 2 * index + 2 < len(heap) and (
        index := sink(heap, index, [2 * index + 1, 2 * index + 2])
    ):
        pass
    return smallest


HEAP_POP = Exercise(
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
    cost=[
        Cost(
            "O(log n)",
            lambda n: (list(range(n)),),
            advice="Follow one way down the tree. `pop(0)`, `remove` and slices touch every item.",
        )
    ],
    picture=lambda result, heap: show(heap=heap),
    errors={
        "index out of range": "An item may have two children, one or none, and the list may be "
        "empty by now. Compare an index with `len(heap)` before you use it.",
    },
    mistakes=[
        shifts_everything,
        never_sinks,
        sinks_once,
        sinks_to_the_left,
        takes_the_first_child,
        needs_two_children,
    ],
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
