"""`LinkedBody`: a body whose links run from the tail to the head."""

from collections import deque
from typing import Any

from snakekit import Cost, Exercise, Mistakes
from snakekit.bodies import Cell, LinkedBody, Node
from snakekit.exercises.course import body_cases
from snakekit.exercises.course.body_cases import FOLLOWS_ITS_TAIL, as_a_body, script
from snakekit.language import recorded

LONGEST_ROW = 8  # an attribute with more items than this is taken to hold the cells


def is_a_long_row(part: object) -> bool:
    return isinstance(part, list | tuple | deque | dict) and len(part) > LONGEST_ROW


def faults_in_links(body: object) -> list[str]:
    """Return what is unsound inside a body. One that keeps its cells in a row is not linked."""
    if found := body_cases.faults_in(body):
        return found
    parts = getattr(body, "__dict__", {}).values()
    if any(is_a_long_row(part) for part in parts):
        return [body_cases.WRAPPING]
    return []


def keeps_its_old_head(body: Any) -> bool:
    """Return whether an emptied body still has a head. With no nodes, both ends must be None."""
    if not body_cases.has_our_layout(body):
        return False
    return body.head is not None and body.tail is None and not body.length


def linked_contents(body: Any) -> dict[str, object]:
    """Return what to compare of a body, so that a head left behind is the fault of `pop`."""
    state = body_cases.contents(body)
    if keeps_its_old_head(body):
        # Translators: what `head` is, in an empty body, where it should be None.
        state["head"] = recorded("still a node")
    return state


MISTAKES = Mistakes()


@MISTAKES.add
class NeverLinks(LinkedBody):
    """A walk from the tail does not find the new node. The links run from the tail to the head, so
    the old head's `next` must lead to it."""

    def appendleft(self, cell: Cell) -> None:
        self.tail = self.tail or Node(cell)
        self.head = Node(cell, next=self.head)
        self.length += 1


@MISTAKES.add
class HeadStaysBehind(LinkedBody):
    """The new node is linked in, but `self.head` does not point to it. The newest node is the
    head."""

    def appendleft(self, cell: Cell) -> None:
        old_head = self.head
        super().appendleft(cell)
        self.head = old_head or self.head


@MISTAKES.add
class LinksToItself(LinkedBody):
    """Afterwards, the links go round in a circle. The old head must link to the new node, and the
    new node's own `next` must be None."""

    def appendleft(self, cell: Cell) -> None:
        self.head = Node(cell)
        self.head.next = self.head
        self.tail = self.tail or self.head
        self.length += 1


@MISTAKES.add
class JoinsAtTheTail(LinkedBody):
    """Afterwards, a walk from `self.tail` finds only the new node. Here the ends have the snake's
    names: a new cell joins at `self.head`, and the oldest one leaves at `self.tail`."""

    def appendleft(self, cell: Cell) -> None:
        node = Node(cell)
        if self.tail:
            self.tail.next = node
        else:
            self.head = node
        self.tail = node
        self.length += 1


@MISTAKES.add
class ComparesCells(LinkedBody):
    """Both ends hold the same cell here, and after your `pop` no node is left. That cell is in two
    different nodes, as when a snake follows its tail. Only one node must go."""

    def pop(self) -> Cell:
        looks_alone = self.head and self.tail and self.head.cell == self.tail.cell
        cell = super().pop()
        if looks_alone:
            self.head = self.tail = None
        return cell


@MISTAKES.add
class ForgetsToCount(LinkedBody):
    """After `appendleft`, the body has one more node, but `self.length` has not gone up."""

    def appendleft(self, cell: Cell) -> None:
        super().appendleft(cell)
        self.length -= 1


@MISTAKES.add
class ForgetsToUncount(LinkedBody):
    """The tail's node has gone, but `self.length` still counts it."""

    def pop(self) -> Cell:
        cell = super().pop()
        self.length += 1
        return cell


@MISTAKES.add
class NoTailForTheFirstNode(LinkedBody):
    """Afterwards, `self.tail` is None. The body was empty, so the new node is its only one, and
    both ends must point to it."""

    def appendleft(self, cell: Cell) -> None:
        tail = self.tail
        super().appendleft(cell)
        self.tail = tail


@MISTAKES.add
class PopsTheNeighbour(LinkedBody):
    """Your `pop` returns the cell of the tail's neighbour. It should return the cell of the node
    that leaves."""

    def pop(self) -> Cell:
        cell = super().pop()
        return self.tail.cell if self.tail else cell


@MISTAKES.add
class PopsTheNode(LinkedBody):
    """Your `pop` returns a whole node. The caller wants only the cell that is in it."""

    def pop(self) -> Any:
        return Node(super().pop())


@MISTAKES.add
class StaleHead(LinkedBody):
    """After the only node has gone, `self.head` still points to it. When the body is empty, both
    ends must be None."""

    def pop(self) -> Cell:
        head = self.head
        cell = super().pop()
        self.head = head
        return cell


@MISTAKES.add
class ForgetsToUncountTheLast(LinkedBody):
    """After the only node has gone, `self.length` is still 1. It should be 0."""

    def pop(self) -> Cell:
        cell = super().pop()
        self.length = self.length or 1
        return cell


@MISTAKES.add
class ForgetsToCountTheFirst(LinkedBody):
    """The body was empty, and now it has one node, but `self.length` is still 0."""

    def appendleft(self, cell: Cell) -> None:
        was_empty = self.tail is None
        super().appendleft(cell)
        if was_empty:
            self.length = 0


EXERCISE = Exercise(
    LinkedBody,
    cases=lambda: [
        *(script(length, "appendleft") for length in (1, 2, 3, 0, FOLLOWS_ITS_TAIL)),
        *(script(length, "appendleft", "appendleft") for length in (1, 0)),
        script(5, *["appendleft"] * 20),
        *(script(length, "pop") for length in (2, 3, 1, 0, FOLLOWS_ITS_TAIL, [(1, 0), (1, 0)])),
        script(3, *["pop"] * 5),
        script(40, *["pop"] * 30),
        script(1, "pop", "appendleft"),
        script(2, "pop", "pop", "appendleft", "appendleft", "pop"),
    ],
    hidden=lambda: [script(120, *["appendleft"] * 3), script(7, "pop", "pop"), script(120, "pop")],
    cost=[
        Cost("O(1)", lambda n: script(n, "appendleft")),
        Cost("O(1)", lambda n: script(n, "pop")),
    ],
    state=linked_contents,
    faults=faults_in_links,
    **as_a_body("LinkedBody"),
    mistakes=MISTAKES,
    hints={
        "appendleft": [
            "Draw two nodes on paper, and add a third at the head. Which arrows change? Then do "
            "the same for a body with no nodes.",
            "Make a node. If the body is empty, it becomes the tail; otherwise the old head's "
            "`next` points to it. Either way it becomes the head, and the length goes up by 1.",
        ],
        "pop": [
            "The links run from the tail toward the head, so the old tail knows the new one.",
            "If there is no tail, raise IndexError. Keep the tail's cell, and move `self.tail` one "
            "link on. If no node is left, the head is None too. Count one less; return the cell.",
        ],
    },
    why="Both methods touch only an end, and the body holds a reference to each end. So neither "
    "walks, however long the snake is. Once nothing refers to the old tail, Python frees it.",
)
