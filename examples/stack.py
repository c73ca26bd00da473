"""A class as homework, marked method by method: `snakekit assign examples/stack.py=3 --out hw4`."""

from snakekit import Calls, Cost, Exercise


class Stack:
    """A pile of items. The last to go in is the first to come out."""

    def __init__(self, items=()):
        """Start with `items`, the last of them on top."""
        self.items = list(items)

    def push(self, item):
        """Put `item` on top."""
        self.items.append(item)

    def pop(self):
        """Remove the top item and return it. Raise IndexError if there is none."""
        return self.items.pop()

    def __len__(self):
        """Return how many items there are."""
        return len(self.items)


class PopsOldest(Stack):
    """Yours gives back the item that went in first. Which one is on top?"""

    def pop(self):
        return self.items.pop(0)


class OnlyLooks(Stack):
    """`pop` gives the top item, but that item is still there afterwards."""

    def pop(self):
        return self.items[-1]


def any_calls(rng):
    calls = Calls([rng.randrange(9) for _ in range(rng.randrange(4))])
    for _ in range(rng.randint(1, 12)):
        calls = calls.push(rng.randrange(9)) if rng.randrange(3) else calls.pop()
    return calls.__len__()


STACK = Exercise(
    Stack,
    cases=[
        Calls([1, 2]).__len__(),
        Calls([1, 2]).pop().pop(),
        Calls().pop(),
        Calls().push(1).pop(),
    ],
    generate=any_calls,
    hidden=lambda rng: [any_calls(rng) for _ in range(20)],
    raises=[IndexError],
    cost=[
        Cost("O(1)", lambda n: Calls(range(n)).pop()),
        Cost("O(1)", lambda n: Calls(range(n)).push(0)),
    ],
    mistakes=[PopsOldest, OnlyLooks],
    hints={"push": ["Keep the items in a list."], "pop": ["Use the same end as `push` does."]},
)
