from itertools import pairwise
from random import Random

import pytest

from snakekit import DOWN, LEFT, RIGHT, UP, Game, Twists, bodies
from snakekit.exercises.course.both_ways.game import PLUM_POINTS, TICKS
from snakekit.exercises.course.both_ways.solutions import TwoWayBody
from snakekit.exercises.course.both_ways.two_way_body import broken_link
from tests.exercises.notebook import graded


def test_a_body_that_keeps_its_cells_in_a_list_fails():
    wrapper = """
    class TwoWayBody(list):
        def __init__(self, cells, flipped=False): super().__init__(cells)
        def appendleft(self, cell): self.insert(0, cell)
        def cut(self, cell): return 1 if self.pop() == cell else 1 + self.cut(cell)
    """
    assert graded("TwoWayBody", wrapper).credit == 0


def game_of(cells, body=TwoWayBody, plum=(9, 9), **options):
    game = Game("wrap", cells=cells, foods=[(8, 8)], body=body, mode=Twists(), **options)
    game.mode.plum = plum
    return game


def test_a_plum_turns_the_snake_round_even_across_a_wall():
    game = game_of([(1, 0), (0, 0), (0, 19), (0, 18)], plum=(2, 0))
    game.step()
    assert (game.cells[0], game.direction, game.score) == ((0, 19), UP, PLUM_POINTS)
    assert game.mode.structure(game).marks["head"].cell == (0, 19)


CURLED = [(1, 1), (2, 1), (2, 0), (1, 0), (0, 0), (0, 1)]


def test_a_bite_cuts_the_snake():
    game = game_of(CURLED, direction=UP)
    game.step()
    assert (game.status, game.cells) == ("playing", [(1, 0), (1, 1), (2, 1), (2, 0)])


def test_a_one_way_body_is_told_what_it_lacks():
    game = game_of(CURLED, bodies.LinkedBody, direction=UP)
    game.step()
    assert game.status == "dead" and "no cut" in game.mode.status(game)
    game = game_of([(1, 0), (0, 0)], bodies.LinkedBody, plum=(2, 0))
    game.step()
    assert game.cells[0] == (2, 0) and "no reverse" in game.mode.status(game)


@pytest.mark.parametrize("seed", range(5))
def test_the_snake_stays_in_one_piece_until_time_is_up(seed):
    game, rng = (
        Game("wrap", width=6, height=5, seed=seed, body=TwoWayBody, mode=Twists()),
        Random(0),
    )
    while game.status == "playing":
        game.turn(rng.choice([UP, DOWN, LEFT, RIGHT]))
        game.step()
        assert broken_link(game.body) == ""
        assert len({*game.cells, game.food, game.mode.plum}) == len(game.body) + 2
        for (x, y), (next_x, next_y) in pairwise(game.cells):
            assert (abs(x - next_x), abs(y - next_y)) in [(1, 0), (5, 0), (0, 1), (0, 4)]
    assert (game.status, game.ticks) == ("won", TICKS)
    assert game.mode.is_out_of_time(game)
