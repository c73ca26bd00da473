"""`draw_changes`, which paints only what a tick changed."""

from typing import Any

from snakekit import Cost, Exercise, Game
from snakekit.bodies import Cell
from snakekit.exercises.course.draw.cases import (
    FILMS,
    HIDDEN,
    OLD_PAINT,
    ON_A_CANVAS,
    Scene,
    things_in,
)
from snakekit.exercises.course.draw.solutions import draw_changes
from snakekit.exercises.course.paper import PaperCanvas


def draw_each_change(answer: Any, *case: Any) -> dict[str, Any]:
    """Paint the start in old paint, and have the answer bring it up to date after each tick."""
    scene = Scene(*case)
    game, canvas = scene.game(), scene.canvas()
    for cell, thing in things_in(game).items():
        x, y = cell[0] * scene.size, cell[1] * scene.size
        canvas.marks.append(("box", OLD_PAINT[thing], (x, y, x + scene.size, y + scene.size)))
    for _ in range(scene.ticks):
        old_tail = game.body[-1]
        game.step()
        answer(canvas, game, old_tail)
    return {"_marks": canvas.marks, "_snake": game.cells}


def after_a_step(length: int) -> tuple[PaperCanvas, Game, Cell]:
    """Return the arguments for a straight snake whose tail has just left (0, 0)."""
    game = Game(width=length + 1, height=2, cells=[(x, 0) for x in range(length, 0, -1)], seed=1)
    return PaperCanvas(10 * game.width, 20), game, (0, 0)


EXERCISE = Exercise(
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
