"""Lessons 08, 09 and 11: what a check of a picture or of a loop must also get right."""

import asyncio
import subprocess
import sys
import time

from snakekit.exercises.catalog import course_exercises
from tests.exercises.notebook import Notebook, graded

EXERCISES = course_exercises()
EARLIER = """
import asyncio, math, time
GROUND, SNAKE, FOOD = "black", "lime", "red"
turn, direction_for = recall("turn"), recall("direction_for")
fill_cell, draw, next_direction = recall("fill_cell"), recall("draw"), recall("next_direction")
"""


def judged(name, code):
    return graded(name, EARLIER, code)


def changed(name, old, new):
    assert old in EXERCISES[name].source
    return EXERCISES[name].source.replace(old, new)


GROUND = "canvas.fill_rect(0, 0, canvas.width, canvas.height)"
HEAD = "fill_cell(canvas, game.body[0], size, SNAKE)"
TAIL = "if old_tail != game.body[-1]:"


def test_the_tail_must_be_erased_before_the_head_is_painted():
    source = changed("draw_changes", HEAD, "pass").replace(TAIL, f"{HEAD}\n    {TAIL}")
    assert "which the tail just left" in judged("draw_changes", source).message


def test_a_loop_must_be_async():
    assert "async def" in judged("game_loop", "def game_loop(a, b, c): b.clear()").advice


def test_a_wrong_loop_is_shown_beside_a_right_one():
    result = judged("game_loop", changed("game_loop", "game.step()", "game.step(); game.step()"))
    *_, allowed, yours = result.focus.example.panels
    assert allowed.text != yours.text


def test_a_wrong_picture_is_shown():
    example = judged("draw", changed("draw", GROUND, "pass")).focus.example
    assert 'fill="lime"' in example.panels[-1].pictures[0]


def test_a_check_inside_a_running_loop_puts_real_time_back():
    notebook = Notebook(EARLIER, changed("steady_loop", "step()\n", "1 / 0\n"))

    async def check_as_jupyter_does():
        loop = asyncio.get_running_loop()
        assert "ZeroDivisionError" in notebook.value("check(steady_loop)").message
        assert asyncio.get_running_loop() is loop

    asyncio.run(check_as_jupyter_does())
    assert notebook.value("time") is sys.modules["time"] is time


def test_the_exercises_load_no_widget_library():
    code = (
        "import sys; from snakekit.exercises.course.time import steady_loop;"
        "from snakekit.exercises.course.draw import draw_changes;"
        "from snakekit.exercises.course.game import game_loop;"
        "print([name for name in sys.modules if name.startswith(('ipy', 'anywidget'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
