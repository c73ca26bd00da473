"""The live game, played with real keys in one notebook."""

import pytest
from PIL import ImageChops
from playwright.sync_api import expect

from snakekit.visuals import look
from tests.browser import axe
from tests.browser.lab import PANEL, impatient
from tests.browser.table import GAME, NEVER, REAL_LIMITS, SCRATCH

STILL = f"'wrap', tick_ms={NEVER}, foods=[(0, 0)]"  # the head starts at (10, 10), going right
LONG = f"{STILL}, cells=[(10, 10), (9, 10), (8, 10)]"
RUNNING = "'wrap', tick_ms=30, foods=[(0, 0)]"
LOOPS = "sum('LiveGame' in repr(task) for task in asyncio.all_tasks())"
SCROLL = "document.querySelector('.jp-Notebook .jp-WindowedPanel-outer').scrollTop"
UNDO = """
from snakekit import Mode
class Undo(Mode):
    keys = {"u": "Undo"}
    keys_pause = True
    def start(self, game): self.stack = []
    def before_tick(self, game): self.stack.append(game.moment())
    def on_key(self, game, key): game.go_back_to(self.stack.pop())
    def status(self, game): return f"{len(self.stack)} moves to undo"
    def structure(self, game): return [moment.cells[0] for moment in self.stack]
    def colours(self, game): return {(1, 1): "#7a5230"}
    def fruits(self, game): return {(2, 1): "#b388ff"}
"""


def test_the_board_waits_for_a_click_and_shows_once(table):
    table.show("'levels'")
    table.says("Click to play")
    table.sees_head((3, 0))
    table.sees(look.SKINS[0].body, {(0, 0), (1, 0), (2, 0)})
    table.sees(look.FOOD, {(10, 5)})
    assert table.ask(f"live.game.ticks, {LOOPS}") == [0, 0]
    expect(table.output.locator("canvas")).to_have_count(1)
    expect(table.output.get_by_text("still picture")).to_be_hidden()
    canvas = table.notebook.canvas(GAME)
    assert canvas.evaluate("canvas => canvas.width / canvas.clientWidth") == 2


def test_eating_and_dying(table):
    table.start("'arcade', tick_ms=20, width=9, height=8, foods=[(6, 5), (7, 5), (0, 0)]")
    table.says("Game over")
    table.says("Score 2 · Best 2")
    table.sees(look.SKINS[0].body, {(6, 5), (7, 5)})


def test_the_speed_menu_and_the_buttons(table):
    table.show(STILL)
    table.output.locator("select").select_option(label="Hard")
    table.button("Play").click()
    table.wait_for("live.game.ticks > 10")  # at the game's own speed, that would take minutes
    table.button("Pause").click()
    table.says("Paused")
    table.output.locator("select").select_option(label="Normal speed")
    table.button("Restart").click()
    table.wait_for("live.state == 'playing'")
    table.sees_head((10, 10))


@pytest.mark.parametrize("control", ["slider", "menu", "Tab"])
def test_after_a_control_is_used_the_keys_stay_with_the_game(table, control):
    table.start(STILL)
    table.press(".", ".")
    table.says("Tick 2 of 2")
    cells = table.notebook.sources()
    if control == "slider":
        table.output.locator(".noUi-handle").click()
    elif control == "menu":
        table.output.locator("select").click()
        table.press("Escape")
    else:
        table.press("Tab")
    table.press("d", "d")
    table.sees_head((14, 10))
    assert table.notebook.sources() == cells


def test_an_arrow_steers_once_the_menu_is_closed_unchanged(table):
    table.start(STILL)
    table.output.locator("select").click()
    expect(table.output.locator("select:open")).to_be_visible()
    table.press("Escape")
    expect(table.output.locator("select:open")).to_have_count(0)
    table.press("ArrowDown", ".")
    table.sees_head((10, 11))
    assert table.ask("live.screen.speed.label") == "Normal speed"


def test_every_control_works_by_keyboard_and_passes_axe(table):
    table.show(f"{LONG}, structure=True")
    assert axe.violations(table.output) == []
    table.output.get_by_role("application").focus()
    table.press("Tab", "Tab", "Tab", "ArrowDown")
    table.wait_for("live.screen.speed.label == 'Slow motion'")
    table.press("Tab", "Tab", "Tab", "Enter", "Enter", "Space")
    table.says("Tick 3 of 3")
    table.press("Shift+Tab", "ArrowLeft")
    table.says("Tick 2 of 3")
    table.press("Shift+Tab", "Enter")
    table.says("Tick 1 of 3")
    assert axe.violations(table.output) == []
    table.press("Shift+Tab", "Shift+Tab", "Enter")
    table.wait_for("live.state == 'playing' and live.game.ticks < 3")


