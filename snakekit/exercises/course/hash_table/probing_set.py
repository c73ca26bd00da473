"""`ProbingSet`: open addressing, with linear probing.

Where each cell lies is free, as long as a search finds it. So a removal may place the rest of its
cluster again, or shift it back, or leave a tombstone.
"""

from random import Random
from typing import Any

from snakekit import Calls, Cost, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.exercises.course.hash_table.cases import x_plus_y
from snakekit.exercises.course.hash_table.solutions import ProbingSet
from snakekit.exercises.course.snakes import any_cell
from snakekit.language import nrecorded, recorded

# In 8 slots, with x + y as the hash.
PAIR = [(2, 0), (1, 1)]  # one home, slot 2
CLUSTER = [(2, 0), (3, 0), (1, 1)]  # the last has passed a cell that is at home
ROUND_THE_END = [(7, 0), (6, 1), (0, 0)]  # in slots 7, 0 and 1
HALF_FULL = [(2, 0), (1, 1), (5, 0), (9, 4)]


def table(*cells: Cell) -> Calls:
    return Calls(list(cells), x_plus_y)


def spaced(length: int) -> Calls:
    """Return a table with an empty slot after each cell."""
    return table(*((2 * x, 0) for x in range(length)))


def number_of_slots(cells: ProbingSet) -> str:
    """A card shows this as a result, where a bare number would seem to be that of `add`."""
    count = len(cells.slots)
    return nrecorded("{count} slot", "{count} slots", count).format(count=count)


def small_cases() -> list[Calls]:
    return [
        *(table(*PAIR).slot_for(cell) for cell in [(2, 0), (5, 0), (1, 1), (0, 2), (9, 4)]),
        *(table(*ROUND_THE_END).slot_for(cell) for cell in [(6, 1), (5, 2)]),
        Calls(PAIR, max).slot_for((1, 1)),
        *(table(*PAIR).__contains__(cell) for cell in [(2, 0), (5, 0), (1, 1), (0, 2)]),
        *(table(*ROUND_THE_END).__contains__(cell) for cell in [(6, 1), (5, 2)]),
        # Each case of `add` has a new cell, or an `add` that can place none would be seen to work.
        *(table(*PAIR).add(cell) for cell in [(5, 0), (0, 2)]),
        *(table(*PAIR).add((5, 0)).add(cell) for cell in PAIR),
        table(*ROUND_THE_END).add((5, 2)).look_at(number_of_slots),
        table(*HALF_FULL).add((9, 1)).look_at(number_of_slots),
        table(*HALF_FULL[:-1]).add(HALF_FULL[-1]).add((1, 1)).look_at(number_of_slots),
        table((2, 0)).remove((2, 0)),
        *(table(*PAIR).remove(cell) for cell in reversed(PAIR)),
        *(table(*CLUSTER).remove(cell) for cell in CLUSTER),
        table(*PAIR, (0, 2)).remove((2, 0)),
        *(table(*ROUND_THE_END).remove(cell) for cell in ROUND_THE_END),
        table((6, 0), (5, 1), (4, 2)).remove((6, 0)),
        table((7, 0), (0, 0)).remove((7, 0)),  # the other is at home, just round the end
        table(*PAIR).remove((2, 0)).__contains__((1, 1)).__contains__((2, 0)),
        table(*PAIR).remove((2, 0)).add((1, 1)),
        a_lap(),
    ]


def a_lap() -> Calls:
    """Return calls that use each slot in turn. Tombstones may then have left no None."""
    calls = table()
    for x in range(8):
        calls = calls.add((x, 0)).remove((x, 0))
    return calls.__contains__((0, 1))


def any_calls(rng: Random, most: int = 12) -> Calls:
    calls, inside = Calls([], rng.choice([x_plus_y, max])), list[Cell]()
    for _ in range(rng.randint(1, most)):
        if inside and rng.randrange(3) == 0:
            calls = calls.remove(inside.pop(rng.randrange(len(inside))))
        else:
            cell = any_cell(rng, 9, 3)
            calls = calls.add(cell)
            if cell not in inside:
                inside.append(cell)
    return calls.__contains__(any_cell(rng, 9, 3))


