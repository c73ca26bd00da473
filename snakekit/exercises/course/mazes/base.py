"""What the learner is given: the forest that a union-find starts with."""

from collections.abc import Iterable


class ForestBase:
    """A tree of its own for each room. A root is its own parent, and knows its tree's size."""

    def __init__(self, rooms: Iterable[int]) -> None:
        self.parent = {room: room for room in rooms}
        self.size = dict.fromkeys(self.parent, 1)
