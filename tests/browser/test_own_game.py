"""Lesson 09's solved game, played with the keyboard, and then with a beginner's mistakes in it."""

import re

import pytest
from PIL import ImageColor
from playwright.sync_api import expect

from snakekit.exercises.catalog import course_exercises
from snakekit.exercises.course.draw.solutions import FOOD, SNAKE
from tests.browser.table import NO_LIMITS
from tests.lessons.solving import solved

WIDTH, HEIGHT, SIZE = 20, 15, 48
GAME, SCRATCH = 0, 1  # two code cells that the tests put above the lesson
EXERCISES = course_exercises()

# A game that cannot end, and that counts its frames.
ENDLESS = """
frames = []
async def game_loop(game, waiting, canvas):
    game.wraps = True
    while True:
        game.step()
        draw(canvas, game)
        frames.append(game.cells)
        await asyncio.sleep(0.05)
"""


@pytest.fixture
def lesson(reuse, shared_page):
    def lesson():
        with shared_page.open(lesson_cells()) as notebook:
            notebook.run(2)
            yield notebook

    return reuse(lesson)


def lesson_cells():
    notebook = solved("09-game.ipynb")
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    code = [cell for cell in code if not cell.source.startswith(("quiz(", "play("))]
    # Only the two cells in use are left on the page, which keeps a slow machine's browser quick.
    whole_lesson = "\n".join(cell.source for cell in code) + "\nfrom IPython import display"
    return ["", "", f"{whole_lesson}\n{NO_LIMITS}\ndisplay.clear_output()"]


def show(lesson, change="", game="my_game()"):
    """Put the solutions back, make a change to them, and show the game."""
    solutions = "\n".join(EXERCISES[name].source for name in ("on_key", "game_loop"))
    lesson.command("notebook:clear-cell-output", GAME)
    lesson.set_source(GAME, f"{solutions}\n{change}\n{game}")
    lesson.run(GAME)
    lesson.output(GAME).locator(".snakekit-card", has_text="Click to").wait_for()


def start(lesson, change="", game="my_game()"):
    show(lesson, change, game)
    lesson.click_board(GAME)


def says(lesson, words):
    expect(lesson.output(GAME)).to_contain_text(words)


def painted(lesson, colour):
    pixels, wanted = lesson.pixels(GAME), ImageColor.getcolor(colour, "RGBA")
    cells = [(x, y) for x in range(WIDTH) for y in range(HEIGHT)]
    return [(x, y) for x, y in cells if pixels.getpixel((x * SIZE + 9, y * SIZE + 9)) == wanted]


def assert_the_notebook_has_its_keys(lesson):
    lesson.set_source(SCRATCH, "")
    lesson.cell(SCRATCH).locator(".cm-content").click()
    lesson.page.keyboard.type("wasd")
    lesson.wait_until(lambda: lesson.sources()[SCRATCH] == "wasd", "the typing")


def test_the_snake_eats_dies_and_is_steered_with_the_mouse_away(lesson):
    start(lesson)
    says(lesson, "Click to go again")
    snake = painted(lesson, SNAKE)
    assert len(snake) > 3 and snake == [(x, 7) for x in range(WIDTH - len(snake), WIDTH)]
    says(lesson, f"Score: {len(snake) - 3}")
    assert len(painted(lesson, FOOD)) == 1

    lesson.click_board(GAME)
    lesson.page.mouse.move(0, 0)
    expect(lesson.output(GAME).locator(".snakekit-card")).to_have_count(0)
    for key in ("ArrowLeft", "s", "ArrowLeft", "ArrowDown"):  # a reversal, then three quick turns
        lesson.page.keyboard.press(key)
    says(lesson, "Click to go again")
    snake = painted(lesson, SNAKE)
    assert snake == [(snake[0][0], y) for y in range(HEIGHT - len(snake), HEIGHT)]


def test_a_click_on_a_still_canvas_leaves_the_keys_to_the_notebook(lesson):
    lesson.set_source(GAME, "framed(Canvas(width=200, height=60))")
    lesson.run(GAME)
    expect(lesson.canvas(GAME)).to_have_css("pointer-events", "none")
    lesson.click_board(GAME)
    lesson.page.keyboard.press("Shift+Enter")
    expect(lesson.cell(SCRATCH)).to_have_class(re.compile("jp-mod-active"))


