"""`RingBody`: a circular buffer that doubles when it is full."""

from typing import Any

from snakekit import Calls, Cost, Exercise, Mistakes, is_unwritten
from snakekit.bodies import Cell, RingBody, Slots
from snakekit.exercises.course import body_cases
from snakekit.exercises.course.body_cases import as_a_body, has_our_layout, script
from snakekit.language import gettext, ngettext, recorded

CAPACITY = 4


def at_every_turn(length: int, *steps: str | int, capacity: int = CAPACITY) -> list[Calls]:
    """Return the same script with the head in each slot, so that some wrap round the end."""
    return [script(length, *steps, capacity=capacity, head=head) for head in range(capacity)]


def list_the_slots(body: Any) -> list[Any] | None:
    """Return what the slots hold. A ring of its own design has none of ours."""
    slots = getattr(body, "slots", None)
    return list(slots.peek()) if isinstance(slots, Slots) else None


def count_the_spare_slots(body: Any) -> int:
    return len(body.slots) - len(body) if has_our_layout(body) else 0


def has_the_right_room(seen: Any, *_: object, expected: Any) -> bool | str:
    """Judge either look at the slots."""
    if not isinstance(expected, int):
        return has_grown(seen, expected)
    if seen <= expected:
        return True
    return gettext(
        "The ring has grown, though it had room. It is full only when `self.length` is the "
        "number of slots."
    )


def has_grown(values: list[Any] | None, expected: list[Any]) -> bool | str:
    """Judge the slots after `grow`."""
    if values is None or len(values) >= 0.7 * len(expected):  # by any such share, it is still O(1)
        return True
    return ngettext(
        "After `grow`, `self.slots` has {count} slot. It must become the new row, which has "
        "{wanted}.",
        "After `grow`, `self.slots` has {count} slots. It must become the new row, which has "
        "{wanted}.",
        len(values),
    ).format(count=len(values), wanted=len(expected))


def must_keep_tail(body: Any) -> bool:
    """Return whether `tail` has to be right. A ring whose `pop` never uses it may let it lag."""
    if not has_our_layout(body):
        return False
    pop = getattr(body, "pop", None)
    code = getattr(pop, "__code__", None)
    return code is None or "tail" in code.co_names or bool(is_unwritten(pop))


def cell_at_tail(body: Any, cells: list[Cell]) -> object:
    """Return the cell that a pop would give. That does not depend on `head` or `length`."""
    if not cells:
        return None
    if not must_keep_tail(body):
        return cells[-1]
    if body.tail not in range(len(body.slots)):
        return recorded("there is no slot {index}").format(index=body.tail)
    return body.slots[body.tail]


def ring_contents(body: Any) -> dict[str, object]:
    """Return what to compare of a ring. Its cells may be in any slots."""
    state = body_cases.contents(body)
    return state | {recorded("cell at tail"): cell_at_tail(body, state["cells"])}


MISTAKES = Mistakes()


@MISTAKES.add
class IndexesFromSlotZero(RingBody):
    """Yours gives what is in the wrong slot. Index 0 means the head, but the head is not always in
    slot 0. Counting starts at slot `self.head`."""

    def __getitem__(self, index: int) -> Any:
        super().__getitem__(index)
        return self.slots[index % self.length]


@MISTAKES.add
class IndexNeverWraps(RingBody):
    """Here the snake runs past the last slot, and carries on in slot 0. So the whole of `self.head`
    plus the index must go round, to a slot that exists."""

    def __getitem__(self, index: int) -> Any:
        super().__getitem__(index)
        return self.slots[self.head + index % self.length]


@MISTAKES.add
class WrapsAtTheLength(RingBody):
    """Yours gives what is in the wrong slot. A ring goes round after its last slot, and it may have
    more slots than the snake has cells."""

    def __getitem__(self, index: int) -> Any:
        super().__getitem__(index)
        return self.slots[(self.head + index) % self.length]


@MISTAKES.add
class ReadsOnePastTheTail(RingBody):
    """Yours allows one index too many. In a body of 2 cells, what is the biggest index?"""

    def __getitem__(self, index: int) -> Any:
        if index == self.length:
            return self.slots[(self.head + index) % len(self.slots)]
        return super().__getitem__(index)