@pytest.mark.parametrize("size", ["width=100, height=10", "width=5, height=3"])
def test_no_words_lie_over_the_board_or_the_controls(table, size):
    table.show(size)
    board, card, controls = (
        table.output.locator(part).bounding_box()
        for part in ("canvas", ".snakekit-card", ".snakekit-controls")
    )
    assert board["y"] + board["height"] <= card["y"] < card["y"] + card["height"] <= controls["y"]


def test_the_stop_button_ends_a_part_that_waits(table):
    table.show(f"{RUNNING}, pilot=lambda game: threading.Event().wait()", "import threading")
    table.click()
    table.says("press the stop button")
    table.notebook.command("notebook:interrupt-kernel")
    table.says("You pressed the stop button")


def test_a_mode_shows_its_things_and_its_key_undoes_a_death(table):
    table.start("width=8, height=6, cells=[(4, 3)], foods=[(0, 0)], tick_ms=20, mode=Undo()", UNDO)
    table.says("Game over")
    table.says("4 moves to undo")
    table.sees("#7a5230", {(1, 1)})
    table.sees("#b388ff", {(2, 1)})
    table.press("u")
    table.says("Paused")
    table.button("Undo").click()
    table.says("2 moves to undo")
    table.sees_head((6, 3))
    picture = table.output.locator(".snakekit-structure svg")
    expect(picture).to_contain_text("(5, 3)")
    expect(picture).not_to_contain_text("(6, 3)")
    table.press(",")
    table.says("3 moves to undo")
    table.press("r")
    table.says("Game over")
    table.says("4 moves to undo")


def test_filling_the_board_wins(table):
    table.start("width=3, height=1, cells=[(0, 0)], foods=[(1, 0), (2, 0)], tick_ms=20")
    table.says("You win!")


def test_keys_on_any_layout(table):
    table.start(STILL)
    for key, code, head in [
        ("ArrowUp", "ArrowUp", (10, 9)),
        ("A", "KeyA", (9, 9)),  # Caps Lock
        ("ы", "KeyS", (9, 10)),  # Russian
        ("q", "KeyA", (8, 10)),  # French
        ("Process", "KeyW", (8, 9)),  # a Chinese input method
    ]:
        table.notebook.send_key(key, code)
        if head == (10, 9):
            table.press(".")  # from here on, each key makes one step
        table.sees_head(head)


def test_two_quick_keys_both_count_and_a_held_key_does_not(table):
    table.start(LONG)
    table.press("ArrowUp", "ArrowLeft")
    for code in ("ArrowDown", "ArrowRight") * 3:
        table.notebook.send_key(code, code, autoRepeat=True)
    table.press(".", ".", ".")
    table.sees_head((8, 9))
    assert table.ask("live.game.cells") == [[8, 9], [9, 9], [10, 9]]


def test_keys_stay_in_the_game_wherever_the_mouse_goes(table):
    table.start(STILL)
    table.page.mouse.move(5, 5)
    before = table.notebook.sources(), table.page.evaluate(SCROLL)
    table.press(
        "ArrowDown", "Control", "a", "b", "x", "m", "PageDown", ".", ".", "d", "d", "ArrowDown"
    )
    table.wait_for("live.game.ticks == 5")
    table.press("Space")
    table.wait_for("live.state == 'playing'")
    assert (table.notebook.sources(), table.page.evaluate(SCROLL)) == before


@pytest.mark.parametrize("way", ["Escape", "Tab", "Control+b", "click"])
def test_leaving_pauses_and_says_how_to_go_on(table, way):
    table.start(RUNNING)
    if way == "click":
        assert table.can_type()
    else:
        table.press(way)
    table.says("Click the board to go on.")
    assert table.can_type()
    ticks = table.ask("live.game.ticks")
    table.click()
    table.wait_for(f"live.game.ticks > {ticks}")


def test_the_keyboard_alone_can_start_and_leave_a_game(table):
    table.show(RUNNING)
    table.output.get_by_role("application").focus()
    table.press("Enter")
    table.wait_for("live.game.ticks > 0")
    table.press("Tab")
    expect(table.button("Play")).to_be_focused()


