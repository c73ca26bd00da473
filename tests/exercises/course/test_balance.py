"""Lesson 21: what its text claims, the two games and the race."""

from functools import reduce
from random import Random

import pytest

from snakekit import DOWN, AVLNode, BalancedRanking, Game, PlainRanking, race_trees
from snakekit.exercises.course.balance import races
from snakekit.exercises.course.balance.cases import any_tree, tree_of
from snakekit.exercises.course.balance.game import (
    BAR,
    FIRST_SAVE,
    LEVELS,
    RECENT,
    SAVE_EVERY,
    TICKS,
)
from snakekit.exercises.course.balance.judging import flaw_in_tree, in_brackets, scores_of
from snakekit.exercises.course.balance.solutions import (
    avl_delete,
    avl_insert,
    fewest_nodes,
    tree_load,
    tree_save,
)
from tests.exercises.banks import ENTRIES

SIZE = {"width": 17, "height": 11}


def idle(mode, seed=0):
    """Return a game whose snake goes round and round under the bar, and eats no old game."""
    return Game("wrap", cells=[(0, BAR + 1)], mode=mode, seed=seed, **SIZE)


def eat(game, cell):
    game.body = game.rules.body([(cell[0], cell[1] - 1)])
    game.direction = DOWN
    game.step()


def test_any_run_of_inserts_and_deletes_leaves_an_avl_tree():
    rng, tree, scores = Random(0), None, set()
    for _ in range(600):
        score = rng.randrange(40)
        tree = (avl_delete if score in scores else avl_insert)(tree, score)
        scores ^= {score}
        assert flaw_in_tree(tree, list(scores)) is None
        assert len(scores) >= fewest_nodes(tree.height if tree else 0)


def test_a_loaded_tree_has_the_shape_of_the_saved_one():
    for seed in range(30):
        tree = any_tree(Random(seed))
        assert in_brackets(tree_load(tree_save(tree))) == in_brackets(tree)


def test_the_figures_of_the_stretch_task():
    assert [fewest_nodes(levels) for levels in (1, 2, 3, LEVELS + 1)] == [1, 2, 4, 12]
    assert fewest_nodes(28) <= 1_000_000 < fewest_nodes(29)


def tangled():
    node = AVLNode(20, AVLNode(10))
    node.left.right = node
    return node


def with_left(child):
    node = AVLNode(20)
    node.left = child
    return node


@pytest.mark.parametrize(
    ("root", "words"),
    [
        (20, "no node"),
        (tangled(), "The `right` of 10 leads to a node that is in the tree already."),
        (with_left(10), "The `left` of 20 is neither a node nor None."),
        (AVLNode(20, AVLNode(AVLNode(10))), "not a whole number"),
        (AVLNode(20), "10 should be in the tree"),
        (AVLNode(20, AVLNode(10), AVLNode(30)), "30 is in the tree"),
        (AVLNode(10, AVLNode(20)), "20 is to the left of 10"),
        (with_left(AVLNode(10)), "The `height` of 20 should be 2."),
    ],
)
def test_each_flaw_is_named(root, words):
    assert words in flaw_in_tree(root, [10, 20])


def test_a_lean_is_found_by_the_links_whatever_the_heights_say():
    root = tree_of([10, 20, 30])
    root.height, root.right.height = 2, 1
    assert "10 leans" in flaw_in_tree(root, [10, 20, 30])


def test_the_plain_tree_reaches_the_bar_while_it_has_room_to_spare():
    for seed in range(20):
        game = idle(PlainRanking(), seed)
        while game.status == "playing":
            game.step()
        games = len(scores_of(game.mode.tree))
        assert game.status == "dead" and games < 12
        assert f"reached the bar with {games} games" in game.mode.status(game)


def test_the_board_shows_the_real_tree():
    game = idle(BalancedRanking())
    cells = {score: place.cell for score, place in game.mode.places(game).items()}
    assert cells == {50: (8, 1), 30: (4, 3), 70: (12, 3), 20: (2, 5), 40: (6, 5), 60: (10, 5)}
    assert (game.food, game.mode.fruits(game)) == ((8, 1), {})
    assert game.mode.structure(game) is game.mode.tree


def test_an_old_game_scores_its_height_and_is_forgotten():
    game = idle(mode := BalancedRanking())
    mode.add_a_game()
    worth = mode.places(game)[30].node.height
    eat(game, *mode.fruits(game))
    assert (game.score, len(game.body)) == (worth, 2) and 30 not in scores_of(mode.tree)


def test_a_recent_game_is_not_eaten():
    game = idle(mode := BalancedRanking())
    eat(game, mode.places(game)[60].cell)
    assert (game.score, tree_save(mode.tree)) == (0, list(FIRST_SAVE))


@pytest.mark.parametrize("seed", range(4))
def test_the_tree_never_leans_in_a_whole_game(seed):
    game, rng = idle(mode := BalancedRanking(), seed), Random(seed)
    while game.status == "playing":
        if game.ticks % 5 == 0:
            eat(game, rng.choice(list(mode.old_games(game))))
        else:
            game.step()
        assert flaw_in_tree(mode.tree, mode.by_age) is None
        assert len(mode.by_age) > RECENT and game.food in mode.old_games(game)
    assert (game.status, game.ticks, mode.is_out_of_time(game)) == ("won", TICKS, True)


@pytest.mark.parametrize("seed", range(4))
def test_the_last_save_is_loaded_once_and_then_the_bar_ends_the_game(seed):
    game = idle(mode := BalancedRanking(), seed)
    saved = tree_save(mode.tree)
    while not mode.has_loaded:
        if game.ticks % SAVE_EVERY == 0:
            saved = tree_save(mode.tree)
        game.step()
    assert tree_save(mode.tree) == saved and sorted(mode.by_age) == sorted(saved)
    while game.status == "playing":
        game.step()
    assert game.status == "dead" and len(mode.by_age) >= 12
    assert tree_save(idle(mode).mode.tree) == list(FIRST_SAVE) and not mode.has_loaded


def test_a_board_with_no_room_for_the_tree_is_refused():
    with pytest.raises(ValueError, match="at least 15 wide and 10 high"):
        Game("wrap", width=12, height=12, mode=BalancedRanking())


def test_the_game_and_the_race_use_saved_work(monkeypatch):
    monkeypatch.setattr(races, "SIZES", (10,))
    entry = next(each for each in ENTRIES if (each.name, each.label) == ("avl_insert", "right"))
    assert entry.notebook().value("check(avl_insert)").passed
    insert = BalancedRanking().insert
    assert "path" in insert.__code__.co_varnames
    assert flaw_in_tree(reduce(insert, range(9), None), list(range(9))) is None
    assert "avl_insert (yours), rising scores" in repr(race_trees())


def test_only_the_plain_tree_needs_luck(monkeypatch):
    monkeypatch.setattr(races, "SIZES", (100,))
    results = race_trees()
    assert list(results.row("plain tree, rising scores")) == [100]
    assert list(results.row("avl_insert (ours), rising scores")) == [7]
    assert results.row("plain tree, shuffled scores")[0] < 20
