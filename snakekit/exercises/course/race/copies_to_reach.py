"""`copies_to_reach`: what doubling costs in all."""

from snakekit import Exercise, Mistakes
from snakekit.exercises.course.race.solutions import copies_to_reach

MISTAKES = Mistakes()


@MISTAKES.add
def grows_too_soon(length: int) -> int:
    """Your answer is the one for a length that is 1 bigger. A ring that is just full has not grown
    yet. It grows only when one more cell arrives."""
    return copies_to_reach(length + 1)


@MISTAKES.add
def copies_the_new_capacity(length: int) -> int:
    """Your answer is twice the right one. When a ring grows, it copies only the cells of the old,
    smaller ring."""
    return 2 * copies_to_reach(length)


@MISTAKES.add
def counts_the_doublings(length: int) -> int:
    """Your answer is how often the ring grows. Each time, it copies every cell that it holds, and
    all those copies count."""
    return copies_to_reach(length).bit_length()


@MISTAKES.add
def returns_the_capacity(length: int) -> int:
    """Your answer is one too big: it equals the ring's last capacity. The task asks for the copies,
    and a ring that has never grown has made 0."""
    return copies_to_reach(length) + 1


EXERCISE = Exercise(
    copies_to_reach,
    cases=[1, 2, 3, 4, 5, 8, 9, 100, 1024, 1025, 0],
    generate=lambda rng: rng.randint(1, 2 ** rng.randint(1, 8)),
    hidden=[6, 16, 17, 700],
    mistakes=MISTAKES,
    hints=[
        "Keep two numbers: the capacity, and the copies so far. When must the ring grow again?",
        "Start with a capacity of 1 and no copies. While the capacity is less than `length`, add "
        "the capacity to the copies and then double it. Return the copies.",
    ],
    why="The copies are 1 + 2 + 4 and so on, which is always one less than the final capacity. "
    "That capacity is less than twice the length, so each cell pays for fewer than two copies.",
)
