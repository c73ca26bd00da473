"""Lessons 14 to 21 in the pseudo-language: their games, races, pictures and objections."""

from copy import deepcopy
from functools import partial
from random import Random
from types import SimpleNamespace

import pytest

import snakekit as kit
from snakekit import RIGHT, Game
from snakekit.checker.judge.key import key_of
from snakekit.exercises.catalog import LESSONS, course_exercises
from snakekit.exercises.course.balance import judging
from snakekit.exercises.course.balance import races as balance_races
from snakekit.exercises.course.both_ways import link_between, two_way_body
from snakekit.exercises.course.hash_table import cell_set, hash_cell, probing_set
from snakekit.exercises.course.hash_table import races as hash_races
from snakekit.exercises.course.heap import races as heap_races
from snakekit.exercises.course.high_scores import quicksort
from snakekit.exercises.course.high_scores import races as score_races
from snakekit.exercises.course.high_scores.cases import NAMES
from snakekit.exercises.course.high_scores.game import RIVALS
from snakekit.exercises.course.mazes import disjoint_sets
from snakekit.exercises.course.mazes import races as maze_races
from snakekit.exercises.course.tree import game as tree_game
from snakekit.exercises.course.tree import races as tree_races
from snakekit.exercises.course.undo import races as undo_races
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import speaking
from snakekit.language.retelling import retold
from tests.language.pseudo import english_in

pytestmark = pytest.mark.usefixtures("in_pseudo")

EXERCISES = {each.name: each for lesson in LESSONS[14:22] for each in lesson.exercises}
RULED = [name for name, each in EXERCISES.items() if each.accept]
DATA = [*NAMES, *RIVALS, "apple", "fig", "pear", "plum", "guard", "ate", "grew", "crashed"]
CODE = ["None", "True", "False", *EXERCISES]
ROW = [(2, 0), (1, 0), (0, 0)]


def ours(name):
    return course_exercises()[name].solution


def assert_translated(*shown, but=()):
    assert shown and all(shown)
    assert english_in("\n".join(map(str, shown)), but=[*DATA, *CODE, *but]) == []


def played(mode, ticks, preset="wrap", **options):
    """Return all that a mode says while nobody steers."""
    game = Game(preset, mode=mode, seed=1, **{"width": 15, "height": 10, **options})
    said = [*mode.keys.values(), mode.status(game)]
    while game.status == "playing" and game.ticks < ticks:
        game.step()
        said.append(mode.status(game))
    return game, said


def sorting_sprint():
    return kit.Sprint(*map(ours, ["binary_search", "insertion_sort", "merge_sort"]))


def test_the_undo_game():
    mode = kit.UndoMode(ours("Stack"), ours("flood_fill"))
    game, said = played(mode, 20, "classic", cells=ROW, foods=[(4, 0), (9, 9)])
    assert game.status == "dead"
    assert_translated(*said)


@pytest.mark.parametrize("body", [kit.bodies.LinkedBody, ours("TwoWayBody")])
def test_the_plum_and_the_bite(body):
    mode = kit.Twists()
    game, said = played(mode, 1, cells=ROW, body=body)
    mode.eat_plum(game)
    said.append(mode.status(game))
    mode.bite(game)
    assert_translated(*said, mode.status(game))


@pytest.mark.parametrize("make", [kit.Sprint, sorting_sprint])
def test_a_sprint_that_is_won_and_one_that_is_lost(make):
    mode, foods = make(), [(x, 0) for x in range(3, 9)]
    won, said = played(mode, 20, cells=ROW, foods=foods)
    lost, more = played(mode, 20, "classic", cells=ROW, foods=[(9, 9)])
    assert (won.status, lost.status) == ("won", "dead")
    assert_translated(*said, *more, mode.table)


@pytest.mark.parametrize(
    ("make", "ticks"),
    [
        (kit.Feast, 2),
        (lambda: kit.Feast(ours("CellSet"), ours("hash_cell")), 2),
        (lambda: kit.FreeCellsMode(ours("FreeCells")), 2),
        (lambda: kit.Orchard(search=ours("a_star")), 2),
        (kit.PlainRanking, 2),
        (kit.BalancedRanking, 400),
    ],
)
def test_what_a_game_says(make, ticks):
    assert_translated(*played(make(), ticks, cells=[(0, 9)], direction=RIGHT)[1])


@pytest.mark.parametrize("make", [kit.CoinMaze, kit.Maze, kit.LockedMaze])
def test_a_maze_as_it_is_built_and_played(make):
    mode = make()
    game, said = played(mode, 45, "classic", width=8, height=8)
    assert mode.ticks_left < 400
    mode.key_at = {}
    assert_translated(*said, mode.status(game))


