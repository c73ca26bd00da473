import json
from itertools import repeat

import pytest
from ipycanvas import Canvas
from ipycanvas.canvas import _CANVAS_MANAGER

from snakekit import RIGHT, Game, Mode, play
from snakekit.live.canvas import safe_frame
from snakekit.live.frames import Frame
from snakekit.live.painter import Painter


@pytest.fixture
def sent(monkeypatch):
    """The drawing commands of each message that would go to the page."""
    messages = []
    monkeypatch.setattr(_CANVAS_MANAGER, "send", lambda _, buffers: messages.append(buffers[0]))
    return messages


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"preset": "snek"}, "no preset called 'snek'"),
        ({"tick_ms": 0.1}, "in milliseconds"),
        ({"tick_ms": "fast"}, "in milliseconds"),
        ({"look": "3d"}, "canvas, terminal, ascii"),
        ({"players": 3}, "1 or 2"),
        ({"pilot": RIGHT}, "no brackets"),
        ({"move": None}, "no brackets"),
        ({"speed": 3}, "no part or option called 'speed'"),
        ({"cells": [(99, 0)], "move": print}, "off the 32×24 board"),
        ({"width": 201}, "200 cells along a side at most"),
        ({"mode": Mode}, r"mode=MyMode\(\)"),
        ({"mode": Mode(), "players": 2}, "for one player"),
        ({"mode": type("Up", (Mode,), {"keys": {"W": "Up"}})()}, "already uses the key 'W'"),
        ({"cells": repeat((1, 1))}, "same cell twice"),
        ({"foods": repeat((1, 1))}, "needs a notebook"),
        ({}, "needs a notebook"),
    ],
)
def test_what_cannot_be_played_is_refused_by_name(options, message):
    with pytest.raises((ValueError, TypeError, RuntimeError), match=message):
        play(**options)


def test_a_frame_is_one_small_message_at_any_length(sent):
    sizes = []
    for length in (5, 190):
        painter = Painter(Game(width=200, height=3), players=1, look_name="canvas", narrow=False)
        for head in (195, 196, 196):
            cells = [(head - x, 1) for x in range(length)]
            painter.paint([Frame(cells, (0, 0), RIGHT, 0, 1, "playing")], best=0)
        sizes.append(len(json.loads(bytes(sent[-1]))))
    assert len(sent) == 4
    assert sizes[0] == sizes[1] < 30


def test_drawing_still_works_after_an_exception_in_a_frame(sent):
    canvas = Canvas()
    with pytest.raises(ZeroDivisionError), safe_frame():
        canvas.fill_rect(0, 0, 1 / 0)
    sent.clear()
    canvas.fill_rect(0, 0, 5)
    assert json.loads(bytes(sent[-1]))[1] == [0, 0, 5, 5]


def test_every_frame_names_its_canvas_for_a_page_that_was_reloaded(sent):
    canvas = Canvas()
    for _ in range(2):
        with safe_frame():
            canvas.fill_rect(0, 0, 5)
    assert canvas.model_id.encode() in bytes(sent[-1])