def many_adds(count: int) -> Calls:
    calls = table()
    for x in range(count):
        calls = calls.add((x, 0))
    return calls


def is_found(cell: Cell, cells: ProbingSet) -> bool:
    """Return whether a search from the cell's home meets it before it meets a None."""
    home = cells.home_of(cell)
    in_turn = [*cells.slots[home:], *cells.slots[:home], None]
    return in_turn.index(cell) < in_turn.index(None)


def contents(cells: ProbingSet) -> dict[str, Any]:
    in_slots = sorted((slot for slot in cells.slots if isinstance(slot, tuple)), key=repr)
    missed = [cell for cell in in_slots if not is_found(cell, cells)]
    return {
        recorded("cells in the slots"): in_slots,
        recorded("cells that a search misses"): missed,
        "length": cells.length,
    }


def bucket_in(cells: ProbingSet) -> str:
    for index, slot in enumerate(cells.slots):
        if isinstance(slot, list):
            words = recorded(
                "Slot {index} holds a list. This table has no buckets: a slot holds one cell."
            )
            return words.format(index=index)
    return ""


MISTAKES = Mistakes()


@MISTAKES.add
class StaysAtHome(ProbingSet):
    """Yours gives the cell's home, but another cell is in that slot. The search must go on."""

    def slot_for(self, cell: Cell) -> int:
        return self.home_of(cell)


@MISTAKES.add
class PassesTheCell(ProbingSet):
    """This cell is in the table, but yours gives the empty slot after its cluster. A search also
    ends where it meets the cell."""

    def slot_for(self, cell: Cell) -> int:
        index = self.home_of(cell)
        while self.slots[index] is not None:
            index = (index + 1) % len(self.slots)
        return index


@MISTAKES.add
class TakesOneStep(ProbingSet):
    """Yours gives the slot just after the home, but another cell is there too. A search may have to
    pass many cells."""

    def slot_for(self, cell: Cell) -> int:
        home = self.home_of(cell)
        return home if self.slots[home] in (None, cell) else (home + 1) % len(self.slots)


@MISTAKES.add
class RunsOffTheEnd(ProbingSet):
    """Here the search gets to the last slot, and has not ended. The next slot is slot 0."""

    def slot_for(self, cell: Cell) -> int:
        index = self.home_of(cell)
        while self.slots[index] not in (None, cell):
            index += 1
        return index


@MISTAKES.add
class LooksOnlyAtHome(ProbingSet):
    """Yours misses a cell that is not in its home. It may be further along the cluster."""

    def __contains__(self, cell: Cell) -> bool:
        return bool(self.slots[self.home_of(cell)] == cell)


@MISTAKES.add
class TrustsTheHome(ProbingSet):
    """Yours says True for a cell that is not in the set. Its home is full, but with another
    cell."""

    def __contains__(self, cell: Cell) -> bool:
        return self.slots[self.home_of(cell)] is not None


@MISTAKES.add
class AddsUncounted(ProbingSet):
    """The cell is in its slot, but `self.length` has not changed."""

    def add(self, cell: Cell) -> None:
        length = self.length
        super().add(cell)
        self.length = length


@MISTAKES.add
class CountsAgain(ProbingSet):
    """The last cell added was in the set already, but the length has gone up for it. For such a
    cell, `add` must change nothing."""

    def add(self, cell: Cell) -> None:
        if 2 * self.length >= len(self.slots):
            self.grow()
        self.slots[self.slot_for(cell)] = cell
        self.length += 1


@MISTAKES.add
class GrowsTooLate(ProbingSet):
    """Now more than half of the slots are full. When exactly half are, the table must grow for the
    next new cell."""

    def add(self, cell: Cell) -> None:
        if cell not in self:
            if 2 * self.length > len(self.slots):
                self.grow()
            self.slots[self.slot_for(cell)] = cell
            self.length += 1