@pytest.mark.parametrize("make", [kit.ListRanking, kit.TreeRanking])
def test_a_ranking(make, monkeypatch):
    monkeypatch.setattr(tree_game, "GAMES", 2_000)
    mode = make()
    game, said = played(mode, 1)
    mode.on_end(game)
    assert_translated(*said, mode.status(game), *map(tree_game.ordinal, [1, 2, 3, 11, 1_004]))


def test_each_game_has_the_buttons_of_its_own_language():
    with speaking(ENGLISH):
        assert kit.UndoMode(ours("Stack")).keys == {"u": "Undo"}
    assert kit.UndoMode(ours("Stack")).keys == {"u": "Ûñđö"}


@pytest.mark.parametrize(
    "refused",
    [
        lambda: kit.Feast(3),
        lambda: kit.Sprint(ours("binary_search")),
        lambda: Game(width=4, height=4, mode=kit.CoinMaze()),
        lambda: Game(width=9, height=9, mode=kit.PlainRanking()),
        lambda: played(kit.Maze(make_graph=lambda *_: {}), 0),
        lambda: played(kit.Maze(kruskal=lambda *_: []), 0),
        lambda: played(kit.Maze(union_find=disjoint_sets.AlwaysSaysTrue), 60),
        lambda: played(kit.LockedMaze(key_order=lambda _: None), 0),
        lambda: played(kit.LockedMaze(key_order=lambda _: []), 0),
        lambda: played(kit.LockedMaze(key_order=list), 0),
        lambda: played(kit.BalancedRanking(tree_save=lambda _: None), 0),
        lambda: played(kit.BalancedRanking(tree_load=lambda _: None), 0),
        lambda: kit.show_maze(2, 2, [(0, 3)]),
        lambda: kit.show_search(ours("a_star"), "S."),
        lambda: kit.show_search(ours("a_star"), ".G"),
    ],
)
def test_a_refusal(refused):
    with pytest.raises((TypeError, ValueError)) as caught:
        refused()
    assert_translated(caught.value)


def gives_nothing(*_):
    return None


def gives_0(*_):
    return 0


def never_ends(*arguments):
    return never_ends(*arguments)


class KeepsEveryCell(ours("FreeCells")):
    def remove(self, cell):
        pass


RACES = {
    undo_races: lambda: [kit.race_fills(ours("flood_fill"), gives_0, never_ends)],
    hash_races: lambda: [
        kit.race_sets(ours("CellSet"), ours("hash_cell")),
        kit.race_sets(cell_set.NeverFinds, ours("hash_cell")),
        kit.race_free_cells(KeepsEveryCell),
    ],
    score_races: lambda: [
        kit.race_searches(ours("binary_search"), gives_0),
        kit.race_sorts(ours("merge_sort"), gives_0),
        kit.race_sorts(ours("merge_sort"), nearly_sorted=True),
        kit.race_sorts(ours("merge_sort"), already_sorted=True),
    ],
    tree_races: lambda: [kit.race_rankings()],
    heap_races: lambda: [kit.race_heap(ours("heap_push"), ours("heap_pop"))],
    maze_races: lambda: [kit.race_mazes(disjoint_sets.AlwaysSaysTrue)],
    balance_races: lambda: [kit.race_trees()],
}
SIZES = ["SIZES", "ROOM_SIZES", "LENGTHS", "SEARCH_LENGTHS", "SORT_LENGTHS", "SHALLOW_LENGTHS"]


@pytest.mark.parametrize("module", RACES, ids=lambda module: module.__name__.split(".")[-2])
def test_a_race(module, monkeypatch):
    for name in SIZES:
        monkeypatch.setattr(module, name, (16,), raising=False)
    monkeypatch.setattr(module, "GRIDS", {25: maze_races.GRIDS[25]}, raising=False)
    monkeypatch.setattr(module, "best_time", lambda *_, **__: 1.0, raising=False)
    monkeypatch.setattr(module, "yours_or_ours", lambda given: given, raising=False)
    assert_translated(*map(repr, RACES[module]()))


def test_what_is_printed_above_a_picture(capsys):
    kit.watch_fill(ours("flood_fill"))
    kit.show_search(ours("a_star"), "S.G")
    kit.show_search(ours("a_star"), "S#G")
    kit.show_search(gives_0, "S.G")
    kit.show_steps(ours("steps_from"))
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 5
    assert_translated(*lines)


def test_pictures():
    assert_translated(kit.show_maze(2, 1, []).svg(), kit.show_maze(2, 2, [(0, 1), (1, 3)]).svg())
    assert_translated(judging.draw({"_root": kit.AVLNode(5)}, None).svg, but=["height", "score"])


