"""Write a queue of a fixed size, for the turns that a player has pressed but not yet made."""


class QueueFull(Exception):
    """A turn was added to a queue with no room for it."""


class TurnQueue:
    """The oldest turn comes out first."""

    def __init__(self, capacity):
        """Start empty, with room for `capacity` turns."""
        self.slots = [None] * capacity
        self.head = 0
        self.length = 0

    def __len__(self):
        return self.length

    def add(self, turn):
        """Put `turn` at the back. Raise QueueFull("no room for up") if "up" does not fit."""
        if self.length == len(self.slots):
            raise QueueFull(f"no room for {turn}")
        self.slots[(self.head + self.length) % len(self.slots)] = turn
        self.length += 1

    def take(self):
        """Remove the oldest turn and return it. Raise IndexError if there is none."""
        if self.length == 0:
            raise IndexError("take from an empty queue")
        turn = self.slots[self.head]
        self.head = (self.head + 1) % len(self.slots)
        self.length -= 1
        return turn