@MISTAKES.add
class NegativeGoesBeforeTheHead(RingBody):
    """Yours gives what is in a slot before the head. But -1 is the tail: which index from 0 up
    names the same cell?"""

    def __getitem__(self, index: int) -> Any:
        if index >= 0:
            return super().__getitem__(index)
        return self.slots[(self.head + index) % len(self.slots)]


@MISTAKES.add
class ReachesPoppedCells(RingBody):
    """That index is outside the snake, but yours returns a value. A slot outside the snake is
    empty, or has a cell that was popped long ago. Such an index must raise IndexError."""

    def __getitem__(self, index: int) -> Any:
        if index < 0:
            index += self.length
        return self.slots[(self.head + index) % len(self.slots)]


@MISTAKES.add
class WritesOverTheHead(RingBody):
    """Afterwards, the head's slot does not hold the new cell. `self.head` must go back by one slot,
    and the new cell belongs in that slot."""

    def appendleft(self, cell: Cell) -> None:
        self.slots[self.head] = cell
        self.head = (self.head - 1) % len(self.slots)
        self.length += 1


@MISTAKES.add
class HeadGoesTheWrongWay(RingBody):
    """Afterwards, some of the old cells are no longer in the snake. The cells follow the head in
    rising slots, so the free slot is the one just before the head."""

    def appendleft(self, cell: Cell) -> None:
        self.head = (self.head + 1) % len(self.slots)
        self.slots[self.head] = cell
        self.length += 1


@MISTAKES.add
class HeadNeverWraps(RingBody):
    """`self.head` is below 0 afterwards, where there is no slot. The slot before slot 0 is the last
    slot."""

    def appendleft(self, cell: Cell) -> None:
        super().appendleft(cell)
        if self.head == len(self.slots) - 1:
            self.head = -1


@MISTAKES.add
class NeverGrows(RingBody):
    """The ring was full here, and afterwards it has more cells than slots. A full ring must grow
    before the new cell goes in."""

    def appendleft(self, cell: Cell) -> None:
        self.head = (self.head - 1) % len(self.slots)
        self.slots[self.head] = cell
        self.length += 1


@MISTAKES.add
class ShiftsEveryCell(RingBody):
    """Afterwards, `self.tail` no longer marks the last cell. In a ring the old cells stay in their
    slots, and only `self.head` moves."""

    def appendleft(self, cell: Cell) -> None:
        for index, each in enumerate([cell, *self]):
            self.slots[(self.head + index) % len(self.slots)] = each
        self.length += 1


@MISTAKES.add
class TailStaysPut(RingBody):
    """After `pop`, `self.tail` is where it was before. It must go back by one slot, to the new last
    cell."""

    def pop(self) -> Cell:
        tail = self.tail
        cell = super().pop()
        self.tail = tail
        return cell


@MISTAKES.add
class TailNeverWraps(RingBody):
    """`self.tail` is below 0 afterwards, where there is no slot. The slot before slot 0 is the last
    slot."""

    def pop(self) -> Cell:
        tail = self.tail
        cell = super().pop()
        self.tail = tail - 1
        return cell


@MISTAKES.add
class PopsTheNeighbour(RingBody):
    """Your `pop` returns the tail's neighbour. It should return the cell from the slot that
    `self.tail` marked before the pop."""

    def pop(self) -> Any:
        super().pop()
        return self.slots[self.tail]


@MISTAKES.add
class CopiesInSlotOrder(RingBody):
    """After `grow`, the cells are in the order of the old slots. This snake ran round the end of
    the ring, so that is not the snake's own order, which is head first."""

    def grow(self) -> None:
        self.slots = Slots.holding(self.slots.peek(), 2 * len(self.slots))
        self.head, self.tail = 0, self.length - 1


@MISTAKES.add
class CopiesSlotsAndKeepsIndices(RingBody):
    """After `grow`, the snake has a gap. It ran round the end of the old ring, and the new ring
    ends somewhere else. The cells must lie side by side in the snake's own order, head first."""

    def grow(self) -> None:
        self.slots = Slots.holding(self.slots.peek(), 2 * len(self.slots))


@MISTAKES.add
class GrowsAndKeepsTheHead(RingBody):
    """After `grow`, the snake does not start with its head. `self.head` must be the slot that has
    the head's cell in the new ring."""

    def grow(self) -> None:
        head = self.head
        super().grow()
        self.head = head


@MISTAKES.add
class GrowsAndKeepsTheTail(RingBody):
    """After `grow`, `self.tail` does not mark the last cell. It must be the slot that has the
    tail's cell in the new ring."""

    def grow(self) -> None:
        tail = self.tail
        super().grow()
        self.tail = tail


