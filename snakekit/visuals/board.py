"""A still picture of a board: as SVG, as text, and in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from html import escape
from itertools import pairwise
from typing import Any, Self

from snakekit.bodies import Cell
from snakekit.engine.directions import DOWN, LEFT, RIGHT, UP, Direction
from snakekit.engine.game import Game
from snakekit.engine.rules import hits_wall
from snakekit.engine.setup import check_size, checked_direction
from snakekit.language import N_, gettext
from snakekit.language.widths import width_of
from snakekit.visuals import look
from snakekit.visuals.look import TEXT_LOOKS, Chequer, Disc, Label, Rect, Shape, Stroke
from snakekit.visuals.pages import render

SNAKE_FACING = {
    None: N_("A snake of length {length}, head first: {cells}."),
    UP: N_("A snake of length {length}, facing up, head first: {cells}."),
    DOWN: N_("A snake of length {length}, facing down, head first: {cells}."),
    LEFT: N_("A snake of length {length}, facing left, head first: {cells}."),
    RIGHT: N_("A snake of length {length}, facing right, head first: {cells}."),
}
BAD_PART = N_("Each part of the snake must be an (x, y) cell of two whole numbers, not {value}.")
BAD_FOOD = N_("The food must be an (x, y) cell of two whole numbers, not {value}.")
BAD_MARK = N_("Each mark must be an (x, y) cell of two whole numbers, not {value}.")
BAD_COLOUR = N_("Each key of colours must be an (x, y) cell of two whole numbers, not {value}.")
BAD_LABEL = N_("Each key of labels must be an (x, y) cell of two whole numbers, not {value}.")

MAX_NUMBERED = 20  # cells along a side; with more, the numbers would be too small to read
MAX_OUTSIDE = 12  # how far off the board a cell is still drawn; a farther one is named below it
MAX_LISTED = 8
LONGEST_FITTED = 1000  # cells along a side, when no size is given
BORDER = 0.25  # cells of wall round the picture
AXIS_BORDER = 0.8  # where the wall has numbers on it
CELL_PIXELS = 28
MAX_PIXELS = 560


class Board:
    """A snake on a board, which shows itself in a notebook. `cells` is the snake, head first.

    Without `width` and `height`, the board fits what is on it. Each cell in `marks` gets a ring,
    `colours` gives a CSS colour to some cells of the floor, and `labels` one or two characters.
    A snake that is wrong is drawn as it is: in pieces, on top of itself or off the board.
    """

    def __init__(
        self,
        cells: Iterable[Cell] = (),
        width: int | None = None,
        height: int | None = None,
        food: Cell | None = None,
        direction: Direction | None = None,
        marks: Iterable[Cell] = (),
        colours: Mapping[Cell, str] | None = None,
        labels: Mapping[Cell, str] | None = None,
    ) -> None:
        self.cells = [as_cell(cell, BAD_PART) for cell in cells]
        self.food = None if food is None else as_cell(food, BAD_FOOD)
        self.marks = [as_cell(cell, BAD_MARK) for cell in marks]
        self.colours = {
            as_cell(cell, BAD_COLOUR): colour for cell, colour in (colours or {}).items()
        }
        self.labels = {as_cell(cell, BAD_LABEL): str(text) for cell, text in (labels or {}).items()}
        self.direction = None if direction is None else checked_direction(direction)
        self.width = size_to_fit(x for x, _ in self._used()) if width is None else width
        self.height = size_to_fit(y for _, y in self._used()) if height is None else height
        check_size(self.width, self.height)

    @classmethod
    def of(cls, game: Game) -> Self:
        """Return the board of `game` as it is now."""
        return cls(game.cells, game.width, game.height, game.food, game.direction)

    def describe(self) -> str:
        """Return the picture in words."""
        size = gettext("A board {width} wide and {height} high.")
        words = [size.format(width=self.width, height=self.height)]
        if self.cells:
            snake = gettext(SNAKE_FACING[self.direction])
            words.append(snake.format(length=len(self.cells), cells=listed(self.cells)))
        outside = [cell for cell in self._used() if hits_wall(cell, self.width, self.height)]
        extras = [
            (gettext("Food: {cells}."), [self.food] if self.food else []),
            (gettext("Off the board: {cells}."), outside),
            (gettext("More than one part of the snake: {cells}."), list(piles(self.cells))),
            (gettext("Marked: {cells}."), self.marks),
            (gettext("Coloured: {cells}."), list(self.colours)),
            (gettext("Labelled: {cells}."), list(self.labels)),
        ]
        words += [sentence.format(cells=listed(cells)) for sentence, cells in extras if cells]
        return " ".join(words)

    def text(self, look: str = "ascii") -> str:
        """Return the board as lines of text, in the look "ascii" or "terminal"."""
        if look not in TEXT_LOOKS:
            # Translators: terminal and ascii are values in code.
            words = gettext("The text looks are terminal and ascii, not {look}.")
            raise ValueError(words.format(look=repr(look)))
        letters = TEXT_LOOKS[look]
        drawn = {self.food: letters.food} | dict.fromkeys(self.cells, letters.body)
        edge = letters.corner + letters.floor * self.width + letters.corner
        rows = (
            "".join(drawn.get((x, y), letters.empty) for x in range(self.width))
            for y in range(self.height)
        )
        return "\n".join([edge, *(letters.side + row + letters.side for row in rows), edge])

    def svg(self, axes: bool | None = None) -> str:
        """Return the picture as SVG. By default, only a small board has x and y numbers."""
        if axes is None:
            axes = max(self.width, self.height) <= MAX_NUMBERED
        columns = reach([x for x, _ in self._used()], self.width)
        rows = reach([y for _, y in self._used()], self.height)
        before = AXIS_BORDER if axes else BORDER
        left, top = columns.start - before, rows.start - before
        width, height = len(columns) + before + BORDER, len(rows) + before + BORDER
        shapes = look.floor(self.width, self.height)
        if axes:
            shapes += axis_numbers(columns, rows)
        shapes += self._contents()
        if far := [(x, y) for x, y in self._used() if x not in columns or y not in rows]:
            note = far_off_note(far)
            letter = 0.45 * max(1, max(width, height) * CELL_PIXELS / MAX_PIXELS)
            width = max(width, 0.62 * letter * width_of(note))
            height += 2 * letter
            middle = left + width / 2
            shapes.append(Label(middle, rows.stop + 1.3 * letter, note, letter, look.MARK))
        wall = Rect(left, top, width, height, look.WALL)
        scale = min(CELL_PIXELS, MAX_PIXELS / max(width, height))
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" '
            f'aria-label="{escape(self.describe())}" '
            f'width="{width * scale:.0f}" height="{height * scale:.0f}" '
            f'viewBox="{left:g} {top:g} {width:g} {height:g}" '
            'style="border-radius:6px;max-width:100%" font-family="monospace" '
            'text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">'
            f"{''.join(map(svg_of, [wall, *shapes]))}</svg>"
        )

    def _repr_html_(self) -> str:
        return image_tag(self.svg(), self.describe())

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return self.describe()

    def _used(self) -> list[Cell]:
        """Return every cell that has something on it."""
        food = [self.food] if self.food else []
        return [*self.cells, *food, *self.marks, *self.colours, *self.labels]

    def _contents(self) -> Iterator[Shape]:
        skin = look.SKINS[0]
        for cell, colour in self.colours.items():
            yield Rect(*cell, 1, 1, escape(colour))
        for cell, text in self.labels.items():
            yield look.label(cell, text, on_colour=cell in self.colours)
        for run in unbroken_runs(self.cells):
            yield look.body([look.middle(cell) for cell in run], skin)
        if self.food:
            yield from look.food(self.food)
        if self.cells:
            yield from look.head(self.cells[0], self.direction or facing(self.cells), skin)
            if self.food == self.cells[0]:
                yield from look.bitten_food(self.food)
        for cell in self.marks:
            yield from look.mark(cell)
        for cell, count in piles(self.cells).items():
            yield from look.pile(cell, count)


def image_tag(svg: str, description: str) -> str:
    """Return HTML that shows `svg`. An untrusted notebook removes bare SVG, but keeps this."""
    return str(render("visuals/picture.html", picture={"svg": svg, "description": description}))


def as_cell(value: Any, complaint: str) -> Cell:
    """Return `value` as a tuple, if it is a cell. If not, raise the `complaint`."""
    match value:
        case (int(x), int(y)):
            return (x, y)
    raise ValueError(gettext(complaint).format(value=repr(value)))


def size_to_fit(places: Iterable[int]) -> int:
    """Return a width or height that holds `places`, with one cell to spare."""
    return max([3, *(place + 2 for place in places if place + 2 <= LONGEST_FITTED)])


def reach(places: list[int], size: int) -> range:
    """Return the columns or rows to draw: the board's, and enough to show cells just outside."""
    near = [place for place in places if -MAX_OUTSIDE <= place < size + MAX_OUTSIDE]
    return range(min([0, *near]), max([size - 1, *near]) + 1)


