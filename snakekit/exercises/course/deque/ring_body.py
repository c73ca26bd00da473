"""`RingBody`: a circular buffer that doubles when it is full."""

from typing import Any

from snakekit import Calls, Cost, Exercise, Mistakes, is_unwritten
from snakekit.bodies import Cell, RingBody, Slots
from snakekit.exercises.course import body_cases
from snakekit.exercises.course.body_cases import as_a_body, has_our_layout, script

ONLY_AN_INDEX = "In a ring no cell has to shift: only an index moves."


def at_every_turn(length: int, *steps: str | int, capacity: int = 4) -> list[Calls]:
    """Return the same script with the head in each slot, so that some wrap round the end."""
    return [script(length, *steps, capacity=capacity, head=head) for head in range(capacity)]


def has_free_slots(body: Any) -> bool:
    """Return whether a ring has room for another cell. One of its own design is not asked."""
    return not has_our_layout(body) or len(body.slots) > body.length


def must_keep_tail(body: Any) -> bool:
    """Return whether `tail` has to be right. A ring whose `pop` never uses it may let it lag."""
    if not has_our_layout(body):
        return False
    pop = getattr(body, "pop", None)
    code = getattr(pop, "__code__", None)
    return code is None or "tail" in code.co_names or bool(is_unwritten(pop))


def ring_contents(body: Any) -> dict[str, object]:
    """Return what to compare of a ring: its cells, and where `tail` belongs if it is elsewhere."""
    state = body_cases.contents(body)
    if must_keep_tail(body) and len(body) > 0:
        last_slot = (body.head + body.length - 1) % len(body.slots)
        if body.tail != last_slot:
            state["tail should be"] = last_slot
    return state


MISTAKES = Mistakes()


@MISTAKES.add
class IndexesFromSlotZero(RingBody):
    """Index 0 means the head, but the head is not always in slot 0. Where should counting start?"""

    def __getitem__(self, index: int) -> Any:
        super().__getitem__(index)
        return self.slots[index % self.length]


@MISTAKES.add
class IndexNeverWraps(RingBody):
    """The snake runs past the last slot and carries on in slot 0. Which operator does that?"""

    def __getitem__(self, index: int) -> Any:
        super().__getitem__(index)
        return self.slots[self.head + index % self.length]


@MISTAKES.add
class WrapsAtTheLength(RingBody):
    """The indices go round at the end of the slots, not at the end of the snake. How many slots
    are there?"""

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
    """A negative index counts back from the tail, so -1 is the tail. Which index from 0 upward
    names the same cell?"""

    def __getitem__(self, index: int) -> Any:
        if index >= 0:
            return super().__getitem__(index)
        return self.slots[(self.head + index) % len(self.slots)]


@MISTAKES.add
class ReachesPoppedCells(RingBody):
    """That index is outside the snake, but yours gives what is in some slot. It might be a cell
    that was popped long ago. When should you raise IndexError?"""

    def __getitem__(self, index: int) -> Any:
        if index < 0:
            index += self.length
        return self.slots[(self.head + index) % len(self.slots)]


@MISTAKES.add
class WritesOverTheHead(RingBody):
    """The new cell went into the old head's slot. Move `self.head` before you write."""

    def appendleft(self, cell: Cell) -> None:
        self.slots[self.head] = cell
        self.head = (self.head - 1) % len(self.slots)
        self.length += 1


@MISTAKES.add
class HeadGoesTheWrongWay(RingBody):
    """The cells follow the head in rising slots, so the slot after the head is in use. On which
    side of it is the free slot?"""

    def appendleft(self, cell: Cell) -> None:
        self.head = (self.head + 1) % len(self.slots)
        self.slots[self.head] = cell
        self.length += 1


@MISTAKES.add
class HeadNeverWraps(RingBody):
    """`self.head` goes down below 0, where there is no slot. It has to go round."""

    def appendleft(self, cell: Cell) -> None:
        super().appendleft(cell)
        if self.head == len(self.slots) - 1:
            self.head = -1


