"""A notebook with a live game in it, seen as a player sees it: by its pixels and its words."""

from PIL import ImageColor
from playwright.sync_api import expect

from snakekit.live import keyboard, session
from snakekit.visuals import look

GAME, SCRATCH = 1, 2
NEVER = 3_600_000  # a tick_ms at which the snake moves only when it is stepped
CELLS = [
    "import asyncio, functools, os, time, snakekit.live.widget\n"
    "from snakekit import DOWN, LEFT, RIGHT, UP, play\n"
    "play = functools.partial(play, seed=1)  # or food may land on a cell that a test looks at\n"
    f"snakekit.live.widget.SLOWEST_MS = {NEVER}",
    "",
    "",
    "print('\\n' * 150)  # so that the page can scroll",
]
# A game pauses when the page or Python falls behind, as either may on a loaded machine.
SET_LIMITS = """from snakekit.live import keyboard as _keyboard, session as _session
_keyboard.HELD_PATIENCE, _session.BUSY = {}, {}"""
REAL_LIMITS = SET_LIMITS.format(keyboard.HELD_PATIENCE, session.BUSY)
NO_LIMITS = SET_LIMITS.format(NEVER, NEVER)

# Notes where the head is each time that the canvas is painted, and when each key goes down.
WATCH = """(canvas, [left, top, scale, width, height, colour]) => {
    const small = new OffscreenCanvas(width, height).getContext("2d", {willReadFrequently: true});
    small.imageSmoothingEnabled = false;
    const seen = (window.seen = {heads: [], keys: []});
    window.onKey ??= (event) => window.seen.keys.push([event.timeStamp, event.key]);
    window.addEventListener("keydown", window.onKey, true);
    const context = canvas.getContext("2d");
    context.drawImage = (...arguments_) => {
        CanvasRenderingContext2D.prototype.drawImage.apply(context, arguments_);
        const painted = performance.now();
        small.drawImage(canvas, left, top, width * scale, height * scale, 0, 0, width, height);
        const at = new Uint32Array(small.getImageData(0, 0, width, height).data.buffer)
            .indexOf(new Uint32Array(new Uint8Array([...colour, 255]).buffer)[0]);
        if (at < 0 || at === seen.at) return;
        seen.at = at;
        const head = {painted, x: at % width, y: Math.floor(at / width)};
        requestAnimationFrame(() => seen.heads.push({...head, shown: performance.now()}));
    };
}"""


class Table:
    """Plays in a notebook made of `CELLS`. In the kernel, the game is called `live`."""

    def __init__(self, notebook):
        self.notebook = notebook
        self.page = notebook.page
        self.output = notebook.output(GAME)
        notebook.run_all()

    def show(self, arguments="", before="", limits=NO_LIMITS):
        """Run `play(arguments)`, after the code in `before`, and wait until it is live."""
        self.notebook.set_source(GAME, f"{before}\n{limits}\nlive = play({arguments})\nlive")
        self.notebook.run(GAME)
        self.notebook.scroll_to(GAME)
        self.origins, self.scale, self.size, name = self.ask(
            "live.screen.painter.origins, live.screen.painter.scale, "
            "(live.game.width, live.game.height), live.screen.keeper.model_id"
        )
        expect(self.output.locator(f".snakekit-still-{name}")).to_have_count(1)
        self.output.locator(".snakekit-stage").wait_for()

    def start(self, arguments="", before="", limits=NO_LIMITS):
        self.show(arguments, before, limits)
        self.click()
        self.wait_for("live.state != 'ready'")

    def click(self):
        self.notebook.click_board(GAME)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def button(self, name):
        return self.output.get_by_role("button", name=name, exact=True)

    def ask(self, expression):
        return self.notebook.evaluate(f"({expression})")

    def wait_for(self, expression):
        return self.notebook.wait_until(lambda: self.ask(expression), expression)

    def says(self, text):
        self.notebook.says(GAME, text)

    def cells_in(self, colour, player=0):
        """Return the cells, walls included, whose middle pixel has this colour."""
        image, wanted = self.notebook.pixels(GAME), ImageColor.getcolor(colour, "RGBA")
        left, top = (place + self.scale // 2 for place in self.origins[player])
        return {
            (x, y)
            for x in range(-1, self.size[0] + 1)
            for y in range(-1, self.size[1] + 1)
            if image.getpixel((left + x * self.scale, top + y * self.scale)) == wanted
        }

    def sees(self, colour, cells, player=0):
        """Wait until just `cells` have this colour. The words may be shown before the paint."""
        self.notebook.wait_until(
            lambda: self.cells_in(colour, player) == cells, f"{colour} to be painted at {cells}"
        )

    def sees_head(self, cell, player=0):
        self.sees(look.SKINS[player].head, {tuple(cell)}, player)

    def watch(self):
        """From now on, note in the page where the head is painted. `seen` returns the notes."""
        colour = ImageColor.getrgb(look.SKINS[0].head)
        self.notebook.canvas(GAME).evaluate(
            WATCH, [*self.origins[0], self.scale, *self.size, colour]
        )

    def seen(self):
        return self.page.evaluate("window.seen")

    def can_type(self):
        """Return whether typing in a code cell works."""
        self.notebook.set_source(SCRATCH, "")
        self.notebook.cell(SCRATCH).locator(".cm-content").click()
        self.page.keyboard.type("wasd")
        return self.notebook.sources()[SCRATCH] == "wasd"

    def record_messages(self):
        """From now on, note each widget message from the kernel."""
        self.page.evaluate(
            """() => {
                window.messages = [];
                window.onMessage ??= (_, message) => message.header.msg_type === "comm_msg"
                    && window.messages.push({
                        drawing: message.buffers?.length > 0,
                        ping: message.content.data.content?.event === "ping",
                    });
                const {kernel} = jupyterapp.shell.currentWidget.sessionContext.session;
                kernel.iopubMessage.connect(window.onMessage);
            }"""
        )

    def messages(self):
        return self.page.evaluate("window.messages")
