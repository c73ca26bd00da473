"""`TwoWayRing`: the mirrors of `appendleft` and `pop`, which make a ring a whole deque."""

from random import Random
from typing import Any

from snakekit import Calls, Cost, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.exercises.course import body_cases
from snakekit.exercises.course.deque.ring_body import (
    count_the_spare_slots,
    has_the_right_room,
    ring_contents,
)
from snakekit.exercises.course.deque.solutions import TwoWayRing
from snakekit.exercises.course.snakes import winding

CAPACITY = 4


def script(length: int, *steps: str, **layout: int) -> Calls:
    """Return a case that starts from a snake of this length. Each `append` goes on behind it."""
    cells = winding(length + steps.count("append"))
    behind = iter(cells[length:])
    calls = Calls(cells[:length], **layout)
    for step in steps:
        calls = calls.append(next(behind)) if step == "append" else calls.popleft()
    return calls


def at_every_turn(length: int, *steps: str) -> list[Calls]:
    """Return the same script with the head in each slot, so that some wrap round the end."""
    return [script(length, *steps, capacity=CAPACITY, head=head) for head in range(CAPACITY)]


def any_script(rng: Random) -> Calls:
    capacity = rng.randint(1, 6)
    steps = rng.choices(["append", "append", "popleft"], k=rng.randint(1, 10))
    return script(rng.randint(0, capacity), *steps, capacity=capacity, head=rng.randrange(capacity))


MISTAKES = Mistakes()


@MISTAKES.add
class AppendsAtTheHead(TwoWayRing):
    """After `append`, the new cell is at the front. It belongs at the other end, as the new
    tail."""

    def append(self, cell: Cell) -> None:
        self.appendleft(cell)


@MISTAKES.add
class NeverGrows(TwoWayRing):
    """The ring was full here, and afterwards it has more cells than slots. A full ring must grow
    before the new cell goes in."""

    def append(self, cell: Cell) -> None:
        self.tail = (self.tail + 1) % len(self.slots)
        self.slots[self.tail] = cell
        self.length += 1


@MISTAKES.add
class ForgetsToCount(TwoWayRing):
    """After `append`, the length is the same as before, so the new cell does not count.
    `self.length` must go up by 1."""

    def append(self, cell: Cell) -> None:
        super().append(cell)
        self.length -= 1


@MISTAKES.add
class HeadNeverWraps(TwoWayRing):
    """Afterwards, `self.head` is past the last slot. The slot after the last one is slot 0."""

    def popleft(self) -> Cell:
        head = self.head
        cell = super().popleft()
        self.head = head + 1
        return cell


@MISTAKES.add
class PopsTheNeck(TwoWayRing):
    """Your `popleft` returns what is in the slot after the head's. It should return the cell from
    the slot that `self.head` marked before."""

    def popleft(self) -> Any:
        super().popleft()
        return self.slots[self.head]


# It is made, drawn and compared as any ring is. But it is built on a RingBody, so that is no ban.
OPTIONS: dict[str, Any] = body_cases.as_a_body("TwoWayRing") | {
    "generate": any_script,
    "bans": {"deque": body_cases.WRAPPING},
}

EXERCISE = Exercise(
    TwoWayRing,
    cases=lambda: [
        *at_every_turn(2, "append"),
        *at_every_turn(0, "append"),
        *at_every_turn(CAPACITY, "append"),
        *at_every_turn(3, "popleft"),
        *at_every_turn(1, "popleft", "popleft"),
        *at_every_turn(1, "popleft", "append"),
        script(2, *["append", "popleft"] * 10, capacity=CAPACITY),  # round the ring, and again
        script(0, "append", capacity=CAPACITY).look_at(count_the_spare_slots),
    ],
    hidden=lambda: at_every_turn(3, *["append"] * 7, *["popleft"] * 11),
    cost=[
        Cost("O(1)", lambda n: script(n, "append", "append")),
        Cost("O(1)", lambda n: script(n, "popleft")),
    ],
    accept={"look_at": has_the_right_room},
    state=ring_contents,
    faults=body_cases.faults_in,
    **OPTIONS,
    mistakes=MISTAKES,
    hints={
        "append": [
            "It is the mirror of `appendleft`. Which index moves this time, and which way?",
            "If every slot is in use, grow. Move `self.tail` on by one, with `%`. Put the cell in "
            "that slot, and add 1 to the length.",
        ],
        "popleft": [
            "It is the mirror of `pop`. Which slot has the new head, once the old one has gone?",
            "If the length is 0, raise IndexError. Keep the cell in the head's slot. Move "
            "`self.head` on by one, with `%`. Take 1 from the length, and return the cell.",
        ],
    },
    why="A ring has no special end. Each index can move either way, so all four changes are O(1).",
)