@MISTAKES.add
class ForgetsToCount(RingBody):
    """After `appendleft`, the length is the same as before, so the tail no longer counts.
    `self.length` must go up by 1."""

    def appendleft(self, cell: Cell) -> None:
        super().appendleft(cell)
        self.length -= 1


@MISTAKES.add
class ForgetsToUncount(RingBody):
    """After `pop`, the body is as long as before. `self.length` must go down by 1 before `pop`
    returns."""

    def pop(self) -> Cell:
        if self.length == 0:
            raise IndexError("pop from an empty body")
        cell: Cell = self.slots[self.tail]
        self.tail = (self.tail - 1) % len(self.slots)
        return cell


@MISTAKES.add
class DropsTheOldSlots(RingBody):
    """After `grow`, every slot is empty. The cells must be copied from the old slots, so those are
    needed until the copying is done."""

    def grow(self) -> None:
        super().grow()
        self.slots = Slots(len(self.slots))


EXERCISE = Exercise(
    RingBody,
    cases=lambda: [
        *(each for index in (0, 1, 2, -1, -3) for each in at_every_turn(3, index)),
        *(script(2, index, capacity=4, head=1) for index in (2, 3, 4, -3, -4, -5)),
        *(script(length, 0, -1) for length in (1, 0)),
        script(30, *range(-32, 32, 3), capacity=37, head=20),
        *reversed(at_every_turn(2, "appendleft")),
        script(0, "appendleft"),
        *at_every_turn(1, *["appendleft"] * 3),
        *at_every_turn(4, "appendleft"),
        *at_every_turn(3, "pop"),
        *(script(length, "pop") for length in (1, 0)),
        *at_every_turn(4, *["pop"] * 5),
        script(25, *["pop"] * 20, capacity=30, head=17),
        *(each.look_at(list_the_slots) for each in at_every_turn(CAPACITY, "grow")),
        script(21, "grow", capacity=21, head=13).look_at(list_the_slots),
        *at_every_turn(4, "appendleft", "pop", "pop"),
        script(3, "pop", 2, capacity=4),
        script(2, *["appendleft", "pop"] * 20),  # several times round the ring
        script(4, "pop", "pop", "pop", "appendleft", capacity=4).look_at(count_the_spare_slots),
    ],
    hidden=lambda: [
        *at_every_turn(5, *range(-7, 7), capacity=6),
        *at_every_turn(5, "appendleft", "appendleft", "pop", capacity=5),
    ],
    cost=[
        Cost("O(1)", lambda n: script(n, n // 2)),
        Cost("O(1)", lambda n: script(n, "appendleft", "appendleft")),
        Cost("O(1)", lambda n: script(n, "pop")),
        Cost(
            "O(1)",
            lambda n: script(1, "pop", *["appendleft"] * n),
            averaged=True,
            sizes=(12, 50, 200),
        ),
    ],
    accept={"look_at": has_the_right_room},
    state=ring_contents,
    faults=body_cases.faults_in,
    **as_a_body("RingBody"),
    mistakes=MISTAKES,
    hints={
        "__getitem__": [
            "The cell at index 2 is two slots on from the head. What if that is past the end?",
            "If the index is negative, add the length to it. If it is then below 0, or not below "
            "the length, raise IndexError. Otherwise go that many slots from the head, with `%`.",
        ],
        "appendleft": [
            "No cell moves. The new head goes in the slot just before the old head.",
            "If every slot is in use, grow. Move `self.head` back by one, with `%`. Put the cell "
            "in that slot, and add 1 to the length.",
        ],
        "pop": [
            "`self.tail` is the slot of the tail's cell. Which way does it move in a pop?",
            "If the length is 0, raise IndexError. Keep the cell in the tail's slot. Move "
            "`self.tail` back by one, with `%`. Take 1 from the length, and return the cell.",
        ],
        "grow": [
            "`self[index]` already gives the cells in the snake's order, wherever they are.",
            "Make new Slots, twice as many. Copy cell 0 to slot 0, cell 1 to slot 1, and so on. "
            "Keep the new slots, and set both indices to where the ends are now.",
        ],
    },
    why="The cells never shift: the two indices move, and `%` takes them round the end. Growing "
    "copies every cell, but doubling makes it so rare that each move still costs little.",
)
