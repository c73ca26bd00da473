"""All that the game shows a learner is in their language."""

import asyncio
import time
import zlib
from types import SimpleNamespace

import pytest
from ipycanvas import Canvas
from ipywidgets import HTML, Button, Dropdown, Label

from snakekit import PRESETS, RIGHT, UP, Game, Mode, Stage, play, try_loop
from snakekit.bodies import LinkedBase, RingBody
from snakekit.engine import rules
from snakekit.engine.autopilot import autopilot
from snakekit.engine.errors import BadOption
from snakekit.engine.parts import OUR_PARTS
from snakekit.language.choice import speaking
from snakekit.language.widths import width_of
from snakekit.live import messages, painter, parts, stage, still, stop_button, stopwatch, symptoms
from snakekit.live.credits import credits
from snakekit.live.frames import Extras, Frame
from snakekit.live.keys import KeyMap
from snakekit.live.match import Match
from snakekit.live.own_drawing import play_drawn
from snakekit.live.recipe import Recipe
from snakekit.live.screen import Screen
from snakekit.live.still import WHAT_TO_DO
from snakekit.live.structure import StructurePanel
from snakekit.runtime.problem import problem_from
from snakekit.visuals import look
from tests.language.pseudo import english, english_in, pseudo

pytestmark = pytest.mark.usefixtures("in_pseudo")


def assert_translated(*shown, but=()):
    """A problem is shown in a <pre>, but it is words and not code."""
    text = " ".join(shown).replace("pre>", "p>").replace("<pre ", "<p ")
    assert not text.isascii()
    assert english_in(text, but) == []


def words_on(widget):
    words = [widget.tooltip or ""]
    if isinstance(widget, HTML | Label):
        words.append(widget.value)
    if isinstance(widget, Button):
        words.append(widget.description)
    if isinstance(widget, Dropdown):
        words += [label for label, _ in widget.options]
    words += getattr(widget, "labels", {}).values()
    return words + [word for child in getattr(widget, "children", ()) for word in words_on(child)]


def played(ticks=2, *, players=1, mode=None, pilot=None, work=False, foods=(), **parts):
    options = {"foods": list(foods)}
    match = Match(Recipe(PRESETS["arcade"], options, parts, pilot, work, mode), players, seed=1)
    match.resume()
    for _ in range(ticks):
        match.step()
    return match


def mode_with(**members):
    return type("M", (Mode,), members)()


def run_in_a_loop(action):
    async def run():
        return action()

    return asyncio.run(run())


@pytest.fixture(autouse=True)
def displayed(monkeypatch):
    shown = []
    monkeypatch.setattr(still, "display", lambda bundle, raw: shown.append(bundle))
    monkeypatch.setattr(stage, "_stages", [])
    return shown


@pytest.mark.parametrize("players", [1, 2])
def test_the_buttons_and_the_banner_in_every_state(players):
    def words():
        match = Match(Recipe(PRESETS["arcade"], {}, {}), players, seed=1)
        screen, seen = Screen(match, "", "canvas", KeyMap(players)), []

        def look_at_it():
            for reviewing in (False, True):
                screen.show(match, reviewing=reviewing)
                seen.extend(words_on(screen.root))

        look_at_it()
        for reason in messages.PAUSES:
            match.pause(reason)
            look_at_it()
        match.resume()
        look_at_it()
        while match.state == "playing":
            match.step()
        look_at_it()
        screen.close()
        return seen

    assert_translated(*run_in_a_loop(words))


def test_every_ending_and_every_way_to_steer():
    won = Frame([], None, RIGHT, 1, 1, "won")
    late, lost = won._replace(extras=Extras(is_out_of_time=True)), won._replace(score=0)
    for frames in ([won], [late], [won, lost]):
        match = SimpleNamespace(frames=frames, best=1, state="over", viewing=1, last=1)
        title, lines = messages.result(match)
        assert_translated(title, *lines, messages.moment(match), but=["None"])
    assert_translated(messages.steering(1, None), messages.steering(1, KeyMap(1, {"space": UP})))
    title, lines = messages.announcement(played(mode=mode_with(keys={"u": "撤销"})), None, False)
    assert_translated(title, *lines)
    assert "U: 撤销." in lines[0]


def setting(name, value):
    def tick(game, rules):
        setattr(game, name, value)
        return "playing"

    return tick


def giving(answer):
    return lambda *_: answer


