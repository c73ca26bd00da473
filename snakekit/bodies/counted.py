"""The engine's own body: a deque, with a tally of its cells beside it."""

from collections import Counter, deque
from collections.abc import Callable, Iterable
from typing import Any

from snakekit.bodies.base import Cell


def recounting(method: Callable[..., Any]) -> Callable[..., Any]:
    """Return a version of a deque's method that counts every cell again afterwards."""

    def change_and_recount(self: "CountedDeque", *arguments: Any) -> Any:
        result = method(self, *arguments)
        self.tally = Counter(self)
        return result

    return change_and_recount


class CountedDeque(deque[Cell]):
    """A body that answers `count` and `in` at once, however long it is."""

    def __init__(self, cells: Iterable[Cell] = ()) -> None:
        super().__init__(cells)
        self.tally = Counter(self)

    def appendleft(self, cell: Cell) -> None:
        self.tally[cell] += 1
        super().appendleft(cell)

    def pop(self) -> Cell:  # type: ignore[override]
        cell = super().pop()
        self.tally[cell] -= 1
        if self.tally[cell] == 0:
            self.tally.pop(cell)  # or the tally would keep every cell that was ever visited
        return cell

    def count(self, cell: Cell) -> int:
        return self.tally.get(cell, 0)

    def __contains__(self, cell: object) -> bool:
        return cell in self.tally

    def __reduce__(self) -> tuple[Any, ...]:
        return (type(self), (list(self),))  # how `copy.deepcopy` builds another

    # The game never needs these, but a learner's `move` may use any of a deque's methods.
    append = recounting(deque.append)
    clear = recounting(deque.clear)
    extend = recounting(deque.extend)
    extendleft = recounting(deque.extendleft)
    insert = recounting(deque.insert)
    popleft = recounting(deque.popleft)
    remove = recounting(deque.remove)
    __delitem__ = recounting(deque.__delitem__)
    __iadd__ = recounting(deque.__iadd__)
    __setitem__ = recounting(deque.__setitem__)
