"""Homework on heaps: `snakekit assign examples/homework/19_heap.py --out hw19`."""

import heapq

from snakekit import Cost, Exercise, drawn_as, show


def is_heap(heap):
    """Return whether no item of the list `heap` is smaller than its parent, in O(n)."""
    for index in range(1, len(heap)):  # noqa: SIM110 (the course does not teach `all`)
        if heap[index] < heap[(index - 1) // 2]:
            return False
    return True


def wants_it_sorted(heap):
    """Yours says False for a heap that is not sorted. Only an item and its parent must be in
    order."""
    return heap == sorted(heap)


def looks_only_at_the_root(heap):
    """Yours says True here, where the smallest item is first. The rule holds lower down too."""
    return not heap or heap[0] == min(heap)


def nearly_a_heap(rng):
    heap = [rng.randrange(30) for _ in range(rng.randint(1, 12))]
    heapq.heapify(heap)
    heap[rng.randrange(len(heap))] = rng.randrange(30)
    return (heap,)


IS_HEAP = Exercise(
    is_heap,
    cases=[([],), ([2, 1],), ([1, 1],), ([1, 3, 2],), ([2, 3, 1],), ([1, 5, 2, 4],)],
    generate=nearly_a_heap,
    hidden=lambda rng: [nearly_a_heap(rng) for _ in range(20)],
    cost=[Cost("O(n)", lambda n: (list(range(n)),))],
    picture=lambda result, heap: show(heap=drawn_as(heap, "heap")),
    mistakes=[wants_it_sorted, looks_only_at_the_root],
    hints=["Every index but 0 has a parent, at `(index - 1) // 2`."],
)


def joining_cost(lengths):
    """Return the lowest cost of joining snakes of these lengths into one, in O(n log n).

    A join makes one snake of any two, and costs their total length. It is cheapest always to
    join the two shortest. Use `heapq`, and leave `lengths` as it is.
    """
    heap = list(lengths)
    heapq.heapify(heap)
    cost = 0
    while len(heap) > 1:
        joined = heapq.heappop(heap) + heapq.heappop(heap)
        cost += joined
        heapq.heappush(heap, joined)
    return cost


def grows_one_snake(lengths):
    """Your cost is that of always joining the newest snake again. It may not be one of the two
    shortest."""
    ordered = sorted(lengths)
    return sum(sum(ordered[:count]) for count in range(2, len(ordered) + 1))


def any_lengths(rng):
    return ([rng.randint(1, 20) for _ in range(rng.randint(1, 9))],)


JOINING_COST = Exercise(
    joining_cost,
    cases=[([4],), ([2, 3],), ([5, 1, 2],), ([2, 2, 2, 2],)],
    generate=any_lengths,
    hidden=lambda rng: [any_lengths(rng) for _ in range(20)],
    cost=[Cost("O(n log n)", lambda n: (list(range(n, 0, -1)),))],
    given=["import heapq"],
    mistakes=[grows_one_snake],
    hints=["Keep the lengths in a heap. Pop two, and push their sum, until one is left."],
)