def test_the_file_that_is_taken_home_plays(lesson):
    start(lesson, game="%run -i my_game.py")
    lesson.wait_until(lambda: len(painted(lesson, SNAKE)) >= 3, "the snake")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("...", "Write game_loop first"),
        ("await asyncio.sleep(0.01); game.stpe()", "in game_loop, line"),
        ("while True: game.step()", "must reach an `await`"),
        ("import time; time.sleep(game.tick_ms)", "time.sleep counts in seconds"),
        ("from ipycanvas import hold_canvas\n    with hold_canvas(): 1 / 0", "ZeroDivisionError"),
    ],
)
def test_a_broken_loop_says_why_and_gives_the_keys_back(lesson, body, words):
    start(lesson, f"async def game_loop(game, waiting, canvas):\n    {body}")
    says(lesson, words)
    expect(lesson.page.locator(".snakekit-held")).to_have_count(0)
    assert not lesson.evaluate("canvas._canvas_manager._caching")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (("tick_ms / 1000", "tick_ms"), "It will wait for 200 seconds"),
        (('game.status == "playing"', "setattr(game, 'status', 'dead') is None"), "game is over"),
        (("game.step()", "game.food = (20, 3); game.step()"), "food is off the board"),
    ],
)
def test_a_loop_that_only_looks_frozen_is_told_why(lesson, change, words):
    start(lesson, EXERCISES["game_loop"].source.replace(*change))
    says(lesson, words)


def test_a_loop_with_no_await_is_told_so(lesson):
    start(lesson, EXERCISES["game_loop"].source.replace("await ", ""))
    says(lesson, "without `await`")


def test_an_error_in_the_handler_is_shown_as_text(lesson):
    start(lesson, f"{ENDLESS}\ndef on_key(event, waiting): event['<b>kee</b>']")
    lesson.wait_until(lambda: lesson.evaluate("frames"), "a frame")
    lesson.page.keyboard.press("ArrowUp")
    says(lesson, "KeyError: '<b>kee</b>'")


def test_the_snake_is_there_before_the_first_click(lesson):
    show(lesson)
    lesson.wait_until(lambda: painted(lesson, SNAKE) == [(2, 7), (3, 7), (4, 7)], "the snake")
    assert painted(lesson, FOOD) == [(10, 7)]


def test_clearing_stops_the_loop(lesson):
    start(lesson, ENDLESS)
    lesson.wait_until(lambda: lesson.evaluate("frames"), "a frame")
    lesson.command("notebook:clear-cell-output", GAME)
    stage = "__import__('snakekit.live.stage').live.stage._stages[-1]"
    lesson.wait_until(lambda: lesson.evaluate(f"not {stage}.keyboard.held"), "the release")
    count = lesson.evaluate("len(frames)")
    assert_the_notebook_has_its_keys(lesson)
    assert lesson.evaluate("len(frames)") == count


@pytest.mark.parametrize(
    ("work", "ticks", "words"),
    [
        ("Thread(target=steps).start()", 2, "keys too late"),
        ("worker = Thread(target=steps); worker.start(); worker.join()", 2, "keys too late"),
        ("Thread(target=lambda: 1 / 0).start()", 2, "ZeroDivisionError"),
        ("steps()", 25, "keys too late"),  # longer than the guard waits for one step
        ("time.sleep(100)", 300, "time.sleep counts in seconds"),
    ],
)
def test_any_loop_is_measured_or_its_fault_is_shown(lesson, work, ticks, words):
    loop = f"""
import time
from threading import Thread
from snakekit.live.stopwatch import measurements, try_loop
measurements.clear()
def my_loop(step, period, ticks):
    steps = lambda: [(step(), time.sleep(period)) for _ in range(ticks)]
    {work}
"""
    start(lesson, loop, f"try_loop(my_loop, draw, ticks={ticks})")
    says(lesson, words)
