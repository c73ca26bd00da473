from itertools import pairwise
from random import Random

import pytest

from snakekit import DOWN, LEFT, RIGHT, UP, Game, Twists, bodies
from snakekit.exercises.course.both_ways import TwoWayBody
from snakekit.exercises.course.both_ways.exercise_3_body import broken_link
from snakekit.exercises.course.both_ways.twists import PLUM_POINTS, TICKS
from tests.exercises.notebook import graded, sources_of

SOURCES = sources_of("15")
FLIP = "self.flipped = not self.flipped"
RELINK = """node = self.front
        while node is not None:
            node.next, node.prev = node.prev, node.next
            node = node.prev
        self.front, self.back = self.back, self.front"""
TWO_LINKS = """before, after = node.prev, node.next
    before.next, after.prev = after, before
    node.next = node.prev = None
    return node.cell
"""


@pytest.mark.parametrize(
    ("name", "old", "new", "status"),
    [
        ("link_between", "after.prev = node", "after.prev = node\n    return node", "passed"),
        ("link_between", "node.next = after", "node.next = before.next", "passed"),
        ("link_between", "after.prev = node", "after.prev = TwoWayNode(cell)", "wrong"),
        ("unlink", "node.prev.next = node.next", TWO_LINKS, "passed"),
        ("unlink", "return node.cell", "return node", "wrong"),
        ("TwoWayBody", "self.length == 0", "self.front.next is self.back", "passed"),
        ("TwoWayBody", FLIP, RELINK, "slow"),
        ("TwoWayBody", "dropped = 1", "dropped = 1 if cell in self else 0", "slow"),
        ("TwoWayBody", "!= cell", "is not cell", "wrong"),
    ],
    ids=range(9),
)
def test_a_changed_solution_gets_the_right_verdict(name, old, new, status):
    assert old in SOURCES[name]
    sources = SOURCES | {name: SOURCES[name].replace(old, new)}
    result = graded(name, *sources.values())
    assert result.status.replace("error", "wrong") == status, result.message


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
    assert game.mode.structure(game).head.cell == (0, 19)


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


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        (
            "link_between",
            "after.prev = node",
            "after.prev = TwoWayNode(cell)",
            "two different nodes",
        ),
        ("link_between", "= TwoWayNode(", "= Node(", "only one link"),
        (
            "unlink",
            "node.prev.next = node.next\n    node.next.prev",
            "node.prev = node.next\n    node.next",
            "node's own links",
        ),
        ("unlink", "return node.cell", "return cell", "`node.cell`"),
        ("TwoWayBody", "self.flipped = not", "not", "do you store it"),
        (
            "TwoWayBody",
            "self.back.prev, cell, self.back)",
            "self.back, cell, self.back.prev)",
            "outside the sentinels",
        ),
        ("TwoWayBody", "return unlink", "return self.unlink", "not a method"),
        ("TwoWayBody", "cell, self.front.next", "cell, self.head", "no `head`"),
        ("TwoWayBody", "unlink(self.back.prev)", "unlink(self.back)", "the node beside it"),
        (
            "TwoWayBody",
            "1\n        while self.pop() != cell:",
            "0\n        while cell in self and self.pop():",
            "drops both",
        ),
    ],
    ids=range(10),
)
def test_a_beginners_slip_is_named(name, old, new, words):
    assert old in SOURCES[name]
    sources = SOURCES | {name: SOURCES[name].replace(old, new)}
    assert words in graded(name, *sources.values()).message
