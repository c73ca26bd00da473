"""Lesson 08: drawing on a canvas. What counts is the picture, in any colours and shapes."""

from itertools import combinations
from typing import Any, NamedTuple

from snakekit.bodies import Cell
from snakekit.engine.directions import DOWN, LEFT, RIGHT, UP, Direction
from snakekit.engine.game import Game
from snakekit.exercises.course.paper import BARE, PaperCanvas, cell_colours, colour_at, picture_of
from snakekit.exercises.course.text import BOARD_TEXT
from snakekit.exercises.exercise import Exercise
from snakekit.exercises.plain import Aside
from snakekit.exercises.snakes import winding
from snakekit.exercises.trial import Trial
from snakekit.visuals.board import Board

GROUND = "#141c2b"
SNAKE = "#3ecf8e"
FOOD = "#ff6347"

WIDTH, HEIGHT = 4, 3
MOST_REPAINTED = 5  # the head, the neck, the food, and the old and new ends of the tail

# The picture that `draw_changes` finds. No learner would pick these, so new paint stands out.
OLD_PAINT = {"empty": "#141c2a", "snake": "#3ecf8d", "food": "#ff6346"}
NAMES = {"empty": "the empty cell", "snake": "the snake at", "food": "the food at"}


def fill_cell(canvas: Any, cell: Cell, size: int, colour: str) -> None:
    """Paint `cell` in `colour`. Each cell is `size` pixels wide and high."""
    x, y = cell
    canvas.fill_style = colour
    canvas.fill_rect(x * size, y * size, size, size)


def draw(canvas: Any, game: Game) -> None:
    """Paint the whole picture of `game`: the ground, the snake and the food."""
    size = canvas.width // game.width
    canvas.fill_style = GROUND
    canvas.fill_rect(0, 0, canvas.width, canvas.height)  # this covers the last picture
    for cell in game.body:
        fill_cell(canvas, cell, size, SNAKE)
    if game.food is not None:
        fill_cell(canvas, game.food, size, FOOD)


def draw_changes(canvas: Any, game: Game, old_tail: Cell) -> None:
    """Bring the last tick's picture up to date. `old_tail` is where the tail was in it."""
    size = canvas.width // game.width
    if old_tail != game.body[-1]:
        fill_cell(canvas, old_tail, size, GROUND)
    fill_cell(canvas, game.body[0], size, SNAKE)  # second: it may be on the old tail
    if game.food is not None:
        fill_cell(canvas, game.food, size, FOOD)


def paint_one_cell(answer: Any, cell: Cell, size: int, colour: str) -> dict[str, Any]:
    canvas = PaperCanvas(WIDTH * size, HEIGHT * size)
    answer(canvas, cell, size, colour)
    colours = cell_colours(canvas.marks, WIDTH, HEIGHT, size)
    filled = {place: paint for place, paint in colours.items() if paint != BARE}
    x, y = cell
    around = [(x - 0.1, y + 0.5), (x + 1.1, y + 0.5), (x + 0.5, y - 0.1), (x + 0.5, y + 1.1)]
    spills = any(colour_at(canvas.marks, across * size, down * size) for across, down in around)
    return {"cells filled": filled, "paint beside it": spills, "marks": Aside(canvas.marks)}


def tell_cell(cell: Cell, size: int, colour: str) -> str:
    return f'fill_cell(canvas, cell={cell}, size={size}, colour="{colour}")'


def show_cell(seen: Any, cell: Cell, size: int, colour: str) -> str | None:
    return seen and picture_of(seen["marks"].data, WIDTH, HEIGHT, size)


def cells_for_pixels(canvas: Any, cell: Cell, size: int, colour: str) -> None:
    """Your square is near the corner. `fill_rect` counts in pixels, and `cell` counts in cells.
    How many pixels from the left does column x start?"""
    canvas.fill_style = colour
    canvas.fill_rect(*cell, size, size)


def far_corner_for_size(canvas: Any, cell: Cell, size: int, colour: str) -> None:
    """Your square is too big. The last two numbers of `fill_rect` are a width and a height. They
    are not the place of the far corner."""
    x, y = cell
    canvas.fill_style = colour
    canvas.fill_rect(x * size, y * size, (x + 1) * size, (y + 1) * size)


def no_colour(canvas: Any, cell: Cell, size: int, colour: str) -> None:
    """The place is right, but the colour is not. Give `canvas.fill_style` the colour before you
    paint, and look at its spelling."""
    fill_cell(canvas, cell, size, "black")