def outcome_of(exercise, answer, case):
    """Return the result, and the arguments afterwards."""
    arguments = deepcopy(case)
    call = partial(exercise.run, answer) if exercise.run else answer
    return kit.guarded(call, *arguments), arguments


def cases_of(exercise):
    plan = key_of(exercise).plan
    return [plan.case(number) for number in range(len(plan.cases))]


@pytest.mark.parametrize("name", RULED)
def test_the_objections_to_each_mistake(name):
    exercise, objections = EXERCISES[name], set()
    for case in cases_of(exercise)[:12]:
        right, _ = outcome_of(exercise, exercise.solution, case)
        for answer in [*exercise.mistakes, gives_nothing, gives_0]:
            wrong, after = outcome_of(exercise, answer, case)
            if not wrong.problem:
                ruling = exercise.ruling_on("", wrong.value, after, right.value, case)
                objections.add(ruling.objection)
    assert_translated(*objections - {""})


def test_objections_that_no_mistake_gets():
    assert_translated(quicksort.lacks_a_pivot(1, 33))
    for cells, shape, most in [*hash_cell.snakes(), hash_cell.any_wanderer(Random(0))]:
        crowded = {"_hashes": [0] * len(cells), "_again": [0] * len(cells)}
        assert_translated(hash_cell.spreads(crowded, cells, shape, 0))
        assert_translated(retold(comment_in(hash_cell.EXERCISE.describe(cells, shape, most))))
    looped = kit.AVLNode(5)
    looped.left = looped
    odd = SimpleNamespace(score=5, left=3, right=None, height=1)
    assert_translated(
        *(judging.flaw_in_tree(each, [5]) for each in (looped, odd, kit.AVLNode("5")))
    )


def comment_in(code):
    return code.splitlines()[0].partition("  # ")[2]


def assert_is_evidence(make, but=()):
    """It is the same in every language, and can be retold."""
    made = make()
    with speaking(ENGLISH):
        assert make() == made
    assert_translated(*map(retold, made), but=but)


def test_the_comments_on_calls():
    calls = {
        "Stack": (["a"], "b"),
        "unlink": (3, 1),
        "move_to_front": (3, 1),
        "FreeCells": (ROW,),
        "enemies": (31, 7),
        "quicksort": ([(1, "Boa")] * 40, 0, 40),
        "DisjointSets": (2, [0, 0]),
    }
    assert_is_evidence(
        lambda: [comment_in(EXERCISES[name].describe(*case)) for name, case in calls.items()]
    )


def words_in(seen):
    public = {key: value for key, value in seen.items() if not key.startswith("_")}
    return [*public, *(value for value in public.values() if isinstance(value, str))]


def loops(node):
    node.left = node
    return node


def test_the_labels_of_what_is_observed():
    def labels():
        table = ours("ProbingSet")(ROW)
        runs = [
            *(("link_between", each, 3, 1) for each in link_between.MISTAKES),
            ("unlink", lambda node: node, 3, 1),
            ("move_to_front", gives_0, 3, 1),
            ("partition", gives_0, [(1, "Boa")], 0, 1),
            ("quicksort", gives_0, [(1, "Boa")], 0, 1),
            *(("rebalance", each, kit.AVLNode(5)) for each in (gives_0, loops, ours("rebalance"))),
        ]
        seen = [EXERCISES[name].run(*arguments) for name, *arguments in runs]
        seen += [probing_set.contents(table), disjoint_sets.regions_in(ours("DisjointSets")([0]))]
        return [probing_set.number_of_slots(table), *(w for each in seen for w in words_in(each))]

    assert_is_evidence(labels, but=["before", "after", "new", "length"])


def body_with(**attributes):
    body = kit.TwoWayBase(ROW)
    vars(body).update(attributes)
    return body


def test_faults():
    def faults():
        cut, one_way = body_with(), body_with()
        cut.front.next = one_way.back.prev = None
        bodies = [object(), body_with(front=None), body_with(length=7), cut, one_way]
        forests = [SimpleNamespace(parent=each) for each in (None, {0: 1, 1: 0})]
        return [
            *map(two_way_body.broken_link, bodies),
            *map(disjoint_sets.flaw_in_forest, forests),
            probing_set.bucket_in(SimpleNamespace(slots=[[]])),
        ]

    assert_is_evidence(faults)


def message_of(call):
    with pytest.raises((ValueError, IndexError)) as caught:
        call()
    return str(caught.value)


def test_the_errors_of_what_a_learner_is_given():
    leaf, cut = kit.AVLNode(5), body_with()
    cut.front.next = None
    calls = [leaf.rotate_left, leaf.rotate_right, lambda: cut[0], lambda: body_with(length=9)[4]]
    assert_is_evidence(lambda: [message_of(call) for call in calls])
