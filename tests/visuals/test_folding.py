"""A folded tree still shows how tall it is, and what has just changed."""

import re
from random import Random

import pytest

from snakekit import PRESETS, RIGHT, TreeRanking, drawn_as, show, step_through
from snakekit.exercises.catalog import course_exercises
from snakekit.exercises.course.tree.cases import balanced_tree
from snakekit.exercises.course.tree.game import height
from snakekit.live.match import Match
from snakekit.live.recipe import Recipe
from snakekit.visuals.diagrams.changes import TreeChanges
from snakekit.visuals.structures import structure_svg

insert = course_exercises()["tree_insert"].solution


def texts(svg):
    return re.findall(r">([^<>]+)</text>", svg)


@pytest.mark.parametrize("seed", range(6))
def test_every_node_is_counted_once_the_height_is_told_and_the_newest_is_drawn(seed):
    rng, tree, changes = Random(seed), None, TreeChanges()
    scores = rng.sample(range(1000, 9999), 80)
    if seed > 1:
        scores[20:] = sorted(scores[20:], reverse=seed % 2 == 0)
    for size, score in enumerate(scores, 1):
        tree = insert(tree, score)
        for _ in range(2):  # the second picture is of a tick on which nothing has changed
            assert str(score) in texts(structure_svg(tree, changes))
        told = show(tree).description
        folded = sum(map(int, re.findall(r"(\d+) more", told)))
        assert folded + told.count("(count 1") == size
        assert not folded or f"The tree has {height(tree)} levels." in told


def test_a_lean_is_drawn_down_to_its_end_with_no_earlier_picture():
    tree = balanced_tree(range(15))
    for score in range(100, 107):
        insert(tree, score)
    told = show(tree).description
    assert "105 (count 1, size 2) has right 106" in told and "has 11 levels" in told


def test_sides_of_two_heights_do_not_share_a_fold():
    tree = balanced_tree(range(0, 510, 2))
    insert(insert(tree, 1), 509)  # so that the longest path on the left is not the only one
    assert re.search(r"left \d+ more in (\d) levels, right \d+ more in (?!\1)", repr(show(tree)))


def test_a_heap_keeps_the_slot_that_changed():
    heap = list(range(1000, 1300))
    queue, changes = drawn_as(heap, "heap"), TreeChanges()
    assert "[200]" not in texts(structure_svg(queue, changes))
    heap[200] += 1
    assert "[200]" in texts(structure_svg(queue, changes))


def test_the_stepper_ends_on_the_new_node():
    steps = step_through(insert, balanced_tree(range(0, 254, 2)), 101).steps
    assert "101 (count 1, size 1)" in steps[-1].picture.description


def test_the_lessons_game_draws_each_meal():
    options = {"cells": [(0, 0)], "direction": RIGHT, "foods": [(x, 0) for x in range(1, 20)]}
    match = Match(Recipe(PRESETS["wrap"], options, {}, mode=TreeRanking()), seed=1)
    for _ in range(18):
        match.step()
        assert str(match.frames[0].score) in texts(match.players[0].pictures()[0])
