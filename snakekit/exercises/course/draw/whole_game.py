"""`draw` and `draw_changes`. What counts is the picture, in any colours and shapes."""

from collections import deque
from itertools import combinations, product
from random import Random
from typing import Any, NamedTuple

from snakekit import DOWN, LEFT, RIGHT, UP, Board, Cost, Exercise, Game
from snakekit.bodies import Cell
from snakekit.engine.directions import Direction
from snakekit.exercises.course.draw import FOOD, GROUND, SNAKE, draw, draw_changes
from snakekit.exercises.course.paper import BARE, PaperCanvas, cell_colours, picture_of
from snakekit.exercises.course.snakes import BODIES, BODY_ERRORS, WAYS, any_cell, any_snake, winding

WIDTH, HEIGHT = 4, 3

# The picture that `draw_changes` finds. No learner would pick these, so new paint stands out.
OLD_PAINT = {"empty": "#141c2a", "snake": "#3ecf8d", "food": "#ff6346"}
NAMES = {"empty": "the empty cell", "snake": "the snake at", "food": "the food at"}


class Scene(NamedTuple):
    """A game to draw: how it starts, how many ticks it then plays, and a cell's size in pixels."""

    cells: list[Cell]
    direction: Direction
    foods: list[Cell]
    ticks: int
    size: int
    body: Any = deque

    def game(self, ticks: int = 0) -> Any:
        start = {"cells": self.cells, "direction": self.direction, "body": self.body, "seed": 1}
        game = Game("wrap", width=WIDTH, height=HEIGHT, foods=self.foods, **start)
        for _ in range(ticks):
            game.step()
        return game


def things_in(game: Any) -> dict[Cell, str]:
    things = {(x, y): "empty" for y in range(HEIGHT) for x in range(WIDTH)}
    return things | ({game.food: "food"} if game.food else {}) | dict.fromkeys(game.body, "snake")


def draw_every_tick(answer: Any, *case: Any) -> dict[str, Any]:
    scene = Scene(*case)
    game, canvas = scene.game(), PaperCanvas(WIDTH * scene.size, HEIGHT * scene.size)
    answer(canvas, game)
    for _ in range(scene.ticks):
        game.step()
        answer(canvas, game)
    return {"_marks": canvas.marks, "_snake": game.cells}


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
    return {"_marks": canvas.marks, "_snake": game.cells}


def flaw_in_picture(seen: Any, *case: Any) -> str | None:
    """A picture is right if no colour stands for two different things."""
    scene = Scene(*case)
    game = scene.game(scene.ticks)
    if seen["_snake"] != game.cells:
        return "Your code changes the snake. Drawing should only look at the game."
    things = things_in(game)
    colours = cell_colours(seen["_marks"], WIDTH, HEIGHT, scene.size)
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
    return picture_of(seen["_marks"], WIDTH, HEIGHT, scene.size)


def any_scene(rng: Random) -> Any:
    cells = any_snake(rng, WIDTH, HEIGHT, most=8)
    free = set(product(range(WIDTH), range(HEIGHT))) - set(cells)
    ways = [(dx, dy) for dx, dy in WAYS if (cells[0][0] + dx, cells[0][1] + dy) in free]
    ticks = 1 if ways else 0
    foods = [any_cell(rng, WIDTH, HEIGHT)]
    return cells, rng.choice(ways or WAYS), foods, ticks, rng.choice([12, 30]), rng.choice(BODIES)


def after_a_step(length: int) -> Any:
    game = Game(width=length + 1, height=2, cells=[(x, 0) for x in range(length, 0, -1)], seed=1)
    return PaperCanvas(10 * game.width, 20), game, (0, 0)


ON_A_CANVAS: dict[str, Any] = {
    "generate": any_scene,
    "accept": lambda seen, *case: flaw_in_picture(seen, *case) or True,
    "describe": tell_scene,
    "picture": show_scene,
    "errors": BODY_ERRORS,
    "given": [
        f'GROUND = "{GROUND}"\nSNAKE = "{SNAKE}"\nFOOD = "{FOOD}"',
        'fill_cell = recall("fill_cell")',
    ],
}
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
    cases=STILLS + FILMS,
    hidden=HIDDEN,
    run=draw_every_tick,
    **ON_A_CANVAS,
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
    cases=FILMS,
    hidden=HIDDEN,
    run=draw_each_change,
    cost=[
        Cost(
            "O(1)",
            after_a_step,
            sizes=(5, 40),
            count=lambda canvas, *_: len(canvas.marks),
            advice="Each step here is a shape that you painted. Only two cells changed.",
        )
    ],
    **ON_A_CANVAS,
    hints=[
        "At most three cells change: the old tail, the new head and the food. But the tail does "
        "not always move. When does it stay?",
        "If the tail is no longer at `old_tail`, paint that cell with GROUND. After that, paint "
        "the head. Then paint the food, if it is not None.",
    ],
    why="The cells between the two ends look as they did, so the work is the same at any length.",
)
