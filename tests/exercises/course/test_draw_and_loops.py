"""Lessons 08, 09 and 11: unusual right answers pass, and wrong ones are told why."""

import asyncio
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from snakekit.exercises.catalog import course_exercises
from tests.exercises.notebook import Notebook, graded

EXERCISES = course_exercises()
EARLIER = """
import asyncio, math, time
GROUND, SNAKE, FOOD = "black", "lime", "red"
turn, direction_for = recall("turn"), recall("direction_for")
fill_cell, draw, next_direction = recall("fill_cell"), recall("draw"), recall("next_direction")
"""


def answers(name):
    text = (Path(__file__).parent / name).read_text(encoding="utf-8")
    entries = re.findall(r"^=== (\w+): ([^\n]+)\n(.*?)(?=^===|\Z)", text, re.M | re.S)
    return [pytest.param(*entry, id=f"{entry[0]}: {entry[1]}") for entry in entries]


def judged(name, code):
    return graded(name, EARLIER, code)


def changed(name, old, new):
    assert old in EXERCISES[name].source
    return EXERCISES[name].source.replace(old, new)


@pytest.mark.parametrize(("name", "style", "code"), answers("draw_and_loops.txt"))
def test_an_unusual_right_answer_passes(name, style, code):
    result = judged(name, code)
    assert result.passed, result.message


WAIT = "await asyncio.sleep(game.tick_ms / 1000)"
INPUT = "game.direction = next_direction(game.direction, waiting)"
UNTIL = "await asyncio.sleep(deadline - time.perf_counter())"
GROUND = "canvas.fill_rect(0, 0, canvas.width, canvas.height)"
FOOD = "fill_cell(canvas, game.food, size, FOOD)"
HEAD = "fill_cell(canvas, game.body[0], size, SNAKE)"
TAIL = "if old_tail != game.body[-1]:"
BREAK = "\n        "


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("board_text", 'return "\\n".join(rows)', 'print("\\n".join(rows))', "print only shows"),
        ("board_text", 'return "\\n".join(rows)', "return rows", "should be a string"),
        ("fill_cell", "fill_style =", "fillStyle =", "the colour is not"),
        ("fill_cell", "= colour", '= "colour"', "cells filled"),
        ("fill_cell", "fill_rect", "fillRect", "has no fillRect"),
        ("fill_cell", "size, size)", "size + 9, size)", "paint beside it: True"),
        ("fill_cell", "size, size)", "3, 3)", "cells filled: {}"),
        ("draw", GROUND, "pass", "it is still painted there"),
        ("draw", "if game.food is not None:", "if True:", "is None"),
        ("draw", FOOD, "pass", "cannot tell the food at (0, 2) from the empty cell"),
        ("draw", "size, FOOD", "size, SNAKE", "from the food"),
        ("draw", FOOD, f"canvas.fill_style = GROUND; {GROUND}", "one colour"),
        ("draw", "in game.body:", "in game.cells[:1]:", "cannot tell the snake"),
        ("draw", "canvas.width // game.width", "20", "cannot tell"),
        ("draw", "size, SNAKE", "size, (0, 255, 0)", "A colour is a string"),
        ("draw", FOOD, f"{FOOD}; game.step()", "changes the snake"),
        ("draw_changes", TAIL, "if True:", "its tail stays"),
        ("draw_changes", TAIL, "if False:", "still has its old paint"),
        ("draw_changes", HEAD, "pass", "still has its old paint"),
        ("draw_changes", FOOD, "pass", "changed the food at (3, 2)"),
        ("draw_changes", "old_tail, size, GROUND", "old_tail, size, SNAKE", "still painted"),
        ("draw_changes", HEAD, "draw(canvas, game)", "a shape that you painted"),
        ("on_key", "is not None:", "is None:", "did not change"),
        ("next_direction", "len(waiting) > 0", "True", "IndexError"),
        ("game_loop", "await asyncio", "asyncio", "never waits"),
        ("game_loop", "await asyncio", "time", "stops all of Python"),
        ("game_loop", "await asyncio.sleep", "from time import sleep; sleep", "stops all"),
        ("game_loop", f"{BREAK}{WAIT}", f"\n    {WAIT}", "inside the loop"),
        ("game_loop", " / 1000", "", "waits 200 seconds"),
        ("game_loop", "game.tick_ms / 1000", "0.2", "is 50 milliseconds"),
        ("game_loop", 'game.status == "playing"', "True", "your loop goes on"),
        ("game_loop", "while game", "if game", "the game is not over"),
        ("game_loop", "game.step()", "game.step", "never moves"),
        ("game_loop", "game.step()", "game.step(); game.step()", "twice"),
        ("game_loop", "game.direction = ", "direction = ", "keep the result"),
        ("game_loop", INPUT, "game.direction = None", "Does your `next_direction` pass"),
        ("game_loop", f"{INPUT}{BREAK}game.step()", f"game.step(); {INPUT}", "Before each step"),
        ("game_loop", "draw(canvas, game)", "pass", "Nothing new is on the canvas"),
        (
            "game_loop",
            f"game.step(){BREAK}draw(canvas, game)",
            "draw(canvas, game); game.step()",
            "Draw after the step",
        ),
        ("steady_loop", UNTIL, "await asyncio.sleep(period)", "The step itself takes time"),
        (
            "steady_loop",
            "step()\n",
            "deadline = time.perf_counter(); step()\n",
            "a little too long",
        ),
        ("steady_loop", " - time.perf_counter()", "", "not the time to wake up"),
        ("steady_loop", "deadline += period", "pass", "too early"),
        ("steady_loop", "range(ticks)", "range(ticks - 1)", "it ran 5 times"),
        ("steady_loop", "for _ in range(ticks)", "while True", "more often"),
        ("steady_loop", "await asyncio", "asyncio", "never waits"),
        ("steady_loop", "await asyncio", "time", "stops all of Python"),
        (
            "steady_loop",
            UNTIL,
            "while time.perf_counter() < deadline: pass",
            "looking at the clock",
        ),
        (
            "steady_loop",
            UNTIL,
            "while time.perf_counter() < deadline: await asyncio.sleep(0)",
            "looking at the clock",
        ),
        ("next_deadline", "<=", "<", "Not yet"),
    ],
)
def test_a_wrong_answer_is_told_why(name, old, new, words):
    result = judged(name, changed(name, old, new))
    assert not result.passed
    assert words in result.message, result.message
    assert result.heading in result.html()
    if name == "game_loop":
        *_, allowed, yours = result.focus.example.panels
        assert allowed.text != yours.text


def test_the_tail_must_be_erased_before_the_head_is_painted():
    source = changed("draw_changes", HEAD, "pass").replace(TAIL, f"{HEAD}\n    {TAIL}")
    assert "which the tail just left" in judged("draw_changes", source).message


def test_a_loop_must_be_async():
    assert "async def" in judged("game_loop", "def game_loop(a, b, c): b.clear()").advice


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
        "import sys; from snakekit.exercises.course import pacing;"
        "from snakekit.exercises.course.draw import whole_game;"
        "from snakekit.exercises.course.loop import main_loop;"
        "print([name for name in sys.modules if name.startswith(('ipy', 'anywidget'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
