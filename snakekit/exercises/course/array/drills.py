"""Lesson 01 by hand: every cell moves, but a pop moves none."""

from random import Random
from typing import Any

from snakekit import Calls, Drill
from snakekit.bodies import ArrayBody, Cell
from snakekit.exercises.course.array import array_body, shift
from snakekit.exercises.course.drill_cases import letters, shuffled, with_calls


def cells_and_head(rng: Random) -> tuple[list[Any], Any]:
    head, *cells = letters(rng, rng.randint(6, 8))
    return cells, head


def shifts_the_other_way(cells: list[Any], head: Any) -> None:
    cells[:] = [*cells[1:], head]


def adds_and_pops(rng: Random) -> Calls:
    cells = letters(rng, rng.randint(5, 7))
    methods = shuffled(rng, "appendleft", "appendleft", *["pop"] * rng.randint(1, 2))
    return with_calls(Calls(cells[2:], capacity=7), [*methods, "pop"], cells[:2])


def as_slots(_: object, body: Any) -> dict[str, object]:
    return {"slots": body.slots.peek(), "length": body.length}


class EmptiesTheSlot(ArrayBody):
    def pop(self) -> Cell:
        cell = super().pop()
        self.slots[self.length] = None
        return cell


DRILLS = [
    Drill(
        shift.EXERCISE,
        rule="Each letter is a cell of a snake, whose head is in slot 0. `shift` moves every "
        "cell one slot to the right, and the last one drops off. The new head, which is "
        "in the call, goes in slot 0.",
        generate=cells_and_head,
        mistakes={
            shift.only_the_head: "You get that if only the head changes. The old head is part of "
            "the body now, and every cell moves along.",
            shift.head_goes_in_first: "You get that if the new head is written before the others "
            "move. Then the old head is lost.",
            shift.forgets_the_head: "You get that by moving the cells, and no more. The new head "
            "still has to go in slot 0.",
            shifts_the_other_way: "You get that if the head is at the other end. It is in slot 0.",
        },
    ),
    Drill(
        array_body.EXERCISE,
        rule="The first `length` slots are in use. `appendleft` moves each letter in use one "
        "slot to the right, puts the new letter in slot 0, and adds 1 to `length`.\n"
        "`pop` returns the last letter in use, and takes 1 from `length`. It erases "
        "nothing: that letter stays in its slot until another is written there.",
        generate=adds_and_pops,
        view=as_slots,
        asks=["returned", "slots", "length"],
        mistakes={
            EmptiesTheSlot: "You get that if `pop` empties the slot. It need not: a cell past "
            "`length` stays where it is, and no longer counts.",
            array_body.AddsAtTheTail: "You get that if a new cell goes after the last one. It is "
            "the new head, so it goes in slot 0.",
            array_body.PopKeepsTheTail: "You get that if `pop` only looks at the last cell. It "
            "takes 1 from `length` too.",
            array_body.PopsTheNeighbour: "You get that if `pop` returns the cell that is last "
            "afterwards. It returns the one that was last before.",
        },
    ),
]