@MISTAKES.add
class KeepsTheOldSlot(ProbingSet):
    """The table grew, and the new cell is at the index that it would have had in the small table.
    With more slots, a cell may have a new home."""

    def add(self, cell: Cell) -> None:
        index = self.slot_for(cell)
        if self.slots[index] is None:
            if 2 * self.length == len(self.slots):
                self.grow()
            self.slots[index] = cell
            self.length += 1


@MISTAKES.add
class LeavesAGap(ProbingSet):
    """The cell is gone, but now a None lies between another cell and its home. A search for that
    cell stops at the None, and misses it."""

    def remove(self, cell: Cell) -> None:
        self.slots[self.slot_for(cell)] = None
        self.length -= 1


@MISTAKES.add
class RemovesUncounted(ProbingSet):
    """The cell is gone, but `self.length` has not changed."""

    def remove(self, cell: Cell) -> None:
        super().remove(cell)
        self.length += 1


@MISTAKES.add
class ShiftsTheWholeCluster(ProbingSet):
    """A cell now lies just before its home. A search starts at the home and goes right, so it
    misses that cell. Not every cell after the gap may move back."""

    def remove(self, cell: Cell) -> None:
        index = self.slot_for(cell)
        while self.slots[index] is not None:
            following = (index + 1) % len(self.slots)
            self.slots[index] = self.slots[following]
            index = following
        self.length -= 1


@MISTAKES.add
class FillsWithTombstones(ProbingSet):
    """By now each slot has held a cell. If no removal has given a slot back its None, a search for
    a missing cell has nowhere to stop."""

    def remove(self, cell: Cell) -> None:
        self.slots[self.slot_for(cell)] = "gone"
        self.length -= 1


EXERCISE = Exercise(
    ProbingSet,
    cases=small_cases,
    generate=any_calls,
    hidden=lambda rng: [any_calls(rng, most=60) for _ in range(8)],
    bans=dict.fromkeys(["set", "frozenset", "dict", "Counter"], "Keep the cells in the slots."),
    cost=[
        Cost("O(1)", lambda n: spaced(n).slot_for((n, 0))),
        Cost("O(1)", lambda n: spaced(n).__contains__((n, 1))),
        Cost("O(1)", lambda n: spaced(n).add((n, 1))),  # no size is a power of 2: it need not grow
        Cost("O(1)", lambda n: spaced(n).remove((n, 0))),
        Cost("O(1)", many_adds, averaged=True, sizes=(12, 200)),
    ],
    state=contents,
    faults=bucket_in,
    most_lines=20_000,  # or a table that doubles on every add gets huge before it is stopped
    describe=lambda cells, hash_of: f"ProbingSet({cells}, {hash_of.__name__})",
    mistakes=MISTAKES,
    errors={"no attribute 'buckets'": "This table has no buckets. Its cells are in `self.slots`."},
    hints={
        "slot_for": [
            "A search has two reasons to stop. What are they? And which slot is after the last?",
            "Start at `self.home_of(cell)`. While that slot holds neither None nor the cell, add 1 "
            "to the index, `%` the number of slots. Return the index.",
        ],
        "__contains__": [
            "`self.slot_for(cell)` says where the search ends. What can be in that slot?",
            "Return whether the slot at `self.slot_for(cell)` holds the cell.",
        ],
        "add": [
            "A new cell goes where the search for it ends. But growing moves every cell, so which "
            "must come first?",
            "For a new cell: if `2 * self.length` equals the number of slots, grow. Only then put "
            "the cell at `self.slot_for(cell)`, and add 1 to the length.",
        ],
        "remove": [
            "A new None can cut off only the cells that come after it in the same cluster. Where "
            "would each of those go, if it were added now?",
            "Set the cell's slot to None, and take 1 from the length. Then go right, and round the "
            "end, until a None. Take each cell on the way out of its slot, and put it where "
            "`slot_for` now says.",
        ],
    },
    why="Every method keeps one invariant: no None lies between a cell and its home. So a search "
    "may stop at the first None. With half of the slots empty, that is expected to come soon.",
)
