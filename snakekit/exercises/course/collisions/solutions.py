"""The solution to lesson 06's stretch. The rules are in the engine."""

from collections import deque

from snakekit.bodies import Cell


def safe_move(body: deque[Cell], taken: set[Cell], head: Cell) -> bool:
    """Return False if a move to `head` is a bite. If not, make the move and return True, in O(1).

    The set `taken` has the same cells as the deque `body`, before the move and after it. The snake
    does not grow, and may enter the cell that its tail leaves. After a bite, only False matters.
    """
    taken.remove(body.pop())  # first, so that the tail's cell is free
    if head in taken:
        return False
    body.appendleft(head)
    taken.add(head)
    return True