@pytest.mark.parametrize(
    "broken",
    [
        {"next_head": giving(None)},
        {"next_head": giving([1] * 50)},
        {"pilot": giving("UP")},
        {"tick": giving(1)},
        {"move": lambda body, *_: body.appendleft(1)},
        {"tick": lambda game, _: (game.body.pop(), "playing")[1]},
        *({"tick": setting(name, 0.5)} for name in ("food", "direction", "score", "level")),
        *(
            {"mode": mode_with(**{method: giving(1)})}
            for method in ("status", "colours", "fruits", "labels")
        ),
        {"mode": mode_with(colours=giving({(1, 1): "?"}))},
    ],
)
def test_the_report_of_a_faulty_part(broken):
    match = played(**broken)
    assert str(match.problem).isascii()
    title, lines = messages.announcement(match, None, False)
    report = messages.report(match.problem._replace(lines=()), match.last)
    assert_translated(
        report, title, *lines, but=["None", "pilot", "tick", "colours", "fruits", "gold"]
    )


@pytest.mark.parametrize("name", parts.NEEDS)
@pytest.mark.parametrize("module", ["__main__", "snakekit"])
def test_what_each_part_should_have_returned(name, module):
    part = giving(0.5)
    part.__module__ = module
    with pytest.raises(BaseException, match="but the game needs") as stopped:
        parts.sense_checked(name, part)()
    assert_translated(problem_from(stopped.value).told(), but=[name])


def test_symptoms_and_what_was_printed():
    match = played(move=lambda *_: print(1), direction_for=giving(None))
    match.players[0].press("w", should_steer=True)
    match.players[0]._slow_tick = match.last
    assert len(match.symptoms) == 3
    off = [*symptoms.board_symptoms(Game(), (-1, 0), (-1, 0), False)]
    off += symptoms.board_symptoms(Game(), (0, 0), None, False)
    assert_translated(messages.report(None, None, match.symptoms + off, match.printed))
    assert_translated(stop_button.STOPPED.told())


@pytest.mark.parametrize(
    ("delay", "words"),
    [
        (1, "1 second."),
        (200, "200 seconds."),
        (1.5, "1.5 seconds."),
        (float("inf"), "inf seconds."),
    ],
)
def test_a_wait_of_any_length_has_its_plural(delay, words):
    with speaking("en"):
        assert words in symptoms.in_seconds(delay)


def test_credits_and_notes_on_stubs():
    class Half(LinkedBase):
        def pop(self): ...

    yours, lessons = {"move": giving(None)}, {"eats": parts.is_cell}
    every_part = dict.fromkeys(OUR_PARTS, giving(None))
    for given in ({}, yours, lessons, yours | lessons, every_part):
        html = credits(Recipe(PRESETS["arcade"], {}, given, saved=["move"]), [])
        assert_translated(html)
        assert "saved" not in html
    for stub, saved in ((Half, RingBody), (Half, None), (print, rules.move), (print, None)):
        assert_translated(parts.stand_in_note("next_head", stub, saved))


@pytest.mark.parametrize("body", [{}, {"body": RingBody}, {"tick": giving("playing")}])
def test_the_structure_panel(body, monkeypatch):
    monkeypatch.setattr("snakekit.live.player.structure_svg", giving(""))  # tested with the rest
    for ticks in (0, 2):
        match, panel = played(ticks, work=True, **body), StructurePanel()
        match.pause("asked")
        for tick in (ticks, 0):
            match.view(tick)
            panel.show(match)
            assert_translated(zlib.decompress(panel.packed).decode())


def labels_painted(game, players, frame):
    board = painter.Painter(game, players, "canvas", narrow=True)._boards[0]
    return [shape for shape in board.changes(frame, 1000, True) if isinstance(shape, look.Label)]


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("game", [Game("levels", width=4, height=4), Game("arcade")])
def test_the_score_bar_is_translated_and_its_halves_never_meet(game, players):
    score, best = labels_painted(game, players, Frame([], None, RIGHT, 1000, 1, "playing"))
    assert_translated(score.text, best.text)
    assert width_of(score.text + best.text) * painter.COLUMN * score.size < best.x - score.x


def test_two_chinese_characters_stay_inside_their_cell():
    frame = Frame([], None, RIGHT, 0, 1, "playing", Extras(labels={(1, 1): "钥匙", (2, 2): "AB"}))
    sizes = {label.text: label.size for label in labels_painted(Game(), 1, frame)}
    assert 2 * sizes["钥匙"] < 1
    assert sizes["AB"] == look.label((2, 2), "AB", False).size


NAMES = ["cells", "ijkl", *OUR_PARTS, *PRESETS, *look.LOOKS]