@pytest.mark.parametrize("fate", ["cleared", "run again", "closed", "events closed", "shown twice"])
def test_whatever_happens_to_the_widget_cells_can_be_typed_in(table, fate):
    table.start(RUNNING)
    if fate == "cleared":
        table.notebook.command("notebook:clear-cell-output", GAME)
    elif fate == "run again":
        table.notebook.run(GAME)
    elif fate == "shown twice":
        table.notebook.set_source(SCRATCH, "live")
        table.notebook.run(SCRATCH)
        expect(table.notebook.canvas(SCRATCH)).to_be_visible()
    else:
        table.ask("live.close()" if fate == "closed" else "live._events.close()")
    if fate != "events closed":
        table.wait_for(f"{LOOPS} == 0")
    assert table.can_type()
    table.wait_for(f"{LOOPS} == 0")
    table.notebook.command("notebook:clear-cell-output", SCRATCH)


def test_running_a_cell_again_and_again_does_not_pile_up_widgets(table):
    counts = []
    for _ in range(4):
        table.show(STILL)
        counts.append(table.ask("len(__import__('ipywidgets').widgets.widget._instances)"))
    assert counts[-1] <= max(counts[:2])


def test_one_message_a_frame_and_none_while_paused(table):
    table.start("'wrap', tick_ms=30, foods=[(x % 20, 10) for x in range(15, 99, 7)][:4]")
    table.press("Space")
    table.says("Paused")
    first = table.ask("live.game.ticks")
    table.record_messages()
    table.page.wait_for_timeout(1200)  # long enough for a ping to be due
    assert table.messages() == []
    table.press("Space")
    table.wait_for(f"live.game.ticks > {first + 40}")
    table.press("Space")
    table.says("Paused")
    messages = table.messages()
    repaint_on_resume = 1
    ticks = table.ask("live.game.ticks") - first
    assert sum(message["drawing"] for message in messages) == ticks + repaint_on_resume
    assert sum(not message["drawing"] and not message["ping"] for message in messages) < 15


@pytest.mark.parametrize("busy", ["time.sleep(3)", "await asyncio.sleep(3)"])
def test_a_busy_cell_does_not_cost_the_snake_its_life(table, busy):
    """Going right turns deadly in 2.5 s. The key must be heard, or else the game must wait."""
    table.start(
        f"{RUNNING}, hits_wall=lambda *_: live.game.direction == RIGHT and time.time() > deadline",
        before="deadline = float('inf')",
        limits=REAL_LIMITS,
    )
    table.page.evaluate(
        f"""code => {{
            window.busy = {PANEL}.sessionContext.session.kernel.requestExecute({{code}});
        }}""",
        f"deadline = time.time() + 2.5\n{busy}",
    )
    table.press("ArrowDown")
    table.page.evaluate(impatient("() => window.busy.done"))
    table.wait_for("live.state == 'paused' or live.game.direction == DOWN")
    assert table.ask("live.game.status") == "playing"


def test_a_click_made_long_ago_while_python_was_busy_starts_nothing(table, tmp_path):
    table.show("tick_ms=500")
    done = tmp_path / "done"
    busy = f"any(os.path.exists({str(done)!r}) or time.sleep(0.03) for _ in range(9999))"
    table.notebook.evaluate(busy, wait=False)
    table.click()
    table.says("Waiting for Python")
    done.touch()
    table.says("Paused")
    assert table.ask("live.game.ticks") == 0


def test_stepping_and_scrubbing_back(table):
    table.start(LONG)
    for _ in range(4):
        table.button("Step").click()
    table.sees_head((14, 10))
    table.button("Back").click()
    table.says("Tick 3 of 4: head (13, 10)")
    table.output.locator(".noUi-base").click(position={"x": 1, "y": 1}, force=True)
    table.sees_head((10, 10))
    table.sees(look.SKINS[0].body, {(9, 10), (8, 10)})
    table.click()
    table.sees_head((14, 10))


