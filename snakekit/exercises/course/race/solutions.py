"""The solutions to lesson 04."""


def growth(numbers: list[float]) -> list[float]:
    """Return a list of how many times bigger each number is than the one before it."""
    factors = []
    for index in range(1, len(numbers)):
        factors.append(numbers[index] / numbers[index - 1])
    return factors


def crossing(lengths: list[int], first: list[float], second: list[float]) -> int | None:
    """Return the first length at which `first` is greater than `second`, or None."""
    for index in range(len(lengths)):
        if first[index] > second[index]:
            return lengths[index]
    return None


def copies_to_reach(length: int) -> int:
    """Return how many copies a doubling ring of 1 slot makes while `length` cells are added."""
    capacity = 1
    copies = 0
    while capacity < length:
        copies += capacity  # the ring is full, so it holds this many cells
        capacity *= 2
    return copies
