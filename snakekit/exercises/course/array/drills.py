"""Lesson 01 by hand: every cell moves, but a pop moves none."""

from random import Random
from typing import Any

from snakekit import Calls, Drill
from snakekit.bodies import ArrayBody, Cell
from snakekit.exercises.course.array import array_body, shift
from snakekit.exercises.course.drill_cases import letters


def cells_and_head(rng: Random) -> tuple[list[Any], Any]:
    head, *cells = letters(rng, rng.randint(6, 7))
    return cells, head


def shifts_the_other_way(cells: list[Any], head: Any) -> None:
    cells[:] = [*cells[1:], head]


def adds_and_pops(rng: Random) -> Calls:
    first, second, *cells = letters(rng, rng.randint(5, 6))
    return Calls(cells, capacity=6).appendleft(first).pop().pop().appendleft(second).pop()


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
        rule="The snake's head is in slot 0. Every cell moves one slot toward the tail, and the "
        "new head goes in slot 0. The length stays.",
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
        rule="The first `length` slots are in use. `appendleft` moves each cell in use one slot "
        "up, and puts the new cell in slot 0. `pop` returns the last cell in use, and takes 1 from "
        "`length`. That cell stays in its slot until another is written there.",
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
