"""The panel beside the board, which draws a structure as it changes."""

import time
import zlib

from markupsafe import escape
from traitlets import Bytes

from snakekit.language import N_, gettext
from snakekit.live.hearing import HearingWidget, script_of
from snakekit.live.match import Match
from snakekit.runtime.work import Work
from snakekit.visuals.pages import render

MAX_PICTURES = 200
DRAW_EVERY = 0.08  # seconds; nobody can read faster
MAX_CPU = 0.1  # of a core, for drawing
BYTES_A_SECOND = 15_000  # for frames and pictures together; keys take up to 5,000 more
FRAME_BYTES, ENVELOPE_BYTES = 1_250, 800  # a usual frame, and what a picture's message adds to it
LONGEST_WAIT = 1.0  # seconds between pictures, when frames leave no room for them

NOT_KEPT = N_("No picture was kept of this tick.")


class StructurePanel(HearingWidget):
    """Shows HTML that travels compressed. During play, a large picture changes less often."""

    _esm = script_of("structure.js")
    packed = Bytes(zlib.compress(b"")).tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self._pictures: dict[int, str] = {}  # a structure exists only as it is now
        self._draw_due = self._send_due = self._shown = 0.0
        self._allowance = 0.0  # bytes; below zero, the last picture is not paid for yet
        self._tick = 0
        self._label = escape(gettext("The structure, as it is on this tick"))
        self.add_class("snakekit-structure")

    def show(self, match: Match) -> None:
        now, playing = time.monotonic(), match.state == "playing"
        frame_bytes = FRAME_BYTES if match.last != self._tick else 0
        self._allowance += (now - self._shown) * BYTES_A_SECOND - frame_bytes
        self._allowance = min(max(self._allowance, -BYTES_A_SECOND), FRAME_BYTES)
        self._tick, self._shown = match.last, now
        if playing and now < self._draw_due:
            return
        if match.viewing == match.last:
            self._draw(match)
            self._draw_due = now + max(DRAW_EVERY, (time.monotonic() - now) / MAX_CPU)
        if not playing or self._allowance >= 0 or now >= self._send_due:
            picture = self._pictures.get(match.viewing)
            if picture is None:
                picture = escape(gettext(NOT_KEPT))
            self._replace_picture(zlib.compress(picture.encode(errors="replace")))

    def _replace_picture(self, packed: bytes) -> None:
        if packed != self.packed:
            self.packed = packed
            self._allowance -= len(packed) + ENVELOPE_BYTES
            self._send_due = time.monotonic() + LONGEST_WAIT

    def _draw(self, match: Match) -> None:
        picture = "".join(
            render(
                "live/structure.html",
                work=player.recipe.counts_work and work_in_words(player.work, match.last),
                label=self._label,
                pictures=player.pictures(),
            )
            for player in match.players
        )
        kept = [item for item in self._pictures.items() if item[0] < match.last]
        self._pictures = dict([*kept[1 - MAX_PICTURES :], (match.last, picture)])


def work_in_words(work: Work | None, tick: int) -> str:
    """Return, as HTML, what the last move cost."""
    if not work and tick:
        return gettext("No move on this tick.")
    if not work:
        return gettext("The work of each move will show here.")
    if not (work.reads or work.writes):
        return gettext("This move: lines run <b>{lines}</b>").format(lines=work.lines)
    return gettext(
        "This move: lines run <b>{lines}</b> · slots read <b>{reads}</b> · written <b>{writes}</b>"
    ).format(lines=work.lines, reads=work.reads, writes=work.writes)
