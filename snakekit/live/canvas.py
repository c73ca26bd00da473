"""Drawing on an ipycanvas canvas: whole frames, safely, and the shapes of the board's look."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from threading import RLock

from ipycanvas import Canvas, hold_canvas
from ipycanvas.canvas import _CANVAS_MANAGER
from IPython import get_ipython

from snakekit.visuals.look import Chequer, Disc, Label, Point, Rect, Shape, Stroke

FONT = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace"

_one_frame_at_a_time = RLock()


@contextmanager
def safe_frame() -> Iterator[None]:
    """Send all that is drawn inside `with safe_frame():` as one message, as `hold_canvas` does.

    Unlike `hold_canvas`, it leaves drawing in working order after an exception, after a page
    reload, and when two threads draw.
    """
    with _one_frame_at_a_time:
        hold = hold_canvas()
        hold.__enter__()
        try:
            name_the_next_canvas()
            yield
        finally:
            hold.__exit__(None, None, None)  # told of an exception, it would hold on for good


def name_the_next_canvas(*_: object) -> None:
    """Make the next drawing say which canvas it is for.

    ipycanvas says so only when the canvas changes. A page that was reloaded has forgotten the last
    one, and a single stroke that it cannot place ends all drawing on it.
    """
    _CANVAS_MANAGER._current_canvas = None


if shell := get_ipython():  # for what a cell draws with no `safe_frame`
    shell.events.register("pre_run_cell", name_the_next_canvas)


class QuickCanvas(Canvas):
    """A canvas that does not check its colours: that is the slowest part of a frame."""

    fill_style = stroke_style = ""  # in place of traits; `Canvas` still sends each new value


class Pen:
    """Draws shapes for one frame, with `scale` pixels to a cell and (0, 0) at pixel `origin`."""

    def __init__(self, canvas: Canvas, scale: int, origin: tuple[int, int]) -> None:
        self.canvas = canvas
        self.scale = scale
        self.origin = origin
        self.styles: dict[str, object] = {}

    def draw(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            self._draw(shape)

    def _draw(self, shape: Shape) -> None:
        match shape:
            case Rect(x, y, width, height, colour):
                self._style(fill_style=colour)
                (left, top), (right, bottom) = self._at((x, y)), self._at((x + width, y + height))
                self.canvas.fill_rect(left, top, right - left, bottom - top)
            case Disc(x, y, radius, colour):
                self._style(fill_style=colour)
                self.canvas.fill_circle(*self._at((x, y)), round(radius * self.scale, 1))
            case Stroke(points, width, colour):
                self._style(stroke_style=colour, line_width=width * self.scale, line_cap="round")
                for start, end in pairwise(points):
                    self.canvas.stroke_line(*self._at(start), *self._at(end))
            case Label(x, y, text, size, colour, align):
                font = f"bold {round(size * self.scale)}px {FONT}"
                self._style(fill_style=colour, font=font, text_align=align)
                self.canvas.fill_text(text, *self._at((x, y + 0.32 * size)))
            case Chequer(width, height, colour):
                self._style(stroke_style=colour, line_width=self.scale, line_cap="butt")
                self.canvas.set_line_dash([self.scale])
                for y in range(height):
                    start, end = (1 - y % 2, y + 0.5), (width, y + 0.5)
                    self.canvas.stroke_line(*self._at(start), *self._at(end))
                self.canvas.set_line_dash([])

    def _at(self, point: Point) -> tuple[int, int]:
        left, top = self.origin
        return left + round(point[0] * self.scale), top + round(point[1] * self.scale)

    def _style(self, **styles: object) -> None:
        """Set only the styles that change: each one makes the message longer."""
        for name, value in styles.items():
            if self.styles.get(name) != value:
                self.styles[name] = value
                setattr(self.canvas, name, value)
