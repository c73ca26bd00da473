"""A row of slots that cannot change size: what a list is built on, inside Python."""

from typing import Any

SMALLEST_SIZE = 8


class Slots:
    """A fixed-size array that counts its reads and writes, so that work can be seen."""

    def __init__(self, size: int) -> None:
        self._values: list[Any] = [None] * size
        self.reads = 0
        self.writes = 0

    @classmethod
    def holding(cls, values: list[Any], size: int | None = None) -> "Slots":
        """Return `size` slots that start with `values`. By default there is room to spare."""
        if size is None:
            size = max(SMALLEST_SIZE, 2 * len(values))
        needed = max(1, len(values))
        if size < needed:
            raise ValueError(f"{size} slots are too few: {needed} are needed")
        slots = cls(size)
        slots._values[: len(values)] = values
        return slots

    def __len__(self) -> int:
        return len(self._values)

    def __getitem__(self, index: int | slice) -> Any:
        try:
            value = self._values[index]
        except IndexError:
            raise self._no_such_slot(index) from None
        self.reads += len(value) if isinstance(index, slice) else 1
        return value

    def __setitem__(self, index: int | slice, value: Any) -> None:
        if isinstance(index, slice):
            for slot, item in zip(range(len(self))[index], list(value), strict=True):
                self[slot] = item
            return
        try:
            self._values[index] = value
        except IndexError:
            raise self._no_such_slot(index) from None
        self.writes += 1

    def peek(self) -> list[Any]:
        """Return what every slot holds, without counting it as work. Pictures use this."""
        return list(self._values)

    def __repr__(self) -> str:
        return f"Slots({self._values})"

    def _no_such_slot(self, index: int | slice) -> IndexError:
        last = len(self) - 1
        return IndexError(f"there is no slot {index}: the slots are 0 to {last}")
