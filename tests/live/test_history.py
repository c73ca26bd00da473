import random
import tracemalloc

import pytest

from snakekit import RIGHT
from snakekit.live import history
from snakekit.live.frames import Frame
from snakekit.live.history import History


def frame(cells, score=0):
    return Frame(cells, (score, 0), RIGHT, score, 1, "playing")


def wild_frames(count, seed):
    """Mostly ordinary moves, with every kind of wrong one among them."""
    rng = random.Random(seed)
    cells = [(0, 0)]
    for tick in range(count):
        head = (rng.randrange(4), rng.randrange(4))
        moves = [[head, *cells[:-1]], [head, *cells], cells, cells[:-1], cells[::-1], [], cells * 2]
        cells = rng.choices(moves, weights=[30, 10, 1, 1, 1, 0.2, 1])[0][:30]
        yield frame(cells, tick // 7)


@pytest.mark.parametrize("seed", range(3))
def test_every_frame_comes_back_as_it_was(seed):
    first, *rest = frames = list(wild_frames(600, seed))
    kept = History(first)
    for each in rest:
        kept.add(each)
    assert [kept[tick] for tick in range(600)] == frames


@pytest.mark.parametrize("tick", [0, 255, 256, 257, 511, 598])
def test_play_goes_on_from_an_earlier_tick(tick):
    frames, others = list(wild_frames(600, 1)), list(wild_frames(300, 2))
    kept = History(frames[0])
    for each in frames[1:]:
        kept.add(each)
    kept.forget_after(tick)
    for each in others:
        kept.add(each)
    assert [kept[at] for at in range(kept.last + 1)] == frames[: tick + 1] + others


def test_a_tick_costs_a_few_bytes_and_not_a_whole_snake():
    cells = [(x, 0) for x in range(500)]
    kept = History(frame(cells))
    tracemalloc.start()
    for tick in range(5000):
        cells = [(tick % 32, tick % 24), *cells[:-1]]
        kept.add(frame(cells))
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert size / 5000 < 60


def test_past_the_limit_the_oldest_ticks_go(monkeypatch):
    monkeypatch.setattr(history, "MAX_BYTES", 6000)
    frames = list(wild_frames(3000, 0))
    kept = History(frames[0])
    for each in frames[1:]:
        kept.add(each)
    assert kept.first > 0
    assert kept[kept.first] == frames[kept.first]
    with pytest.raises(IndexError):
        kept[kept.first - 1]
