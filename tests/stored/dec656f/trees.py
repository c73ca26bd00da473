from snakekit import Calls, Cost, Exercise, TreeNode


def lowest(node):
    """Return the lowest score in a search tree that is not empty."""
    while node.left:
        node = node.left
    return node.score


def stops_early(node):
    """You look only one step down. The lowest score can be deeper."""
    return (node.left or node).score


def balanced(low, high):
    if low >= high:
        return None
    middle = (low + high) // 2
    return TreeNode(middle, balanced(low, middle), balanced(middle + 1, high))


LOWEST = Exercise(
    lowest,
    cases=[balanced(0, size) for size in (1, 3, 7)],
    generate=lambda rng: balanced(rng.randrange(9), rng.randrange(9, 30)),
    hidden=[balanced(50, 90)],
    mistakes=[stops_early],
    bans={"min": "Use the order of the tree."},
    cost=[Cost("O(log n)", lambda n: balanced(0, n))],
    hints=["Which side has the lower scores?"],
)


class Entry:
    def __init__(self, name, score):
        self.name = name
        self.score = score


class Podium:
    """The best entries so far."""

    def __init__(self):
        """Start with no entries in `self.entries`."""
        self.entries = []

    def add(self, entry):
        """Keep an entry."""
        self.entries.append(entry)

    def winner(self):
        """Return the name of any entry with the highest score. With none, raise ValueError."""
        return max(self.entries, key=lambda entry: entry.score).name


class LowestWins(Podium):
    """Your winner has the lowest score."""

    def winner(self):
        return min(self.entries, key=lambda entry: entry.score).name


def count(podium):
    return len(podium.entries)


PODIUM = Exercise(
    Podium,
    cases=[
        Calls().add(Entry("Asp", 1)).look_at(count),
        Calls().winner(),
        Calls().add(Entry("Asp", 1)).add(Entry("Boa", 2)).winner(),
    ],
    raises=[ValueError],
    accept={"winner": lambda result, expected: result == expected},
    faults=lambda podium: "" if type(podium.entries) is list else "`entries` must be a list.",
    mistakes=[LowestWins],
    hints={"winner": ["`max` takes a `key`."]},
)
