"""Lesson 21: what its text claims, the two games and the race."""

from functools import reduce
from random import Random
from statistics import median

import pytest

from snakekit import DOWN, RIGHT, AVLNode, BalancedRanking, Game, PlainRanking, race_trees
from snakekit.engine.presets import preset_named
from snakekit.exercises.course.balance import races
from snakekit.exercises.course.balance.avl_insert import only_hangs_it
from snakekit.exercises.course.balance.cases import any_tree, tree_of
from snakekit.exercises.course.balance.game import (
    BAR,
    FIRST_SAVE,
    FRUIT,
    LEVELS,
    MOST_SAVED,
    OFFERS,
    OLD,
    TICKS,
)
from snakekit.exercises.course.balance.judging import copy_of, flaw_in_tree, rows_of, scores_of
from snakekit.exercises.course.balance.plain import plain_insert
from snakekit.exercises.course.balance.solutions import (
    avl_delete,
    avl_insert,
    fewest_nodes,
    tree_load,
    tree_save,
)
from snakekit.live.credits import credits
from snakekit.live.recipe import Recipe
from tests.exercises.banks import ENTRIES
from tests.exercises.course.ranking_bots import BLIND, PEOPLE, SIZE, played
from tests.exercises.notebook import checked, sources_of


def idle(mode, seed=0):
    """Return a game whose snake goes round and round on the bar, and eats nothing."""
    return Game("wrap", cells=[(0, BAR)], direction=RIGHT, mode=mode, seed=seed, **SIZE)


def shape_of(node):
    return node and (node.score, shape_of(node.left), shape_of(node.right))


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
        assert shape_of(tree_load(tree_save(tree))) == shape_of(tree)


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


def games_that_fit(choose, seed):
    game = idle(mode := PlainRanking(), seed)
    while game.status == "playing":
        eat(game, choose(mode))
        assert len(mode.offers) == OFFERS and scores_of(mode.tree) == sorted(mode.by_age)
    assert game.status == "won" or f"bar with {len(mode.by_age)} games" in mode.status(game)
    return len(mode.by_age)


def the_first(mode):
    return next(iter(mode.offers))


def the_highest_place(mode):
    def level(cell):
        rows = rows_of(plain_insert(copy_of(mode.tree), mode.offers[cell]))
        return [mode.offers[cell] in [node.score for node in row] for row in rows].index(True)

    return min(mode.offers, key=level)


def test_in_the_plain_tree_the_players_choice_decides_how_many_games_fit():
    careless, careful = (
        median(games_that_fit(choose, seed) for seed in range(20))
        for choose in (the_first, the_highest_place)
    )
    assert careless + 2 <= careful < 15


def test_the_plain_tree_waits_for_the_player():
    game = idle(mode := PlainRanking())
    for _ in range(200):
        game.step()
    assert (game.status, mode.by_age) == ("playing", [50])
    assert mode.labels(game) == {(7, 1): "50"} | {c: str(score) for c, score in mode.offers.items()}


@pytest.mark.parametrize("name", BLIND)
def test_a_snake_that_ignores_the_fruit_comes_nowhere_near_winning(name):
    assert max(played(BLIND[name], seed).ticks for seed in range(8)) < 0.75 * TICKS


def test_a_decent_player_usually_wins():
    assert sum(played(PEOPLE["decent"], seed).status == "won" for seed in range(12)) >= 10


def test_the_board_shows_the_real_tree():
    game = idle(mode := BalancedRanking())
    labels = {(7, 1): "50", (3, 3): "30", (11, 3): "70", (1, 5): "20", (5, 5): "40", (9, 5): "60"}
    assert mode.labels(game) == labels
    assert mode.fruits(game) == {(7, 1): FRUIT, (3, 3): FRUIT} and game.food == (7, 1)
    assert mode.structure(game) is mode.tree


def test_an_old_game_scores_its_height_and_is_forgotten():
    game = idle(mode := BalancedRanking())
    eat(game, mode.places(game)[30].cell)
    assert (game.score, len(game.body)) == (2, 2) and 30 not in scores_of(mode.tree)


def test_a_recent_game_is_not_eaten():
    game = idle(mode := BalancedRanking())
    eat(game, mode.places(game)[60].cell)
    assert (game.score, tree_save(mode.tree)) == (0, list(FIRST_SAVE))


@pytest.mark.parametrize("seed", range(4))
def test_the_tree_never_leans_in_a_whole_game(seed):
    game, rng = idle(mode := BalancedRanking(), seed), Random(seed)
    while game.status == "playing":
        if game.ticks % 5 == 0:
            eat(game, rng.choice(list(mode.menu(game))))
        else:
            game.step()
        assert flaw_in_tree(mode.tree, mode.by_age) is None
        assert len(mode.menu(game)) == OLD and game.food in mode.menu(game)
    assert (game.status, game.ticks, mode.is_out_of_time(game)) == ("won", TICKS, True)


@pytest.mark.parametrize("seed", range(4))
def test_the_rescue_comes_once_and_leaves_time_to_recover(seed):
    game = idle(mode := BalancedRanking(), seed)
    while not mode.has_loaded:
        if len(mode.by_age) <= MOST_SAVED:
            saved = tree_save(mode.tree)
        game.step()
    assert tree_save(mode.tree) == saved and sorted(mode.by_age) == sorted(saved)
    assert "Last chance" in mode.status(game)
    rescued_at = game.ticks
    while game.status == "playing":
        game.step()
    assert game.status == "dead" and len(mode.by_age) >= 12 and game.ticks - rescued_at >= 40
    assert "Last chance" not in mode.status(game)
    assert tree_save(idle(mode).mode.tree) == list(FIRST_SAVE) and not mode.has_loaded


def test_the_levels_are_measured_whatever_the_heights_say():
    game = idle(mode := BalancedRanking(avl_insert=only_hangs_it))
    while game.status == "playing":
        lowest_row = max(y for _, y in mode.labels(game))
        assert f"Levels: {(lowest_row + 1) // 2} of" in mode.status(game) and lowest_row < BAR
        game.step()
    assert mode.tree.height <= LEVELS and "reached the bar" in mode.status(game)


@pytest.mark.parametrize(
    ("name", "wrong"),
    [
        ("avl_insert", lambda node, score: None),
        ("avl_insert", lambda node, score: tangled()),
        ("avl_delete", lambda node, score: node),
        ("tree_save", lambda node: None),
        ("tree_save", lambda node: [node.score]),
        ("tree_load", lambda scores: scores),
    ],
)
def test_a_wrong_part_is_named(name, wrong):
    with pytest.raises(ValueError, match=f"^{name} "):
        game = idle(BalancedRanking(**{name: wrong}))
        eat(game, game.food)
        game.body, game.direction = game.rules.body([(0, BAR)]), RIGHT
        while game.status == "playing":
            game.step()


def test_rebalance_is_credited_only_if_the_game_runs_on_the_learners():
    def credited():
        return credits(Recipe(preset_named("wrap"), {}, {}, mode=BalancedRanking()), [])

    sources = sources_of("21")
    cells = ["from snakekit import AVLNode", sources["rebalance"]]
    assert checked("rebalance", *cells).passed and "rebalance" not in credited()
    assert checked("avl_insert", *cells, sources["avl_insert"]).passed
    assert ">rebalance<" in credited() and ">avl_insert<" in credited()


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
