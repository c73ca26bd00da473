"""Lesson 01: `shift` and `ArrayBody`."""

from random import Random
from typing import Any

from snakekit import Board, Cost, Exercise
from snakekit.bodies import ArrayBody, Cell, shift
from snakekit.exercises.course import body_cases
from snakekit.exercises.course.body_cases import FOLLOWS_ITS_TAIL, as_a_body, script
from snakekit.exercises.course.snakes import any_snake, any_step, winding


def shifts(*lengths: int) -> list[Any]:
    return [(winding(length), winding(length + 1)[0]) for length in lengths]


def any_shift(rng: Random) -> Any:
    cells = any_snake(rng, 7, 7)
    return cells, any_step(rng, cells[0])


def copies_from_the_front(cells: list[Cell], head: Cell) -> None:
    """One cell has been copied all the way down. Each copy wipes out a cell that has not moved
    yet. Which end can you start from, so that nothing you still need is lost?"""
    for index in range(1, len(cells)):
        cells[index] = cells[index - 1]
    cells[0] = head


def head_goes_in_first(cells: list[Cell], head: Cell) -> None:
    """The new head is there twice, and the old head is gone. When is it safe to write slot 0?"""
    cells[0] = head
    for index in range(len(cells) - 1, 0, -1):
        cells[index] = cells[index - 1]


def stops_early(cells: list[Cell], head: Cell) -> None:
    """The old head never moved to slot 1. A range stops before it reaches its second number."""
    for index in range(len(cells) - 1, 1, -1):
        cells[index] = cells[index - 1]
    cells[0] = head


def only_the_head(cells: list[Cell], head: Cell) -> None:
    """Only slot 0 has changed. Does your loop run at all? To count down, a range needs a step."""
    cells[0] = head


def gets_longer(cells: list[Cell], head: Cell) -> None:
    """Your list gets longer. Its length should stay the same, so the last cell has to go."""
    cells.insert(0, head)


def forgets_the_head(cells: list[Cell], head: Cell) -> None:
    """The new head never gets into the list."""
    cells[1:] = cells[:-1]


SHIFT = Exercise(
    shift,
    cases=lambda: [*shifts(1, 2, 3, 4, 5, 8, 13, 40), ([(1, 0), (0, 0), (1, 0)], (0, 0))],
    generate=any_shift,
    hidden=lambda: shifts(6, 7, 21, 150),
    mistakes=[
        copies_from_the_front,
        head_goes_in_first,
        stops_early,
        only_the_head,
        gets_longer,
        forgets_the_head,
    ],
    hints=[
        "Copying a cell into a slot wipes out what was there. Which cell can you afford to lose?",
        "Go through the slots from the last one down to slot 1. Copy into each the cell from the "
        "slot before it. Then put `head` in slot 0.",
    ],
    why="Going from the back, each cell is copied before its own slot is written over. Only the "
    "old tail is lost, and the snake was leaving that cell anyway.",
    picture=lambda _, cells, head: Board(cells, marks=[head]),
)


class NeverMakesRoom(ArrayBody):
    """The slots were all in use, and a row of slots cannot get longer. Which method moves the
    cells to a bigger row, and when must it be called?"""

    def make_room(self) -> None:
        pass


class ForgetsToCount(ArrayBody):
    """The cell went in, but `self.length` did not change, so the tail no longer counts."""

    def appendleft(self, cell: Cell) -> None:
        super().appendleft(cell)
        self.length -= 1


class LeavesTheTailBehind(ArrayBody):
    """The tail's cell was never copied. In `shift` it was dropped, but here the snake gets longer.
    Which slot does the tail have to move to?"""

    def appendleft(self, cell: Cell) -> None:
        self.make_room()
        for index in range(self.length - 1, 0, -1):
            self.slots[index] = self.slots[index - 1]
        self.slots[0] = cell
        self.length += 1


class CopiesFromTheFront(ArrayBody):
    """The old head has been copied all the way down. As in `shift`, which end must move first?"""

    def appendleft(self, cell: Cell) -> None:
        self.make_room()
        for index in range(self.length):
            self.slots[index + 1] = self.slots[index]
        self.slots[0] = cell
        self.length += 1


class AddsAtTheTail(ArrayBody):
    """The new cell went after the tail. It is the new head, and the head lives in slot 0."""

    def appendleft(self, cell: Cell) -> None:
        self.make_room()
        self.slots[self.length] = cell
        self.length += 1


class PopsPastTheTail(ArrayBody):
    """pop reads an empty slot. If a body has 3 cells, which slot holds its tail?"""

    def pop(self) -> Any:
        super().pop()
        return self.slots[self.length + 1]


class PopsTheNeighbour(ArrayBody):
    """pop returns the tail's neighbour. Had `self.length` already changed when you read it?"""

    def pop(self) -> Any:
        super().pop()
        return self.slots[self.length - 1]


class PopKeepsTheTail(ArrayBody):
    """pop returns the right cell, but the body is as long as before. What says how long it is?"""

    def pop(self) -> Cell:
        return self[-1]


def faults_in_array(body: Any) -> list[str]:
    has_slots = any(hasattr(part, "writes") for part in getattr(body, "__dict__", {}).values())
    return body_cases.faults_in(body) or ([] if has_slots else [body_cases.WRAPPING])


ARRAY_BODY = Exercise(
    ArrayBody,
    cases=lambda: [
        *(script(length, "appendleft") for length in (1, 2, 3, 0, 5, FOLLOWS_ITS_TAIL)),
        *(script(length, "appendleft", capacity=4) for length in (3, 4)),
        script(2, *["appendleft"] * 18),
        script(110, "appendleft", capacity=110),
        *(script(length, "pop") for length in (2, 3, 1, 0, 9, FOLLOWS_ITS_TAIL)),
        script(4, "pop", capacity=4),
        script(3, *["pop"] * 5),
        script(40, *["pop"] * 30),
        script(1, "pop", "appendleft"),
    ],
    hidden=lambda: [
        script(6, "appendleft", capacity=6),
        script(33, "appendleft"),
        script(150, "pop"),
    ],
    cost=[
        Cost(
            "O(1)",
            lambda n: script(n, "pop"),
            advice="No other cell has to move when the tail goes.",
        )
    ],
    state=body_cases.contents,
    faults=faults_in_array,
    **as_a_body("ArrayBody"),
    mistakes=[
        NeverMakesRoom,
        ForgetsToCount,
        LeavesTheTailBehind,
        CopiesFromTheFront,
        AddsAtTheTail,
        PopsPastTheTail,
        PopsTheNeighbour,
        PopKeepsTheTail,
    ],
    hints={
        "appendleft": [
            "This is `shift` again, on `self.slots`, but now the tail is kept.",
            "Call `self.make_room()`. Go from slot `self.length` down to slot 1, copying into each "
            "from the slot before it. Put the cell in slot 0, and add 1 to the length.",
        ],
        "pop": [
            "Nothing has to move. Only the first `self.length` slots count as the snake.",
            "If the length is 0, raise IndexError. Otherwise take 1 from the length, and return "
            "the cell in the slot that no longer counts.",
        ],
    },
    why="The head must be in slot 0, so every other cell has to move to let a new one in. The tail "
    "is at the open end of the row, so dropping it only changes the length.",
)
