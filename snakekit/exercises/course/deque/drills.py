"""Lesson 03 by hand: the two indices go round the ring, and a full ring grows."""

from random import Random
from typing import Any

from snakekit import Calls, Drill, drawn_as
from snakekit.exercises.course.deque import ring_body as ring
from snakekit.exercises.course.drill_cases import letters

SLOTS = 7
LAYOUT = "The cells run from slot `head` up to slot `tail`, and after the last slot comes slot 0. "


def as_a_ring(_: object, body: Any) -> dict[str, object]:
    ends = {"head": body.head, "tail": body.tail}
    return {"slots": drawn_as(body.slots.peek(), "ring", marks=ends), **ends}


def adds_past_slot_zero(rng: Random) -> Calls:
    first, second, *cells = letters(rng, rng.randint(5, 6))
    return Calls(cells, capacity=SLOTS, head=rng.randrange(2)).appendleft(first).appendleft(second)


def pops_past_slot_zero(rng: Random) -> Calls:
    cells = letters(rng, rng.randint(4, 6))
    tail = rng.randrange(3)
    return Calls(cells, capacity=SLOTS, head=(tail + 1 - len(cells)) % SLOTS).pop().pop().pop()


def reads_round_the_end(rng: Random) -> Calls:
    cells = letters(rng, rng.randint(5, 6))
    index = rng.choice([3, 4, -1, -2])
    return Calls(cells, capacity=SLOTS, head=rng.randint(4, 6)).__getitem__(index)


def adds_to_a_full_ring(rng: Random) -> Calls:
    new, *cells = letters(rng, 5)
    return Calls(cells, capacity=4, head=rng.randint(1, 3)).appendleft(new)


DRILLS = [
    Drill(
        ring.EXERCISE,
        "__getitem__",
        name="RingBody.index",
        rule=LAYOUT + "Index 0 is the head's cell, and index -1 is the tail's.",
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
        rule=LAYOUT + "`appendleft` moves `head` back by one slot, and puts the new cell there.",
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
        rule=LAYOUT + "`pop` returns the cell in slot `tail`, and moves `tail` back by one slot.",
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
        rule=LAYOUT + "A full ring first grows: its cells move to twice as many slots, head "
        "first, from slot 0. Then `appendleft` moves `head` back by one, and puts the new cell "
        "there.",
        generate=adds_to_a_full_ring,
        view=as_a_ring,
        asks=["slots", "head", "tail"],
        mistakes={
            ring.CopiesInSlotOrder: "You get that by copying slot 0 first. The snake ran round "
            "the end, so copy it in its own order, from the head.",
            ring.CopiesSlotsAndKeepsIndices: "You get that if each cell keeps its slot. The new "
            "ring ends somewhere else, so the snake would have a gap.",
            ring.GrowsAndKeepsTheTail: "You get that if `tail` keeps its old number. The tail's "
            "cell is in another slot now.",
        },
    ),
]
