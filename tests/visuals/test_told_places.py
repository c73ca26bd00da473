"""A graph in rows, and leaves that are too small to be worth a fold."""

import re

import pytest

from snakekit import drawn_as, show
from snakekit.exercises.course.balance.cases import shortest_tree


def place_of(text, svg):
    tag = re.search(rf"<text([^>]*)>{text}</text>", svg)[1]
    return tuple(float(re.search(rf'\b{axis}="([^"]+)"', tag)[1]) for axis in "xy")


def test_a_graph_with_columns_stands_as_the_rooms_of_its_maze_do():
    graph = {0: [1, 3], 1: [0, 4], 2: [], 3: [0, 4], 4: [1, 3, 5], 5: [4, 2]}
    svg = show(drawn_as(graph, "graph", columns=3)).svg
    xs, ys = zip(*(place_of(room, svg) for room in graph), strict=True)
    assert xs[:3] == xs[3:] and xs[0] < xs[1] < xs[2]
    assert ys[0] == ys[1] == ys[2] < ys[3] == ys[4] == ys[5]


@pytest.mark.parametrize("columns", [0, 6, "3"])
def test_columns_that_cannot_be_drawn_are_refused(columns):
    with pytest.raises(ValueError, match="from 1 to 5"):
        drawn_as({}, "graph", columns=columns)


def test_a_leaf_shows_its_value_where_a_fold_would_be_no_smaller():
    svg = show(shortest_tree(range(10, 25))).svg
    assert ">more<" not in svg and all(f">{score}</text>" in svg for score in range(10, 25))
