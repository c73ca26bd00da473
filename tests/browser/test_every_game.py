"""What each kind of game must do: `play`, a `Mode`, a `Stage` and `try_loop`."""

import pytest
from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.arcade import CELLS, KINDS, SPARE, Cabinet
from tests.sampling import sample

STATES = ["playing", "ready", "paused", "over"]

# anywidget gives a widget's module 2 s to load. This makes every page too slow for that.
SLOW_PAGE = """
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = (ms) => timeout(ms === 2000 ? 0 : ms);
"""
# JupyterLab looks for a widget's model for 2 s. This makes the page sleep through them, once.
BUSY_PAGE = """
    const later = setTimeout, isBusy = !sessionStorage.wasBusy;
    sessionStorage.wasBusy = "yes";
    window.setTimeout = (action, ms, ...more) => {
        const isLooking = isBusy && ms === 100 && new Error().stack.includes("get_model");
        return later(action, isLooking ? 2100 : ms, ...more);
    };
"""
COUNT_REVEALS = """
    window.reveals = 0;
    const scrollIntoView = Element.prototype.scrollIntoView;
    Element.prototype.scrollIntoView = function (...options) {
        if (this.matches(".snakekit-console")) window.reveals += 1;
        scrollIntoView.apply(this, options);
    };
"""


@pytest.fixture
def notebook(reuse, browser, server):
    def arcade():
        with lab.open_notebook(browser, server, CELLS) as notebook:
            notebook.page.add_init_script(SLOW_PAGE)  # from the first reload on
            notebook.page.add_init_script(COUNT_REVEALS)
            notebook.page.evaluate(f"() => {{ {COUNT_REVEALS} }}")
            notebook.run(0)
            yield notebook

    return reuse(arcade)


@pytest.fixture(params=sample(["Mode", "Stage", "try_loop"], rest=["play"]))
def cabinet(request, notebook):
    """A `Mode` runs inside `play`, so it stands for both."""
    return Cabinet(notebook, request.param)


def test_a_russian_layout_and_an_input_method_steer_and_pause(cabinet):
    cabinet.bring_to("playing")
    for key, code, direction in [
        ("ц", "KeyW", (0, -1)),
        ("Ф", "KeyA", (-1, 0)),
        ("Process", "KeyS", (0, 1)),
        ("Unidentified", "KeyD", (1, 0)),
    ]:
        cabinet.notebook.send_key(key, code)
        cabinet.wait_for(f"game.direction == {direction}")
    cabinet.notebook.send_key("Process", "Space")
    cabinet.says("Paused")


def test_a_new_game_is_in_view_after_shift_enter(cabinet):
    notebook = cabinet.notebook
    cabinet.show()
    cabinet.clear()
    notebook.set_source(SPARE, "\n" * 80)  # so that the page can scroll
    notebook.cell(cabinet.index).locator(".cm-content").click()
    notebook.cell(cabinet.index).evaluate("cell => cell.scrollIntoView()")
    cabinet.press("Shift+Enter")
    expect(notebook.canvas(cabinet.index)).to_be_in_viewport(ratio=0.99)
    notebook.set_source(SPARE, "")


def test_run_all_scrolls_to_no_game(notebook):
    for kind in KINDS.keys() - {"play"}:
        notebook.set_source(Cabinet(notebook, kind).index, "")
    cabinet = Cabinet(notebook, "play")
    cabinet.show()
    cabinet.clear()
    notebook.page.evaluate("reveals = 0")
    notebook.run_all()
    cabinet.says("Click to")
    assert cabinet.stands_still()
    assert notebook.page.evaluate("reveals") == 0


def test_pause_and_restart(cabinet):
    cabinet.bring_to("paused")
    cabinet.ask("globals().update(first=game, ticks=game.ticks)")
    cabinet.press("x")
    assert cabinet.stands_still()
    cabinet.press("ArrowDown")  # goes on, and steers at once
    cabinet.wait_for("game is first and game.ticks > ticks and game.direction == DOWN")
    cabinet.press("p")
    cabinet.says("Paused")
    cabinet.press("Space")
    cabinet.sees_it_move()
    cabinet.press("Space")
    cabinet.says("Paused")
    cabinet.press("r")
    cabinet.wait_for("game is not first and game.ticks > 0")
    cabinet.press("Space")


def test_end(cabinet):
    cabinet.bring_to("over")
    cabinet.ask("globals().update(first=game)")
    cabinet.press("ArrowDown")  # must not be kept for the next game
    assert cabinet.stands_still()
    cabinet.click()
    cabinet.wait_for("game is not first and game.ticks > 1")
    assert cabinet.ask("game.direction") == [1, 0]
    cabinet.says(" again.")


def test_stop(cabinet):
    cabinet.bring_to("playing")
    cabinet.notebook.command("notebook:interrupt-kernel")
    expect(cabinet.output.locator(".snakekit-card b")).to_be_visible()
    assert cabinet.stands_still()
    cabinet.says("Click")
    cabinet.click()
    cabinet.sees_it_move()
    cabinet.press("Space")


