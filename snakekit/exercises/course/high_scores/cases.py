"""Tables to try an answer on, and what no answer may use."""

from operator import itemgetter
from random import Random

from snakekit.exercises.course.high_scores.solutions import Row

NAMES = ("Viper", "Cobra", "Mamba", "Adder", "Krait", "Boa", "Racer", "Asp")  # in no order

PYTHONS_OWN = dict.fromkeys(
    ["sorted", "sort", "bisect", "heapq"], "Here you build that yourself. It joins the race later."
)

ticks_of = itemgetter(0)


def rows(*ticks: int) -> list[Row]:
    return [(each, NAMES[index % len(NAMES)]) for index, each in enumerate(ticks)]


def any_table(rng: Random, longest: int = 12) -> list[Row]:
    """Return a table with so few different scores that many of its rows tie."""
    length = rng.randint(0, longest)
    return [(30 + rng.randint(0, length), rng.choice(NAMES)) for _ in range(length)]


def any_sorted_table(rng: Random, longest: int = 12) -> list[Row]:
    return sorted(any_table(rng, longest), key=ticks_of)


def shuffled(length: int) -> list[Row]:
    return rows(*Random(length).sample(range(length), length))


def tables_to_sort() -> list[list[Row]]:
    """Return small tables. Ties come last, so a sort is told of its order before its fairness."""
    different = [(50, 40), (40, 50), (40,), (), (40, 60, 50), (50, 60, 40), (60, 50, 40)]
    longer = [(70, 40, 100, 50, 9), (40, 40), (50, 50, 40), (40, 50, 40, 50, 40)]
    return [*(rows(*ticks) for ticks in different + longer), [(40, "Boa"), (40, "Boa")]]


def hidden_tables(rng: Random) -> list[list[Row]]:
    return [rows(*range(20, -3, -1)), rows(*[7] * 17), *(any_table(rng, 50) for _ in range(8))]