def far_off_note(cells: list[Cell]) -> str:
    """Return the words for cells that are too far off the board to draw."""
    # Translators: cells that are too far outside the board to draw.
    note = gettext("Far off: {cells}").format(cells=listed(cells[:2]))
    if len(cells) > 2:
        note += " …"
    return note


def piles(cells: list[Cell]) -> dict[Cell, int]:
    """Return each cell that is in `cells` more than once, with how many times."""
    return {cell: count for cell, count in Counter(cells).items() if count > 1}


def facing(cells: list[Cell]) -> Direction | None:
    """Return the direction from the neck to the head, if they touch."""
    if len(cells) < 2 or not look.touches(cells[0], cells[1]):
        return None
    return (cells[0][0] - cells[1][0], cells[0][1] - cells[1][1])


def unbroken_runs(cells: list[Cell]) -> list[list[Cell]]:
    """Split the snake wherever two of its cells do not touch, as at a wall that wraps."""
    if not cells:
        return []
    runs = [[cells[0]]]
    for previous, cell in pairwise(cells):
        if not look.touches(previous, cell):
            runs.append([])
        runs[-1].append(cell)
    return runs


def listed(cells: list[Cell]) -> str:
    """Return cells in words, without the middle of a long list."""
    if len(cells) > MAX_LISTED:
        first = listed(cells[: MAX_LISTED - 1])
        return gettext("{cells} and so on to {last}").format(cells=first, last=cells[-1])
    return ", ".join(map(str, cells))


