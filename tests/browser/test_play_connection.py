"""The live game when the page, the link or the kernel is not as it should be."""

from concurrent.futures import ThreadPoolExecutor
from itertools import groupby, pairwise

import nbformat
import pytest
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.proxy import SlowLink
from tests.browser.table import CELLS, GAME, REAL_LIMITS, Table

RUNNING = "'wrap', tick_ms=50, foods=[(0, 0)], cells=[(10, 10), (9, 10)]"


@pytest.fixture
def link(reuse, server):
    def link():
        with SlowLink(server.port) as link:
            yield link

    return reuse(link)


@pytest.fixture
def table(reuse, browser, server, link):
    def table():
        with lab.open_notebook(browser, server, CELLS, url=link.url) as notebook:
            yield Table(notebook)

    return reuse(table)


def test_a_slow_link_loses_no_key_and_no_frame(table, link):
    table.show("'wrap', tick_ms=50, foods=[(0, 0)]")
    table.watch()
    link.round_trip = 0.3
    table.click()
    for turns, keys in enumerate([("ArrowUp", "ArrowLeft"), ("ArrowDown", "ArrowRight")] * 2):
        table.press(*keys)
        table.notebook.wait_until(lambda n=turns: len(directions_seen(table)[1]) >= 2 * n + 2)
    table.press("Space")
    table.says("Press Space")
    table.page.evaluate("new Promise(requestAnimationFrame)")
    link.round_trip = 0
    steps, turns = directions_seen(table)
    assert turns == [(0, 19), (19, 0), (0, 1), (1, 0)] * 2
    assert len(steps) == table.ask("live.game.ticks")  # none was still on its way at the pause


def directions_seen(table):
    """Return each step that was painted, and the turns among them, on a board of 20 by 20."""
    heads = [(10, 10)] + [(head["x"], head["y"]) for head in table.seen()["heads"]]
    steps = [((x - px) % 20, (y - py) % 20) for (px, py), (x, y) in pairwise(heads)]
    steps = [step for step in steps if step != (0, 0)]
    return steps, [step for step, _ in groupby([(1, 0), *steps])][1:]


@pytest.mark.parametrize("fault", ["stall", "cut"])
def test_a_dropped_connection_pauses_and_takes_back_an_unseen_death(table, link, fault, tmp_path):
    table.start(
        f"{RUNNING}, hits_wall=crash",
        before="crashes = []\n"
        "def crash(*_):\n"
        "    if live.screen.keeper.silence() > 1.8:\n"
        "        crashes.append(live.game.ticks)\n"
        "        return True",
        limits=REAL_LIMITS,
    )
    table.notebook.wait_until(lambda: table.button("Pause").count())
    stopped = tmp_path / "stopped"  # with the link down, Python can only say so in a file
    table.ask(f"live._task.add_done_callback(lambda _: os.mkdir({str(stopped)!r}))")
    getattr(link, fault)()
    table.says("Waiting for Python")
    table.notebook.wait_until(stopped.exists, "Python to give up on the page")
    link.mend()
    table.says("lost touch")
    head, status, tick = table.ask("live.game.cells[0], live.game.status, live.game.ticks")
    assert status == "playing"
    assert tick < table.ask("crashes[0]")
    table.sees_head(head)
    cells = table.notebook.sources()
    table.press("a", "d", "d")  # a player who has not noticed yet
    assert table.notebook.sources() == cells
    table.button("Play").click()
    table.wait_for("live.game.ticks > crashes[0] + 2")


def test_closing_the_notebook_stops_the_loop(table):
    table.start(RUNNING, limits=REAL_LIMITS)
    table.notebook.save()
    table.page.evaluate(
        """() => {
            const panel = jupyterapp.shell.currentWidget;
            window.kernel = panel.sessionContext.session.kernel.clone();
            panel.dispose();
        }"""
    )
    asks = """async () => {
        const reply = await kernel.requestExecute({code: "assert live.state == 'paused'"}).done;
        return reply.content.status === "ok";
    }"""
    table.notebook.wait_until(lambda: table.page.evaluate(lab.impatient(asks)))
    table.page.evaluate(
        "path => void jupyterapp.commands.execute('docmanager:open', {path})", table.notebook.path
    )
    table.notebook.wait_for_kernel()
    table.says("Paused")


def test_without_its_kernel_a_saved_game_is_a_still_board(table):
    table.show(RUNNING)
    table.page.evaluate(lab.impatient(f"() => {lab.PANEL}.sessionContext.restartKernel()"))
    table.says("run this cell again")
    table.notebook.reload()
    table.says("This is a still picture")
    expect(table.output.get_by_role("img", name="A board 20 wide")).to_be_visible()
    assert "widget" not in table.notebook.output(GAME).inner_text()


@pytest.mark.parametrize(
    ("extension", "advice"),
    [
        ("@jupyter-widgets", "This is a still picture"),
        ("ipycanvas", "This is a still picture"),
        ("ipyevents", "keys cannot reach the game"),
    ],
)
def test_a_page_that_lacks_an_extension_says_what_to_do(table, extension, advice):
    table.page.route(f"**/extensions/{extension}/**", lambda route: route.abort())
    table.notebook.reload()
    table.page.unroute_all()
    table.notebook.set_source(GAME, "live = play()")
    table.notebook.run(0, GAME)
    if extension != "@jupyter-widgets":
        table.wait_for("live.screen.keeper._views")
    if extension == "ipyevents":
        table.click()
    table.says(advice)
    assert "widget" not in table.output.inner_text()


def test_an_export_shows_a_still_board(browser):
    cell = nbformat.v4.new_code_cell("from snakekit import play\nplay('levels')")
    execute = NotebookClient(nbformat.v4.new_notebook(cells=[cell])).execute
    with ThreadPoolExecutor() as pool:  # Playwright's event loop has this thread
        html, _ = HTMLExporter().from_notebook_node(pool.submit(execute).result())
    with browser.new_context() as context:
        page = context.new_page()
        page.route("**", lambda route: route.abort())
        page.set_content(html)
        expect(page.get_by_role("img", name="A snake of length 4")).to_be_visible()
        expect(page.get_by_text("This is a still picture")).to_be_visible()
        assert "widget" not in page.locator("body").inner_text()
