"""The widgets of a live game, and keeping them in step with a match."""

import time

from ipywidgets import HTML, Box, Button, Dropdown, IntSlider, Label, Widget

from snakekit.engine.directions import Direction
from snakekit.live import messages
from snakekit.live.keyboard import FocusKeeper
from snakekit.live.keys import ARROW_SIGNS, ARROWS, KeyMap, sign
from snakekit.live.match import Match
from snakekit.live.painter import Painter
from snakekit.live.structure import StructurePanel

SPEEDS = {"Slow motion": 500, "Easy": 1000 / 8, "Medium": 1000 / 11, "Hard": 1000 / 15}
SMALLEST_WIDTHS = {1: 290, 2: 420}  # pixels, for so many players' boards and controls
TEXT_EVERY = 0.08  # seconds; nobody can read faster


class Screen:
    """The board, its controls and the panels round it. `root` holds them all."""

    def __init__(self, match: Match, credits: str, look: str, keys: KeyMap | None) -> None:
        self.keys = keys
        narrow = match.recipe.draws_structure
        self.painter = Painter(match.players[0].game, len(match.players), look, narrow)
        self.keeper = FocusKeeper()
        self.structure = StructurePanel() if narrow else None
        self.banner, self.report, self.status, self.moment = HTML(), HTML(), Label(), Label()
        self.play = Button(description="Play", tooltip="Play or pause (Space)")
        self.restart = Button(description="Restart", tooltip="Start again (R, while paused)")
        self.back = Button(description="Back", tooltip="One tick back (comma)")
        self.step = Button(description="Step", tooltip="One tick on (full stop)")
        self.speed = Dropdown(options={"Normal speed": 0, **SPEEDS}, tooltip="Speed")
        self.timeline = IntSlider(max=0, readout=False, tooltip="The game so far")
        self.pads = [arrow_buttons() for _ in match.players] if keys else []
        self.mode_buttons = {
            key: Button(description=words, tooltip=f"{words} ({sign(key)})")
            for key, words in match.recipe.mode_keys.items()
        }
        self._reported: object = None
        self._text_due = 0.0
        self.root = self._lay_out(HTML(credits))

    def show(self, match: Match, *, reviewing: bool = False, afresh: bool = False) -> None:
        """Bring everything up to date. A widget sends nothing unless its value has changed."""
        playing = match.state == "playing"
        self.show_board(match, afresh=afresh)
        self.banner.value = messages.banner(*messages.announcement(match, self.keys, reviewing))
        self.moment.value = messages.with_whole_cells(messages.moment(match))
        self.play.description = "Pause" if playing else "Play"
        self.play.disabled = match.state == "broken"
        self.timeline.disabled = playing
        (self._console.add_class if playing else self._console.remove_class)("snakekit-playing")
        if not playing:
            # Two messages in this order, or the page cuts the value short and sends it back.
            self.timeline.max = match.last
            self.timeline.value = match.viewing

    def show_board(self, match: Match, *, afresh: bool = False) -> None:
        """Bring up to date all that can change while a game goes on."""
        frames = match.frames
        self.painter.paint(frames, match.best, afresh=afresh)
        if self.structure:
            self.structure.show(match)
        if match.state == "playing" and time.monotonic() < self._text_due:
            return
        self._text_due = time.monotonic() + TEXT_EVERY
        if match.recipe.mode:
            self.status.value = messages.with_whole_cells(frames[0].extras.status)
        report = (match.problem, match.problem and match.last, match.symptoms, match.printed)
        if report != self._reported:
            self._reported = report
            self.report.value = messages.report(*report)

    def show_failure(self, text: str) -> None:
        """Say that the kit itself has failed, using as little of the kit as can be."""
        self._console.remove_class("snakekit-playing")
        self.report.value = messages.report(text)
        self._reported = None

    def close(self) -> None:
        close_all(self.root)

    def _lay_out(self, credits: HTML) -> Box:
        for button in (self.back, self.step):
            button.add_class("snakekit-keeps-focus")
        pads = [box("pad", *pad.values()) for pad in self.pads]
        rows = box(
            "rows",
            box("row", self.play, self.restart, self.speed),
            box("row", self.back, self.timeline, self.step),
            box("extra-keys", *self.mode_buttons.values()),
        )
        self.status.add_class("snakekit-status")
        self.moment.add_class("snakekit-moment")
        self.banner.add_class("snakekit-banner")
        stage = box("stage", self.painter.canvas, self.status, self.banner)
        controls = box("controls", *pads[:-1], rows, *pads[-1:])
        self._console = box("console", self.keeper, stage, controls)
        main = box("main", self._console, box("notes", self.moment, credits, self.report))
        main.layout.width = f"{self.painter.page_width}px"
        if self.structure:  # in a narrow window, the board shrinks to leave it room
            main.layout.flex = f"2 1 {SMALLEST_WIDTHS[len(self.painter.origins)]}px"
            main.layout.max_width = main.layout.width
        return box("game", main, *filter(None, [self.structure]))


def box(name: str, *children: Widget) -> Box:
    return Box(children).add_class(f"snakekit-{name}")


def arrow_buttons() -> dict[Direction, Button]:
    return {
        direction: Button(description=ARROW_SIGNS[key.lower()], tooltip=key.removeprefix("Arrow"))
        for direction, key in ARROWS.items()
    }


def close_all(widget: Widget) -> None:
    """Close a widget and all that it owns. Until then, both Python and the page keep them."""
    owned = [getattr(widget, name, None) for name in ("layout", "style")]
    for part in [*getattr(widget, "children", ()), *filter(None, owned)]:
        close_all(part)
    widget.close()
