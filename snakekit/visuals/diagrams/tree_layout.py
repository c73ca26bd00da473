"""Placing a tree's bubbles: as narrow as can be, with each parent centred over its children.

This is the Reingold-Tilford method. Each subtree is laid out by itself, from the leaves up, and
is then known only by its contour: how far it reaches left and right on each level. Siblings are
pushed together, from left to right, until their contours are GAP apart on some level.

The invariant: a subtree that is laid out only ever moves as a whole, and its contour encloses
it. So no two bubbles overlap, and a subtree looks the same wherever it stands.
"""

from typing import NamedTuple

from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.folding import Branch
from snakekit.visuals.diagrams.sketch import Point

GAP = 8  # between two bubbles side by side
LEAN = 22  # how far to its side an only child stands
NAME_ARROW = 18  # between a bubble and the name on its left


class Span(NamedTuple):
    """How far one level of a subtree reaches, measured from the subtree's root."""

    left: float
    right: float


Contour = list[Span]  # from the top level down


class TreeLayout:
    """Where the branches of one tree stand. The root is `root_x` from the tree's left side."""

    def __init__(self, root: Branch) -> None:
        self.root = root
        self._offsets: dict[Branch, float] = {}  # how far to the right of its parent each one is
        contour = self._arrange(root)
        self.root_x = -min(span.left for span in contour)
        self.width = self.root_x + max(span.right for span in contour)

    def places(self, left: float, top: float) -> dict[Branch, Point]:
        """Return the centre of each bubble, in preorder, given the tree's top left corner."""
        branches = list(self.root.walk())
        # A fold with nothing under it may reach down between the levels.
        spaced = [each for each in branches if not each.is_fold or each.children]
        tallest = max(each.bubble.height for each in spaced)
        drop = tallest + 24
        if any(each.edge_text for each in branches):
            drop += 18
        found = {self.root: (left + self.root_x, top + 6 + tallest / 2)}
        for branch in branches:
            x, y = found[branch]
            for child in branch.children:
                found[child] = (x + self._offsets[child], y + drop)
        return {branch: found[branch] for branch in branches}

    def _arrange(self, branch: Branch) -> Contour:
        """Set the offsets of all that is under `branch`, and return its contour."""
        below: Contour = []  # of the children so far, measured from the first
        shifts = []
        for child in branch.children:
            contour = _with_room_for(child.edge_text, self._arrange(child))
            shift = _shift_to_clear(below, contour)
            below = _merged(below, _moved(contour, shift))
            shifts.append(shift)
        middle = _place_over_children(branch, shifts)
        for child, shift in zip(branch.children, shifts, strict=True):
            self._offsets[child] = shift - middle
        return [_span_of(branch), *_moved(below, -middle)]


def _span_of(branch: Branch) -> Span:
    """Return the room that a bubble takes, with its name."""
    half = branch.bubble.width / 2
    if branch.name:
        return Span(-half - (pen.width_of(branch.name) + NAME_ARROW), half)
    return Span(-half, half)


def _with_room_for(edge_text: str, contour: Contour) -> Contour:
    """Widen a contour's top level, so that the texts on two edges do not collide."""
    top, *lower = contour
    half = max(top.right, pen.width_of(edge_text, pen.SMALL))
    return [Span(min(top.left, -half), half), *lower]


def _shift_to_clear(placed: Contour, new: Contour) -> float:
    """Return the least move to the right that keeps `new` clear of `placed` on every level."""
    shared_levels = zip(placed, new, strict=False)
    return max((old.right - span.left + GAP for old, span in shared_levels), default=0)


def _moved(contour: Contour, shift: float) -> Contour:
    return [Span(span.left + shift, span.right + shift) for span in contour]


def _merged(left: Contour, right: Contour) -> Contour:
    """Return the contour of two neighbours. Below the shorter one, the taller gives both sides."""
    shared = [Span(a.left, b.right) for a, b in zip(left, right, strict=False)]
    taller = max(left, right, key=len)
    return shared + taller[len(shared) :]


def _place_over_children(branch: Branch, shifts: list[float]) -> float:
    """Return where a parent stands, measured from its first child."""
    if not branch.children:
        return 0
    if len(branch.children) == 1:  # off centre, so that a left child looks like one
        return -max(LEAN, branch.bubble.width / 2) * branch.children[0].side
    return shifts[-1] / 2
