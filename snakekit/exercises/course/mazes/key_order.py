"""`key_order`: any topological order of the keys that no cycle holds up."""

from itertools import combinations
from random import Random
from string import ascii_uppercase
from typing import Any

from snakekit import Cost, Exercise, Mistakes, source_of
from snakekit.exercises.course.mazes.cases import LIST_HAS_NO_ADD, draw_graph
from snakekit.exercises.course.mazes.solutions import KeyGraph, count_locks, key_order
from snakekit.language import gettext


def any_keys(rng: Random, most: int = 6) -> tuple[KeyGraph]:
    keys = list(ascii_uppercase[: rng.randint(2, most)])
    graph: KeyGraph = {key: [] for key in keys}
    rng.shuffle(keys)
    for first, second in combinations(keys, 2):
        if rng.random() < 2 / len(keys):
            graph[first].append(second)
    if rng.random() < 0.3:  # an edge back, which may close a cycle
        graph[keys[-1]].append(rng.choice(keys))
    return (graph,)


def chain(length: int) -> tuple[KeyGraph]:
    """Each key is behind the next, and the dict has them in no helpful order."""
    keys = [f"K{number}" for number in range(length)]
    edges = [(key, keys[place + 1 : place + 2]) for place, key in enumerate(keys)]
    Random(0).shuffle(edges)
    return (dict(edges),)


def accept_order(order: Any, graph: KeyGraph, expected: list[str]) -> str | bool:
    if not isinstance(order, list):
        # Translators: in this exercise a key is what opens a door.
        return gettext("Return a list of keys. If you can get none, it is empty.")
    for place, key in enumerate(order):
        if not isinstance(key, str) or key not in graph:
            # Translators: a key to a door.
            return gettext("Your list has {key!r}, which is not a key.").format(key=key)
        if key in order[:place]:
            return gettext("Your list has {key!r} twice.").format(key=key)
        if key not in expected:
            words = gettext("Your list has {key!r}, but you can never get that key.")
            return words.format(key=key)
        for door in graph:
            if key in graph[door] and door not in order[:place]:
                words = gettext(
                    "{key!r} lies behind door {door!r}, so {door!r} must come before it."
                )
                return words.format(key=key, door=door)
    missing = [key for key in expected if key not in order]
    if missing:
        return gettext("You can get {key!r}, but your list lacks it.").format(key=missing[0])
    return True


MISTAKES = Mistakes()


@MISTAKES.add
def goes_backwards(graph: KeyGraph) -> list[str]:
    """Your order is backwards here. `graph[key]` has the keys that come after `key`."""
    return key_order(graph)[::-1]


@MISTAKES.add
def only_the_free_keys(graph: KeyGraph) -> list[str]:
    """Your list has only the keys that lie behind no door. Each key that you take opens a door,
    and that may free more."""
    return [key for key, locks in count_locks(graph).items() if locks == 0]


@MISTAKES.add
def only_one_door_deep(graph: KeyGraph) -> list[str]:
    """Your list ends with the keys that the first ones set free. Those open doors too."""
    free = only_the_free_keys(graph)
    doors = {key: [door for door in graph if key in graph[door]] for key in graph}
    return [key for key in key_order(graph) if set(doors[key]) <= set(free)]


@MISTAKES.add
def one_door_is_enough(graph: KeyGraph) -> list[str]:
    """Your list has a key before all of its doors are open. A key can lie behind several doors, and
    all of them must be open."""
    order = only_the_free_keys(graph)
    for key in order:
        order += [behind for behind in graph[key] if behind not in order]
    return order


@MISTAKES.add
def sorts_by_locks(graph: KeyGraph) -> list[str]:
    """Your keys are in order of how many doors they lie behind at the start. That is not enough:
    it matters which doors those are."""
    locks = count_locks(graph)
    return sorted(graph, key=lambda key: locks[key])


EXERCISE = Exercise(
    key_order,
    cases=[
        ({"A": []},),
        ({"A": [], "B": ["A"]},),
        ({"A": [], "B": ["A"], "C": ["B"]},),
        ({"A": ["B", "C"], "B": [], "C": ["B"]},),
        ({"A": ["C"], "B": ["C"], "C": [], "D": []},),
        ({"A": ["B"], "B": ["A"], "C": []},),
        ({"A": ["A"]},),
        ({"A": ["B"], "B": ["C"], "C": ["B", "D"], "D": []},),
        ({},),
    ],
    generate=any_keys,
    hidden=lambda rng: [chain(40), *(any_keys(rng, most=14) for _ in range(12))],
    accept=accept_order,
    picture=draw_graph,
    # No longer, so that a recursive answer does not go too deep.
    cost=[Cost("O(n)", chain, sizes=(10, 150), advice="Here n is the number of keys and edges.")],
    given=[source_of(count_locks)],
    errors=LIST_HAS_NO_ADD
    | {"name 'count_locks'": "Run the code cell that defines `count_locks`."},
    mistakes=MISTAKES,
    hints=[
        "Which keys can you take at once? When you take one, which numbers in `count_locks(graph)` "
        "are out of date? Only those keys can have become free.",
        "Put each key with `locks[key] == 0` in `order`. Then, `for key in order`, and for each "
        "`behind` in `graph[key]`: take 1 from `locks[behind]`, and if that makes it 0, append "
        "`behind` to `order`.",
    ],
    why="A key joins the order when its last door opens, so all that it needs come before it. The "
    "keys on a cycle wait for each other, so they never join. This is Kahn's algorithm.",
)