@pytest.mark.parametrize(
    "options",
    [
        *({name: 0} for name in ("preset", "width", "height", "mode", "direction", "tick_ms")),
        *({name: 0} for name in ("look", "players", "pilot", "keys", "cells", "move", "x")),
        *({"cells": cells} for cells in ([], [1], [(99, 0)], [(1, 1)] * 2, [(1, 1), (5, 5)])),
        *({"mode": mode_with(keys={key: ""})} for key in ("w", "12")),
        {"preset": "levels", "width": 2},
        {"width": 201},
        {"keys": {"12": UP}},
        {"keys": ["ijkl"] * 2},
        {"keys": ["ijkl"] * 2, "players": 2},
        {"mode": Mode(), "players": 2},
    ],
)
def test_a_bad_option_is_recorded_in_english_and_shown_translated(options):
    with pytest.raises(BadOption) as refused:
        play(**options)
    assert str(refused.value).replace("×", "").isascii()
    assert_translated(*refused.value._render_traceback_(), but=NAMES)


@pytest.mark.parametrize(
    "action",
    [
        lambda: Game(width=2000, height=2000),
        lambda: Game(tick=giving(1)).step(),
        lambda: Game().rules.x,
        lambda: autopilot(Game(width=3, height=3)),
        lambda: play(),
        lambda: play_drawn(1),
        lambda: try_loop(1, 1),
        lambda: try_loop(print, print, ticks=0),
        lambda: run_in_a_loop(lambda: Stage(Canvas()).show(print)),
    ],
)
def test_other_errors(action):
    with pytest.raises((ValueError, TypeError, AttributeError, RuntimeError)) as raised:
        action()
    assert_translated(problem_from(raised.value).told(), but=OUR_PARTS)


async def ends():
    await asyncio.sleep(0)


async def unwritten(): ...


async def never_awaits():
    time.sleep(100)


async def forgets_to_await():
    asyncio.sleep(0)


async def waits():
    await asyncio.sleep(100)


async def idles(game):
    while True:
        await asyncio.sleep(0)


def on_stage(show, then=lambda stage: None):
    """Return the words round a stage: at first, after a click, and after `then`."""

    async def run():
        show()
        shown = stage._stages[-1]
        seen = words_on(shown.screen.root)
        shown.keyboard._receive({"event": "click"})
        seen += words_on(shown.screen.root)
        for _ in range(20):
            await asyncio.sleep(0)
        seen += words_on(shown.screen.root)
        then(shown)
        seen += words_on(shown.screen.root)
        shown.close()
        return seen

    return asyncio.run(run())


@pytest.mark.parametrize("loop", [None, ends, unwritten, never_awaits, forgets_to_await, waits])
def test_a_stage(loop, monkeypatch):
    monkeypatch.setattr(Stage, "shortest_frame", 0)
    words = on_stage(lambda: Stage(Canvas()).show(loop), Stage.pause)
    assert_translated(*words, but=["unwritten", "sleep"])


def test_what_is_odd_about_a_loop():
    over = Game()
    over.status = "dead"
    for game in (Game(), over):
        coroutine = idles(game)
        watch = symptoms.LoopWatch(coroutine)
        watch.symptoms(waited=0)
        assert_translated(*watch.symptoms(waited=10))
        coroutine.close()

    def wait():
        coroutine = waits()
        coroutine.send(None)
        words = symptoms.LoopWatch(coroutine).long_wait(stage.TheirCode(waits))
        coroutine.close()
        return words

    assert_translated(*run_in_a_loop(wait))


def too_many(step, period, ticks):
    for _ in range(ticks + 1):
        step()


def enough(step, period, ticks):
    too_many(step, period, ticks - 1)


def too_few(step, period, ticks):
    step()


def no_threads(step, period, ticks):
    raise RuntimeError("can't start new thread")


@pytest.mark.parametrize(
    ("loop", "words"),
    [(too_many, "went on"), (enough, "too late"), (too_few, "and not"), (no_threads, "Read on")],
)
def test_try_loop(loop, words, monkeypatch):
    for name in ("LATE_KEYS", "STEP_TAKES", "PATIENCE", "PERIOD"):
        monkeypatch.setattr(stopwatch, name, 0)
    monkeypatch.setattr(stopwatch, "IN_A_BROWSER", True)
    monkeypatch.setattr(stopwatch, "measurements", {})
    seen = on_stage(lambda: try_loop(loop, giving(None), ticks=2), lambda stage: stage.pause())
    assert pseudo(words) in " ".join(seen)
    assert_translated(*seen, but=["enough"])


def test_the_still_picture(displayed):
    run_in_a_loop(lambda: Stage(Canvas()).show())
    assert pseudo(WHAT_TO_DO) in displayed[0]["text/plain"]
    assert_translated(*displayed[0].values())


def test_no_solution_in_the_engine_has_a_marker():
    files = {place for message in english()["kit"] for place, _ in message.locations}
    assert "snakekit/engine/setup.py" in files
    assert not files & {f"snakekit/engine/{name}.py" for name in ("rules", "tick", "directions")}
