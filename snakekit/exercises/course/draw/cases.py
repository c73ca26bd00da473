"""Games to draw, and how a picture of one is judged. Any colours and shapes will do."""

from collections import deque
from itertools import combinations, product
from random import Random
from typing import Any, NamedTuple

from snakekit import DOWN, LEFT, RIGHT, UP, Board, Game
from snakekit.bodies import Cell
from snakekit.engine.directions import Direction
from snakekit.exercises.course.draw.solutions import FOOD, GROUND, SNAKE
from snakekit.exercises.course.paper import BARE, Mark, PaperCanvas, cell_colours, picture_of
from snakekit.exercises.course.snakes import BODIES, BODY_ERRORS, WAYS, any_cell, any_snake, winding
from snakekit.language import N_, gettext, ngettext, nrecorded, recorded

WIDTH, HEIGHT = 4, 3


# The picture that `draw_changes` finds. No learner would pick these, so new paint stands out.
OLD_PAINT = {"empty": "#141c2a", "snake": "#3ecf8d", "food": "#ff6346"}
HAS_OLD_PAINT = {
    "empty": N_("This tick changed the empty cell {cell}, but it still has its old paint."),
    "snake": N_("This tick changed the snake at {cell}, but it still has its old paint."),
    "food": N_("This tick changed the food at {cell}, but it still has its old paint."),
}
SAME_COLOUR = {
    ("empty", "food"): N_("The food's cell {other} has the same colour as the empty cell {one}."),
    ("empty", "snake"): N_("The snake's cell {other} has the same colour as the empty cell {one}."),
    ("food", "snake"): N_("The snake's cell {other} has the same colour as the food's cell {one}."),
}
ONE_COLOUR = N_("The whole canvas is one colour. The snake and the food must show on the ground.")
MAX_MARKS_REPLAYED = 30


class Scene(NamedTuple):
    """A game to draw: how it starts, how many ticks it then plays, and a cell's size in pixels."""

    cells: list[Cell]
    direction: Direction
    foods: list[Cell]
    ticks: int
    size: int
    body: type = deque

    def canvas(self) -> PaperCanvas:
        return PaperCanvas(WIDTH * self.size, HEIGHT * self.size)

    def game(self, ticks: int = 0) -> Game:
        """Return a new game that has played this many ticks."""
        game = Game(
            "wrap",
            width=WIDTH,
            height=HEIGHT,
            cells=self.cells,
            direction=self.direction,
            foods=self.foods,
            body=self.body,
            seed=1,
        )
        for _ in range(ticks):
            game.step()
        return game


def things_in(game: Game) -> dict[Cell, str]:
    """Return what is on each cell: "empty", "food" or "snake"."""
    things = {(x, y): "empty" for y in range(HEIGHT) for x in range(WIDTH)}
    if game.food is not None:
        things[game.food] = "food"
    for cell in game.body:
        things[cell] = "snake"
    return things


def flaw_in_picture(seen: Any, *case: Any) -> str | None:
    """Say what is wrong with a picture. It is right if no colour stands for two things."""
    scene = Scene(*case)
    game = scene.game(scene.ticks)
    if seen["_snake"] != game.cells:
        return gettext("Your code changes the snake. Drawing should only look at the game.")
    things = things_in(game)
    colours = cell_colours(seen["_marks"], WIDTH, HEIGHT, scene.size)
    if set(colours.values()) == {BARE}:
        return off_the_canvas(seen["_marks"], scene) or gettext("No cell has paint in its middle.")
    if len(set(colours.values())) == 1 and len(set(things.values())) > 1:
        if once_had_two_colours(seen["_marks"], scene.size):
            return gettext(
                "The whole canvas is one colour. The snake and the food must show on the ground. "
                "Yours paints over them, and new paint covers old paint."
            )
        return off_the_canvas(seen["_marks"], scene) or gettext(ONE_COLOUR)
    if set(colours.values()) == {GROUND}:
        return gettext(
            "The snake fills the board here, but the whole canvas has the ground's colour."
        )
    for cell, thing in things.items():
        if colours[cell] in OLD_PAINT.values() and colours[cell] != OLD_PAINT[thing]:
            return gettext(HAS_OLD_PAINT[thing]).format(cell=cell)
    for one, other in combinations(sorted(things, key=things.__getitem__), 2):
        if things[one] != things[other] and colours[one] == colours[other]:
            return off_the_canvas(seen["_marks"], scene) or why_alike(
                scene, things, colours, one, other
            )
    return None