def x_and_y_swapped(canvas: Any, cell: Cell, size: int, colour: str) -> None:
    """x and y are the wrong way round. `fill_rect` takes the left edge first, then the top."""
    fill_cell(canvas, (cell[1], cell[0]), size, colour)


def always_twenty(canvas: Any, cell: Cell, size: int, colour: str) -> None:
    """That is right when a cell is 20 pixels wide, but here it is not. Use `size`."""
    fill_cell(canvas, cell, 20, colour)


FILL_CELL = Exercise(
    fill_cell,
    trials=[
        Trial(
            cases=[((2, 1), 20, "green"), ((1, 2), 30, "red"), ((0, 0), 10, "blue")],
            hidden=[((3, 2), 17, "#ffd84d"), ((3, 0), 48, "white")],
            scenario=paint_one_cell,
            describe=tell_cell,
            picture=show_cell,
        )
    ],
    mistakes=[cells_for_pixels, far_corner_for_size, no_colour, x_and_y_swapped, always_twenty],
    hints=[
        "Column 0 starts at pixel 0, and column 1 at pixel `size`. Where does column x start?",
        "Unpack the cell into x and y. Set `canvas.fill_style`. Then call `canvas.fill_rect` with "
        "the left edge, the top edge, the width and the height, all in pixels.",
    ],
    why="There are x whole cells to the left of this one, and each is `size` pixels wide.",
)


class Scene(NamedTuple):
    """A game to draw: how it starts, how many ticks it then plays, and a cell's size in pixels."""

    cells: list[Cell]
    direction: Direction
    foods: list[Cell]
    ticks: int
    size: int

    def game(self, ticks: int = 0) -> Game:
        start: dict[str, Any] = {"cells": self.cells, "direction": self.direction}
        game = Game("wrap", width=WIDTH, height=HEIGHT, foods=self.foods, **start)
        for _ in range(ticks):
            game.step()
        return game


def things_in(game: Game) -> dict[Cell, str]:
    things = {(x, y): "empty" for y in range(HEIGHT) for x in range(WIDTH)}
    return things | ({game.food: "food"} if game.food else {}) | dict.fromkeys(game.body, "snake")


def draw_every_tick(answer: Any, *case: Any) -> dict[str, Any]:
    scene = Scene(*case)
    game, canvas = scene.game(), PaperCanvas(WIDTH * scene.size, HEIGHT * scene.size)
    answer(canvas, game)
    for _ in range(scene.ticks):
        game.step()
        answer(canvas, game)
    return {"marks": Aside(canvas.marks), "snake": Aside(game.cells)}


def draw_each_change(answer: Any, *case: Any) -> dict[str, Any]:
    scene = Scene(*case)
    game, canvas = scene.game(), PaperCanvas(WIDTH * scene.size, HEIGHT * scene.size)
    for cell, thing in things_in(game).items():
        x, y = cell[0] * scene.size, cell[1] * scene.size
        canvas.marks.append(("box", OLD_PAINT[thing], (x, y, x + scene.size, y + scene.size)))
    for _ in range(scene.ticks):
        old_tail = game.body[-1]
        game.step()
        answer(canvas, game, old_tail)
    return {"marks": Aside(canvas.marks), "snake": Aside(game.cells)}


def flaw_in_picture(seen: Any, *case: Any) -> str | None:
    """A picture is right if no colour stands for two different things."""
    scene = Scene(*case)
    game = scene.game(scene.ticks)
    if seen["snake"].data != game.cells:
        return "Your code changes the snake. Drawing should only look at the game."
    things = things_in(game)
    colours = cell_colours(seen["marks"].data, WIDTH, HEIGHT, scene.size)
    if set(colours.values()) == {BARE}:
        return "No cell has paint in its middle. If you use `fill_cell`, does it pass its check?"
    if len(set(colours.values())) == 1 and len(set(things.values())) > 1:
        return (
            "The whole canvas is one colour. New paint covers old paint, so is the ground painted "
            "first? If you use `fill_cell`, does it pass its check?"
        )
    for cell, thing in things.items():
        if colours[cell] in OLD_PAINT.values() and colours[cell] != OLD_PAINT[thing]:
            return f"This tick changed {NAMES[thing]} {cell}, but it still has its old paint."
    for one, other in combinations(sorted(things, key=things.__getitem__), 2):
        if things[one] != things[other] and colours[one] == colours[other]:
            return why_alike(scene, things, one, other)
    return None


