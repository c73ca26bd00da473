"""`Stack`: the last item in is the first one out."""

from random import Random
from typing import Any

from snakekit import Calls, Cost, Exercise, Mistakes
from snakekit.exercises.course.undo.solutions import Stack
from snakekit.language import recorded


def made(kind: type[Stack], items: list[Any], later: str = "") -> Stack:
    """Make a stack. With `later`, then add that to the list that it came from."""
    stack = kind(items)
    if later:
        items.append(later)
    return stack


def how_made(items: list[Any], later: str = "") -> str:
    if later:
        # Translators: the first "items" is the name of a variable.
        comment = recorded("items is {items}").format(items=items)
        return f"Stack(items)  # {comment}\nitems.append({later!r})"
    return f"Stack({items})"


def any_calls(rng: Random) -> Calls:
    items = [(3, 4), (0, 1), "ate", "grew", 0, None]
    calls = Calls([rng.choice(items) for _ in range(rng.randrange(4))])
    for _ in range(rng.randint(1, 12)):
        calls = rng.choice([calls.pop(), calls.peek(), *[calls.push(rng.choice(items))] * 2])
    return calls.__len__()


MISTAKES = Mistakes()


@MISTAKES.add
class StartsEmpty(Stack):
    """Your stack acts as an empty one, but it was made from a list with items. It must start with a
    copy of `items`, and count those too."""

    def __init__(self, items: list[Any]) -> None:
        self.items = []


@MISTAKES.add
class KeepsTheList(Stack):
    """We made a stack from a list, then added to that list, and your stack changed too. A stack
    needs a list of its own: `list(items)` makes a copy."""

    def __init__(self, items: list[Any]) -> None:
        self.items = items


@MISTAKES.add
class PeeksAtBottom(Stack):
    """Your peek gives the bottom item. The top one is the last in the list."""

    def peek(self) -> Any:
        return self.items[0]


@MISTAKES.add
class PeekRemoves(Stack):
    """Two peeks in a row give different items. `peek` should only look, and leave the top item on
    the stack."""

    def peek(self) -> Any:
        return self.items.pop()


@MISTAKES.add
class PopsOldest(Stack):
    """Your pop gives the item that went in first, as a queue does. Which item is on top?"""

    def pop(self) -> Any:
        return self.items.pop(0)


@MISTAKES.add
class PopOnlyLooks(Stack):
    """Two pops in a row give the same item. `pop` must also take the top item off the stack."""

    def pop(self) -> Any:
        return self.items[-1]


@MISTAKES.add
class PopsByValue(Stack):
    """The top item is in this stack twice, and after one pop the wrong one has gone. The top is
    known by its place, not by its value."""

    def pop(self) -> Any:
        top = self.items[-1]
        self.items.remove(top)
        return top


@MISTAKES.add
class PushesUnder(Stack):
    """After a push, the new item is not the one on top. `push`, `peek` and `pop` must all work at
    the same end."""

    def push(self, item: Any) -> None:
        self.items.insert(0, item)


EXERCISE = Exercise(
    Stack,
    cases=lambda: [
        Calls(["a", "b"]),
        Calls(["a", "b"]).__len__(),
        Calls([]).__len__(),
        Calls(["a"], later="b").__len__(),
        Calls(["a", "b"]).peek(),
        Calls(["a", "b"]).peek().peek(),
        Calls([]).peek(),
        Calls(["a", "b"]).pop(),
        Calls(["a", "b"]).pop().pop(),
        Calls(["a", "b", "a"]).pop().pop(),
        Calls([]).pop(),
        Calls([]).push("a").__len__(),
        Calls(["a"]).push("b").peek(),
        Calls([]).push("a").push("b").pop().pop().pop().__len__(),
    ],
    generate=any_calls,
    hidden=lambda rng: [Calls(list(range(300))).push(7).pop().pop(), *map(any_calls, [rng] * 15)],
    make=made,
    describe=how_made,
    raises=[IndexError],
    bans={"LifoQueue": "Build your own stack, on a list."},
    cost=[
        Cost("O(1)", lambda n: Calls(list(range(n))).__len__()),
        Cost("O(1)", lambda n: Calls(list(range(n))).peek()),
        Cost("O(1)", lambda n: Calls(list(range(n))).pop()),
        Cost("O(1)", lambda n: Calls(list(range(n))).push(0).push(1)),
    ],
    errors={
        "'Stack' object has no attribute": "A stack has only its methods, and what has been set "
        "on `self` so far. That name is neither.",
        "calls deep": "No method of a stack needs to call itself. `len(self)` calls `__len__`, "
        "and `self.pop()` calls `pop`. The list inside has a length and a `pop` of its own.",
    },
    mistakes=MISTAKES,
    hints={
        "__init__": [
            "It must keep the items on `self`, where the other methods can find them.",
            "`list(items)` makes a copy. Store that in `self.items`.",
        ],
        "__len__": [
            "Where did `__init__` put the items? Python can count those.",
            "Return the `len` of your list.",
        ],
        "peek": [
            "The top of the stack is the end of your list. Which index means the last item?",
            "Return the item at index -1. An empty list raises the IndexError for you.",
        ],
        "pop": [
            "A list has a method that removes its last item and gives it to you.",
            "Call your list's `pop()`, and return what it gives.",
        ],
        "push": [
            "Use the same end of the list as `pop` does.",
            "Give the item to your list's `append`. There is nothing to return.",
        ],
    },
    why="The top is the end of the list, where no other item has to move. So a pop is O(1).",
)
