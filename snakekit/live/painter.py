"""Paints the boards and their scores on one canvas, sending only the cells that changed."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from snakekit.bodies import Cell
from snakekit.engine.game import Game
from snakekit.engine.rules import hits_wall
from snakekit.language import pgettext
from snakekit.language.widths import width_of
from snakekit.live.canvas import Pen, QuickCanvas, safe_frame
from snakekit.live.frames import Frame
from snakekit.visuals import look
from snakekit.visuals.board import piles
from snakekit.visuals.look import TEXT_LOOKS, Label, Rect, Shape

SHARPNESS = 2  # canvas pixels to one pixel of the page, for HiDPI screens
WIDEST, NARROWEST, HIGHEST = 720, 440, 450  # for one board, in pixels of the page
SCORE_BAR = 26
COLUMN = 0.61  # the width of a letter, as a share of its size
CELL_SIZES = (40, 32, 28, 24, 20, 16, 12, 8, 6, 4, 3, 2)  # the first that fits is used

FLOOR, PIECE, FOOD, LABEL, HEAD, PILE = range(6)  # what a cell can hold, from the bottom up
Thing = tuple[int, Cell, Any]


class Painter:
    """A canvas with a board for each player, side by side. A `narrow` one leaves room beside it."""

    def __init__(self, game: Game, players: int, look_name: str, narrow: bool) -> None:
        columns, rows = game.width + 2, game.height + 2  # a wall is one cell thick
        room = min((NARROWEST if narrow or players > 1 else WIDEST) / columns, HIGHEST / rows)
        cell = next((size for size in CELL_SIZES if size <= room), CELL_SIZES[-1])
        self.scale = SHARPNESS * cell
        width = SHARPNESS * max(NARROWEST if players == 1 else NARROWEST * 2 // 3, columns * cell)
        self.page_width = players * width // SHARPNESS
        self.canvas = QuickCanvas(
            width=players * width, height=SHARPNESS * (SCORE_BAR + rows * cell)
        )
        inset = (width - game.width * self.scale) // 2
        top = SHARPNESS * SCORE_BAR + self.scale
        self.origins = [(player * width + inset, top) for player in range(players)]
        self._boards = [
            BoardPainter(game, look_name, player, players, inset / self.scale, cell)
            for player in range(players)
        ]

    def paint(self, frames: list[Frame], best: int, *, afresh: bool = False) -> None:
        """Bring the canvas up to date in one message, or in none if nothing has changed."""
        shapes = [
            list(board.changes(frame, best, afresh))
            for board, frame in zip(self._boards, frames, strict=True)
        ]
        if any(shapes):
            with safe_frame():
                for origin, changes in zip(self.origins, shapes, strict=True):
                    Pen(self.canvas, self.scale, origin).draw(changes)


class BoardPainter:
    """Remembers what is in each cell of one board, and gives the shapes that update it."""

    def __init__(
        self, game: Game, look_name: str, player: int, players: int, inset: float, cell_size: int
    ) -> None:
        self.width, self.height = game.width, game.height
        self.letters = TEXT_LOOKS.get(look_name)
        self.skin = look.SKINS[player]
        self.player = player + 1
        if players == 1:
            self.score_text = pgettext("score bar, with little room", "Score {score}")
        else:
            self.score_text = pgettext("score bar, with little room", "Player {player}: {score}")
        if game.preset.has_levels:
            self.best_text = pgettext("score bar, with little room", "Level {level}  Best {best}")
        else:
            self.best_text = pgettext("score bar, with little room", "Best {best}")
        self.wall = look.SCREEN if self.letters else look.OPEN_WALL if game.wraps else look.WALL
        self.inset = inset
        self.bar = SCORE_BAR / cell_size
        self.things: set[Thing] | None = None
        self.scores: tuple[int, int, int] | None = None

    def changes(self, frame: Frame, best: int, afresh: bool) -> Iterator[Shape]:
        things = things_in(frame)
        if afresh or self.things is None:
            self.things, self.scores = set(), None
            yield from self._empty_board()
        changed = {cell for _, cell, _ in things ^ self.things if self._in_view(cell)}
        for cell in sorted(changed, key=lambda cell: sum(cell) % 2):  # fewest changes of colour
            yield from self._empty_cell(cell)
        present = [thing for thing in things if thing[1] in changed]
        if self.letters:
            yield from self._as_letters(present, changed)
        else:
            for thing in sorted(present, key=lambda thing: thing[:2]):
                yield from self._shapes(thing)
        self.things = things
        if self.scores != (scores := (frame.score, frame.level, best)):
            self.scores = scores
            yield from self._score_bar(*scores)

    def _in_view(self, cell: Cell) -> bool:
        return -1 <= cell[0] <= self.width and -1 <= cell[1] <= self.height

    def _empty_board(self) -> Iterator[Shape]:
        width, height = self.width + 2 * self.inset, self.height + 2 + self.bar
        yield Rect(-self.inset, -1 - self.bar, width, height, self.wall)
        if self.letters:
            for x, y in product(range(-1, self.width + 1), range(-1, self.height + 1)):
                yield from self._backdrop_letters((x, y))
        else:
            yield from look.floor(self.width, self.height)

    def _empty_cell(self, cell: Cell) -> Iterator[Shape]:
        is_wall = self.letters or hits_wall(cell, self.width, self.height)
        yield Rect(*cell, 1, 1, self.wall if is_wall else look.GROUND[sum(cell) % 2])

    def _shapes(self, thing: Thing) -> list[Shape]:
        kind, cell, detail = thing
        if kind == FLOOR:
            return [Rect(*cell, 1, 1, detail)]
        if kind == FOOD:
            return fruit(cell, detail)
        if kind == LABEL:
            return [label(cell, *detail)]
        if kind == PIECE:
            return look.piece(cell, detail, self.skin)
        if kind == HEAD:
            direction, alive = detail
            return look.head(cell, direction, self.skin, alive)
        return look.pile(cell, detail)

    def _as_letters(self, present: list[Thing], changed: set[Cell]) -> Iterator[Shape]:
        assert self.letters
        yield from (Rect(*cell, 1, 1, colour) for kind, cell, colour in present if kind == FLOOR)
        above = sorted((thing for thing in present if thing[0] != FLOOR), key=lambda it: it[:2])
        on_top = {cell: (kind, detail) for kind, cell, detail in above}
        colours = {PIECE: self.skin.body, HEAD: look.INK, PILE: look.MARK}
        for cell, (kind, detail) in on_top.items():
            if kind == LABEL:  # it stands in for a fruit, so only the floor is under it
                text, _ = detail
                on_colour = any(thing[:2] == (FLOOR, cell) for thing in present)
                yield label(cell, text, on_colour)
                continue
            text = self.letters.food if kind == FOOD else self.letters.body
            yield look.lettering(cell, text, detail if kind == FOOD else colours[kind])
        for cell in changed - on_top.keys():
            yield from self._backdrop_letters(cell)

    def _backdrop_letters(self, cell: Cell) -> Iterator[Shape]:
        assert self.letters
        at_side, at_end = cell[0] in (-1, self.width), cell[1] in (-1, self.height)
        if at_side:
            text = self.letters.corner if at_end else self.letters.side
        else:
            text = self.letters.floor if at_end else self.letters.empty
        if text.strip():
            yield look.lettering(cell, text, look.FAINT_INK if at_side or at_end else look.WALL)

    def _score_bar(self, score: int, level: int, best: int) -> Iterator[Shape]:
        left, right = 1 - self.inset, self.width + self.inset - 1
        title = self.score_text.format(player=self.player, score=score)
        facts = self.best_text.format(level=level, best=best)
        y = -1 - 0.36 * self.bar
        size = min(0.56 * self.bar, size_to_fit(f"{title}  {facts}", right - left))
        yield Rect(-self.inset, -1 - self.bar, self.width + 2 * self.inset, self.bar, self.wall)
        yield Label(left, y, title, size, self.skin.head, "left")
        yield Label(right, y, facts, size, look.FAINT_INK, "right")


def label(cell: Cell, text: str, on_colour: bool) -> Shape:
    """Two Chinese characters must shrink, or they would spill into cells that nobody repaints."""
    shape = look.label(cell, text, on_colour)
    if isinstance(shape, Label) and width_of(text) > 2:
        return shape._replace(size=min(shape.size, size_to_fit(text, 1)))
    return shape


def size_to_fit(text: str, room: float) -> float:
    return room / (COLUMN * width_of(text))


def fruit(cell: Cell, colour: str) -> list[Shape]:
    """Return the food's shape in any colour."""
    apple = look.food(cell)
    return [
        shape._replace(colour=colour) if shape.colour == look.FOOD else shape for shape in apple
    ]


def things_in(frame: Frame) -> set[Thing]:
    """Return all that can be seen. A cell needs painting when any thing in it comes or goes."""
    cells = frame.cells
    neighbours = zip(cells[:1] + cells, cells[1:] + cells[-1:], strict=False)
    things: set[Thing] = {(PIECE, *pair) for pair in zip(cells, neighbours, strict=False)}
    things |= {(PILE, cell, count) for cell, count in piles(cells).items()}
    fruits = ({frame.food: look.FOOD} if frame.food else {}) | frame.extras.fruits
    things |= {(FOOD, *pair) for pair in fruits.items()}
    things |= {(FLOOR, *pair) for pair in frame.extras.colours.items()}
    for cell in frame.extras.labels.keys() - cells:  # the snake hides what it lies on
        on_colour = cell in fruits or cell in frame.extras.colours
        things.add((LABEL, cell, (frame.extras.labels[cell], on_colour)))
    if cells:
        things.add((HEAD, cells[0], (frame.direction, frame.status != "dead")))
    return things