def off_the_canvas(marks: list[Mark], scene: Scene) -> str | None:
    """Tell of a box that misses the canvas. What it was to show is missing, whatever its colour."""
    canvas = scene.canvas()
    for kind, _colour, numbers in marks:
        if kind == "box":
            left, top, right, bottom = numbers
            if left >= canvas.width or top >= canvas.height or right < 0 or bottom < 0:
                return ngettext(
                    "Your code paints a box at the pixel ({left:g}, {top:g}), which is off the "
                    "canvas. On this canvas a cell is {count} pixel wide.",
                    "Your code paints a box at the pixel ({left:g}, {top:g}), which is off the "
                    "canvas. On this canvas a cell is {count} pixels wide.",
                    scene.size,
                ).format(left=left, top=top, count=scene.size)
    return None


def once_had_two_colours(marks: list[Mark], size: int) -> bool:
    """Return whether two paints showed at once, at some moment while the picture was painted."""
    return any(
        len(set(cell_colours(marks[:count], WIDTH, HEIGHT, size).values()) - {BARE}) > 1
        for count in range(2, min(len(marks), MAX_MARKS_REPLAYED))
    )


def why_alike(
    scene: Scene, things: dict[Cell, str], colours: dict[Cell, str], one: Cell, other: Cell
) -> str:
    """Say why two different things have one colour. If either is an empty cell, `one` is."""
    if scene.ticks and (things[one], things[other]) == ("empty", "snake"):
        before, now = scene.game(scene.ticks - 1).cells, scene.game(scene.ticks).cells
        if other == before[-1] == now[-1]:
            return gettext(
                "The snake ate, so its tail stays on {cell}. Yours paints the ground there."
            ).format(cell=other)
        if other == before[-1] == now[0]:
            return gettext(
                "The head is on {cell}, which the tail just left, and that cell looks empty. "
                "The last paint on it must be the snake's."
            ).format(cell=other)
        ground = {colours[cell] for cell in things if things[cell] == "empty"}
        if one in scene.cells and len(ground) > 1:  # or the snake has lost its paint instead
            return gettext(
                "The snake has left {cell}, but it is still painted there. Old paint stays until "
                "it is covered."
            ).format(cell=one)
    alike = gettext(SAME_COLOUR[things[one], things[other]]).format(one=one, other=other)
    return alike + " " + gettext("The check looks at the pixel in the middle of each.")


def tell_scene(*case: Any) -> str:
    scene = Scene(*case)
    canvas, game = scene.canvas(), scene.game(scene.ticks)
    if scene.ticks == 0:
        # Translators: shorten the unit, so that it suits any number.
        when = recorded("On a new canvas of {width} by {height} pixels")
    else:
        # Translators: shorten "pixels", so that it suits any number.
        when = nrecorded(
            "After {count} tick on one canvas of {width} by {height} pixels",
            "After {count} ticks on one canvas of {width} by {height} pixels",
            scene.ticks,
        )
    when = when.format(count=scene.ticks, width=canvas.width, height=canvas.height)
    # Translators: game.food is code, so it stays as it is.
    what = recorded("the snake is {cells}, and game.food is {food}")
    return f"# {when}\n# {what.format(cells=game.cells, food=game.food)}"


def show_scene(seen: Any, *case: Any) -> Board | str:
    scene = Scene(*case)
    if seen is None:
        return Board.of(scene.game())
    return picture_of(seen["_marks"], WIDTH, HEIGHT, scene.size)


def any_scene(rng: Random) -> tuple[object, ...]:
    """Return the fields of a `Scene` that plays one tick, or none if the snake is trapped."""
    cells = any_snake(rng, WIDTH, HEIGHT, most=8)
    free = set(product(range(WIDTH), range(HEIGHT))) - set(cells)
    ways = [(dx, dy) for dx, dy in WAYS if (cells[0][0] + dx, cells[0][1] + dy) in free]
    ticks = 1 if ways else 0
    foods = [any_cell(rng, WIDTH, HEIGHT)]
    return cells, rng.choice(ways or WAYS), foods, ticks, rng.choice([12, 30]), rng.choice(BODIES)


# The options that `draw` and `draw_changes` share.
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
FILMS = [  # scenes that move
    (THREE, DOWN, [(0, 2)], 1, 20),
    (THREE, DOWN, [(2, 1), (3, 2)], 1, 20),
    (THREE, DOWN, [(2, 2), (3, 1)], 2, 12),  # a move shows the ground's colour, then a meal
    (CHASE, RIGHT, [(3, 0)], 2, 20),  # the head ends on the cell that the tail is leaving
    (winding(11), RIGHT, [(3, 2)], 1, 20),  # the board fills, so there is no food
]
HIDDEN = [([(3, 2)], UP, [(3, 0), (0, 0)], 2, 50), ([(0, 1), (1, 1)], LEFT, [(0, 0)], 2, 15)]
