"""`draw`, the whole picture of a game."""

from typing import Any

from snakekit import DOWN, RIGHT, Exercise
from snakekit.exercises.course.draw.cases import FILMS, HIDDEN, ON_A_CANVAS, THREE, Scene
from snakekit.exercises.course.draw.solutions import draw
from snakekit.exercises.course.snakes import winding

STILLS = [([(2, 1)], RIGHT, [(0, 2)], 0, 20), (THREE, DOWN, [(3, 2)], 0, 36)]
FULL_BOARD: tuple[object, ...] = (winding(12), RIGHT, [], 0, 20)


def draw_every_tick(answer: Any, *case: Any) -> dict[str, Any]:
    """Have the answer draw the start and then each tick, all on one canvas."""
    scene = Scene(*case)
    game, canvas = scene.game(), scene.canvas()
    answer(canvas, game)
    for _ in range(scene.ticks):
        game.step()
        answer(canvas, game)
    return {"_marks": canvas.marks, "_snake": game.cells}


EXERCISE = Exercise(
    draw,
    cases=[*STILLS, *FILMS, FULL_BOARD],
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
