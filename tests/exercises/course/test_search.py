from copy import deepcopy

import pytest

from snakekit.engine.autopilot import autopilot, direction_to, make_cycle
from snakekit.engine.directions import DOWN, LEFT, RIGHT, UP
from snakekit.exercises.course.scoreboard import OURS, scoreboard
from snakekit.exercises.flying import BORROWED
from tests.classroom.pilots import BORROWING
from tests.exercises.notebook import Notebook, checked, sources_of

SOURCES = sources_of("12")


def checked_after(name, old, new):
    assert old in SOURCES[name]
    changed = SOURCES[name].replace(old, new)
    return checked(name, "from collections import deque", SOURCES["neighbours"], changed)


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("neighbours", "< width", "<= width", "off the board"),
        ("neighbours", "0 <= y", "0 < y", "leaves it out"),
        ("neighbours", " and beside not in blocked", "", "is blocked"),
        ("neighbours", "[UP, ", "[(1, 1), UP, ", "not one step"),
        ("neighbours", "return found", "print(found)", "None"),
        ("shortest_path", "appendleft", "append", "oldest cell"),
        ("shortest_path", "path.reverse()", "pass", "backwards"),
        ("shortest_path", "return path\n", "return [start] + path\n", "has the start"),
        ("shortest_path", "return path\n", "return path[:-1]\n", "end with the goal"),
        ("shortest_path", "return None", "return []", "return None"),
        ("shortest_path", "cell, blocked,", "cell, set(),", "is blocked"),
        ("shortest_path", "if beside not in came_from", "if True", "did not finish"),
        ("make_cycle", "row.reverse()", "pass", "not one step"),
        ("make_cycle", "height - 1, -1, -1", "height - 1, 0, -1", "never visits (0, 0)"),
        ("make_cycle", "range(1, width)", "range(width)", "more than once"),
    ],
)
def test_a_wrong_answer_is_told_why(name, old, new, words):
    result = checked_after(name, old, new)
    assert not result.passed
    assert words in result.message


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("neighbours", "return found", "return found[::-1]"),
        (
            "shortest_path",
            "width, height):\n            if",
            "width, height)[::-1]:\n            if",
        ),
        ("shortest_path", "return path\n", "return deque(path)\n"),
        ("make_cycle", "return cycle", "return cycle[3::-1] + cycle[:3:-1]"),
        ("make_cycle", "return cycle", "return [(width - 1 - x, y) for x, y in cycle]"),
    ],
)
def test_another_right_answer_passes(name, old, new):
    assert checked_after(name, old, new).passed


def cycle_pilot(game):
    cycle = make_cycle(game.width, game.height)
    index = cycle.index(game.cells[0])
    return direction_to(cycle[index], cycle[(index + 1) % len(cycle)])


def straight_on(game):
    return game.direction


def goes_round(game):
    return {RIGHT: DOWN, DOWN: LEFT, LEFT: UP, UP: RIGHT}[game.direction]


def never_ends(game):
    while True:
        game.ticks += 0


def moves_the_food(game):
    game.food = (5, 3)
    return RIGHT


def test_the_scoreboard_ranks_by_wins_and_then_by_steps():
    board = scoreboard(straight_on, cycle_pilot, autopilot, side=8, games=1)
    assert [row[0] for row in board.texts] == [OURS, "cycle_pilot", "straight_on"]
    assert [row[1] for row in board.texts] == ["1 of 1", "1 of 1", "0 of 1"]


@pytest.mark.parametrize(
    ("pilot", "words"),
    [
        (straight_on, "crashed at length"),
        (goes_round, "without eating"),
        (never_ends, "did not finish"),
        (moves_the_food, "may only look"),
        (lambda game: setattr(game, "body", None), "may only look"),
        (lambda game: None, "returned None"),
        (lambda game: "up", "Write UP, with no quotes"),
        (lambda game: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_the_scoreboard_says_what_went_wrong(pilot, words):
    assert words in repr(scoreboard(pilot, side=6, games=1))


@pytest.mark.parametrize("source", BORROWING.values(), ids=BORROWING)
def test_a_pilot_that_calls_ours_comes_last_on_the_scoreboard(source):
    pilot = Notebook(source).value("pilot")
    *_, last = scoreboard(lambda game: pilot(game), straight_on, games=1).texts
    assert last == ["<lambda>", "-", "-", "-", BORROWED]


def test_a_pilot_that_plays_ahead_on_a_copy_does_not_see_the_real_food():
    seen, foreseen = [], []

    def plays_ahead(game):
        if game.food not in seen[-1:]:
            seen.append(game.food)
            future = deepcopy(game)
            while future.score == game.score:
                future.turn(cycle_pilot(future))
                future.step()
            foreseen.append(future.food)
        return cycle_pilot(game)

    scoreboard(plays_ahead, games=1)
    assert len(seen) == 63
    assert sum(real == guess for real, guess in zip(seen[1:], foreseen, strict=False)) < 15


def test_what_a_pilot_returns_stays_text():
    assert "&lt;b&gt;" in scoreboard(lambda game: "<b>", side=2, games=1)._repr_html_()


@pytest.mark.parametrize("options", [{"side": 7}, {"side": 100}, {"games": 0}])
def test_the_scoreboard_refuses_a_contest_that_cannot_be_held(options):
    with pytest.raises(ValueError, match=f"{next(iter(options))} must be"):
        scoreboard(straight_on, **options)
