"""Homework on hash tables: `snakekit assign examples/homework/16_hashing.py --out hw16`."""

from snakekit import Cost, Exercise


def first_return(path):
    """Return the first cell that `path` comes to for a second time, or None. Take O(n) work."""
    seen = set()
    for cell in path:
        if cell in seen:
            return cell
        seen.add(cell)
    return None


def earliest_start(path):
    """Yours picks the cell whose first visit is earliest. Whose second visit is?"""
    return next((cell for cell in path if path.count(cell) > 1), None)


def any_path(rng):
    return [(rng.randrange(4), rng.randrange(4)) for _ in range(rng.randrange(9))]


FIRST_RETURN = Exercise(
    first_return,
    cases=[[], [(0, 0), (1, 0)], [(0, 0), (1, 0), (2, 0), (1, 0), (0, 0)]],
    generate=any_path,
    hidden=lambda rng: [any_path(rng) for _ in range(20)],
    cost=[Cost("O(n)", lambda n: [(x, 0) for x in range(n)])],
    mistakes=[earliest_start],
    hints=["Keep the cells that you have passed in something that answers `in` at once."],
)


def longest_wall(cells):
    """Return the length of the longest unbroken row of `cells`, from left to right.

    The cells come in any order, each once. For no cells, return 0. Take O(n) work.
    """
    present = set(cells)
    longest = 0
    for x, y in cells:
        if (x - 1, y) not in present:  # only from its left end, so each wall is walked once
            length = 1
            while (x + length, y) in present:
                length += 1
            longest = max(longest, length)
    return longest


def ignores_gaps(cells):
    """Yours counts all the cells in a row of the board. A gap ends a wall."""
    rows = [y for _, y in cells]
    return max(map(rows.count, rows), default=0)


def any_cells(rng):
    board = [(x, y) for x in range(7) for y in range(2)]
    return rng.sample(board, rng.randrange(12))


LONGEST_WALL = Exercise(
    longest_wall,
    cases=[[], [(0, 0)], [(1, 0), (0, 0)], [(0, 0), (2, 0), (3, 0)], [(0, 0), (1, 1)]],
    generate=any_cells,
    hidden=lambda rng: [any_cells(rng) for _ in range(20)],
    cost=[Cost("O(n)", lambda n: [(x, 0) for x in range(n)])],
    mistakes=[ignores_gaps],
    hints=[
        "A set tells at once whether a cell has a neighbour.",
        "To walk from every cell is O(n²). Which cells are worth walking from?",
    ],
)
