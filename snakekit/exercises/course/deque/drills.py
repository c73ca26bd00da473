"""Lesson 03 by hand: the two indices go round the ring, and a full ring grows."""

from random import Random
from typing import Any

from snakekit import Calls, Drill, drawn_as
from snakekit.exercises.course.deque import ring_body as ring
from snakekit.exercises.course.drill_cases import letters, with_calls

LAYOUT = (
    "This is a ring buffer: after the last slot comes slot 0, and before slot 0 comes the last. "
    "Its letters run to the right, from slot `head` to slot `tail`.\n"
)


def as_a_ring(_: object, body: Any) -> dict[str, object]:
    ends = {"head": body.head, "tail": body.tail}
    return {"slots": drawn_as(body.slots.peek(), "ring", marks=ends), **ends}


def adds_past_slot_zero(rng: Random) -> Calls:
    slots = rng.randint(7, 9)
    cells = letters(rng, rng.randint(6, slots))
    start = Calls(cells[3:], capacity=slots, head=rng.randrange(3))
    return with_calls(start, ["appendleft"] * 3, cells[:3])


def pops_past_slot_zero(rng: Random) -> Calls:
    slots, pops = rng.randint(7, 9), rng.randint(3, 4)
    cells = letters(rng, rng.randint(5, 6))
    tail = rng.randrange(pops)
    start = Calls(cells, capacity=slots, head=(tail + 1 - len(cells)) % slots)
    return with_calls(start, ["pop"] * pops, [])


def reads_round_the_end(rng: Random) -> Calls:
    """The cell is well away from the two arrows, and the count to it goes round the end."""
    slots = rng.randint(9, 11)
    cells = letters(rng, slots - rng.randint(1, 2))
    index = rng.randint(2, len(cells) - 3)
    before_the_end = rng.randint(1, len(cells) - 1)  # how many cells are
    if index < before_the_end:
        index -= len(cells)
    return Calls(cells, capacity=slots, head=slots - before_the_end).__getitem__(index)


def fills_a_ring(rng: Random) -> Calls:
    """Any one of the three calls may find it full. Its head is then never in slot 0."""
    slots, free = rng.randint(4, 5), rng.randrange(3)
    cells = letters(rng, 3 + slots - free)
    head = (rng.randrange(1, slots) + free) % slots
    return with_calls(Calls(cells[3:], capacity=slots, head=head), ["appendleft"] * 3, cells[:3])


DRILLS = [
    Drill(
        ring.EXERCISE,
        "__getitem__",
        name="RingBody.index",
        rule=LAYOUT
        + "Index 0 is the head's letter, 1 is the next, and so on. Index -1 is the tail's "
        "letter, -2 is the one before it, and so on.",
        generate=reads_round_the_end,
        view=as_a_ring,
        mistakes={
            ring.IndexesFromSlotZero: "You get that by counting from slot 0. Index 0 means the "
            "head, so start counting at slot `head`.",
            ring.NegativeGoesBeforeTheHead: "You get that by counting back from the head. Index "
            "-1 is the tail, and -2 is the cell before the tail.",
            ring.WrapsAtTheLength: "You get that by going round after as many slots as there are "
            "cells. The ring goes round only after its last slot.",
        },
    ),
    Drill(
        ring.EXERCISE,
        "appendleft",
        rule=LAYOUT
        + "`appendleft` moves `head` one slot to the left, and puts the new letter there.",
        generate=adds_past_slot_zero,
        view=as_a_ring,
        asks=["slots", "head"],
        mistakes={
            ring.HeadGoesTheWrongWay: "You get that if `head` moves up. Those slots are in use: "
            "the free one is just before the head.",
            ring.WritesOverTheHead: "You get that if the cell is written before `head` moves. "
            "Then the old head is lost.",
            ring.ShiftsEveryCell: "You get that by shifting every cell, as an array does. In a "
            "ring the old cells stay in their slots.",
        },
    ),
    Drill(
        ring.EXERCISE,
        "pop",
        rule=LAYOUT
        + "`pop` returns the letter in slot `tail`, and then moves `tail` one slot to the "
        "left.",
        generate=pops_past_slot_zero,
        view=as_a_ring,
        asks=["returned", "tail"],
        mistakes={
            ring.PopsTheNeighbour: "You get that if `tail` moves before the cell is read. A pop "
            "returns the cell that was the tail until then.",
            ring.TailStaysPut: "You get that if `tail` never moves. Each pop takes it back by one.",
            ring.TailNeverWraps: "You get that if `tail` goes below 0. There is no such slot: "
            "before slot 0 comes the last slot.",
        },
    ),
    Drill(
        ring.EXERCISE,
        "appendleft",
        name="RingBody.grow",
        rule=LAYOUT
        + "`appendleft` moves `head` one slot to the left, and puts the new letter there. "
        "But if it finds the ring full, it first copies the letters, from head to tail, "
        "into slots 0, 1, 2, ... of a new ring with twice as many slots. "
        "`head` and `tail` then follow their letters.",
        generate=fills_a_ring,
        view=as_a_ring,
        asks=["slots", "head", "tail"],
        boxes={"slots": 12},
        mistakes={
            ring.NeverGrows: "You get that if the ring never grows. Once every slot is in use, a "
            "new cell would be written over the tail's.",
            ring.CopiesInSlotOrder: "You get that by copying slot 0 first. The snake ran round "
            "the end, so copy it in its own order, from the head.",
            ring.CopiesSlotsAndKeepsIndices: "You get that if each cell keeps its slot. The new "
            "ring ends somewhere else, so the snake would have a gap.",
            ring.GrowsAndKeepsTheTail: "You get that if `tail` keeps its old number. The tail's "
            "cell is in another slot now.",
        },
    ),
]
