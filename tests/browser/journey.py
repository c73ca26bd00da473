"""A learner's first minutes, which must go the same however the course is hosted."""

import socket
import sys
from contextlib import contextmanager, suppress

from PIL import ImageColor

from snakekit.visuals.look import SKINS
from tests.browser import lab

LAB = [sys.executable, "-m", "jupyterlab", "--allow-root"]
HEAD = (*ImageColor.getrgb(SKINS[0].head), 255)

MY_MOVE = """
from snakekit import check

def move(body, head, grow):
    body.appendleft(head)
    if not grow:
        body.pop()

result = check(move)
result
"""
# Nothing can kill this snake, however long a loaded machine takes over each step.
GAME_ON_SAVED_WORK = """
from snakekit import play

live = play("wrap", foods=[(0, 0)], structure=True)
"""
NOTE_EACH_NOTICE = """() => {
    const seen = (window.seenNotices = new Set());
    const notices = () => document.querySelectorAll("[role=alert]");
    const look = () => notices().forEach(notice => seen.add(notice.textContent));
    new MutationObserver(look).observe(document.body, {childList: true, subtree: true});
}"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Launched(lab.Server):
    """A server that `command` starts, which chooses its own folder to serve."""

    def __init__(self, folder, command, port=None):
        # A learner has no settings of their own, so Jupyter would ask about news.
        super().__init__(folder, settings={"@jupyterlab/apputils-extension:notification": {}})
        self._command = [
            *map(str, command),
            *(
                "--no-browser",
                "--ip=127.0.0.1",
                "--port",
                str(port or free_port()),
                "--LabApp.expose_app_in_browser=True",
            ),
            f"--IdentityProvider.token={self.token}",
        ]


@contextmanager
def arrive(browser, url, log_in=None):
    """Yield the notebook that opens by itself at `url`."""
    with browser.new_context(viewport={"width": 1400, "height": 1000}) as context:
        context.set_default_timeout(lab.PATIENCE * 1000)
        notebook = lab.Notebook(context.new_page())
        notebook.page.goto(url)
        if log_in:
            log_in(notebook.page)
        notebook.wait_for_kernel()
        notebook.path = notebook.page.evaluate(f"{lab.PANEL}.context.path")
        yield notebook


@contextmanager
def expect_notice(notebook, text):
    """A notice closes by itself, so on a loaded machine a test could look for it too late."""

    def seen():
        return " ".join(notebook.page.evaluate("[...seenNotices]"))

    notebook.page.evaluate(NOTE_EACH_NOTICE)
    yield
    with suppress(TimeoutError):  # the assertion shows what was said in its place
        notebook.wait_until(lambda: text in seen())
    assert text in seen(), seen()


def cells_of(notebook):
    return notebook.page.evaluate(f"{lab.PANEL}.content.model.toJSON().cells")


def errors_in(notebook):
    """Return each exception, and each warning on stderr, that the notebook shows."""
    return [
        output.get("text") or f"{output['ename']}: {output['evalue']}"
        for cell in cells_of(notebook)
        for output in cell.get("outputs", [])
        if output["output_type"] == "error" or output.get("name") == "stderr"
    ]


def run_new_cell(notebook, code):
    """Run `code` at the top of the notebook, and return its cell's number."""
    notebook.command("notebook:insert-cell-above", 0)
    notebook.set_source(0, code.strip())
    notebook.run(0)
    notebook.scroll_to(0)
    return 0


def value_of(notebook, expression):
    """Return what `expression` prints as. The browser's kernel has no `Notebook.evaluate`."""
    cell = run_new_cell(notebook, f"print({expression})")
    outputs = notebook.wait_until(lambda: cells_of(notebook)[cell]["outputs"], expression)
    return "".join(output.get("text") or output["evalue"] for output in outputs).strip()


def output_of(index):
    """Return JavaScript for a cell's output. Only Chromium has Playwright's locators."""
    return f"{lab.PANEL}.content.widgets[{index}].outputArea.node"


def wait_for_text(notebook, index, text):
    """Return all that a cell's output says, once it says `text`."""

    def said():
        return " ".join(notebook.page.evaluate(f"{output_of(index)}.innerText").split())

    notebook.wait_until(lambda: text in said(), repr(text))
    return said()


def head_on_canvas(notebook, index):
    """Return the lowest pixel that has the colour of the snake's head, or None."""
    image = notebook.pixels(index)
    found = image.tobytes().rfind(bytes(HEAD))  # the score above has that colour too
    return None if found < 0 else divmod(found // 4, image.width)[::-1]


def run_to_first_frame(notebook):
    """Run the lesson as far as its first game, and return that cell's number once it is drawn."""
    cells = cells_of(notebook)
    code = [index for index, cell in enumerate(cells) if cell["cell_type"] == "code"]
    game = next(index for index in code if "play(" in cells[index]["source"])
    notebook.run(*(index for index in code if index <= game))
    notebook.scroll_to(game)
    notebook.wait_until(lambda: head_on_canvas(notebook, game), "the first frame")
    return game


def play_the_first_game(notebook):
    assert notebook.path.endswith("00-play.ipynb")
    game = run_to_first_frame(notebook)
    start = head_on_canvas(notebook, game)
    notebook.click_board(game)
    notebook.wait_until(lambda: head_on_canvas(notebook, game) != start, "the snake to move")
    notebook.page.keyboard.press("Escape")
    assert not errors_in(notebook), errors_in(notebook)
    assert "Jupyter news" not in notebook.page.evaluate("document.body.innerText")


def save_a_part(notebook):
    said = wait_for_text(notebook, run_new_cell(notebook, MY_MOVE), "move")
    assert value_of(notebook, "result.passed") == "True", said


def steer_on_the_saved_part(notebook):
    game = run_new_cell(notebook, GAME_ON_SAVED_WORK)
    wait_for_text(notebook, game, "Running on your move saved")
    drawn = f"{output_of(game)}.querySelector('.snakekit-structure :is(svg, img)')?.clientWidth"
    notebook.wait_until(lambda: notebook.page.evaluate(drawn), "the structure")
    _, row = notebook.wait_until(lambda: head_on_canvas(notebook, game), "the first frame")
    notebook.click_board(game)
    notebook.page.keyboard.press("ArrowDown")
    notebook.wait_until(lambda: head_on_canvas(notebook, game)[1] > row + 20, "the snake to turn")
    notebook.page.keyboard.press("Escape")
    wait_for_text(notebook, game, "Paused")
    assert value_of(notebook, "live.game.direction") == "(0, 1)"
    assert not errors_in(notebook), errors_in(notebook)


def take_the_journey(notebook):
    """Play, run all of the lesson, pass a check, and steer a snake that runs on that code."""
    play_the_first_game(notebook)
    notebook.run_all()
    save_a_part(notebook)
    steer_on_the_saved_part(notebook)