@pytest.mark.parametrize("turn", sample([0], rest=[1, 2, 3]))
def test_reload(notebook, turn):
    """Each turn has every kind and every state. Over the four, each kind meets each state."""
    cabinets = [Cabinet(notebook, kind) for kind in KINDS]
    playing, *idle = cabinets[turn:] + cabinets[:turn]
    for cabinet, state in zip(idle, STATES[1:], strict=True):
        cabinet.bring_to(state)
    playing.bring_to("playing")
    pictures = [cabinet.picture() for cabinet in idle]
    if turn == 0:
        notebook.page.add_init_script(BUSY_PAGE)
    notebook.reload()

    for cabinet, picture, words in zip(
        idle, pictures, ["Click to", "Paused", " again."], strict=True
    ):
        cabinet.says(words)
        assert cabinet.picture() == picture
    playing.says("Paused")
    expect(notebook.page.locator(".snakekit-live")).to_have_count(len(KINDS))
    expect(notebook.page.locator(".snakekit-symptom")).to_have_count(0)
    assert notebook.page.evaluate("reveals") == 0
    tick = Cabinet(notebook, "Mode").ask("game.ticks")
    expect(notebook.page.locator(".snakekit-structure")).to_contain_text(f"tick {tick}")
    playing.click()
    playing.sees_it_move()
    playing.press("Space")


def test_a_reload_spoils_no_canvas_that_the_kit_cannot_draw_again(notebook):
    stage = Cabinet(notebook, "Stage")
    stage.show(short=True, code="show_stage({}, redraws=False)")
    stage.click()
    stage.says(" again.")
    stage.wait_for("stages._stages[-1].canvas.image_data is not None")
    picture = stage.picture()
    for kind in KINDS.keys() - {"Stage"}:  # or their frames would name a canvas after the reload
        Cabinet(notebook, kind).clear()
    notebook.set_source(SPARE, "plain = Canvas(width=9, height=9)\nplain.clear()\nplain")
    notebook.run(SPARE)
    notebook.reload()
    stage.says(" again.")
    assert stage.picture() == picture
    notebook.set_source(SPARE, "plain.fill_rect(0, 0, 9, 9)\nplain")
    notebook.run(SPARE)
    notebook.scroll_to(SPARE)
    notebook.wait_until(lambda: notebook.pixels(SPARE).getbbox(), "the square")


# Each adds to `beats` for as long as any part of it lives, and calls `step` unless it is stuck.
LOOPS = {
    "polls": "def loop(step, *_):\n    while True: step(); poll(0.05)",
    "sleeps, and catches all": """def loop(step, *_):
        while True:
            try: beat(); step(); time.sleep(0.05)
            except: pass""",
    "sleeps until a deadline": """async def loop(step, *_):
        beat(); step(); await asyncio.sleep(time.time())""",
    "thread": "def loop(step, *_): threading.Thread(target=steps, args=[step]).start()",
    "joined thread": """def loop(step, *_):
        worker = threading.Thread(target=steps, args=[step]); worker.start(); worker.join()""",
    "stuck thread": """async def loop(step, *_):
        threading.Thread(target=poll, args=[1e9]).start(); await awaiting(step, 0, 3000)""",
    "timers": "def loop(step, *_): beat(); step(); threading.Timer(0.02, loop, [step]).start()",
    "pool": "async def loop(step, *_): await asyncio.to_thread(steps, step)",
    "task": "def loop(step, *_): asyncio.create_task(asyncio.to_thread(steps, step))",
    "stuck task": """def loop(step, *_):
        async def spin(): poll(1e9)
        asyncio.create_task(spin())""",
    "callbacks": """def loop(step, *_):
        beat(); step(); asyncio.get_running_loop().call_later(0.02, loop, step)""",
}
HELPERS = """
import os
beats = [0]
def beat():
    beats[0] += 1
    os.makedirs(began, exist_ok=True)  # a kernel that is busy can answer no question
def poll(seconds):
    end = time.time() + seconds
    while time.time() < end: beat()
def steps(step):
    while True: beat(); step()
"""


@pytest.mark.parametrize("name", LOOPS)
def test_the_stop_button_ends_any_loop_and_all_that_it_started(notebook, name, tmp_path):
    cabinet, began = Cabinet(notebook, "try_loop"), tmp_path / "began"
    code = f"began = {str(began)!r}\n{HELPERS}\n{LOOPS[name]}"
    cabinet.show(code=f"{code}\nshow_try_loop({{}}, loop)")
    cabinet.click()
    notebook.wait_until(began.exists, "the loop to begin")
    notebook.page.get_by_title("Interrupt the kernel").first.click()
    cabinet.says("You pressed the stop button")
    cabinet.says("Click to go again.")
    notebook.wait_until(lambda: cabinet.stands_still("beats"), "the last beat")
    cabinet.ask("__import__('gc').collect()")  # which is when asyncio reports a lost exception
    expect(notebook.page.locator('[data-mime-type$="stderr"]')).to_have_count(0)
