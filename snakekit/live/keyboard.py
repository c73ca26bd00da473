"""Makes ipyevents follow the focus, and tells a loop when nobody is there to play.

    keeper = FocusKeeper()
    events = Event(source=keeper, watched_events=["keydown"])
    events.on_dom_event(on_key)      # key_name(event) is "ArrowUp", "w" and so on
    keeper.on_take(start_the_loop)   # which runs `while keeper.held:`
    VBox([canvas, keeper])

By itself, ipyevents gives keys to whatever the mouse is over, and it can keep them for good.
Draw each frame inside `snakekit.live.canvas.safe_frame()`.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from traitlets import Dict, Unicode

from snakekit.language import gettext, pgettext
from snakekit.live.hearing import HearingWidget, script_of

PING_EVERY = 1.0  # seconds
HELD_PATIENCE = 2.5
SHOWN_PATIENCE = 6.0
LONGEST_GAP = 0.5  # a longer gap between two looks at the clock was Python's doing, not the page's

UNNAMED_KEYS = ("Process", "Unidentified")  # what a key is called while an input method has it
US_SIGNS = {
    "Space": " ",
    "Backquote": "`",
    "Minus": "-",
    "Equal": "=",
    "BracketLeft": "[",
    "BracketRight": "]",
    "Backslash": "\\",
    "Semicolon": ";",
    "Quote": "'",
    "Comma": ",",
    "Period": ".",
    "Slash": "/",
}

Callback = Callable[[], object]


class FocusKeeper(HearingWidget):
    """An unseen widget that holds the keyboard after a click in the box that contains it.

    Escape, Tab, a shortcut or a click elsewhere gives the keyboard back. Callbacks take no
    arguments, and run on the event loop of the code cell that made the keeper.
    """

    _esm = script_of("still.js", "keyboard.js")
    style_when_live = Unicode().tag(sync=True)  # CSS for the page, once Python has answered it
    labels = Dict(Unicode()).tag(sync=True)  # what a screen reader calls the board and controls

    def __init__(self) -> None:
        super().__init__(
            labels={
                "board": gettext("Game board. Press Enter to play, and Escape to leave."),
                "speed": pgettext("of the game", "Speed"),
                "timeline": gettext("The game so far"),
            }
        )
        self.removed = False  # whether the page has said that its last view is gone
        self.answered = 0.0  # the time, on `clock`, up to which the page is known to have kept up
        self.clock = 0.0  # seconds for which a loop has been asking about the page
        self._views = 0
        self._is_new = True  # until it is first shown; a reload shows it again
        self._held = False
        self._asked = time.monotonic()
        self._pinged = 0.0
        self._loop = asyncio.get_running_loop()
        self._listeners: dict[str, list[Callback]] = defaultdict(list)
        self.on_msg(lambda _, message, buffers: self.call_soon(self._receive, message))

    @property
    def held(self) -> bool:
        """Whether a player is at the keys. If the page falls silent, False until a click."""
        if self._held and self.silence() > HELD_PATIENCE:
            # The page keeps its hold, or a player who is still steering would edit the notebook.
            self._held = False
        return self._held

    @property
    def shown(self) -> bool:
        """False once the output is cleared, its code cell is run again, or the page is closed."""
        return not self.removed and self.silence() < SHOWN_PATIENCE

    def on_take(self, callback: Callback) -> None:
        """Call `callback` each time the keeper takes the keyboard."""
        self._listeners["take"].append(callback)

    def on_release(self, callback: Callback) -> None:
        """Call `callback` each time the page says that the keyboard was given back."""
        self._listeners["release"].append(callback)

    def on_click(self, callback: Callback) -> None:
        """Call `callback` on each click in the box, other than on a button or other control."""
        self._listeners["click"].append(callback)

    def on_show(self, callback: Callback) -> None:
        """Call `callback` each time the keeper appears. After a reload, a canvas is blank."""
        self._listeners["show"].append(callback)

    def release(self) -> None:
        """Give the keyboard back to the notebook."""
        self._held = False
        self.send({"event": "release"})

    def call_soon(self, function: Callable[..., object], *arguments: Any) -> None:
        """Run `function` on the code cell's loop. Widget callbacks may come on another thread."""
        self._loop.call_soon_threadsafe(function, *arguments)

    def silence(self) -> float:
        """Return for how many seconds the page has not answered. Only asking sends a ping."""
        now = time.monotonic()
        self.clock += min(now - self._asked, LONGEST_GAP)
        self._asked = now
        if self.clock - self._pinged >= PING_EVERY:
            self.ping()
        return self.clock - self.answered

    def ping(self) -> None:
        """Ask the page for a sign of life, which will move `answered` on."""
        self._pinged = self.clock
        self.send({"event": "ping", "time": self.clock})

    def reassure(self) -> None:
        """Tell the page that Python is there. It warns the player after a silence."""
        self.send({"event": "answer"})

    def _receive(self, message: dict[str, Any]) -> None:
        event = message.get("event", "")
        self.answered = max(self.answered, message.get("time", self.clock))
        if event in ("take", "click", "release"):
            was_held, self._held = self._held, event != "release"
            if self._held and not was_held:
                self._tell("take")
        if event in ("show", "remove"):
            self._views += 1 if event == "show" else -1
            self.removed = self._views <= 0
        if event == "show" and self._is_new:
            self._is_new = False
            self.send({"event": "reveal"})
        if event in ("show", "overdue"):
            self._held = False  # the page was reloaded, or the click is stale
        if event in ("show", "click"):
            self.reassure()
        if event != "take":
            self._tell(event)

    def _tell(self, event: str) -> None:
        for callback in self._listeners[event]:
            callback()


def key_name(event: dict[str, Any]) -> str:
    """Return a key's name by its place on a US keyboard: "w" whatever the layout or Caps Lock."""
    code: str = event.get("code", "")
    if code.startswith("Key"):
        return code.removeprefix("Key").lower()
    if code.startswith("Arrow"):
        return code
    key: str = event.get("key", "")
    if is_latin(key) or not code:
        return key
    return US_SIGNS.get(code) or code.removeprefix("Digit").removeprefix("Numpad")


def latin_key(event: dict[str, Any]) -> str:
    """Return `event["key"]`. In another alphabet or an input method, go by the key's place."""
    key: str = event["key"]
    return key if is_latin(key) else key_name(event)


def is_latin(key: str) -> bool:
    return key.isascii() and key not in UNNAMED_KEYS
