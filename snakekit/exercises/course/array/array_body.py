"""`ArrayBody`: a body whose head is always in slot 0."""

from typing import Any

from snakekit import Cost, Exercise, Mistakes
from snakekit.bodies import ArrayBody, Cell
from snakekit.exercises.course import body_cases
from snakekit.exercises.course.body_cases import FOLLOWS_ITS_TAIL, as_a_body, script


def faults_in_array(body: object) -> list[str]:
    """Return what is unsound inside a body. One that has no `Slots` is not an array at all."""
    if found := body_cases.faults_in(body):
        return found
    parts = getattr(body, "__dict__", {}).values()
    has_slots = any(hasattr(part, "writes") for part in parts)
    return [] if has_slots else [body_cases.WRAPPING]


MISTAKES = Mistakes()


@MISTAKES.add
class NeverMakesRoom(ArrayBody):
    """Here every slot is in use when the new cell comes, and a row of slots cannot get longer. The
    cells must be in a bigger row before any of them shifts. `self.make_room()` gives one."""

    def make_room(self) -> None:
        pass


@MISTAKES.add
class ForgetsToCount(ArrayBody):
    """After `appendleft`, the length is the same as before, so the tail no longer counts.
    `self.length` must go up by 1."""

    def appendleft(self, cell: Cell) -> None:
        super().appendleft(cell)
        self.length -= 1


@MISTAKES.add
class LeavesTheTailBehind(ArrayBody):
    """Afterwards, the snake's last slot does not hold the tail. In `shift` the tail was dropped,
    but here the snake gets longer, so the tail must move one slot too."""

    def appendleft(self, cell: Cell) -> None:
        self.make_room()
        for index in range(self.length - 1, 0, -1):
            self.slots[index] = self.slots[index - 1]
        self.slots[0] = cell
        self.length += 1


@MISTAKES.add
class CopiesFromTheFront(ArrayBody):
    """The old head has been copied all the way down. As in `shift`, each cell must move before its
    own slot is written."""

    def appendleft(self, cell: Cell) -> None:
        self.make_room()
        for index in range(self.length):
            self.slots[index + 1] = self.slots[index]
        self.slots[0] = cell
        self.length += 1


@MISTAKES.add
class AddsAtTheTail(ArrayBody):
    """The new cell went after the tail. It is the new head, and the head lives in slot 0."""

    def appendleft(self, cell: Cell) -> None:
        self.make_room()
        self.slots[self.length] = cell
        self.length += 1


@MISTAKES.add
class PopsPastTheTail(ArrayBody):
    """Your `pop` gives what an empty slot holds, and not the tail's cell. Which slot does it read,
    and what is in that slot at that moment?"""

    def pop(self) -> Any:
        super().pop()
        return self.slots[self.length + 1]


@MISTAKES.add
class PopsTheNeighbour(ArrayBody):
    """Your `pop` returns the tail's neighbour. In a body that had 3 cells before the pop, the cell
    to return is in slot 2."""

    def pop(self) -> Any:
        super().pop()
        return self.slots[self.length - 1]


@MISTAKES.add
class PopKeepsTheTail(ArrayBody):
    """After `pop`, the body is as long as before. `self.length` must go down by 1 before `pop`
    returns."""

    def pop(self) -> Cell:
        return self[-1]


EXERCISE = Exercise(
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
    cost=[Cost("O(1)", lambda n: script(n, "pop"))],
    state=body_cases.contents,
    faults=faults_in_array,
    **as_a_body("ArrayBody"),
    mistakes=MISTAKES,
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
