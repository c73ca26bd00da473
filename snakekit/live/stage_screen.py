"""The widgets round a learner's own canvas: the banner, and the notes under it."""

from ipycanvas import Canvas
from ipywidgets import HTML

from snakekit.live import messages
from snakekit.live.canvas import safe_frame
from snakekit.live.keyboard import FocusKeeper
from snakekit.live.screen import box, close_all
from snakekit.live.session import STYLE
from snakekit.visuals.look import GROUND

WIDEST = 480  # pixels of the page. A larger canvas is shrunk to this, and so is sharper.
MAX_PRINTED_LINES = 6


class StageScreen:
    """`root` holds them all. `report` is for whatever HTML the loop has to show."""

    def __init__(self, canvas: Canvas, keyboard: FocusKeeper) -> None:
        self.problem = ""
        self._symptoms: list[str] = []
        self._printed: list[str] = []
        self._banner, self._notes, self.report = HTML(), HTML(), HTML()
        board = box("stage", canvas, self._banner.add_class("snakekit-banner"))
        self._console = box("console", keyboard, board)
        main = box("main", self._console, box("notes", self._notes, self.report))
        main.layout.width = f"{min(canvas.width, WIDEST)}px"
        self.root = box("game", main).add_class("snakekit-own")
        keyboard.style_when_live = f"{STYLE}.snakekit-own canvas {{ background: {GROUND[0]} }}"

    def say(self, title: str, lines: tuple[str, ...], is_running: bool) -> None:
        self._banner.value = messages.banner(title, lines)
        mark = self._console.add_class if is_running else self._console.remove_class
        mark("snakekit-playing")  # from then on, the page warns of a silence

    def show_problem(self, problem: str) -> None:
        """Show this in place of the last problem and of any symptoms. "" shows none."""
        self.problem, self._symptoms = problem, []
        self._show_notes()

    def show_symptoms(self, symptoms: list[str]) -> None:
        if symptoms != self._symptoms:
            self._symptoms = symptoms
            self._show_notes()

    def show_printed(self, text: str) -> None:
        if text:
            self._printed = (self._printed + text.splitlines())[-MAX_PRINTED_LINES:]
            self._show_notes()

    def close(self) -> None:
        # The learner's Event still names the keyboard. If that were closed, a reloaded page would
        # wait for it for ever, and show no widget at all.
        self._console.children = self._console.children[1:]
        with safe_frame():  # a frame for a closed canvas would end all drawing on the page
            close_all(self.root)

    def _show_notes(self) -> None:
        self._notes.value = messages.report(self.problem, None, self._symptoms, self._printed)
