"""`CellSet`: a hash table that doubles as it fills."""

from random import Random
from typing import Any

from snakekit import Calls, Cost, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.exercises.course.hash_table.cases import x_plus_y
from snakekit.exercises.course.hash_table.solutions import CellSet
from snakekit.exercises.course.snakes import any_cell

CELLS = [(1, 0), (4, 2), (3, 2), (5, 3), (0, 3), (7, 4), (2, 0), (6, 7)]


def table(length: int) -> Calls:
    return Calls(CELLS[:length], x_plus_y)


def row(length: int) -> Calls:
    """Return a table in which each cell has a bucket to itself."""
    return Calls([(x, 0) for x in range(length)], x_plus_y)


def small_cases() -> list[Calls]:
    return [
        *(table(3).bucket_for(cell) for cell in [(1, 0), (4, 2), (0, 3)]),
        table(6).bucket_for((4, 2)),
        Calls(CELLS, max).bucket_for((4, 2)),
        *(table(3).__contains__(cell) for cell in [(1, 0), (3, 2), (0, 1), (0, 0), (4, 2)]),
        *(table(3).remove(cell) for cell in CELLS[:3]),
        *(table(length).grow() for length in (1, 2, 3, 4, 7)),
        Calls([(4, 0), (3, 1), (2, 2)], x_plus_y).grow(),  # one bucket, and all of it moves
        *(table(length).add(CELLS[length]) for length in range(6)),
        *(table(length).add((1, 0)) for length in (1, 3, 4)),
        table(8).add((9, 3)),
    ]


def any_calls(rng: Random, most: int = 10) -> Calls:
    calls, inside = Calls([], rng.choice([x_plus_y, max])), set[Cell]()
    for _ in range(rng.randint(1, most)):
        cell = any_cell(rng, 9, 3)
        if cell in inside and rng.randrange(2):
            calls = calls.remove(cell)
            inside.remove(cell)
        else:
            calls = calls.add(cell)
            inside.add(cell)
    return calls.__contains__(cell).__contains__(any_cell(rng, 9, 3))


def many_adds(count: int) -> Calls:
    calls = row(0)
    for x in range(count):
        calls = calls.add((x, 0))
    return calls


def contents(cells: CellSet) -> dict[str, Any]:
    """Return what to compare of a table. The order within a bucket is free."""
    return {"buckets": [sorted(each, key=repr) for each in cells.buckets], "length": cells.length}


MISTAKES = Mistakes()


@MISTAKES.add
class ReturnsTheNumber(CellSet):
    """Yours returns the bucket's number. It should return the bucket itself: the list at that index
    of `self.buckets`."""

    def bucket_for(self, cell: Cell) -> Any:
        return self.hash_of(cell) % len(self.buckets)


@MISTAKES.add
class NoRemainder(CellSet):
    """The bucket's index is the whole hash `%` the number of buckets, and that number changes as
    the table grows."""

    def bucket_for(self, cell: Cell) -> list[Cell]:
        return self.buckets[self.hash_of(cell)]


@MISTAKES.add
class RemainderByLength(CellSet):
    """Yours gives the bucket for the hash `%` the number of cells. It should be `%` the number of
    buckets."""

    def bucket_for(self, cell: Cell) -> list[Cell]:
        return self.buckets[self.hash_of(cell) % self.length]


@MISTAKES.add
class UsesPythonsHash(CellSet):
    """Yours gives the bucket that Python's `hash` would choose. This table has its own hash:
    `self.hash_of`."""

    def bucket_for(self, cell: Cell) -> list[Cell]:
        return self.buckets[hash(cell) % len(self.buckets)]


@MISTAKES.add
class TrustsTheBucket(CellSet):
    """Yours says True for a cell that is not in the set. Its bucket has something in it, but that
    is another cell."""

    def __contains__(self, cell: Cell) -> bool:
        return len(self.bucket_for(cell)) > 0


@MISTAKES.add
class LooksAtTheFirst(CellSet):
    """Yours misses a cell that is not the first in its bucket. The answer is False only if no cell
    of the bucket equals it."""

    def __contains__(self, cell: Cell) -> bool:
        bucket = self.bucket_for(cell)
        return len(bucket) > 0 and bucket[0] == cell


@MISTAKES.add
class NeverFinds(CellSet):
    """Yours says False for a cell that is there. It is one of the items of the list that
    `self.bucket_for(cell)` gives."""

    def __contains__(self, cell: Cell) -> bool:
        return False


@MISTAKES.add
class RemovesUncounted(CellSet):
    """The cell is gone, but `self.length` has not changed."""

    def remove(self, cell: Cell) -> None:
        self.bucket_for(cell).remove(cell)


@MISTAKES.add
class RemovesTheLast(CellSet):
    """The bucket's last cell has gone, and that is not the one to remove. Several cells can share a
    bucket."""

    def remove(self, cell: Cell) -> None:
        self.bucket_for(cell).pop()
        self.length -= 1


@MISTAKES.add
class LeavesCellsBehind(CellSet):
    """Every cell is still in its old bucket. With more buckets, `%` gives some a new one."""

    def grow(self) -> None:
        self.buckets += self.empty_buckets(len(self.buckets))


@MISTAKES.add
class LosesTheCells(CellSet):
    """The new buckets are all empty. Every cell of the old buckets must go into a new one. Once
    `self.buckets` is replaced, `self` no longer has the old cells."""

    def grow(self) -> None:
        self.buckets = self.empty_buckets(2 * len(self.buckets))


@MISTAKES.add
class DropsTheNewBuckets(CellSet):
    """There are as many buckets as before, and each cell is there twice. `self.buckets` must become
    the new, longer list, with each cell in it once."""

    def grow(self) -> None:
        for cell in list(self):
            self.bucket_for(cell).append(cell)


