"""Lesson 16 by hand: a table grows, a list fills its gap, and a search passes a cluster."""

from random import Random
from typing import Any

from snakekit import Calls, Drill, drawn_as
from snakekit.exercises.course.drill_cases import letters
from snakekit.exercises.course.hash_table import cell_set, free_cells, probing_set
from snakekit.exercises.course.hash_table.solutions import CellSet, FreeCells, ProbingSet

PROBING = (
    "This hash table uses linear probing. A search for a number starts at slot `number % 8`. It "
    "goes right, and from the last slot to slot 0, until it finds the number or an empty slot. "
)


def adds_to_a_full_table(rng: Random) -> Calls:
    """The new number belongs in one of the new buckets."""
    new = 8 * rng.randint(1, 4) + rng.randint(4, 7)
    cells = rng.sample([number for number in range(8, 40) if number != new], 4)
    return Calls(cells, hash_of=int).add(new)


class AddsToTheOldBucket(CellSet):
    def add(self, cell: Any) -> None:
        index = self.hash_of(cell) % len(self.buckets)
        self.grow()
        self.buckets[index].append(cell)


def removes_from_the_middle(rng: Random) -> Calls:
    cells = letters(rng, 6)
    first, second = rng.sample(cells[:4], 2)
    return Calls(cells).remove(first).remove(second)


def as_a_list_and_a_dict(_: object, free: Any) -> dict[str, object]:
    return {"cells": free.cells, "places": dict(sorted(free.places.items()))}


class ShiftsDown(FreeCells):
    def remove(self, cell: Any) -> None:
        self.cells.remove(cell)
        self.places = {each: index for index, each in enumerate(self.cells)}


def cluster(rng: Random) -> list[int]:
    """Return four numbers whose homes are close together, and often near the last slot."""
    first = rng.randint(4, 7)
    homes = [first, *(first + rng.randint(0, reach) for reach in (1, 2, 2))]
    eights = rng.sample(range(1, 6), 4)
    return [8 * many + home % 8 for many, home in zip(eights, homes, strict=True)]


def adds_to_a_cluster(rng: Random) -> Calls:
    *cells, new = cluster(rng)
    return Calls(cells, hash_of=int).add(new)


def removes_from_a_cluster(rng: Random) -> Calls:
    cells = cluster(rng)
    return Calls(cells, hash_of=int).remove(rng.choice(cells[:2]))


def as_slots(_: object, table: Any) -> dict[str, object]:
    return {"slots": drawn_as(table.slots, "ring")}


class TakesTheHome(ProbingSet):
    def add(self, cell: Any) -> None:
        self.slots[self.home_of(cell)] = cell


class SearchesLeft(ProbingSet):
    def add(self, cell: Any) -> None:
        index = self.home_of(cell)
        while self.slots[index] is not None:
            index -= 1
        self.slots[index] = cell


DRILLS = [
    Drill(
        cell_set.EXERCISE,
        "add",
        rule="In this hash table, a number belongs in bucket `number % n`, where `n` is how "
        "many buckets there are. If `add` finds `n` numbers in the table already, it "
        "first doubles `n`, and moves each number to where it belongs now. Then it puts "
        "the new number in.",
        generate=adds_to_a_full_table,
        view=lambda _, table: {"buckets": [set(bucket) for bucket in table.buckets]},
        asks="buckets",
        boxes={"buckets": 10},
        mistakes={
            cell_set.NeverGrows: "You get that by keeping to 4 buckets. The table is full, so it "
            "doubles, and every number goes by `% 8`.",
            cell_set.LeavesCellsBehind: "You get that if the old numbers stay where they were. "
            "With 8 buckets, a search looks for each of them by `% 8`.",
            AddsToTheOldBucket: "You get that if the new number goes by `% 4`. The table has "
            "grown by then, so it goes by `% 8` too.",
            cell_set.GrowsInstead: "You get that by growing, and no more. The new number must "
            "still go in.",
        },
    ),
    Drill(
        free_cells.EXERCISE,
        "remove",
        rule="In `places`, under each letter is its index in the list `cells`. `remove` moves "
        "the list's last letter into the place of the one that goes, so the list gets "
        "shorter by one. It keeps `places` up to date.",
        generate=removes_from_the_middle,
        view=as_a_list_and_a_dict,
        asks=["cells", "places"],
        mistakes={
            ShiftsDown: "You get that by closing the gap, which shifts every later cell. Only "
            "the last cell moves.",
            free_cells.ForgetsTheMove: "You get that if `places` keeps the old index of the cell "
            "that moved. It must say where that cell is now.",
        },
    ),
    Drill(
        probing_set.EXERCISE,
        "add",
        rule=PROBING + "`add` puts a new number where its search ends.",
        generate=adds_to_a_cluster,
        view=as_slots,
        mistakes={
            TakesTheHome: "You get that if the new number takes its home anyway. The number that "
            "was there is then lost.",
            probing_set.TakesOneStep: "You get that by going only one slot on. That slot is in "
            "use too, so the search goes on to an empty one.",
            SearchesLeft: "You get that by going left. A search goes right, and after the last "
            "slot comes slot 0.",
        },
    ),
    Drill(
        probing_set.EXERCISE,
        "remove",
        rule=PROBING
        + "`remove` empties the number's slot. Then it goes right from there, as far as the "
        "next empty slot. It takes out each number on the way, in turn, and puts it where "
        "a search for it now ends.",
        generate=removes_from_a_cluster,
        view=as_slots,
        mistakes={
            probing_set.LeavesAGap: "You get that by only emptying the slot. A search for a later "
            "number would then stop at the gap, and miss it.",
            probing_set.ShiftsTheWholeCluster: "You get that by shifting the whole cluster back "
            "by one. But a number must never come before its home.",
        },
    ),
]
