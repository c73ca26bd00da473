from copy import deepcopy

import pytest

from snakekit.engine.autopilot import autopilot, direction_to, make_cycle
from snakekit.engine.directions import DOWN, LEFT, RIGHT, UP
from snakekit.exercises.course.scoreboard import OURS, scoreboard
from snakekit.tournament.referee import BORROWED
from tests.classroom.pilots import BORROWING
from tests.exercises.notebook import Notebook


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
