"""`shift_from_front`: the result of `shift`, with the slots written in the other order."""

from typing import Any

from snakekit import Board, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.exercises.course.array.shift import any_shift, shifts
from snakekit.exercises.course.array.solutions import shift_from_front
from snakekit.language import gettext

WRITTEN = "_written"


class WatchedList(list[Cell]):
    """A list that notes the index of each single slot that is written."""

    def __init__(self, cells: list[Cell]) -> None:
        super().__init__(cells)
        self.written: list[int] = []

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(index, value)
        if isinstance(index, int):
            self.written.append(index % len(self))


def watch_the_writes(answer: Any, cells: list[Cell], head: Cell) -> dict[str, Any]:
    watched = WatchedList(cells)
    answer(watched, head)
    return {"cells": list(watched), WRITTEN: watched.written}


def is_from_the_front(seen: Any, cells: list[Cell], head: Cell, expected: Any) -> bool | str:
    """Slot 0 may be written at any time: to put the head in last is still to go from the front."""
    if seen["cells"] != expected["cells"]:
        return False
    order = list(dict.fromkeys(index for index in seen[WRITTEN] if index > 0))
    if order != sorted(order):
        return gettext(
            "The cells end in the right slots, but yours writes slot {slot} before a slot "
            "that is nearer the front. This time, go from the front toward the tail."
        ).format(slot=order[0])
    changed = [index for index in range(1, len(cells)) if cells[index] != seen["cells"][index]]
    if not set(changed) <= set(order):
        return gettext(
            "The cells end in the right slots, but yours does not write them one at a time, as "
            "in `cells[index] = ...`."
        )
    return True


MISTAKES = Mistakes()


@MISTAKES.add
def carries_nothing(cells: list[Cell], head: Cell) -> None:
    """The old head has been copied all the way down. Each cell must be kept somewhere before its
    slot is written."""
    for index in range(1, len(cells)):
        cells[index] = cells[index - 1]
    cells[0] = head


@MISTAKES.add
def carries_only_the_head(cells: list[Cell], head: Cell) -> None:
    """The new head is in every slot. Slot 1 must get the cell that was in slot 0, slot 2 the cell
    that was in slot 1, and so on."""
    for index in range(len(cells)):
        cells[index] = head


@MISTAKES.add
def leaves_the_last_slot(cells: list[Cell], head: Cell) -> None:
    """The last slot still has the old tail. It must get a new cell, as every other slot does."""
    tail = cells[-1]
    shift_from_front(cells, head)
    cells[-1] = tail


@MISTAKES.add
def makes_a_new_list(cells: list[Cell], head: Cell) -> list[Cell]:
    """The list is the same afterwards. The cells must move in `cells` itself, in place."""
    return [head, *cells[:-1]]


EXERCISE = Exercise(
    shift_from_front,
    cases=lambda: shifts(3, 2, 1, 4, 5, 13),
    generate=any_shift,
    hidden=lambda: shifts(6, 7, 40),
    run=watch_the_writes,
    accept=is_from_the_front,
    mistakes=MISTAKES,
    hints=[
        "Think of two hands. One holds the cell that must go into this slot. What must the other "
        "pick up first?",
        "Start by carrying `head`. For each index from 0 up, keep that slot's cell in a second "
        "variable, put the carried cell in the slot, and then carry the one that you kept.",
    ],
    why="Two cells in hand are enough, at any length. The last one picked up is the old tail, "
    "which is let go.",
    picture=lambda seen, cells, head: Board(seen["cells"] if seen else cells, marks=[head]),
)
