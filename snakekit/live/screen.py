"""The widgets of a live game, and keeping them in step with a match."""

import time
from html import escape

from ipywidgets import HTML, Box, Button, Dropdown, IntSlider, Widget

from snakekit.engine.directions import Direction
from snakekit.live import messages
from snakekit.live.keyboard import FocusKeeper
from snakekit.live.keys import ARROW_SIGNS, ARROWS, KeyMap
from snakekit.live.match import Match
from snakekit.live.painter import Painter
from snakekit.live.parts import Lineup

SPEEDS = {"Slow motion": 500, "Easy": 1000 / 8, "Medium": 1000 / 11, "Hard": 1000 / 15}
PANELS_EVERY = 0.08  # seconds; nobody can read faster, and a panel is a large message
MOST_PICTURES = 200


class Screen:
    """The board, its controls and the panels round it. `root` holds them all."""

    def __init__(
        self, match: Match, lineup: Lineup, look: str, keys: KeyMap | None, structure: bool
    ) -> None:
        self.keys = keys
        self.painter = Painter(match.players[0].game, len(match.players), look, structure)
        self.keeper = FocusKeeper()
        self.overlay, self.moment, self.report, self.structure = HTML(), HTML(), HTML(), HTML()
        self.play = Button(description="Play", tooltip="Play or pause (Space)")
        self.restart = Button(description="Restart", tooltip="Start again (R, while paused)")
        self.back = Button(description="Back", tooltip="One tick back (comma)")
        self.step = Button(description="Step", tooltip="One tick on (full stop)")
        self.speed = Dropdown(options={"Normal speed": 0, **SPEEDS}, tooltip="Speed")
        self.timeline = IntSlider(max=0, readout=False, tooltip="The game so far")
        self.pads = [arrow_buttons() for _ in match.players] if keys else []
        self._shows_structure = structure
        self._pictures: dict[int, str] = {}
        self._panels_due = 0.0

        pads = [box("pad", *pad.values()) for pad in self.pads]
        rows = box(
            "rows",
            box("row", self.play, self.restart, self.speed),
            box("row", self.back, self.timeline, self.step),
        )
        stage = box("stage", self.painter.canvas, self.overlay.add_class("snakekit-overlay"))
        controls = box("controls", *pads[:-1], rows, *pads[-1:])
        self._console = box("console", self.keeper, stage, controls)
        self.structure.add_class("snakekit-structure")
        self.structure.layout.display = None if structure else "none"
        self.moment.add_class("snakekit-moment")
        notes = box("notes", self.moment, HTML(messages.credits(lineup)), self.report)
        main = box("main", self._console, notes)
        main.layout.width = f"{self.painter.page_width}px"
        self.root = box("game", main, self.structure)

    def show(self, match: Match, *, reviewing: bool = False, afresh: bool = False) -> None:
        """Bring everything up to date. A widget sends nothing unless its value has changed."""
        playing = match.state == "playing"
        self.painter.paint(match.frames, match.best, afresh=afresh)
        self.overlay.value = messages.overlay(match, self.keys, reviewing)
        self.moment.value = messages.moment(match)
        self.play.description = "Pause" if playing else "Play"
        self.play.disabled = match.state == "broken"
        self.timeline.disabled = playing
        (self._console.add_class if playing else self._console.remove_class)("snakekit-playing")
        if not playing:
            # Two messages in this order, or the page cuts the value short and sends it back.
            self.timeline.max = match.last
            self.timeline.value = match.viewing
        if not playing or time.monotonic() >= self._panels_due:
            self._panels_due = time.monotonic() + PANELS_EVERY
            self.report.value = messages.report(match)
            if self._shows_structure:
                self.structure.value = self._picture(match)

    def show_failure(self, text: str) -> None:
        """Say that the kit itself has failed, using as little of the kit as can be."""
        self._console.remove_class("snakekit-playing")
        self.report.value = f'<div class="snakekit-problem"><pre>{escape(text)}</pre></div>'

    def close(self) -> None:
        close_all(self.root)

    def _picture(self, match: Match) -> str:
        """The body exists only as it is now, so recent pictures are kept to go back to."""
        if match.viewing < match.last:
            return self._pictures.get(match.viewing, "No picture was kept of this tick.")
        picture = "".join(
            messages.work_done(player.work, match.last) + player.picture()
            for player in match.players
        )
        kept = [item for item in self._pictures.items() if item[0] < match.last]
        self._pictures = dict([*kept[1 - MOST_PICTURES :], (match.last, picture)])
        return picture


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
