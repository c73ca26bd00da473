from random import Random

import pytest

from snakekit import Game, Sprint, race_searches, race_sorts, show
from snakekit.exercises.course.high_scores.cases import shuffled
from snakekit.exercises.course.high_scores.game import MAX_ROWS, RIVALS
from snakekit.exercises.course.high_scores.quicksort import without_a_pivot
from snakekit.exercises.course.high_scores.solutions import (
    binary_search,
    insertion_sort,
    merge_sort,
    quicksort,
)
from snakekit.exercises.course.high_scores.watching import watched


def finished(sprint, last_food=8):
    foods = [(x, 0) for x in (1, 2, 3, 4, last_food)]
    game = Game("wrap", width=60, height=2, cells=[(0, 0)], foods=foods, mode=sprint)
    while game.status == "playing":
        game.step()
    return game


def test_a_finished_game_gets_the_place_that_it_is_told_and_loses_a_tie():
    sprint = Sprint(binary_search, insertion_sort, merge_sort)
    game = finished(sprint, last_food=48)
    assert sprint.table[3:6] == [(48, "Cobra"), (48, "Asp"), (48, "YOU 1")]
    assert sprint.status(game) == "Five meals in 48 ticks. Place 6!"
    assert "indices_read = (5, 2, 4)" in repr(show(sprint.structure(game)))
    assert ">your_index<" in show(sprint.structure(game)).svg
    finished(sprint)
    assert sprint.table[0] == (8, "YOU 2") and len(sprint.table) == MAX_ROWS


def test_a_death_does_not_count():
    sprint = Sprint(binary_search, insertion_sort, merge_sort)
    game = Game(cells=[(31, 0)], mode=sprint)
    game.step()
    assert game.status == "dead"
    assert len(sprint.table) == len(RIVALS)


def test_with_no_functions_the_table_is_in_the_order_of_play():
    sprint = Sprint()
    assert "Which place" in sprint.status(finished(sprint))
    assert [name for _, name in sprint.table] == [*RIVALS, "YOU 1"]


def test_a_race_counts_comparisons_inside_python_too():
    sorts = race_sorts(sorted, insertion_sort, nearly_sorted=True)
    assert sorts.row(sorted)[0] >= 9 and sorts.row("insertion_sort (ours)")[0] == 12
    searches = race_searches(binary_search)
    assert searches.row(binary_search) == [4, 10, 17]
    assert "microseconds at 100,000" in repr(searches) and searches.rows[0].further_figures[0] > 0


def test_a_runner_that_is_wrong_or_endless_drops_out():
    def endless(table):
        while True:
            table.reverse()

    wrong, stopped = race_sorts(list, endless).rows
    assert wrong.figures == stopped.figures == []
    assert "right result" in wrong.dropout and "did not finish" in stopped.dropout


def quick(table):
    quicksort(table, 0, len(table))


def quick_after_shuffle(table):
    Random(0).shuffle(table)
    quick(table)


def test_a_sorted_table_is_the_worst_case_of_quicksort_unless_it_is_shuffled():
    results = race_sorts(quick, quick_after_shuffle, already_sorted=True)
    assert results.row(quick) == [n * (n - 1) // 2 for n in (4, 40, 400)]
    assert results.row(quick_after_shuffle)[-1] < 5_000


@pytest.mark.parametrize(("sort", "has_pivots"), [(quick, True), (merge_sort, False)])
def test_the_comparisons_tell_quicksort_from_merge_sort(sort, has_pivots):
    for length in range(60, 90):
        log = []
        sort(watched(shuffled(length), log))
        assert (without_a_pivot(list(range(length)), log) is None) == has_pivots