@MISTAKES.add
class SharesOneBucket(CellSet):
    """Every bucket has every cell. Each bucket must be a separate list, as those from
    `self.empty_buckets` are."""

    def grow(self) -> None:
        self.buckets = [list(self)] * (2 * len(self.buckets))


@MISTAKES.add
class CountsTwice(CellSet):
    """The length has doubled, but growing brings no new cell. `self.length` must be the same
    afterwards."""

    def grow(self) -> None:
        super().grow()
        self.length *= 2


@MISTAKES.add
class DoublesTheLength(CellSet):
    """Afterwards, there are two buckets for each cell. There should be two for each old bucket."""

    def grow(self) -> None:
        self.buckets = self.empty_buckets(self.length - 1) + [list(self)]
        super().grow()


@MISTAKES.add
class AddsUncounted(CellSet):
    """The cell is in its bucket, but `self.length` has not changed."""

    def add(self, cell: Cell) -> None:
        length = self.length
        super().add(cell)
        self.length = length


@MISTAKES.add
class AddsTwice(CellSet):
    """That cell was in the set already, and now it is there twice. For such a cell, `add` must
    change nothing."""

    def add(self, cell: Cell) -> None:
        if self.length == len(self.buckets):
            self.grow()
        self.bucket_for(cell).append(cell)
        self.length += 1


@MISTAKES.add
class NeverGrows(CellSet):
    """There are now more cells than buckets. When they are as many, the table must grow before a
    new cell goes in."""

    def add(self, cell: Cell) -> None:
        if cell not in self:
            self.bucket_for(cell).append(cell)
            self.length += 1


@MISTAKES.add
class GrowsInstead(CellSet):
    """The table grew, but the new cell was neither added nor counted. It must go in whether the
    table grows or not."""

    def add(self, cell: Cell) -> None:
        if cell not in self and self.length == len(self.buckets):
            self.grow()
        else:
            super().add(cell)


@MISTAKES.add
class KeepsTheOldBucket(CellSet):
    """The table grew, and the new cell is not in it. Growing replaces every bucket, so a bucket
    from before that is no longer part of the table."""

    def add(self, cell: Cell) -> None:
        count, was_there = len(self.buckets), cell in self
        super().add(cell)
        if len(self.buckets) > count and not was_there:
            self.bucket_for(cell).remove(cell)


@MISTAKES.add
class KeepsTheOldBuckets(CellSet):
    """After `grow`, `self.buckets` is as it was before. It must become the new list, which has
    twice as many buckets."""

    def grow(self) -> None:
        self.empty_buckets(2 * len(self.buckets))


@MISTAKES.add
class LosesTheCellsAndTheCount(CellSet):
    """After `grow`, the new buckets are all empty, and the length is 0. Every cell of the old
    buckets must go into a new one, and the length must be the same as before."""

    def grow(self) -> None:
        self.buckets = self.empty_buckets(2 * len(self.buckets))
        self.length = 0


@MISTAKES.add
class GrowsForAKnownCell(CellSet):
    """That cell was in the set already, and yet the table grew. For such a cell, `add` must change
    nothing."""

    def add(self, cell: Cell) -> None:
        if self.length == len(self.buckets):
            self.grow()
        super().add(cell)


EXERCISE = Exercise(
    CellSet,
    cases=small_cases,
    generate=any_calls,
    hidden=lambda rng: [any_calls(rng, most=60) for _ in range(8)],
    bans=dict.fromkeys(["set", "frozenset", "dict", "Counter"], "Keep the cells in the buckets."),
    cost=[
        Cost("O(1)", lambda n: row(n).__contains__((n, 0))),
        Cost("O(1)", lambda n: row(n).__contains__((n // 2, 0))),
        Cost("O(1)", lambda n: row(n).remove((n // 2, 0))),
        Cost("O(n)", lambda n: row(n).grow(), sizes=(16, 256)),
        Cost("O(1)", lambda n: row(n).add((n, 0))),  # no size is a power of 2, so it need not grow
        Cost("O(1)", many_adds, averaged=True, sizes=(12, 200)),
    ],
    state=contents,
    most_lines=20_000,  # or a table that doubles on every add gets huge before it is stopped
    describe=lambda cells, hash_of: f"CellSet({cells}, {hash_of.__name__})",
    mistakes=MISTAKES,
    errors={
        "name 'bucket' is not": "`bucket` has no value here. `self.bucket_for(cell)` gives a "
        "cell's bucket."
    },
    hints={
        "bucket_for": [
            "`self.hash_of(cell)` may be huge. `%` turns it into an index of `self.buckets`.",
            "Take the hash `%` the length of `self.buckets`. Return the list at that index.",
        ],
        "__contains__": [
            "`self.bucket_for(cell)` is the only list that the cell can be in.",
            "A bucket is a plain list, so `in` works on it. Return what that gives.",
        ],
        "remove": [
            "A list has a method `remove`, which takes out the value that you give it.",
            "Remove the cell from `self.bucket_for(cell)`. Then take 1 from `self.length`.",
        ],
        "grow": [
            "Keep `list(self)` in a variable first. Once the buckets are replaced, it is too late.",
            "Set `self.buckets` to twice as many empty buckets. Then append each cell that you "
            "kept to `self.bucket_for(cell)`. The length stays the same.",
        ],
        "add": [
            "`cell in self` calls your `__contains__`. If the cell is there, do nothing at all.",
            "For a new cell: if `self.length` equals the number of buckets, grow. Only then get "
            "the cell's bucket, append the cell, and add 1 to the length.",
        ],
    },
    why="Each method works in one bucket. Growing keeps the load at 1 or less, so with a good hash "
    "that bucket is short, however long the snake is.",
)
