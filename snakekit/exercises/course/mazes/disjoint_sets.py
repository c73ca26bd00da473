"""`DisjointSets`: any forest will do, if its trees are the regions and stay low on average."""

from math import isqrt
from random import Random
from typing import Any

from snakekit import Calls, Cost, Exercise, Mistakes
from snakekit.exercises.course.mazes.pictures import root_of, show_regions
from snakekit.exercises.course.mazes.solutions import DisjointSets, Pair
from snakekit.language import recorded

NO_PARENT = recorded("`self.parent` must be a dict, from each room to its parent.")
NO_ROOT = recorded(
    "In `self.parent`, going up from room {room} never ends at a room that is its own parent."
)
KEEP_LOW = (
    "Here n is the number of rooms, and the trees must stay low. That takes two things: each root "
    "knows the number of all the rooms in its tree, and the smaller tree goes under the bigger."
)


def made(kind: type[DisjointSets], rooms: int, parent: list[int] | None = None) -> DisjointSets:
    """Make regions. To try `find` with no help from `union`, give them a `parent` of our own."""
    regions = kind(list(range(rooms)))
    for room, above in enumerate(parent or []):
        regions.parent[room] = above
    return regions


def how_made(rooms: int, parent: list[int] | None = None) -> str:
    code = f"DisjointSets({list(range(rooms))})"
    if not parent:
        return code
    # Translators: "parent" is the name of an attribute.
    comment = recorded("then parent is set to {parents}").format(parents=dict(enumerate(parent)))
    return f"{code}  # {comment}"


def forest(*parent: int) -> Calls:
    return Calls(len(parent), list(parent))


def unions(rooms: int, pairs: list[Pair]) -> Calls:
    calls = Calls(rooms)
    for a, b in pairs:
        calls = calls.union(a, b)
    return calls


def any_calls(rng: Random, most: int = 8) -> Calls:
    rooms = list(range(rng.randint(2, most)))
    if rng.random() < 0.7:
        pairs = [(rng.choice(rooms), rng.choice(rooms)) for _ in range(rng.randint(1, most))]
        return unions(len(rooms), pairs)
    rng.shuffle(rooms)
    parent = {room: rng.choice(rooms[: place + 1][-3:]) for place, room in enumerate(rooms)}
    return forest(*(parent[room] for room in sorted(rooms))).find(rooms[-1]).find(rng.choice(rooms))


def one_by_one(rooms: int) -> Calls:
    """Grow two regions, a room at a time. To link by place or by number makes one a chain.

    Then ask many times about the first room of each, which is at the bottom of such a chain.
    """
    half, last = rooms // 2, rooms - 1
    upwards = [(0, room) for room in range(1, half)]
    downwards = [(room, last) for room in reversed(range(half, last))]
    return unions(rooms, upwards + downwards + [(0, last)] * rooms)


def ever_wider(rooms: int) -> Calls:
    """Join a region to ever wider ones. Each has more rooms right under its root, but fewer in all.

    To count only a root's children puts the old region under each. Then ask about its first room,
    often enough for any way of shortening paths to have done so.
    """
    pairs = []
    for side in range(1, isqrt(rooms)):
        first, *others = range(side**2, (side + 1) ** 2)
        pairs += [(first, room) for room in others]
        pairs.append((0, first))
    return unions(rooms, pairs + [(0, 0)] * 10)


def in_a_row(rooms: int) -> Calls:
    """Join each room to the one before, in either order. Then ask often about both far ends."""
    half = rooms // 2
    pairs = [(room - 1, room) for room in range(1, half)]
    pairs += [(room, room - 1) for room in range(half + 1, rooms)]
    return unions(rooms, pairs + [(0, half)] * 10)


def regions_in(regions: DisjointSets) -> dict[str, Any]:
    """Which room is a root is the learner's choice, so only who is with whom is compared."""
    parent = dict(regions.parent) if isinstance(regions.parent, dict) else {}
    trees: dict[int, list[int]] = {}
    for room in parent:
        if (root := root_of(room, parent)) is not None:
            trees.setdefault(root, []).append(room)
    return {recorded("regions"): sorted(map(sorted, trees.values())), "_parent": parent}


def flaw_in_forest(regions: DisjointSets) -> str:
    parent = getattr(regions, "parent", None)
    if not isinstance(parent, dict):
        return NO_PARENT
    lost = [room for room in parent if root_of(room, parent) is None]
    return NO_ROOT.format(room=lost[0]) if lost else ""


MISTAKES = Mistakes()


@MISTAKES.add
class StopsAtTheParent(DisjointSets):
    """Your `find` gives the room's parent, which here is not a root. A root may be far above."""

    def find(self, room: int) -> int:
        return self.parent[room]


