"""`fill_cell`. What counts is the picture, and not the calls that paint it."""

from typing import Any

from snakekit import Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.exercises.course.draw.cases import HEIGHT, WIDTH
from snakekit.exercises.course.draw.solutions import fill_cell
from snakekit.exercises.course.paper import BARE, PaperCanvas, cell_colours, colour_at, picture_of
from snakekit.exercises.course.snakes import any_cell
from snakekit.language import recorded


def paint_one_cell(answer: Any, cell: Cell, size: int, colour: str) -> dict[str, Any]:
    """Run the answer on a bare canvas. Return the cells it filled, and whether it spilled."""
    canvas = PaperCanvas(WIDTH * size, HEIGHT * size)
    answer(canvas, cell, size, colour)
    colours = cell_colours(canvas.marks, WIDTH, HEIGHT, size)
    filled = {place: paint for place, paint in colours.items() if paint != BARE}
    x, y = cell
    around = [(x - 0.1, y + 0.5), (x + 1.1, y + 0.5), (x + 0.5, y - 0.1), (x + 0.5, y + 1.1)]
    spills = any(colour_at(canvas.marks, across * size, down * size) for across, down in around)
    return {
        recorded("cells filled"): filled,
        recorded("paint beside it"): spills,
        "_marks": canvas.marks,
    }


def tell_cell(cell: Cell, size: int, colour: str) -> str:
    return f'fill_cell(canvas, cell={cell}, size={size}, colour="{colour}")'


def show_cell(seen: Any, cell: Cell, size: int, colour: str) -> str | None:
    if seen is None:
        return None
    return picture_of(seen["_marks"], WIDTH, HEIGHT, size)


MISTAKES = Mistakes()


@MISTAKES.add
def cells_for_pixels(canvas: Any, cell: Cell, size: int, colour: str) -> None:
    """Your square is near the top left corner. The canvas counts in pixels, and `cell` counts in
    cells. How many pixels from the left does column x start?"""
    canvas.fill_style = colour
    canvas.fill_rect(*cell, size, size)


@MISTAKES.add
def far_corner_for_size(canvas: Any, cell: Cell, size: int, colour: str) -> None:
    """Your square is too big. It should be `size` wide and `size` high. The last two numbers of
    `fill_rect` are a width and a height, and not the place of the far corner."""
    x, y = cell
    canvas.fill_style = colour
    canvas.fill_rect(x * size, y * size, (x + 1) * size, (y + 1) * size)


@MISTAKES.add
def no_colour(canvas: Any, cell: Cell, size: int, colour: str) -> None:
    """The place is right, but the colour is not: it is black, as on a new canvas. A shape gets the
    colour that `canvas.fill_style` has at the moment when it is painted."""
    fill_cell(canvas, cell, size, "black")


@MISTAKES.add
def x_and_y_swapped(canvas: Any, cell: Cell, size: int, colour: str) -> None:
    """Your square is on the cell with x and y swapped. x gives the left edge, and y gives the top
    edge."""
    fill_cell(canvas, (cell[1], cell[0]), size, colour)


@MISTAKES.add
def always_twenty(canvas: Any, cell: Cell, size: int, colour: str) -> None:
    """Your square would be right if a cell were 20 pixels wide, but here it is not. Both its place
    and its sides depend on `size`."""
    fill_cell(canvas, cell, 20, colour)


@MISTAKES.add
def fills_nothing(canvas: Any, cell: Cell, size: int, colour: str) -> None:
    """No cell has paint in its middle. The square must cover the whole cell, from its top left
    corner to its bottom right."""
    canvas.fill_style = colour


EXERCISE = Exercise(
    fill_cell,
    cases=[((2, 1), 20, "green"), ((1, 2), 30, "red"), ((0, 0), 10, "blue")],
    generate=lambda rng: (any_cell(rng, WIDTH, HEIGHT), rng.choice([12, 25, 48]), "gold"),
    hidden=[((3, 2), 17, "#ffd84d"), ((3, 0), 48, "white")],
    run=paint_one_cell,
    describe=tell_cell,
    picture=show_cell,
    mistakes=MISTAKES,
    hints=[
        "Column 0 starts at pixel 0, and column 1 at pixel `size`. Where does column x start?",
        "Unpack the cell into x and y. Set `canvas.fill_style`. Then call `canvas.fill_rect` with "
        "the left edge, the top edge, the width and the height, all in pixels.",
    ],
    why="There are x whole cells to the left of this one, and each is `size` pixels wide.",
)
