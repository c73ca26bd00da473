"""The widgets of a live game, and keeping them in step with a match."""

import time

from ipywidgets import HTML, Box, Button, Dropdown, IntSlider, Label, Widget

from snakekit.engine.directions import DOWN, LEFT, RIGHT, UP, Direction
from snakekit.language import gettext, pgettext
from snakekit.live import messages
from snakekit.live.keyboard import FocusKeeper
from snakekit.live.keys import ARROW_SIGNS, ARROWS, KeyMap, sign
from snakekit.live.match import Match
from snakekit.live.painter import Painter
from snakekit.live.structure import StructurePanel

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
        self.play = Button(description=play_label(False), tooltip=gettext("Play or pause (Space)"))
        self.restart = Button(
            description=pgettext("short button of the game", "Restart"),
            tooltip=gettext("Start again (R, while paused)"),
        )
        self.back = Button(
            description=pgettext("short button of the game", "Back"),
            tooltip=gettext("One tick back (comma)"),
        )
        self.step = Button(
            description=pgettext("short button of the game", "Step"),
            tooltip=gettext("One tick on (full stop)"),
        )
        self.speed = Dropdown(options=speeds(), tooltip=self.keeper.labels["speed"])
        self.timeline = IntSlider(max=0, readout=False, tooltip=self.keeper.labels["timeline"])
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
        self.play.description = play_label(playing)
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


def play_label(playing: bool) -> str:
    if playing:
        return pgettext("short button of the game", "Pause")
    return pgettext("short button of the game", "Play")


def speeds() -> list[tuple[str, float]]:
    """Return each choice in the menu, with its milliseconds to a tick. 0 is the game's own."""
    return [
        (pgettext("speed of the game", "Normal speed"), 0),
        (pgettext("speed of the game", "Slow motion"), 500),
        (pgettext("speed of the game", "Easy"), 1000 / 8),
        (pgettext("speed of the game", "Medium"), 1000 / 11),
        (pgettext("speed of the game", "Hard"), 1000 / 15),
    ]


def arrow_buttons() -> dict[Direction, Button]:
    names = {
        UP: pgettext("way to steer", "Up"),
        LEFT: pgettext("way to steer", "Left"),
        DOWN: pgettext("way to steer", "Down"),
        RIGHT: pgettext("way to steer", "Right"),
    }
    return {
        direction: Button(description=ARROW_SIGNS[key.lower()], tooltip=names[direction])
        for direction, key in ARROWS.items()
    }


def close_all(widget: Widget) -> None:
    """Close a widget and all that it owns. Until then, both Python and the page keep them."""
    owned = [getattr(widget, name, None) for name in ("layout", "style")]
    for part in [*getattr(widget, "children", ()), *filter(None, owned)]:
        close_all(part)
    widget.close()
