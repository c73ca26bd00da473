from types import SimpleNamespace

import pytest

from snakekit.live import keyboard


class Page:
    """Stands in for the browser and for the passing of time."""

    def __init__(self, monkeypatch):
        self.now = 0.0
        self.answers = True
        self.pings = 0
        loop = SimpleNamespace(call_soon_threadsafe=lambda function, *values: function(*values))
        monkeypatch.setattr(keyboard, "time", SimpleNamespace(monotonic=lambda: self.now))
        monkeypatch.setattr(keyboard, "asyncio", SimpleNamespace(get_running_loop=lambda: loop))
        self.keeper = keyboard.FocusKeeper()
        self.keeper.send = self.receive
        self.say("show")

    def say(self, event, **more):
        self.keeper._handle_custom_msg({"event": event, **more}, [])

    def receive(self, message):
        if message["event"] == "ping":
            self.pings += 1
            if self.answers:
                self.say("pong", time=message["time"])

    def after(self, seconds):
        """Return `held` and `shown` once a loop has been asking for so long."""
        for _ in range(seconds * 8):
            self.now += 1 / 8
            state = self.keeper.held, self.keeper.shown
        return state


@pytest.fixture
def page(monkeypatch):
    return Page(monkeypatch)


def test_taking_is_told_once_for_each_hold(page):
    told = []
    page.keeper.on_take(lambda: told.append("take"))
    page.keeper.on_release(lambda: told.append("release"))
    for event in ("take", "click", "click", "release", "take"):
        page.say(event)
    assert told == ["take", "release", "take"]


def test_a_closed_tab_is_noticed_by_its_silence(page):
    page.say("take")
    assert (page.after(10), page.pings) == ((True, True), 10)
    page.answers = False
    assert page.after(3) == (False, True)
    assert page.after(4) == (False, False)


def test_a_busy_kernel_is_not_taken_for_a_silent_page(page):
    page.say("take")
    page.answers = False
    page.now += 60
    assert (page.keeper.held, page.keeper.shown) == (True, True)


def test_it_is_shown_until_its_last_view_goes(page):
    page.say("show")
    page.say("remove")
    assert page.keeper.shown
    page.say("remove")
    assert not page.keeper.shown
