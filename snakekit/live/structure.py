"""The panel beside the board, which draws a structure as it changes."""

import time
import zlib
from pathlib import Path

from anywidget import AnyWidget
from traitlets import Bytes

from snakekit.live.match import Match
from snakekit.visuals.pages import render

MOST_PICTURES = 200
DRAW_EVERY = 0.08  # seconds; nobody can read faster
MOST_CPU = 0.1  # of a core, for drawing
BYTES_A_SECOND = 6_000
ENVELOPE = 750  # bytes that any message to the page takes

NOT_KEPT = "No picture was kept of this tick."


class StructurePanel(AnyWidget):
    """Shows HTML that travels compressed. During play, a large picture changes less often."""

    _esm = Path(__file__).with_name("structure.js").read_text(encoding="utf-8")
    packed = Bytes(zlib.compress(b"")).tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self._pictures: dict[int, str] = {}  # a structure exists only as it is now
        self._draw_due = self._send_due = 0.0
        self.add_class("snakekit-structure")

    def show(self, match: Match) -> None:
        now, playing = time.monotonic(), match.state == "playing"
        if playing and now < self._draw_due:
            return
        if match.viewing == match.last:
            self._draw(match)
            self._draw_due = now + max(DRAW_EVERY, (time.monotonic() - now) / MOST_CPU)
        if not playing or now >= self._send_due:
            picture = self._pictures.get(match.viewing, NOT_KEPT)
            packed = zlib.compress(picture.encode(errors="replace"))
            if packed != self.packed:
                self.packed = packed
                cost = (len(packed) + ENVELOPE) / BYTES_A_SECOND
                self._send_due = min(max(self._send_due, now - DRAW_EVERY), now) + cost

    def _draw(self, match: Match) -> None:
        picture = "".join(
            render(
                "live/structure.html",
                counts_work=player.recipe.counts_work,
                work=player.work,
                tick=match.last,
                pictures=player.pictures(),
            )
            for player in match.players
        )
        kept = [item for item in self._pictures.items() if item[0] < match.last]
        self._pictures = dict([*kept[1 - MOST_PICTURES :], (match.last, picture)])
