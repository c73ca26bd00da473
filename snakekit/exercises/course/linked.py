"""Lesson 02: `LinkedBody`."""

from typing import Any

from snakekit.bodies import ArrayBody, Cell, LinkedBody, Node, RingBody
from snakekit.exercises.body_trials.costs import costed
from snakekit.exercises.body_trials.materials import built_from_scratch
from snakekit.exercises.body_trials.scripts import kept_apart, random_scripts, script, scripted
from snakekit.exercises.exercise import Exercise
from snakekit.exercises.trial import TOGETHER


class NeverLinks(LinkedBody):
    """No link leads to the new node, so a walk from the tail never finds it. Which node's `next`
    should point to it?"""

    def appendleft(self, cell: Cell) -> None:
        self.tail = self.tail or Node(cell)
        self.head = Node(cell, next=self.head)
        self.length += 1


class HeadStaysBehind(LinkedBody):
    """The new node is linked in, but `self.head` still points to the old head."""

    def appendleft(self, cell: Cell) -> None:
        old_head = self.head
        super().appendleft(cell)
        self.head = old_head or self.head


class LinksToItself(LinkedBody):
    """The new node is linked to itself. Once `self.head` has moved, you cannot reach the old head.
    Which of your two steps has to come first?"""

    def appendleft(self, cell: Cell) -> None:
        self.head = Node(cell)
        self.head.next = self.head
        self.tail = self.tail or self.head
        self.length += 1


class ForgetsToCount(LinkedBody):
    """The nodes are right, but `self.length` does not match them any more."""

    def appendleft(self, cell: Cell) -> None:
        super().appendleft(cell)
        self.length -= 1


class ForgetsToUncount(LinkedBody):
    """The tail's node has gone, but `self.length` still counts it."""

    def pop(self) -> Cell:
        cell = super().pop()
        self.length += 1
        return cell


class NoTailForTheFirstNode(LinkedBody):
    """The body was empty, so the new node is its only one. Which ends should point to it?"""

    def appendleft(self, cell: Cell) -> None:
        tail = self.tail
        super().appendleft(cell)
        self.tail = tail


class PopsTheNeighbour(LinkedBody):
    """pop returns the cell of the new tail. Read the old tail's cell before `self.tail` moves."""

    def pop(self) -> Cell:
        cell = super().pop()
        return self.tail.cell if self.tail else cell


class PopsTheNode(LinkedBody):
    """pop returns the whole node. The caller wants only the cell that is in it."""

    def pop(self) -> Any:
        return Node(super().pop())


class StaleHead(LinkedBody):
    """After the only node has gone, `self.head` still points to it. So the next appendleft links
    to a node that is no longer in the body. What should both ends be when it is empty?"""

    def pop(self) -> Cell:
        head = self.head
        cell = super().pop()
        self.head = head
        return cell


LINKED_BODY = Exercise(
    LinkedBody,
    trials=[
        built_from_scratch(LinkedBody),
        scripted(
            LinkedBody,
            "appendleft",
            lambda: [
                *(script(length, "appendleft") for length in (1, 2, 3, 0)),
                *(script(length, "appendleft", "appendleft") for length in (1, 0)),
                script(5, *["appendleft"] * 20),
            ],
            hidden=lambda: [script(7, "appendleft"), script(120, *["appendleft"] * 3)],
        ),
        costed("appendleft", "appendleft", "You do not have to walk: `self.head` is right there."),
        scripted(
            LinkedBody,
            "pop",
            lambda: [
                *(script(length, "pop") for length in (2, 3, 1, 0)),
                script(3, *["pop"] * 5),
                script(40, *["pop"] * 30),
            ],
            hidden=lambda: [script(7, "pop", "pop"), script(120, "pop")],
        ),
        costed("pop", "pop", "You do not have to walk: the new tail is one link from the old one."),
        scripted(
            LinkedBody,
            TOGETHER,
            lambda: [
                script(1, "pop", "appendleft"),
                script(1, "appendleft", "pop", "appendleft", "pop"),
                script(2, "pop", "pop", "appendleft", "appendleft", "pop"),
                *random_scripts(2, 3, steps=15),
            ],
            hidden=lambda: random_scripts(12, 2, steps=25),
        ),
        kept_apart(LinkedBody),
    ],
    mistakes=[
        NeverLinks,
        HeadStaysBehind,
        LinksToItself,
        ForgetsToCount,
        ForgetsToUncount,
        NoTailForTheFirstNode,
        PopsTheNeighbour,
        PopsTheNode,
        StaleHead,
    ],
    off_limits=[ArrayBody, RingBody],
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

EXERCISES = [LINKED_BODY]
