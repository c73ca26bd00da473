from itertools import cycle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakekit import DOWN, LEFT, PRESETS, RIGHT, UP, Game
from snakekit.runtime.guard import guarded

SQUARE = [(1, 1), (1, 2), (2, 2), (2, 1)]


def heads(game, ticks):
    seen = []
    for _ in range(ticks):
        game.step()
        seen.append(game.cells[0])
    return seen


def test_two_quick_turns_both_count_in_order():
    game = Game(cells=[(5, 5), (4, 5), (3, 5)], foods=[(0, 0)])
    game.turn(UP)
    game.turn(LEFT)
    assert heads(game, 2) == [(5, 4), (4, 4)]


def test_a_reversal_or_a_held_key_costs_no_tick():
    game = Game(cells=[(5, 5), (4, 5)], foods=[(0, 0)])
    for direction in [RIGHT] * 20 + [LEFT, DOWN]:
        game.turn(direction)
    assert heads(game, 1) == [(5, 6)]


def test_the_wrap_preset_comes_back_on_the_far_side():
    game = Game("wrap", cells=[(19, 0)], foods=[(5, 5)])
    assert heads(game, 1) == [(0, 0)]
    game.turn(UP)
    assert heads(game, 1) == [(0, 19)]


@pytest.mark.parametrize("preset", PRESETS)
def test_the_leaving_tail(preset):
    game = Game(preset, cells=SQUARE, direction=RIGHT, foods=[(0, 0)])
    game.step()
    assert game.status == ("playing" if preset in ("terminal", "wrap") else "dead")


def test_a_full_board_is_a_win():
    game = Game(width=2, height=1, cells=[(0, 0)])
    game.step()
    assert (game.status, game.food, game.cells) == ("won", None, [(1, 0), (0, 0)])


def test_a_start_that_does_not_fit_is_centred():
    assert Game(width=10, height=10).cells == [(5, 5)]
    assert Game(width=5, height=5).cells == [(2, 2)]
    assert Game("terminal", width=8, height=5).cells == [(2, 2), (3, 2), (4, 2), (5, 2)]
    assert Game("levels", width=6, height=4).cells[0] == (3, 0)


def test_a_given_snake_does_not_start_into_its_own_neck():
    assert Game(cells=[(4, 4), (5, 4)]).direction == LEFT


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"preset": "clasic"}, "no preset called 'clasic'"),
        ({"width": 0}, "width must be a whole number"),
        ({"width": 10**6}, "1,000,000 cells at most"),
        ({"cells": []}, "needs at least a head"),
        ({"cells": (1, 2)}, "list of .x, y. cells"),
        ({"cells": [(1, 1), (1, 1)]}, "same cell twice"),
        ({"foods": [(99, 0)]}, "off the 32×24 board"),
        ({"direction": "up"}, "UP, DOWN, LEFT or RIGHT"),
        ({"direction": (1.0, 0)}, "whole numbers, not .1.0, 0."),
        ({"cells": [(1, 1), (3, 1)]}, "gap between .1, 1. and .3, 1."),
        ({"cells": [(1, 1), (2, 2)]}, "gap between"),
        ({"cells": [(0, 1), (31, 1)]}, "gap between"),
        ({"cells": cycle([(1, 1), (1, 2)])}, "same cell twice"),
        ({"foods": 3}, "foods must be a list"),
        ({"mode": print}, "mode= needs an object"),
        ({"mvoe": print}, "no part or option called 'mvoe'"),
        ({"move": None}, "no brackets"),
        ({"preset": "levels", "width": 3}, "width of 4 or more"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises((TypeError, ValueError), match=cause) as caught:
        Game(**options)
    assert caught.value._render_traceback_() == [str(caught.value)]


def test_a_snake_may_cross_a_wall_that_wraps_or_fill_the_board_row_by_row():
    assert len(Game("wrap", cells=[(0, 0), (19, 0), (19, 19)]).cells) == 3
    assert len(Game(cells=[(place % 32, place // 32) for place in range(300)]).cells) == 300


def test_foods_are_read_one_meal_at_a_time():
    foods = iter([(17, 12), (18, 12), (99, 0)])
    game = Game(foods=foods)
    game.step()
    assert (game.food, next(foods)) == ((18, 12), (99, 0))


def test_a_learners_part_is_what_runs():
    game = Game(cells=[(31, 0)], hits_wall=lambda cell, width, height: False)
    assert heads(game, 2) == [(32, 0), (33, 0)]


@given(
    st.sampled_from(list(PRESETS)),
    st.integers(0, 99),
    st.lists(st.lists(st.sampled_from([UP, DOWN, LEFT, RIGHT]), max_size=4), max_size=40),
)
def test_a_seed_repeats_and_nothing_overlaps(preset, seed, keys):
    game, twin = (Game(preset, seed=seed, width=5, height=4) for _ in range(2))
    for pressed in keys:
        for each in (game, twin):
            for direction in pressed:
                each.turn(direction)
            each.step()
        assert (game.cells, game.food) == (twin.cells, twin.food)
        assert len({*game.cells, game.food}) == len(game.cells) + 1


def test_a_tick_runs_as_many_lines_for_a_long_snake_as_for_a_short_one():
    def lines_for(length):
        cells = [(x, 0) for x in range(length, 0, -1)]
        game = Game(width=20_000, height=2, cells=cells, foods=[(0, 1)])
        return guarded(game.step).lines_run

    assert lines_for(10) == lines_for(10_000) > 0
