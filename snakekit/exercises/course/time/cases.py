"""Times to use in cases."""

from random import Random


def quarters(rng: Random, most: int) -> float:
    """Return a number that a float holds exactly, so that rounding decides no case."""
    return rng.randint(1, 4 * most) / 4
