"""The solutions of lesson 14: a stack, and recursion."""

from typing import Any

from snakekit import DOWN, LEFT, RIGHT, UP
from snakekit.bodies import Cell
from snakekit.engine.directions import Direction


class Stack:
    """A pile of items: the last one in is the first one out. After `__init__`, all is O(1)."""

    def __init__(self, items: list[Any]) -> None:
        """Start with a copy of the list `items`. Its last item is on top."""
        self.items = list(items)

    def __len__(self) -> int:
        """Return how many items there are."""
        return len(self.items)

    def peek(self) -> Any:
        """Return the top item, and leave it there. Raise IndexError if there is none."""
        return self.items[-1]

    def pop(self) -> Any:
        """Remove the top item and return it. Raise IndexError if there is none."""
        return self.items.pop()

    def push(self, item: Any) -> None:
        """Put `item` on top."""
        self.items.append(item)


def steps_ahead(cell: Cell, direction: Direction, free: set[Cell]) -> int:
    """Return how many steps in `direction` you can take from `cell`, landing only on free cells.

    Use recursion. `cell` itself does not count. Leave the set `free` as it is. Be O(n).
    """
    ahead = (cell[0] + direction[0], cell[1] + direction[1])
    if ahead not in free:
        return 0
    return 1 + steps_ahead(ahead, direction, free)


def flood_fill(cell: Cell, free: set[Cell], room: set[Cell]) -> None:
    """Add to `room` each free cell that you can reach from `cell`, and `cell` too. Use recursion.

    A step goes up, down, left or right. If `cell` is not free, add nothing. The set `room` is
    empty at the first call. Leave the set `free` as it is. For n free cells, be O(n).
    """
    if cell not in free or cell in room:
        return
    room.add(cell)  # before the calls, or a neighbour would come straight back here
    for dx, dy in [UP, DOWN, LEFT, RIGHT]:
        flood_fill((cell[0] + dx, cell[1] + dy), free, room)


def flood_fill_with_stack(start: Cell, free: set[Cell], room: set[Cell]) -> None:
    """Add to `room` each free cell that you can reach from `start`, and `start` too. No recursion.

    A step goes up, down, left or right. If `start` is not free, add nothing. The set `room` is
    empty at first. Leave the set `free` as it is. For n free cells, be O(n).
    """
    waiting = [start]
    while len(waiting) > 0:
        cell = waiting.pop()
        if cell in free and cell not in room:
            room.add(cell)
            for dx, dy in [UP, DOWN, LEFT, RIGHT]:
                waiting.append((cell[0] + dx, cell[1] + dy))


def roomiest_way(head: Cell, food: Cell, free: set[Cell]) -> Direction | None:
    """Return the direction from `head` to the free neighbour that has the biggest room.

    In a tie, take one that is nearest to `food`, in steps across plus steps down.
    If no neighbour is free, return None. Leave the set `free` as it is.
    """
    best, best_worth = None, None
    for dx, dy in [UP, DOWN, LEFT, RIGHT]:
        x, y = head[0] + dx, head[1] + dy
        if (x, y) in free:
            room: set[Cell] = set()
            flood_fill_with_stack((x, y), free, room)
            steps = abs(food[0] - x) + abs(food[1] - y)
            worth = (len(room), -steps)  # tuples compare by their second part only in a tie
            if best_worth is None or worth > best_worth:
                best, best_worth = (dx, dy), worth
    return best
