"""A notebook with one game of each kind in it, all seen and played in the same way."""

from PIL import ImageColor
from playwright.sync_api import expect

from snakekit.visuals import look
from tests.browser.table import NO_LIMITS

HEAD = look.SKINS[0].head

# `games[kind]()` is the `Game` in play. If `short` is true, it soon ends by itself.
SET_UP = f"""
import asyncio, threading, time
from ipycanvas import Canvas
from ipyevents import Event
from snakekit import DOWN, Game, Mode, Stage, play, try_loop
from snakekit.engine.directions import direction_for
from snakekit.live import stage as stages
{NO_LIMITS}
games = {{}}

def options(short):
    return dict(preset="arcade" if short else "wrap", width=8, height=4, foods=[(0, 0)], seed=1)

def show_play(kind, short, **more):
    live = play(**options(short), tick_ms=30, **more)
    games[kind] = lambda: live.game

class Mud(Mode):
    def tick(self, game):
        return "playing" if game.ticks % 2 else super().tick(game)
    def structure(self, game):
        return [f"tick {{game.ticks}}"]

def draw(canvas, game):
    canvas.clear()
    canvas.fill_style = "{HEAD}"
    x, y = game.body[0]
    canvas.fill_rect(x * 20, y * 20, 20, 20)

def show_stage(kind, short, redraws=True):
    stage, played = Stage(Canvas(width=300, height=80)), [Game(**options(short))]
    games[kind] = lambda: played[-1]
    async def loop():
        played.append(game := Game(**options(short)))
        if redraws:
            stage.keep_drawn(draw, stage.canvas, game)
        while game.status == "playing":
            game.step()
            draw(stage.canvas, game)
            await asyncio.sleep(0.03)
    def on_key(event):
        if direction := direction_for(event["key"]):
            played[-1].turn(direction)
    Event(source=stage.keyboard, watched_events=["keydown"]).on_dom_event(stage.guard(on_key))
    if redraws:
        stage.draw_when_shown(draw, stage.canvas, played[-1])
    stage.show(loop)

async def awaiting(step, period, ticks):
    for _ in range(ticks):
        step()
        await asyncio.sleep(0.01)

def show_try_loop(kind, short, loop=awaiting):
    try_loop(loop, draw, ticks=3 if short else 3000)
    table = stages._stages[-1]._loop.args[0]
    games[kind] = lambda: table.game
"""
KINDS = {
    "play": "show_play({})",
    "Mode": "show_play({}, mode=Mud())",
    "Stage": "show_stage({})",
    "try_loop": "show_try_loop({})",
}
SPARE = len(KINDS) + 1
CELLS = [f"exec({SET_UP!r})", *[""] * SPARE]


class Cabinet:
    """One kind of game, in a code cell of its own."""

    def __init__(self, notebook, kind):
        self.notebook, self.kind = notebook, kind
        self.index = 1 + list(KINDS).index(kind)
        self.output = notebook.output(self.index)
        self.game = f"games[{kind!r}]()"

    def show(self, short=False, code=None):
        code = code or KINDS[self.kind]
        self.notebook.set_source(self.index, code.replace("{}", f"{self.kind!r}, {short}"))
        self.clear()  # or the last game's words would do
        self.notebook.run(self.index)
        self.says("Click to")
        expect(self.output.get_by_text("still picture")).to_be_hidden()

    def clear(self):
        self.notebook.command("notebook:clear-cell-output", self.index)
        expect(self.output.locator("canvas")).to_have_count(0)

    def click(self):
        self.notebook.scroll_to(self.index)
        self.notebook.click_board(self.index)

    def press(self, key):
        self.notebook.page.keyboard.press(key)

    def ask(self, expression):
        """Return the value of an expression in the kernel, in which `game` is this one's game."""
        return self.notebook.evaluate(f"(lambda game: ({expression}))({self.game})")

    def wait_for(self, expression):
        self.notebook.wait_until(lambda: self.ask(expression), f"{expression} in {self.kind}")

    def says(self, text):
        self.notebook.scroll_to(self.index)
        self.notebook.says(self.index, text)

    def picture(self):
        """Wait until the snake's head is painted, and return all the pixels."""
        head = ImageColor.getcolor(HEAD, "RGBA")

        def with_head():
            pixels = self.notebook.pixels(self.index)
            return any(colour == head for _, colour in pixels.getcolors(10**6)) and pixels.tobytes()

        return self.notebook.wait_until(with_head, f"the head in {self.kind}")

    def sees_it_move(self):
        before = self.picture()
        self.notebook.wait_until(lambda: self.picture() != before, f"a move in {self.kind}")

    def stands_still(self, expression="id(game), game.ticks"):
        """Return whether a value stays the same for the time of several ticks."""
        before = self.ask(expression)
        self.notebook.page.wait_for_timeout(200)
        return self.ask(expression) == before

    def bring_to(self, state):
        self.show(short=state == "over")
        if state == "ready":
            return
        self.click()
        self.wait_for("game.ticks > 1")
        if state == "paused":
            self.press("Space")
            self.says("Paused")
        elif state == "over":
            self.says(" again.")
