"""`growth`: the factor from each measurement to the next."""

from itertools import pairwise

from snakekit import Exercise, Mistakes
from snakekit.exercises.course.race.solutions import growth

MISTAKES = Mistakes()


@MISTAKES.add
def subtracts(numbers: list[float]) -> list[float]:
    """Your answers say how much was added. "How many times bigger" asks for a division."""
    return [after - before for before, after in pairwise(numbers)]


@MISTAKES.add
def divides_upside_down(numbers: list[float]) -> list[float]:
    """Your answers are upside down: each is 1 divided by the right one. When the numbers grow, the
    answer should be more than 1."""
    return [before / after for before, after in pairwise(numbers)]


@MISTAKES.add
def compares_with_the_first(numbers: list[float]) -> list[float]:
    """Your answers say how many times bigger each number is than the first. Compare each with the
    one just before it."""
    return [number / numbers[0] for number in numbers[1:]]


@MISTAKES.add
def starts_at_zero(numbers: list[float]) -> list[float]:
    """Your list has one answer too many, at its start. That one is the first number divided by the
    last. The first number has nothing before it, so it gets no answer."""
    return [number / numbers[index - 1] for index, number in enumerate(numbers)]


@MISTAKES.add
def rounds_down(numbers: list[float]) -> list[float]:
    """Your answers are rounded down. They must keep their decimal places: 3 is 1.5 times 2."""
    return [after // before for before, after in pairwise(numbers)]


@MISTAKES.add
def stops_after_one(numbers: list[float]) -> list[float]:
    """Your list has only the first answer. It needs one for every number after the first, before it
    is returned."""
    return growth(numbers)[:1]


@MISTAKES.add
def finds_by_value(numbers: list[float]) -> list[float]:
    """A number comes twice here, and yours treats the later one as if it stood where the first one
    does. A value cannot tell you its place, so go by the index."""
    return [number / numbers[numbers.index(number) - 1] for number in numbers[1:]]


EXERCISE = Exercise(
    growth,
    cases=[
        [5.0, 50.0],
        [2.0, 3.0],
        [5, 50, 100],
        [7, 7, 7, 7],
        [8, 2, 4],
        [4, 12, 4, 20],
        [0.5, 2.0, 25.0, 250.0, 3000.0],
        [6],
    ],
    generate=lambda rng: [rng.randint(1, 20) for _ in range(rng.randint(1, 8))],
    hidden=[[3, 30, 45], [9, 9, 18, 9, 90], [1.5, 0.75], [11]],
    mistakes=MISTAKES,
    hints=[
        "You need two neighbours at once. So loop over the indices, as you did in `shift`.",
        "Start with an empty list. For each index from 1 to the end, divide the number there by "
        "the number before it, and append the result. After the loop, return the list.",
    ],
    why="The first number has nothing before it, so the loop starts at 1. Dividing cancels the "
    "unit and any constant factor, which leaves only the pattern of growth.",
)