def axis_numbers(columns: range, rows: range) -> list[Shape]:
    left, top = columns.start - 0.4, rows.start - 0.4
    return [
        *(Label(x + 0.5, top, str(x), 0.42, look.FAINT_INK) for x in columns),
        *(Label(left, y + 0.5, str(y), 0.42, look.FAINT_INK) for y in rows),
        Label(left + 0.24, top - 0.1, "x", 0.36, look.MARK),
        Label(left - 0.1, top + 0.22, "y", 0.36, look.MARK),
    ]


def svg_of(shape: Shape) -> str:
    """Return a shape as an SVG element."""
    match shape:
        case Rect(x, y, width, height, colour):
            return f'<path d="M{x:g} {y:g}h{width:g}v{height:g}H{x:g}z" fill="{colour}"/>'
        case Chequer(width, height, colour):
            rows = "".join(f"M{1 - y % 2} {y}.5H{width}" for y in range(height))
            return (
                f'<path d="{rows}" stroke="{colour}" stroke-dasharray="1" stroke-linecap="butt"/>'
            )
        case Disc(x, y, radius, colour):
            return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{colour}"/>'
        case Stroke(points, width, colour):
            steps = " ".join(f"{x - px:g} {y - py:g}" for (px, py), (x, y) in pairwise(points))
            return (
                f'<path d="M{points[0][0]:g} {points[0][1]:g}l{steps}" fill="none" '
                f'stroke="{colour}" stroke-width="{width:g}"/>'
            )
        case Label(x, y, text, size, colour):
            return (
                f'<text x="{x:g}" y="{y + 0.35 * size:g}" font-size="{size:g}" '
                f'fill="{colour}">{escape(text)}</text>'
            )
