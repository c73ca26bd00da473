"""`shift`: move every cell of a list one slot along."""

from random import Random

from snakekit import Board, Exercise, Mistakes
from snakekit.bodies import Cell, shift
from snakekit.exercises.course.snakes import any_snake, any_step, winding


def shifts(*lengths: int) -> list[tuple[list[Cell], Cell]]:
    """Return a snake of each length, with the cell that its head enters next."""
    return [(winding(length), winding(length + 1)[0]) for length in lengths]


def any_shift(rng: Random) -> tuple[list[Cell], Cell]:
    cells = any_snake(rng, 7, 7)
    return cells, any_step(rng, cells[0])


MISTAKES = Mistakes()


@MISTAKES.add
def copies_from_the_front(cells: list[Cell], head: Cell) -> None:
    """One cell has been copied all the way down. A copy wipes out what was in its slot, so each
    cell must move before its own slot is written. Which cell is the only one that may be lost?"""
    for index in range(1, len(cells)):
        cells[index] = cells[index - 1]
    cells[0] = head


@MISTAKES.add
def head_goes_in_first(cells: list[Cell], head: Cell) -> None:
    """The new head is there twice, and the old head is gone. The old head must reach slot 1 before
    slot 0 changes."""
    cells[0] = head
    for index in range(len(cells) - 1, 0, -1):
        cells[index] = cells[index - 1]


@MISTAKES.add
def stops_early(cells: list[Cell], head: Cell) -> None:
    """The old head is not in slot 1. Every cell but the tail moves one slot along, even the one in
    slot 0."""
    for index in range(len(cells) - 1, 1, -1):
        cells[index] = cells[index - 1]
    cells[0] = head


@MISTAKES.add
def only_the_head(cells: list[Cell], head: Cell) -> None:
    """Only slot 0 has changed. Every other slot must get the cell from the slot before it, from the
    last slot down to slot 1."""
    cells[0] = head


@MISTAKES.add
def gets_longer(cells: list[Cell], head: Cell) -> None:
    """Your list gets longer. Its length should stay the same, so the last cell has to go."""
    cells.insert(0, head)


@MISTAKES.add
def forgets_the_head(cells: list[Cell], head: Cell) -> None:
    """The new head is not in the list afterwards. It belongs in slot 0."""
    cells[1:] = cells[:-1]


EXERCISE = Exercise(
    shift,
    cases=lambda: [*shifts(1, 2, 3, 4, 5, 8, 13, 40), ([(1, 0), (0, 0), (1, 0)], (0, 0))],
    generate=any_shift,
    hidden=lambda: shifts(6, 7, 21, 150),
    mistakes=MISTAKES,
    hints=[
        "Copying a cell into a slot wipes out what was there. Which cell can you afford to lose?",
        "Go through the slots from the last one down to slot 1. Copy into each the cell from the "
        "slot before it. Then put `head` in slot 0.",
    ],
    why="Going from the back, each cell is copied before its own slot is written over. Only the "
    "old tail is lost, and the snake was leaving that cell anyway.",
    picture=lambda _, cells, head: Board(cells, marks=[head]),
)