@MISTAKES.add
class NeverGrows(RingBody):
    """The ring was full, so the new head went on top of the tail. What must appendleft do first?"""

    def appendleft(self, cell: Cell) -> None:
        self.head = (self.head - 1) % len(self.slots)
        self.slots[self.head] = cell
        self.length += 1


@MISTAKES.add
class ShiftsEveryCell(RingBody):
    """The cells have all moved along one slot, and `self.tail` no longer marks the last. In a ring
    no cell has to shift. Which index can move instead?"""

    def appendleft(self, cell: Cell) -> None:
        for index, each in enumerate([cell, *self]):
            self.slots[(self.head + index) % len(self.slots)] = each
        self.length += 1


@MISTAKES.add
class TailStaysPut(RingBody):
    """`self.tail` stays where it was, so the next pop would give the same cell again."""

    def pop(self) -> Cell:
        tail = self.tail
        cell = super().pop()
        self.tail = tail
        return cell


@MISTAKES.add
class TailNeverWraps(RingBody):
    """`self.tail` goes down below 0, where there is no slot. It has to go round."""

    def pop(self) -> Cell:
        tail = self.tail
        cell = super().pop()
        self.tail = tail - 1
        return cell


@MISTAKES.add
class PopsTheNeighbour(RingBody):
    """pop returns the tail's neighbour. Read the tail's slot before `self.tail` moves."""

    def pop(self) -> Any:
        super().pop()
        return self.slots[self.tail]


@MISTAKES.add
class CopiesInSlotOrder(RingBody):
    """This snake runs round the end of the ring, so the order of the slots is not the order of
    its cells. Copy the cells in the snake's own order, head first."""

    def grow(self) -> None:
        self.slots = Slots.holding(self.slots.peek(), 2 * len(self.slots))
        self.head, self.tail = 0, self.length - 1


@MISTAKES.add
class CopiesSlotsAndKeepsIndices(RingBody):
    """This snake ran round the end of the old ring. The new ring ends somewhere else, so the same
    slots leave a gap in the snake. Copy the cells in the snake's own order, head first."""

    def grow(self) -> None:
        self.slots = Slots.holding(self.slots.peek(), 2 * len(self.slots))


@MISTAKES.add
class GrowsAndKeepsTheHead(RingBody):
    """The cells were copied well, but they are in new slots now. Where is the head?"""

    def grow(self) -> None:
        head = self.head
        super().grow()
        self.head = head


@MISTAKES.add
class GrowsAndKeepsTheTail(RingBody):
    """The cells are in new slots, but `self.tail` has not changed. Where is the tail now?"""

    def grow(self) -> None:
        tail = self.tail
        super().grow()
        self.tail = tail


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
        *(each.look_at(has_free_slots) for each in at_every_turn(4, "grow")),
        script(21, "grow", capacity=21, head=13),
        *at_every_turn(4, "appendleft", "pop", "pop"),
        script(3, "pop", 2, capacity=4),
        script(2, *["appendleft", "pop"] * 20),  # several times round the ring
    ],
    hidden=lambda: [
        *at_every_turn(5, *range(-7, 7), capacity=6),
        *at_every_turn(5, "appendleft", "appendleft", "pop", capacity=5),
    ],
    cost=[
        Cost("O(1)", lambda n: script(n, n // 2), advice="You can work out a cell's slot at once."),
        Cost("O(1)", lambda n: script(n, "appendleft", "appendleft"), advice=ONLY_AN_INDEX),
        Cost("O(1)", lambda n: script(n, "pop"), advice=ONLY_AN_INDEX),
        Cost(
            "O(1)",
            lambda n: script(1, "pop", *["appendleft"] * n),
            averaged=True,
            sizes=(12, 50, 200),
            advice="Growing copies every cell, so make it rare: double the slots.",
        ),
    ],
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
