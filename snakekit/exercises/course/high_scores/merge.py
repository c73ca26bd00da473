"""`merge`: two sorted tables become one."""

from random import Random

from snakekit import Cost, Exercise, Mistakes
from snakekit.exercises.course.high_scores.cases import (
    PYTHONS_OWN,
    any_sorted_table,
    rows,
    ticks_of,
)
from snakekit.exercises.course.high_scores.solutions import Row, merge

Pair = tuple[list[Row], list[Row]]


def pair(left: list[int], right: list[int]) -> Pair:
    both = rows(*left, *right)
    return both[: len(left)], both[len(left) :]


def any_pair(rng: Random, longest: int = 7) -> Pair:
    return any_sorted_table(rng, longest), any_sorted_table(rng, longest)


def until_one_ends(left: list[Row], right: list[Row]) -> list[Row]:
    """Merge the rows, but only until one list runs out."""
    merged = []
    i, j = 0, 0
    while i < len(left) and j < len(right):
        if left[i][0] <= right[j][0]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged


def rests(left: list[Row], right: list[Row]) -> Pair:
    """Return what is still in each list when one of them runs out."""
    rest = merge(left, right)[len(until_one_ends(left, right)) :]
    left_ends_first = not left or (right and left[-1][0] <= right[-1][0])
    return ([], rest) if left_ends_first else (rest, [])


MISTAKES = Mistakes()


@MISTAKES.add
def drops_the_rest(left: list[Row], right: list[Row]) -> list[Row]:
    """Your list ends at the point where one of the two lists runs out. The rows that are still in
    the other belong in it too."""
    return until_one_ends(left, right)


@MISTAKES.add
def drops_the_rest_of_left(left: list[Row], right: list[Row]) -> list[Row]:
    """When `right` runs out first, yours loses the rows that are still in `left`."""
    return until_one_ends(left, right) + rests(left, right)[1]


@MISTAKES.add
def drops_the_rest_of_right(left: list[Row], right: list[Row]) -> list[Row]:
    """When `left` runs out first, yours loses the rows that are still in `right`."""
    return until_one_ends(left, right) + rests(left, right)[0]


@MISTAKES.add
def appends_the_rests(left: list[Row], right: list[Row]) -> list[object]:
    """Your list has lists inside it. Each of its items must be one row. `append` adds a whole list
    as one item, and `+` joins lists."""
    return [*until_one_ends(left, right), *rests(left, right)]


@MISTAKES.add
def right_wins_a_tie(left: list[Row], right: list[Row]) -> list[Row]:
    """In a tie, yours takes the row from `right` first. The row from `left` is the older one."""
    return merge(right, left)


@MISTAKES.add
def compares_whole_rows(left: list[Row], right: list[Row]) -> list[Row]:
    """In a tie, yours lets the names decide, as when two whole rows are compared. Only their ticks
    may decide, and those are `row[0]`."""
    if left and right and right[0] < left[0]:
        return [right[0], *compares_whole_rows(left, right[1:])]
    return [left[0], *compares_whole_rows(left[1:], right)] if left else right[:]


@MISTAKES.add
def compares_whole_rows_strictly(left: list[Row], right: list[Row]) -> list[Row]:
    """In a tie, yours lets the names decide, as when two whole rows are compared. Only their ticks,
    `row[0]`, may decide, and `left` wins a tie."""
    merged: list[Row] = compares_whole_rows(right, left)
    return merged


@MISTAKES.add
def only_joins(left: list[Row], right: list[Row]) -> list[Row]:
    """Yours gives all of `left` and then all of `right`. A row of `right` may belong earlier."""
    return left + right


@MISTAKES.add
def keeps_only_ticks(left: list[Row], right: list[Row]) -> list[object]:
    """Your list has ticks with no name. The ticks decide the order, but each item must be a whole
    row."""
    taken = until_one_ends(left, right)
    return [*map(ticks_of, taken), *merge(left, right)[len(taken) :]]


@MISTAKES.add
def spreads_the_rows(left: list[Row], right: list[Row]) -> list[object]:
    """Your list has the ticks and the name of a row as two separate items. Each item must be a
    whole row. `append` adds a row as one item, but `+=` and `extend` add each of its parts."""
    taken = until_one_ends(left, right)
    return [*(part for row in taken for part in row), *merge(left, right)[len(taken) :]]


@MISTAKES.add
def appends_the_one_rest(left: list[Row], right: list[Row]) -> list[object]:
    """The last item of your list is itself a list of rows. Each item must be one row. `append`
    adds a whole list as one item, and `+` joins lists."""
    return [*until_one_ends(left, right), *filter(None, rests(left, right))]


@MISTAKES.add
def takes_both_in_a_tie(left: list[Row], right: list[Row]) -> list[Row]:
    """In a tie, yours takes a row from each list. But `left` may have more rows with those ticks,
    and they all go before any from `right`."""
    if not left or not right:
        return left + right
    if left[0][0] < right[0][0]:
        return [left[0], *takes_both_in_a_tie(left[1:], right)]
    if left[0][0] > right[0][0]:
        return [right[0], *takes_both_in_a_tie(left, right[1:])]
    return [left[0], right[0], *takes_both_in_a_tie(left[1:], right[1:])]


EXERCISE = Exercise(
    merge,
    cases=lambda: [
        pair([40], [50]),
        pair([50], [40]),
        pair([40, 60], [50]),
        pair([60], [40, 50, 70, 80]),
        pair([40], []),
        pair([], [40]),
        pair([], []),
        pair([40], [40]),
        pair([40], [1_000_000]),
        pair([40, 40, 50], [40, 50, 50]),
        ([(40, "Boa")], [(40, "Boa")]),
    ],
    generate=any_pair,
    hidden=lambda rng: [pair([-1, 0], [0, 10**9]), *(any_pair(rng, 60) for _ in range(10))],
    cost=[Cost("O(n)", lambda n: (rows(*range(0, n, 2)), rows(*range(1, n, 2))))],
    bans=PYTHONS_OWN,
    mistakes=MISTAKES,
    hints=[
        "Keep an index into each list: `i` and `j`. The next row is always `left[i]` or "
        "`right[j]`. Which index moves after you take it?",
        "While both indices are inside their lists, append the row with fewer ticks, or `left`'s "
        "in a tie, and add 1 to its index. After the loop, add `left[i:]` and `right[j:]`.",
    ],
    why="Both lists are sorted, so the best row that is not yet taken is at the front of one of "
    "them. Each comparison places one row, which makes O(n).",
)
