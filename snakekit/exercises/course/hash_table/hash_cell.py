"""`hash_cell`. Any function is right if it spreads every shape of snake over the buckets."""

from collections import Counter
from random import Random
from typing import Any, NamedTuple

from snakekit import Exercise, Mistakes, show
from snakekit.bodies import Cell
from snakekit.exercises.course.hash_table.base import Hash
from snakekit.exercises.course.hash_table.cases import stairs_down, stairs_up
from snakekit.exercises.course.hash_table.solutions import hash_cell
from snakekit.exercises.course.snakes import any_snake, winding
from snakekit.language import N_, gettext, ngettext, recorded

Case = tuple[list[Cell], str, int]  # a snake, its shape in words, and the most for one bucket
Hashes = dict[str, list[Any]]  # what an answer gave for each cell, twice

MAX_IN_A_BUCKET = 7
MAX_WHEN_HIDDEN = 15  # a hash that passed the check must not lose its mark by bad luck


class Wording(NamedTuple):
    comment: str  # on the call
    sentence: str  # that starts an objection


# A case has its shape in English, whatever the language.
WORDING_OF = {
    "a staircase that goes up": Wording(
        recorded("for each cell of a staircase that goes up"),
        N_("This snake is a staircase that goes up."),
    ),
    "a row": Wording(recorded("for each cell of a row"), N_("This snake is a row.")),
    "a column": Wording(recorded("for each cell of a column"), N_("This snake is a column.")),
    "a staircase that goes down": Wording(
        recorded("for each cell of a staircase that goes down"),
        N_("This snake is a staircase that goes down."),
    ),
    "a square block": Wording(
        recorded("for each cell of a square block"), N_("This snake is a square block.")
    ),
    "a winding one": Wording(
        recorded("for each cell of a winding one"), N_("This snake is a winding one.")
    ),
}


def shapes(length: int) -> dict[str, list[Cell]]:
    return {
        "a staircase that goes up": stairs_up(length),
        "a row": [(x, 0) for x in range(length)],
        "a column": [(0, y) for y in range(length)],
        "a staircase that goes down": stairs_down(length),
    }


def snakes() -> list[Case]:
    named = [*shapes(16).items(), *shapes(64).items(), ("a square block", winding(900, 30))]
    return [(cells, shape, MAX_IN_A_BUCKET) for shape, cells in named]


def far_snakes() -> list[Case]:
    return [
        ([(x + 70, y + 110) for x, y in cells], shape, MAX_WHEN_HIDDEN)
        for shape, cells in shapes(64).items()
    ]


def any_wanderer(rng: Random) -> Case:
    return any_snake(rng, 200, 200, most=24), "a winding one", MAX_WHEN_HIDDEN


def hash_twice(hash_of: Hash, cells: list[Cell], shape: str, most: int) -> Hashes:
    """Hash each cell, and then a copy of each in the opposite order."""
    copies = [(x, y) for x, y in reversed(cells)]
    return {"_hashes": list(map(hash_of, cells)), "_again": list(map(hash_of, copies))[::-1]}


def bucket_count(cells: list[Cell]) -> int:
    """Return the first power of two that is enough, as a table that doubles would have."""
    count = 16
    while count < len(cells):
        count *= 2
    return count


def spreads(seen: Hashes, cells: list[Cell], shape: str, most: int) -> bool | str:
    for cell, first, second in zip(cells, seen["_hashes"], seen["_again"], strict=True):
        if type(first) is not int:
            words = gettext("For {cell} you return {value}, but a hash must be a whole number.")
            return words.format(cell=cell, value=repr(first)[:40])
        if first != second:
            words = gettext(
                "The hash of {cell} was {first}, and then {second}. It must be the same every "
                "time, or the table would look for the cell in the wrong bucket."
            )
            return words.format(cell=cell, first=first, second=second)
    count = bucket_count(cells)
    [(place, size)] = Counter(number % count for number in seen["_hashes"]).most_common(1)
    if size <= most:
        return True
    crowd = crowding(size, len(cells), place, count)
    # Translators: so many cells may share one bucket.
    limit = ngettext("At most {count} may share one.", "At most {count} may share one.", most)
    return " ".join([gettext(WORDING_OF[shape].sentence), crowd, limit.format(count=most)])


def crowding(size: int, length: int, place: int, buckets: int) -> str:
    # Translators: this starts "{with_buckets}, {size} of its {count} cells land in bucket {place}."
    start = ngettext("With {count:,} bucket", "With {count:,} buckets", buckets)
    # Translators: {with_buckets} is such as "With 16 buckets". The cells are the snake's.
    words = ngettext(
        "{with_buckets}, {size} of its {count} cell land in bucket {place}.",
        "{with_buckets}, {size} of its {count} cells land in bucket {place}.",
        length,
    )
    return words.format(
        with_buckets=start.format(count=buckets), size=size, count=length, place=place
    )


def filled_buckets(seen: Hashes | None, cells: list[Cell], *_: object) -> object:
    if seen is None or any(type(number) is not int for number in seen["_hashes"]):
        return None
    buckets: list[list[Cell]] = [[] for _ in range(bucket_count(cells))]
    for cell, number in zip(cells, seen["_hashes"], strict=True):
        buckets[number % len(buckets)].append(cell)
    return show(buckets=buckets)


MISTAKES = Mistakes()


@MISTAKES.add
def adds(cell: Cell) -> int:
    """Yours crowds a bucket just as `x + y` would. On this staircase x goes up as y goes down, so a
    step in x must not undo a step in y."""
    return cell[0] + cell[1]


@MISTAKES.add
def multiplies(cell: Cell) -> int:
    """Every cell of the top row lands in one bucket. A change of x must change the bucket, even
    where y is 0."""
    return cell[0] * cell[1]


@MISTAKES.add
def ignores_y(cell: Cell) -> int:
    """Every cell of this column lands in one bucket. In a column only y changes, so the bucket must
    depend on y as well."""
    return cell[0]


@MISTAKES.add
def uses_a_round_number(cell: Cell) -> int:
    """Yours crowds a bucket just as `x * 1000 + y` would. With that hash, a row can reach only
    every eighth bucket, because 8 goes into 1000 exactly."""
    return cell[0] * 1000 + cell[1]


EXERCISE = Exercise(
    hash_cell,
    cases=snakes,
    generate=any_wanderer,
    hidden=far_snakes,
    run=hash_twice,
    accept=spreads,
    bans=dict.fromkeys(["hash", "__hash__"], "Work out a number of your own from x and y."),
    describe=lambda cells, shape, most: f"hash_cell(cell)  # {WORDING_OF[shape].comment}",
    picture=filled_buckets,
    mistakes=MISTAKES,
    errors={
        "for %: 'tuple'": "The left side of `%` is a tuple, and it must be a number. Python reads "
        "any values with commas between them as a tuple."
    },
    hints=[
        "Unpack the cell with `x, y = cell`. Give x and y each a different large multiplier.",
        "Add the two products inside brackets, and put `% 1000003` after the brackets. Choose "
        "six-digit multipliers with no pattern in their digits.",
    ],
    why="One step on the board is a large jump in the hash, and the remainder breaks up the "
    "pattern of the jumps. So cells that are close together go to buckets that are far apart.",
)
