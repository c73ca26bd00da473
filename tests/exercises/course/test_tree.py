"""Lesson 18: the two games and the race."""

from bisect import bisect_right
from functools import partial

import pytest

from snakekit import RIGHT, Game, ListRanking, TreeRanking, race_rankings
from snakekit.exercises.course.tree import races
from snakekit.exercises.course.tree.game import TICKS, height, ordinal
from snakekit.exercises.course.tree.solutions import tree_insert, tree_rank, tree_walk
from tests.exercises.notebook import checked

IMPORTS = "from snakekit import TreeNode, tree_size\n"

RANK_BY_LOOP = """
def tree_rank(node, score):
    rank = 1
    while node:
        if score == node.score:
            return rank + tree_size(node.right)
        if score < node.score:
            rank += node.size - tree_size(node.left)
        node = node.left if score < node.score else node.right
    return rank
"""


def test_a_card_folds_the_text_of_drawn_trees_but_not_of_other_results():
    card = checked("rotate_left", "def rotate_left(node): return node.score + 67").html()
    assert card.count("As text") == 2 and card.rindex("</details>") < card.index(": 77")


def feast(mode, meals):
    """Return a game in which the snake has eaten its way along one row."""
    row = [(x, 0) for x in range(1, meals + 1)]
    foods = [*row, (0, 9)]
    game = Game("wrap", cells=[(0, 0)], direction=RIGHT, foods=foods, mode=mode, seed=2)
    for _ in row:
        game.step()
    return game


def test_both_games_give_the_true_rank_among_the_same_scores():
    in_list, in_tree = ListRanking(), TreeRanking()
    played = [feast(mode, 1) for mode in (in_list, in_tree)]
    scores = tree_walk(in_tree.everyone)
    assert scores == in_list.scores and len(scores) == 1_000_400
    rank = ordinal(1 + len(scores) - bisect_right(scores, 10))
    for game in played:
        assert game.score == 10
        assert f"You are {rank} against 1,000,400 games." in game.mode.status(game)


def test_meals_make_a_chain_and_the_purple_fruit_mends_it():
    mode = TreeRanking()
    game = feast(mode, 6)
    assert (height(mode.structure(game)), mode.points()) == (7, 10)
    assert list(mode.fruits(game)) == [mode.purple]
    assert mode.purple not in [*game.cells, game.food]
    mode.purple = (7, 0)
    game.step()
    assert (height(mode.meals), mode.points(), mode.fruits(game)) == (3, 23, {})
    assert tree_walk(mode.meals) == [0, 10, 20, 30, 40, 50, 60]


def test_the_game_ends_on_time_and_keeps_its_score():
    mode = TreeRanking()
    game = feast(mode, 2)
    game.ticks = TICKS - 1
    game.step()
    assert game.status == "won" and "Ticks left: 0." in mode.status(game)
    assert "Your best games: 20." in mode.status(feast(mode, 0))


def test_the_game_and_the_race_use_saved_work(monkeypatch):
    monkeypatch.setattr(races, "SIZES", (10,))
    assert checked("tree_rank", IMPORTS + RANK_BY_LOOP).passed
    assert "rank" in TreeRanking().tree_rank.__code__.co_varnames
    assert "tree_insert (ours), tree_rank (yours)" in repr(race_rankings())


@pytest.mark.parametrize(
    "start",
    [races.plain_list, races.sorted_list, partial(races.search_tree, tree_insert, tree_rank)],
)
def test_every_runner_does_the_same_job(start):
    assert list(map(start([0, 2, 4]), [3, 3, 5, 1])) == [2, 2, 1, 6]


def test_ordinals():
    told = " ".join(map(ordinal, [1, 2, 3, 11, 113, 4_812, 4_822]))
    assert told == "1st 2nd 3rd 11th 113th 4,812th 4,822nd"


def test_no_time_is_told_before_any_score_is_added():
    mode = ListRanking()
    assert " ms" not in mode.status(feast(mode, 0)) and " ms" in mode.status(feast(mode, 1))
