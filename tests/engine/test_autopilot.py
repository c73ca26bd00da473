import gc
import weakref
from itertools import product

import pytest

from snakekit.engine.autopilot import (
    autopilot,
    direction_to,
    distance,
    is_following,
    make_cycle,
    plain_cycles,
    with_shortcut,
)
from snakekit.engine.directions import DIRECTIONS, RIGHT
from snakekit.engine.game import Game
from snakekit.engine.presets import PRESETS

SIZES = [(w, h) for w, h in product(range(2, 7), repeat=2) if w * h % 2 == 0]


def fly(game):
    """Play to the end. No meal may take longer than a lap, and no turn may be ignored."""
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


def test_takes_under_half_the_steps_of_a_plain_cycle():
    cells = 14 * 14
    plain = cells * (cells - 1) / 4  # each meal is half of the free cells away, on average
    game = fly(Game(width=14, height=14, seed=1))
    assert game.status == "won"
    assert game.ticks < plain / 2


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
    cycle = make_cycle(width, height)
    assert sorted(cycle) == list(product(range(width), range(height)))
    assert all(distance(cycle[index - 1], cell) == 1 for index, cell in enumerate(cycle))


def test_the_shortcut_in_the_docstrings_picture():
    a, b, c, d, p, q = (0, 1), (0, 0), (1, 0), (1, 1), (2, 1), (2, 0)
    head, cell, corner = (0, 2), (1, 2), (2, 2)
    path = with_shortcut([head, a, b, c, d, cell, corner, p, q], cell)
    assert path == [head, cell, corner, p, d, a, b, c, q]
    assert direction_to(path[0], path[1]) == RIGHT
