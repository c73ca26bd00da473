import zlib
from types import SimpleNamespace

import pytest

from snakekit import PRESETS
from snakekit.live import structure
from snakekit.live.match import Match
from snakekit.live.recipe import Recipe


def pictures_sent(monkeypatch, tick_seconds):
    """Play 100 ticks on a made-up clock. Return the panel, the match and what was sent."""
    match = Match(Recipe(PRESETS["wrap"], {"foods": [(0, 0)]}, {}, counts_work=True))
    clock = SimpleNamespace(monotonic=lambda: match.last * tick_seconds)
    monkeypatch.setattr(structure, "time", clock)
    panel, sent = structure.StructurePanel(), []
    panel.observe(lambda change: sent.append(change.new), "packed")
    match.resume()
    for _ in range(100):
        match.step()
        panel.show(match)
    return panel, match, sent


def test_at_a_lessons_pace_every_tick_has_its_picture(monkeypatch):
    assert len(pictures_sent(monkeypatch, 0.3)[2]) == 100


def test_a_quick_game_keeps_to_its_bytes_and_back_still_has_every_picture(monkeypatch):
    panel, match, sent = pictures_sent(monkeypatch, 0.1)
    pictures = sum(len(each) + structure.ENVELOPE_BYTES for each in sent)
    a_second = (pictures + 100 * structure.FRAME_BYTES) / 10
    assert a_second == pytest.approx(structure.BYTES_A_SECOND, rel=0.03)
    match.pause("asked")
    for tick in range(90, 101):
        match.view(tick)
        panel.show(match)
        assert str(match.frames[0].cells[0]) in zlib.decompress(panel.packed).decode()
