"""`TwoWayBody`: a body that turns round in O(1)."""

from random import Random
from typing import Any

from snakekit import Calls, Cost, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.exercises.course.body_cases import WRAPPING, contents
from snakekit.exercises.course.both_ways.base import SENTINEL, TwoWayNode
from snakekit.exercises.course.both_ways.solutions import TwoWayBody, link_between, unlink
from snakekit.language import recorded

NOT_A_METHOD = "That is a function, and not a method. Call it with no `self.` before it."
NO_NAMED_ENDS = "This body has no `head` or `tail`. Its ends are `front.next` and `back.prev`."
NEW = (0, 0)


def body(length: int, flipped: bool = False) -> Calls:
    """Return the start of a case: a snake from (1, 0) to (length, 0)."""
    cells = [(x, 0) for x in range(1, length + 1)]
    return Calls(cells, flipped=True) if flipped else Calls(cells)


def each_way(*lengths: int) -> list[Calls]:
    return [body(length, flipped) for flipped in (False, True) for length in lengths]


def any_calls(rng: Random, longest: int = 6) -> Calls:
    """Return a body whose cells repeat, and some calls. Only the last is a `cut`."""
    calls = body(rng.randint(0, longest), rng.choice([False, True]))
    for _ in range(rng.randint(1, 2 * longest)):
        cell = (rng.randint(1, 3), 0)
        calls = rng.choice([calls.appendleft(cell), calls.pop(), calls.reverse()])
    return calls.appendleft(cell).cut(cell)


def broken_link(thing: Any) -> str:
    """Return what is wrong on a walk from one sentinel to the other, if anything is."""
    if not all(hasattr(thing, name) for name in ("front", "back", "length", "flipped")):
        return recorded(
            "Keep the attributes that TwoWayBase makes: front, back, length and flipped."
        )
    node, count = thing.front, 0
    if any(getattr(end, "cell", None) != SENTINEL for end in (thing.front, thing.back)):
        return recorded("`front` and `back` must always be the two sentinels.")
    while node is not thing.back:
        after = getattr(node, "next", None)
        if not hasattr(after, "cell") or after is thing.front:
            return recorded("The `next` links do not lead from `front` to `back`.")
        if getattr(after, "prev", None) is not node:
            return recorded("A `next` link leads to a node whose `prev` does not lead back.")
        node, count = after, count + 1
    if thing.length != count - 1:
        # Translators: {nodes} is how many nodes there are.
        words = recorded("`length` is {length}, but the nodes between the sentinels make {nodes}.")
        return words.format(length=thing.length, nodes=count - 1)
    return ""


SHORT_CUT = "Here n is the length of the snake, and at every size the cut drops only three cells."

MISTAKES = Mistakes()


@MISTAKES.add
class NeverFlips(TwoWayBody):
    """The snake has not turned round. After `reverse`, `self.flipped` must hold the opposite of
    what it held before."""

    def reverse(self) -> None:
        _ = not self.flipped


@MISTAKES.add
class OnlyFlipsOnce(TwoWayBody):
    """Here a flipped body stays flipped. `reverse` must work both ways: from False to True, and
    from True to False."""

    def reverse(self) -> None:
        self.flipped = True


@MISTAKES.add
class SwapsTheSentinels(TwoWayBody):
    """Afterwards, the `next` links do not lead from `front` to `back`. The sentinels and the links
    can all stay as they are: `self.flipped` alone says where the head is."""

    def reverse(self) -> None:
        self.front, self.back = self.back, self.front


@MISTAKES.add
class AlwaysAddsAtTheFront(TwoWayBody):
    """This body is flipped, and your new node goes beside `front`. In a flipped body, that is the
    tail's end."""

    def appendleft(self, cell: Cell) -> None:
        link_between(self.front, cell, self.front.next)
        self.length += 1


@MISTAKES.add
class AddsAtTheTail(TwoWayBody):
    """Your new node goes at the tail's end. When `flipped` is False, the head is beside `front`."""

    def appendleft(self, cell: Cell) -> None:
        self.flipped = not self.flipped
        super().appendleft(cell)
        self.flipped = not self.flipped


@MISTAKES.add
class GivesBackFirst(TwoWayBody):
    """In this flipped body, your new node is not linked in between the sentinels. It belongs after
    `self.back.prev` and before `self.back`, and `link_between` takes them in that order."""

    def appendleft(self, cell: Cell) -> None:
        if self.flipped:
            link_between(self.back, cell, self.back.prev)
            self.length += 1
        else:
            super().appendleft(cell)


@MISTAKES.add
class ForgetsToCount(TwoWayBody):
    """The node is in its place, but `self.length` has not gone up."""

    def appendleft(self, cell: Cell) -> None:
        super().appendleft(cell)
        self.length -= 1


