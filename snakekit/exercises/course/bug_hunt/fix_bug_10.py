"""`fix_bug_10`, a ring's `grow` as a plain function."""

from typing import Any

from snakekit import Exercise, Mistakes, Slots, show
from snakekit.bodies import RingBody
from snakekit.engine.parts import Part
from snakekit.exercises.course.body_cases import make_body, tell_body
from snakekit.exercises.course.bug_hunt.faulty_parts import ring_with
from snakekit.exercises.course.deque.ring_body import ring_contents
from snakekit.exercises.course.snakes import winding
from snakekit.language import recorded


def ring_of(kind: type, length: int, capacity: int, head: int) -> Any:
    return make_body(kind, winding(length), capacity, head)


def grow_a_ring(grow: Part, *layout: int) -> dict[str, Any]:
    ring = ring_of(ring_with(grow), *layout)
    size = len(ring.slots)
    ring.grow()
    return ring_contents(ring) | {recorded("has more slots"): len(ring.slots) > size, "_ring": ring}


def tell_ring(length: int, capacity: int, head: int) -> str:
    return f"ring = {tell_body('RingBody', winding(length), capacity, head)}\nfix_bug_10(ring)"


MISTAKES = Mistakes()


@MISTAKES.add
def keeps_slot_order(self: RingBody) -> None:
    """The cells are in the order of the old slots, which is not the snake's. In the new ring they
    must be head first."""
    self.slots = Slots.holding(self.slots.peek(), 2 * len(self.slots))
    self.head, self.tail = 0, self.length - 1


@MISTAKES.add
def keeps_the_head(self: RingBody) -> None:
    """Afterwards, the snake does not start with its head. `self.head` must be the slot that has the
    head's cell in the new ring."""
    head = self.head
    RingBody.grow(self)
    self.head = head


@MISTAKES.add
def keeps_the_tail(self: RingBody) -> None:
    """Afterwards, `self.tail` does not mark the last cell. It must be the slot that has the tail's
    cell in the new ring."""
    tail = self.tail
    RingBody.grow(self)
    self.tail = tail


@MISTAKES.add
def keeps_the_old_slots(self: RingBody) -> None:
    """Afterwards, the ring has no more slots than before. `self.slots` must become the new, bigger
    row."""
    self.head, self.tail = 0, self.length - 1


EXERCISE = Exercise(
    RingBody.grow,
    name="fix_bug_10",
    cases=[(4, 4, head) for head in range(4)] + [(3, 3, 1), (2, 3, 2)],
    generate=lambda rng: (size := rng.randint(1, 9), size, rng.randrange(size)),
    run=grow_a_ring,
    describe=tell_ring,
    picture=lambda seen, *case: show(seen["_ring"] if seen else ring_of(RingBody, *case)),
    given=["show_bug(10)"],
    mistakes=MISTAKES,
    hints=[
        "The code says that the head is in slot 0 of the new ring. Did it put the head there?",
        "`self.slots[index]` counts from slot 0, but `self[index]` counts from the head.",
    ],
    why="The cells are copied in the snake's order, so the head does land in slot 0.",
)
