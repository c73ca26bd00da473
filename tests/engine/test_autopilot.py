import gc
import weakref
from itertools import product
from random import Random

import pytest

from snakekit.engine.autopilot import (
    autopilot,
    direction_to,
    distance,
    is_following,
    make_cycle,
    plain_cycles,
    route_to,
    step_cost,
)
from snakekit.engine.directions import DIRECTIONS
from snakekit.engine.game import Game
from snakekit.engine.presets import PRESETS
from snakekit.engine.shortcuts import across, with_step_to
from snakekit.runtime.guard import Limits, guarded

SIZES = [(w, h) for w, h in product(range(2, 7), repeat=2) if w * h % 2 == 0]


def is_cycle(cycle, width, height):
    closes = all(distance(cycle[index - 1], cell) == 1 for index, cell in enumerate(cycle))
    return closes and sorted(cycle) == list(product(range(width), range(height)))


def fly(game):
    """Play to the end. No turn may be ignored."""
    for _ in range((game.width * game.height) ** 2):
        if game.status != "playing":
            break
        direction = autopilot(game)
        game.turn(direction)
        game.step()
        assert game.direction == direction
    return game


@pytest.mark.parametrize("preset", PRESETS)
def test_fills_small_boards_on_every_presets_rules(preset):
    for (width, height), seed in product(SIZES, range(2)):
        if width >= len(PRESETS[preset].cells):
            game = fly(Game(preset, width=width, height=height, seed=seed))
            assert (game.status, len(game.body)) == ("won", width * height), (width, height, seed)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_starts_along_a_cycle(preset):
    game = Game(preset)
    assert any(is_following(game, cycle) for cycle in plain_cycles(game))


@pytest.mark.parametrize(("width", "height"), [(2, 2), (2, 3), (4, 3), (3, 4)])
def test_wins_from_every_cell_facing_every_way(width, height):
    for x, y, direction in product(range(width), range(height), DIRECTIONS):
        game = Game(width=width, height=height, cells=[(x, y)], direction=direction, seed=x + y)
        assert fly(game).status == "won", (x, y, direction)


def test_wins_from_a_start_that_lies_along_no_plain_cycle():
    game = Game(width=6, height=6, cells=[(3, 3), (3, 2), (2, 2), (2, 1), (1, 1)], seed=1)
    assert not any(is_following(game, cycle) for cycle in plain_cycles(game))
    assert fly(game).status == "won"


def test_takes_under_two_fifths_of_the_steps_of_a_plain_cycle():
    cells = 14 * 14
    plain = cells * (cells - 1) / 4  # each meal is half of the free cells away, on average
    game = fly(Game(width=14, height=14, seed=1))
    assert game.status == "won"
    assert game.ticks < plain * 2 / 5


def test_flies_two_games_at_once_and_may_be_asked_twice():
    games = [Game(width=6, height=6, seed=seed) for seed in (1, 2)]
    for _, game in product(range(36 * 36), games):
        autopilot(game)
        game.turn(autopilot(game))
        game.step()
    assert [game.status for game in games] == ["won", "won"]


@pytest.mark.parametrize("seed", range(10))
def test_carries_on_after_the_game_is_stepped_back(seed):
    game = Game(width=8, height=8, seed=seed)
    past = []
    while len(game.body) < 30:
        past.append((game.cells, game.direction, game.food))
        game.turn(autopilot(game))
        game.step()
    cells, game.direction, game.food = past[-15]
    game.body = game.rules.body(cells)
    assert fly(game).status == "won"


@pytest.mark.parametrize("food", [(0, 0), (3, 0), (-1, 0), None])
def test_stays_alive_when_the_food_cannot_be_reached(food):
    game = Game("levels", width=6, height=4)
    game.food = food
    game.turn(autopilot(game))
    game.step()
    assert game.status == "playing"


def test_keeps_no_game_alive():
    game = Game()
    autopilot(game)
    reference = weakref.ref(game)
    del game
    gc.collect()
    assert reference() is None


@pytest.mark.parametrize(("width", "height"), [(5, 5), (1, 4), (4, 1)])
def test_says_when_a_board_has_no_cycle(width, height):
    with pytest.raises(ValueError, match=f"{width}×{height} board has none"):
        autopilot(Game(width=width, height=height))


@pytest.mark.parametrize(("width", "height"), [(2, 2), (3, 2), (5, 4), (2, 6)])
def test_a_cycle_visits_every_cell_once_and_closes(width, height):
    assert is_cycle(make_cycle(width, height), width, height)


def test_the_shortcut_in_the_docstrings_picture():
    a, b, c, d, p, q = (0, 1), (0, 0), (1, 0), (1, 1), (2, 1), (2, 0)
    head, cell, corner = (0, 2), (1, 2), (2, 2)
    path = [head, a, b, c, d, cell, corner, p, q]
    assert across(head, a) == cell
    assert with_step_to(cell, path, set(path[1:])) == [head, cell, corner, p, d, a, b, c, q]
    assert with_step_to(cell, path, set(path[1:-2])) is None  # the snake is on P and Q


@pytest.mark.parametrize(("width", "height"), [(6, 6), (5, 6), (8, 3), (2, 7)])
def test_every_step_of_a_route_keeps_the_snake_along_a_whole_cycle(width, height):
    rng = Random(1)
    for cycle in plain_cycles(Game(width=width, height=height)):
        for length in range(2, len(cycle)):
            cells = cycle[:1] + cycle[:-length:-1]
            facing = direction_to(cells[1], cells[0])
            game = Game(width=width, height=height, cells=cells, direction=facing)
            for mended in route_to(rng.choice(cycle[1 : -length + 1]), game, cycle):
                assert is_cycle(mended, width, height)
                assert mended[:1] + mended[:-length:-1] == cells
                cells = [mended[1], *cells[:-1]]


def test_a_step_in_the_open_costs_more_than_one_along_a_wall_or_through_a_gap():
    above, below = (1, 0), (1, 2)
    gap, wall, open_ground = (
        step_cost((0, 1), (1, 1), free) for free in (set(), {above}, {above, below})
    )
    assert 0 < gap < wall < open_ground


@pytest.mark.parametrize("most_work", [0, 1000, 10**6])
def test_eats_within_two_laps_however_early_the_search_must_stop(monkeypatch, most_work):
    monkeypatch.setattr("snakekit.engine.autopilot.MAX_WORK", most_work)
    game = Game(width=8, height=8, seed=1)
    while game.status == "playing":
        score, deadline = game.score, game.ticks + 2 * 64
        while game.score == score and game.status == "playing":
            assert game.ticks < deadline
            game.turn(autopilot(game))
            game.step()
    assert game.status == "won"


def test_turns_back_when_the_food_moves():
    game = Game(width=20, height=20, cells=[(10, 10)], foods=[(19, 10)])
    game.turn(autopilot(game))
    game.step()
    game.food = (8, 10)
    for _ in range(10):
        game.turn(autopilot(game))
        game.step()
    assert game.score > 0


def test_the_first_search_on_a_huge_board_runs_few_lines():
    game = Game(width=200, height=200, seed=1)
    outcome = guarded(autopilot, game, limits=Limits(cpu_seconds=60, seconds=60))
    assert outcome.value in DIRECTIONS
    assert outcome.lines_run < 600_000