@MISTAKES.add
class AlwaysPopsAtTheBack(TwoWayBody):
    """This body is flipped, and yours takes the cell beside `back`. In a flipped body, that is the
    head."""

    def pop(self) -> Any:
        flipped, self.flipped = self.flipped, False
        try:
            return super().pop()
        finally:
            self.flipped = flipped


@MISTAKES.add
class PopsWhenEmpty(TwoWayBody):
    """This body is empty: it has only its sentinels, and they must stay. Here `pop` must raise
    IndexError, and change nothing."""

    def pop(self) -> Any:
        self.length -= 1
        return unlink(self.front.next if self.flipped else self.back.prev)


@MISTAKES.add
class ForgetsToUncount(TwoWayBody):
    """The node has gone, but `self.length` has not gone down by the time that `pop` returns."""

    def pop(self) -> Any:
        cell = super().pop()
        self.length += 1
        return cell


@MISTAKES.add
class CountsOneTooFew(TwoWayBody):
    """Your count is 1 too small. The bitten cell must go too, and it must be counted."""

    def cut(self, cell: Cell) -> int:
        return super().cut(cell) - 1


@MISTAKES.add
class CutsEveryCopy(TwoWayBody):
    """Here the cell is in the body twice, as after a bite, and your count covers both. The cut ends
    as soon as that cell has been dropped once."""

    def cut(self, cell: Cell) -> int:
        return sum(TwoWayBody.cut(self, cell) for _ in range(self.count(cell)))


EXERCISE = Exercise(
    TwoWayBody,
    cases=lambda: [
        *(each.reverse() for each in each_way(2, 3, 1, 0)),
        *(each.appendleft(NEW) for each in each_way(1, 2, 0)),
        *(each.appendleft(NEW).appendleft((0, 1)) for each in each_way(0, 2)),
        *(each.pop() for each in each_way(2, 3, 1, 0)),
        *(each.pop().pop().pop() for each in each_way(2, 4)),
        *(each.cut((x, 0)) for x in (2, 3, 1) for each in each_way(3)),
        *(Calls([NEW, (1, 0), NEW, (0, 1)], flipped=way).cut(NEW) for way in (False, True)),
        body(3).reverse().reverse(),
        body(1).pop().reverse().appendleft(NEW).pop(),
    ],
    generate=any_calls,
    hidden=lambda rng: [
        *(each.cut((4, 0)) for each in each_way(40)),
        *(each.pop() for each in each_way(40)),
        *(each.appendleft(NEW) for each in each_way(40)),
        *(any_calls(rng, 20) for _ in range(6)),
    ],
    raises=[IndexError],
    state=contents,
    faults=broken_link,
    cost=[
        Cost("O(1)", lambda n: body(n).reverse()),
        Cost("O(1)", lambda n: body(n).appendleft(NEW)),
        Cost("O(1)", lambda n: body(n, True).appendleft(NEW)),
        Cost("O(1)", lambda n: body(n).pop()),
        Cost("O(1)", lambda n: body(n, True).pop()),
        Cost("O(1)", lambda n: body(n).cut((n - 2, 0)), advice=SHORT_CUT),
    ],
    bans={"deque": WRAPPING},
    given=[TwoWayNode, 'link_between = recall("link_between")', 'unlink = recall("unlink")'],
    errors={
        "Body() takes no arguments": "Your class has no base class. Its first line should be "
        "`class TwoWayBody(TwoWayBase):`.",
        "no attribute 'link_between'": NOT_A_METHOD,
        "no attribute 'unlink'": NOT_A_METHOD,
        "no attribute 'head'": NO_NAMED_ENDS,
        "no attribute 'tail'": NO_NAMED_ENDS,
    },
    mistakes=MISTAKES,
    hints={
        "reverse": [
            "No node and no link changes. Which attribute says at which end the head is?",
            "Set `self.flipped` to its opposite. `not True` is False, and `not False` is True.",
        ],
        "appendleft": [
            "The new head goes between a sentinel and its neighbour. `link_between` wants the node "
            "that is nearer to `front` first.",
            "If the body is flipped, link the cell between `self.back.prev` and `self.back`. If "
            "not, link it between `self.front` and `self.front.next`. Add 1 to the length.",
        ],
        "pop": [
            "The tail is at the other end from the head. Its node is beside a sentinel.",
            "If the length is 0, raise IndexError. Take 1 from the length. Unlink "
            "`self.front.next` if the body is flipped, or else `self.back.prev`. Return that cell.",
        ],
        "cut": [
            "`self.pop()` drops one cell, and tells you which it was. When can you stop?",
            "Start a count at 1. While `self.pop()` is not equal to `cell`, add 1. Return it.",
        ],
    },
    why="The chain is the same from both ends, so one flag can say which end is the head. With "
    "sentinels, every node has two neighbours, and a short body needs no code of its own.",
)