def why_alike(scene: Scene, things: dict[Cell, str], one: Cell, other: Cell) -> str:
    """Say why two different things have one colour. If either is an empty cell, `one` is."""
    if scene.ticks and (things[one], things[other]) == ("empty", "snake"):
        before, now = scene.game(scene.ticks - 1).cells, scene.game(scene.ticks).cells
        if other == before[-1] == now[-1]:
            return f"The snake ate, so its tail stays on {other}. Yours paints the ground there."
        if other == before[-1] == now[0]:
            return f"The head is on {other}, which the tail just left. Which is painted last?"
        if one in scene.cells:
            return f"The snake has left {one}, but it is still painted there. Cover the old paint."
    names = f"{NAMES[things[other]]} {other} from {NAMES[things[one]]} {one}"
    return f"A player cannot tell {names}. They have the same colour."


def too_much_paint(seen: Any, *case: Any) -> str | None:
    colours = cell_colours(seen["marks"].data, WIDTH, HEIGHT, Scene(*case).size)
    count = sum(colour not in OLD_PAINT.values() for colour in colours.values())
    if count <= MOST_REPAINTED:
        return None
    return f"The picture is right, but you painted {count} cells. Only two of them changed."


def tell_scene(*case: Any) -> str:
    scene = Scene(*case)
    pixels = f"{WIDTH * scene.size} by {HEIGHT * scene.size} pixels"
    game = scene.game(scene.ticks)
    drawn = f"{scene.ticks} tick{'s' * (scene.ticks > 1)} on one canvas" if scene.ticks else ""
    when = f"After {drawn}" if drawn else "On a new canvas"
    return f"# {when} of {pixels}\n# the snake is {game.cells}, and game.food is {game.food}"


def show_scene(seen: Any, *case: Any) -> Any:
    scene = Scene(*case)
    if seen is None:
        return Board.of(scene.game())
    return picture_of(seen["marks"].data, WIDTH, HEIGHT, scene.size)


def drawing_trial(scenario: Any, flaw: Any, cases: Any, hidden: Any = (), **more: Any) -> Trial:
    return Trial(cases, hidden, scenario, flaw, tell_scene, show_scene, **more)


THREE = [(2, 0), (1, 0), (0, 0)]
CHASE = [(0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0)]
STILLS = [([(2, 1)], RIGHT, [(0, 2)], 0, 20), (THREE, DOWN, [(3, 2)], 0, 36)]
FILMS = [
    (THREE, DOWN, [(0, 2)], 1, 20),
    (THREE, DOWN, [(2, 1), (3, 2)], 1, 20),
    (THREE, DOWN, [(2, 2), (3, 1)], 2, 12),  # a move shows the ground's colour, then a meal
    (CHASE, RIGHT, [(3, 0)], 2, 20),  # the head ends on the cell that the tail is leaving
    (winding(11), RIGHT, [(3, 2)], 1, 20),  # the board fills, so there is no food
]
HIDDEN = [([(3, 2)], UP, [(3, 0), (0, 0)], 2, 50), ([(0, 1), (1, 1)], LEFT, [(0, 0)], 2, 15)]

DRAW = Exercise(
    draw,
    trials=[drawing_trial(draw_every_tick, flaw_in_picture, STILLS + FILMS, HIDDEN)],
    hints=[
        "Paint as a painter does: the ground first, and then the things that stand on it.",
        "Work out `size` from `canvas.width` and `game.width`. Fill the whole canvas with GROUND. "
        "Call `fill_cell` for each cell in `game.body`. Call it for the food, if that is not None.",
    ],
    why="One big rectangle covers the last picture. After that, only cells with something in them "
    "need paint.",
)

DRAW_CHANGES = Exercise(
    draw_changes,
    trials=[
        drawing_trial(draw_each_change, flaw_in_picture, FILMS, HIDDEN),
        drawing_trial(
            draw_each_change, too_much_paint, [(winding(9), RIGHT, [(3, 2)], 1, 20)], failure="slow"
        ),
    ],
    hints=[
        "At most three cells change: the old tail, the new head and the food. But the tail does "
        "not always move. When does it stay?",
        "If the tail is no longer at `old_tail`, paint that cell with GROUND. After that, paint "
        "the head. Then paint the food, if it is not None.",
    ],
    why="The cells between the two ends look as they did, so the work is the same at any length.",
)

EXERCISES = [BOARD_TEXT, FILL_CELL, DRAW, DRAW_CHANGES]