@MISTAKES.add
class StaysPut(DisjointSets):
    """Your `find` gives the room that it was asked about, which here is not a root. A root is its
    own parent."""

    def find(self, room: int) -> int:
        return room


@MISTAKES.add
class LinksTheRooms(DisjointSets):
    """These calls should have joined some rooms, and your `union` left them apart. A whole tree
    moves only when its root gets a new parent."""

    def union(self, a: int, b: int) -> bool:
        if self.find(a) == self.find(b):
            return False
        self.parent[b] = a
        return True


@MISTAKES.add
class AlwaysSaysTrue(DisjointSets):
    """Your `union` gives True for two rooms that are in one region already. Then there is nothing
    to join, and it must give False."""

    def union(self, a: int, b: int) -> bool:
        super().union(a, b)
        return True


@MISTAKES.add
class SaysNothing(DisjointSets):
    """Your `union` gives None when the rooms are in two regions. It must join them and give True,
    so that the maze knows that this wall falls."""

    def union(self, a: int, b: int) -> Any:
        return None if super().union(a, b) else False


@MISTAKES.add
class JoinsNothing(DisjointSets):
    """Your `union` gives True, but the two regions are still apart. In `self.parent`, one root must
    get the other as its parent."""

    def union(self, a: int, b: int) -> bool:
        return self.find(a) != self.find(b)


@MISTAKES.add
class HangsTheRoom(DisjointSets):
    """These calls should have joined some rooms, and your `union` left them apart. A whole tree
    moves only when its root gets a new parent."""

    def union(self, a: int, b: int) -> bool:
        if self.find(a) == self.find(b):
            return False
        if self.size[self.find(a)] < self.size[self.find(b)]:
            a, b = b, a
        self.size[self.find(a)] += self.size[self.find(b)]
        self.parent[b] = self.find(a)
        return True


@MISTAKES.add
class ComparesTheParents(DisjointSets):
    """Your `union` gives True for two rooms that are in one region already, but have different
    parents. Only their roots tell whether they are in one region."""

    def union(self, a: int, b: int) -> bool:
        are_apart = self.parent[a] != self.parent[b]
        super().union(a, b)
        return are_apart


EXERCISE = Exercise(
    DisjointSets,
    cases=lambda: [
        forest(0, 0).find(0),
        forest(0, 0).find(1),
        forest(0, 0, 1).find(2),
        forest(1, 2, 3, 3, 4, 4).find(0).find(5).find(1),
        unions(2, [(0, 1)]),
        unions(2, [(0, 1), (1, 0)]),
        unions(2, [(1, 1)]),
        unions(3, [(0, 1), (2, 1)]),
        unions(3, [(0, 1), (1, 2), (0, 2)]),
        unions(4, [(0, 1), (2, 3), (1, 3), (0, 2), (3, 1)]),
        unions(4, [(0, 1), (2, 3), (0, 2), (1, 3), (3, 0)]),
    ],
    generate=any_calls,
    hidden=lambda rng: [any_calls(rng, most=30) for _ in range(12)],
    make=made,
    describe=how_made,
    state=regions_in,
    faults=flaw_in_forest,
    picture=lambda result, state: show_regions(state["_parent"]),
    cost=[
        Cost("O(log n)", one_by_one, averaged=True, sizes=(8, 500), advice=KEEP_LOW),
        Cost("O(log n)", ever_wider, sizes=(16, 1600), advice=KEEP_LOW),
        Cost("O(log n)", in_a_row, sizes=(16, 400), advice=KEEP_LOW),
    ],
    errors={
        "name 'find' is not": "A method is called through `self`, as in `self.find(a)`.",
        "name 'parent' is not": "The dict of parents is `self.parent`.",
        "name 'size' is not": "The dict of sizes is `self.size`.",
    },
    mistakes=MISTAKES,
    hints={
        "find": [
            "`self.parent[room]` is one step up. How can you tell that there is no further step?",
            "While `self.parent[room] != room`, set `room` to its parent. Then return `room`.",
        ],
        "union": [
            "Find both roots first, and from then on work only with those. Which of the two trees "
            "can go under the other, and make the fewest rooms deeper?",
            "Call the roots `big` and `small`. If they are equal, return False. Swap them if "
            "`self.size[big]` is the smaller. Set `self.parent[small] = big`, add the size of "
            "`small` to that of `big`, and return True.",
        ],
    },
    why="A room goes one level deeper only when its tree joins one that is at least as big. So its "
    "region doubles each time, and that can happen only log n times.",
)
