"""`binary_search`: where a new row belongs."""

from random import Random

from snakekit import Cost, Exercise, Mistakes, show
from snakekit.exercises.course.high_scores.cases import PYTHONS_OWN, any_sorted_table, rows
from snakekit.exercises.course.high_scores.solutions import Row, binary_search


def any_search(rng: Random, longest: int = 12) -> tuple[list[Row], int]:
    table = any_sorted_table(rng, longest)
    return table, 29 + rng.randint(0, len(table) + 2)


def table_before(index: int | None, table: list[Row], ticks: int) -> object:
    """Draw the table once, before the call: a search does not change it."""
    return show(table=table) if index is None else None


MISTAKES = Mistakes()


@MISTAKES.add
def goes_before_a_tie(table: list[Row], ticks: int) -> int:
    """Your new row goes before the rows that have the same ticks, but they were there first. It
    belongs after all of them."""
    return sum(row[0] < ticks for row in table)


@MISTAKES.add
def never_goes_last(table: list[Row], ticks: int) -> int:
    """This game is the slowest, and yours puts it before the last row. It belongs after that row,
    so the answer can be as big as `len(table)`."""
    return max(0, min(binary_search(table, ticks), len(table) - 1))


@MISTAKES.add
def counts_from_one(table: list[Row], ticks: int) -> int:
    """Your answer is 1 too big. It is an index, so the best game of all goes at 0."""
    return binary_search(table, ticks) + 1


@MISTAKES.add
def gives_the_row_before(table: list[Row], ticks: int) -> int:
    """Your answer is 1 too small. The new row goes after the row at that index."""
    return binary_search(table, ticks) - 1


@MISTAKES.add
def rules_out_the_middle(table: list[Row], ticks: int) -> int:
    """Your answer is too small here. When a row is slower than the new one, the new row may belong
    at that row's own index, so that index cannot be ruled out."""
    low, high = 0, len(table)
    while low < high:
        middle = (low + high) // 2
        if table[middle][0] <= ticks:
            low = middle + 1
        else:
            high = middle - 1
    return low


@MISTAKES.add
def stops_at_a_tie(table: list[Row], ticks: int) -> int:
    """Your answer is just after one row that ties with `ticks`, but more rows tie after it. The new
    row belongs after all of them."""
    low, high = 0, len(table)
    while low < high:
        middle = (low + high) // 2
        if table[middle][0] == ticks:
            return middle + 1
        if table[middle][0] < ticks:
            low = middle + 1
        else:
            high = middle
    return low


@MISTAKES.add
def keeps_the_middle(table: list[Row], ticks: int) -> int:
    """Your search does not end here. Each look at a row must leave fewer places for the answer,
    even when only two are left. With one place left, the search is over."""
    low, high = 0, len(table)
    while low < high:
        middle = (low + high) // 2
        if table[middle][0] <= ticks:
            low = middle
        else:
            high = middle
    return low


EXERCISE = Exercise(
    binary_search,
    cases=lambda: [
        *((rows(40, 50, 60), ticks) for ticks in (45, 55, 35, 65, 50)),
        *((rows(40), ticks) for ticks in (35, 45, 40)),
        ([], 40),
        (rows(40, 40, 40, 40, 50), 40),
        ([(40, "zebra")], 40),  # a name that sorts after every capital
    ],
    generate=any_search,
    hidden=lambda rng: [(rows(-2, 0, 0), 0), *(any_search(rng, 200) for _ in range(12))],
    cost=[
        Cost("O(log n)", lambda n: (rows(*range(n)), n // 3)),
        Cost("O(log n)", lambda n: (rows(*range(n)), n)),
        Cost("O(log n)", lambda n: (rows(*[40] * n), 40)),
    ],
    bans=PYTHONS_OWN,
    picture=table_before,
    most_lines=20_000,
    mistakes=MISTAKES,
    errors={
        "'tuple' and 'int'": "That line has a tuple on one side and a number on the other. A row "
        "is a tuple, and its ticks are `row[0]`.",
        "'int' and 'tuple'": "That line has a tuple on one side and a number on the other. A row "
        "is a tuple, and its ticks are `row[0]`.",
    },
    hints=[
        "The answer is always from `low` to `high`. If the middle row has `ticks` or fewer, what "
        "is the smallest that the answer can be? If it has more, what is the biggest?",
        "Start `low` at 0 and `high` at the length. While `low < high`, find `middle`. If that "
        "row's ticks are `<= ticks`, set `low` to `middle + 1`. If not, set `high` to `middle`. "
        "After the loop, return `low`.",
    ],
    why="The answer is always from `low` to `high`, and each pass halves that gap. When the two "
    "meet, only one index is left.",
)