@pytest.mark.parametrize("name", look.LOOKS)
def test_painting_only_the_changes_gives_the_same_pixels_as_painting_all(table, name):
    table.start(
        f"'wrap', look={name!r}, width=6, height=5, tick_ms=5, seed=1, "
        "pilot=pilot, hits_self=never",
        before="import random\nrng = random.Random(1)\nnever = lambda body: False\n"
        "pilot = lambda game: rng.choice([UP, DOWN, LEFT, RIGHT]) if game.ticks < 150 else 1 / 0",
    )
    table.says("ZeroDivisionError")
    assert table.ask("live.game.score") > 2
    by_changes = table.notebook.pixels(GAME)
    table.notebook.canvas(GAME).evaluate("canvas => canvas.getContext('2d').reset()")
    table.ask("live.screen.show(live.match, afresh=True)")
    table.notebook.wait_until(lambda: table.notebook.pixels(GAME).getbbox())
    difference = ImageChops.difference(by_changes, table.notebook.pixels(GAME)).convert("L")
    assert difference.getextrema()[1] == 0


def test_on_screen_arrows_by_touch(table):
    table.show(STILL)
    table.button("↓").tap()
    table.wait_for("live.state == 'playing'")
    table.button("←").tap()
    table.press(".", ".")
    table.sees_head((9, 11))


def test_two_players_with_rebound_keys(table):
    table.start(
        f"'arcade', players=2, keys=['ijkl', None], tick_ms={NEVER}, foods=[(5, 6), (0, 0)]"
    )
    table.press("w", "k", "ArrowUp", ".")
    table.sees_head((5, 6), player=0)
    table.sees_head((5, 4), player=1)
    table.press(*"." * 15)
    table.says("Player 1 wins!")


def test_the_terminal_game_starts_again_by_itself(table):
    table.show("'terminal', tick_ms=10")
    table.ask("globals().update(first=live.game)")
    table.click()
    table.wait_for("first.status == 'dead' and live.game is not first and live.game.ticks > 0")


def test_the_winners_card_stays_in_the_terminal_game(table):
    table.start("'terminal', tick_ms=10, players=2, foods=[(0, 19)]")
    table.says("A draw")
    table.wait_for(f"{LOOPS} == 0 and live.state == 'over'")


def test_an_exception_pauses_on_that_tick_and_shows_their_line(table):
    table.start(
        f"{RUNNING}, move=move",
        before="def move(body, head, grow):\n"
        "    print('<b>at</b>', head)\n"
        "    body.appendleft(head)\n"
        "    body.pop() if head[0] < 13 else body.drop_tail()",
    )
    table.says("Stopped on tick 3.")
    table.says("in move, line 4: body.pop() if head[0] < 13 else body.drop_tail()")
    table.says("<b>at</b> (13, 10)")
    expect(table.output.locator(".snakekit-part")).to_have_text(["move"])
    table.sees(look.SKINS[0].body, {(12, 10)})  # the tail that was not dropped


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("while True: print(1)", "never ends"),
        ("input()", "calls input()"),
        ("exit()", "exit()"),
        ("time.sleep(100)", "counts in seconds"),
    ],
)
def test_a_part_that_never_comes_back_leaves_the_kernel_alive(table, line, message):
    table.start(f"{RUNNING}, eats=eats", before=f"def eats(head, food):\n    {line}")
    expect(table.output.get_by_role("alert")).to_contain_text(message)
    assert table.ask("live.state") == "broken"


def test_a_wrong_hits_wall_lets_the_snake_be_seen_leaving(table):
    table.start(f"cells=[(31, 3)], tick_ms={NEVER}, hits_wall=lambda cell, width, height: False")
    table.press(".")
    table.sees_head((32, 3))
    table.says("off the board")


def is_beside(picture, table, page_width):
    board, box = table.notebook.canvas(GAME).bounding_box(), picture.bounding_box()
    return board["x"] + board["width"] < box["x"] < page_width - box["width"]


def test_the_structure_moves_beside_the_board(table):
    table.start(f"{LONG}, body=ArrayBody, structure=True", "from snakekit.bodies import ArrayBody")
    picture = table.output.locator(".snakekit-structure svg")
    table.press(".")
    table.says("slots read 4 · written 4")
    expect(picture).to_contain_text("(11, 10)")
    for width in (1000, 1100, 1400):
        table.page.set_viewport_size({"width": width, "height": 1000})
        table.notebook.wait_until(lambda w=width: is_beside(picture, table, w), f"room at {width}")
    table.press(",")
    table.says("Tick 0 of 1")
    expect(picture).not_to_contain_text("(11, 10)")


def test_a_fault_in_the_background_task_is_shown(table):
    table.start(RUNNING)
    table.ask("setattr(live.match, 'step', lambda: 1 / 0)")
    table.says("ZeroDivisionError")
    table.wait_for(f"{LOOPS} == 0")
